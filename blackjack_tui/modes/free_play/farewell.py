"""What is said when the player leaves."""

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.review.report import right_plays
from blackjack_tui.session.session import Session
from blackjack_tui.storage import decisions, ledger
from blackjack_tui.storage.tally import Tally, total

PARTING_SECONDS = 0.2  # for which a player who is leaving may be kept waiting for grades


def farewell(session: Session[FreePlay]) -> str:
    """Two lines on this session. It grades only what it can in a moment, and says if that was not everything."""
    database = session.profile.database
    first_round = session.mode.first_round
    session.coach.grade_for(PARTING_SECONDS, first_round)
    with database.transaction():
        rounds = ledger.rounds_in(database, range(first_round, session.recorder.rounds_dealt + 1))
        tally = total(played.tally for played in rounds)
        plays = decisions.count_finished(database, first_round)
    if not tally.rounds:
        scores = "" if session.casino.open_round else _simple_scores(session)
        return f"This sitting: no casino rounds finished.\n{scores or _leaving_with(session)}"
    result = f"{counted(tally.rounds, 'round')}, {_up_or_down(tally.net_cents)}"
    return f"This sitting: {result}. {_leaving_with(session)}\n{_quality_of_play(tally, plays)}"


def _up_or_down(net_cents: int) -> str:
    if not net_cents:
        return "even"
    return f"up {dollars(net_cents)}" if net_cents > 0 else f"down {dollars(-net_cents)}"


def _leaving_with(session: Session[FreePlay]) -> str:
    bankroll = dollars(session.casino.bankroll_cents)
    if played := session.casino.open_round:
        return f"You leave with {bankroll}, and {dollars(played.unsettled_cents)} in play."
    return f"You leave with {bankroll}."


def _simple_scores(session: Session[FreePlay]) -> str:
    duel = session.mode.simple_games.duel
    solo = session.mode.simple_games.solo
    scores = []
    if duel.outcome:
        scores.append(f"Duel stands at {duel.score}.")
    if solo.outcome:
        scores.append(f"Solo: {solo.score.won} safe, {solo.score.lost} bust.")
    return " ".join(scores)


def _quality_of_play(tally: Tally, plays: int) -> str:
    if not plays:
        return "You had no decisions to make."
    if not tally.decisions:
        return f"There was no time to grade your {counted(plays, 'play')}."
    if ungraded := plays - tally.decisions:
        return f"Right plays: {right_plays(tally)}. There was no time to grade {ungraded:,} more."
    worth = dollars(tally.play_cents, signed=True, exact=True)
    return f"Right plays: {right_plays(tally)}. Against the chart, your play was worth {worth}."
