"""What is said when the player leaves."""

from collections.abc import Iterable

from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted, with_and
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.review.results import right_plays
from blackjack_tui.session.session import Session
from blackjack_tui.storage import decisions, ledger
from blackjack_tui.storage.tally import Tally, total

PARTING_SECONDS = 0.2  # for which a player who is leaving may be kept waiting for grades


def farewell(session: Session[FreePlay]) -> str:
    """A few lines on all that was played. It grades only what it can in a moment, and says if that was not all."""
    database = session.profile.database
    first_round = session.mode.first_round
    session.coach.grade_for(PARTING_SECONDS, first_round)
    with database.transaction():
        rounds = ledger.rounds_in(database, range(first_round, session.recorder.rounds_dealt + 1))
        cost_cents = decisions.cost_cents_since(database, first_round)
        tally = total(played.tally for played in rounds)._replace(cost_cents=cost_cents)
        plays = decisions.count_finished(database, first_round)
    others = _other_games(session)
    if tally.rounds:
        result = f"{counted(tally.rounds, 'round')}{_of_which_games(rounds)}, {_up_or_down(tally.net_cents)}"
        lines = [f"This sitting: {result}. {_leaving_with(session)}", _quality_of_play(tally, plays), *others]
    elif not others:
        lines = ["This sitting: no casino rounds finished.", _leaving_with(session)]
    elif session.casino.open_round:
        lines = [*others, _leaving_with(session)]
    else:
        lines = others
    return "\n".join(lines)


def _of_which_games(rounds: Iterable[ledger.Stretch]) -> str:
    """` of blackjack and Spanish 21`. Plain blackjack alone goes without saying."""
    games = {HouseGame.of(played.rules) for played in rounds}  # None is plain blackjack
    names = [game.label if game else "blackjack" for game in (None, *HouseGame) if game in games]
    return f" of {with_and(names)}" if any(games) else ""


def _up_or_down(net_cents: int) -> str:
    if not net_cents:
        return "even"
    return f"up {dollars(net_cents)}" if net_cents > 0 else f"down {dollars(-net_cents)}"


def _leaving_with(session: Session[FreePlay]) -> str:
    bankroll = dollars(session.casino.bankroll_cents)
    if played := session.casino.open_round:
        return f"You leave with {bankroll}, and {dollars(played.unsettled_cents)} in play."
    return f"You leave with {bankroll}."


def _other_games(session: Session[FreePlay]) -> list[str]:
    """A line for each game but the casino's that has been played."""
    profile = session.profile
    simple_games = session.mode.simple_games
    lines = [line for words in profile.parting_words.values() if (line := words())]
    if Game.DUEL in simple_games.played:
        lines.append(f"Duel stands at {simple_games.duel.score}.")
    if Game.SOLO in simple_games.played:
        lines.append(f"Solo: {simple_games.solo.score.won} safe, {simple_games.solo.score.lost} bust.")
    if answers := profile.drill_answers:
        lines.append(f"Drills: {sum(answers):,} of {len(answers):,} right.")
    return lines


def _quality_of_play(tally: Tally, plays: int) -> str:
    if not plays:
        return "You had no decisions to make."
    if not tally.decisions:
        return f"There was no time to grade your {counted(plays, 'play')}."
    if ungraded := plays - tally.decisions:
        return f"Right plays: {right_plays(tally)}. There was no time to grade {ungraded:,} more."
    cost = f" Mistakes cost {dollars(tally.cost_cents, exact=True)} on average." if round(tally.cost_cents) else ""
    return f"Right plays: {right_plays(tally)}.{cost}"
