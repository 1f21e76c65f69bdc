"""Saved games of a given length, played through the real engine, coach and storage."""

from datetime import timedelta
from functools import cache
from pathlib import Path
from random import Random

from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.modes.free_play.mode import open_free_play
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.profile.options import CoachMode, Speed
from blackjack_tui.profile.profile import Profile, local_time
from blackjack_tui.review.report import report
from blackjack_tui.storage.database import Database
from blackjack_tui.strategy.standard import Standard

ROUNDS_A_DAY = 1000


def make_history(folder: Path, rounds: int) -> None:
    """A thousand rounds a day up to today, one play in ten at random. The coach is always on, and animation off.

    Every day is dealt the same shoes, so that the odds need working out only once. The bets are marked against a
    ramp, so that Review has a counter's record to add up.
    """
    database = Database(folder / "blackjack.sqlite3", to_play=True)
    days_ago = 0
    profile = Profile(database, lambda: local_time() - timedelta(days=days_ago))
    profile.choose(speed=Speed.OFF, coach=CoachMode.ALWAYS, check_bets=True)
    session = open_free_play(profile, Setup())
    casino, advise = session.casino, cache(session.coach.advise)
    session.coach.advise = advise
    for days_ago in reversed(range(rounds // ROUNDS_A_DAY)):  # noqa: B007 - the clock reads it
        rng = Random(1)
        casino.shoe = Shoe.shuffled(casino.rules, rng)
        with database.transaction(write=True):
            for _ in range(ROUNDS_A_DAY):
                if casino.broke:
                    session.buy_in()
                session.deal([5_00])
                while played := casino.open_round:
                    best = advise(played.decision, Standard.BASIC, "hi-lo").best
                    session.play(rng.choice(played.legal) if rng.random() < 0.1 else best)
            session.coach.grade_all()
    session.profile.choose(check_bets=False)
    report(session.coach)
    database.close()


def make_full_table(folder: Path, speed: Speed) -> None:
    """Six other players, side bets on offer, and the coach always on."""
    database = Database(folder / "blackjack.sqlite3", to_play=True)
    session = open_free_play(Profile(database), Setup(bankroll=1_000_000))
    session.profile.choose(speed=speed, coach=CoachMode.ALWAYS, others=6, side_bets=True)
    session.set_table()
    session.prepare_company()
    database.close()
