"""The climb's table beside a bare Textual app, in pseudo-terminals. `benchmarks/climb.py` runs this last."""

import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from table import PROGRAM, bare, bare_start, compare, race
from terminal import Terminal

from blackjack_tui.engine.actions import Action
from blackjack_tui.modes.climb.climb import Climb
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.saved import FinishedTry, SavedClimb
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage.database import Database

# Eight that tell many hands apart, which is what makes a room's odds slow.
FAVOURS = ("seven", "ace", "long", "colour", "bust", "no-ten", "low", "open")
TOP_ROOM = SavedClimb(
    Route(1), favours=FAVOURS, tries=tuple(FinishedTry(room.number, room.goal_cents, 1) for room in CLIMB_ROOMS[:-1])
)
UP, DOWN = b"\x1b[A", b"\x1b[B"


def one_stand_from_a_jackpot() -> SavedClimb:
    """The top room, in a hand that wins a hundred times its bet by standing."""
    profile = Profile(Database())
    for number in count(1):
        saved = TOP_ROOM._replace(route=Route(number))
        table = Climb(profile, saved).table()
        table.deal(1)
        while table.legal and len(table.hand) < 4:
            table.play(Action.HIT)
        before_standing = tuple(table.played)
        if table.legal and table.play(Action.STAND) and table.bankroll_cents > 110_00:
            return saved._replace(hands=before_standing)
    raise AssertionError


def climbing(scratch: str, saved: SavedClimb, size: tuple[int, int], ready: bytes) -> Terminal:
    home = Path(tempfile.mkdtemp(dir=scratch))
    with closing(Database(home / "blackjack.sqlite3", to_play=True)) as database:
        Climb(Profile(database), saved).save()
    return Terminal([PROGRAM, "--game", "climb"], ready, size, BLACKJACK_TUI_HOME=str(home))


def meter(scratch: str) -> None:
    def ready() -> float:
        """From the room's first frame, so with NumPy still to be loaded."""
        table = climbing(scratch, TOP_ROOM, (80, 24), b"Deal 3")
        started = perf_counter()
        table.wait_for(b"% ")
        seconds = perf_counter() - started
        table.close()
        return seconds

    def key_meanwhile() -> float:
        table = climbing(scratch, TOP_ROOM, (80, 24), b"Deal 3")
        table.rest(0.05)
        seconds = table.press(UP, b"Deal 4")
        table.close()
        return seconds

    race("the top room's meter is ready / bare start", 7, ready, bare_start, 1)
    key = median(key_meanwhile() for _ in range(7))
    print(f"{'a key while it is being worked out':<46}{1000 * key:>21.1f} ms")


def repaints(scratch: str) -> None:
    floor = bare()
    table = climbing(scratch, TOP_ROOM, (120, 36), b"Deal 3")
    table.rest(1.5)
    keys = []
    bets = []
    for turn in range(150):
        keys.append(floor.press(b"x"))
        floor.rest(0.04)
        bets.append(table.press(UP if turn % 10 < 5 else DOWN))
        table.rest(0.04)
    table.close()
    floor.close()
    compare("change the bet, with the meter / bare key", median(bets), median(keys), 5)

    frames = []
    for _ in range(3):
        table = climbing(scratch, one_stand_from_a_jackpot(), (200, 55), b"Stand")
        table.rest(1.5)
        table.press(b"s", b"WIN")
        frames += table.frames_until_still(pause_seconds=0.1)
        table.close()
    compare("a frame of the count-up, 200x55 / bare key", median(frames), median(keys), 8)
    compare("the same, p95", quantiles(frames, n=20)[-1], median(keys), 8)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        meter(scratch)
        repaints(scratch)


if __name__ == "__main__":
    main()
