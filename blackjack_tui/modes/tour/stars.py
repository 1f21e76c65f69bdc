"""Stars, and how far a visit has come towards each. They count rounds and decisions, never money."""

from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.played import GradedPlay, PlayedRound
from blackjack_tui.engine.situation import INSURANCE, UPS, Kind
from blackjack_tui.engine.wording import counted

Rounds = Sequence[PlayedRound]
RoundCounter = Callable[[Rounds], int]


class Star(NamedTuple):
    """A star is won by reaching a number, or by ending the visit with few enough slips, or by both."""

    words: str
    label: str  # the same in brief, to go beside its figure
    tally: RoundCounter | None = None  # which a round raises by one at most
    needed: int = 0
    slips: RoundCounter | None = None
    allowed: int = 0

    def progress(self, rounds: Rounds, to_come: int, under_way: Rounds = ()) -> "StarProgress":
        """How far the star has got. A slip `under_way` counts at once, though that round is still `to_come`."""
        reached = _held_at(self.needed, self.tally, rounds) if self.tally else 0
        slips = self.slips([*rounds, *under_way]) if self.slips else 0
        lost = slips > self.allowed or reached + to_come < self.needed
        may_yet_slip = self.slips is not None and to_come > 0
        met = reached >= self.needed and not lost and not may_yet_slip
        figure = f"{reached}/{self.needed}" if self.tally and not slips else counted(slips, "slip")
        return StarProgress(self.words, figure, met, lost)


class StarProgress(NamedTuple):
    words: str
    figure: str  # "3/6", or "1 slip"
    met: bool
    lost: bool  # for this visit


def _held_at(needed: int, tally: RoundCounter, rounds: Rounds) -> int:
    """The tally, which stays at what is `needed` once it has got there, even if a run then breaks."""
    reached = any(tally(rounds[:played]) >= needed for played in range(needed, len(rounds) + 1))
    return needed if reached else tally(rounds)


def opening_of(played: PlayedRound) -> GradedPlay | None:
    """The round's first play. Later ones could be had by adding boxes, or by playing badly."""
    return next((choice for choice in played.choices if choice.situation != INSURANCE), None)


def played_right(
    kinds: Collection[Kind] = tuple(Kind), *, by: Collection[Action] = PLAYS, against: Collection[str] = UPS
) -> RoundCounter:
    """A counter of the rounds that opened with such a hand and play, and were played right from there on."""

    def counts(played: PlayedRound) -> bool:
        if not (first := opening_of(played)) or any(mistake.situation != INSURANCE for mistake in played.mistakes):
            return False
        return first.situation.kind in kinds and first.action in by and first.situation.up in against

    return lambda rounds: sum(map(counts, rounds))


def right_in_a_row(rounds: Rounds) -> int:
    """How many rounds have been played since the last with a mistake."""
    return len(list(takewhile(lambda played: not played.mistakes, reversed(rounds))))


def insurance_refused(rounds: Rounds) -> int:
    offers = ([choice.right for choice in played.choices if choice.situation == INSURANCE] for played in rounds)
    return sum(bool(answers) and all(answers) for answers in offers)


def right_counts(rounds: Rounds) -> int:
    return sum(played.counted_right is True for played in rounds)


def mistakes(rounds: Rounds) -> int:
    return sum(len(played.mistakes) for played in rounds)


def mistakes_and_side_bets(rounds: Rounds) -> int:
    return mistakes(rounds) + sum(played.side_cents > 0 for played in rounds)


def mistakes_and_wrong_counts(rounds: Rounds) -> int:
    return mistakes(rounds) + sum(played.counted_right is False for played in rounds)
