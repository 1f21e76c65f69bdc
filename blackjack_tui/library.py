"""The public `Casino`, `Strategy` and `Odds`: the pure engine, joined to what needs the odds.

NumPy is imported only when a figure is first asked for, or another player or a strategy has a hand to play.
"""

from enum import Enum, auto
from functools import lru_cache
from numbers import Integral
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.counting import System, find_system
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import BUY_IN_CENTS, Limits, to_dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company, Manner, Position, Seat, check_seats
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import Indices
from blackjack_tui.odds.decisions import decision_odds
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.company import chart_codes, play_as
from blackjack_tui.strategy.index_plays import play_at
from blackjack_tui.strategy.uncounted import check_counted

_BUY_IN_DOLLARS = to_dollars(BUY_IN_CENTS)
_chart_codes = lru_cache(maxsize=16)(chart_codes)


class Casino(CasinoGame):
    def __init__(
        self,
        rules: Rules | str = "strip",
        *,
        bankroll: int = _BUY_IN_DOLLARS,
        rng: Random | None = None,
        cards: str = "",
        limits: tuple[int, int] = (5, 500),
        others: int = 0,
    ) -> None:
        """`limits` are the least and the most on a box, in whole dollars. The `others` play by the chart."""
        table = _rules(rules)
        posted = _limits(limits)
        if not isinstance(others, Integral) or others < 0:
            raise BlackjackError(f"others is a number of players, from 0 to {table.seats - 1} at this table.")
        seated = int(others)
        check_seats(table, seated)
        super().__init__(table, bankroll=bankroll, rng=rng, cards=parse_cards(cards, table))
        self.limits = posted
        self.strategy = _play_for_another
        self.company = Company((Seat(posted.minimum_cents, Manner.STEADY),) * seated, Position.MIDDLE.before(seated))

    @property
    def cards_left(self) -> int:
        """The number of cards in the shoe. The burn card is not among them."""
        return len(self.shoe.cards)


class BotCount(NamedTuple):
    running: float
    true: int | None  # an unbalanced system has none


class _Unnamed(Enum):
    """Stands for a system that was left out, since None asks for no system."""

    SYSTEM = auto()


class Strategy:
    """A counter who makes no mistakes. It reads only what is face up, and keeps nothing between calls."""

    def __init__(self, rules: Rules | str = "strip", system: str | _Unnamed | None = _Unnamed.SYSTEM) -> None:
        """With None it plays basic strategy alone. Left out, the system is Hi-Lo, or None under house rules."""
        self._rules = _rules(rules)
        if system is _Unnamed.SYSTEM:
            system = None if self._rules.house_rules else "hi-lo"
        self._system = None if system is None else find_system(system)
        if self._system:
            check_counted("count", self._rules, "Leave the system out, and the strategy plays by the chart.")

    def count(self, game: Casino) -> BotCount:
        """The count of the cards seen. The true count is by decks judged to the nearest half, rounded down."""
        _check_game(game, self._rules, "Strategy")
        check_counted("count", self._rules, "Its play goes by the chart, and needs none.")
        if not self._system:
            raise BlackjackError("Basic strategy keeps no count. Name a system, such as 'hi-lo', in place of None.")
        count = self._system.count(game.rules, game.seen)
        return BotCount(count.running, count.true if count.balanced else None)

    def play(self, game: Casino) -> Action:
        """One of `game.legal`: the chart's play, unless an index calls for another."""
        _check_game(game, self._rules, "Strategy")
        decision = _decision(game)
        if not self._system or self._rules.house_rules:
            return chart_play(decision, decision.legal)
        rules = game.rules.for_odds if self._system.balanced else game.rules  # a running index depends on the cut
        return play_at(decision, _indices(rules, self._system), self._system.count_at(decision).reading)


class Odds:
    """The exact odds of a table. Like a strategy, it reads only what is face up."""

    def __init__(self, rules: Rules | str = "strip") -> None:
        self._rules = _rules(rules)

    @property
    def house_edge_percent(self) -> float:
        """From a full shoe, with the best play for the exact cards and no insurance."""
        return solver.house_edge(self._rules)

    def values(self, game: Casino) -> dict[Action, float]:
        """What each of `game.legal` wins on average with the cards unseen, per unit of the box's first bet."""
        _check_game(game, self._rules, "Odds")
        decision = _decision(game)
        values = decision_odds(decision, decision.unseen).values
        return {action: float(values[action]) for action in decision.legal}


def _check_game(game: Casino, rules: Rules, asker: str) -> None:
    if not isinstance(game, CasinoGame):
        raise BlackjackError(f"{asker} is for a Casino. It cannot play {type(game).__name__}.")
    if game.rules.for_odds != rules.for_odds:
        raise BlackjackError(f"This {asker} is for {rules}, but the game is {game.rules}.")


def _decision(game: Casino) -> Decision:
    if not game.open_round:
        raise BlackjackError("There is no hand to play. Deal first.")
    return game.open_round.decision


def _rules(rules: Rules | str) -> Rules:
    if not isinstance(rules, str | Rules):
        raise BlackjackError(f"rules is text, such as '6D H17', or a Rules. It cannot be {type(rules).__name__}.")
    return Rules.parse(rules) if isinstance(rules, str) else rules


def _limits(limits: object) -> Limits:
    match limits:
        case [Integral() as minimum, Integral() as maximum]:
            return Limits.of_dollars(int(minimum), int(maximum))
    raise BlackjackError("limits is the least and the most on a box, in whole dollars, such as (25, 2000).")


def _play_for_another(manner: Manner, decision: Decision) -> Action:
    return play_as(manner, decision, _chart_codes(decision.rules))


@lru_cache(maxsize=16)
def _indices(rules: Rules, system: System) -> Indices:
    return solver.compute_indices(rules, system)
