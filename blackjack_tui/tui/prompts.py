"""What the casino table itself has to say, when the coach does not."""

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.money import BUY_IN_CENTS, dollars
from blackjack_tui.engine.round import Round
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage import history
from blackjack_tui.tui.art.coach import Note
from blackjack_tui.tui.widgets.betting import Betting


def result(net_cents: int) -> str:
    return f"You {'win' if net_cents > 0 else 'lose'} {dollars(abs(net_cents))}." if net_cents else "You break even."


def welcome(sitting: Sitting) -> Note | None:
    if sitting.casino.legal:
        return Note("Welcome back.", "Here is the hand that you left.")
    if sitting.casino.round or sitting.casino.broke:
        return None
    last = next(history.oldest_first(sitting.database, last=1), None)
    if not last:
        return None
    return Note("Welcome back.", f"Your last round came to {dollars(last.net_cents, signed=True)}. Space deals.")


def in_play(played: Round) -> Note | None:
    offer = played.spot.offer
    if offer is Action.INSURANCE:
        return Note("Insurance?", "Half your bet, and it pays 2 to 1 if she has blackjack.")
    if offer:
        return Note("Even money?", "Win 1 to 1 for certain, rather than 3 to 2 or a push.")
    if played.rules.peek and played.dealer.soft and not set(played.actions) & set(PLAYS):
        return Note("", "The dealer has checked: no blackjack.")
    return None


def between_rounds(sitting: Sitting, betting: Betting, net_cents: int | None) -> Note:
    casino = sitting.casino
    if casino.broke:
        way_on = "Buy in again?" if casino.limits.minimum_cents <= BUY_IN_CENTS else "Buy in, or lower it (o)."
        return Note("Out of chips.", f"You cannot pay the {dollars(casino.limits.minimum_cents)} minimum. {way_on}")
    if betting.problem:
        return Note("", betting.problem)
    if net_cents is None:
        arrows = "← → pick a box" if len(betting.bets) > 1 else "use the arrows"
        return Note("Place your bet", f"from {casino.limits}: click chips, type it, {arrows}.")
    if betting.bets_cents != sitting.bets_cents:
        return Note(result(net_cents), "Your next bet is cut to what you can pay.")
    return Note(result(net_cents), "Space deals again, or change your bet.")
