"""A saved table, in words."""

from textual.content import Content

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.profile.named_table import NamedTable
from blackjack_tui.strategy.chosen_indices import ILLUSTRIOUS, ILLUSTRIOUS_AS_PUBLISHED


def entry(number: int, table: NamedTable, state: str, *, marked: bool) -> Content:
    """A table's two lines in the list."""
    return Content.assemble(
        (f"{'▸' if marked else ' '}{number}  ", "bold $accent"),
        (table.name, "bold"),
        (f"  {state}", "$success" if state == "in use" else "$secondary"),
        (f"\n    {table.limits} · {table.rules.title or table.rules}", "$faint"),
    )


def particulars(table: NamedTable) -> dict[str, str]:
    return {
        "Rules": str(table.rules),
        "Limits": str(table.limits),
        "Company": _company(table),
        "Unit": dollars(table.unit_cents),
        "Ramp": table.ramp.in_words,
        "System": table.counting.title,
        "Indices": _indices(table),
    }


def _company(table: NamedTable) -> str:
    others = table.rules.others_seated(table.others)
    if not others:
        return "Only you and the dealer"
    manner = "mixed" if table.mixed_company else "steady"
    return f"{counted(others, f'{manner} other')}, {table.position.label.lower()}"


def _indices(table: NamedTable) -> str:
    choice = table.indices
    if table.rules.house_rules:
        return "None under house rules"
    if table.rules.continuous:
        return "None: there is nothing to count"
    if choice.is_set(ILLUSTRIOUS) or choice.is_set(ILLUSTRIOUS_AS_PUBLISHED):
        plays = "The Illustrious 18 and Fab 4"
    elif choice.best is None:
        plays = "All of them"
    elif choice.best:
        plays = f"Insurance and the best {choice.best}" + (", with others of your choice" if choice.ticked else "")
    else:
        plays = f"Insurance and {len(choice.ticked)} of your choice" if choice.ticked else "Only insurance"
    return f"{plays}, with {counted(len(choice.own), 'number')} of your own" if choice.own else plays
