"""The twists, which turn a room's rules against the player."""

from blackjack_tui.engine.labelled import Labelled


class Twist(Labelled):
    HITS_SOFT_17 = "h17", "She hits soft 17"
    EVEN_MONEY = "even", "Blackjack pays 1:1"
    NO_DOUBLE = "no-double", "No doubling"
    NO_TENS = "no10", "No 10s in the deck"
    PUSH_22 = "push22", "Her 22 pushes"
    TIES_LOSE = "ties-lose", "Ties lose"
