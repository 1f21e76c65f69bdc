"""A table's rules in plain words, gathered from the rulebook for each place that shows them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.actions import SettleReason
from blackjack_tui.engine.payouts import BONUS_BY_LENGTH, BONUS_PAYS, BONUSES_BY_PIPS, INSURANCE_PAYS
from blackjack_tui.engine.rulebook import RULEBOOK, RuleChoice, TableRule
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.wording import counted
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Options

# Each game's headline, and the field of the rule that is printed with it.
_GAME_PRINT = {
    HouseGame.SPANISH: ("SPANISH 21", "twenty_one_wins"),
    HouseGame.FREE_BET: ("FREE BET", "push_22"),
}


class FeltWords(NamedTuple):
    headline: str
    small_print: tuple[str, ...]  # the longest first


class Plaque(NamedTuple):
    title: str
    lines: tuple[tuple[str, str], ...]  # some words, and what they pay if they are a line of a pay table


def labelled_rules(rules: Rules) -> dict[str, str]:
    """The words of every rule, by its label. A house rule is left out while it is off."""
    return {rule.label: rules.words(rule.field) for rule in rules.worth_showing}


def table_title(rules: Rules, options: Options) -> str:
    """A table in a few words: its decks, and the rule that matters most. A player who types tokens is shown them."""
    if options.types_tokens:
        return f"{rules.title} · {rules}" if rules.title else str(rules)
    return _in_words(rules, f"blackjack pays {rules.blackjack_pays}")


def chart_title(rules: Rules, options: Options) -> str:
    """Like `table_title`, with the rule that changes the most plays."""
    if options.types_tokens:
        return str(rules)
    return _in_words(rules, "she hits soft 17" if rules.hits_soft_17 else "she stands on 17")


def shoe_title(rules: Rules, options: Options) -> str:
    """Like `table_title`, where there is room for only the decks."""
    return str(rules) if options.types_tokens else counted(rules.decks, "deck")


def _in_words(rules: Rules, chief_rule: str) -> str:
    decks = counted(rules.decks, "deck")
    if game := HouseGame.of(rules):
        return f"{game.label} · {decks}"
    return f"{decks}, with house rules" if rules.house_rules else f"{decks}, {chief_rule}"


def unusual_terms(rules: Rules) -> dict[str, str]:
    """The side panel's short words for each rule that is not the usual table's, by label, the most important first."""
    terms = []
    for rule in RULEBOOK.values():
        if rule.panel_label and rules.words(rule.field) != STRIP.words(rule.field):
            terms.append((rule.panel_place, rule.panel_label, rules.words(rule.field, in_panel=True)))
    return {label: words for _, label, words in sorted(terms)}


@lru_cache(maxsize=8)
def felt_words(rules: Rules) -> FeltWords:
    """What is printed on the felt: the game's name or a blackjack's pay, and the longest of the lines that fits."""
    pays = rules.choice("blackjack_pays")
    soft_17 = rules.choice("hits_soft_17")
    if game := HouseGame.of(rules):
        headline, chief_rule = _GAME_PRINT[game]
        added = [choice for choice in _house_choices(rules) if choice.token not in game.usual_rules.house_rules]
        return FeltWords(headline, _lines([*added, rules.choice(chief_rule), pays, soft_17]))
    return FeltWords(pays.on_felt.upper(), _lines([*_house_choices(rules), soft_17]))


def _house_choices(rules: Rules) -> list[RuleChoice]:
    return [choice for rule in house_rules_on(rules) if (choice := rules.choice(rule.field)).on_felt]


def _lines(printed: Sequence[RuleChoice]) -> tuple[str, ...]:
    """Ever shorter ways to print some rules, down to the first alone."""
    usual = " · ".join(choice.on_felt for choice in printed)
    short = [choice.on_small_felt or choice.on_felt for choice in printed]
    shorter = (" · ".join(short[:kept]) for kept in range(len(short), 0, -1))
    return (f"{usual} · Insurance pays {INSURANCE_PAYS}", usual, *shorter)


def house_rules_on(rules: Rules) -> list[TableRule]:
    """The rules by which this table differs from plain blackjack."""
    return [rule for rule in rules.worth_showing if rule.house_rule]


@lru_cache(maxsize=8)
def felt_plaques(rules: Rules) -> tuple[Plaque, ...]:
    """What is printed at the sides of a felt that has room: the bonuses, or else the free bets."""
    if rules.bonus:
        longest = max(BONUS_BY_LENGTH)
        by_length = {
            f"{cards}{'+' if cards == longest else ''} cards": bonus for cards, bonus in BONUS_BY_LENGTH.items()
        }
        by_suits = dict(zip(("Mixed", "Suited", "Spades"), BONUSES_BY_PIPS[6, 7, 8], strict=True))
        return _pay_table("BONUS 21", by_length), _pay_table("678 OR 777", by_suits)
    plaques = []
    if rules.free_double:
        plaques.append(Plaque("FREE DOUBLE", (("on two-card", ""), (f"hard {_free_totals(rules)}", ""))))
    if rules.free_split:
        plaques.append(Plaque("FREE SPLIT", (("on any pair", ""), ("but tens", ""))))
    return tuple(plaques)


def _free_totals(rules: Rules) -> str:
    """The totals that are free to double, of those that may be doubled at all."""
    return " ".join(str(total) for total in (9, 10, 11) if total >= (rules.double_from or 0))


def _pay_table(title: str, bonuses: Mapping[str, SettleReason]) -> Plaque:
    pays = {name: BONUS_PAYS[bonus] for name, bonus in bonuses.items()}
    return Plaque(title, tuple((name, f"{ratio.wins}:{ratio.stakes}") for name, ratio in pays.items()))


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
