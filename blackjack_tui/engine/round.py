"""One round of casino blackjack: what happens next, from the deal to the settlement."""

from collections.abc import Sequence

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card, unseen_counts
from blackjack_tui.engine.decision import Decision, unseen_suits
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.payouts import insurance_net_cents, insurance_stake_cents, offers_even_money
from blackjack_tui.engine.refusals import why_not
from blackjack_tui.engine.round_state import PlayerHand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.rulings import SECOND_BETS, Rulings
from blackjack_tui.engine.seats import Manner, OthersStrategy, Seat, mimic_the_dealer
from blackjack_tui.engine.shoe import Shoe

_PLAYED_FACE_UP = (Action.DOUBLE, Action.SPLIT, Action.SURRENDER)


class Round(Rulings):
    def __init__(self, rules: Rules, shoe: Shoe, funds_cents: int, strategy: OthersStrategy = mimic_the_dealer) -> None:
        """An empty table. `deal` or `resume` comes next."""
        super().__init__(rules, funds_cents)
        self.shoe = shoe
        self.strategy = strategy
        self.legal: tuple[Action, ...] = ()

    def deal(self, seats: Sequence[Seat]) -> "Round":
        """Take the player's wagers out of the funds, and deal up to the player's first decision."""
        self.record(ev.RoundStarted(tuple(seats)))
        self._deal_to_each_seat()
        self._deal_to(None)
        self._deal_to_each_seat()
        if self.rules.peek:
            self._deal_to(None, face_up=self.hole_card_face_up)
        self._settle_side_bets()
        self._go_on()
        return self

    def resume(self, events: Sequence[ev.Event], dealt: Sequence[Card]) -> "Round":
        """Lay out what has already happened, as it happened, and go on from there."""
        cards = iter(dealt)
        for event in events:
            self.record(event, next(cards) if isinstance(event, ev.CardDealt) else None)
        self.shoe.cards.extendleft(reversed(list(cards)))
        self._go_on()
        return self

    @property
    def finished(self) -> bool:
        return not self.legal

    @property
    def decision(self) -> Decision:
        """The decision in front of the player, while the round is open."""
        return self._decision_of(self.hands[self.active], self.legal)

    def refusal(self, action: Action | str) -> str | None:
        """Why this action cannot be taken now, or None if it can."""
        if action in self.legal:
            return None
        if action not in list(Action):
            return f"{quoted(str(action))} is not an action."
        return "The round is over." if self.finished else why_not(Action(action), self.decision)

    def play(self, action: Action | str) -> list[ev.Event]:
        if reason := self.refusal(action):
            raise BlackjackError(reason)
        already_told = len(self.events)
        self._take(Action(action))
        self._go_on()
        return self.events[already_told:]

    def _decision_of(self, played: PlayerHand, legal: tuple[Action, ...]) -> Decision:
        seen = self.shoe.discards + self.face_up
        return Decision(
            self.rules,
            played.held,
            self.dealer.cards[0],
            legal,
            unseen_counts(self.rules, seen),
            played.bet_cents,
            self.hands_in_box(played),
            played.button_cents,
            played.doubled,
            unseen_suits(self.rules, seen),
            sum(card.red_seven for card in seen),
        )

    def _take(self, action: Action) -> None:
        if action in _PLAYED_FACE_UP:
            self._show(self.active)
        self.record(self._with_its_stake(action))
        if action in (Action.HIT, Action.DOUBLE):
            self._deal_to(self.active)

    def _with_its_stake(self, action: Action) -> ev.ActionTaken:
        played = self.hands[self.active]
        if action is Action.INSURANCE:
            return ev.ActionTaken(self.active, action, insurance_stake_cents(played.bet_cents))
        if action not in SECOND_BETS:
            return ev.ActionTaken(self.active, action)
        if self.is_free(played, action):
            return ev.ActionTaken(self.active, action, button_cents=played.stake_cents)
        return ev.ActionTaken(self.active, action, played.stake_cents)

    def _deal_to_each_seat(self) -> None:
        for place, seat in enumerate(self.seats):
            self._deal_to(place, face_up=seat.mine or not self.rules.pitch)

    def _deal_to(self, place: int | None, *, face_up: bool = True) -> None:
        if not self.shoe.cards:
            self.shoe.shuffle_discards()
            self.record(ev.ShoeShuffled(len(self.shoe.cards), ran_dry=True))
        card = self.shoe.cards.popleft()
        self.record(ev.CardDealt(place, card if face_up else None), card)

    def _show(self, place: int) -> None:
        if self.hands[place].face_down:
            first, second = self.hands[place].face_down
            self.record(ev.HandShown(place, (first, second)))

    def _settle_side_bets(self) -> None:
        for place, seat in enumerate(self.seats):
            for bet, stake in seat.side_cents.items():
                first, second = self.hands[place].hand
                if line := bet.best_line(first, second, self.dealer.cards[0]):
                    self.record(ev.SideBetSettled(place, bet, stake, stake * line.pays, line.name))
                else:
                    self.record(ev.SideBetSettled(place, bet, stake, -stake))

    def _go_on(self) -> None:
        """Play on to the player's next choice, or to the end of the round."""
        if not self.playing:
            self.legal = self._next_offer()
            if self.legal:
                return
            dealer_blackjack = self._peek()
            if not dealer_blackjack:
                self.record(ev.TurnStarted(0))
        if self.playing:
            self.legal = self._next_play()
        if not self.legal:
            self._play_dealer()
            self._settle()

    def _next_offer(self) -> tuple[Action, ...]:
        if self.dealer.hard != 1 or not self.offers_insurance:
            return ()
        for place, played in enumerate(self.hands):
            if not played.mine or played.last_action:
                continue
            even_money = played.blackjack and offers_even_money(self.rules)
            if even_money or self.funds_cents >= insurance_stake_cents(played.bet_cents):
                if not isinstance(self.events[-1], ev.TurnStarted):  # as it is, if the offer is being resumed
                    self.record(ev.TurnStarted(place, offer=True))
                return Action.EVEN_MONEY if even_money else Action.INSURANCE, Action.DECLINE
        return ()

    def _peek(self) -> bool:
        """Check the hole card under an Ace or a ten-value card. True if the dealer has a blackjack."""
        if self.hole is None or self.dealer.hard not in (1, 10):
            return self.dealer.natural  # as it can be only if both her cards are face up
        blackjack = self.dealer.plus(self.hole).natural
        self.record(ev.DealerPeeked(blackjack))
        if not blackjack:
            self._settle_insurance()
        return blackjack

    def _next_play(self) -> tuple[Action, ...]:
        while True:
            played = self.hands[self.active]
            if len(played.held) == 1:
                self._deal_to(self.active)
            if len(choices := self.choices(played)) > 1:
                if played.manner is None:
                    return choices
                self._take(self._others_play(played.manner, self._decision_of(played, choices)))
                continue
            self._end_turn(played)
            if self.active + 1 == len(self.hands):
                return ()
            self.record(ev.TurnStarted(self.active + 1))

    def _others_play(self, manner: Manner, decision: Decision) -> Action:
        action = self.strategy(manner, decision)
        if action not in decision.legal:
            raise BlackjackError(f"Another player cannot {action} with {decision.hand.label}.")
        return action

    def _end_turn(self, played: PlayerHand) -> None:
        """A face-down hand that waits for nothing is shown. A 21 that waits says `stand`, as silence would tell."""
        if not played.face_down:
            return
        if not self.waits_on_total(played):
            self._show(self.active)
        elif played.last_action is not Action.STAND:
            self._take(Action.STAND)

    def _play_dealer(self) -> None:
        self.record(ev.TurnStarted(None))
        waiting = any(map(self.waits_on_total, self.hands))
        if self.hole:
            self.record(ev.HoleCardTurned(1, self.hole))
        elif len(self.dealer) == 1 and (waiting or any(map(self.waits_on_blackjack, self.hands))):
            self._deal_to(None)
        while waiting and self.dealer_hits():
            self._deal_to(None)

    def _settle_insurance(self) -> None:
        for place, played in enumerate(self.hands):
            if played.insurance_cents and not played.insurance_net_cents:
                net_cents = insurance_net_cents(played.insurance_cents, dealer_blackjack=self.dealer.natural)
                self.record(ev.InsuranceSettled(place, net_cents))

    def _settle(self) -> None:
        self._settle_insurance()
        for place, played in enumerate(self.hands):
            self._show(place)
            result = self.result(played)
            self.record(ev.HandSettled(place, result.outcome, self.pays(played, result), result.reason))
        self.record(ev.RoundEnded(self.net_cents))
