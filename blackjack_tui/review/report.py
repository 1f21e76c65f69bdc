"""Looking back: a period's figures, and its plots' points."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from blackjack_tui.coaching.coach import Coach
from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.money import BUY_IN_CENTS, dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.simple import Duel, DuelScore
from blackjack_tui.engine.wording import counted
from blackjack_tui.profile.named_table import NamedTable
from blackjack_tui.profile.profile import Profile
from blackjack_tui.progress import Progress, in_parts, part_of
from blackjack_tui.review.counting import Skills, skills
from blackjack_tui.review.luck import Split, expected_cents
from blackjack_tui.review.results import right_plays
from blackjack_tui.storage import counts, games, history, ledger
from blackjack_tui.storage.history import PastRound, Selection
from blackjack_tui.storage.ledger import Career, Days, Leak, Stretch
from blackjack_tui.storage.simple_games import load_duel
from blackjack_tui.storage.tally import Tally, total

# Up to this many rounds are plotted one by one; more are plotted by the block.
FINE_PLOT_ROUNDS = 1500
PLOT_POINTS = 200


class Period(Labelled):
    TODAY = "today", "Today"
    WEEK = "week", "This week"
    ALL = "all", "All time"

    def days(self, today: date) -> Days | None:
        if self is Period.ALL:
            return None
        return Days(today if self is Period.TODAY else today - timedelta(days=today.weekday()), today)


class RoundFilter(Labelled):
    ALL = "all", "All rounds"
    MISTAKES = "mistakes", "Mistakes"
    SWINGS = "swings", "Big swings"


class Point(NamedTuple):
    """A point on a plot: sums from the start of the period."""

    rounds: int
    net_cents: int
    expected_cents: float  # table and play together
    decisions: int
    mistakes: int

    def after(self, tally: Tally, table_cents: float) -> "Point":
        return Point(
            rounds=self.rounds + tally.rounds,
            net_cents=self.net_cents + tally.net_cents,
            expected_cents=self.expected_cents + table_cents + tally.play_cents,
            decisions=self.decisions + tally.decisions,
            mistakes=self.mistakes + tally.mistakes,
        )


class Report(NamedTuple):
    period: Period
    table: NamedTable | None  # that it is narrowed to
    spans: tuple[range, ...]  # of its round numbers
    tally: Tally
    split: Split
    points: list[Point]
    leaks: list[Leak]
    skills: Skills
    uncounted: Rules | None  # the latest table whose house rules kept its rounds out of the skills
    # These are for all time and every table.
    lifetime: Tally
    career: Career
    duel: DuelScore
    bought_in_cents: int

    @property
    def bankroll_cents(self) -> int:
        """The bankroll, counting the stakes of an open round."""
        return self.bought_in_cents + self.lifetime.net_cents

    @property
    def scope(self) -> str:
        """What the report covers, as in `today at Downtown`. It is empty for all time at every table."""
        when = "" if self.period is Period.ALL else self.period.label.lower()
        return f"{when} at {self.table.name}".lstrip() if self.table else when

    @property
    def has_accuracy(self) -> bool:
        """Whether there are enough decisions, over enough rounds, to plot their accuracy."""
        return self.tally.decisions >= 5 and len(accuracy(self.points)) > 1

    @property
    def headline(self) -> str:
        return f"{dollars(self.tally.net_cents, signed=True, exact=True)} over {counted(self.tally.rounds, 'round')}"

    @property
    def big_swing_cents(self) -> int:
        """The least result that is a big swing: twice the period's average opening stake."""
        return max(1, 2 * self.tally.staked_cents // max(1, self.tally.rounds))

    def selection(self, wanted: RoundFilter) -> Selection:
        swing_cents = self.big_swing_cents if wanted is RoundFilter.SWINGS else 0
        return Selection(self.spans, mistakes=wanted is RoundFilter.MISTAKES, swing_cents=swing_cents)

    @property
    def career_figures(self) -> dict[str, str]:
        lifetime = self.lifetime
        return {
            "Rounds": f"{lifetime.rounds:,}",
            "Won, lost, even": f"{lifetime.wins:,}, {lifetime.losses:,}, {lifetime.pushes:,}",
            "Blackjacks": f"{lifetime.blackjacks:,}",
            "Right plays": right_plays(lifetime),
            "Best run": f"{self.career.best_run} won in a row",
            "Worst run": f"{-self.career.worst_run} lost in a row",
            "Bought in": dollars(self.bought_in_cents),
            "Result": dollars(lifetime.net_cents, signed=True),
            "Bankroll now": dollars(self.bankroll_cents),
            "Bankroll's peak": dollars(max(self.career.peak_cents, self.bankroll_cents)),
            "Duel": str(self.duel),
        }

    @property
    def parts(self) -> list[tuple[str, int, str]]:
        """The three parts of the result, each with its name and a few words."""
        tally = self.tally
        split = self.split
        bets = f"{dollars(tally.staked_cents)} in bets"
        if tally.side_staked_cents:
            bets += f" and {dollars(tally.side_staked_cents)} on the side"
        plays = "play" if tally.decisions == 1 else "plays"
        return [
            ("Table", split.table_cents, f"what {bets} should return"),
            ("Play", split.play_cents, f"against the chart; {right_plays(tally)} {plays} right"),
            ("Luck", split.luck_cents, split.luck_in_words),
        ]


def report(
    coach: Coach,
    period: Period = Period.ALL,
    progress: Progress | None = None,
    *,
    plots: bool = True,
    table: NamedTable | None = None,
) -> Report:
    """Grade what is ungraded, and report on a period. It blocks on the odds."""
    database = coach.database
    days = period.days(coach.profile.clock().date())
    table_id = table.id if table else None
    has_played = games.load_casino(database)  # first, so that nothing is written to a file that is damaged
    coach.grade_all(part_of(progress, 0, 0.2))
    with database.transaction():
        blocks = ledger.blocks(database, days, table_id)
        tally = total(block.tally for block in blocks)
        lifetime = total(block.tally for block in ledger.blocks(database, None)) if days or table else tally
        spans = ledger.spans_of(blocks)
        plotted = blocks
        marked = [block.counting for block in blocks if block.counting]
        if plots and tally.rounds <= FINE_PLOT_ROUNDS:
            plotted = [stretch for span in spans for stretch in ledger.rounds_in(database, span)]
            marked = [marks for block in blocks if block.counting for marks in counts.rounds_in(database, block.span)]
        leaks = ledger.leaks(database, days, table_id)
        career = ledger.career(database)
        duel = load_duel(database, Duel()).score
        bought_in = ledger.bought_in_cents(database) if has_played else BUY_IN_CENTS
    played_under = {stretch.rules for stretch in blocks + plotted}
    effects = {
        rules: coach.calculator.removal_effects(rules, part)
        for rules, part in in_parts(played_under, part_of(progress, 0.2, 1))
    }

    def expected(stretch: Stretch) -> float:
        bets = stretch.tally
        return expected_cents(effects[stretch.rules], bets.staked_cents, bets.exposure) + bets.side_expected_cents

    table_cents = round(sum(map(expected, blocks)))
    split = Split(tally.rounds, tally.net_cents, table_cents, round(tally.play_cents), tally.squares)
    points = _points(plotted, [expected(stretch) for stretch in plotted]) if plots else []
    counting = skills(blocks, marked, effects)
    uncounted = next((block.rules for block in reversed(blocks) if block.rules.house_rules), None)
    return Report(
        period, table, spans, tally, split, points, leaks, counting, uncounted, lifetime, career, duel, bought_in
    )


def _points(stretches: Sequence[Stretch], table_cents: Sequence[float]) -> list[Point]:
    points = [Point(rounds=0, net_cents=0, expected_cents=0, decisions=0, mistakes=0)]
    for stretch, cents in zip(stretches, table_cents, strict=True):
        points.append(points[-1].after(stretch.tally, cents))
    kept = sorted({round(len(stretches) * point / PLOT_POINTS) for point in range(PLOT_POINTS + 1)})
    return [points[place] for place in kept]


def accuracy(points: Sequence[Point]) -> list[tuple[int, float]]:
    """Per cent of plays right, each point over the last eighth of the period."""
    window = max(5, len(points) // 8)
    pairs = [(points[max(0, place - window)], point) for place, point in enumerate(points)]
    return [
        (end.rounds, 100 * (1 - (end.mistakes - start.mistakes) / (end.decisions - start.decisions)))
        for start, end in pairs
        if end.decisions > start.decisions
    ]


class SelectedRounds:
    """A selection of finished rounds, counted when it is made and read a page at a time."""

    def __init__(self, profile: Profile, selection: Selection) -> None:
        self.selection = selection
        self._database = profile.database
        self._count = history.count(self._database, selection)

    def __len__(self) -> int:
        return self._count

    def page(self, skip: int, size: int) -> list[PastRound]:
        return history.page(self._database, self.selection, skip, size)
