"""The player's personal records, and which new ones are worth calling out."""

from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from blackjack_tui.engine.money import dollars
from blackjack_tui.progress import Progress, tell
from blackjack_tui.storage import history, runs
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.runs import RoundResult
from blackjack_tui.storage.slots import Cache, Lifetime

SETTLING_IN_ROUNDS = 20  # in these nearly anything is a record, so none is called out
NOTABLE_WINS = 5
NOTABLE_RIGHT_PLAYS = 25
NOTABLE_RISE = 1.1  # of the bankroll's peak, since it was last called out
_READ_AT_ONCE = 250  # rounds, so that the table never waits long for the file


class Feat(StrEnum):
    BIGGEST_WIN = "biggest win"
    WINS = "wins"
    RIGHT_PLAYS = "right plays"
    PEAK = "peak"


class Record(NamedTuple):
    feat: Feat
    figure: int  # cents, or the length of a run

    @property
    def words(self) -> str:
        match self.feat:
            case Feat.BIGGEST_WIN:
                return f"Your biggest win yet: {dollars(self.figure)}."
            case Feat.WINS:
                return f"Your best run yet: {self.figure} wins in a row."
            case Feat.RIGHT_PLAYS:
                return f"Your best yet: {self.figure:,} right plays in a row."
            case Feat.PEAK:
                return f"Your highest bankroll yet: {dollars(self.figure)}."


class RecordRun(NamedTuple):
    length: int = 0
    best: int = 0
    called_at: int = 0  # its length when it was last called out

    def after(self, kept_up: bool) -> "RecordRun":
        if not kept_up:
            return RecordRun(best=self.best)
        return RecordRun(self.length + 1, max(self.best, self.length + 1), self.called_at)

    def is_news(self, before: "RecordRun", notable: int) -> bool:
        """Whether the run has passed the old best, and has grown notably since it was last called out."""
        return self.length == self.best > before.best and self.length >= self.called_at + notable

    def called(self) -> "RecordRun":
        return self._replace(called_at=self.length)


class Records(NamedTuple):
    rounds: int = 0  # how many they take in
    biggest_win_cents: int = 0
    peak_cents: int = 0
    called_peak_cents: int = 0
    wins: RecordRun = RecordRun()  # a push does not break it
    right_plays: RecordRun = RecordRun()
    news: Record | None = None  # set by the last of those rounds

    def after(self, result: RoundResult) -> "Records":
        net = result.net_cents
        bankroll = result.opening_cents + result.net_cents
        old_peak = max(self.peak_cents, result.opening_cents)
        wins = self.wins.after(net > 0) if net else self.wins
        right_plays = reduce(RecordRun.after, result.plays, self.right_plays)
        news = None
        called_peak = self.called_peak_cents
        if result.round <= SETTLING_IN_ROUNDS:
            called_peak = max(old_peak, bankroll)
        elif net > self.biggest_win_cents:
            news = Record(Feat.BIGGEST_WIN, net)
        elif wins.is_news(self.wins, NOTABLE_WINS):
            news = Record(Feat.WINS, wins.length)
            wins = wins.called()
        elif right_plays.is_news(self.right_plays, NOTABLE_RIGHT_PLAYS):
            news = Record(Feat.RIGHT_PLAYS, right_plays.length)
            right_plays = right_plays.called()
        elif bankroll > old_peak and bankroll >= NOTABLE_RISE * called_peak:
            news = Record(Feat.PEAK, bankroll)
            called_peak = bankroll
        biggest = max(self.biggest_win_cents, net)
        return Records(result.round, biggest, max(old_peak, bankroll), called_peak, wins, right_plays, news)


RECORDS = Cache("records", Records, version=1, lifetime=Lifetime.BANKROLL)


def up_to_date(database: Database, progress: Progress | None = None) -> Records:
    """The records with every graded round in them. If none were kept, they are worked out from round 1."""
    while True:
        with database.transaction(write=True):
            kept = RECORDS.load(database) or Records()
            results = runs.results_after(database, kept.rounds, _READ_AT_ONCE)
            if not results:
                return kept
            RECORDS.save(database, reduce(Records.after, results, kept))
        tell(progress, results[-1].round / max(1, history.last_finished(database)))


def right_plays_in_a_row(database: Database, progress: Progress | None = None) -> int:
    """The length of the present run of right plays, up to the last that is graded, even in an open round."""
    kept = up_to_date(database, progress)
    return reduce(RecordRun.after, runs.plays_after(database, kept.rounds), kept.right_plays).length
