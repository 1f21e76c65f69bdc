"""The player's progress along the tour: their stars, and the visits that are under way."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.modes.tour.stops import STARS_FOR_DECOR, STARS_TO_OPEN, STOPS, Stop
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage.challenges import GameSlot
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.slots import Lifetime, Slot


class _StopRecord(NamedTuple):
    """What is kept of a stop's finished visits."""

    stars: tuple[bool, ...] = (False, False, False)
    visits: int = 0


def _check_stars(kept: dict[str, _StopRecord]) -> None:
    require(all(len(best.stars) == len(_StopRecord().stars) for best in kept.values()), "a stop lacks its three stars")


STARS = Slot("tour stars", dict[str, _StopRecord], Lifetime.FOREVER, _check_stars)
VISIT = GameSlot("tour visit", Lifetime.FOREVER)  # by stop, while it is under way


def _load(database: Database) -> dict[str, _StopRecord]:
    return STARS.load(database) or {}


def decor_won(database: Database) -> set[str]:
    """The keys of the stops whose felt and card back are the player's."""
    return {key for key, best in _load(database).items() if sum(best.stars) >= STARS_FOR_DECOR}


class Tour:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    def stars(self, stop: Stop) -> tuple[bool, ...]:
        """Whether each of a stop's three stars has been won, on any visit."""
        return self._best(stop).stars

    @property
    def total_stars(self) -> int:
        return sum(sum(self.stars(stop)) for stop in STOPS)

    def is_open(self, stop: Stop) -> bool:
        place = STOPS.index(stop)
        return place == 0 or sum(self.stars(STOPS[place - 1])) >= STARS_TO_OPEN

    def has_won_decor(self, stop: Stop) -> bool:
        return stop.key in decor_won(self.profile.database)

    def under_way(self, stop: Stop) -> int | None:
        """The round that an unfinished visit has reached."""
        saved = VISIT.load(self.profile.database, stop.key)
        return len(saved.rounds) + 1 if saved else None

    @property
    def next_stop(self) -> Stop:
        """The stop to suggest: the furthest under way, else the first with no star, else the first with one to win."""
        begun = [stop for stop in STOPS if self.under_way(stop)]
        if begun:
            return begun[-1]
        unfinished = [stop for stop in STOPS if self.is_open(stop) and not all(self.stars(stop))]
        starless = [stop for stop in unfinished if not any(self.stars(stop))]
        if starless:
            return starless[0]
        if unfinished:
            return unfinished[0]
        return STOPS[-1]

    def abandon_visit(self, stop: Stop) -> None:
        VISIT.delete(self.profile.database, stop.key)

    def visits(self, stop: Stop) -> int:
        """How many visits to a stop have been finished."""
        return self._best(stop).visits

    def record(self, stop: Stop, stars: Sequence[bool]) -> None:
        """Count a finished visit, and add the stars that it won."""
        with self.profile.database.transaction(write=True):
            old = self._best(stop)
            best = _StopRecord(tuple(map(any, zip(old.stars, stars, strict=True))), old.visits + 1)
            STARS.save(self.profile.database, _load(self.profile.database) | {stop.key: best})

    def _best(self, stop: Stop) -> _StopRecord:
        return _load(self.profile.database).get(stop.key, _StopRecord())
