"""What the player has chosen, and its saved form."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, TypedDict

from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.money import Limits, to_cents, to_dollars
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.odds.cells import Indices
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.counting import SYSTEMS, System
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.training.advice import Standard


class Speed(Labelled):
    RELAXED = "relaxed", "Relaxed"
    QUICK = "quick", "Quick"
    OFF = "off", "Off"


class ThemeName(Labelled):
    EMERALD = "emerald", "Emerald"
    MIDNIGHT = "midnight", "Midnight"
    VELVET = "velvet", "Velvet"
    DAYLIGHT = "daylight", "Daylight"


class CoachMode(Labelled):
    OFF = "off", "Off"
    REQUEST = "request", "On request"
    MISTAKES = "mistakes", "After a mistake"
    STOP = "stop", "Stop me before a mistake"
    ALWAYS = "always", "Always on"


class CountDisplay(Labelled):
    OFF = "off", "Off"
    REQUEST = "request", "On request"
    SHOWN = "shown", "Shown"


_TRUE_RAMP = Ramp.parse("2:2 3:4 4:6 5:8")


@dataclass(frozen=True)
class Options:
    rules: Rules = STRIP
    limits: Limits = field(default_factory=Limits)
    speed: Speed = Speed.QUICK
    theme: ThemeName = ThemeName.EMERALD
    totals: bool = True
    four_colours: bool = False
    ascii: bool = False
    coach: CoachMode = CoachMode.MISTAKES
    standard: Standard = Standard.BASIC
    system: str = "hi-lo"  # a key of SYSTEMS
    count: CountDisplay = CountDisplay.OFF
    count_questions: bool = False
    check_bets: bool = False
    unit_cents: int = 10_00
    true_ramp: Ramp = _TRUE_RAMP
    running_ramp: Ramp | None = None
    chosen_indices: dict[str, IndexChoice] = field(default_factory=dict)  # by `_table_key`
    # These two hold at each table that has no choice of its own.
    indices_learned: int = 20
    own_indices: dict[str, dict[str, int]] = field(default_factory=dict)  # by system, then by play

    @property
    def counting(self) -> System:
        return SYSTEMS[self.system]

    def ramp(self, decks: int) -> Ramp:
        if self.counting.balanced:
            return self.true_ramp
        return self.running_ramp or _TRUE_RAMP.for_ko(decks)

    def index_choice(self, rules: Rules, system: System) -> IndexChoice:
        anywhere = IndexChoice(best=self.indices_learned, own=self.own_indices.get(system.name, {}))
        return self.chosen_indices.get(_table_key(rules, system), anywhere)

    def with_index_choice(self, rules: Rules, system: System, choice: IndexChoice) -> "Options":
        return replace(self, chosen_indices=self.chosen_indices | {_table_key(rules, system): choice})

    def learned(self, rules: Rules, system: System, computed: Indices) -> Indices:
        """The part of a table's indices that the player is learning, with their own numbers."""
        return self.index_choice(rules, system).learned(rules, computed)

    def to_saved(self) -> dict[str, Any]:
        saved = {each.name: getattr(self, each.name) for each in fields(self)}
        del saved["unit_cents"]
        return saved | {
            "rules": self.rules.in_full,
            "limits": [to_dollars(self.limits.minimum_cents), to_dollars(self.limits.maximum_cents)],
            "unit": to_dollars(self.unit_cents),
            "chosen_indices": {key: choice._asdict() for key, choice in self.chosen_indices.items()},
            "true_ramp": str(self.true_ramp),
            "running_ramp": str(self.running_ramp) if self.running_ramp else None,
        }

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> "Options":
        if saved["system"] not in SYSTEMS:
            raise ValueError("its counting system is unknown")
        as_saved = {name: value for name, value in saved.items() if name != "unit"}
        parsed: dict[str, Any] = {
            "rules": Rules.parse(saved["rules"]),
            "limits": Limits.of_dollars(*saved["limits"]),
            "speed": Speed(saved["speed"]),
            "theme": ThemeName(saved["theme"]),
            "coach": CoachMode(saved["coach"]),
            "standard": Standard(saved["standard"]),
            "count": CountDisplay(saved["count"]),
            "unit_cents": to_cents(saved["unit"]),
            "chosen_indices": {
                key: IndexChoice(**choice | {"ticked": tuple(choice["ticked"])})
                for key, choice in saved.get("chosen_indices", {}).items()
            },
            "true_ramp": Ramp.parse(saved["true_ramp"]),
            "running_ramp": Ramp.parse(saved["running_ramp"]) if saved["running_ramp"] else None,
        }
        return cls(**as_saved | parsed)


def _table_key(rules: Rules, system: System) -> str:
    """Penetration is left out: it changes how often a count comes up, but never an index."""
    return f"{system.name} {replace(rules, penetration=Rules().penetration)}"


class OptionChanges(TypedDict, total=False):
    """Any of the fields of Options, as keyword arguments."""

    rules: Rules
    limits: Limits
    speed: Speed
    theme: ThemeName
    totals: bool
    four_colours: bool
    ascii: bool
    coach: CoachMode
    standard: Standard
    system: str
    count: CountDisplay
    count_questions: bool
    check_bets: bool
    unit_cents: int
    true_ramp: Ramp
    running_ramp: Ramp | None
    chosen_indices: dict[str, IndexChoice]
    indices_learned: int
    own_indices: dict[str, dict[str, int]]
