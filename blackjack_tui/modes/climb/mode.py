"""One try at a room, as a mode that a `Session` plays."""

from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.money import dollars
from blackjack_tui.modes.climb.chips import CHIP_CENTS
from blackjack_tui.modes.climb.climb import Climb
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.table import ClimbTable
from blackjack_tui.modes.climb.words import how_far
from blackjack_tui.profile.options import Options
from blackjack_tui.progress import Progress
from blackjack_tui.review.today import LastRound
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.recorder import Recorder, RestoredGame
from blackjack_tui.session.session import Session

FIRST_BET = 3  # chips: enough that a player who only deals still has a game


class ClimbTry(Mode):
    heading = "The climb"

    def __init__(self, climb: Climb) -> None:
        super().__init__(climb.profile)
        self.climb = climb
        self.table: ClimbTable = climb.table()
        self._options = climb.options  # kept, since the climb moves on as soon as the try is over

    @property
    def options(self) -> Options:
        return self._options

    @property
    def practice(self) -> bool:
        return super().practice or self.climb.saved.practice

    @property
    def finished(self) -> bool:
        return self.table.over

    @property
    def first_bet_cents(self) -> int:
        return CHIP_CENTS * (self.table.played[-1].bet if self.table.played else FIRST_BET)

    @property
    def about(self) -> str:
        room = self.table.room
        return f"Room {room.number} of {len(CLIMB_ROOMS)}: {room.title}"

    def parting_words(self) -> str:
        saved = self.climb.saved
        name = "A practice climb" if saved.practice else "The climb"
        got_to = "you reached" if saved.ended else "you are in"
        return f"{name}: {got_to} {how_far(saved)}, with {dollars(saved.score_cents)} banked."

    def new_casino(self) -> CasinoGame:
        return self.table

    def sit_down(self, casino: CasinoGame) -> None:
        self.casino = casino  # it keeps the climb's limits

    def why_not_deal(self) -> str | None:
        return "This try is over." if self.finished else None


class ClimbRecorder(Recorder):
    """It saves each bet and play into the climb. Nothing is graded, and nothing reaches the player's history."""

    def __init__(self, mode: ClimbTry) -> None:
        self._mode = mode

    def restore(self) -> RestoredGame:
        return RestoredGame(self._mode.table)

    def save(self, casino: CasinoGame, *, finished: bool) -> None:
        self._mode.climb.record(self._mode.table)

    @property
    def rounds_dealt(self) -> int:
        return len(self._mode.table.played)

    def last_rounds(self, most: int) -> tuple[LastRound, ...]:
        return ()

    def right_plays_in_a_row(self, progress: Progress | None = None) -> int:
        return 0


def open_try(climb: Climb) -> Session[ClimbTry]:
    """The climb's present try, where it was left. Its favour must have been chosen."""
    mode = ClimbTry(climb)
    return Session(mode, ClimbRecorder(mode))
