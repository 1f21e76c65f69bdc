"""A check-out that has been played to its end, and the judging of it."""

from typing import NamedTuple

from blackjack_tui.modes.check_out.marking import CheckOutReport, Sheet
from blackjack_tui.modes.check_out.table import refusal, result_of, seated
from blackjack_tui.modes.check_out.verdicts import (
    GAME,
    LAST_JUDGED,
    UNDER_WAY,
    CheckOutVerdict,
    SavedSheet,
    add_verdict,
)
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.progress import Progress
from blackjack_tui.storage.codec import require


class FinishedCheckOut(NamedTuple):
    """All that a check-out's result is worked out from."""

    profile: Profile
    fixed: Options
    sheet: Sheet
    judged: bool  # its verdict is among the player's

    @classmethod
    def last_judged(cls, profile: Profile) -> "FinishedCheckOut | None":
        with profile.database.transaction():
            saved = LAST_JUDGED.load(profile.database)
            return cls(profile, fixed_options(saved), saved.sheet, judged=True) if saved else None

    def result(self, progress: Progress | None = None) -> CheckOutReport:
        return result_of(self.profile, self.fixed, self.sheet, progress)

    def record(self, result: CheckOutReport) -> None:
        """Add its verdict to the player's and keep it as the last result, if it is still the check-out under way."""
        database = self.profile.database
        with database.transaction(write=True):
            saved = UNDER_WAY.load(database)
            if self.judged or not saved or saved.sheet != self.sheet:
                return
            add_verdict(database, CheckOutVerdict(self.profile.clock().date(), result.ready, self.fixed.rules))
            LAST_JUDGED.save(database, saved)
            UNDER_WAY.delete(database)
            GAME.delete(database)


def fixed_options(saved: SavedSheet) -> Options:
    fixed = Options.from_saved(saved.options)
    require(fixed == seated(fixed) and not refusal(fixed), "the check-out's table cannot be checked")
    return fixed
