"""A table that the player has saved under a name, and its saved form."""

from typing import NamedTuple

from blackjack_tui.engine.counting import SYSTEMS, System
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import HIGHEST_MAXIMUM_CENTS, Limits, to_cents, to_dollars
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.seats import Position
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.errors import DamageError
from blackjack_tui.strategy.chosen_indices import FARTHEST_RUNNING_INDEX, IndexChoice
from blackjack_tui.strategy.ramps import Ramp

MOST_TABLES = 9  # one for each digit
LONGEST_NAME = 24


class SavedTable(NamedTuple):
    id: int
    name: str
    rules: Rules
    limits: tuple[int, ...]  # the minimum and the maximum, in dollars
    others: int
    mixed_company: bool
    position: Position
    unit: int  # dollars
    ramp: str
    system: str
    indices: IndexChoice


class NamedTable(NamedTuple):
    id: int  # from 1, and never used again
    name: str
    rules: Rules
    limits: Limits
    others: int
    mixed_company: bool
    position: Position
    unit_cents: int
    ramp: Ramp  # by the true count, or by the running count if the system is not balanced
    system: str  # a key of SYSTEMS
    indices: IndexChoice

    @property
    def counting(self) -> System:
        return SYSTEMS[self.system]

    def to_saved(self) -> SavedTable:
        fields = self._asdict()
        fields.update(limits=limits_in_dollars(self.limits), ramp=self.ramp.stored)
        return SavedTable(unit=to_dollars(fields.pop("unit_cents")), **fields)

    @classmethod
    def from_saved(cls, saved: SavedTable) -> "NamedTable":
        require(saved.id > 0, "a table's number is out of range")
        require(0 < len(saved.name) <= LONGEST_NAME, "a table's name is empty or too long")
        check_settings(saved.system, saved.limits, saved.unit, saved.others)
        check_indices(saved.indices)
        fields = saved._asdict()
        try:
            fields.update(limits=Limits.of_dollars(*saved.limits), ramp=Ramp.parse(saved.ramp))
        except BlackjackError as refusal:
            raise DamageError(f"a table's setting is out of range: {refusal}") from None
        return cls(unit_cents=to_cents(fields.pop("unit")), **fields)


def limits_in_dollars(limits: Limits) -> tuple[int, int]:
    return to_dollars(limits.minimum_cents), to_dollars(limits.maximum_cents)


def check_settings(system: str, limits: tuple[int, ...], unit: int, others: int) -> None:
    """Raise DamageError for saved settings that are out of range, in a table or in the options."""
    require(system in SYSTEMS, "its counting system is unknown")
    require(len(limits) == 2, "its limits are not a minimum and a maximum")
    require(0 < to_cents(unit) <= HIGHEST_MAXIMUM_CENTS, "its betting unit is out of range")
    require(0 <= others < STRIP.seats, "its number of other players is out of range")


def check_indices(choice: IndexChoice) -> None:
    require(choice.best is None or choice.best >= 0, "its number of index plays is negative")
    require(all(abs(own) <= FARTHEST_RUNNING_INDEX for own in choice.own.values()), "an index is out of range")
