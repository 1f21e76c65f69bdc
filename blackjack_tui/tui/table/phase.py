from enum import Enum, auto


class TablePhase(Enum):
    """Where a table is in its round."""

    BETTING = auto()
    DEALING = auto()  # cards or chips are moving
    DECIDING = auto()
    ASKING = auto()  # for the count
    SETTLED = auto()  # the result is showing, and the next bet can be made
    BROKE = auto()
    FINISHED = auto()  # the mode's last round is over

    @property
    def takes_bets(self) -> bool:
        return self in (TablePhase.BETTING, TablePhase.SETTLED)
