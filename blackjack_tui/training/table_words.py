"""The rules that change the chart, in plain words."""

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wording import counted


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
        f"Double on {rules.double_from} to 11 only" if rules.double_from else "Double on any two cards",
        splits_in_words(rules),
        surrender.get(rules.surrender, "Early surrender"),
    ]
