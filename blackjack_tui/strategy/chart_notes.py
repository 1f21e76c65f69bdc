"""The chart's notes, as marks and in words: for the screen, the terminal and the printed card."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import UPS, Situation, row_name, up_name
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import LETTERS, BonusInReach, Cell, CellNote, MoreCards, OnButton, Suiting
from blackjack_tui.strategy.chart_play import LOWEST_RESCUE_TOTAL

CARDS_MARK = "4"  # in a legend, where it stands for any number
BONUS_MARK = "$"
BUTTON_MARK = "@"
_SUITS = {Suiting.ANY: "", Suiting.SUITED: " suited", Suiting.SPADES: " in spades"}


def mark_of(cell: Cell) -> str:
    """What follows a cell's code: the fewest cards that change it, `$` for a bonus in reach and `@` for a button."""
    cards = [note.cards for note in cell.notes if isinstance(note, MoreCards)]
    kinds = {type(note) for note in cell.notes}
    marks = (
        str(min(cards)) if cards else "",
        BONUS_MARK if BonusInReach in kinds else "",
        BUTTON_MARK if OnButton in kinds else "",
    )
    return "".join(marks)


def marks_legend(cells: Iterable[Cell]) -> dict[str, str]:
    """Each kind of mark that these cells have, with what changes the play there."""
    kinds = {type(note) for cell in cells for note in cell.notes}
    meanings = (
        (MoreCards, CARDS_MARK, "with so many cards or more"),
        (BonusInReach, BONUS_MARK, "with a bonus in reach"),
        (OnButton, BUTTON_MARK, "on a button"),
    )
    return {mark: meaning for kind, mark, meaning in meanings if kind in kinds}


def note_in_words(note: CellNote) -> str:
    """`hit with 4+ cards`, `hit with 6,8 suited` or `double on a button`."""
    play = LETTERS[note.code[0]]
    match note:
        case MoreCards(cards=cards):
            return f"{play} with {cards}+ cards"
        case BonusInReach(pips=(lower, higher), suits=suits):
            return f"{play} with {lower},{higher}{_SUITS[suits]}"
        case OnButton():
            return f"{play} on a button"


def notes_in_words(cell: Cell) -> str:
    return "; ".join(map(note_in_words, cell.notes))


def listed_notes(cells: Mapping[Situation, Cell]) -> list[tuple[str, str]]:
    """Every note in the chart's order, as its hands and its words. Cells of a row that say the same share a line."""
    ups_by_note: dict[tuple[str, str], list[str]] = {}
    for situation, cell in cells.items():
        if cell.notes:
            ups_by_note.setdefault((situation.row, notes_in_words(cell)), []).append(situation.up)
    return [(f"{row_name(row)} v {_up_cards(ups)}", words) for (row, words), ups in ups_by_note.items()]


def rescue_chart(rules: Rules, *, on_button: bool = False) -> dict[str, tuple[int, ...]]:
    """The totals that are rescued after a paid double, against each up card that has any."""
    return {up: totals for up in UPS if (totals := solver.rescue_totals(rules, up, on_button=on_button))}


def rescue_in_words(rules: Rules) -> list[str]:
    """When to rescue a doubled hand: a sentence for each kind of stake at this table. It blocks on the odds."""
    if not rules.rescue:
        return []
    totals = rescue_chart(rules)
    sentences = [f"Rescue {_totals_in_words(totals)}." if totals else "Never rescue your own bet."]
    if rules.free_split and rules.double_after_split:
        totals = rescue_chart(rules, on_button=True)
        sentences.append(f"On a button, rescue {_totals_in_words(totals)}." if totals else "Never rescue a button.")
    if rules.free_double:
        sentences.append("Never rescue a free double.")
    return sentences


def _totals_in_words(by_up: Mapping[str, Collection[int]]) -> str:
    """`up to 16 v 8-A; 17 v A`."""
    parts = []
    for ups, run in groupby(range(LOWEST_RESCUE_TOTAL, 21), lambda total: [up for up in by_up if total in by_up[up]]):
        lowest, *others = run
        totals = f"{lowest}-{others[-1]}" if others else str(lowest)
        if lowest == LOWEST_RESCUE_TOTAL:
            totals = f"up to {max([lowest, *others])}"
        if ups:
            parts.append(f"{totals} v {_up_cards(ups)}")
    return "; ".join(parts)


def _up_cards(ups: Collection[str]) -> str:
    """`2, 4-6`."""
    runs = [list(map(up_name, run)) for among, run in groupby(UPS, lambda up: up in ups) if among]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in runs)
