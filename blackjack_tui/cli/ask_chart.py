"""`chart`: basic strategy, in the terminal, as JSON or on a card."""

import json
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

from rich.text import Text

from blackjack_tui.cli.card_indices import CardIndices, described_indices
from blackjack_tui.cli.chart_card import COLOURS, chart_card, in_chart_order
from blackjack_tui.cli.views import heading, show
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import ROWS, UPS, Situation, kind_of, row_name, up_name
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import LEGEND, BonusInReach, Cell, CellNote, MoreCards, OnButton
from blackjack_tui.strategy.chart_notes import listed_notes, mark_of, marks_legend, rescue_chart, rescue_in_words
from blackjack_tui.strategy.index_plays import by_cell, in_brief

_NARROWEST_CELL = 3


def strategy_chart(rules: Rules, html: Path | None, counted_by: CardIndices | None, as_json: bool) -> None:
    cells = {Situation(row, up): cell for row, by_up in solver.chart(rules).items() for up, cell in by_up.items()}
    if html and str(html).startswith("--"):
        raise BlackjackError(f"--html needs a file's name before {html}, such as card.html.")
    if html:
        try:
            html.write_text(chart_card(rules, cells, solver.house_edge(rules), counted_by), encoding="utf-8")
        except OSError as error:
            raise BlackjackError(f"Cannot write {html}: {error.strerror}.") from None
    if as_json:
        print(json.dumps(_described(rules, cells, counted_by)))
    elif html:
        also = f", with {counted_by.system.title} indices" if counted_by else ""
        print(f"Wrote {html}: basic strategy for {rules}{also}.")
    else:
        _show_grid(rules, cells, counted_by)
        _show_notes(rules, cells)
        if counted_by:
            _show_indices(rules, counted_by)


def _described(rules: Rules, cells: Mapping[Situation, Cell], counted_by: CardIndices | None) -> dict[str, object]:
    chart: dict[str, object] = {"chart": {row: {up: cells[Situation(row, up)].code for up in UPS} for row in ROWS}}
    if counted_by:
        chart["indices"] = described_indices(counted_by.learned)
    if rules.house_rules:
        chart["notes"] = [
            {"hand": row, "up": up, "play": note.code} | _condition(note)
            for (row, up), cell in cells.items()
            for note in cell.notes
        ]
    if rules.rescue:
        chart["rescue"] = rescue_chart(rules)
    if rules.rescue and rules.free_split:
        chart["rescue_on_button"] = rescue_chart(rules, on_button=True)
    return chart


def _condition(note: CellNote) -> dict[str, object]:
    match note:
        case MoreCards():
            return {"when": "cards", "cards": note.cards}
        case BonusInReach():
            return {"when": "bonus", "ranks": note.pips, "suits": note.suits.name.lower()}
        case OnButton():
            return {"when": "button"}


def _show_grid(rules: Rules, cells: Mapping[Situation, Cell], counted_by: CardIndices | None) -> None:
    indexed = by_cell(counted_by.learned) if counted_by else {}
    texts = {
        situation: cell.code + ("*" if situation in indexed else mark_of(cell)) for situation, cell in cells.items()
    }
    width = max(_NARROWEST_CELL, *map(len, texts.values()))
    lines = [heading(f"Basic strategy for {rules}")]
    for _, rows in groupby(ROWS, kind_of):
        lines.append(Text("\n" + " " * 8 + "".join(f" {up_name(up):<{width}}" for up in UPS), style="bold"))
        for row in rows:
            line = Text(f"{row_name(row):>7} ")
            for up in UPS:
                text = texts[Situation(row, up)]
                line.append(f" {text:<{width}}", f"#111111 on {COLOURS[text[0]]}")
            lines.append(line)
    used = {cell.code for cell in cells.values()}
    show(*lines, "", *(f"{code:<3}{meaning}" for code, meaning in LEGEND.items() if code in used))


def _show_notes(rules: Rules, cells: Mapping[Situation, Cell]) -> None:
    if notes := listed_notes(cells):
        width = max(len(hands) for hands, _ in notes)
        show(*(f"{mark:<3}the play changes {when}" for mark, when in marks_legend(cells.values()).items()))
        show("", heading("Notes"), *(f"{hands:<{width}}  {words}" for hands, words in notes))
    if rules.rescue:
        show("", heading("After a double"), *rescue_in_words(rules))


def _show_indices(rules: Rules, counted_by: CardIndices) -> None:
    by = "" if counted_by.system.balanced else ", by the running count"
    title = f"* {counted_by.system.title} indices{by}. Take insurance from {signed(counted_by.learned.insurance)}."
    plays = (f"{play.situation.name:<14}{in_brief(play, rules)}" for play in in_chart_order(counted_by))
    show("", heading(title), *plays)
