"""Refusing a counter's figures at a table whose house rules they have not been worked out for."""

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wording import with_and

IN_OPTIONS = "Choose an ordinary table, such as Strip, in Options."
BY_FLAG = "Give --rules an ordinary table, such as strip."


def why_no(what: str, rules: Rules, way_on: str = IN_OPTIONS) -> str | None:
    """`No count under FD and FS.`, and the way on. None at a table that has no such rule."""
    if not rules.house_rules:
        return None
    return f"No {what} under {with_and(rules.house_rules)}. {way_on}".rstrip()


def check_counted(what: str, rules: Rules, way_on: str = IN_OPTIONS) -> None:
    if reason := why_no(what, rules, way_on):
        raise BlackjackError(reason)
