"""What a hand and its insurance pay. The table, the odds, the simulator and the words all take it from here."""

from typing import assert_never

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.money import DOLLAR_CENTS, PayRatio
from blackjack_tui.engine.rules import USUAL_BLACKJACK_PAYS, Rules

WIN_PAYS = PayRatio(1, 1)
INSURANCE_PAYS = PayRatio(2, 1)


def showdown(player_total: int, dealer_total: int) -> Outcome:
    """The result of a hand that stood."""
    if dealer_total > 21 or player_total > dealer_total:
        return Outcome.WIN
    return Outcome.PUSH if player_total == dealer_total else Outcome.LOSE


def hand_net_cents(rules: Rules, outcome: Outcome, bet_cents: int) -> int:
    """What a hand wins, or loses if negative. The bet includes a double."""
    match outcome:
        case Outcome.BLACKJACK:
            return rules.blackjack_pays.on(bet_cents)
        case Outcome.WIN | Outcome.EVEN_MONEY:
            return WIN_PAYS.on(bet_cents)
        case Outcome.PUSH:
            return 0
        case Outcome.SURRENDER:
            return -bet_cents // 2
        case Outcome.LOSE | Outcome.BUST:
            return -bet_cents
    assert_never(outcome)


def hand_net_units(rules: Rules, outcome: Outcome) -> float:
    """What a hand wins for each unit bet. It is exact, since every payout on a dollar is whole cents."""
    return hand_net_cents(rules, outcome, DOLLAR_CENTS) / DOLLAR_CENTS


def insurance_stake_cents(bet_cents: int) -> int:
    return bet_cents // 2


def insurance_net_cents(stake_cents: int, *, dealer_blackjack: bool) -> int:
    return INSURANCE_PAYS.on(stake_cents) if dealer_blackjack else -stake_cents


def offers_even_money(rules: Rules) -> bool:
    """Whether a blackjack is offered even money in place of insurance: only where the two come to the same."""
    return rules.blackjack_pays == USUAL_BLACKJACK_PAYS


# For each unit of the main bet: what insurance costs, and what it brings back, with that cost, if she has blackjack.
INSURANCE_PREMIUM_UNITS = insurance_stake_cents(DOLLAR_CENTS) / DOLLAR_CENTS
INSURANCE_CLAIM_UNITS = INSURANCE_PREMIUM_UNITS * (1 + INSURANCE_PAYS.wins / INSURANCE_PAYS.stakes)
