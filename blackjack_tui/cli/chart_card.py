"""The strategy chart as one printable HTML page."""

from collections.abc import Mapping

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPS, row_label, up_name
from blackjack_tui.odds.cells import LEGEND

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


def chart_card(rules: Rules, codes: Mapping[str, Mapping[str, str]], edge_percent: float) -> str:
    def table(title: str, rows: tuple[str, ...]) -> str:
        head = "".join(f"<th>{up_name(up)}</th>" for up in UPS)
        body = "".join(
            f"<tr><th>{row_label(row)}</th>"
            + "".join(f'<td class="{code[0]}">{code}</td>' for code in codes[row].values())
            + "</tr>\n"
            for row in rows
        )
        return f"<table><tr><th>{title}</th>{head}</tr>\n{body}</table>"

    legend = "".join(f'<li><b class="{code[0]}">{code}</b>{meaning}</li>' for code, meaning in LEGEND.items())
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Basic strategy: {rules}</title><style>{_STYLE}</style></head>
<body><h1>Basic strategy: {rules}</h1>
<p>Find your hand's row and the dealer's column. Never take insurance. House edge: {edge_percent:.2f}%.</p>
<main><div>{table("Hard", HARD_ROWS)}<ul>{legend}</ul></div>
<div>{table("Soft", SOFT_ROWS)}{table("Pairs", PAIR_ROWS)}</div></main></body></html>
"""
