"""Whether the player has been through the first lesson."""

from blackjack_tui.storage.database import Database
from blackjack_tui.storage.slots import Lifetime, Slot

LESSON_TAKEN = Slot("first hand taken", bool, Lifetime.FOREVER)


def has_taken_lesson(database: Database) -> bool:
    return bool(LESSON_TAKEN.load(database))
