"""Processor time for a bot on the library: `python benchmarks/bot.py`. Each figure is the best of three runs."""

import time
from collections.abc import Callable
from random import Random

from blackjack_tui import Action, Casino, Strategy

ROUNDS = 2000


def hit_to_17(game: Casino) -> Action:
    if Action.DECLINE in game.legal:
        return Action.DECLINE
    return Action.HIT if game.hand.total < 17 else Action.STAND


def microseconds_a_round(choose: Callable[[Casino], Action], others: int) -> float:
    game = Casino(bankroll=1_000_000, rng=Random(1), others=others)
    start = time.process_time()
    for _ in range(ROUNDS):
        game.deal(10)
        while game.legal:
            game.play(choose(game))
    return (time.process_time() - start) / ROUNDS * 1e6


def main() -> None:
    for name, choose, others in (("hits to 17, alone", hit_to_17, 0), ("counts, with two others", Strategy().play, 2)):
        best = min(microseconds_a_round(choose, others) for _ in range(3))
        print(f"A bot that {name}: {best:.0f} microseconds a round")


if __name__ == "__main__":
    main()
