"""Remakes every picture in this folder from the real app: `uv run --group screenshots screenshots/make.py`.

It needs the DejaVu fonts (on Debian, fonts-dejavu-core).
"""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from cells import picture_of
from climb_story import KEYS as CLIMB_KEYS
from climb_story import climb_worth_filming
from PIL import Image
from textual.pilot import Pilot

from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.modes.climb.climb import Climb
from blackjack_tui.modes.daily.diary import Daily
from blackjack_tui.modes.daily.mode import open_daily
from blackjack_tui.modes.free_play.mode import FreePlay, open_free_play
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.modes.tour.mode import open_visit
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.profile.profile import OPTIONS, Profile
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.session.challenge import Challenge
from blackjack_tui.session.session import Session
from blackjack_tui.storage.database import Database
from blackjack_tui.training.trainer import Trainer
from blackjack_tui.tui.app import BlackjackApp
from blackjack_tui.tui.climb.table_screen import ClimbTableScreen

FOLDER = Path(__file__).parent
SMALL, LARGE, VAST = (80, 24), (120, 36), (160, 45)
FRAME_MS = 90
SPLIT = "8S 6D 8D KH 3H QC 2C AS JS"


class Camera:
    """The app on a clock that moves only between pictures."""

    pilot: Pilot[bool]

    def __init__(self, session: Session[FreePlay]) -> None:
        self.time = 0.0
        session.profile.stopwatch = lambda: self.time
        self.app = BlackjackApp(session)

    async def settle(self) -> None:
        await self.pilot.pause()
        while not all(worker.is_finished for worker in self.app.workers):
            await self.pilot.pause()
        await self.pilot.pause()

    async def press(self, key: str) -> None:
        self.time += 1
        await self.pilot.press(key)
        await self.settle()

    def picture(self) -> Image.Image:
        # Textual's public way out is an SVG, which leaves hairlines between the rows.
        return picture_of(self.app.screen._compositor.render_strips(), self.app.size.width)


def an_evening(cards: str, file: Path | None = None, **options: Any) -> Session[FreePlay]:
    """A player who has drilled a little and played 120 rounds with a few slips, and who is about to get `cards`."""
    rng, now = Random(4), datetime(2026, 6, 24, 20, tzinfo=UTC)
    database = Database(file)
    OPTIONS.save(database, {"speed": "off"} | options)
    session = open_free_play(Profile(database, lambda: now, seed=4), Setup(seed=4))
    trainer = Trainer(session.profile)
    syllabus = trainer.syllabus()
    for situation in sorted(syllabus.cells, key=syllabus.worth)[-190:]:
        trainer.record(
            situation, syllabus.cells[situation].code, True, now - timedelta(seconds=rng.choice([1, 2, 2, 5]))
        )
    for _ in range(120):
        now += timedelta(seconds=4)
        session.deal([25_00])
        while played := session.casino.open_round:
            ranked = list(session.coach.advise(played.decision).values)
            session.play(ranked[rng.random() < 0.07 and played.decision.hand.total < 19])
    shoe = session.casino.shoe = Shoe.shuffled(session.profile.rules, rng, parse_cards(cards))
    shoe.discards += [shoe.cards.pop() for _ in range(110)]
    return session


@asynccontextmanager
async def camera_on(session: Session[FreePlay], size: tuple[int, int]) -> AsyncIterator[Camera]:
    camera = Camera(session)
    async with camera.app.run_test(size=size) as camera.pilot:
        await camera.settle()
        yield camera


def play_out(session: Session[Challenge], rng: Random, slips: float = 0.04) -> None:
    """By the coach, but for a share of slips."""
    while not session.mode.finished:
        session.deal(session.bets_cents)
        while played := session.casino.open_round:
            session.play(list(session.coach.advise(played.decision).values)[rng.random() < slips])


def a_regular(file: Path) -> Session[FreePlay]:
    """One who has been five stops along the tour, and has played the daily twenty on most days."""
    session, rng = an_evening("", file), Random(2)
    tour, daily, now = Tour(session.profile), Daily(session.profile), session.profile.clock()
    for stop in STOPS[:5]:
        play_out(open_visit(tour, stop), rng)
    for days_ago in (15, 14, 13, 11, 10, 7, 6, 5, 4, 3, 2, 1):
        then = now - timedelta(days_ago)
        session.profile.clock = lambda then=then: then
        play_out(open_daily(daily, daily.today), rng)
    session.profile.clock = lambda: now
    return session


async def still(name: str, size: tuple[int, int], keys: str, cards: str = "", **options: Any) -> None:
    await still_of(an_evening(cards, **options), name, size, keys)


async def still_of(session: Session[FreePlay], name: str, size: tuple[int, int], keys: str) -> None:
    async with camera_on(session, size) as camera:
        for key in keys.split():
            await camera.press(key)
        camera.picture().save(FOLDER / f"{name}.png", optimize=True)


async def film() -> None:
    frames: list[tuple[Image.Image, int]] = []
    async with camera_on(an_evening(SPLIT, speed="relaxed", coach="always"), LARGE) as camera:
        for key in ("space", "p", "d", "d"):
            frames.append((camera.picture(), 1500))
            await camera.press(key)
            while camera.app.screen.playback.running:
                frames.append((camera.picture(), FRAME_MS))
                camera.time += FRAME_MS / 1000
                camera.app.screen.playback.next_frame()
                await camera.settle()
        frames.append((camera.picture(), 3000))
    save_film("round", frames)


async def film_the_climb() -> None:
    frames: list[tuple[Image.Image, int]] = []
    with TemporaryDirectory() as scratch, closing(Database(Path(scratch) / "saved.sqlite3", to_play=True)) as database:
        profile = Profile(database)
        Climb(profile, climb_worth_filming()).save()
        async with camera_on(open_free_play(profile, Setup()), LARGE) as camera:
            camera.app.animation_level = "none"  # so that the offer is already dealt
            await camera.press("g")
            await camera.press("c")
            camera.app.animation_level = "full"
            for key in CLIMB_KEYS:
                await camera.settle()
                frames.append((camera.picture(), 1400))
                await camera.press(key)
                screen = camera.app.screen
                while isinstance(screen, ClimbTableScreen) and screen.state.moving:
                    frames.append((camera.picture(), FRAME_MS))
                    camera.time += FRAME_MS / 1000
                    screen.playback.next_frame()
                    screen.count_up.next_frame()
                    await camera.settle()
            await camera.settle()
            frames.append((camera.picture(), 3000))
    save_film("climb", frames)


def save_film(name: str, frames: list[tuple[Image.Image, int]]) -> None:
    """Each frame comes with the milliseconds that it shows for."""
    first, *rest = (frame.convert("RGB").quantize(128, dither=Image.Dither.NONE) for frame, _ in frames)
    first.save(FOLDER / f"{name}.gif", save_all=True, append_images=rest, duration=[ms for _, ms in frames], loop=0)


async def main() -> None:
    os.environ["COLORTERM"] = "truecolor"
    os.environ.pop("NO_COLOR", None)
    await still("table-160x45", VAST, "1 2 5 space d", "10H 7C 9S 9D AS 6H 8S 10C 2H JC 8H QS KD 7D", others=4)
    await still("company-80x24", SMALL, "space c", "10H 7C 9S AS 9D JS 4S KH 8S 10C 10D 7D 3C 2D 4H 9C", others=6)
    await still("side-bets", LARGE, "plus 1 3 5 e 5", others=2, side_bets=True, theme="velvet")
    await still("options", LARGE, "o")
    await still("table-120x36", LARGE, "space p d", SPLIT, coach="always")
    await still("chart", SMALL, "space b", "9H QS 7C 7D")
    await still("train", SMALL, "t 1")
    await still("drill", SMALL, "t enter d")
    await still("review", SMALL, "v")
    with TemporaryDirectory() as scratch:
        regular = a_regular(Path(scratch) / "saved.sqlite3")
        with closing(regular.profile.database):
            for name, keys in {"games": "g up", "tour": "g t", "daily": "g d"}.items():
                await still_of(regular, name, LARGE, keys)
            daily = Daily(regular.profile)
            play_out(open_daily(daily, daily.today), Random(1), slips=0.08)
            await still_of(regular, "daily-result", LARGE, "z space")
    await still("plan", LARGE, "t p", check_bets=True)
    await still("check-out", SMALL, "t 6 down down enter")
    await still("theme-daylight", SMALL, "plus space s", "AH QD 6S JS KC 10H 9D", theme="daylight")
    await still("theme-midnight", SMALL, "plus 1 3 0", theme="midnight")
    await film()
    await film_the_climb()


if __name__ == "__main__":
    asyncio.run(main())
