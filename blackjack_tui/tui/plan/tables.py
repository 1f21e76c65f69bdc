"""The fields that put one of the player's saved tables into the plan."""

from blackjack_tui.planning.draft import Draft
from blackjack_tui.profile.named_table import NamedTable
from blackjack_tui.tui.art.canvas import drawable
from blackjack_tui.tui.plan.figures import Figure

_NARROWEST = 13  # columns for a field's value


def _next(tables: tuple[NamedTable, ...], table: NamedTable | None, step: int) -> NamedTable:
    place = tables.index(table) if table in tables else min(0, -step)
    return tables[(place + step) % len(tables)]


def _next_rival(draft: Draft, step: int) -> Draft:
    saved = tuple(table for table in draft.tables if table.id)
    return draft.against(_next(saved, draft.rival_table, step)) if saved else draft


def table_figure(name: str, label_width: int) -> Figure:
    return Figure(
        name,
        "Table",
        "Plan for one of your saved tables, with its own limits, bets and indices. You stay where you are playing.",
        lambda draft: drawable(draft.table.name, _NARROWEST),
        None,
        lambda draft, step: draft.at(_next(draft.tables, draft.table, step)),
        label_width,
    )


RIVAL_TABLE = Figure(
    "rival-table",
    "Table",
    "One of your saved tables, with its own limits, bets and indices.",
    lambda draft: drawable(draft.rival_table.name, _NARROWEST) if draft.rival_table else "These rules",
    None,
    _next_rival,
    label_width=8,
)
