"""Is the climb balanced? Seeded bots go up each level: `uv run benchmarks/climb.py [CLIMBS]`.

Climbs are numbered from 1, with every prize favour among the offers. For all but the last bot no cards are dealt: the
exact model gives the chance of a try at each room, and those chances and the spare tries give the chance of the top.
The table is their mean, with its standard error. The bots with a fixed bet take the best player's favours and make the
best plays. The last bot plays real hands, in ten times as many climbs. It hits below hard 12 and soft 18, or stands.
"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import climb_speed
import numpy as np

from blackjack_tui.engine.actions import Action
from blackjack_tui.modes.climb.chips import CHIP_CENTS, FIRST_CHIPS
from blackjack_tui.modes.climb.favours import FAVOURS, PRIZE_FAVOURS, Favour
from blackjack_tui.modes.climb.odds.results import Results
from blackjack_tui.modes.climb.odds.room_odds import RoomOdds
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, LEVELS, ClimbRoom
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.table import ClimbTable
from blackjack_tui.modes.climb.terms import Terms

BetRule = Callable[[int], int]  # from the whole chips held to the bet

BEST = "best bets and plays, and the best favour"
ANY_FAVOUR = "the same, with any favour"
QUARTER = "a quarter of the chips each hand"
MINIMUM = "the minimum each hand"
ALL_IN = "all in each hand"
NEVER_BUSTS = "any favour, a quarter, never risks a bust"
BET_RULES: dict[str, BetRule] = {
    QUARTER: lambda chips: max(1, chips // 4),
    MINIMUM: lambda chips: 1,
    ALL_IN: lambda chips: chips,
}
DEALT_CLIMBS_FOR_EACH = 10
BEST_TARGETS = {1: (0.45, 0.60), 5: (0.10, 0.20)}  # by level
MOST_FOR_A_POOR_PLAYER = 0.05
BEST_OF_OFFER_TARGET = (0.05, 0.75)


class SolvedRoom(NamedTuple):
    """The little that the bots need of a room's odds. Each list is by the hands left."""

    best_chance: list[float]  # with the first chips
    with_chips: list[Results]
    without_chips: list[Results]


@cache
def solved(terms: Terms, goal: int) -> SolvedRoom:
    most_hands = terms.hands_in_try(max(level.hands for level in LEVELS))
    odds = RoomOdds(terms, goal, most_hands)
    hands = range(most_hands + 1)
    return SolvedRoom(
        [odds.chance(FIRST_CHIPS * CHIP_CENTS, left) for left in hands],
        [odds.results(left, has_chips=True) for left in hands],
        [odds.results(left, has_chips=False) for left in hands],
    )


def terms_in(route: Route, room: ClimbRoom, favours: Sequence[Favour]) -> Terms:
    """The terms on entering a room. The favours are sorted, so that bots who took them in another order share odds."""
    return Terms(tuple(sorted(favours, key=lambda favour: favour.key)), route.twists_in(room))


def best_chance(route: Route, room: ClimbRoom, favours: Sequence[Favour]) -> float:
    terms = terms_in(route, room, favours)
    return solved(terms, room.goal).best_chance[terms.hands_in_try(route.level.hands)]


def chance_by_rule(rule: BetRule, route: Route, room: ClimbRoom, favours: Sequence[Favour]) -> float:
    """The chance of a try whose bets follow a rule, worked backwards over the half-chips held, as the meter is."""
    terms = terms_in(route, room, favours)
    odds = solved(terms, room.goal)
    goal = 2 * room.goal
    held = np.arange(2, goal)
    bets = np.array([rule(half_chips // 2) for half_chips in held])
    chances = np.zeros(goal + 1)
    chances[goal] = 1
    for left in range(1, terms.hands_in_try(route.level.hands) + 1):
        averages = []
        for results in (odds.with_chips[left], odds.without_chips[left]):
            after = held + np.outer(2 * np.array(list(results)), bets).astype(int)
            averages.append(np.array(list(results.values())) @ chances[after.clip(0, goal)])
        chances[held] = np.where(held >= 4 * bets, *averages)
    return float(chances[2 * FIRST_CHIPS])


def chance_of_top(route: Route, favours: Sequence[Favour], chance_of_try: Callable[..., float]) -> float:
    by_spares_used = [1.0] + [0.0] * route.level.spares
    for room in CLIMB_ROOMS:
        chance = chance_of_try(route, room, favours[: room.number])
        for used in range(1, len(by_spares_used)):
            by_spares_used[used] += by_spares_used[used - 1] * (1 - chance)
        by_spares_used = [chance * each for each in by_spares_used]
    return sum(by_spares_used)


def best_favours(route: Route, offered: Counter[str]) -> list[Favour]:
    """From each offer, the favour that is best for the next room. What was `offered` is tallied."""
    held: list[Favour] = []
    for room in CLIMB_ROOMS:
        chances = {favour: best_chance(route, room, [*held, favour]) for favour in route.offer(room, held)}
        offered.update(favour.key for favour in chances)
        held.append(max(chances, key=chances.__getitem__))
    return held


def any_favours(route: Route) -> list[Favour]:
    rng = Random(route.number)
    held: list[Favour] = []
    for room in CLIMB_ROOMS:
        held.append(rng.choice(route.offer(room, held)))
    return held


def makes_room_without_busting(table: ClimbTable) -> bool:
    while not table.over:
        table.deal(BET_RULES[QUARTER](table.whole_chips))
        while table.legal:
            hits = table.hand.total < (18 if table.hand.soft else 12)
            table.play(Action.HIT if hits else Action.STAND)
    return table.made


def reaches_top_without_busting(route: Route) -> bool:
    favours = any_favours(route)
    spares = route.level.spares
    for room in CLIMB_ROOMS:
        terms = terms_in(route, room, favours[: room.number])
        try_number = 1
        while not makes_room_without_busting(ClimbTable(route, room, terms, try_number)):
            if not spares:
                return False
            spares -= 1
            try_number += 1
    return True


def climb_level(level: int, climbs: int, offered: Counter[str], taken: Counter[str]) -> dict[str, list[float]]:
    """Each bot's chance of the top in each climb."""
    routes = [Route(number + 1, level, len(PRIZE_FAVOURS)) for number in range(DEALT_CLIMBS_FOR_EACH * climbs)]
    tops: dict[str, list[float]] = {bot: [] for bot in (BEST, ANY_FAVOUR, *BET_RULES)}
    for route in routes[:climbs]:
        favours = best_favours(route, offered)
        taken.update(favour.key for favour in favours)
        tops[BEST].append(chance_of_top(route, favours, best_chance))
        tops[ANY_FAVOUR].append(chance_of_top(route, any_favours(route), best_chance))
        for bot, rule in BET_RULES.items():
            tops[bot].append(chance_of_top(route, favours, partial(chance_by_rule, rule)))
    tops[NEVER_BUSTS] = [float(reaches_top_without_busting(route)) for route in routes]
    return tops


def with_error(chances: Sequence[float]) -> str:
    return f"{fmean(chances):.1%} ±{100 * stdev(chances) / len(chances) ** 0.5:.1f}"


def missed_targets(tops: dict[int, dict[str, list[float]]], best_of_offer: dict[str, float]) -> list[str]:
    missed = []
    for level, by_bot in tops.items():
        best = fmean(by_bot[BEST])
        least, most = BEST_TARGETS.get(level, (0, 1))
        if not least <= best <= most:
            missed.append(f"The best player is not within {least:.0%} to {most:.0%} on level {level}.")
        if level > 1 and best >= fmean(tops[level - 1][BEST]):
            missed.append(f"Level {level} is no harder than the one before.")
        for bot in (MINIMUM, ALL_IN, NEVER_BUSTS):
            if fmean(by_bot[bot]) >= MOST_FOR_A_POOR_PLAYER:
                missed.append(f"On level {level}, '{bot}' is not under {MOST_FOR_A_POOR_PLAYER:.0%}.")
    least, most = BEST_OF_OFFER_TARGET
    for key, share in best_of_offer.items():
        if not least <= share <= most:
            missed.append(f"'{key}' is the best of its offer {share:.1%} of the time, not {least:.0%} to {most:.0%}.")
    return missed


def main() -> None:
    climbs = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    offered: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    tops = {level.number: climb_level(level.number, climbs, offered, taken) for level in LEVELS}
    print(f"{f'Reaches the top, over {climbs} climbs':<42}" + "".join(f"{f'level {level}':>13}" for level in tops))
    for bot in tops[1]:
        print(f"{bot:<42}" + "".join(f"{with_error(by_bot[bot]):>13}" for by_bot in tops.values()))
    print("\nThe best of its offer, over all levels")
    best_of_offer = {key: taken[key] / offered[key] for key in FAVOURS if offered[key]}
    for key, share in best_of_offer.items():
        print(f"{key:<12}{share:>6.1%} of {offered[key]}")
    missed = missed_targets(tops, best_of_offer)
    print("\nTargets: the best player 45 to 60% on level 1 and 10 to 20% on level 5, and each level harder;")
    print("the last three players under 5%; each favour the best of its offer 5 to 75% of the time.")
    print()
    climb_speed.main()
    sys.exit("\n".join(missed) or 0)


if __name__ == "__main__":
    main()
