"""Whose money is on a hand. No NumPy here."""

from typing import NamedTuple


class Stake(NamedTuple):
    """The player's own chips and the house's button, in units of all that the hand held before any double."""

    own: int
    button: int

    def doubled(self, *, free: bool) -> "Stake":
        return Stake(self.own, self.button + 1) if free else Stake(self.own + 1, self.button)


OWN_BET = Stake(own=1, button=0)
BUTTON = Stake(own=0, button=1)
