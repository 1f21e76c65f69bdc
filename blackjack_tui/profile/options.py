"""What the player has chosen, and its saved form."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, TypedDict

from blackjack_tui.engine.counting import SYSTEMS, System
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.money import Limits, to_cents, to_dollars
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.seats import Position
from blackjack_tui.odds.cells import Indices
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.named_table import (
    MOST_TABLES,
    NamedTable,
    SavedTable,
    check_indices,
    check_settings,
    limits_in_dollars,
)
from blackjack_tui.storage.codec import decode, require
from blackjack_tui.storage.errors import DamageError
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.first_ramps import first_ramp
from blackjack_tui.strategy.ramps import Ramp, whole_bet
from blackjack_tui.strategy.standard import Standard


class Speed(Labelled):
    RELAXED = "relaxed", "Relaxed"
    QUICK = "quick", "Quick"
    OFF = "off", "Off"


class ThemeName(Labelled):
    EMERALD = "emerald", "Emerald"
    MIDNIGHT = "midnight", "Midnight"
    VELVET = "velvet", "Velvet"
    DAYLIGHT = "daylight", "Daylight"


class Decor(Labelled):
    """Whose felt or card back it is. The value is the key of a stop on the tour."""

    THEME = "theme", "The theme's own"
    KITCHEN = "kitchen", "Kitchen Table"
    CLUB = "club", "Social Club"
    RIVERBOAT = "riverboat", "Riverboat"
    ARCADE = "arcade", "Neon Arcade"
    LINER = "liner", "Ocean Liner"
    LODGE = "lodge", "Mountain Lodge"
    SALOON = "saloon", "Desert Saloon"
    PENTHOUSE = "penthouse", "High-Limit Room"

    @classmethod
    def _missing_(cls, value: object) -> "Decor":
        """A place that has no decor of its own is dressed as the theme is."""
        return cls.THEME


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


_USUAL_INDICES = IndexChoice(best=20)


@dataclass(frozen=True)
class Options:
    """Every option, with its default. A new one also goes in `OptionChanges`, for the type checker."""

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
    ace_side_count: bool = False  # it is kept only in a system that takes one
    count: CountDisplay = CountDisplay.OFF
    count_questions: bool = False
    check_bets: bool = False
    shoe_percentage: bool = True
    unit_cents: int = 10_00
    ramps: dict[str, Ramp] = field(default_factory=dict)  # the player's own, by the name of the system
    chosen_indices: dict[str, IndexChoice] = field(default_factory=dict)  # by `_table_key`, or by a system alone
    others: int = 0  # as many of them are seated as the rules have room for
    mixed_company: bool = False
    position: Position = Position.MIDDLE
    side_bets: bool = False
    classic_pips: bool = False
    felt: Decor = Decor.THEME  # with its rail and its dealer
    card_back: Decor = Decor.THEME
    tables: tuple[NamedTable, ...] = ()  # see `MyTables`
    tables_made: int = 0  # deleted ones too
    table_id: int | None = None  # of the one last chosen
    house_game: HouseGame | None = None  # while the player is at its table, `Profile` puts its rules in place of theirs
    house_game_rules: dict[HouseGame, Rules] = field(default_factory=dict)  # those that the player has changed
    types_tokens: bool = False  # the player has typed rules, so titles show them as tokens and not in words

    @property
    def counting(self) -> System:
        """The player's system, with its Ace side count if they keep one."""
        system = SYSTEMS[self.system]
        return system.with_aces() if self.ace_side_count and system.ace_weight else system

    def ramp(self, decks: int) -> Ramp:
        """The player's own ramp for their system, or else the system's first."""
        return self.ramps.get(self.system) or first_ramp(self.counting, decks)

    def ramps_with(self, ramp: Ramp, system: str | None = None) -> dict[str, Ramp]:
        """The value of `ramps` that has this one for the player's system, or for the one named."""
        return self.ramps | {system or self.system: ramp}

    def bet_cents(self, units: float) -> int:
        """So many units as a bet that the table takes, or 0 for sitting out."""
        return self.limits.clamp(whole_bet(units, self.unit_cents)) if units else 0

    def index_choice(self, rules: Rules, system: System) -> IndexChoice:
        """The choice made for this table, or else the one for the system at any table."""
        anywhere = self.chosen_indices.get(system.name, _USUAL_INDICES)
        return self.chosen_indices.get(_table_key(rules, system), anywhere)

    def with_index_choice(self, rules: Rules, system: System, choice: IndexChoice) -> "Options":
        return replace(self, chosen_indices=self.chosen_indices | {_table_key(rules, system): choice})

    def learned(self, rules: Rules, system: System, computed: Indices) -> Indices:
        """The part of a table's indices that the player is learning, with their own numbers."""
        return self.index_choice(rules, system).learned(rules, computed)

    def to_saved(self) -> dict[str, Any]:
        """The values to store, by the names of `STORED_KINDS`."""
        return {name: getattr(self, name) for name in _SAVED_AS_THEY_ARE} | {
            "limits": limits_in_dollars(self.limits),
            "unit": to_dollars(self.unit_cents),
            "ramps": {system: ramp.stored for system, ramp in self.ramps.items()},
            "tables": tuple(table.to_saved() for table in self.tables),
        }

    @classmethod
    def from_saved(cls, stored: dict[str, Any]) -> "Options":
        """An option that was not saved takes its default, and an unknown one is ignored."""
        saved = cls().to_saved()
        saved |= {name: decode(kind, stored[name]) for name, kind in STORED_KINDS.items() if name in stored}
        check_settings(saved["system"], saved["limits"], saved["unit"], saved["others"])
        try:
            options = cls(
                limits=Limits.of_dollars(*saved["limits"]),
                unit_cents=to_cents(saved["unit"]),
                ramps={system: Ramp.parse(ramp) for system, ramp in saved["ramps"].items()},
                tables=tuple(map(NamedTable.from_saved, saved["tables"])),
                **{name: saved[name] for name in _SAVED_AS_THEY_ARE},
            )
        except BlackjackError as refusal:
            raise DamageError(f"an option is out of range: {refusal}") from None
        for choice in options.chosen_indices.values():
            check_indices(choice)
        ids = {table.id for table in options.tables}
        require(len(ids) == len(options.tables) <= MOST_TABLES, "its tables are too many, or two have one number")
        require(max(ids, default=0) <= options.tables_made, "its tables are misnumbered")
        return options


# An option is stored under its own name and type, unless `to_saved` converts it.
_CONVERTED = ("limits", "unit_cents", "ramps", "tables")
_SAVED_AS_THEY_ARE = {option.name: option.type for option in fields(Options) if option.name not in _CONVERTED}
STORED_KINDS: dict[str, Any] = _SAVED_AS_THEY_ARE | {
    "limits": tuple[int, ...],  # the minimum and the maximum, in dollars
    "unit": int,  # dollars
    "ramps": dict[str, str],
    "tables": tuple[SavedTable, ...],
}


def _table_key(rules: Rules, system: System) -> str:
    """How the cards are dealt is left out: that changes how often a count comes up, but never an index."""
    return f"{system.name} {rules.for_odds}"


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
    ace_side_count: bool
    count: CountDisplay
    count_questions: bool
    check_bets: bool
    shoe_percentage: bool
    unit_cents: int
    ramps: dict[str, Ramp]
    chosen_indices: dict[str, IndexChoice]
    others: int
    mixed_company: bool
    position: Position
    side_bets: bool
    classic_pips: bool
    felt: Decor
    card_back: Decor
    tables: tuple[NamedTable, ...]
    tables_made: int
    table_id: int | None
    house_game: HouseGame | None
    house_game_rules: dict[HouseGame, Rules]
    types_tokens: bool
