"""A table's rules in plain words, gathered from the rulebook for each place that shows them."""

from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.payouts import INSURANCE_PAYS
from blackjack_tui.engine.rulebook import RULEBOOK
from blackjack_tui.engine.rules import Rules

_INSURANCE_PANEL_PLACE = 110


class FeltWords(NamedTuple):
    headline: str
    small_print: tuple[str, ...]  # the longest first


def labelled_rules(rules: Rules) -> dict[str, str]:
    """The words of every rule, by its label. A house rule is left out while it is off."""
    return {rule.label: rules.words(rule.field) for rule in rules.worth_showing}


def panel_terms(rules: Rules) -> dict[str, str]:
    """The side panel's short words, by their labels, with the most important first."""
    terms = [(_INSURANCE_PANEL_PLACE, "Insurance pays", str(INSURANCE_PAYS))]
    for rule in rules.worth_showing:
        if rule.panel_label:
            terms.append((rule.panel_place, rule.panel_label, rules.words(rule.field, in_panel=True)))
    return {label: words for _, label, words in sorted(terms)}


@lru_cache(maxsize=8)
def felt_words(rules: Rules) -> FeltWords:
    """What is printed on the felt: a blackjack's pay, and under it the longest of the lines that fits."""
    headline = rules.choice("blackjack_pays")
    printed = [choice for choice in map(rules.choice, RULEBOOK) if choice.on_felt and choice is not headline]
    usual = " · ".join(choice.on_felt for choice in printed)
    short = " · ".join(choice.on_small_felt or choice.on_felt for choice in printed)
    return FeltWords(headline.on_felt.upper(), (f"{usual} · Insurance pays {INSURANCE_PAYS}", usual, short))


def rules_that_matter(rules: Rules, *, brief: bool = False) -> list[str]:
    """A short line for each rule that changes a play. A `brief` list lacks those that go without saying."""
    lines: dict[str, str] = {}
    for rule in RULEBOOK.values():
        choice = rules.choice(rule.field)
        if not choice.sentence or (brief and choice.goes_without_saying):
            continue
        if rule.sentence_follows:
            lines[rule.sentence_follows] += f", {choice.sentence}"
        else:
            lines[rule.field] = choice.sentence
    return list(lines.values())


def rules_in_brief(rules: Rules) -> str:
    """The rules that change a play, as a few short sentences."""
    return " ".join(f"{line}." for line in rules_that_matter(rules, brief=True))
