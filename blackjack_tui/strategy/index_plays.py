"""Naming index plays, and playing a hand by them."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.counting import System, signed
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import INSURANCE, Kind, Situation, letter_of, pips_of, row_of
from blackjack_tui.odds.cells import LETTERS, IndexPlay, Indices
from blackjack_tui.strategy.chart_play import chart_play

# The order in which a hand is decided. What remains is hit against stand.
_DECIDED_FIRST = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE)

# Against these, a hard hand that is torn between hit and stand loses more than the half bet that surrender costs.
_STRONG_UPS = ("8", "9", "T", "A")
_AFTER_SURRENDER = "3+ cards, or no surrender"

ChartPlay = Callable[[Decision, Collection[Action]], Action]

INSURANCE_NAME = str(INSURANCE)  # beside the name of each play, among a player's own indices


def name_of(play: IndexPlay) -> str:
    """A play's name, under which a player's own index is saved: `H12 3 S/H`."""
    return f"{play.situation} {play.above}/{play.below}"


class Index(NamedTuple):
    """One number to remember: a play's, or that of insurance."""

    name: str
    situation: Situation
    number: int  # a true count, or a running count if the system has none

    def answer(self, system: System) -> str:
        """As its lesson is saved. No cell of the chart has such an answer, and another number is another lesson."""
        return f"{system.name} {self.name} {self.number}"


def each_index(indices: Indices) -> list[Index]:
    """Every number to remember, with that of insurance first."""
    plays = (Index(name_of(play), play.situation, play.index) for play in indices.plays)
    return [Index(INSURANCE_NAME, INSURANCE, indices.insurance), *plays]


def renumbered(indices: Indices, numbers: Mapping[str, int]) -> Indices:
    plays = tuple(play._replace(index=numbers.get(name_of(play), play.index)) for play in indices.plays)
    return Indices(numbers.get(INSURANCE_NAME, indices.insurance), plays)


def when_it_applies(play: IndexPlay, rules: Rules) -> str:
    """Which hands of its row a play is for. A row can have two indices, as surrender is decided first."""
    actions = _actions(play)
    kind = play.situation.kind
    if kind is Kind.PAIR:
        return "the pair"
    if Action.SURRENDER in actions or Action.DOUBLE in actions:
        return "two cards"
    may_surrender = rules.surrender.allowed_against(pips_of(play.up))
    if may_surrender and kind is Kind.HARD and play.up in _STRONG_UPS:
        return _AFTER_SURRENDER
    return "any cards"


def hand_name(play: IndexPlay, rules: Rules) -> str:
    """`hard 12 v 3`, or `hard 16 v 10, 3+ cards` where two cards would be surrendered first."""
    name = play.situation.name
    return f"{name}, 3+ cards" if when_it_applies(play, rules) == _AFTER_SURRENDER else name


def index_as_said(play: IndexPlay) -> str:
    """`+2` for a true count, and `running +2` for a running count."""
    return f"running {signed(play.index)}" if play.running else signed(play.index)


def in_brief(play: IndexPlay, rules: Rules) -> str:
    """`stand from +2, else hit`, led by `3+ cards:` where two cards would be surrendered first."""
    words = f"{LETTERS[play.above]} from {index_as_said(play)}, else {LETTERS[play.below]}"
    return f"3+ cards: {words}" if when_it_applies(play, rules) == _AFTER_SURRENDER else words


def by_cell(indices: Indices) -> dict[Situation, list[IndexPlay]]:
    """Each cell's plays, in the order in which they are decided."""
    cells: dict[Situation, list[IndexPlay]] = {}
    for play in sorted(indices.plays, key=lambda play: [action not in _actions(play) for action in _DECIDED_FIRST]):
        cells.setdefault(play.situation, []).append(play)
    return cells


def _actions(play: IndexPlay) -> tuple[Action, Action]:
    return LETTERS[play.above], LETTERS[play.below]


def play_at(decision: Decision, indices: Indices, reading: float, by_chart: ChartPlay = chart_play) -> Action:
    """The play at this reading of the count. `by_chart` answers where no index does."""
    if decision.offer:
        return decision.offer if reading >= indices.insurance else Action.DECLINE

    up = letter_of(decision.up.pips)

    def by_index(rows: Collection[str], about: Action | None) -> Action | None:
        for play in indices.plays:
            if play.up != up or play.row not in rows:
                continue
            above, below = _actions(play)
            first = next((action for action in _DECIDED_FIRST if action in (above, below)), None)
            if first is about:
                return above if reading >= play.index else below
        return None

    allowed = list(decision.legal)
    rows = {row_of(decision.hand, may_split=Action.SPLIT in allowed)}
    without_surrender = [action for action in allowed if action is not Action.SURRENDER]
    if (by_index(rows, Action.SPLIT) or by_chart(decision, without_surrender)) is not Action.SPLIT:
        rows.add(row_of(decision.hand, may_split=False))  # a pair that is not split is played as its total

    instead: Action | None = None  # what an index put in place of the chart's play

    def usual() -> Action:
        return instead if instead and instead in allowed else by_chart(decision, allowed)

    for action in _DECIDED_FIRST:
        if action in allowed:
            wanted = by_index(rows, action) or usual()
            if wanted is action:
                return action
            instead = wanted if usual() is action else instead
            allowed.remove(action)
    last = by_index(rows, None)
    return last if last and last in allowed else usual()


def nearest_index(decision: Decision, indices: Indices, reading: float) -> int | None:
    """The nearest count at which this hand's play changes, if it ever does."""
    up = letter_of(decision.up.pips)
    rows = (row_of(decision.hand), row_of(decision.hand, may_split=False))
    if decision.offer:
        counts = [indices.insurance]
    else:
        counts = [play.index for play in indices.plays if play.up == up and play.row in rows]
    turning = [
        count for count in counts if play_at(decision, indices, count) is not play_at(decision, indices, count - 1)
    ]
    return min(turning, key=lambda count: abs(count - 0.5 - reading), default=None)


def missed_index(decision: Decision, action: Action, indices: Indices, reading: int) -> Index | None:
    """The index that this play was on the wrong side of, or else one that it ignored."""
    called_for = play_at(decision, indices, reading)
    if action is called_for:
        return None

    def on_other_side(index: Index) -> Action:
        moved = reading + 1 if reading >= index.number else reading
        return play_at(decision, renumbered(indices, {index.name: moved}), reading)

    others = {
        index: on_other_side(index) for index in each_index(indices) if index.situation.up == Situation.of(decision).up
    }
    missed = [index for index, other in others.items() if other is action]
    if called_for is not chart_play(decision, decision.legal):
        missed += [index for index, other in others.items() if other is not called_for]
    return missed[0] if missed else None
