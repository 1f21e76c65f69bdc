"""Keeping a challenge in a slot, so that it can be resumed."""

from itertools import takewhile

from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.progress import Progress
from blackjack_tui.review.today import LastRound
from blackjack_tui.session.challenge_log import ChallengeLog
from blackjack_tui.session.recorder import Recorder, RestoredGame
from blackjack_tui.storage import challenges
from blackjack_tui.storage.challenges import GameSlot
from blackjack_tui.storage.database import Database


class SlotRecorder(Recorder):
    """A recorder that saves a whole game, with its `log`, as one value."""

    def __init__(
        self, database: Database, slot: GameSlot | None, *, seed: int, key: str = "", keep_finished: bool = False
    ) -> None:
        """A game that is already in the slot goes on with its own seed. Without a slot, nothing is saved."""
        self._database = database
        self._slot = slot
        self._key = key
        self._keep_finished = keep_finished
        saved = slot.load(database, key) if slot else None
        self._saved = saved
        if saved:
            self.log = ChallengeLog(saved.seed, saved.rounds, saved.open.so_far if saved.open else None)
        else:
            self.log = ChallengeLog(seed)

    def restore(self) -> RestoredGame | None:
        if not self._saved:
            return None
        casino = challenges.casino_of(self._database, self._saved)
        dealt = self.log.dealt
        return RestoredGame(casino, dealt[-1].bets_cents if dealt else ())

    def save(self, casino: CasinoGame, *, finished: bool) -> None:
        if not self._slot:
            return
        if finished and not self._keep_finished:
            self._slot.delete(self._database, self._key)
            return
        saved = challenges.to_saved(self.log.seed, casino, self.log.rounds, self.log.open_round)
        self._slot.save(self._database, saved, self._key)

    @property
    def rounds_dealt(self) -> int:
        return len(self.log.dealt)

    def last_rounds(self, most: int) -> tuple[LastRound, ...]:
        return tuple(LastRound.of(played) for played in reversed(self.log.rounds[-most:]))

    def right_plays_in_a_row(self, progress: Progress | None = None) -> int:
        return len(list(takewhile(lambda play: play.right, reversed(self.log.plays))))
