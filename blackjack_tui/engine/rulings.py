"""What the rules say of each hand in a round: its choices, its outcome and its pay."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action, Outcome, SettleReason
from blackjack_tui.engine.payouts import BONUS_PAYS, bonus_of, hand_net_cents, showdown
from blackjack_tui.engine.round_state import PlayerHand, RoundState
from blackjack_tui.engine.rules import Rules

SECOND_BETS = (Action.DOUBLE, Action.SPLIT)
_LAST_WORD = (Action.STAND, Action.SURRENDER)
_WINS = (Outcome.BLACKJACK, Outcome.EVEN_MONEY, Outcome.WIN)


class HandResult(NamedTuple):
    outcome: Outcome
    reason: SettleReason | None = None


class Rulings(RoundState):
    """The questions that a `Round` asks as it goes. A variant is a subclass of `Round` that answers some otherwise."""

    offers_insurance = True
    hole_card_face_up = False

    def __init__(self, rules: Rules, funds_cents: int) -> None:
        super().__init__(funds_cents)
        self.rules = rules

    def choices(self, played: PlayerHand) -> tuple[Action, ...]:
        """The plays that this hand may make and can pay for. With fewer than two, its turn is over."""
        if played.last_action in _LAST_WORD:
            return ()
        plays = self.rules.plays(played.held, self.dealer.hard, self.hands_in_box(played), doubled=played.doubled)
        if not played.mine or self.funds_cents >= played.stake_cents:
            return plays
        return tuple(play for play in plays if play not in SECOND_BETS or self.is_free(played, play))

    def is_free(self, played: PlayerHand, action: Action) -> bool:
        """Whether the house puts up the second bet for this double or split."""
        return self.rules.is_free(action, played.held)

    def waits_on_total(self, played: PlayerHand) -> bool:
        """Whether a finished hand's result hangs on the dealer's total. She draws only while one does."""
        if played.held.bust or played.blackjack or played.last_action is Action.SURRENDER:
            return False
        return not (self.rules.is_charlie(played.held) or self._is_sure_21(played))

    def waits_on_blackjack(self, played: PlayerHand) -> bool:
        """Whether a dealer with no hole card must take a second card for a hand that does not wait on her total."""
        if self.dealer.hard not in (1, 10):
            return False
        if played.insurance_cents or self.rules.original_bets_only:
            return True
        if played.last_action is Action.EVEN_MONEY or self._is_sure_21(played):
            return False
        return played.blackjack or self.rules.is_charlie(played.held)

    def dealer_hits(self) -> bool:
        return self.rules.dealer_hits(self.dealer)

    def result(self, played: PlayerHand) -> HandResult:
        """How a hand has ended, once the dealer has finished."""
        if played.last_action is Action.EVEN_MONEY:
            return HandResult(Outcome.EVEN_MONEY)
        if played.blackjack:
            return self._result_of_blackjack()
        if played.last_action is Action.SURRENDER and not played.doubled:
            return HandResult(Outcome.SURRENDER)
        if self.rules.original_bets_only and self.dealer.natural:
            return self._result_as_if_peeked(played)
        if played.last_action is Action.SURRENDER:
            return HandResult(Outcome.SURRENDER, SettleReason.RESCUED)
        if played.hand.bust:
            return HandResult(Outcome.BUST)
        result = self._result_of_standing(played)
        if self.rules.bonus and result.outcome is Outcome.WIN and not played.doubled:
            return HandResult(Outcome.WIN, bonus_of(played.hand) or result.reason)
        return result

    def pays(self, played: PlayerHand, result: HandResult) -> int:
        """What a hand wins in cents, or loses if negative. A button shares in a win, and in nothing else."""
        outcome, reason = result
        if reason and reason in BONUS_PAYS:
            return BONUS_PAYS[reason].on(played.stake_cents)
        if reason in (SettleReason.RESCUED, SettleReason.ORIGINAL_BETS_ONLY):
            return 0 if outcome is Outcome.PUSH else played.double_cents - played.bet_cents
        return hand_net_cents(self.rules, outcome, played.stake_cents if outcome in _WINS else played.bet_cents)

    def _is_sure_21(self, played: PlayerHand) -> bool:
        return self.rules.twenty_one_wins and played.held.total == 21

    def _result_of_blackjack(self) -> HandResult:
        if not self.dealer.natural:
            return HandResult(Outcome.BLACKJACK)
        if self.rules.twenty_one_wins:
            return HandResult(Outcome.BLACKJACK, SettleReason.TWENTY_ONE_WINS)
        return HandResult(Outcome.PUSH)

    def _result_as_if_peeked(self, played: PlayerHand) -> HandResult:
        """Her blackjack takes a box's first bet, which is on its first hand. Every later bet is returned."""
        first = next(other for other in self.hands if other.seat == played.seat)
        if played is not first:
            return HandResult(Outcome.PUSH, SettleReason.ORIGINAL_BETS_ONLY)
        reason = SettleReason.ORIGINAL_BETS_ONLY if played.doubled else None
        return HandResult(Outcome.BUST if played.hand.bust else Outcome.LOSE, reason)

    def _result_of_standing(self, played: PlayerHand) -> HandResult:
        charlie = self.rules.is_charlie(played.hand)
        if charlie and not self.dealer.natural:
            return HandResult(Outcome.WIN, SettleReason.CHARLIE)
        if self._is_sure_21(played):
            return HandResult(Outcome.WIN, SettleReason.TWENTY_ONE_WINS)
        if self.dealer.natural:
            return HandResult(Outcome.LOSE)
        if self.rules.push_22 and self.dealer.total == 22:
            return HandResult(Outcome.PUSH, SettleReason.DEALER_22)
        return HandResult(showdown(played.hand.total, self.dealer.total))
