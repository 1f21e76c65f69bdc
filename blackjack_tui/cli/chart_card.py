"""The strategy chart as one printable HTML page."""

from collections.abc import Mapping

from blackjack_tui.cli.card_indices import CardIndices
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import HARD_ROWS, PAIR_ROWS, ROWS, SOFT_ROWS, UPS, Situation, row_label, up_name
from blackjack_tui.odds.cells import LEGEND, Cell, IndexPlay
from blackjack_tui.strategy.chart_notes import listed_notes, mark_of, marks_legend, rescue_in_words
from blackjack_tui.strategy.index_plays import by_cell, hand_name

COLOURS = {"H": "#f1efe8", "S": "#f6d365", "D": "#8fd9a8", "P": "#9cc3f5", "R": "#f4a09a"}

_STYLE = """
@page { margin: 12mm }
* { print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font: 10pt system-ui, sans-serif; color: #111; max-width: 180mm; margin: 6mm auto }
h1 { font-size: 17pt; margin: 0 }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 6mm }
table { border-collapse: collapse; width: 100%; table-layout: fixed; margin-bottom: 4mm }
th, td { height: 6.5mm; padding: 0; text-align: center }
th:first-child { width: 14mm }
td { border: 0.2mm solid #777; font-weight: 600 }
li { list-style: none; line-height: 5.5mm } ul { padding: 0; margin: 0 }
li b { display: inline-block; width: 8mm; text-align: center; margin-right: 2mm }
""" + "".join(f".{letter} {{ background: {colour} }}\n" for letter, colour in COLOURS.items())

# The chart is drawn a little tighter, to leave room on the page for the indices or the notes.
_STYLE_WITH_A_LIST = """body { margin: 0 auto } p { margin: 2mm 0 } h1 { font-size: 14pt }
p.bets { font-size: 8pt; margin: 0 }
th, td { height: 5mm } td { font-size: 9pt } td.crowded { font-size: 7pt } li { line-height: 4.4mm }
ol { columns: 3; column-gap: 4mm; padding: 0; margin: 0; font-size: 9pt } ol li { white-space: nowrap }
ol.long { columns: 4; column-gap: 2mm; font-size: 7.5pt } ol.long li { line-height: 3mm }
ol.notes { columns: 2; font-size: 8pt } ol.notes li { line-height: 3.4mm; white-space: normal }
ol.notes.long { columns: 3; font-size: 7pt } ol.notes.long li { line-height: 2.8mm }
"""
_LONGEST_IN_LARGE_TYPE = 54
_MOST_NOTES_IN_LARGE_TYPE = 44


def chart_card(
    rules: Rules, cells: Mapping[Situation, Cell], edge_percent: float, indices: CardIndices | None = None
) -> str:
    marked = by_cell(indices.learned) if indices else {}

    def cell(row: str, up: str) -> str:
        situation = Situation(row, up)
        code = cells[situation].code
        mark = "*" if situation in marked else mark_of(cells[situation])
        crowded = " crowded" if len(code + mark) > 2 else ""
        return f'<td class="{code[0]}{crowded}">{code}{mark}</td>'

    def table(title: str, rows: tuple[str, ...]) -> str:
        head = "".join(f"<th>{up_name(up)}</th>" for up in UPS)
        body = "".join(f"<tr><th>{row_label(row)}</th>{''.join(cell(row, up) for up in UPS)}</tr>\n" for row in rows)
        return f"<table><tr><th>{title}</th>{head}</tr>\n{body}</table>"

    legend = "".join(f'<li><b class="{code[0]}">{code}</b>{meaning}</li>' for code, meaning in LEGEND.items())
    notes = _note_list(rules, cells)
    style = _STYLE + _STYLE_WITH_A_LIST if indices or notes else _STYLE
    insurance = _insurance(indices) if indices else "Never take insurance"
    bets = _bets(indices) if indices else ""
    listed = _index_list(rules, indices) if indices and marked else ""
    name = rules.title if rules.house_rules else None  # a house game's tokens would take two lines of the heading
    tokens = f"<p>{rules}</p>" if name else ""
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Basic strategy: {rules}</title><style>{style}</style></head>
<body><h1>Basic strategy: {name or rules}</h1>{tokens}
<p>Find your hand's row and the dealer's column. {insurance}. House edge: {edge_percent:.2f}%.</p>
<main><div>{table("Hard", HARD_ROWS)}<ul>{legend}</ul></div>
<div>{table("Soft", SOFT_ROWS)}{table("Pairs", PAIR_ROWS)}{bets}</div></main>{listed}{notes}</body></html>
"""


def in_chart_order(indices: CardIndices) -> list[IndexPlay]:
    cells = by_cell(indices.learned)
    return [play for row in ROWS for up in UPS for play in cells.get(Situation(row, up), ())]


def _insurance(indices: CardIndices) -> str:
    """`Take insurance from +3`. A running count is named as one."""
    count = signed(indices.learned.insurance)
    return (
        f"Take insurance from {count}" if indices.system.balanced else f"Take insurance from a running count of {count}"
    )


def _bets(indices: CardIndices) -> str:
    """The player's ramp, with its boxes and its leaving point. It is empty on a card that is not their own."""
    if not indices.bets:
        return ""
    ramp, unit_cents = indices.bets
    system = indices.system
    words = f"{ramp._replace(leave_at=None).in_words}, in units of {dollars(unit_cents)}."
    if ramp.most_boxes > 1:
        words += " 2x3 is two boxes of 3 units."
    if ramp.leave_at is not None:
        words += f" Leave the shoe at {signed(ramp.leave_at)} or less."
    if system.counts_aces:
        words += f" For bets, add {system.ace_weight} to the running count for each spare Ace."
    return f'<p class="bets"><strong>Bets by the {system.count_name}.</strong> {words}</p>'


def _index_list(rules: Rules, indices: CardIndices) -> str:
    plays = in_chart_order(indices)
    items = "".join(
        f"<li>{hand_name(play, rules).removeprefix('hard ')}: "
        f"<strong>{play.above} {signed(play.index)}</strong> {play.below}</li>\n"
        for play in plays
    )
    system = indices.system
    start = "" if system.balanced else f" The count starts at {signed(system.start(rules.decks))}."
    return (
        f"\n<p><strong>* {system.title} indices.</strong> Make the first play at or above the {system.count_name}, "
        f"and the second below it.{start} Decide surrender (R) first.</p>\n"
        f'<ol class="{"long" if len(plays) > _LONGEST_IN_LARGE_TYPE else "short"}">{items}</ol>'
    )


def _note_list(rules: Rules, cells: Mapping[Situation, Cell]) -> str:
    """When to rescue, and the notes of the marked cells. It is empty at an ordinary table."""
    rescue = " ".join(rescue_in_words(rules))
    html = f"\n<p><strong>After a double.</strong> {rescue}</p>" if rescue else ""
    if notes := listed_notes(cells):
        marks = "; ".join(f"<strong>{mark}</strong> {when}" for mark, when in marks_legend(cells.values()).items())
        items = "".join(f"<li><strong>{hands}:</strong> {words}</li>\n" for hands, words in notes)
        classes = "notes long" if len(notes) > _MOST_NOTES_IN_LARGE_TYPE else "notes"
        html += f"\n<p><strong>Notes.</strong> A mark says when the play changes: {marks}.</p>"
        html += f'\n<ol class="{classes}">{items}</ol>'
    return html
