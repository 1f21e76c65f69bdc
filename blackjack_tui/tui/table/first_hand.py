"""The table for a new player's two-minute lesson."""

from blackjack_tui.modes.first_hand.mode import open_first_hand
from blackjack_tui.profile.profile import Profile
from blackjack_tui.tui.table.screen import TableScreen


def first_hand_table(profile: Profile) -> TableScreen:
    return TableScreen(open_first_hand(profile))
