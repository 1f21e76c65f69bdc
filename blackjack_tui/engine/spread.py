"""The cards and wagers of one round, as they lie. They change only by events, so a record of events restores them."""

from dataclasses import dataclass, field

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.hand import Hand


@dataclass
class PlayerHand:
    box: int
    bet_cents: int
    hand: Hand = field(default_factory=Hand)
    split: bool = False
    insurance_cents: int = 0
    last_action: Action | None = None
    outcome: Outcome | None = None
    net_cents: int = 0  # without insurance
    insurance_net_cents: int = 0

    @property
    def blackjack(self) -> bool:
        return self.hand.natural and not self.split

    @property
    def waiting(self) -> bool:
        """Its result hangs on the dealer's total."""
        return not (self.hand.bust or self.blackjack or self.last_action is Action.SURRENDER)


class Spread:
    def __init__(self, funds_cents: int) -> None:
        self.opening_cents = self.funds_cents = funds_cents
        self.bets_cents: tuple[int, ...] = ()
        self.hands: list[PlayerHand] = []
        self.dealer = Hand()  # her face-up cards
        self.hole: Card | None = None  # while it is face down
        self.active = 0
        self.playing = False  # insurance and the peek are over
        self.events: list[ev.Event] = []
        self.dealt: list[Card] = []  # in dealing order, face-down cards too

    @property
    def net_cents(self) -> int:
        return sum(hand.net_cents + hand.insurance_net_cents for hand in self.hands)

    @property
    def face_up(self) -> list[Card]:
        return [*self.dealer, *(card for played in self.hands for card in played.hand)]

    def hands_in_box(self, played: PlayerHand) -> int:
        return sum(other.box == played.box for other in self.hands)

    def record(self, event: ev.Event, card: Card | None = None) -> None:
        """A `CardDealt` comes with its `card`, which the event does not name if it is face down."""
        self.events.append(event)
        match event:
            case ev.RoundStarted(bets_cents=bets):
                self.bets_cents, self.hands = bets, [PlayerHand(box, bet) for box, bet in enumerate(bets)]
                self.funds_cents -= sum(bets)
            case ev.CardDealt():
                assert card
                self._place(event, card)
            case ev.TurnStarted(hand=int(place), offer=offer):
                self.active, self.playing = place, not offer
            case ev.ActionTaken():
                self._act(event)
            case ev.HoleCardTurned(card=turned):
                self.dealer, self.hole = self.dealer.plus(turned), None
            case ev.InsuranceSettled(hand=place, net_cents=net):
                self.hands[place].insurance_net_cents = net
                self.funds_cents += self.hands[place].insurance_cents + net
            case ev.HandSettled(hand=place, outcome=outcome, net_cents=net):
                self.hands[place].outcome, self.hands[place].net_cents = outcome, net
                self.funds_cents += self.hands[place].bet_cents + net

    def _place(self, event: ev.CardDealt, card: Card) -> None:
        self.dealt.append(card)
        if event.hand is not None:
            self.hands[event.hand].hand = self.hands[event.hand].hand.plus(card)
        elif event.card:
            self.dealer = self.dealer.plus(card)
        else:
            self.hole = card

    def _act(self, event: ev.ActionTaken) -> None:
        played = self.hands[event.hand]
        played.last_action = event.action
        self.funds_cents -= event.stake_cents
        if event.action is Action.INSURANCE:
            played.insurance_cents = event.stake_cents
        elif event.action is Action.DOUBLE:
            played.bet_cents += event.stake_cents
        elif event.action is Action.SPLIT:
            first, second = played.hand
            played.hand, played.split = Hand([first]), True
            self.hands.insert(event.hand + 1, PlayerHand(played.box, event.stake_cents, Hand([second]), split=True))
