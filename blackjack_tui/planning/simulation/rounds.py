"""One round from every shoe at once, in the engine's order of cards, with the luck of each card that matters."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.payouts import INSURANCE_CLAIM_UNITS, INSURANCE_PREMIUM_UNITS, offers_even_money
from blackjack_tui.planning.simulation.arrays import ACE, TEN, TENTHS, VALUES, Flags, Floats, Ints
from blackjack_tui.planning.simulation.hands import OPEN, SPLIT, SPLIT_FULL, HandEnd
from blackjack_tui.planning.simulation.plays import Plays
from blackjack_tui.planning.simulation.shoes import EVERY, Shoes
from blackjack_tui.planning.simulation.showdown import BUST, NATURAL, UP
from blackjack_tui.planning.simulation.table_arrays import TableArrays

_PREMIUM = round(TENTHS * INSURANCE_PREMIUM_UNITS)
_CLAIM = round(TENTHS * INSURANCE_CLAIM_UNITS)  # with the premium back
_NONE = np.zeros(0, np.intp)


class Dealt(NamedTuple):
    """A round from each of some shoes."""

    shoes: Ints  # their numbers
    counts: Ints  # before the deal
    results: Ints  # in tenths of the bet
    luck: Floats  # likewise. Its mean is 0 at every count.


def deal_round(arrays: TableArrays, shoes: Shoes) -> Dealt:
    numbers = shoes.numbers
    counts = shoes.counts(EVERY)
    round_ = _RoundInEveryShoe(arrays, shoes)
    results = round_.play()
    shoes.end_round()
    return Dealt(numbers, counts, results, round_.luck)


class _RoundInEveryShoe:
    def __init__(self, arrays: TableArrays, shoes: Shoes) -> None:
        """Deal the opening cards."""
        self.arrays = arrays
        self.shoes = shoes
        prospects = arrays.prospects
        face_up = not arrays.rules.pitch
        firsts = [shoes.draw(EVERY, face_up=face_up) for _ in arrays.others]
        first = shoes.draw(EVERY)
        self.luck = shoes.luck(EVERY, first, prospects.first, np.zeros_like(first))
        self.up = shoes.draw(EVERY)
        self.luck += shoes.luck(EVERY, self.up, prospects.up, first)
        self.others = [(card, shoes.draw(EVERY, face_up=face_up)) for card in firsts]
        second = shoes.draw(EVERY)
        self.luck += shoes.luck(EVERY, second, prospects.second, first * VALUES + self.up)
        self.hand: Ints = arrays.opening.take(first * VALUES + second)
        self.dealer_hand = UP + self.up
        self.hole = shoes.draw(EVERY, face_up=False) if arrays.rules.peek else _NONE
        self.peeked = np.flatnonzero((self.up == ACE) | (self.up == TEN))  # or, under ENHC, would have been
        self.insured = _NONE

    def play(self) -> Ints:
        """The rest of the round, and the player's results."""
        arrays = self.arrays
        shoes = self.shoes
        self._offer_insurance()
        going = self._peek() if arrays.rules.peek else np.ones(len(shoes), np.bool_)
        playing = np.flatnonzero(going)
        others = [self._play_other(playing, *seat) for seat in zip(arrays.others, self.others, strict=True)]
        box = self._play_box(playing, self.hand, arrays.player, mine=True)
        waiting = arrays.boxes.waiting.take(box)
        for other in others:
            waiting |= arrays.boxes.waiting.take(other)

        if arrays.rules.peek:
            self._turn_hole(box, going)
            beaten = np.flatnonzero(~going)
            hand = self.hand[beaten]
            box[beaten] = 1 + np.where(hand < SPLIT, hand, HandEnd.BUST)
        else:
            self._take_second_card(box, waiting, [box, *others])
        self._draw_to_17(box, np.flatnonzero(waiting & (self.dealer_hand >= UP)))
        if arrays.rules.pitch:
            self._show_the_rest(others, going)

        finish = np.where(
            self.dealer_hand < UP, self.dealer_hand, BUST
        )  # where she stopped short, her total does not matter
        results: Ints = arrays.boxes.wins.take(box * UP + finish)
        results[self.insured] += _CLAIM * (finish[self.insured] == NATURAL) - _PREMIUM
        return results

    def _offer_insurance(self) -> None:
        if self.arrays.insurance is None:
            return
        offered = np.flatnonzero(self.up == ACE)
        taken = offered[self.shoes.counts(offered) >= self.arrays.insurance]
        even_money = (self.hand[taken] == HandEnd.BLACKJACK) & offers_even_money(self.arrays.rules)
        self.hand[taken[even_money]] = HandEnd.EVEN_MONEY
        self.insured = taken[~even_money]

    def _peek(self) -> Flags:
        """Where the round goes on."""
        shoes = self.shoes
        peeked = self.peeked
        insured = self.insured
        up = self.up[peeked]
        at_stake = self.arrays.prospects.peek.take(self.hand[peeked] * VALUES + up)
        self.luck[peeked] += at_stake * shoes.surprise(peeked, self.hole[peeked], ACE + TEN - up)
        self.luck[insured] += _CLAIM * shoes.surprise(insured, self.hole[insured], TEN)
        going: Flags = self.arrays.dealer.take(self.dealer_hand * VALUES + self.hole) != NATURAL
        return going

    def _play_other(self, playing: Ints, plays: Plays, cards: tuple[Ints, Ints]) -> Ints:
        box = self._play_box(playing, self.arrays.opening[cards], plays, mine=False)
        if self.arrays.rules.pitch:
            shown = playing[~self.arrays.boxes.face_down.take(box[playing])]
            for card in cards:
                self.shoes.show(shown, card[shown])
        return box

    def _show_the_rest(self, boxes: list[Ints], going: Flags) -> None:
        for box, cards in zip(boxes, self.others, strict=True):
            hidden = np.flatnonzero(self.arrays.boxes.face_down.take(box) | ~going)
            for card in cards:
                self.shoes.show(hidden, card[hidden])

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

    def _turn_hole(self, box: Ints, going: Flags) -> None:
        """Its luck is reckoned only now, when the hand is known: no play has depended on it, beyond the peek."""
        shoes = self.shoes
        barred = np.zeros(len(shoes), np.intp)
        barred[self.peeked] = shoes.left[self.peeked, ACE + TEN - self.up[self.peeked]]
        luck = shoes.luck(EVERY, self.hole, self.arrays.prospects.dealer, self._showdown(box, self.dealer_hand), barred)
        self.luck += luck * (going & ~shoes.ran_dry)  # a shoe that ran dry has other cards than the hole card came from
        shoes.show(EVERY, self.hole)
        self.dealer_hand = self.arrays.dealer.take(self.dealer_hand * VALUES + self.hole)

    def _take_second_card(self, box: Ints, waiting: Flags, boxes: list[Ints]) -> None:
        wanted = waiting.copy()
        wanted[self.insured] = True
        wanted[self.peeked] |= self.arrays.rules.original_bets_only
        for each in boxes:
            wanted[self.peeked] |= each[self.peeked] == 1 + HandEnd.BLACKJACK
        which = np.flatnonzero(wanted)
        cards = self._draw_hers(box, which)[which.searchsorted(self.insured)]
        self.luck[self.insured] += _CLAIM * self.shoes.surprise(self.insured, cards, TEN)

    def _draw_to_17(self, box: Ints, which: Ints) -> None:
        while len(which):
            self._draw_hers(box, which)
            which = which.compress(self.dealer_hand[which] >= UP)

    def _draw_hers(self, box: Ints, which: Ints) -> Ints:
        dealer_hand = self.dealer_hand[which]
        cards = self.shoes.draw(which)
        self.luck[which] += self.shoes.luck(
            which, cards, self.arrays.prospects.dealer, self._showdown(box[which], dealer_hand)
        )
        self.dealer_hand[which] = self.arrays.dealer.take(dealer_hand * VALUES + cards)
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
