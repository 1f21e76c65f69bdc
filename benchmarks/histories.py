"""Saved games of a given length, played through the real engine, coach and storage."""

from dataclasses import replace
from datetime import timedelta
from functools import cache
from pathlib import Path
from random import Random

from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.sitting.options import CoachMode, Speed
from blackjack_tui.sitting.player import Player, local_time
from blackjack_tui.sitting.review import report
from blackjack_tui.sitting.setup import Setup
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage.database import Database
from blackjack_tui.training.advice import Standard

ROUNDS_A_DAY = 1000


def make_history(folder: Path, rounds: int) -> None:
    """A thousand rounds a day up to today, one play in ten at random. The coach is always on, and animation off.

    Every day is dealt the same shoes, so that the odds need working out only once. The bets are marked against a
    ramp, so that Review has a counter's record to add up.
    """
    database = Database(folder / "blackjack.sqlite3", to_play=True)
    days_ago = 0
    player = Player(database, lambda: local_time() - timedelta(days=days_ago))
    player.choose(replace(player.options, speed=Speed.OFF, coach=CoachMode.ALWAYS, check_bets=True))
    sitting = Sitting(player, Setup())
    casino, advise = sitting.casino, cache(sitting.coach.advise)
    sitting.coach.advise = advise
    for days_ago in reversed(range(rounds // ROUNDS_A_DAY)):  # noqa: B007 - the clock reads it
        rng = Random(1)
        casino.shoe = Shoe.shuffled(casino.rules, rng)
        with database.transaction(write=True):
            for _ in range(ROUNDS_A_DAY):
                if casino.broke:
                    sitting.buy_in()
                sitting.deal([5_00])
                while played := casino.open_round:
                    best = advise(played.spot, Standard.BASIC, "hi-lo").best
                    sitting.play(rng.choice(played.legal) if rng.random() < 0.1 else best)
            sitting.coach.grade_all()
    sitting.choose(check_bets=False)
    report(sitting.coach)
    database.close()


def make_full_table(folder: Path, speed: Speed) -> None:
    """Six other players, side bets on offer, and the coach always on."""
    database = Database(folder / "blackjack.sqlite3", to_play=True)
    sitting = Sitting(Player(database), Setup(bankroll=1_000_000))
    sitting.choose(speed=speed, coach=CoachMode.ALWAYS, others=6, side_bets=True)
    sitting.set_table()
    sitting.prepare_company()
    database.close()
