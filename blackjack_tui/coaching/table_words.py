"""The rules that change a play, in plain words."""

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wording import counted

_ANY_DOUBLE = "Double on any two cards"
_SURRENDER = {
    "NS": "No surrender",
    "LS": "Late surrender",
    "ES10": "Early surrender, not to Aces",
    "ES": "Early surrender",
}
_FEW_SPLITS = {2: "Split only once", 3: "Split only twice"}  # by the most hands


def rules_that_matter(rules: Rules) -> list[str]:
    """Every rule that changes a play, each as a short line. Limits on splitting are named only if unusual."""
    lines = [
        counted(rules.decks, "deck") + ("" if rules.peek else ", and no hole card"),
        "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on soft 17",
        f"Double on {rules.double_from} to 11 only" if rules.double_from else _ANY_DOUBLE,
        "Double after a split" if rules.double_after_split else "No double after a split",
    ]
    if rules.most_hands in _FEW_SPLITS:
        lines.append(_FEW_SPLITS[rules.most_hands])
    if rules.resplit_aces:
        lines.append("Aces may be split again")
    if rules.hit_split_aces:
        lines.append("Split Aces may draw")
    return [*lines, _SURRENDER[rules.surrender]]


def rules_in_brief(rules: Rules) -> str:
    """The same as sentences, leaving out the two that only say that there is no limit on doubling and no surrender."""
    unsaid = (_ANY_DOUBLE, _SURRENDER["NS"])
    return " ".join(f"{line}." for line in rules_that_matter(rules) if line not in unsaid)
