"""The letter that takes each action, at either front end."""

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
