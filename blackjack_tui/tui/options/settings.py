"""The kinds of option. Each knows how to read its value from the options, and what changes a new value makes."""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, cast

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.money import HIGHEST_MAXIMUM_CENTS, dollars, to_cents
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.engine.seats import check_seats
from blackjack_tui.profile.options import Decor, OptionChanges, Options
from blackjack_tui.reading.amounts import parse_cents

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


@dataclass(frozen=True)
class Setting:
    name: str  # its row's id
    label: str
    about: str | Callable[[Options], str]

    def explain(self, options: Options) -> str:
        return self.about if isinstance(self.about, str) else self.about(options)


@dataclass(frozen=True)
class Choice(Setting):
    """The field of Options called `name`. A bool or a `Labelled` needs no `labels`.

    `chosen` and `stepped` raise BlackjackError, with the reason, for a value that another option rules out.
    """

    labels: Mapping[Any, str] | None = None

    def value(self, options: Options) -> Any:
        return getattr(options, self.name)

    def choices(self, options: Options) -> Mapping[Any, str]:
        """Each value that may be chosen now, with its label."""
        value = self.value(options)
        if isinstance(value, Labelled):
            return {each: each.label for each in type(value)}
        return self.labels or {False: "Off", True: "On"}

    def is_switch(self, options: Options) -> bool:
        return isinstance(self.value(options), bool) and not self.labels

    def chosen(self, options: Options, value: Hashable) -> OptionChanges:
        return cast(OptionChanges, {self.name: value})

    def stepped(self, options: Options, step: int) -> OptionChanges:
        values = list(self.choices(options))
        return self.chosen(options, values[(values.index(self.value(options)) + step) % len(values)])


@dataclass(frozen=True)
class Prize(Choice):
    """A felt or a card back. `won` gives the keys of the tour's stops whose own may be chosen."""

    won: Callable[[], Collection[str]] = tuple

    def choices(self, options: Options) -> Mapping[Decor, str]:
        offered = {Decor.THEME, self.value(options), *self.won()}
        return {decor: decor.label for decor in Decor if decor in offered}

    def explain(self, options: Options) -> str:
        from blackjack_tui.modes.tour.stops import STARS_FOR_DECOR

        left = len(Decor) - len(self.choices(options))
        more = f"Win more on the tour (g, then t), with {STARS_FOR_DECOR} stars at a stop: {left} to go."
        return f"{super().explain(options)} {more if left else 'You have won them all.'}"


class Preset(Choice):
    def value(self, options: Options) -> Rules:
        return options.rules

    def choices(self, options: Options) -> Mapping[Rules, str]:
        return {rules: rules.title or "your own" for rules in (*map(Rules.parse, PRESETS), options.rules)}

    def chosen(self, options: Options, value: Any) -> OptionChanges:
        return {"rules": value}


class Rule(Choice):
    """The field of Rules called `name`."""

    def value(self, options: Options) -> Any:
        return getattr(options.rules, self.name)

    def choices(self, options: Options) -> Mapping[Any, str]:
        return options.rules.offered(self.name)

    def is_switch(self, options: Options) -> bool:
        return list(self.choices(options).values()) == ["no", "yes"]

    def chosen(self, options: Options, value: Any) -> OptionChanges:
        return {"rules": options.rules.with_value(self.name, value)}


@dataclass(frozen=True)
class Text(Setting):
    """`write` raises BlackjackError, with the reason, for what it refuses."""

    _: KW_ONLY
    read: Callable[[Options], object]
    write: Callable[[Options, str], OptionChanges]

    def text(self, options: Options) -> str:
        return str(self.read(options))

    def typed(self, options: Options, text: str) -> OptionChanges:
        if not text.strip():
            raise BlackjackError(f"Nothing is typed. It is still {self.text(options)}.")
        return with_room(options, self.write(options, text))


@dataclass(frozen=True)
class Amount(Setting):
    """In cents. `write` raises BlackjackError, with the reason, for what it refuses."""

    _: KW_ONLY
    read: Callable[[Options], int]
    write: Callable[[Options, int], OptionChanges]

    def explain(self, options: Options) -> str:
        return f"{super().explain(options)} Enter types an amount, in whole dollars."

    def text(self, options: Options) -> str:
        return dollars(self.read(options))

    def typed(self, options: Options, text: str) -> OptionChanges:
        return self.write(options, parse_cents(text))

    def stepped(self, options: Options, step: int) -> OptionChanges:
        """To the next round amount, if there is one that is allowed."""
        cents = self.read(options)
        beyond = next((each for each in _ROUND_CENTS[::step] if (each - cents) * step > 0), cents)
        try:
            return self.write(options, beyond)
        except BlackjackError:
            return {}


@dataclass(frozen=True)
class Command(Setting):
    """A button, which runs one of the screen's actions."""

    button: str
    action: str
