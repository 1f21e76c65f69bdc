"""The chance of losing a whole bankroll, taking play as a random walk. Amounts are in units, and for one round.

For a bankroll B and a trip of n rounds, where Phi is the normal distribution:

    lifetime = exp(-2 win B / sd^2), or 1 unless the plan wins
    trip = Phi((-B - win n) / (sd sqrt n)) + exp(-2 win B / sd^2) Phi((-B + win n) / (sd sqrt n))
"""

import math

_FAR_TAIL = -30  # standard deviations. Past this, the normal curve's tail is too thin for a float


def lifetime_ruin(win: float, sd: float, bankroll: float) -> float:
    if not sd:  # nothing is ever bet
        return 0.0
    return math.exp(-2 * win * bankroll / sd**2) if win > 0 else 1.0


def bankroll_at_risk(win: float, sd: float, risk: float) -> float:
    """The bankroll with that lifetime ruin, in a winning game."""
    return -math.log(risk) * sd**2 / (2 * win)


def trip_ruin(win: float, sd: float, bankroll: float, rounds: float) -> float:
    """The chance of ending below the bankroll, and that of touching it on the way to ending above."""
    swing = sd * math.sqrt(rounds)
    if not swing:
        return 0.0
    ending = (-bankroll - win * rounds) / swing
    mirrored = (-bankroll + win * rounds) / swing
    if mirrored > _FAR_TAIL:
        touching = math.exp(-2 * win * bankroll / sd**2) * _below(mirrored)
    else:  # the same product by Mills's ratio, since in a losing game its first factor can overflow
        mills = (1 - 1 / (mirrored * mirrored)) / -mirrored
        touching = math.exp(-ending * ending / 2) / math.sqrt(math.tau) * mills
    return min(1.0, _below(ending) + touching)


def _below(deviations: float) -> float:
    return math.erfc(-deviations / math.sqrt(2)) / 2
