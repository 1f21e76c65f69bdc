"""What is showing on the table. It is built only from events, one by one, so it cannot give away a card early."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.simple import Duel, Solo
from blackjack_tui.engine.spot import Spot


@dataclass
class ShownHand:
    bet_cents: int = 0
    cards: list[Card] = field(default_factory=list)
    box: int = 0
    insurance_cents: int = 0  # while it is on the table
    insurance_net_cents: int = 0
    last_action: Action | None = None
    outcome: Outcome | None = None
    net_cents: int = 0


@dataclass
class Scene:
    game: Game
    rules: Rules | None = None  # casino only
    bankroll_cents: int = 0
    cards_left: int | None = None  # None hides the shoe
    seen: list[Card] = field(default_factory=list)  # face up since the shuffle
    hands: list[ShownHand] = field(default_factory=list)
    dealer: list[Card | None] = field(default_factory=list)
    active: int | None = None
    dealers_turn: bool = False
    net_cents: int | None = None  # once the round is over
    # The event that is being played out and has not yet been applied, and how far it has got, from 0 to 1.
    moving: ev.Event | None = None
    progress: float = 0

    @classmethod
    def of_spot(cls, spot: Spot) -> "Scene":
        dealer = [spot.up, None] if spot.rules.peek else [spot.up]
        hand = ShownHand(spot.bet_cents, list(spot.hand))
        return cls(Game.CASINO, spot.rules, hands=[hand], dealer=list(dealer), active=0)

    def total(self, cards: Sequence[Card | None]) -> int:
        hand = Hand(filter(None, cards))
        return hand.total if self.game is Game.CASINO else (Duel if self.game is Game.DUEL else Solo).count(hand)

    def label(self, cards: Sequence[Card | None]) -> str:
        hand = Hand(filter(None, cards))
        if self.game is not Game.CASINO:
            return str(self.total(cards))
        return "Ace" if hand.hard == 1 else hand.label

    def match(self, casino: Casino) -> None:
        """Take the rules, the bankroll and the shoe from a game whose events have all been shown."""
        self.rules, self.bankroll_cents, self.seen = casino.rules, casino.bankroll_cents, casino.seen
        self.cards_left = len(casino.shoe.cards)

    def sweep(self) -> None:
        self.hands, self.dealer, self.active, self.dealers_turn, self.net_cents = [], [], None, False, None

    def apply(self, events: Iterable[ev.Event]) -> "Scene":
        for event in events:
            self._apply(event)
        return self

    def _apply(self, event: ev.Event) -> None:
        match event:
            case ev.RoundStarted(bets_cents=bets):
                self.sweep()
                self.hands = [ShownHand(bet, box=box) for box, bet in enumerate(bets)]
                self.bankroll_cents -= sum(bets)
            case ev.CardDealt(hand=place, card=card):
                if place is None:
                    self.dealer.append(card)
                elif card:
                    self.hands[place].cards.append(card)
                if card:
                    self.seen.append(card)
                if self.cards_left:
                    self.cards_left -= 1
            case ev.TurnStarted(hand=place):
                self.active, self.dealers_turn = place, place is None
            case ev.ActionTaken():
                self._act(event)
            case ev.HoleCardTurned(position=position, card=card):
                self.dealer[position] = card
                self.seen.append(card)
            case ev.InsuranceSettled(hand=place, net_cents=net):
                hand = self.hands[place]
                self.bankroll_cents += hand.insurance_cents + net
                hand.insurance_cents, hand.insurance_net_cents = 0, net
            case ev.HandSettled(hand=place, outcome=outcome, net_cents=net):
                hand = self.hands[place]
                hand.outcome, hand.net_cents, self.active = outcome, net, None
                self.bankroll_cents += hand.bet_cents + net
            case ev.RoundEnded(net_cents=net):
                self.net_cents = net
            case ev.ShoeShuffled(cards_left=cards_left, ran_dry=ran_dry):
                on_table = [*filter(None, self.dealer), *(card for hand in self.hands for card in hand.cards)]
                self.cards_left, self.seen = cards_left, on_table if ran_dry else []

    def _act(self, event: ev.ActionTaken) -> None:
        hand = self.hands[event.hand]
        hand.last_action = event.action
        self.bankroll_cents -= event.stake_cents
        if event.action is Action.DOUBLE:
            hand.bet_cents += event.stake_cents
        elif event.action is Action.INSURANCE:
            hand.insurance_cents = event.stake_cents
        elif event.action is Action.SPLIT:
            self.hands.insert(event.hand + 1, ShownHand(event.stake_cents, [hand.cards.pop()], hand.box))
