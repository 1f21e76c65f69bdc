"""What a player can do, and how a hand can end. The values are stored and printed, so they never change."""

from enum import StrEnum

from blackjack_tui.engine.labelled import Labelled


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
HIT_OR_STAND = (Action.HIT, Action.STAND)


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    EVEN_MONEY = "even money"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class SettleReason(Labelled):
    """The house rule that settled a hand. `payouts.BONUS_PAYS` has the pay of those that are bonuses."""

    CHARLIE = "charlie", "Charlie"
    DEALER_22 = "dealer 22", "Dealer 22"
    TWENTY_ONE_WINS = "21 wins", "21 always wins"
    RESCUED = "rescued", "Rescued"
    ORIGINAL_BETS_ONLY = "original bets only", "Original bets only"
    FIVE_CARD_21 = "five-card 21", "Five-card 21"
    SIX_CARD_21 = "six-card 21", "Six-card 21"
    SEVEN_CARD_21 = "seven-card 21", "Seven-card 21"  # or more
    MIXED_678 = "mixed 6-7-8", "Mixed 6-7-8"
    SUITED_678 = "suited 6-7-8", "Suited 6-7-8"
    SPADES_678 = "spades 6-7-8", "6-7-8 in spades"
    MIXED_777 = "mixed 7-7-7", "Mixed 7-7-7"
    SUITED_777 = "suited 7-7-7", "Suited 7-7-7"
    SPADES_777 = "spades 7-7-7", "7-7-7 in spades"
