"""What both front ends say of a climb."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from blackjack_tui.engine.money import dollars
from blackjack_tui.modes.climb.chips import percent
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.saved import SavedClimb
from blackjack_tui.modes.climb.table import ClimbTable

if TYPE_CHECKING:
    from blackjack_tui.modes.climb.odds.room_odds import RoomOdds

_WORTH_A_WORD = 0.04  # of chance


def how_far(climb: SavedClimb) -> str:
    """`the top` or `room 5 of 8`."""
    return "the top" if climb.reached_top else f"room {climb.rooms_made + 1} of {len(CLIMB_ROOMS)}"


def share_line(climb: SavedClimb) -> str:
    """The line to copy. It has a mark for each try, and ends with the command that repeats the climb."""
    route = climb.route
    marks = "".join("+" if each.made else "x" for each in climb.tries if each.hands)
    tries = f"[{marks}]" if marks else ""
    command = f"blackjack-tui --game climb --seed {route.number}"
    if route.level_number > 1:
        command += f" --level {route.level_number}"
    if route.won:
        command += f" --won {route.won}"
    parts = [
        f"{how_far(climb)}, {dollars(climb.score_cents)}",
        tries,
        "(practice)" if climb.practice else "",
    ]
    return f"Blackjack climb {route.number}: {' '.join(filter(None, parts))} | {command}"


def where_chance_went(table: ClimbTable, odds: "RoomOdds") -> str:
    """One line on the bet or play of a try that gave away the most chance. It may take a moment."""
    given_away, words = max(_slips(table, odds), default=(0, ""))
    if given_away < _WORTH_A_WORD:
        return "No choice of yours gave much chance away."
    return words


def _slips(table: ClimbTable, odds: "RoomOdds") -> Iterator[tuple[float, str]]:
    """The chance that each choice gave away, and how to say so. The plays of a split hand are left out."""
    for number, (held_cents, hands_left, bet) in enumerate(table.wagers, 1):
        had = odds.chance(held_cents, hands_left, bet)
        best = odds.chance(held_cents, hands_left)
        best_bet = odds.best_bet(held_cents, hands_left)
        chances = f"{percent(had)} with a bet of {bet}, but {percent(best)} with a bet of {best_bet}"
        yield best - had, f"Hand {number}: your chance was {chances}."
    for position, play in table.decisions:
        best_play = next(iter(odds.values(position)))
        if play is not best_play and not position.split:
            had = odds.chance_after(position, play)
            best = odds.chance_after(position, best_play)
            number = table.hands_in_try - position.wager.hands_left + 1
            chances = f"{percent(had)} with a {play}, but {percent(best)} with a {best_play}"
            yield best - had, f"Hand {number}, on {position.hand.label}: your chance was {chances}."
