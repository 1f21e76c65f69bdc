"""The kinds of option. Each function makes the field that reads one from the options, and changes it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any, cast

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.money import HIGHEST_MAXIMUM_CENTS, dollars, to_cents
from blackjack_tui.engine.rulebook import TableRule
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.engine.seats import check_seats
from blackjack_tui.profile.options import Decor, OptionChanges, Options
from blackjack_tui.reading.amounts import parse_cents
from blackjack_tui.tui.forms.field import Choices, Field, choice_field, next_number

OptionField = Field[Options, OptionChanges]
About = str | Callable[[Options], str]

_ROUND_DOLLARS = (1, 2, 5, 10, 15, 25, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000)
_ROUND_CENTS = (*map(to_cents, _ROUND_DOLLARS), HIGHEST_MAXIMUM_CENTS)


def with_room(options: Options, changes: OptionChanges) -> OptionChanges:
    """The changes, unless they would leave more of the other players without a seat than are now."""
    after = replace(options, **changes)
    if after.others - after.rules.seats > options.others - options.rules.seats:
        try:
            check_seats(after.rules, after.others)
        except BlackjackError as refusal:
            remedy = "Seat fewer under Company first." if "rules" in changes else "Choose more decks under Rules first."
            raise BlackjackError(f"{refusal} {remedy}") from None
    return changes


def _choices_of(name: str, offered: Callable[[Options], Mapping[Any, str]]) -> Choices[Options, OptionChanges]:
    return Choices(offered, attrgetter(name), lambda _, value: cast(OptionChanges, {name: value}))


def choice(name: str, label: str, about: About, labels: Mapping[Any, str] | None = None) -> OptionField:
    """The option called `name`. A bool or a `Labelled` needs no `labels`."""

    def offered(options: Options) -> Mapping[Any, str]:
        value = getattr(options, name)
        if isinstance(value, Labelled):
            return {each: each.label for each in type(value)}
        return labels or {False: "Off", True: "On"}

    return choice_field(name, label, about, _choices_of(name, offered))


def prize(name: str, label: str, about: str, won: Callable[[], Collection[str]]) -> OptionField:
    """A felt or a card back. `won` gives the keys of the tour's stops whose own may be chosen."""

    def offered(options: Options) -> Mapping[Decor, str]:
        allowed = {Decor.THEME, getattr(options, name), *won()}
        return {decor: decor.label for decor in Decor if decor in allowed}

    def explain(options: Options) -> str:
        if left := len(Decor) - len(offered(options)):
            return f"{about} Stars on the tour, under Games, win you more: {left} to go."
        return f"{about} You have won them all."

    field = choice_field(name, label, explain, _choices_of(name, offered))
    return replace(field, text=lambda options: getattr(options, name).label)  # so that showing it needs no tour


def preset(name: str, label: str, about: str) -> OptionField:
    """All the rules at once, from the well-known tables."""

    def offered(options: Options) -> Mapping[Rules, str]:
        return {rules: rules.title or "your own" for rules in (*map(Rules.parse, PRESETS), options.rules)}

    return choice_field(name, label, about, _choices_of("rules", offered))


def rule(table_rule: TableRule) -> OptionField:
    """One of the table's rules, with the choices that the other rules leave it."""
    name = table_rule.field
    choices: Choices[Options, OptionChanges] = Choices(
        offered=lambda options: options.rules.offered(name),
        current=lambda options: getattr(options.rules, name),
        chosen=lambda options, value: {"rules": options.rules.with_value(name, value)},
    )
    return choice_field(name, table_rule.label, table_rule.about, choices)


def typed_text(
    name: str,
    label: str,
    about: About,
    *,
    read: Callable[[Options], object],
    write: Callable[[Options, str], OptionChanges],
) -> OptionField:
    """An option that is typed as text. `write` raises BlackjackError, with the reason, for what it refuses."""

    def typed(options: Options, text: str) -> OptionChanges:
        if not text.strip():
            raise BlackjackError(f"Nothing is typed. It is still {read(options)}.")
        return with_room(options, write(options, text))

    return Field(name, label, about, text=lambda options: str(read(options)), typed=typed)


def amount(
    name: str,
    label: str,
    about: About,
    *,
    read: Callable[[Options], int],
    write: Callable[[Options, int], OptionChanges],
) -> OptionField:
    """An amount in cents, which steps through round amounts as far as `write` allows, or is typed."""

    def explain(options: Options) -> str:
        words = about if isinstance(about, str) else about(options)
        return f"{words} Enter types an amount, in whole dollars."

    def stepped(options: Options, step: int) -> OptionChanges:
        try:
            return write(options, round(next_number(_ROUND_CENTS, read(options), step)))
        except BlackjackError:
            return {}

    return Field(
        name,
        label,
        explain,
        text=lambda options: dollars(read(options)),
        typed=lambda options, text: write(options, parse_cents(text)),
        stepped=stepped,
    )


def command(name: str, label: str, about: str, *, button: str, action: str) -> OptionField:
    """A button, which runs one of the screen's actions."""
    return Field(name, label, about, text=lambda _: button, action=action)
