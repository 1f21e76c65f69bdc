"""Where things go on the tour's map, for any number of stops. The road runs to and fro, as a plough does."""

from itertools import pairwise
from math import ceil, cos, pi, sin
from typing import NamedTuple

from textual.geometry import Offset, Region

_SMALL_PLOT = (15, 6)  # the least that a landmark needs, with its stars and name
_LARGE_PLOT = (26, 10)


class TourPlan(NamedTuple):
    """Each stop has a plot: its landmark stands on the road, where its stars are, and its name is below."""

    width: int
    height: int
    stops: int
    rows: int

    @classmethod
    def fitting(cls, width: int, height: int, stops: int) -> "TourPlan":
        plans = [cls(width, height, stops, rows) for rows in range(1, stops + 1)]
        return max(plans, key=lambda plan: plan.roominess(_SMALL_PLOT))

    def roominess(self, least: tuple[int, int]) -> float:
        return min(have / need for have, need in zip(self.plot(0).size, least, strict=True))

    @property
    def large(self) -> bool:
        return self.roominess(_LARGE_PLOT) >= 1

    @property
    def columns(self) -> int:
        return ceil(self.stops / self.rows)

    @property
    def land(self) -> Region:
        """The island, which has sea all round it if there is room."""
        shore = max(0, min(3, (self.height - 11 * self.rows) // 3))
        return Region(0, 0, self.width, self.height).shrink((shore, 2 * shore + 1, shore, 2 * shore + 1))

    def plot(self, place: int) -> Region:
        land = self.land
        row, column = divmod(place, self.columns)
        column = self.columns - 1 - column if row % 2 else column
        left, right = (land.x + land.width * each // self.columns for each in (column, column + 1))
        top, bottom = (land.y + land.height * each // self.rows for each in (row, row + 1))
        return Region.from_corners(left, top, right, bottom)

    def place_at(self, x: float, y: float) -> int:
        """The stop whose country this is."""
        land = self.land
        row = max(0, min(self.rows - 1, int((y - land.y) * self.rows / land.height)))
        column = max(0, min(self.columns - 1, int((x - land.x) * self.columns / land.width)))
        return min(self.stops - 1, row * self.columns + (self.columns - 1 - column if row % 2 else column))

    def gate(self, place: int) -> Offset:
        """The middle of a stop's stars, where the road passes."""
        plot = self.plot(place)
        spare = max(0, plot.height - (_LARGE_PLOT if self.large else _SMALL_PLOT)[1])
        lift = spare // 2 + (spare // 4 if place % 2 else -(spare // 4))
        return Offset(plot.x + plot.width // 2, plot.bottom - 2 - lift)

    def road(self, place: int) -> list[Offset]:
        """The road from a stop to the next, pixel by pixel."""
        start = self.gate(place)
        end = self.gate(place + 1)
        wobble = 0.4 if self.large else 0  # a small map has only one row for the road
        top = 2 * start.y + 0.5 * self.large
        drop = 2 * (end.y - start.y)
        steps = 4 * (self.width + self.height)
        plot = self.plot(place)
        turning = start.x == end.x
        swing = (plot.width // 2 - 1) * (-1 if place // self.columns % 2 else 1)
        points = []
        for share in (step / steps for step in range(steps + 1)):
            eased = share * share * (3 - 2 * share)
            if turning:  # a squarish bend, which keeps clear of the landmark below
                x = start.x + swing * sin(pi * eased) ** 0.3
                y = top + drop * (1 - cos(pi * eased)) / 2
            else:
                x = start.x + (end.x - start.x) * share
                y = top + drop * eased + wobble * sin(2 * pi * share)
            points.append(Offset(round(x), round(y)))
        return [point for before, point in pairwise(points) if point != before]

    def above_or_below(self, place: int, step: int) -> int:
        plot = self.plot(place)
        return self.place_at(plot.center[0], plot.center[1] + step * plot.height)

    def beside(self, place: int, step: int) -> int:
        plot = self.plot(place)
        return self.place_at(plot.center[0] + step * plot.width, plot.center[1])
