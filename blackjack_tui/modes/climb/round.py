"""A round of the climb: the engine's own, with the rulings that favours and twists change."""

from math import prod

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, Outcome, SettleReason
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.round_state import PlayerHand
from blackjack_tui.engine.rulings import HandResult
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.modes.climb.favours import Favour, Perk
from blackjack_tui.modes.climb.holding import Holding, Showdown
from blackjack_tui.modes.climb.terms import Terms
from blackjack_tui.modes.climb.twists import Twist

_NO_SURRENDER = "There is no surrender in the climb."
_NO_DOUBLING = "There is no doubling in this room."


class EndlessShoe(Shoe):
    """The cards that were drawn for one hand. It is never shuffled, since the next hand has its own."""

    @property
    def spent(self) -> bool:
        return False


class ClimbRound(Round):
    offers_insurance = False

    def __init__(self, terms: Terms, shoe: Shoe, funds_cents: int, hands_left: int) -> None:
        """`hands_left` in the try counts this one."""
        super().__init__(terms.rules, shoe, funds_cents)
        self.terms = terms
        self.hands_left = hands_left
        self.hole_card_face_up = Perk.OPEN_HOLE_CARD in terms.perks

    @property
    def glimpse(self) -> Card | None:
        """The next card, if a favour shows it now."""
        if Perk.GLIMPSE in self.terms.perks and self.legal and not self.actions and not self.hands[0].hand.pair:
            return self.shoe.cards[0]
        return None

    def play(self, action: Action | str) -> list[ev.Event]:
        if action == Action.STAND and self.glimpse:
            self.shoe.cards.popleft()  # it is burned, or it would give away her next card too
        return super().play(action)

    def refusal(self, action: Action | str) -> str | None:
        if action == Action.SURRENDER:
            return _NO_SURRENDER
        if action == Action.DOUBLE and Twist.NO_DOUBLE in self.terms.twists:
            return _NO_DOUBLING
        return super().refusal(action)

    def choices(self, played: PlayerHand) -> tuple[Action, ...]:
        may_double = self.terms.may_double(len(played.hand))
        return tuple(play for play in super().choices(played) if may_double or play is not Action.DOUBLE)

    def is_free(self, played: PlayerHand, action: Action) -> bool:
        return action is Action.DOUBLE and Perk.FREE_DOUBLES in self.terms.perks

    def dealer_hits(self) -> bool:
        return self.terms.dealer_hits(self.dealer.total, self.dealer.soft)

    def result(self, played: PlayerHand) -> HandResult:
        if played.blackjack:
            beats_her = not self.dealer.natural or self.terms.tie is Outcome.WIN
            return HandResult(Outcome.BLACKJACK if beats_her else self.terms.tie)
        usual = super().result(played)
        if self.dealer.natural or usual.reason in (SettleReason.CHARLIE, SettleReason.DEALER_22):
            return usual
        return HandResult(self.terms.outcome(played.hand.total, self.dealer.total))

    def pays(self, played: PlayerHand, result: HandResult) -> int:
        plain_cents = super().pays(played, result)
        if plain_cents <= 0:
            return plain_cents
        return plain_cents * prod(favour.times for favour in self.set_off_by(played))

    def set_off_by(self, played: PlayerHand) -> tuple[Favour, ...]:
        """The favours that multiply a finished hand's winnings, if it has won."""
        holding = Holding.of(played.hand, split=played.split, doubled=played.doubled)
        dealer_total = self.dealer.total if self.waits_on_total(played) else None
        showdown = Showdown(holding.total, dealer_total, self.dealer.cards[0].pips, self.hands_left)
        return self.terms.set_off_by(holding, showdown)
