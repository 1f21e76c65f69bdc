"""What the index list says about insurance, and about each play."""

from typing import NamedTuple

from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import LETTERS, IndexPlay, Indices
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.index_plays import INSURANCE_NAME, name_of, when_it_applies
from blackjack_tui.strategy.index_worth import IndexWorth
from blackjack_tui.training.index_drill import IndexSyllabus


class IndexRow(NamedTuple):
    name: str  # under which its tick and the player's own index are saved
    rank: str
    hand: str
    when: str
    above: str
    below: str
    listed: int  # computed or published
    own: int | None
    learned: bool
    explanation: str
    progress: str = ""  # in the drill
    worth: str = ""  # under the player's ramp

    @property
    def in_use(self) -> int:
        return self.listed if self.own is None else self.own


def index_rows(
    rules: Rules, computed: Indices, choice: IndexChoice, syllabus: IndexSyllabus, by_ramp: IndexWorth | None
) -> tuple[IndexRow, ...]:
    progress = {index.name: syllabus.progress(index) for index in syllabus.indices}

    def in_full(row: IndexRow) -> IndexRow:
        cents = by_ramp.cents(row.name, row.in_use) if by_ramp else None
        worth = "" if cents is None else dollars(100 * cents, exact=True)
        return row._replace(progress=progress.get(row.name, ""), worth=worth)

    listed = choice.listed(rules, computed)
    listed = by_ramp.ranked(listed) if by_ramp else listed
    learned = {name_of(play) for play in choice.learned(rules, computed).plays}
    ours = {name_of(play): play for play in computed.plays}
    insurance = IndexRow(
        name=INSURANCE_NAME,
        rank="",
        hand="insurance",
        when="",
        above="take it",
        below="decline",
        listed=listed.insurance,
        own=choice.own.get(INSURANCE_NAME),
        learned=True,
        explanation=f"{_numbers(computed.insurance, listed.insurance)} Insurance is always ticked.\n{_CHANGE_IT}",
    )
    plays = (
        IndexRow(
            name=name_of(play),
            rank=str(rank) if name_of(play) in ours else "",
            hand=play.situation.name,
            when=when_it_applies(play, rules),
            above=LETTERS[play.above],
            below=LETTERS[play.below],
            listed=play.index,
            own=choice.own.get(name_of(play)),
            learned=name_of(play) in learned,
            explanation=f"{_about(play, ours.get(name_of(play)))}\nFor {when_it_applies(play, rules)}. {_CHANGE_IT}",
        )
        for rank, play in enumerate(listed.plays, 1)
    )
    return tuple(map(in_full, (insurance, *plays)))


_CHANGE_IT = "← and → set an index of your own."


def _about(listed: IndexPlay, computed: IndexPlay | None) -> str:
    if not computed:
        return f"Published: {signed(listed.index)}. None was computed for this table."
    gain = f"It gains {10_000 * computed.worth:.2f} flat bets in 10,000 rounds."
    return f"{_numbers(computed.index, listed.index)} {gain}"


def _numbers(computed: int, listed: int) -> str:
    ours = f"Computed: {signed(computed)}."
    return ours if listed == computed else f"Published: {signed(listed)}. {ours}"
