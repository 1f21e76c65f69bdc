"""Where a session's play is kept."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.round import Round
from blackjack_tui.progress import Progress
from blackjack_tui.review.today import LastRound
from blackjack_tui.session.notes import CountQuestion
from blackjack_tui.session.stakes import SideStakes


class RestoredGame(NamedTuple):
    """A saved table, with the bets of its last round."""

    casino: CasinoGame
    bets_cents: Sequence[int] = ()
    side_bets: Sequence[SideStakes] = ()


class Recorder(ABC):
    """What keeps a game. The `Session` tells it of each change, in one transaction with the `save` that follows."""

    @abstractmethod
    def restore(self) -> RestoredGame | None:
        """The game as it was last saved, or None if there is none."""

    @abstractmethod
    def save(self, casino: CasinoGame, *, finished: bool) -> None:
        """Write the table as it now stands. It is `finished` if the mode has come to its end."""

    @property
    @abstractmethod
    def rounds_dealt(self) -> int:
        """How many rounds the player has been dealt in this game, counting one that is open."""

    @abstractmethod
    def last_rounds(self, most: int) -> tuple[LastRound, ...]:
        """The latest finished rounds in brief, the newest first. It may be called from another thread."""

    @abstractmethod
    def right_plays_in_a_row(self, progress: Progress | None = None) -> int:
        """The length of the player's present run of right plays. It may block on the odds."""

    def round_dealt(self, played: Round, seen_before: Sequence[Card]) -> None:
        """The player has been dealt in. `seen_before` is the cards that had been seen before this deal."""

    def decision_made(self, played: Round, decision: Decision, action: Action) -> None:
        """The player has made a play in this round."""

    def bought_in(self, casino: CasinoGame, cents: int) -> None:
        """These chips have been added to the player's bankroll."""

    def count_answered(self, casino: CasinoGame, question: CountQuestion, number: float) -> None:
        """The player was asked for a count between rounds, and gave this."""
