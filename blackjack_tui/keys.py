"""The letter that takes each action, at either front end, and those that lead to other games."""

from blackjack_tui.engine.actions import Action

KEY_OF: dict[Action, str] = {
    Action.HIT: "h",
    Action.STAND: "s",
    Action.DOUBLE: "d",
    Action.SPLIT: "p",
    Action.SURRENDER: "r",
    Action.INSURANCE: "y",
    Action.EVEN_MONEY: "y",
    Action.DECLINE: "n",
}

# The letters that lead from the player's own table to another game. No play or bet uses them.
LESSON_KEY = "f"
CLIMB_KEY = "i"
TOUR_KEY = "j"
DAILY_KEY = "z"
OTHER_GAMES_KEYS = (CLIMB_KEY, TOUR_KEY, DAILY_KEY)
