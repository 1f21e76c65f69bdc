"""What the climb's table is showing. It trails the saved try while cards and chips are moving, and knows no widget."""

from enum import Enum, auto
from math import prod
from typing import TYPE_CHECKING

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.game import Game
from blackjack_tui.modes.climb.chips import CHIP_CENTS, chips_in_words
from blackjack_tui.modes.climb.favours import Favour
from blackjack_tui.modes.climb.holding import Holding, Showdown
from blackjack_tui.modes.climb.mode import ClimbTry
from blackjack_tui.session.notes import Note, Priority
from blackjack_tui.tui.art.scene import Scene, ShownHand

if TYPE_CHECKING:
    from blackjack_tui.modes.climb.odds.room_odds import RoomOdds

_MOST_DIGITS = 4


class TryPhase(Enum):
    BETTING = auto()
    MOVING = auto()  # cards are being dealt, or a result counted
    DECIDING = auto()
    OVER = auto()


class TryState:
    def __init__(self, mode: ClimbTry) -> None:
        self.climb = mode.climb
        self.table = mode.table
        self.scene = Scene(Game.CASINO, self.table.rules)
        self.odds: RoomOdds | None = None  # until they have been worked out
        self.bet = mode.first_bet_cents // CHIP_CENTS
        self.moving = False
        self.hand_chance: float | None = None  # while a hand is being played
        self.values: dict[Action, float] = {}  # in bets, for the hand in play
        self.values_asked = False
        self.remark: Note | None = None  # until the next key
        self.slip_words = ""  # where most chance was given away, once the try is over
        self._typed = ""
        if self.table.open_round:
            self.scene.apply(self.table.open_round.events)
        self.catch_up()

    @property
    def phase(self) -> TryPhase:
        if self.moving:
            return TryPhase.MOVING
        if self.table.legal:
            return TryPhase.DECIDING
        return TryPhase.OVER if self.table.over else TryPhase.BETTING

    def fall_behind(self) -> None:
        """Note that a move is saved, and about to be played out."""
        self.moving = True
        self.values = {}
        self.values_asked = False
        self.remark = None
        self._typed = ""

    def catch_up(self) -> None:
        """Note that everything that has happened is now showing."""
        table = self.table
        self.moving = False
        self.hands_left = table.hands_left
        self.held_cents = table.wagers[-1].held_cents if table.legal else table.bankroll_cents  # with any at stake
        self.score_cents = self.climb.saved.score_cents
        self.spares_left = max(0, self.climb.saved.spares_left)
        if not table.legal:
            self.hand_chance = None
            self.bet = max(1, min(self.bet, table.whole_chips))

    # The bet

    def set_bet(self, chips: int) -> None:
        self._typed = ""
        self.bet = max(1, min(chips, self.table.whole_chips))
        self.remark = None
        self.scene.sweep()

    def type_digit(self, digit: int) -> None:
        self._type((self._typed + str(digit)).lstrip("0")[:_MOST_DIGITS])

    def backspace(self) -> None:
        self._type(str(self.bet)[:-1])

    def _type(self, typed: str) -> None:
        self.set_bet(int(typed or 1))
        if typed and int(typed) > self.table.whole_chips:
            only = f"You have only {chips_in_words(self.table.bankroll_cents)}, so the bet is {self.bet}."
            self.remark = Note("", only, priority=Priority.WARNING)
        else:
            self._typed = typed

    # The meter

    @property
    def chance(self) -> float | None:
        """The chance of making the room, or None while it is unknown or the level keeps it back."""
        if self.phase is TryPhase.OVER:
            return float(self.table.made)
        if self.hand_chance is not None:
            return self.hand_chance
        if not self.odds or (self.phase is TryPhase.BETTING and self.climb.route.level.meter_waits_for_bet):
            return None
        return self.odds.chance(self.held_cents, self.hands_left, self.bet)

    @property
    def decides_the_try(self) -> bool:
        """Whether the hand that is bet on is the last, or has every chip on it."""
        return self.hands_left == 1 or self.held_cents - self.staked_cents < CHIP_CENTS

    @property
    def staked_cents(self) -> int:
        """The chips that are on the felt, or are about to be."""
        if self.phase is TryPhase.OVER:
            return 0
        if self.phase is TryPhase.BETTING or not self.scene.hands:
            return self.bet * CHIP_CENTS
        return sum(hand.bet_cents for hand in self.scene.hands)

    # The favours

    @property
    def hand_on_show(self) -> ShownHand | None:
        """The hand whose favours the rack shows: the one in play, or else the one that stands to win most."""
        hands = self.scene.hands
        if self.scene.active is not None:
            return hands[self.scene.active]
        return max(hands, key=lambda hand: (hand.net_cents, self.win_cents(hand)), default=None)

    def lit_by(self, hand: ShownHand) -> tuple[Favour, ...]:
        """The favours that a hand has set off or, until it is settled, those that its cards alone would."""
        if hand.outcome:
            assert self.table.round
            place = next(place for place, each in enumerate(self.scene.hands) if each is hand)
            return self.table.round.set_off_by(self.table.round.hands[place]) if hand.net_cents > 0 else ()
        cards = [card for card in hand.cards if card]
        holding = Holding.of(cards, split=hand.split, doubled=bool(hand.double) and len(cards) > 2)
        up = next(filter(None, self.scene.dealer), None)
        if len(cards) < 2 or holding.total > 21 or not up:
            return ()
        return self.table.terms.set_off_by(holding, Showdown(holding.total, None, up.pips, self.hands_left))

    def win_cents(self, hand: ShownHand) -> int:
        """The least that a hand wins if it wins as it stands. It is 0 for one that is bust."""
        if self.scene.total(hand.cards) > 21:
            return 0
        stake_cents = hand.bet_cents + hand.button_cents
        plain_cents = self.table.rules.blackjack_pays.on(stake_cents) if hand.blackjack else stake_cents
        return plain_cents * prod(favour.times for favour in self.lit_by(hand))
