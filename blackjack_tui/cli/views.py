"""The look that the asking commands share."""

from collections.abc import Mapping

from rich import box
from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text


def show(*parts: RenderableType) -> None:
    console = Console(highlight=False, markup=False)
    for part in parts:
        console.print(part)


def heading(text: str) -> Text:
    return Text(text, style="bold yellow")


def gain(text: str, amount: float) -> Text:
    if amount == 0:
        return Text(text)
    return Text(text, style="green" if amount > 0 else "red")


def table_of(*headers: str) -> Table:
    """A header that starts with `>` is right-aligned."""
    columns = (Column(header.lstrip(">"), justify="right" if header[:1] == ">" else "left") for header in headers)
    return Table(
        *columns, box=box.SIMPLE_HEAD, show_edge=False, show_header=any(header.strip(">") for header in headers)
    )


def show_figures(title: str, figures: Mapping[str, str]) -> None:
    table = table_of("", "")
    for name, figure in figures.items():
        table.add_row(name, Text(figure, style="bold"))
    show(heading(title), table)
