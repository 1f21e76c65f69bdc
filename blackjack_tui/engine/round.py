"""One round of casino blackjack, from the deal to the settlement."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field

from blackjack_tui.engine import events
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card, unseen_counts
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.spot import Spot

# The round is written as a script that yields the legal actions wherever the player has a choice.
Script = Generator[tuple[Action, ...], Action, None]


@dataclass(slots=True)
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


class Round:
    def __init__(self, rules: Rules, shoe: Shoe, bets_cents: Sequence[int], funds_cents: int) -> None:
        """Take the bets out of the funds and deal."""
        self.rules = rules
        self.shoe = shoe
        self.bets_cents = tuple(bets_cents)
        self.opening_cents = funds_cents
        self.funds_cents = funds_cents - sum(bets_cents)
        self.hands = [PlayerHand(box, bet) for box, bet in enumerate(bets_cents)]
        self.dealer = Hand()  # her face-up cards
        self.active = 0
        self.dealt: list[Card] = []  # in dealing order, the hole card too
        self.actions: list[Action] = []
        self.events: list[events.Event] = [events.RoundStarted(self.bets_cents)]
        self._hole: Card | None = None
        self._script = self._run()
        self.legal: tuple[Action, ...] = next(self._script, ())

    @property
    def finished(self) -> bool:
        return not self.legal

    @property
    def net_cents(self) -> int:
        return sum(hand.net_cents + hand.insurance_net_cents for hand in self.hands)

    @property
    def face_up(self) -> list[Card]:
        return [*self.dealer, *(card for played in self.hands for card in played.hand)]

    @property
    def spot(self) -> Spot:
        """The decision in front of the player, while the round is open."""
        played = self.hands[self.active]
        unseen = unseen_counts(self.rules.decks, self.shoe.discards + self.face_up)
        up = self.dealer.cards[0]
        return Spot(self.rules, played.hand, up, self.legal, unseen, played.bet_cents, self._in_box(played))

    def refusal(self, action: Action | str) -> str | None:
        """Why this action cannot be taken now, or None if it can."""
        if action in self.legal:
            return None
        if action not in list(Action):
            return f"{quoted(str(action))} is not an action."
        if self.finished:
            return "The round is over."
        spot = self.spot
        if spot.offer:
            return f"First say yes or no to {spot.offer}."
        if action in spot.plays:
            return f"You cannot afford to {action}: it takes a second bet."
        return _why_not(Action(action), spot)

    def play(self, action: Action | str) -> list[events.Event]:
        if reason := self.refusal(action):
            raise BlackjackError(reason)
        told = len(self.events)
        self.actions.append(Action(action))
        try:
            self.legal = self._script.send(Action(action))
        except StopIteration:
            self.legal = ()
        return self.events[told:]

    def _run(self) -> Script:
        self._deal_each_box()
        self._deal_dealer()
        self._deal_each_box()
        if self.rules.peek:
            self._hole = self._draw()
            self.events.append(events.CardDealt(None, None))
        if self.dealer.hard == 1:
            yield from self._offer_insurance()
        if not self._peek():
            self.active = 0
            while self.active < len(self.hands):
                yield from self._play_hand(self.hands[self.active])
                self.active += 1
        self._play_dealer()
        self._settle()

    def _draw(self) -> Card:
        if not self.shoe.cards:
            self.shoe.shuffle_discards()
            self.events.append(events.ShoeShuffled(len(self.shoe.cards), ran_dry=True))
        self.dealt.append(self.shoe.cards.popleft())
        return self.dealt[-1]

    def _deal_to(self, position: int) -> None:
        card = self._draw()
        self.hands[position].hand = self.hands[position].hand.plus(card)
        self.events.append(events.CardDealt(position, card))

    def _deal_each_box(self) -> None:
        for position in range(len(self.hands)):
            self._deal_to(position)

    def _deal_dealer(self) -> None:
        card = self._draw()
        self.dealer = self.dealer.plus(card)
        self.events.append(events.CardDealt(None, card))

    def _in_box(self, played: PlayerHand) -> int:
        return sum(other.box == played.box for other in self.hands)

    def _take(self, action: Action, stake_cents: int) -> None:
        self.funds_cents -= stake_cents
        self.hands[self.active].last_action = action
        self.events.append(events.ActionTaken(self.active, action, stake_cents))

    def _offer_insurance(self) -> Script:
        for position, played in enumerate(self.hands):
            even_money = played.blackjack and self.rules.blackjack_pays == (3, 2)
            if even_money or self.funds_cents >= played.bet_cents // 2:
                self.active = position
                self.events.append(events.TurnStarted(position))
                answer = yield (Action.EVEN_MONEY if even_money else Action.INSURANCE, Action.DECLINE)
                played.insurance_cents = played.bet_cents // 2 if answer is Action.INSURANCE else 0
                self._take(answer, played.insurance_cents)

    def _peek(self) -> bool:
        if self._hole is None or self.dealer.hard not in (1, 10):
            return False
        blackjack = self.dealer.plus(self._hole).natural
        self.events.append(events.DealerPeeked(blackjack))
        if not blackjack:
            self._settle_insurance()
        return blackjack

    def _play_hand(self, played: PlayerHand) -> Script:
        self.events.append(events.TurnStarted(self.active))
        while True:
            if len(played.hand) == 1:
                self._deal_to(self.active)
            plays = self.rules.plays(played.hand, self.dealer.hard, self._in_box(played))
            staked = (Action.DOUBLE, Action.SPLIT)
            legal = tuple(play for play in plays if play not in staked or self.funds_cents >= played.bet_cents)
            if len(legal) < 2:
                return
            action = yield legal
            self._take(action, played.bet_cents if action in staked else 0)
            if action is Action.SPLIT:
                first, second = played.hand
                played.hand, played.split = Hand([first]), True
                self.hands.insert(self.active + 1, PlayerHand(played.box, played.bet_cents, Hand([second]), split=True))
            elif action is Action.HIT:
                self._deal_to(self.active)
            else:
                if action is Action.DOUBLE:
                    played.bet_cents *= 2
                    self._deal_to(self.active)
                return

    def _play_dealer(self) -> None:
        self.events.append(events.TurnStarted(None))
        waiting = any(played.waiting for played in self.hands)
        if self._hole:
            self.dealer = self.dealer.plus(self._hole)
            self.events.append(events.HoleCardTurned(1, self._hole))
        elif waiting or any(map(self._hangs_on_her_blackjack, self.hands)):
            self._deal_dealer()
        while waiting and self.rules.dealer_hits(self.dealer):
            self._deal_dealer()

    def _hangs_on_her_blackjack(self, played: PlayerHand) -> bool:
        unpaid = played.blackjack and played.last_action is not Action.EVEN_MONEY
        return played.insurance_cents > 0 or (unpaid and self.dealer.hard in (1, 10))

    def _settle_insurance(self) -> None:
        for position, played in enumerate(self.hands):
            if played.insurance_cents and not played.insurance_net_cents:
                played.insurance_net_cents = played.insurance_cents * (2 if self.dealer.natural else -1)
                self.funds_cents += played.insurance_cents + played.insurance_net_cents
                self.events.append(events.InsuranceSettled(position, played.insurance_net_cents))

    def _settle(self) -> None:
        self._settle_insurance()
        wins, stakes = self.rules.blackjack_pays
        for position, played in enumerate(self.hands):
            bet = played.bet_cents
            played.outcome = self._outcome(played)
            played.net_cents = {
                Outcome.BLACKJACK: bet * wins // stakes,
                Outcome.EVEN_MONEY: bet,
                Outcome.WIN: bet,
                Outcome.PUSH: 0,
                Outcome.SURRENDER: -bet // 2,
            }.get(played.outcome, -bet)
            self.funds_cents += bet + played.net_cents
            self.events.append(events.HandSettled(position, played.outcome, played.net_cents))
        self.events.append(events.RoundEnded(self.net_cents))

    def _outcome(self, played: PlayerHand) -> Outcome:
        if played.last_action is Action.EVEN_MONEY:
            return Outcome.EVEN_MONEY
        if played.last_action is Action.SURRENDER:
            return Outcome.SURRENDER
        if played.hand.bust:
            return Outcome.BUST
        if played.blackjack:
            return Outcome.PUSH if self.dealer.natural else Outcome.BLACKJACK
        if self.dealer.natural:
            return Outcome.LOSE
        return showdown(played.hand.total, self.dealer.total)


def showdown(player: int, dealer: int) -> Outcome:
    """The result of a standing hand."""
    if dealer > 21 or player > dealer:
        return Outcome.WIN
    return Outcome.PUSH if player == dealer else Outcome.LOSE


def _why_not(action: Action, spot: Spot) -> str:
    rules, split = spot.rules, spot.hands_in_box > 1
    if action in (Action.INSURANCE, Action.EVEN_MONEY, Action.DECLINE):
        return "No insurance or even money is on offer."
    if action is Action.SURRENDER:
        if rules.surrender == "NS":
            return "This table has no surrender."
        if len(spot.hand) > 2 or split:
            return "You can surrender only as the first decision on an unsplit hand."
        return "This table has no surrender against an Ace."
    if action is Action.SPLIT:
        if not spot.hand.pair:
            return "You can split only two cards of equal value."
        if spot.hands_in_box == rules.most_hands:
            return f"A box splits into {rules.most_hands} hands at most."
        return "This table does not resplit Aces."
    if Action.HIT not in spot.plays:
        return "A split Ace gets only one card."
    if len(spot.hand) > 2:
        return "You can double only on two cards."
    if split and not rules.double_after_split:
        return "This table has no doubling after a split."
    return f"This table doubles only on hard {rules.double_from} to 11."
