"""Saving and restoring Duel and Solo: the score of each, and its open hand."""

from typing import NamedTuple

from blackjack_tui.engine.cards import DECK, to_codes
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.simple import Duel, DuelScore, Solo
from blackjack_tui.storage.codec import Codes, decode, require
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import DamageError
from blackjack_tui.storage.slots import Lifetime, Slot


class OpenDuel(NamedTuple):
    deck: str
    hits: int


class SavedDuel(NamedTuple):
    score: DuelScore
    open: OpenDuel | None


class SavedSolo(NamedTuple):
    score: DuelScore
    hand: str  # the codes of its cards, while it is open


DUEL = Slot("duel", SavedDuel, Lifetime.TRAINING)
SOLO = Slot("solo", SavedSolo, Lifetime.TRAINING)


def save_duel(database: Database, duel: Duel) -> None:
    open_hand = OpenDuel(to_codes(duel.order), hits=len(duel.hand) - 2) if duel.legal else None
    DUEL.save(database, SavedDuel(duel.score, open_hand))


def load_duel(database: Database, duel: Duel) -> Duel:
    with database.transaction():
        if saved := DUEL.load(database):
            duel.score = saved.score
        if saved and saved.open:
            deck = decode(Codes, saved.open.deck)
            require(set(deck) == set(DECK), "the duel's deck does not add up")
            try:
                duel.resume(deck, saved.open.hits)
            except BlackjackError:
                raise DamageError("the duel's hand is over already") from None
    return duel


def save_solo(database: Database, solo: Solo) -> None:
    SOLO.save(database, SavedSolo(solo.score, to_codes(solo.hand) if solo.legal else ""))


def load_solo(database: Database, solo: Solo) -> Solo:
    with database.transaction():
        if saved := SOLO.load(database):
            solo.score = saved.score
        if saved and saved.hand:
            cards = decode(Codes, saved.hand)
            solo.resume(cards)
            require(solo.legal and solo.dealt == cards, "the Solo hand does not add up")
    return solo
