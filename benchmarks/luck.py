"""Is Review's split honest? Three bots play seeded runs through the real game: `uv run benchmarks/luck.py [RUNS]`.

If it is, each bot's luck averages zero and its luck percentiles are spread evenly, however well or badly it plays.
"""

import math
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, stdev

from blackjack_tui.engine.actions import Action
from blackjack_tui.modes.free_play.mode import open_free_play
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.profile.profile import Profile
from blackjack_tui.review.luck import Split
from blackjack_tui.review.report import report
from blackjack_tui.storage.database import Database
from blackjack_tui.strategy.standard import Standard

ROUNDS = 200
BOTS = ("chart", "always-stand", "counting")


def play_run(bot: str, seed: int) -> tuple[Split, int]:
    """The counter follows the default ramp, 1 to 8 units, and makes the best play for the shoe."""
    profile = Profile(Database(), seed=len(BOTS) * seed + BOTS.index(bot))
    profile.choose(standard=Standard.PERFECT if bot == "counting" else Standard.BASIC)
    session = open_free_play(profile, Setup(bankroll=1_000_000))
    for _ in range(ROUNDS):
        session.deal(session.ramp_check.call.bets_cents if bot == "counting" else [10_00])
        while played := session.casino.open_round:
            if bot == "always-stand":
                session.play(Action.DECLINE if played.decision.offer else Action.STAND)
            else:
                session.play(session.coach.advise(played.decision).best)
        session.coach.grade_all()
    found = report(session.coach, plots=False)
    return found.split, found.tally.staked_cents


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    limit, honest = 1.63 / math.sqrt(runs), True
    print(f"{runs} runs of {ROUNDS} rounds each, in per cent of the opening bets. KS has a 1% limit of {limit:.3f}.")
    with ProcessPoolExecutor() as pool:
        for bot in BOTS:
            splits, stakes = zip(*pool.map(partial(play_run, bot), range(runs)), strict=True)
            percent = 100 / mean(stakes)
            luck = [split.luck_cents for split in splits]
            error = stdev(luck) / math.sqrt(runs)
            shares = sorted(split.percentile for split in splits)
            distance = max(max(share - place / runs, (place + 1) / runs - share) for place, share in enumerate(shares))
            fifths = [sum(int(5 * share) == fifth for share in shares) for fifth in range(5)]
            honest &= abs(mean(luck)) < 2.58 * error and distance < limit
            print(
                f"{bot:<13} table {percent * mean(split.table_cents for split in splits):+.2f}"
                f"  play {percent * mean(split.play_cents for split in splits):+.2f}"
                f"  luck {percent * mean(luck):+.2f} ± {percent * error:.2f}"
                f"  runs in each fifth {fifths}  KS {distance:.3f}",
                flush=True,
            )
    sys.exit(0 if honest else "The split failed a test at the 1% level.")


if __name__ == "__main__":
    main()
