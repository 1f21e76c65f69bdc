"""Saving a game that is played away from the player's own table. Each is one piece of state."""

from typing import NamedTuple

from blackjack_tui.engine.cards import to_codes
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.played import PlayedRound
from blackjack_tui.storage import games
from blackjack_tui.storage.codec import Codes, decode, require
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.games import OpenRound, SavedCasino
from blackjack_tui.storage.slots import Lifetime, Slot
from blackjack_tui.storage.stored_events import check_events, pack_events, read_events


class _Unfinished(NamedTuple):
    so_far: PlayedRound
    opening_cents: int
    cards: str  # codes, in dealing order
    events: str


class SavedChallenge(NamedTuple):
    seed: int
    casino: SavedCasino
    rounds: list[PlayedRound]
    open: _Unfinished | None


class GameSlot(Slot[SavedChallenge]):
    """A slot for a game that is played on chips of its own."""

    def __init__(self, name: str, lifetime: Lifetime) -> None:
        super().__init__(name, SavedChallenge, lifetime, _check)


def _check(saved: SavedChallenge) -> None:
    require(all(each.bets_cents and each.hands and each.dealer for each in saved.rounds), "a round was not dealt")


def to_saved(seed: int, casino: CasinoGame, rounds: list[PlayedRound], so_far: PlayedRound | None) -> SavedChallenge:
    unfinished = None
    if so_far and (played := casino.open_round):
        unfinished = _Unfinished(so_far, played.opening_cents, to_codes(played.dealt), pack_events(played.events))
    return SavedChallenge(seed, games.saved_casino(casino), rounds, unfinished)


def casino_of(database: Database, saved: SavedChallenge) -> CasinoGame:
    with database.transaction():
        if not saved.open:
            return games.restored(saved.casino, None)
        events = read_events(saved.open.events)
        cards = decode(Codes, saved.open.cards)
        check_events(events, saved.open.so_far.bets_cents, len(cards))
        return games.restored(saved.casino, OpenRound(saved.open.opening_cents, events, cards))
