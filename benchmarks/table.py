"""The installed program beside a bare Textual app, in pseudo-terminals: `uv run benchmarks/table.py [FOLDER]`.

Making the saved games takes a few minutes. Name a folder to keep them for another run on the same day.
To measure only some things, name their sections, as in `--only starts --only animation`.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from histories import make_full_table, make_history
from terminal import FRAME_END, Terminal

from blackjack_tui.profile.options import Speed
from blackjack_tui.tui.table.key_guard import FIRST_REPEAT_SECONDS

PROGRAM = str(Path(sys.executable).with_name("blackjack-tui"))
SIZE = (120, 36)
STARTS, KEYS, FRAMES = 60, 300, 1500
# What the buttons say, and the key that then goes on. The coach says Stand too, but not on a button's colour.
NEXT_KEY = {b"Deal $": b" ", b"53;60;56mStand": b"s", b"No thanks": b"n", b"Buy in for": b"y"}
# The keys that open each screen, and something that its first frame shows.
SCREENS = {
    "Options": (b"o", b"Counting"),
    "Help": (b"?", b"How to play"),
    "Games": (b"g", b"Duel"),
    "the tour": (b"gt", b"Riverboat"),
    "the daily twenty": (b"gd", b"streak"),
    "My tables": (b"m", b"My tables"),
    "Chart": (b"b", b"Mastery"),
    "Train": (b"t", b"My index plays"),
    "Review": (b"v", b"Career"),
    "the index list": (b"ti", b"Hi-Lo"),
    "Plan": (b"tp", b"Bankroll"),
    "the palette": (b"\x10", b"for commands"),
}


def bare() -> Terminal:
    return Terminal([sys.executable, str(Path(__file__).with_name("bare_app.py"))], b"Ready", SIZE)


def start_seconds(start: Callable[[], Terminal]) -> float:
    terminal = start()
    terminal.close()
    return terminal.start_seconds


def bare_start() -> float:
    return start_seconds(bare)


def game(home: Path, size: tuple[int, int] = SIZE) -> Terminal:
    return Terminal([PROGRAM], b"Deal $", size, BLACKJACK_TUI_HOME=str(home))


def next_key(table: Terminal) -> bytes:
    return NEXT_KEY[max(NEXT_KEY, key=table.seen.rfind)]


def show(figure: str, measured: str, ratio: float, target: float) -> None:
    print(
        f"{figure:<46}{measured:>24}{ratio:>8.2f}   at most {target:<5g}{'' if ratio <= target else 'MISSED'}",
        flush=True,
    )


def compare(figure: str, ours: float, theirs: float, target: float) -> None:
    show(figure, f"{1000 * ours:.1f} / {1000 * theirs:.1f} ms", ours / theirs, target)


def race(figure: str, times: int, ours: Callable[[], float], theirs: Callable[[], float], target: float) -> None:
    """Take two measures by turns. The ratio is the median of each turn's, since the machine's speed drifts."""
    turns = [(ours(), theirs()) for _ in range(times + 1)][1:]  # the first fills the caches
    our_median, their_median = (median(column) for column in zip(*turns, strict=True))
    ratio = median(our_time / their_time for our_time, their_time in turns)
    show(figure, f"{1000 * our_median:.1f} / {1000 * their_median:.1f} ms", ratio, target)


def starts(empty: Path, long: Path, full: Path) -> None:
    ours, loaded, crowded = (partial(start_seconds, partial(game, home)) for home in (empty, long, full))
    race("start / bare", STARTS, ours, bare_start, 1.5)
    race("start, full table / bare", STARTS, crowded, bare_start, 1.5)
    race("start, 100,000 rounds / empty", STARTS, loaded, ours, 1.1)


def repaints(empty: Path, long: Path, full: Path, spare: Path) -> None:
    floor, ours, loaded, crowded, drill = terminals = bare(), game(empty), game(long), game(full), game(spare)
    times: dict[Terminal, list[float]] = {terminal: [] for terminal in terminals}
    last_keys: dict[Terminal, bytes] = {}
    drill.press(b"t", b"mastered")
    for turn in range(KEYS):
        if turn % 30 == 0:  # a drill ends after twenty hands
            if turn:
                drill.press(b"\x1b", b"STRATEGY")
            drill.rest(0.5)
            drill.press(b"\r", b"What is the play")
        for terminal in terminals:
            key = b"x" if terminal is floor else (b"s", b" ")[turn % 2] if terminal is drill else next_key(terminal)
            if key == last_keys.get(terminal) and terminal is not floor:
                terminal.rest(FIRST_REPEAT_SECONDS)  # any sooner, the table would wait to see if the key is held
            last_keys[terminal] = key
            times[terminal].append(terminal.press(key, patience=5))
            terminal.rest(0.06)
    typical = {terminal: median(each) for terminal, each in times.items()}
    compare("key to repaint, median / bare median", typical[ours], typical[floor], 5)
    compare("key to repaint, p95 / bare median", quantiles(times[ours], n=20)[-1], typical[floor], 10)
    compare("the same, full table, median", typical[crowded], typical[floor], 5)
    compare("the same, full table, p95", quantiles(times[crowded], n=20)[-1], typical[floor], 10)
    compare("key to repaint, 100,000 rounds / empty", typical[loaded], typical[ours], 1.1)
    compare("key to repaint in a drill / bare median", typical[drill], typical[floor], 5)
    before = ours.cpu_seconds()
    ours.rest(10)
    percent = 10 * (ours.cpu_seconds() - before)
    show("idle, per cent of a core", f"{percent:.2f}%", percent, 1)
    for terminal in terminals:
        terminal.close()


def planning(home: Path) -> None:
    """Each figure goes up and down by turns, once the simulation has come to rest."""
    floor, plan = bare(), game(home)
    plan.press(b"t", b"mastered")
    plan.press(b"p", b"Sharpen", patience=120)
    plan.press(b"\x1b[C", b"WINNING", patience=120)
    plan.wait_for(b"Sharpen", patience=120)
    for figure, way_there in (("unit", b"\t"), ("bankroll", b"\t"), ("hours", b"\t"), ("ramp", b"2")):
        plan.press(way_there)
        ours, theirs, frames = [], [], []
        for turn in range(KEYS // 5):
            plan.rest(0.1)
            floor.rest(0.06)
            theirs.append(floor.press(b"x"))
            ours.append(plan.press((b"\x1b[C", b"\x1b[D")[turn % 2]))
            frames.append(1)
            with suppress(TimeoutError):
                while True:
                    plan.wait_for(FRAME_END, patience=0.1)
                    frames[-1] += 1
        compare(f"Plan: a new {figure} to repaint / bare median", median(ours), median(theirs), 5)
        show(f"Plan: repaints for a new {figure}", f"{median(frames):g}", median(frames), 1)
    for terminal in (floor, plan):
        terminal.close()


def animation(full: Path) -> None:
    """A frame's processor time, through whole rounds with big wins among them."""
    floor, table, keys, frames = bare(), game(full, (200, 55)), [], []
    table.rest(1)
    os.write(table.fd, b"500")
    while len(frames) < FRAMES:
        table.rest(0.3)
        table.press(next_key(table), patience=5)
        frames += table.frames_until_still(pause_seconds=0.15)
        for _ in range(10):
            keys.append(floor.press(b"x"))
            floor.rest(0.06)
    compare("a frame, 200x55, full table, median / bare key", median(frames), median(keys), 8)
    compare("a frame, p95 / bare key", quantiles(frames, n=20)[-1], median(keys), 8)
    for terminal in (floor, table):
        terminal.close()


def memory(home: Path) -> None:
    table, sizes, rounds = game(home), [], 0
    for goal in (200, 2000):
        while rounds < goal:
            key = next_key(table)
            with suppress(TimeoutError):  # a key repeated too soon is ignored
                table.press(key, patience=0.2)
                rounds += key == b" "
            table.rest(0.004)
        table.rest(1)
        sizes.append(table.mebibytes())
    show("memory, 2,000 rounds / 200", f"{sizes[1]:.1f} / {sizes[0]:.1f} MiB", sizes[1] / sizes[0], 1.1)
    table.press(b"t", b"mastered")
    table.press(b"p", b"Bankroll")
    table.press(b"\x1b[C3")  # a counter's plan, at two tables
    until = perf_counter() + 20
    while perf_counter() < until:
        with suppress(TimeoutError, FileNotFoundError, ProcessLookupError):  # a worker may end at any moment
            sizes.append(table.mebibytes())
            table.wait_for(FRAME_END, patience=0.02)
    table.close()
    show("then Plan and its workers, peak / 300 MiB", f"{max(sizes):.0f} MiB", max(sizes) / 300, 1)


def looking_back(short: Path, long: Path) -> None:
    def stats(home: Path) -> float:
        started = perf_counter()
        subprocess.run(
            [PROGRAM, "stats"], env=os.environ | {"BLACKJACK_TUI_HOME": str(home)}, capture_output=True, check=True
        )
        return perf_counter() - started

    def review(home: Path, steps: list[tuple[bytes, bytes]]) -> float:
        """The time of the last step."""
        table = game(home)
        for key, until in steps:
            table.rest(0.3)
            seconds = table.press(key, until)
        table.close()
        return seconds

    opened = [(b"v", b"such run")]
    all_time = [*opened, (b"p", b"such run"), (b"p", b"such run")]
    scrolled = [*all_time, (b"4", b"Dealer"), (b"\x1b[F", b"\x1b[?2026l")]
    race("stats, 100,000 rounds / 1,000", 7, partial(stats, long), partial(stats, short), 2)
    for name, steps in (
        ("open Review", opened),
        ("Review of all time", all_time),
        ("jump to the oldest round", scrolled),
    ):
        race(f"{name}, 100,000 / 1,000", 7, partial(review, long, steps), partial(review, short, steps), 2)


def openings(home: Path) -> None:
    def opening(keys: bytes, shows: bytes) -> float:
        """The first time in a run, so with its imports. Only the last key is timed."""
        table = game(home)
        for key in keys[:-1]:
            table.rest(0.3)
            table.press(bytes([key]))
        table.rest(1 if keys[:-1] else 0.3)
        seconds = table.press(keys[-1:], shows)
        table.close()
        return seconds

    for name, (keys, shows) in SCREENS.items():
        race(f"open {name} / bare start", 7, partial(opening, keys, shows), bare_start, 1)


def main() -> None:
    sections = [each.__name__ for each in (looking_back, starts, openings, repaints, planning, animation, memory)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="where to keep the saved games")
    parser.add_argument("--only", action="append", choices=sections, help="a section to measure")
    arguments = parser.parse_args()
    wanted = arguments.only or sections
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # Both programs get cached bytecode, as they would once installed.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
        kept = arguments.folder or scratch

        def home(rounds: int) -> Path:
            if not (kept / str(rounds)).exists():
                make_history(kept / str(rounds), rounds)
            return Path(shutil.copytree(kept / str(rounds), tempfile.mkdtemp(dir=scratch), dirs_exist_ok=True))

        def full_table(speed: Speed) -> Path:
            make_full_table(folder := Path(tempfile.mkdtemp(dir=scratch)), speed)
            return folder

        if "looking_back" in wanted:
            looking_back(home(1000), home(100_000))
        if "starts" in wanted:
            starts(home(0), home(100_000), full_table(Speed.OFF))
        if "openings" in wanted:
            openings(home(1000))
        if "repaints" in wanted:
            repaints(home(0), home(100_000), full_table(Speed.OFF), home(0))
        if "planning" in wanted:
            planning(home(0))
        if "animation" in wanted:
            animation(full_table(Speed.QUICK))
        if "memory" in wanted:
            memory(home(0))


if __name__ == "__main__":
    main()
