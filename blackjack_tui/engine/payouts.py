"""What a hand and its insurance pay. The table, the odds, the simulator and the words all take it from here."""

from typing import assert_never

from blackjack_tui.engine.actions import Outcome, SettleReason
from blackjack_tui.engine.cards import Suit
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import DOLLAR_CENTS, PayRatio
from blackjack_tui.engine.rules import USUAL_BLACKJACK_PAYS, Rules

WIN_PAYS = PayRatio(1, 1)
INSURANCE_PAYS = PayRatio(2, 1)
BONUS_PAYS = {
    SettleReason.FIVE_CARD_21: PayRatio(3, 2),
    SettleReason.SIX_CARD_21: PayRatio(2, 1),
    SettleReason.SEVEN_CARD_21: PayRatio(3, 1),
    SettleReason.MIXED_678: PayRatio(3, 2),
    SettleReason.SUITED_678: PayRatio(2, 1),
    SettleReason.SPADES_678: PayRatio(3, 1),
    SettleReason.MIXED_777: PayRatio(3, 2),
    SettleReason.SUITED_777: PayRatio(2, 1),
    SettleReason.SPADES_777: PayRatio(3, 1),
}
# The bonus for a 21 of so many cards. The last is also for any more.
BONUS_BY_LENGTH = {5: SettleReason.FIVE_CARD_21, 6: SettleReason.SIX_CARD_21, 7: SettleReason.SEVEN_CARD_21}
# The bonuses for three cards of these values: in mixed suits, in one suit, and in spades.
BONUSES_BY_PIPS: dict[tuple[int, ...], tuple[SettleReason, SettleReason, SettleReason]] = {
    (6, 7, 8): (SettleReason.MIXED_678, SettleReason.SUITED_678, SettleReason.SPADES_678),
    (7, 7, 7): (SettleReason.MIXED_777, SettleReason.SUITED_777, SettleReason.SPADES_777),
}


def bonus_of(hand: Hand) -> SettleReason | None:
    """The bonus that these cards make, if they win without a double at a table that pays bonuses."""
    if hand.total != 21:
        return None
    if bonuses := BONUSES_BY_PIPS.get(tuple(sorted(card.pips for card in hand))):
        mixed, suited, spades = bonuses
        suits = {card.suit for card in hand}
        if len(suits) > 1:
            return mixed
        return spades if Suit.SPADES in suits else suited
    return BONUS_BY_LENGTH.get(min(len(hand), max(BONUS_BY_LENGTH)))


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
    return rules.blackjack_pays == USUAL_BLACKJACK_PAYS and not rules.twenty_one_wins


# For each unit of the main bet: what insurance costs, and what it brings back, with that cost, if she has blackjack.
INSURANCE_PREMIUM_UNITS = insurance_stake_cents(DOLLAR_CENTS) / DOLLAR_CENTS
INSURANCE_CLAIM_UNITS = INSURANCE_PREMIUM_UNITS * (1 + INSURANCE_PAYS.wins / INSURANCE_PAYS.stakes)
