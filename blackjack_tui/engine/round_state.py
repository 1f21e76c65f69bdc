"""The cards and wagers of one round, as they lie. They change only by events, so a record of events restores them."""

from dataclasses import dataclass, field

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, Outcome, SettleReason
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.seats import Manner, Seat


@dataclass
class PlayerHand:
    box: int  # from 0, among the player's boxes; for another player's hand, among the other players
    bet_cents: int  # its owner's chips, with a paid double. It is 0 after a free split
    hand: Hand = field(default_factory=Hand)  # its face-up cards
    split: bool = False
    insurance_cents: int = 0
    last_action: Action | None = None
    outcome: Outcome | None = None
    net_cents: int = 0  # without insurance and side bets
    insurance_net_cents: int = 0
    seat: int = 0  # from 0, among all the seats
    manner: Manner | None = None  # None is the player's own
    face_down: tuple[Card, ...] = ()
    button_cents: int = 0  # the house's stake: paid if the hand wins, and never lost
    doubled: bool = False
    double_cents: int = 0  # the part of `bet_cents` that a double added
    reason: SettleReason | None = None

    @property
    def mine(self) -> bool:
        return self.manner is None

    @property
    def held(self) -> Hand:
        """Every card, as only its owner knows them until they are shown."""
        return Hand((*self.face_down, *self.hand)) if self.face_down else self.hand

    @property
    def blackjack(self) -> bool:
        return self.held.natural and not self.split

    @property
    def stake_cents(self) -> int:
        """All that a win is paid on: the chips and the buttons."""
        return self.bet_cents + self.button_cents


class RoundState:
    def __init__(self, funds_cents: int) -> None:
        self.opening_cents = funds_cents
        self.funds_cents = funds_cents  # the player's: the others have money without limit
        self.seats: tuple[Seat, ...] = ()
        self.bets_cents: tuple[int, ...] = ()  # the player's
        self.hands: list[PlayerHand] = []  # everyone's, in seat order
        self.side_bets: list[ev.SideBetSettled] = []
        self.dealer = Hand()  # her face-up cards
        self.hole: Card | None = None  # while it is face down
        self.active = 0
        self.playing = False  # insurance and the peek are over
        self.events: list[ev.Event] = []
        self.dealt: list[Card] = []  # in dealing order, face-down cards too
        self.actions: list[Action] = []  # the player's

    @property
    def own_hands(self) -> list[PlayerHand]:
        return [played for played in self.hands if played.mine]

    @property
    def net_cents(self) -> int:
        """The player's result, with insurance and side bets."""
        on_the_side = sum(settled.net_cents for settled in self.side_bets)
        return on_the_side + sum(played.net_cents + played.insurance_net_cents for played in self.own_hands)

    @property
    def unsettled_cents(self) -> int:
        """The player's stakes that are still on the table."""
        return self.opening_cents + self.net_cents - self.funds_cents

    @property
    def face_up(self) -> list[Card]:
        return [*self.dealer, *(card for played in self.hands for card in played.hand)]

    def hands_in_box(self, played: PlayerHand) -> int:
        return sum(other.seat == played.seat for other in self.hands)

    def box_of(self, settled: ev.SideBetSettled) -> int:
        """The player's box, from 0. A side bet is settled before any split, while each seat has one hand."""
        return self._box_at(settled.hand)

    def record(self, event: ev.Event, card: Card | None = None) -> None:
        """Apply an event. A `CardDealt` comes with its `card`, which the event does not name if it is face down."""
        self.events.append(event)
        match event:
            case ev.RoundStarted():
                self._seat(event)
            case ev.CardDealt():
                assert card
                self._place(event, card)
            case ev.HandShown(hand=place, cards=cards):
                shown = self.hands[place]
                shown.hand = Hand((*cards, *shown.hand))
                shown.face_down = ()
            case ev.SideBetSettled(hand=place, stake_cents=stake, net_cents=net):
                self.side_bets.append(event)
                self._pay(self.hands[place], stake + net)
            case ev.TurnStarted(hand=int(place), offer=offer):
                self.active = place
                self.playing = not offer
            case ev.ActionTaken():
                self._act(event)
            case ev.HoleCardTurned(card=turned):
                self.dealer = self.dealer.plus(turned)
                self.hole = None
            case ev.InsuranceSettled(hand=place, net_cents=net):
                self.hands[place].insurance_net_cents = net
                self._pay(self.hands[place], self.hands[place].insurance_cents + net)
            case ev.HandSettled(hand=place, outcome=outcome, net_cents=net, reason=reason):
                self.hands[place].reason = reason
                self.hands[place].outcome = outcome
                self.hands[place].net_cents = net
                self._pay(self.hands[place], self.hands[place].bet_cents + net)

    def _box_at(self, place: int) -> int:
        return sum(seat.mine == self.seats[place].mine for seat in self.seats[:place])

    def _pay(self, played: PlayerHand, cents: int) -> None:
        if played.mine:
            self.funds_cents += cents

    def _seat(self, event: ev.RoundStarted) -> None:
        self.seats = event.seats
        self.bets_cents = event.bets_cents
        for place, seat in enumerate(self.seats):
            self.hands.append(PlayerHand(self._box_at(place), seat.bet_cents, seat=place, manner=seat.manner))
            self._pay(self.hands[place], -seat.staked_cents)

    def _place(self, event: ev.CardDealt, card: Card) -> None:
        self.dealt.append(card)
        if event.hand is None and event.card:
            self.dealer = self.dealer.plus(card)
        elif event.hand is None:
            self.hole = card
        elif event.card:
            self.hands[event.hand].hand = self.hands[event.hand].hand.plus(card)
        else:
            self.hands[event.hand].face_down += (card,)

    def _act(self, event: ev.ActionTaken) -> None:
        played = self.hands[event.hand]
        played.last_action = event.action
        self._pay(played, -event.stake_cents)
        if played.mine:
            self.actions.append(event.action)
        if event.action is Action.INSURANCE:
            played.insurance_cents = event.stake_cents
        elif event.action is Action.DOUBLE:
            played.doubled = True
            played.double_cents = event.stake_cents
            played.bet_cents += event.stake_cents
            played.button_cents += event.button_cents
        elif event.action is Action.SPLIT:
            first, second = played.hand
            played.hand = Hand([first])
            played.split = True
            new = PlayerHand(
                played.box,
                event.stake_cents,
                Hand([second]),
                split=True,
                seat=played.seat,
                manner=played.manner,
                button_cents=event.button_cents,
            )
            self.hands.insert(event.hand + 1, new)
