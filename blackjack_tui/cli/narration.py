"""`--plain`: what happens in a casino round, in sentences. Each card is named as it shows, so a listener can count."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, Outcome, SettleReason
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.payouts import BONUS_PAYS
from blackjack_tui.engine.round import Round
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
# For a hand that wins nothing, and had none of its owner's chips at stake.
_OWN_BUTTON_RESULTS = {
    Outcome.PUSH: "Push: the button goes back.",
    Outcome.LOSE: "You lose only the button.",
    Outcome.BUST: "Bust: you lose only the button.",
    Outcome.SURRENDER: "Rescued: you lose only the button.",
}
_OWN_REASONS = {
    SettleReason.CHARLIE: "Charlie!",
    SettleReason.DEALER_22: "The dealer's 22 pushes.",
    SettleReason.TWENTY_ONE_WINS: "Your 21 always wins.",
    SettleReason.ORIGINAL_BETS_ONLY: "Her blackjack takes original bets only.",
    **{bonus: f"Bonus! {bonus.label} pays {pays}." for bonus, pays in BONUS_PAYS.items()},
}
_OTHERS_REASONS = {
    SettleReason.CHARLIE: "a Charlie",
    SettleReason.DEALER_22: "against the dealer's 22",
    SettleReason.TWENTY_ONE_WINS: "which always wins",
    SettleReason.ORIGINAL_BETS_ONLY: "as her blackjack takes original bets only",
    SettleReason.RESCUED: "by rescuing a double",
    **{bonus: f"a bonus at {pays}" for bonus, pays in BONUS_PAYS.items()},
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


def narrate(played: Round, events: Sequence[ev.Event]) -> list[str]:
    """The lines for a round's latest events, as `deal`, `watch` or `play` returned them."""
    return Narrator(played).latest(events)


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


def _own_result(played: PlayerHand, settled: ev.HandSettled) -> Iterator[str]:
    """The sentences for how one of the player's hands ended."""
    amount = dollars(abs(settled.net_cents))
    rescued = settled.reason is SettleReason.RESCUED
    if settled.reason and not rescued:
        yield _OWN_REASONS[settled.reason]
    if not settled.net_cents and (rescued or not played.bet_cents):
        yield _OWN_BUTTON_RESULTS[settled.outcome]
    elif rescued:
        yield f"Rescued: you lose {amount}."
    else:
        yield _OWN_RESULTS[settled.outcome].format(amount)
    if played.button_cents and settled.net_cents > 0:
        share = dollars(settled.net_cents * played.button_cents // played.stake_cents)
        yield f"The button won {share if played.bet_cents else 'all'} of that."


class Narrator:
    """Lays the round out again, so that each sentence is about the table as it was at that moment."""

    def __init__(self, played: Round) -> None:
        self._rules = played.rules
        self._events = played.events
        self.table = RoundState(played.opening_cents)
        self._cards = iter(played.dealt)
        self._dealers_turn = False
        self._dealer_told = False

    def latest(self, events: Sequence[ev.Event]) -> list[str]:
        """The lines for the round's latest events. A narrator is asked only once."""
        in_the_round = [event for event in events if not isinstance(event, ev.ShoeShuffled) or event.ran_dry]
        self._tell(self._events[: len(self._events) - len(in_the_round)])
        if not isinstance(events[0], ev.RoundStarted):
            return self._tell(events)
        deal = list(takewhile(lambda event: isinstance(event, _THE_DEAL), events))
        during_the_deal = self._tell(deal)
        return [*_layout(self.table), *during_the_deal, *self._tell(events[len(deal) :])]

    def _tell(self, events: Sequence[ev.Event]) -> list[str]:
        lines: list[str] = []
        for event in events:
            self.table.record(event, next(self._cards) if isinstance(event, ev.CardDealt) else None)
            lines += self.sentences(event)
        return lines

    def dealers_hand(self) -> Iterator[str]:
        """Her finished hand, if she has played and it has not yet been told."""
        if self._dealers_turn and not self._dealer_told:
            self._dealer_told = True
            yield f"Dealer: {self.table.dealer} ({self._dealers_total()})."

    def sentences(self, event: ev.Event) -> Iterator[str]:
        table = self.table
        if isinstance(event, ev.HandShown | ev.HandSettled):
            yield from self.dealers_hand()
        match event:
            case ev.TurnStarted(hand=None):
                self._dealers_turn = True
            case ev.CardDealt(hand=None, card=card) if self._dealers_turn:
                yield f"The dealer draws {card}."
            case ev.CardDealt(hand=int(place), card=card) if table.playing:
                yield self._about(place, f"draws {card}")
            case ev.HandShown(hand=place, cards=(first, second)):
                yield self._about(place, f"turns over {first} and {second}")
            case ev.ActionTaken(hand=place) if not table.hands[place].mine:
                yield from self._others_play(event)
            case ev.ActionTaken(action=action, button_cents=button_cents) if button_cents:
                yield f"Free {action}: the house puts up a {dollars(button_cents)} button."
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

    def _dealers_total(self) -> str:
        dealer = self.table.dealer
        if self._rules.push_22 and dealer.total == 22:
            return "22, which pushes"
        return f"{dealer.total}, bust" if dealer.bust else str(dealer.total)

    def _about(self, place: int, news: str) -> str:
        """A sentence about a hand, with its total if everyone can see it."""
        played = self.table.hands[place]
        total = "" if played.face_down else f": {_total(played)}"
        charlie = ", a Charlie" if self._rules.is_charlie(played.hand) and not played.face_down else ""
        return f"{name_of(self.table, played)} {news}{total}{charlie}."

    def _others_play(self, taken: ev.ActionTaken) -> Iterator[str]:
        """The sentence for another player's play. A hit has none, since it is told with its card."""
        played = self.table.hands[taken.hand]
        action = taken.action
        name = f"Player {played.box + 1}" if action is Action.SPLIT else name_of(self.table, played)
        if action is Action.STAND:
            yield f"{name} stands." if played.face_down else f"{name} stands on {played.hand.label}."
        elif action is Action.SURRENDER and played.doubled:
            yield f"{name} rescues the double."
        elif action in _OTHERS_PLAYS:
            free = " for free, with a button" if taken.button_cents else ""
            yield f"{name} {_OTHERS_PLAYS[action]}{free}."

    def _side_bet(self, settled: ev.SideBetSettled) -> str:
        box = f" on hand {self.table.box_of(settled) + 1}" if len(self.table.bets_cents) > 1 else ""
        amount = dollars(abs(settled.net_cents))
        result = f"wins {amount}: {settled.line}" if settled.line else f"loses {amount}"
        return f"{settled.bet.label}{box} {result}."

    def _result(self, settled: ev.HandSettled) -> str:
        played = self.table.hands[settled.hand]
        name = name_of(self.table, played)
        total = played.hand.total
        if played.mine:
            return f"{name}: {played.hand} ({total}). {' '.join(_own_result(played, settled))}"
        amount = dollars(abs(settled.net_cents)) if settled.net_cents else "only the button"
        reason = f", {_OTHERS_REASONS[settled.reason]}" if settled.reason else ""
        return f"{name} {_OTHERS_RESULTS[settled.outcome].format(amount=amount, total=total)}{reason}."

    def _net(self, net_cents: int) -> Iterator[str]:
        """The round's net result, only when insurance or side bets went into it."""
        insurance = [played.insurance_net_cents for played in self.table.hands if played.insurance_cents]
        result = net_result(net_cents, sum(insurance))
        if self.table.side_bets:
            yield f"{result.removesuffix('.')}, side bets included."
        elif insurance:
            yield result
