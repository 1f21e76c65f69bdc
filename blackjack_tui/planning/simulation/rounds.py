"""One round from every shoe at once, in the engine's order of cards, with the luck of each card that matters."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.payouts import INSURANCE_CLAIM_UNITS, INSURANCE_PREMIUM_UNITS, offers_even_money
from blackjack_tui.planning.simulation.arrays import ACE, TEN, TENTHS, VALUES, Flags, Floats, Ints
from blackjack_tui.planning.simulation.hands import OPEN, SPLIT, SPLIT_FULL, HandEnd
from blackjack_tui.planning.simulation.plays import Plays
from blackjack_tui.planning.simulation.shoes import EVERY, FaceDown, Shoes, Which
from blackjack_tui.planning.simulation.showdown import BUST, NATURAL, UP
from blackjack_tui.planning.simulation.table_arrays import TableArrays
from blackjack_tui.planning.survey import Tactics

_PREMIUM = round(TENTHS * INSURANCE_PREMIUM_UNITS)
_CLAIM = round(TENTHS * INSURANCE_CLAIM_UNITS)  # with the premium back
_NONE = np.zeros(0, np.intp)


class Dealt(NamedTuple):
    """A round from each of some shoes."""

    shoes: Ints  # their numbers
    counts: Ints  # that the bets went by
    results: Ints  # of all the boxes, in tenths of the bet on each
    luck: Floats  # likewise. Its mean is 0 at every count.


def deal_round(arrays: TableArrays, shoes: Shoes) -> Dealt:
    numbers = shoes.numbers
    counts = shoes.betting_counts()
    round_ = _RoundInEveryShoe(arrays, shoes, counts)
    results = round_.play()
    shoes.end_round()
    return Dealt(numbers, counts, results, round_.luck)


class _OwnBox:
    """One of the player's boxes. Its arrays have a place for every shoe, whether or not it is bet there."""

    def __init__(self, shoes: int, bet: Flags | None = None) -> None:
        """Without `bet`, it is bet at every shoe."""
        self._bet = bet
        self.which: Which = EVERY if bet is None else np.flatnonzero(bet)
        self.hand: Ints = np.zeros(shoes, np.intp)  # of its first two cards
        self.finished = _NONE  # its number among the finished boxes, once it is played: 0 where it is not bet
        self.insured = _NONE

    def where_bet(self, which: Ints) -> Ints:
        """Those of these shoes at which it is bet."""
        return which if self._bet is None else which.compress(self._bet.take(which))

    def of_those(self, which: Ints, cards: Ints) -> tuple[Ints, Ints]:
        """Likewise, with the cards that were drawn from them."""
        if self._bet is None:
            return which, cards
        bet = self._bet.take(which)
        return which.compress(bet), cards.compress(bet)


class _OtherSeat(NamedTuple):
    hand: Ints  # of its first two cards
    hidden: tuple[FaceDown, ...] = ()  # those cards, under PITCH


def _own_boxes(tactics: Tactics, counts: Ints) -> list[_OwnBox]:
    own = [_OwnBox(len(counts))]
    if tactics.box_changes:
        boxes = np.ones_like(counts)
        for count, from_there in tactics.box_changes:
            boxes[counts >= count] = from_there
        own += [_OwnBox(len(counts), boxes > before) for before in range(1, boxes.max())]
    return own


class _RoundInEveryShoe:
    def __init__(self, arrays: TableArrays, shoes: Shoes, counts: Ints) -> None:
        """Deal the opening cards, to as many boxes as each shoe's count calls for."""
        self.arrays = arrays
        self.shoes = shoes
        self.own = _own_boxes(arrays.tactics, counts)
        self.luck: Floats = np.zeros(len(shoes), np.float32)
        prospects = arrays.prospects
        others_firsts = [self._draw_for_other() for _ in arrays.others]
        firsts = []
        for box in self.own:
            first = shoes.draw(box.which)
            self.luck[box.which] += shoes.luck(box.which, first, prospects.first, np.zeros_like(first))
            firsts.append(first)
        self.up = shoes.draw(EVERY)
        for box, first in zip(self.own, firsts, strict=True):
            self.luck[box.which] += shoes.luck(box.which, self.up[box.which], prospects.up, first)
        self.others = [self._seated(first, self._draw_for_other()) for first in others_firsts]
        for box, first in zip(self.own, firsts, strict=True):
            second = shoes.draw(box.which)
            rows = first * VALUES + self.up[box.which]
            self.luck[box.which] += shoes.luck(box.which, second, prospects.second, rows)
            box.hand[box.which] = arrays.opening.take(first * VALUES + second)
        self.dealer_hand = UP + self.up
        self.hole = shoes.draw_face_down(EVERY) if arrays.rules.peek else FaceDown(_NONE, _NONE)
        self.peeked = np.flatnonzero((self.up == ACE) | (self.up == TEN))  # or, under ENHC, would have been

    def _draw_for_other(self) -> FaceDown | Ints:
        return self.shoes.draw_face_down(EVERY) if self.arrays.rules.pitch else self.shoes.draw(EVERY)

    def _seated(self, *dealt: FaceDown | Ints) -> _OtherSeat:
        first, second = (each.cards if isinstance(each, FaceDown) else each for each in dealt)
        hidden = tuple(each for each in dealt if isinstance(each, FaceDown))
        return _OtherSeat(self.arrays.opening[first, second], hidden)

    def play(self) -> Ints:
        """The rest of the round, and the player's results."""
        arrays = self.arrays
        shoes = self.shoes
        self._offer_insurance()
        going = self._peek() if arrays.rules.peek else np.ones(len(shoes), np.bool_)
        playing = np.flatnonzero(going)
        others = [self._play_other(playing, *seat) for seat in zip(arrays.others, self.others, strict=True)]
        for box in self.own:
            box.finished = self._play_box(box.where_bet(playing), box.hand, arrays.player, mine=True)
        finished = [*others, *(box.finished for box in self.own)]
        waiting = reduce(np.logical_or, map(arrays.boxes.waiting.take, finished))

        if arrays.rules.peek:
            self._turn_hole(going)
            for box in self.own:
                beaten = box.where_bet(np.flatnonzero(~going))
                hand = box.hand[beaten]
                box.finished[beaten] = 1 + np.where(hand < SPLIT, hand, HandEnd.BUST)
        else:
            self._take_second_card(waiting, finished)
        self._draw_to_17(np.flatnonzero(waiting & (self.dealer_hand >= UP)))
        if arrays.rules.pitch:
            self._show_the_rest(others, going)

        # Where she stopped short, her total does not matter.
        finish = np.where(self.dealer_hand < UP, self.dealer_hand, BUST)
        results: Ints = reduce(np.add, (self._settle(box, finish) for box in self.own))
        return results

    def _settle(self, box: _OwnBox, finish: Ints) -> Ints:
        results: Ints = self.arrays.boxes.wins.take(box.finished * UP + finish)
        results[box.insured] += _CLAIM * (finish[box.insured] == NATURAL) - _PREMIUM
        return results

    def _offer_insurance(self) -> None:
        if self.arrays.insurance is None:
            return
        offered = np.flatnonzero(self.up == ACE)
        worth_it = offered[self.shoes.counts(offered) >= self.arrays.insurance]
        for box in self.own:
            taken = box.where_bet(worth_it)
            even_money = (box.hand[taken] == HandEnd.BLACKJACK) & offers_even_money(self.arrays.rules)
            box.hand[taken[even_money]] = HandEnd.EVEN_MONEY
            box.insured = taken[~even_money]

    def _peek(self) -> Flags:
        """Where the round goes on."""
        shoes = self.shoes
        hole = self.hole.cards
        for box in self.own:
            peeked = box.where_bet(self.peeked)
            up = self.up[peeked]
            at_stake = self.arrays.prospects.peek.take(box.hand[peeked] * VALUES + up)
            self.luck[peeked] += at_stake * shoes.surprise(peeked, hole[peeked], ACE + TEN - up)
            self.luck[box.insured] += _CLAIM * shoes.surprise(box.insured, hole[box.insured], TEN)
        going: Flags = self.arrays.dealer.take(self.dealer_hand * VALUES + hole) != NATURAL
        return going

    def _play_other(self, playing: Ints, plays: Plays, seat: _OtherSeat) -> Ints:
        box = self._play_box(playing, seat.hand, plays, mine=False)
        if seat.hidden:
            shown = playing[~self.arrays.boxes.face_down.take(box[playing])]
            for card in seat.hidden:
                self.shoes.show(shown, card)
        return box

    def _show_the_rest(self, boxes: list[Ints], going: Flags) -> None:
        for box, seat in zip(boxes, self.others, strict=True):
            hidden = np.flatnonzero(self.arrays.boxes.face_down.take(box) | ~going)
            for card in seat.hidden:
                self.shoes.show(hidden, card)

    def _play_box(self, which: Ints, opening: Ints, plays: Plays, *, mine: bool) -> Ints:
        """One seat's turn, at these shoes. Each pass makes one play at each, and draws the card that it calls for."""
        arrays = self.arrays
        shoes = self.shoes
        box = np.zeros(len(shoes), np.intp)
        splits = _Splits(len(shoes), arrays.rules.most_hands)
        hand = opening[which]
        up = self.up[which]
        while True:
            decision = hand * VALUES + up
            if plays.by_count:
                decision += plays.layers(shoes.counts(which)) * plays.played[0].size
            hand = plays.played.take(decision)
            splits.split(which, hand)
            over = np.flatnonzero(hand < SPLIT)
            ended = which[over]
            box[ended] = arrays.boxes.joined.take(box[ended] * SPLIT + hand[over])
            splits.go_on(ended, hand, over)

            drawing = np.flatnonzero(hand >= SPLIT)
            if not len(drawing):
                return box
            which = which[drawing]
            hand = hand[drawing]
            up = up[drawing]
            cards = shoes.draw(which)
            if mine:
                self.luck[which] += shoes.luck(which, cards, arrays.prospects.hand, hand * VALUES + up)
            hand = arrays.after.take(hand * VALUES + cards)

    def _turn_hole(self, going: Flags) -> None:
        """Its luck is reckoned only now, when the hands are known: no play has depended on it, beyond the peek."""
        shoes = self.shoes
        hole = self.hole.cards
        barred = np.zeros(len(shoes), np.intp)
        barred[self.peeked] = shoes.left[self.peeked, ACE + TEN - self.up[self.peeked]]
        reckoned = going & ~shoes.ran_dry  # a shoe that ran dry has other cards than the hole card came from
        for box in self.own:
            which = box.which
            rows = self._showdown(box.finished[which], self.dealer_hand[which])
            luck = shoes.luck(which, hole[which], self.arrays.prospects.dealer, rows, barred[which])
            self.luck[which] += luck * reckoned[which]
        shoes.show(EVERY, self.hole)
        self.dealer_hand = self.arrays.dealer.take(self.dealer_hand * VALUES + hole)

    def _take_second_card(self, waiting: Flags, finished: list[Ints]) -> None:
        wanted = waiting.copy()
        for box in self.own:
            wanted[box.insured] = True
        wanted[self.peeked] |= self.arrays.rules.original_bets_only
        for each in finished:
            wanted[self.peeked] |= each[self.peeked] == 1 + HandEnd.BLACKJACK
        which = np.flatnonzero(wanted)
        cards = self._draw_hers(which)
        for box in self.own:
            second = cards[which.searchsorted(box.insured)]
            self.luck[box.insured] += _CLAIM * self.shoes.surprise(box.insured, second, TEN)

    def _draw_to_17(self, which: Ints) -> None:
        while len(which):
            self._draw_hers(which)
            which = which.compress(self.dealer_hand[which] >= UP)

    def _draw_hers(self, which: Ints) -> Ints:
        cards = self.shoes.draw(which)
        for box in self.own:
            bet, drawn = box.of_those(which, cards)
            rows = self._showdown(box.finished[bet], self.dealer_hand[bet])
            self.luck[bet] += self.shoes.luck(bet, drawn, self.arrays.prospects.dealer, rows)
        self.dealer_hand[which] = self.arrays.dealer.take(self.dealer_hand[which] * VALUES + cards)
        return cards

    def _showdown(self, box: Ints, dealer_hand: Ints) -> Ints:
        return box * len(self.arrays.dealer) + dealer_hand


class _Splits:
    """The hands that a seat has yet to play. Both methods change `hand` in place."""

    def __init__(self, shoes: int, most_hands: int) -> None:
        self.room = np.full(shoes, most_hands - 1, np.int8)
        self.to_come = np.zeros(shoes, np.int8)
        self.card: Ints = np.zeros(shoes, np.intp)

    def split(self, which: Ints, hand: Ints) -> None:
        pairs = np.flatnonzero((hand >= SPLIT) & (hand < OPEN))
        if len(pairs):
            split = which[pairs]
            self.room[split] -= 1
            self.to_come[split] += 1
            self.card[split] = hand[pairs] - SPLIT
            hand[pairs] = self._next_hand(split)

    def go_on(self, ended: Ints, hand: Ints, over: Ints) -> None:
        more = np.flatnonzero(self.to_come[ended])
        if len(more):
            self.to_come[ended[more]] -= 1
            hand[over[more]] = self._next_hand(ended[more])

    def _next_hand(self, which: Ints) -> Ints:
        hand: Ints = np.where(self.room[which], SPLIT, SPLIT_FULL) + self.card[which]
        return hand
