"""Looking back: a period's figures, its plots' points, and the summary of a sitting."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

from blackjack_tui.engine.money import BUY_IN, dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.simple import Duel, Score
from blackjack_tui.sitting.advisor import Advisor
from blackjack_tui.sitting.player import Player
from blackjack_tui.sitting.table import Sitting
from blackjack_tui.storage import history, ledger, table
from blackjack_tui.storage.ledger import Career, Leak, Stretch
from blackjack_tui.storage.tally import Tally, total
from blackjack_tui.training.luck import Split, expected_cents

PERIODS = {"today": "Today", "week": "This week", "all": "All time"}
# Up to this many rounds are plotted one by one; more are plotted by the block.
FINE_PLOT_ROUNDS = 1500
PLOT_POINTS = 200


class Point(NamedTuple):
    """Sums from the start of the period."""

    rounds: int
    net_cents: int
    expected_cents: float  # table and play together
    decisions: int
    mistakes: int


class Report(NamedTuple):
    first_round: int
    tally: Tally
    split: Split
    points: list[Point]
    leaks: list[Leak]
    # These are for all time, whatever the period.
    lifetime: Tally
    career: Career
    duel: Score
    bought_in_cents: int

    @property
    def bankroll_cents(self) -> int:
        """With the stakes of an open round."""
        return self.bought_in_cents + self.lifetime.net_cents

    @property
    def has_accuracy(self) -> bool:
        """Enough decisions, over enough rounds, to make a line."""
        return self.tally.decisions >= 5 and len(accuracy(self.points)) > 1

    @property
    def headline(self) -> str:
        return f"{dollars(self.tally.net_cents, signed=True, exact=True)} over {_rounds(self.tally)}"

    @property
    def big_swing_cents(self) -> int:
        """Twice the period's average opening stake."""
        return max(1, 2 * self.tally.staked_cents // max(1, self.tally.rounds))

    @property
    def career_figures(self) -> dict[str, str]:
        life = self.lifetime
        return {
            "Rounds": f"{life.rounds:,}",
            "Won, lost, pushed": f"{life.wins:,}, {life.losses:,}, {life.pushes:,}",
            "Blackjacks": f"{life.blackjacks:,}",
            "Right plays": right_plays(life),
            "Best run": f"{self.career.best_run} won in a row",
            "Worst run": f"{-self.career.worst_run} lost in a row",
            "Bought in": dollars(self.bought_in_cents),
            "Result": dollars(life.net_cents, signed=True),
            "Bankroll now": dollars(self.bankroll_cents),
            "Bankroll's peak": dollars(max(self.career.peak_cents, self.bankroll_cents)),
            "Duel": str(self.duel),
        }

    @property
    def parts(self) -> list[tuple[str, int, str]]:
        """The three parts of the result, each with its name and a few words."""
        tally, split = self.tally, self.split
        return [
            ("Table", split.table_cents, f"what {dollars(tally.staked_cents)} in bets should return"),
            ("Play", split.play_cents, f"against the chart; {right_plays(tally)} plays right"),
            ("Luck", split.luck_cents, split.luck_in_words),
        ]


def right_plays(tally: Tally) -> str:
    return f"{tally.decisions - tally.mistakes:,} of {tally.decisions:,}"


def _rounds(tally: Tally) -> str:
    return f"{tally.rounds:,} round{'s' * (tally.rounds != 1)}"


def _since(period: str, today: date) -> date | None:
    return {"today": today, "week": today - timedelta(days=today.weekday())}.get(period)


def report(advisor: Advisor, period: str = "all", *, plots: bool = True) -> Report:
    """Blocks on the odds."""
    database, since = advisor.database, _since(period, advisor.player.clock().date())
    has_played = table.load_casino(database, None)  # first, so that nothing is written to a file that is damaged
    advisor.grade_all()
    with database.transaction():
        blocks = ledger.blocks(database, since)
        tally = total(block.tally for block in blocks)
        lifetime = total(block.tally for block in ledger.blocks(database, None)) if since else tally
        first = blocks[0].first_round if blocks else lifetime.rounds + 1
        plotted = ledger.rounds_from(database, first) if plots and tally.rounds <= FINE_PLOT_ROUNDS else blocks
        leaks, career = ledger.leaks(database, since), ledger.career(database)
        duel = table.load_duel(database, Duel()).score
        bought_in = ledger.bought_in_cents(database) if has_played else 100 * BUY_IN
    effects = {
        rules: advisor.removal_effects(Rules.parse(rules)) for rules in {each.rules for each in blocks + plotted}
    }

    def expected(stretch: Stretch) -> float:
        return expected_cents(effects[stretch.rules], stretch.tally.staked_cents, stretch.tally.exposure)

    table_cents = round(sum(map(expected, blocks)))
    split = Split(tally.rounds, tally.net_cents, table_cents, round(tally.play_cents), tally.squares)
    points = _points(plotted, [expected(each) for each in plotted]) if plots else []
    return Report(first, tally, split, points, leaks, lifetime, career, duel, bought_in)


def _points(stretches: Sequence[Stretch], table_cents: Sequence[float]) -> list[Point]:
    steps = [
        (tally.rounds, tally.net_cents, cents + tally.play_cents, tally.decisions, tally.mistakes)
        for (_, _, tally), cents in zip(stretches, table_cents, strict=True)
    ]
    sums = [list(accumulate(column)) for column in zip((0,) * 5, *steps, strict=True)]
    kept = sorted({round(len(steps) * point / PLOT_POINTS) for point in range(PLOT_POINTS + 1)})
    return [Point._make(column[place] for column in sums) for place in kept]


def accuracy(points: Sequence[Point]) -> list[tuple[int, float]]:
    """Per cent of plays right, each point over the last eighth of the period."""
    window = max(5, len(points) // 8)
    pairs = [(points[max(0, place - window)], point) for place, point in enumerate(points)]
    return [
        (end.rounds, 100 * (1 - (end.mistakes - start.mistakes) / (end.decisions - start.decisions)))
        for start, end in pairs
        if end.decisions > start.decisions
    ]


class Today(NamedTuple):
    tally: Tally
    results_cents: list[int]  # of the latest rounds, oldest first


def today(player: Player, latest: int) -> Today:
    with player.database.transaction():
        tally = total(block.tally for block in ledger.blocks(player.database, player.clock().date()))
        first = history.last_finished(player.database) - min(latest, tally.rounds) + 1
        return Today(tally, [each.tally.net_cents for each in ledger.rounds_from(player.database, first)])


def summary(sitting: Sitting) -> str:
    """Two lines on this sitting. Blocks on the odds."""
    sitting.advisor.grade_all()
    tally = total(each.tally for each in ledger.rounds_from(sitting.database, sitting.first_round))
    leaving = f"You leave with {dollars(sitting.casino.bankroll_cents)}"
    played = sitting.casino.open_round
    leaving += f", and {dollars(played.opening_cents - played.funds_cents)} in play." if played else "."
    if not tally.rounds:
        duel, solo = sitting.simple["duel"], sitting.simple["solo"]
        scores = [f"Duel stands at {duel.score}."] * bool(duel.outcome)
        scores += [f"Solo: {solo.score.won} safe, {solo.score.lost} bust."] * bool(solo.outcome)
        return f"This sitting: no casino rounds finished.\n{' '.join(scores if scores and not played else [leaving])}"
    result = f"{'up' if tally.net_cents > 0 else 'down'} {dollars(abs(tally.net_cents))}" if tally.net_cents else "even"
    play = dollars(tally.play_cents, signed=True, exact=True)
    plays = f"Right plays: {right_plays(tally)}. Against the chart, your play was worth {play}."
    plays = plays if tally.decisions else "You had no decisions to make."
    return f"This sitting: {_rounds(tally)}, {result}. {leaving}\n{plays}"
