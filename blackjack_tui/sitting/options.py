"""What the player has chosen, and its saved form."""

from dataclasses import dataclass, field, fields
from typing import Any

from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.training.advice import STANDARDS
from blackjack_tui.training.counting import SYSTEMS, Ramp, System

# The options that take one of a few saved names, with the words shown for each.
CHOICES = {
    "speed": {"relaxed": "Relaxed", "quick": "Quick", "off": "Off"},
    "theme": {"emerald": "Emerald", "midnight": "Midnight", "velvet": "Velvet", "daylight": "Daylight"},
    "coach": {
        "off": "Off",
        "request": "On request",
        "mistakes": "After a mistake",
        "stop": "Stop me before a mistake",
        "always": "Always on",
    },
    "standard": STANDARDS,
    "system": {name: system.title for name, system in SYSTEMS.items()},
    "count": {"off": "Off", "request": "On request", "shown": "Shown"},
}
_TRUE_RAMP = Ramp.parse("2:2 3:4 4:6 5:8")


@dataclass(frozen=True)
class Options:
    rules: Rules = STRIP
    limits: Limits = field(default_factory=Limits)
    speed: str = "quick"
    theme: str = "emerald"
    totals: bool = True
    four_colours: bool = False
    ascii: bool = False
    coach: str = "mistakes"
    standard: str = "basic"
    system: str = "hi-lo"
    count: str = "off"
    count_questions: bool = False
    check_bets: bool = False
    unit: int = 10
    true_ramp: Ramp = _TRUE_RAMP
    running_ramp: Ramp | None = None
    indices_learned: int = 20
    own_indices: dict[str, dict[str, int]] = field(default_factory=dict)  # by system, then by play

    @property
    def counting(self) -> System:
        return SYSTEMS[self.system]

    def ramp(self, decks: int) -> Ramp:
        return self.true_ramp if self.counting.balanced else self.running_ramp or _TRUE_RAMP.for_ko(decks)

    def to_saved(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)} | {
            "rules": self.rules.in_full,
            "limits": [self.limits.minimum, self.limits.maximum],
            "true_ramp": str(self.true_ramp),
            "running_ramp": self.running_ramp and str(self.running_ramp),
        }

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> "Options":
        for name, choices in CHOICES.items():
            if saved[name] not in choices:
                raise ValueError(f"its option {name} is unknown")
        parsed: dict[str, Any] = {
            name: saved[name] and Ramp.parse(saved[name]) for name in ("true_ramp", "running_ramp")
        }
        parsed |= {"rules": Rules.parse(saved["rules"]), "limits": Limits(*saved["limits"])}
        return cls(**saved | parsed)
