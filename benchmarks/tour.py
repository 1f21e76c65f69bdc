"""Do the tour's stars go to good play? Seeded bots visit every stop: `uv run benchmarks/tour.py [VISITS]`.

The right player follows the chart and keeps the count. The careless one does too, but slips one time in ten. The last
always stands, and says that the count is 0.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.spot import Spot
from blackjack_tui.sitting.player import Player
from blackjack_tui.sitting.setup import Setup
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.tour import Tour, Visit
from blackjack_tui.storage.database import Database
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.training.tour.stops import STOPS

BOTS = ("right", "careless", "always-stand")
CARELESSNESS = 0.1


def choose(bot: str, spot: Spot, rng: Random) -> Action:
    if bot == "always-stand":
        return Action.DECLINE if spot.offer else Action.STAND
    right = chart_play(spot, spot.legal)
    if bot == "careless" and rng.random() < CARELESSNESS:
        return rng.choice([action for action in spot.legal if action is not right])
    return right


def counts_right(bot: str, visit: Visit, rng: Random) -> bool:
    if bot == "always-stand":
        return visit.count.running == 0
    return bot == "right" or rng.random() >= CARELESSNESS


def stars_won(bot: str, place: int, seed: int) -> list[bool]:
    visit, rng = Tour(Sitting(Player(Database()), Setup(seed=seed))).visit(STOPS[place]), Random(seed)
    while not visit.finished:
        visit.deal([visit.stop.limits.minimum_cents])
        while played := visit.casino.open_round:
            visit.play(choose(bot, played.spot, rng))
        if visit.count_is_due:
            visit.answer(counts_right(bot, visit, rng))
    return [star.met for star in visit.summary().stars]


def main() -> None:
    visits = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    print(f"Of {visits} visits, those that won the first, second and third star.")
    print(" " * 16 + "".join(f"{bot:>18}" for bot in BOTS))
    fair = True
    with ProcessPoolExecutor() as pool:
        for place, stop in enumerate(STOPS):
            won = {bot: list(pool.map(partial(stars_won, bot, place), range(visits))) for bot in BOTS}
            fair &= 20 * sum(map(all, won["right"])) >= 19 * visits
            fair &= place != 1 or not any(map(any, won["always-stand"]))
            columns = ("".join(f"{sum(star):>5}" for star in zip(*won[bot], strict=True)) for bot in BOTS)
            print(f"{stop.title:<16}" + "".join(f"{column:>18}" for column in columns), flush=True)
    sys.exit(0 if fair else "The stars are not fair.")


if __name__ == "__main__":
    main()
