"""The day so far, and the last few rounds in words, for the panel beside the table."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.played import PlayedRound
from blackjack_tui.profile.profile import Profile
from blackjack_tui.review.results import round_in_brief
from blackjack_tui.storage import ledger
from blackjack_tui.storage.history import PastRound
from blackjack_tui.storage.tally import Tally, total


class Today(NamedTuple):
    tally: Tally
    results_cents: list[int]  # of the latest rounds, oldest first


class LastRound(NamedTuple):
    words: str
    net_cents: int
    pushed: bool = False  # every hand tied. A round can also come out even by winning one hand and losing another

    @classmethod
    def of(cls, finished: PastRound | PlayedRound) -> "LastRound":
        pushed = all(hand.outcome is Outcome.PUSH for hand in finished.hands)
        return cls(round_in_brief(finished), finished.net_cents, pushed)


def today(profile: Profile, latest: int) -> Today:
    date = profile.clock().date()
    with profile.database.transaction():
        blocks = ledger.blocks(profile.database, ledger.Days(date, date))
        rounds = [
            played for span in ledger.spans_of(blocks) for played in ledger.rounds_in(profile.database, span[-latest:])
        ]
    return Today(total(block.tally for block in blocks), [played.tally.net_cents for played in rounds[-latest:]])
