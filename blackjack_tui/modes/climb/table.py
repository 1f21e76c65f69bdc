"""One try at a room, as a casino game: ten chips, a few hands, and the cards that the climb's number fixes."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.money import HIGHEST_MAXIMUM_CENTS, Limits
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.modes.climb.chips import CHIP_CENTS, FIRST_CHIPS, chips_in_words
from blackjack_tui.modes.climb.position import HandPosition, Wager
from blackjack_tui.modes.climb.rooms import ClimbRoom
from blackjack_tui.modes.climb.round import ClimbRound, EndlessShoe
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.terms import Terms

CLIMB_LIMITS = Limits(CHIP_CENTS, HIGHEST_MAXIMUM_CENTS)


class HandPlayed(NamedTuple):
    """The player's part in one hand. The cards follow from the climb's number, so this is all that is saved."""

    bet: int  # chips
    plays: tuple[Action, ...] = ()


class ClimbTable(CasinoGame):
    round: ClimbRound | None

    def __init__(self, route: Route, room: ClimbRoom, terms: Terms, try_number: int) -> None:
        super().__init__(terms.rules, bankroll=FIRST_CHIPS, rng=Random(0))
        self.limits = CLIMB_LIMITS
        self.route = route
        self.room = room
        self.terms = terms
        self.try_number = try_number  # in this room, from 1
        self.hands_in_try = terms.hands_in_try(route.level.hands)
        self.played: list[HandPlayed] = []
        self.wagers: list[Wager] = []
        self.decisions: list[tuple[HandPosition, Action]] = []

    @property
    def hands_left(self) -> int:
        """How many hands are not yet finished. An open one is among them."""
        return self.hands_in_try - len(self.played) + bool(self.legal)

    @property
    def whole_chips(self) -> int:
        """The most that can be bet."""
        return self.bankroll_cents // CHIP_CENTS

    @property
    def made(self) -> bool:
        return not self.legal and self.bankroll_cents >= self.room.goal_cents

    @property
    def over(self) -> bool:
        return self.made or self.broke or self.hands_left == 0

    @property
    def position(self) -> HandPosition | None:
        """The hand that is waiting for a play, if there is one."""
        if not (self.round and self.legal):
            return None
        split = len(self.round.hands) > 1
        return HandPosition(self.wagers[-1], self.hand, self.dealer, self.legal, split, self.round.glimpse)

    def check_bets(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]] = ()) -> None:
        self.check_between_rounds()
        if len(bets_cents) != 1 or any(side_bets):
            raise BlackjackError("The climb is played on one box, with no side bets.")
        if bets_cents[0] % CHIP_CENTS or bets_cents[0] < CHIP_CENTS:
            raise BlackjackError("A bet is a whole number of chips, from 1.")
        if bets_cents[0] > self.bankroll_cents:
            raise BlackjackError(f"You have only {chips_in_words(self.bankroll_cents)}.")

    def start_round(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]] = ()) -> list[Event]:
        self.check_bets(bets_cents, side_bets)
        bet = bets_cents[0] // CHIP_CENTS
        self.wagers.append(Wager(self.bankroll_cents, self.hands_left, bet))
        self.played.append(HandPlayed(bet))
        cards = self.route.cards(self.room, self.try_number, len(self.played), self.terms.deck)
        self.shoe = EndlessShoe(self.rules, cards, rng=self.shoe.rng)
        return super().start_round(bets_cents)

    def new_round(self, funds_cents: int) -> ClimbRound:
        return ClimbRound(self.terms, self.shoe, funds_cents, self.wagers[-1].hands_left)

    def play(self, action: Action | str) -> list[Event]:
        position = self.position
        events = super().play(action)
        assert position
        self.decisions.append((position, Action(action)))
        self.played[-1] = self.played[-1]._replace(plays=(*self.played[-1].plays, Action(action)))
        return events

    def replay(self, hands: Sequence[HandPlayed]) -> None:
        """Play saved hands again, which brings the try back to where it was left."""
        for hand in hands:
            if self.over:
                raise BlackjackError("The try is over.")
            self.deal(hand.bet)
            for action in hand.plays:
                self.play(action)
