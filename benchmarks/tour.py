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
from blackjack_tui.engine.decision import Decision
from blackjack_tui.modes.tour.mode import Visit, open_visit
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.profile.profile import Profile
from blackjack_tui.session.notes import CountQuestion
from blackjack_tui.storage.database import Database
from blackjack_tui.strategy.chart_play import chart_play

BOTS = ("right", "careless", "always-stand")
CARELESSNESS = 0.1


def choose(bot: str, decision: Decision, rng: Random) -> Action:
    if bot == "always-stand":
        return Action.DECLINE if decision.offer else Action.STAND
    right = chart_play(decision, decision.legal)
    if bot == "careless" and rng.random() < CARELESSNESS:
        return rng.choice([action for action in decision.legal if action is not right])
    return right


def counts_right(bot: str, visit: Visit, rng: Random) -> bool:
    if bot == "always-stand":
        return visit.count.running == 0
    return bot == "right" or rng.random() >= CARELESSNESS


def stars_won(bot: str, place: int, seed: int) -> list[bool]:
    session = open_visit(Tour(Profile(Database(), seed=seed)), STOPS[place])
    visit = session.mode
    rng = Random(seed)
    while not visit.finished:
        session.deal([visit.stop.limits.minimum_cents])
        while played := visit.casino.open_round:
            session.play(choose(bot, played.decision, rng))
        if visit.count_is_due:
            running = visit.count.running
            session.answer_count(CountQuestion(running), running if counts_right(bot, visit, rng) else running + 1)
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
