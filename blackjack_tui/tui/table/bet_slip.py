"""The bets that the player is making up, by chips, arrows or typing. Amounts are cents."""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import DOLLAR_CENTS, HIGHEST_MAXIMUM_CENTS, Limits, bettable, dollars, parse_bets
from blackjack_tui.tui.art.props import CHIPS, chips_for

CHIPS_IN_RACK = 5
_STEPS_UNDONE = 100


class Bets(NamedTuple):
    cents: tuple[int, ...]
    box: int = 0  # the one that chips go to

    def with_bet(self, cents: int) -> "Bets":
        return self._replace(cents=(*self.cents[: self.box], cents, *self.cents[self.box + 1 :]))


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
    def __init__(self, casino: Casino, cents: Sequence[int]) -> None:
        self.casino = casino
        self.bets = Bets(tuple(cents))
        self.touched = False
        self.problem = ""  # with the last change
        self._typing = _Typing.NOTHING
        self._earlier: deque[Bets] = deque(maxlen=_STEPS_UNDONE)

    @property
    def bet(self) -> int:
        return self.bets.cents[self.bets.box]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_add_box(self) -> bool:
        return len(self.bets.cents) < self.casino.rules.most_boxes

    @property
    def can_drop_box(self) -> bool:
        return len(self.bets.cents) > 1

    def select(self, box: int) -> None:
        """A box that has been dropped since it was clicked is left at that."""
        if box < len(self.bets.cents):
            self._change(self.bets._replace(box=box))

    def move(self, step: int) -> None:
        """Pick the next box or, with only one, change its bet."""
        if self.can_drop_box:
            self.select((self.bets.box + step) % len(self.bets.cents))
        else:
            self.step(step)

    def step(self, direction: int) -> None:
        """To the next multiple of the table's minimum."""
        least = self.casino.limits.minimum_cents
        self._raise_to(
            (self.bet // least + 1) * least if direction > 0 else max(least, (self.bet - 1) // least * least)
        )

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
            self._change(Bets((*self.bets.cents, self.bet), len(self.bets.cents)))

    def drop_box(self) -> None:
        if self.can_drop_box:
            cents = tuple(bet for box, bet in enumerate(self.bets.cents) if box != self.bets.box)
            self._change(Bets(cents, min(self.bets.box, len(cents) - 1)))

    def undo(self) -> None:
        if self._earlier:
            self.bets, self.problem, self._typing = self._earlier.pop(), "", _Typing.NOTHING

    def type_digit(self, digit: int) -> None:
        if self._typing is _Typing.CENTS:
            self.type_point()
        else:
            self._type((10 * self.bet if self._typing is _Typing.DOLLARS else 0) + digit * DOLLAR_CENTS)

    def type_point(self) -> None:
        self._typing, self.touched = _Typing.CENTS, True
        self.problem = f"Bets are whole dollars: this one stays {dollars(self.bet)}."

    def backspace(self) -> None:
        self._type(self.bet // (10 * DOLLAR_CENTS) * DOLLAR_CENTS)

    def paste(self, text: str) -> None:
        try:
            self.casino.check_bets(cents := parse_bets(text, self.casino.limits))
        except BlackjackError as error:
            self.problem = str(error)
        else:
            self._change(Bets(tuple(cents)))

    def _change(self, bets: Bets, typing: _Typing = _Typing.NOTHING) -> None:
        same_number = typing is self._typing is _Typing.DOLLARS  # which is undone as a whole
        if bets.cents != self.bets.cents and not (same_number and self._earlier):
            self._earlier.append(self.bets)
        self.bets, self.touched, self.problem, self._typing = bets, True, "", typing

    def _type(self, bet: int) -> None:
        """A typed amount is never adjusted: if it is past a limit, the deal says so."""
        self._change(self.bets.with_bet(bet if bet <= 10 * HIGHEST_MAXIMUM_CENTS else self.bet), _Typing.DOLLARS)
        if bet > self.casino.limits.maximum_cents:
            self.problem = f"That is above the table's maximum: bets go from {self.casino.limits}."

    def _raise_to(self, bet: int) -> None:
        maximum = self.casino.limits.maximum_cents
        funds = max(0, bettable(self.casino.bankroll_cents) - sum(self.bets.cents) + self.bet)
        self._change(self.bets.with_bet(min(bet, maximum, funds)))
        if bet > min(maximum, funds):
            self.problem = (
                f"The table's maximum is {dollars(maximum)}." if maximum <= funds else "That is all you have."
            )
