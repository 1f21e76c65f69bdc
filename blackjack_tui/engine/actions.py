"""What a player can do, and how a hand can end. The values are stored and printed, so they never change."""

from enum import StrEnum


class Action(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURANCE = "insurance"
    EVEN_MONEY = "even money"
    DECLINE = "decline"


PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    EVEN_MONEY = "even money"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"
