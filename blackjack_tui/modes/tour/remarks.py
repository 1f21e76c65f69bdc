"""A word after a round in which a stop's lesson came up."""

from typing import NamedTuple

from blackjack_tui.coaching.advice import verb
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.payouts import insurance_stake_cents
from blackjack_tui.engine.played import PlayedRound
from blackjack_tui.modes.tour.stars import Rounds, opening_of
from blackjack_tui.modes.tour.stops import Stop
from blackjack_tui.modes.tour.summary import in_words
from blackjack_tui.modes.tour.takeaways import SHORT_PAY, blackjack_bets, met_dealer_blackjack, short_pay_cents

RICH_COUNT = 2  # a true count
_TELLINGS = 2  # of one moral in a visit


class Remark(NamedTuple):
    lead: str
    text: str


def remark_on(stop: Stop, rounds: Rounds) -> Remark | None:
    """A remark on the last of these rounds, if there is one to make."""
    played = rounds[-1]
    if played.mistakes:
        return Remark("A slip.", f"{in_words(played.mistakes[0])}.")
    if stop.counting:
        return _on_the_count(rounds)
    return _on_the_pay(stop, rounds) or _on_dealer_blackjack(stop, played) or _on_the_play(stop, rounds)


def _on_the_count(rounds: Rounds) -> Remark | None:
    """A remark on a new high or low of the true count, which does not give the running count away."""
    *earlier, true_count = (played.true for played in rounds)
    dealt_at = f"That was dealt at a true count of {signed(true_count)}"
    if true_count >= RICH_COUNT and true_count > max(earlier, default=0):
        return Remark("A rich shoe.", f"{dealt_at}: the edge was yours.")
    if true_count <= -RICH_COUNT and true_count < min(earlier, default=0):
        return Remark("A poor shoe.", f"{dealt_at}: the house had more of an edge.")
    return None


def _on_the_pay(stop: Stop, rounds: Rounds) -> Remark | None:
    played = rounds[-1]
    if played.side_cents:
        lead = "You won, but side bets" if played.side_net_cents > 0 else "Side bets"
        return Remark("A slip.", f"{lead} lose about 4% of every stake in the long run.")
    if stop.rules.blackjack_pays != SHORT_PAY:
        return None
    if short := sum(map(short_pay_cents, blackjack_bets([played]))):
        in_all = sum(map(short_pay_cents, blackjack_bets(rounds)))
        so_far = f" In all: {dollars(in_all)}." if in_all > short else ""
        return Remark("Blackjack at 6:5.", f"At 3:2, you would have won {dollars(short)} more.{so_far}")
    if any(choice.action is Action.DECLINE for choice in played.choices):
        if met_dealer_blackjack(played):
            return Remark("Still right.", "Insurance needs a ten one time in 3, and a full shoe has 4 in 13.")
        cost = dollars(insurance_stake_cents(sum(played.bets_cents)))
        return Remark("No blackjack.", f"Insurance would have cost you {cost}.")
    return None


def _on_dealer_blackjack(stop: Stop, played: PlayedRound) -> Remark | None:
    if stop.rules.peek or not met_dealer_blackjack(played):
        return None
    one_bet = played.net_cents == -sum(played.bets_cents) and any(hand.outcome is Outcome.LOSE for hand in played.hands)
    return Remark("There it is.", "Her blackjack came last, and found only one bet to take.") if one_bet else None


def _on_the_play(stop: Stop, rounds: Rounds) -> Remark | None:
    """The moral of a hand that was played right. After a few tellings the hand is only named."""
    *earlier, first = (opening_of(played) for played in rounds)
    hands = next((hands for hands in stop.hands if first and first.situation in hands.situations), None)
    if not (first and hands and hands.moral) or first.action is not first.best:
        return None
    lead = "Still right." if rounds[-1].net_cents < 0 else "Well played."
    if sum(opening.situation in hands.situations for opening in earlier if opening) < _TELLINGS:
        return Remark(lead, hands.moral)
    return Remark(lead, f"You knew to {verb(first.action)} on {first.situation.name}.")
