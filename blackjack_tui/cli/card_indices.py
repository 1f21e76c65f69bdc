"""`chart --indices`: which indices go with the chart."""

import re
from contextlib import closing
from typing import NamedTuple

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import Indices
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.reading.indices import parse_indices
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.strategy.uncounted import check_counted


class CardBets(NamedTuple):
    ramp: Ramp
    unit_cents: int


class CardIndices(NamedTuple):
    system: System
    learned: Indices
    bets: CardBets | None = None  # the player's own, on a card for their own table and system


def read_chart_flags(text: str | None, rules: Rules | None, system: System | None) -> tuple[Rules, CardIndices | None]:
    """The chart's rules and indices. With `mine`, rules and system are the saved game's, unless they are given."""
    if text is None:
        if system:
            raise BlackjackError("--system goes with --indices. Basic strategy is the same for every count.")
        return rules or STRIP, None
    mine = re.fullmatch(r"\s*(?:mine|my(?:\s+own)?|own)(?:\s+indices)?\s*", text, re.IGNORECASE)
    options = _saved_options() if mine else Options()
    rules = rules or options.rules
    system = system or options.counting
    try:
        choice = options.index_choice(rules, system) if mine else parse_indices(text)
    except BlackjackError as refusal:
        raise BlackjackError(f"--indices: {refusal} Or give mine, for those of your saved game.") from None
    if choice is None:
        return rules, None
    check_counted("index plays", rules, "Leave out --indices, or give --rules an ordinary table, such as strip.")
    choice = choice.for_game(rules, system)
    choice.check_for(system)
    learned = choice.learned(rules, solver.compute_indices(rules, system))
    if mine and (rules, system.name) == (options.rules, options.system):
        return rules, CardIndices(options.counting, learned, CardBets(options.ramp(rules.decks), options.unit_cents))
    return rules, CardIndices(system, learned)


def described_indices(found: Indices) -> dict[str, object]:
    plays = [
        {"hand": play.row, "up": play.up, "index": play.index, "from": play.above, "below": play.below}
        for play in found.plays
    ]
    return {"insurance": found.insurance, "plays": plays}


def _saved_options() -> Options:
    with closing(Database(saved_file(), to_read=True)) as database:
        return Profile(database).options
