"""The day so far, and the last few rounds in words, for the panel beside the table."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.sitting.player import Player
from blackjack_tui.sitting.results import round_in_brief
from blackjack_tui.storage import history, ledger
from blackjack_tui.storage.tally import Tally, total


class Today(NamedTuple):
    tally: Tally
    results_cents: list[int]  # of the latest rounds, oldest first


class LastRound(NamedTuple):
    words: str
    net_cents: int
    pushed: bool = False  # every hand tied. A round can also come out even by winning one hand and losing another


def today(player: Player, latest: int) -> Today:
    date = player.clock().date()
    with player.database.transaction():
        blocks = ledger.blocks(player.database, ledger.Days(date, date))
        rounds = [
            each for span in ledger.spans_of(blocks) for each in ledger.rounds_in(player.database, span[-latest:])
        ]
    return Today(total(block.tally for block in blocks), [each.tally.net_cents for each in rounds[-latest:]])


def last_rounds(player: Player, most: int, first_round: int = 1) -> tuple[LastRound, ...]:
    """Newest first, and none from before `first_round`."""
    rounds = [past for past in history.oldest_first(player.database, last=most) if past.id >= first_round]
    return tuple(LastRound(round_in_brief(past), past.net_cents, _pushed(past)) for past in reversed(rounds))


def _pushed(past: history.PastRound) -> bool:
    return all(hand.outcome is Outcome.PUSH for hand in past.hands)
