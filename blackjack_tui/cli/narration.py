"""`--plain`: what happens in a casino round, in sentences. Each card is named as it shows, so a listener can count."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.round_state import PlayerHand, RoundState
from blackjack_tui.review.results import net_result

_OWN_RESULTS = {
    Outcome.BLACKJACK: "Blackjack! You win {}.",
    Outcome.EVEN_MONEY: "Even money: you win {}.",
    Outcome.WIN: "You win {}.",
    Outcome.PUSH: "Push: your bet is returned.",
    Outcome.LOSE: "You lose {}.",
    Outcome.BUST: "Bust: you lose {}.",
    Outcome.SURRENDER: "Surrendered: you lose {}.",
}
_OTHERS_RESULTS = {
    Outcome.BLACKJACK: "wins {amount} with a blackjack",
    Outcome.WIN: "wins {amount} with {total}",
    Outcome.PUSH: "pushes with {total}",
    Outcome.LOSE: "loses {amount} with {total}",
    Outcome.BUST: "is bust and loses {amount}",
    Outcome.SURRENDER: "surrendered and loses {amount}",
}
_OTHERS_PLAYS = {Action.DOUBLE: "doubles", Action.SPLIT: "splits", Action.SURRENDER: "surrenders"}
_THE_DEAL = (ev.RoundStarted, ev.CardDealt, ev.ShoeShuffled)


def narrate(played: RoundState, events: Sequence[ev.Event]) -> list[str]:
    """The lines for a round's latest events, as `deal`, `watch` or `play` returned them."""
    in_the_round = [event for event in events if not isinstance(event, ev.ShoeShuffled) or event.ran_dry]
    narrator = _Narrator(played)
    narrator.tell(played.events[: len(played.events) - len(in_the_round)])
    if not isinstance(events[0], ev.RoundStarted):
        return narrator.tell(events)
    deal = list(takewhile(lambda event: isinstance(event, _THE_DEAL), events))
    during_the_deal = narrator.tell(deal)
    return [*_layout(narrator.table), *during_the_deal, *narrator.tell(events[len(deal) :])]


def name_of(table: RoundState, played: PlayerHand) -> str:
    """What a hand is called: `Your hand`, `Hand 2`, `Player 3` or `Player 3's hand 2`."""
    if played.mine:
        return f"Hand {_number(played, table.own_hands)}" if len(table.own_hands) > 1 else "Your hand"
    player = f"Player {played.box + 1}"
    in_box = [other for other in table.hands if other.seat == played.seat]
    return f"{player}'s hand {_number(played, in_box)}" if played.split else player


def every_hand(table: RoundState) -> Iterator[str]:
    """A line for each hand, in seat order."""
    for played in table.hands:
        bet = "" if played.mine else f", betting {dollars(played.bet_cents)}"
        if played.face_down:
            cards = ", ".join(["two cards face down", *map(str, played.hand)])
        else:
            cards = f"{played.hand} ({_total(played)})"
        yield f"{name_of(table, played)}{bet}: {cards}."


def _layout(table: RoundState) -> Iterator[str]:
    """The lines for the table after the deal. A lone hand with nothing on the side is told with the first question."""
    if any(seat.side_cents or not seat.mine for seat in table.seats):
        yield from every_hand(table)
        yield f"The dealer shows {table.dealer}."
    elif len(table.hands) > 1:
        yield " ".join(f"{name_of(table, played)}: {played.hand}." for played in table.hands)


def _number(played: PlayerHand, among: Sequence[PlayerHand]) -> int:
    return next(number for number, other in enumerate(among, 1) if other is played)


def _total(played: PlayerHand) -> str:
    """The total of a hand that is face up, in words."""
    if played.blackjack:
        return "blackjack"
    return f"{played.hand.label}, bust" if played.hand.bust else played.hand.label


class _Narrator:
    """Lays the round out again, so that each sentence is about the table as it was at that moment."""

    def __init__(self, played: RoundState) -> None:
        self.table = RoundState(played.opening_cents)
        self._cards = iter(played.dealt)
        self._dealers_turn = False
        self._dealer_told = False

    def tell(self, events: Sequence[ev.Event]) -> list[str]:
        lines: list[str] = []
        for event in events:
            self.table.record(event, next(self._cards) if isinstance(event, ev.CardDealt) else None)
            lines += self._sentences(event)
        return lines

    def _sentences(self, event: ev.Event) -> Iterator[str]:
        table = self.table
        if self._dealers_turn and not self._dealer_told and isinstance(event, ev.HandShown | ev.HandSettled):
            self._dealer_told = True
            yield f"Dealer: {table.dealer} ({table.dealer.total}{', bust' if table.dealer.bust else ''})."
        match event:
            case ev.TurnStarted(hand=None):
                self._dealers_turn = True
            case ev.CardDealt(hand=None, card=card) if self._dealers_turn:
                yield f"The dealer draws {card}."
            case ev.CardDealt(hand=int(place), card=card) if table.playing:
                yield self._about(place, f"draws {card}")
            case ev.HandShown(hand=place, cards=(first, second)):
                yield self._about(place, f"turns over {first} and {second}")
            case ev.ActionTaken(hand=place, action=action) if not table.hands[place].mine:
                yield from self._others_play(table.hands[place], action)
            case ev.HoleCardTurned(card=card):
                yield f"The dealer turns over {card}."
            case ev.DealerPeeked(blackjack=blackjack):
                yield f"The dealer checks her hole card: {'blackjack' if blackjack else 'no blackjack'}."
            case ev.SideBetSettled():
                yield self._side_bet(event)
            case ev.InsuranceSettled(net_cents=net):
                yield f"Insurance {'wins' if net > 0 else 'loses'} {dollars(abs(net))}."
            case ev.HandSettled():
                yield self._result(event)
            case ev.RoundEnded(net_cents=net):
                yield from self._net(net)
            case ev.ShoeShuffled(ran_dry=ran_dry, continuous=False):
                yield "The shoe ran dry: the discards are shuffled." if ran_dry else "The shoe is shuffled."

    def _about(self, place: int, news: str) -> str:
        """A sentence about a hand, with its total if everyone can see it."""
        played = self.table.hands[place]
        total = "" if played.face_down else f": {_total(played)}"
        return f"{name_of(self.table, played)} {news}{total}."

    def _others_play(self, played: PlayerHand, action: Action) -> Iterator[str]:
        """The sentence for another player's play. A hit has none, since it is told with its card."""
        name = f"Player {played.box + 1}" if action is Action.SPLIT else name_of(self.table, played)
        if action is Action.STAND:
            yield f"{name} stands." if played.face_down else f"{name} stands on {played.hand.label}."
        elif action in _OTHERS_PLAYS:
            yield f"{name} {_OTHERS_PLAYS[action]}."

    def _side_bet(self, settled: ev.SideBetSettled) -> str:
        box = f" on hand {self.table.box_of(settled) + 1}" if len(self.table.bets_cents) > 1 else ""
        amount = dollars(abs(settled.net_cents))
        result = f"wins {amount}: {settled.line}" if settled.line else f"loses {amount}"
        return f"{settled.bet.label}{box} {result}."

    def _result(self, settled: ev.HandSettled) -> str:
        played = self.table.hands[settled.hand]
        amount = dollars(abs(settled.net_cents))
        name = name_of(self.table, played)
        total = played.hand.total
        if played.mine:
            return f"{name}: {played.hand} ({total}). {_OWN_RESULTS[settled.outcome].format(amount)}"
        return f"{name} {_OTHERS_RESULTS[settled.outcome].format(amount=amount, total=total)}."

    def _net(self, net_cents: int) -> Iterator[str]:
        """The round's net result, only when insurance or side bets went into it."""
        insurance = [played.insurance_net_cents for played in self.table.hands if played.insurance_cents]
        result = net_result(net_cents, sum(insurance))
        if self.table.side_bets:
            yield f"{result.removesuffix('.')}, side bets included."
        elif insurance:
            yield result
