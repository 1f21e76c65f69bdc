"""The bets that the player is making up, by chips, arrows or typing. Amounts are cents."""

from collections import deque
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import DOLLAR_CENTS, HIGHEST_MAXIMUM_CENTS, Limits, bettable, dollars
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import counted
from blackjack_tui.reading.side_bets import parse_wagers
from blackjack_tui.tui.art.chips import CHIPS, chips_for
from blackjack_tui.tui.art.circles import Circle

CHIPS_IN_RACK = 5
_STEPS_UNDONE = 100
_SIDE_BET_LIMIT = "A side bet is at most the main bet."


class Bets(NamedTuple):
    """The main bet and the side bets of each box, and which circle is chosen."""

    cents: tuple[int, ...]
    side_cents: tuple[dict[SideBet, int], ...]  # for each box
    chosen: Circle = Circle()  # the one that chips go to

    @classmethod
    def of(cls, cents: Sequence[int], side_cents: Sequence[Mapping[SideBet, int]] = ()) -> "Bets":
        return cls(
            tuple(cents), tuple(dict(side_cents[box]) if box < len(side_cents) else {} for box in range(len(cents)))
        )

    @property
    def amounts(self) -> tuple[object, ...]:
        return self.cents, self.side_cents

    @property
    def staked_cents(self) -> int:
        return sum(self.cents) + sum(sum(sides.values()) for sides in self.side_cents)

    def with_bet(self, cents: int) -> "Bets":
        box, side = self.chosen
        if not side:
            return self._replace(cents=(*self.cents[:box], cents, *self.cents[box + 1 :]))
        sides = {bet: amount for bet, amount in (self.side_cents[box] | {side: cents}).items() if amount}
        return self._replace(side_cents=(*self.side_cents[:box], sides, *self.side_cents[box + 1 :]))


class _Typing(Enum):
    NOTHING = auto()
    DOLLARS = auto()
    CENTS = auto()  # which are left out


def rack_for(limits: Limits) -> tuple[int, ...]:
    """The chips that suit a table's limits."""
    chips = [chip for chip in CHIPS if limits.minimum_cents <= 5 * chip and chip <= limits.maximum_cents]
    chips = chips or [max(CHIPS)]
    spread = (round(place * (len(chips) - 1) / (CHIPS_IN_RACK - 1)) for place in range(CHIPS_IN_RACK))
    return tuple(sorted({chips[place] for place in spread}))


class BetSlip:
    """The next round's bets as the player edits them, with undo and the reason for a refused change."""

    def __init__(self, casino: CasinoGame, bets: Bets, offered: Sequence[SideBet] = ()) -> None:
        self.casino = casino
        self.bets = bets
        self.offered = offered
        self.touched = False
        self.problem = ""  # with the last change
        self._typing = _Typing.NOTHING
        self._earlier: deque[Bets] = deque(maxlen=_STEPS_UNDONE)

    @property
    def bet(self) -> int:
        box, side = self.bets.chosen
        return self.bets.side_cents[box].get(side, 0) if side else self.bets.cents[box]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_add_box(self) -> bool:
        return len(self.bets.cents) < self.casino.most_boxes

    @property
    def can_drop_box(self) -> bool:
        return len(self.bets.cents) > 1

    @property
    def circles(self) -> list[Circle]:
        return [Circle(box, side) for box in range(len(self.bets.cents)) for side in (None, *self.offered)]

    def select(self, circle: Circle) -> bool:
        """Choose the circle that chips go to. Returns False if its box has been dropped since it was clicked."""
        if circle not in self.circles:
            return False
        self._change(self.bets._replace(chosen=circle))
        return True

    def next_circle(self) -> None:
        circles = self.circles
        self.select(circles[(circles.index(self.bets.chosen) + 1) % len(circles)])

    def move(self, step: int) -> None:
        """Pick the next box or, with only one, change its bet."""
        if self.can_drop_box:
            self.select(Circle((self.bets.chosen.box + step) % len(self.bets.cents)))
        else:
            self.step(step)

    def step(self, direction: int) -> None:
        """Move the bet to the next multiple of the table's minimum. A side bet goes by dollars, down to nothing."""
        size = DOLLAR_CENTS if self.bets.chosen.side else self.casino.limits.minimum_cents
        least = 0 if self.bets.chosen.side else size
        if direction > 0:
            self._raise_to((self.bet // size + 1) * size)
        else:
            self._raise_to(max(least, (self.bet - 1) // size * size))

    def add_chip(self, chip: int) -> None:
        self._raise_to(self.bet + chip)

    def take_chip(self, chip: int | None = None) -> None:
        """Take off so much or, if no chip is named, the top one."""
        top = min(chips_for(self.bet), default=0)
        self._change(self.bets.with_bet(max(0, self.bet - (chip or top))))

    def clear(self) -> None:
        self._change(self.bets.with_bet(0))

    def add_box(self) -> None:
        if self.can_add_box:
            cents, sides, (box, _) = self.bets
            self._change(Bets((*cents, cents[box]), (*sides, sides[box]), Circle(len(cents))))
        else:
            self.problem = f"This table has room for {counted(self.casino.most_boxes, 'hand')} of yours."

    def drop_box(self) -> None:
        if self.can_drop_box:
            cents, sides, (box, _) = self.bets
            kept = cents[:box] + cents[box + 1 :], sides[:box] + sides[box + 1 :]
            self._change(Bets(*kept, Circle(min(box, len(cents) - 2))))

    def undo(self) -> None:
        if self._earlier:
            self.bets = self._earlier.pop()
            self.problem = ""
            self._typing = _Typing.NOTHING

    def type_digit(self, digit: int) -> None:
        if self._typing is _Typing.CENTS:
            self.type_point()
        else:
            typed_so_far = self.bet if self._typing is _Typing.DOLLARS else 0
            self._type(10 * typed_so_far + digit * DOLLAR_CENTS)

    def type_point(self) -> None:
        self._typing = _Typing.CENTS
        self.touched = True
        self.problem = f"Bets are whole dollars: this one stays {dollars(self.bet)}."

    def backspace(self) -> None:
        self._type(self.bet // (10 * DOLLAR_CENTS) * DOLLAR_CENTS)

    def paste(self, text: str) -> None:
        """Take whole bets, such as `25 25 pairs=5`. Side bets that the text does not name stay as they are."""
        try:
            cents, named = parse_wagers(text, self.casino.limits)
            if not named.keys() <= set(self.offered):
                raise BlackjackError("Side bets are off. Turn them on in the options.")
            sides = [kept | named for kept in Bets.of(cents, self.bets.side_cents).side_cents]
            self.casino.check_bets(cents, sides)
        except BlackjackError as error:
            self.problem = str(error)
        else:
            self._change(Bets.of(cents, sides))

    def _change(self, bets: Bets, typing: _Typing = _Typing.NOTHING) -> None:
        same_number = typing is _Typing.DOLLARS and self._typing is _Typing.DOLLARS  # which is undone as a whole
        if bets.amounts != self.bets.amounts and not (same_number and self._earlier):
            self._earlier.append(self.bets)
        self.bets = bets
        self.touched = True
        self.problem = ""
        self._typing = typing

    def _type(self, bet: int) -> None:
        """A typed amount is never adjusted: if it is past a limit, the deal says so."""
        self._change(self.bets.with_bet(bet if bet <= 10 * HIGHEST_MAXIMUM_CENTS else self.bet), _Typing.DOLLARS)
        if self.bets.chosen.side and bet > self.bets.cents[self.bets.chosen.box]:
            self.problem = _SIDE_BET_LIMIT
        elif bet > self.casino.limits.maximum_cents:
            self.problem = f"That is above the table's maximum: bets go from {self.casino.limits}."

    def _raise_to(self, bet: int) -> None:
        box, side = self.bets.chosen
        maximum = self.bets.cents[box] if side else self.casino.limits.maximum_cents
        funds = max(0, bettable(self.casino.bankroll_cents) - self.bets.staked_cents + self.bet)
        self._change(self.bets.with_bet(min(bet, maximum, funds)))
        if bet > funds and funds < maximum:
            self.problem = "That is all you have."
        elif bet > maximum:
            self.problem = _SIDE_BET_LIMIT if side else f"The table's maximum is {dollars(maximum)}."
