"""What a round keeps for a counter, and the sums of it that a block keeps."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from blackjack_tui.engine.cards import Counts
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.tally import Tally, exposure


class Marks(NamedTuple):
    """How one skill has gone. A wrong play has a cost at once; a wrong bet is priced later, by its shoe."""

    tries: int = 0
    errors: int = 0
    cost_cents: float = 0
    short_cents: int = 0  # the right bets, less the wrong ones
    exposure: Sequence[float] = ()  # of `short_cents`, as in a Tally. Empty until a bet is short or over

    @classmethod
    def of_bet(cls, right: bool, short_cents: int, unseen: Counts) -> "Marks":
        return cls(1, int(not right), 0, short_cents, exposure(short_cents, unseen) if short_cents else ())

    @property
    def right(self) -> int:
        return self.tries - self.errors

    def plus(self, other: "Marks") -> "Marks":
        return Marks(
            self.tries + other.tries,
            self.errors + other.errors,
            self.cost_cents + other.cost_cents,
            self.short_cents + other.short_cents,
            [mine + theirs for mine, theirs in zip_longest(self.exposure, other.exposure, fillvalue=0.0)],
        )


class CountingTally(NamedTuple):
    counts: Marks = Marks()
    bets: Marks = Marks()
    index_plays: Marks = Marks()

    def plus(self, other: "CountingTally") -> "CountingTally":
        return CountingTally(*map(Marks.plus, self, other))

    def checked(self) -> "CountingTally":
        for marks in self:
            whole = len(marks.exposure) == len(Tally().exposure) or not (marks.exposure or marks.short_cents)
            require(whole and 0 <= marks.errors <= marks.tries, "a counter's tally does not add up")
        return self


class RampBet(NamedTuple):
    cents: int  # on each box. 0 is to sit out
    followed: bool  # the player was betting by the ramp. If not, the bet is never marked
    fair: bool  # the bets made carried this one's risk, or that of one that a half-deck misjudgement would give
    short_cents: int  # if they did not, all that was called for less all that was bet
    boxes: int = 1
    leaves: bool = False  # the ramp called for a fresh shoe


class RoundCount(NamedTuple):
    """The count before a round's deal, and the bet that it called for."""

    system: str
    running: float
    true: int | None  # with the spare Aces, if they are counted. None if the system is not balanced
    ramp: RampBet | None = None  # None under a continuous shuffler

    def marks(self, unseen: Counts) -> Marks:
        ramp = self.ramp
        return Marks.of_bet(ramp.fair, ramp.short_cents, unseen) if ramp and ramp.followed else Marks()


class CountAnswer(NamedTuple):
    """The player's answer when asked for the running count, or for the Aces seen, after a round."""

    given: float
    running: float  # the right answer
    of_aces: bool = False

    @property
    def right(self) -> bool:
        return self.given == self.running


def marks_of(results: Iterable[bool]) -> Marks:
    """The tries and errors among these results, without their costs."""
    right = list(results)
    return Marks(len(right), right.count(False))
