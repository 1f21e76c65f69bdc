"""The screens that a key or the command palette can open, by name: `BlackjackApp.action_open('plan')`.

Each is imported when it is first opened, which keeps the start quick.
"""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, NamedTuple

from textual.screen import Screen

from blackjack_tui.engine.game import Game
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.session import Session


class Origin(NamedTuple):
    """Where the player is when a screen is opened."""

    session: Session[FreePlay]
    game: Game
    table_in_front: Session[Mode] | None  # if the screen in front is a casino table


def _profile(origin: Origin) -> tuple[object, ...]:
    return (origin.session.profile,)


def _session(origin: Origin) -> tuple[object, ...]:
    return (origin.session,)


def _session_and_game(origin: Origin) -> tuple[object, ...]:
    return origin.session, origin.game


def _profile_and_hand(origin: Origin) -> tuple[object, ...]:
    played = origin.session.casino.open_round
    decision = played.decision if played and origin.game is Game.CASINO else None
    return origin.session.profile, decision


def _table_in_front(origin: Origin) -> tuple[object, ...]:
    return (origin.table_in_front,) if origin.table_in_front else _session_and_game(origin)


class Destination(NamedTuple):
    """A screen, with its line in the command palette."""

    title: str
    about: str
    maker: str  # the screen's class, or a function that makes one, as `module:name` within this package
    arguments: Callable[[Origin], tuple[object, ...]] = _profile
    over_own_table: bool = False  # close every other screen first; a maker of a `TableScreen` must set this

    def make(self, origin: Origin, **details: object) -> Screen[Any]:
        maker: Callable[..., Screen[Any]] = resolve_name(f"{__package__}.{self.maker}")
        return maker(*self.arguments(origin), **details)


DESTINATIONS = {
    "chart": Destination("Chart", "Basic strategy for this table", "chart.screen:ChartScreen", _profile_and_hand),
    "mastery": Destination("Chart of mastery", "Which hands you know", "chart.screen:mastery_chart"),
    "train": Destination("Train", "Strategy drills and a counting course", "train.screen:TrainScreen"),
    "indices": Destination("My index plays", "The plays that change with the count", "indices.screen:IndicesScreen"),
    "plan": Destination("Plan a trip", "What to bet, what it wins, and the risk", "plan.screen:PlanScreen"),
    "check_out": Destination("The check-out", "Is your counting ready for a trip?", "check_out.screen:CheckOutScreen"),
    "tables": Destination("My tables", "Save this table, or go to another", "tables.screen:TablesScreen", _session),
    "review": Destination("Review", "Was it the table, your play or luck?", "review.screen:ReviewScreen"),
    "options": Destination("Options", "Look, speed, limits, rules and coach", "options.screen:OptionsScreen", _session),
    "games": Destination("Games", "Choose a game", "games.screen:GamesScreen", _session_and_game),
    "climb": Destination("The climb", "Eight rooms, from $10 to $1,000,000", "climb.flow:way_in"),
    "tour": Destination("The tour", "Eight tables, each with a lesson and three stars", "tour.screen:TourScreen"),
    "daily": Destination("The daily twenty", "Today's hands, the same for everyone", "daily.screen:DailyScreen"),
    "first_hand": Destination(
        "A first hand", "A two-minute lesson", "table.first_hand:first_hand_table", over_own_table=True
    ),
    "help": Destination("Help", "How to play, and the keys", "help.screen:HelpScreen", _table_in_front),
}
