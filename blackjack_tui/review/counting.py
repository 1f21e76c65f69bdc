"""Looking back as a counter: how each skill has gone, and what its errors cost."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wording import counted
from blackjack_tui.odds.cells import RemovalEffects
from blackjack_tui.profile.options import CountDisplay, Options
from blackjack_tui.review.luck import expected_cents
from blackjack_tui.storage import ledger
from blackjack_tui.storage.counting import CountingTally, Marks
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.history import PastRound
from blackjack_tui.storage.ledger import Stretch
from blackjack_tui.strategy.ramp_calls import RampCall
from blackjack_tui.strategy.standard import Standard

MOST_BARS = 16
FEWEST_TRIES_A_BAR = 5
FEWEST_BARS = 3

# In the order of a CountingTally: each skill's name, and how to have it marked.
_SKILLS = (
    ("Counts", "Turn on Ask me the count (Options, Counting)."),
    ("Bets", "Turn on Check my bets (Options, Counting)."),
    ("Index plays", "Choose grading by indices (Options, Coach)."),
)


class SkillRecord(NamedTuple):
    name: str
    how_to_begin: str
    tries: int
    errors: int
    cost_cents: float  # on average. It can be below 0, as when too much is bet on a shoe that was good
    trend: list[float]  # the share that was right in each run of tries, oldest first

    @property
    def score(self) -> str:
        right = self.tries - self.errors
        return f"{right:,} of {self.tries:,} right, {100 * right // self.tries}%"

    @property
    def cost(self) -> str:
        if not self.errors:
            return "no errors"
        if round(self.cost_cents) > 0:
            return f"{counted(self.errors, 'error')} cost {dollars(self.cost_cents, exact=True)}"
        return f"{counted(self.errors, 'error')} to put right"

    @property
    def wait_for_trend(self) -> str:
        """How many more tries a trend needs, in words. It is empty once there are enough."""
        wanted = FEWEST_BARS * FEWEST_TRIES_A_BAR - self.tries
        return f"A trend needs {wanted} more {'try' if wanted == 1 else 'tries'}." if wanted > 0 else ""


class Skills(NamedTuple):
    counts: SkillRecord
    bets: SkillRecord
    index_plays: SkillRecord

    @property
    def marked(self) -> list[SkillRecord]:
        return [skill for skill in self if skill.tries]

    @property
    def headline(self) -> str:
        if not any(skill.errors for skill in self):
            return "Not one error."
        weakest = max(self.marked, key=lambda skill: skill.errors / skill.tries)
        name = f"Weakest at {weakest.name.lower()}" if len(self.marked) > 1 else weakest.name
        lead = f"{name}: {weakest.score}."
        cost_cents = sum(max(0, round(skill.cost_cents)) for skill in self)
        return f"{lead} Expected cost, in all: {dollars(cost_cents, exact=True)}." if cost_cents else lead


def skills(
    blocks: Sequence[Stretch], plotted: Sequence[CountingTally], effects: Mapping[Rules, RemovalEffects]
) -> Skills:
    """Each skill's record. The figures come from the blocks, and the trends from what is `plotted`."""

    def skill(place: int) -> SkillRecord:
        marked = [(block.counting[place], effects[block.rules]) for block in blocks if block.counting]
        tries = sum(marks.tries for marks, _ in marked)
        errors = sum(marks.errors for marks, _ in marked)
        cost_cents = sum(_cost_cents(marks, removal) for marks, removal in marked)
        return SkillRecord(*_SKILLS[place], tries, errors, cost_cents, _trend([tally[place] for tally in plotted]))

    return Skills(*map(skill, range(len(_SKILLS))))


def _cost_cents(marks: Marks, effects: RemovalEffects) -> float:
    return marks.cost_cents + (expected_cents(effects, marks.short_cents, marks.exposure) if marks.exposure else 0)


def _trend(in_order: Sequence[Marks]) -> list[float]:
    tries = sum(marks.tries for marks in in_order)
    bars = max(1, min(MOST_BARS, tries // FEWEST_TRIES_A_BAR))
    runs: dict[int, list[Marks]] = {}
    before = 0
    for marks in in_order:
        if marks.tries:
            runs.setdefault(before * bars // tries, []).append(marks)
            before += marks.tries
    return [whole.right / whole.tries for whole in (reduce(Marks.plus, run) for run in runs.values())]


def is_counting(options: Options) -> bool:
    """Whether any of a counter's aids is on."""
    aided = options.count is not CountDisplay.OFF or options.count_questions or options.check_bets
    return aided or options.standard is Standard.INDICES


def has_counted(database: Database) -> bool:
    """Whether a count, a bet or an index play has ever been marked."""
    return any(marks.tries for block in ledger.blocks(database, None) for marks in block.counting or ())


def count_to_bet_by(past: PastRound) -> str:
    """The true count before the deal, or the running count in a system that has none. House rules have neither."""
    count = past.counted
    if past.rules.house_rules:
        return "-"
    return signed(count.running if count.true is None else count.true)


def missed_ramp_call(past: PastRound) -> RampCall | None:
    """What the ramp called for, if the player was betting by it and bet something else."""
    ramp = past.counted.ramp
    return RampCall(ramp.cents, ramp.boxes, ramp.leaves) if ramp and ramp.followed and not ramp.fair else None
