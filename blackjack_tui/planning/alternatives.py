"""Whether more boxes, and leaving the shoe, are worth it: a plan against the same plan without them."""

import math
from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.planning.plan import Plan, Stakes
from blackjack_tui.planning.survey import Survey, Tactics
from blackjack_tui.strategy.ramps import BELOW_ANY_COUNT, Ramp

PRECISION_SHARE = 0.5  # of a plan's own precision, to which an alternative is simulated unless it is settled sooner
_RISK_OF_A_FURTHER_BOX = 1 / 3  # two boxes of three quarters each carry the risk of one
_ERRORS_TO_TELL = 2
_ERRORS_TO_STOP_EARLY = 4


class Tactic(StrEnum):
    """What a ramp may do besides changing its bet. Each value is a key of the `plan` command's JSON."""

    SECOND_BOX = "second_box"
    LEAVING = "leaving"


class Alternative(NamedTuple):
    """A plan's stakes without one of its tactics."""

    without: Tactic
    stakes: Stakes

    @property
    def tactics(self) -> Tactics:
        """Those of the survey that it needs."""
        return Tactics.of(self.stakes.ramp)


def alternatives(stakes: Stakes) -> list[Alternative]:
    """One for each tactic that the ramp uses."""
    ramp = stakes.ramp
    found = []
    if ramp.most_boxes > 1:
        on_one_box = stakes._replace(ramp=_on_one_box(stakes.ramp_taken), limits=None)
        found.append(Alternative(Tactic.SECOND_BOX, on_one_box))
    if ramp.leave_at is not None:
        found.append(Alternative(Tactic.LEAVING, stakes._replace(ramp=_staying(ramp, ramp.leave_at))))
    return found


def _on_one_box(ramp: Ramp) -> Ramp:
    """With each bet on one box that carries the same risk."""
    bets = {count: ramp.bet(count) for count in (BELOW_ANY_COUNT, *dict(ramp.steps))}
    units = {count: bet.units * (1 + (bet.boxes - 1) * _RISK_OF_A_FURTHER_BOX) for count, bet in bets.items()}
    return Ramp.through(units, ramp.leave_at)


def _staying(ramp: Ramp, leave_at: int) -> Ramp:
    """Where it would have left, it goes on with the bet of the count above."""
    return Ramp.through({count: ramp.bet(count) for count in (leave_at + 1, *dict(ramp.steps)) if count > leave_at})


class TacticWorth(NamedTuple):
    """What a tactic does to the win an hour."""

    tactic: Tactic
    plan: Plan
    other: Plan  # without the tactic, and with its bets as they stand
    same_risk: bool  # whether `without_cents` is for bets that are resized to the plan's own lifetime ruin
    without_cents: int  # the win an hour without the tactic
    error_cents: int  # one standard error of the gain

    @classmethod
    def of(cls, plan: Plan, alternative: Alternative, survey: Survey) -> "TacticWorth":
        """`survey` is the alternative's. Boxes are compared at the same risk, which only winning plans have."""
        other = Plan.of(survey, alternative.stakes)
        both_win = all(each.n0 and not each.too_close_to_call for each in (plan, other))
        if alternative.without is Tactic.LEAVING or not both_win:
            error_cents = math.hypot(plan.error_per_hour_cents, other.error_per_hour_cents)
            return cls(alternative.without, plan, other, False, other.win_per_hour_cents, round(error_cents))
        size = (other.win / other.sd**2) / (plan.win / plan.sd**2)
        without_cents = size * other.win_per_hour_cents
        # At one risk, each win an hour goes by the square of a win, which doubles its error.
        error_cents = 2 * without_cents * math.hypot(plan.win_error / plan.win, other.win_error / other.win)
        return cls(alternative.without, plan, other, True, round(without_cents), round(error_cents))

    @property
    def gain_cents(self) -> int:
        return self.plan.win_per_hour_cents - self.without_cents

    @property
    def margin_cents(self) -> int:
        """A gain of no more than this, either way, may be the simulation's own error."""
        return _ERRORS_TO_TELL * self.error_cents

    @property
    def better(self) -> bool | None:
        """Whether the tactic is better, or None if the simulation cannot tell."""
        return self.gain_cents > 0 if abs(self.gain_cents) > self.margin_cents else None

    def share_done(self, precision: float) -> float:
        """How far the alternative's survey has come, from 0 to 1, for a plan of this precision."""
        fair = self.same_risk or self.tactic is Tactic.LEAVING
        if fair and abs(self.gain_cents) > _ERRORS_TO_STOP_EARLY * self.error_cents:
            return 1
        return min(1, self.other.precision / (PRECISION_SHARE * precision))
