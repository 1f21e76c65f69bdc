"""The player's ramp at one moment between rounds. The table, Review and the check-out all judge bets by it."""

from collections.abc import Sequence

from blackjack_tui.engine.counting import Count
from blackjack_tui.engine.money import DOLLAR_CENTS, bettable
from blackjack_tui.profile.options import Options
from blackjack_tui.strategy.ramp_calls import LEAVING, RampCall


class RampCheck:
    """What the ramp calls for at a count, fitted to the limits, the bankroll and the free boxes."""

    def __init__(self, options: Options, count: Count, bankroll_cents: int, most_boxes: int) -> None:
        self._options = options
        self._ramp = options.ramp(options.rules.decks)
        self._fresh_count = options.counting.start(options.rules.decks)
        self._funds_cents = bettable(bankroll_cents)
        self._most_boxes = max(1, most_boxes)
        readings = count.for_bets.fair_readings
        self.reading = readings[0]  # the count that the ramp goes by
        self.call = self._call_at(self.reading)
        self._fair_calls = {self._call_at(reading) for reading in readings}
        self._waiting_call = self._call_at(self._fresh_count)

    @property
    def raised(self) -> bool:
        """Whether the bet off the top of the shoe is wrong now, however the decks left are judged."""
        return self._waiting_call not in self._fair_calls

    @property
    def allows_leaving(self) -> bool:
        return LEAVING in self._fair_calls

    def allows(self, bets_cents: Sequence[int]) -> bool:
        """Whether the bets are on the ramp at any fair reading of the count. No bets is sitting out."""
        waiting_cents = self._waiting_call.cents_on(1)
        return any(call.is_met_by(bets_cents, waiting=call.cents_on(1) <= waiting_cents) for call in self._fair_calls)

    def _call_at(self, reading: float) -> RampCall:
        ramp = self._ramp
        if ramp.leaves(reading) and not ramp.leaves(self._fresh_count):  # other decks may have moved a running count
            return LEAVING
        call = RampCall(self._options.bet_cents(ramp.units(reading)), ramp.boxes(reading))
        if not call.cents:
            return call
        limits = self._options.limits
        boxes = min(call.boxes, self._most_boxes, max(1, self._funds_cents // limits.minimum_cents))
        cents = DOLLAR_CENTS * round(call.cents_on(boxes) / DOLLAR_CENTS)
        return RampCall(limits.clamp(min(cents, bettable(self._funds_cents // boxes))), boxes)
