"""What is showing on the table. It is built only from events, one by one, so it cannot give away a card early."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, Outcome, SettleReason
from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import DOLLAR_CENTS, Limits
from blackjack_tui.engine.payouts import BONUS_PAYS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company, Manner, Seat
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.simple import Duel, Solo

_BONUSES = sorted(BONUS_PAYS, key=lambda bonus: BONUS_PAYS[bonus].on(DOLLAR_CENTS), reverse=True)
_MOMENTS = (*_BONUSES, SettleReason.CHARLIE, SettleReason.DEALER_22)  # the best first


@lru_cache(maxsize=256)
def _total(game: Game, pips: tuple[int, ...]) -> int:
    hand = Hand(DECK[each - 1] for each in pips)
    if game is Game.CASINO:
        return hand.total
    return Duel.count(hand) if game is Game.DUEL else Solo.count(hand)


@dataclass
class ShownHand:
    bet_cents: int = 0
    cards: list[Card | None] = field(default_factory=list)  # None is face down
    seat: int = 0
    box: int = 0  # among the player's own
    manner: Manner | None = None  # None is the player's
    split: bool = False
    insurance_cents: int = 0  # while it is on the table
    insurance_net_cents: int = 0
    side_cents: dict[SideBet, int] = field(default_factory=dict)
    side_results: dict[SideBet, ev.SideBetSettled] = field(default_factory=dict)
    last_action: Action | None = None
    outcome: Outcome | None = None
    net_cents: int = 0
    reason: SettleReason | None = None
    button_cents: int = 0  # the house's stake, which is never the player's money
    double: ev.ActionTaken | None = None  # with the chips or the button that it added

    @property
    def mine(self) -> bool:
        return self.manner is None

    @property
    def lost(self) -> bool:
        return self.outcome in (Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER)

    @property
    def blackjack(self) -> bool:
        return (
            not self.split
            and len(self.cards) == 2
            and _total(Game.CASINO, tuple(card.pips for card in self.cards if card)) == 21
        )


@dataclass
class Scene:
    game: Game
    rules: Rules | None = None  # casino only
    bankroll_cents: int = 0
    cards_left: int | None = None  # None hides the shoe
    minimum_cents: int = Limits().minimum_cents
    shoe_percentage: bool = True
    company: Company = field(default_factory=Company)  # of the round that is showing
    next_company: Company = field(default_factory=Company)
    seen: list[Card] = field(default_factory=list)  # face up since the shuffle
    hands: list[ShownHand] = field(default_factory=list)
    dealer: list[Card | None] = field(default_factory=list)
    active: int | None = None
    offering: bool = False  # insurance or even money
    dealers_turn: bool = False
    dealer_pushes: bool = False  # she has 22, at a table where that is no bust
    net_cents: int | None = None  # once the round is over
    # The event that is being played out and has not yet been applied, and how far it has got, from 0 to 1.
    moving: ev.Event | None = None
    progress: float = 0
    changes: int = 0  # how many there have been, which tells whether it needs drawing again

    @classmethod
    def of_decision(cls, decision: Decision) -> "Scene":
        dealer = [decision.up, None] if decision.rules.peek else [decision.up]
        hand = ShownHand(decision.bet_cents, list(decision.hand), button_cents=decision.button_cents)
        if decision.doubled:
            chips_cents = decision.bet_cents - decision.rescue_cents
            hand.double = ev.ActionTaken(0, Action.DOUBLE, chips_cents, decision.unit_cents - chips_cents)
        return cls(
            Game.CASINO, decision.rules, hands=[hand], dealer=list(dealer), active=0, offering=bool(decision.offer)
        )

    @property
    def own_places(self) -> list[int]:
        return [place for place, hand in enumerate(self.hands) if hand.mine]

    @property
    def counted_cents(self) -> int:
        """The bankroll, counting up while a win is being paid."""
        moving = self.moving
        if isinstance(moving, ev.HandSettled | ev.InsuranceSettled | ev.SideBetSettled) and moving.net_cents > 0:
            return self.bankroll_cents + int(self._returned(moving) * self.progress) // 100 * 100
        return self.bankroll_cents

    @property
    def moment(self) -> SettleReason | None:
        """The bonus, Charlie or dealer's 22 that is settling one of the player's hands, or else the best that has."""
        moving = self.moving
        if isinstance(moving, ev.HandSettled) and self.is_new_moment(moving):
            return moving.reason
        reasons = {hand.reason for hand in self.hands if hand.mine}
        return next((reason for reason in _MOMENTS if reason in reasons), None)

    def is_new_moment(self, settled: ev.HandSettled) -> bool:
        """Whether a hand of the player's is ending in a way that is worth a ribbon, and has not had one."""
        shown = any(hand.mine and hand.reason is settled.reason for hand in self.hands)
        return settled.reason in _MOMENTS and self.hands[settled.hand].mine and not shown

    def cards_of(self, place: int | None) -> list[Card | None]:
        """The cards of the hand at this place, or the dealer's for None."""
        return self.dealer if place is None else self.hands[place].cards

    def total(self, cards: Sequence[Card | None]) -> int:
        return _total(self.game, tuple(card.pips for card in cards if card))

    def label(self, cards: Sequence[Card | None]) -> str:
        hand = Hand(filter(None, cards))
        if self.game is not Game.CASINO:
            return str(self.total(cards))
        return "Ace" if hand.hard == 1 else hand.label

    def match(self, casino: CasinoGame) -> None:
        """Take the rules, the bankroll and the shoe from a game whose events have all been shown."""
        self.rules = casino.rules
        self.bankroll_cents = casino.bankroll_cents
        self.seen = casino.seen
        self.cards_left = len(casino.shoe.cards)
        self.minimum_cents = casino.limits.minimum_cents
        self.next_company = casino.company
        self.changes += 1
        if not self.hands:
            self.company = casino.company

    def sweep(self) -> None:
        self.changes += 1
        self.hands = []
        self.dealer = []
        self.active = None
        self.net_cents = None
        self.company = self.next_company
        self.offering = False
        self.dealers_turn = False
        self.dealer_pushes = False

    def apply(self, events: Iterable[ev.Event]) -> "Scene":
        for event in events:
            self._apply(event)
            self.changes += 1
        return self

    def _apply(self, event: ev.Event) -> None:
        match event:
            case ev.RoundStarted(seats=seats):
                self._start(seats)
            case ev.CardDealt(hand=place, card=card):
                self.cards_of(place).append(card)
                if card:
                    self.seen.append(card)
                if self.cards_left:
                    self.cards_left -= 1
                if place is None and self.rules and self.rules.push_22:
                    self.dealer_pushes = self.total(self.dealer) == 22
            case ev.HandShown(hand=place, cards=cards):
                self.hands[place].cards[:2] = cards
                self.seen += cards
            case ev.TurnStarted(hand=place, offer=offer):
                self.active = place
                self.dealers_turn = place is None
                self.offering = offer
            case ev.ActionTaken():
                self._act(event)
            case ev.HoleCardTurned(position=position, card=card):
                self.dealer[position] = card
                self.seen.append(card)
            case ev.SideBetSettled() | ev.InsuranceSettled() | ev.HandSettled():
                self._settle(event)
            case ev.RoundEnded(net_cents=net):
                self.net_cents = net
            case ev.ShoeShuffled(cards_left=cards_left, ran_dry=ran_dry):
                on_table = filter(None, [*self.dealer, *(card for hand in self.hands for card in hand.cards)])
                self.cards_left = cards_left
                self.seen = list(on_table) if ran_dry else []

    def _start(self, seats: Sequence[Seat]) -> None:
        self.sweep()
        others = tuple(seat for seat in seats if not seat.mine)
        before = next((number for number, seat in enumerate(seats) if seat.mine), self.company.before)
        self.company = Company(others, min(before, len(others)))
        self.hands = [
            ShownHand(seat.bet_cents, [], number, number - before, seat.manner, side_cents=seat.side_cents)
            for number, seat in enumerate(seats)
        ]
        self.bankroll_cents -= sum(seat.staked_cents for seat in seats if seat.mine)

    def _act(self, event: ev.ActionTaken) -> None:
        hand = self.hands[event.hand]
        hand.last_action = event.action
        self.offering = False
        if hand.mine:
            self.bankroll_cents -= event.stake_cents
        if event.action is Action.DOUBLE:
            hand.bet_cents += event.stake_cents
            hand.button_cents += event.button_cents
            hand.double = event
        elif event.action is Action.INSURANCE:
            hand.insurance_cents = event.stake_cents
        elif event.action is Action.SPLIT:
            hand.split = True
            second = ShownHand(event.stake_cents, [hand.cards.pop()], hand.seat, hand.box, hand.manner, split=True)
            second.button_cents = event.button_cents
            self.hands.insert(event.hand + 1, second)

    def _returned(self, event: ev.HandSettled | ev.InsuranceSettled | ev.SideBetSettled) -> int:
        """What goes back to the player's bankroll: the stake and what it won."""
        hand = self.hands[event.hand]
        if isinstance(event, ev.SideBetSettled):
            return event.stake_cents + event.net_cents
        stake = hand.bet_cents if isinstance(event, ev.HandSettled) else hand.insurance_cents
        return stake + event.net_cents if hand.mine else 0

    def _settle(self, event: ev.HandSettled | ev.InsuranceSettled | ev.SideBetSettled) -> None:
        hand = self.hands[event.hand]
        self.bankroll_cents += self._returned(event)
        if isinstance(event, ev.SideBetSettled):
            hand.side_results[event.bet] = event
        elif isinstance(event, ev.InsuranceSettled):
            hand.insurance_cents = 0
            hand.insurance_net_cents = event.net_cents
        else:
            hand.outcome = event.outcome
            hand.net_cents = event.net_cents
            hand.reason = event.reason
            self.active = None
