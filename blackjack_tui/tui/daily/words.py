"""A day and its table, in words."""

from datetime import date

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wording import counted
from blackjack_tui.tui.words import RULE_WORDS


def short_date(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def shoe_in_words(rules: Rules) -> str:
    return counted(rules.decks, "deck") + ("" if rules.peek else ", and no hole card")


def splits_in_words(rules: Rules) -> str:
    return "Double after a split" if rules.double_after_split else "No double after a split"


def rules_that_matter(rules: Rules) -> list[str]:
    """Those that change the chart, each as a short line."""
    surrender = {"NS": "No surrender", "LS": "Late surrender", "ES10": "Early surrender, not to Aces"}
    return [
        shoe_in_words(rules),
        "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on soft 17",
        f"Double {RULE_WORDS['double_from'].of(rules, 'double_from')}",
        splits_in_words(rules),
        surrender[rules.surrender],
    ]
