"""The casino game: a bankroll, a shoe, and one round after another."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from random import Random

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card, Counts, unseen_counts
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event, ShoeShuffled
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import (
    BUY_IN_CENTS,
    DOLLAR_CENTS,
    HIGHEST_BANKROLL_CENTS,
    Limits,
    bettable,
    dollars,
    to_cents,
    to_dollars,
)
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company, OthersStrategy, Seat, check_seats, mimic_the_dealer
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.side_bets import SideBet

_BUY_IN_DOLLARS = to_dollars(BUY_IN_CENTS)
_WHOLE_DOLLARS = "A bet is whole dollars."


def _is_whole(number: object) -> bool:
    """Whether this is an integer, of Python's or of NumPy's."""
    return isinstance(number, Integral)


def _boxes(bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]]) -> list[Seat]:
    """The player's seats, each with its side bets in the order in which they are settled."""
    if side_bets and len(side_bets) != len(bets_cents):
        raise BlackjackError("Each box has its own side bets: give as many sets of them as there are bets.")
    return [
        Seat(bet, side_cents={name: side[name] for name in SideBet if name in side})
        for bet, side in zip(bets_cents, side_bets or [{}] * len(bets_cents), strict=True)
    ]


def _check_side_bets(box: Seat) -> None:
    for name, stake in box.side_cents.items():
        if stake != bettable(stake) or not DOLLAR_CENTS <= stake <= box.bet_cents:
            raise BlackjackError(
                f"A side bet is whole dollars, from $1 up to the main bet: {name} cannot be "
                f"{dollars(stake)} beside {dollars(box.bet_cents)}."
            )


class CasinoGame:
    def __init__(
        self,
        rules: Rules,
        *,
        bankroll: int = _BUY_IN_DOLLARS,
        rng: Random | None = None,
        cards: Sequence[Card] = (),
    ) -> None:
        """A table with a new shoe. `bankroll` is whole dollars, and `cards` are the first to be dealt.

        A variant of the game gives its own subclass of `Round`.
        """
        if not _is_whole(bankroll) or not 0 <= to_cents(int(bankroll)) <= HIGHEST_BANKROLL_CENTS:
            raise BlackjackError(f"A bankroll is whole dollars, from $0 to {dollars(HIGHEST_BANKROLL_CENTS)}.")
        self.rules = rules
        self.limits = Limits()
        self.company = Company()
        self.strategy: OthersStrategy = mimic_the_dealer
        self.shoe = Shoe.shuffled(self.rules, rng, cards)
        self.bankroll_cents = to_cents(int(bankroll))  # without the stakes of an open round
        self.round: Round | None = None  # the open round, or else the last one

    @property
    def open_round(self) -> Round | None:
        return self.round if self.round and not self.round.finished else None

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the player may do now. Empty between rounds."""
        return self.round.legal if self.round else ()

    @property
    def hand(self) -> Hand:
        """The player's hand that is being played, or the last one played."""
        if self.open_round:
            return self.open_round.hands[self.open_round.active].hand
        return self.hands[-1] if self.hands else Hand()

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(played.hand for played in self.round.own_hands) if self.round else ()

    @property
    def dealer(self) -> Hand:
        """The dealer's face-up cards."""
        return self.round.dealer if self.round else Hand()

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """How each of the player's hands ended, once the round is over."""
        return tuple(played.outcome for played in self.round.own_hands if played.outcome) if self.round else ()

    @property
    def seen(self) -> list[Card]:
        """Every card that has been face up since the shuffle."""
        return self.shoe.discards + (self.open_round.face_up if self.open_round else [])

    @property
    def unseen(self) -> Counts:
        return unseen_counts(self.rules, self.seen)

    @property
    def broke(self) -> bool:
        return not self.legal and self.bankroll_cents < self.limits.minimum_cents

    @property
    def most_boxes(self) -> int:
        """The most boxes that the player may bet on: as many as the rules allow and the other players leave free."""
        return min(self.rules.most_boxes, self.rules.seats - len(self.company.others))

    def check_bets(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]] = ()) -> None:
        """Refuse bets that cannot be made now. `side_bets` is empty, or holds the stakes in cents for each box."""
        self.check_between_rounds()
        if self.company.others:
            check_seats(self.rules, len(self.company.others), len(bets_cents))
        if not 1 <= len(bets_cents) <= self.most_boxes:
            boxes = "1 box" if self.most_boxes == 1 else f"1 to {self.most_boxes} boxes"
            raise BlackjackError(f"Bet on {boxes} at this table.")
        if any(bet != bettable(bet) for bet in bets_cents):
            raise BlackjackError(_WHOLE_DOLLARS)
        if min(bets_cents) < self.limits.minimum_cents:
            raise BlackjackError(f"That is below the table's minimum: bets go from {self.limits}.")
        if max(bets_cents) > self.limits.maximum_cents:
            raise BlackjackError(f"That is above the table's maximum: bets go from {self.limits}.")
        staked = 0
        for box in _boxes(bets_cents, side_bets):
            _check_side_bets(box)
            staked += box.staked_cents
        if staked > self.bankroll_cents:
            raise BlackjackError(f"You cannot bet {dollars(staked)}: you have {dollars(self.bankroll_cents)}.")

    def deal(self, *bets: int) -> list[Event]:
        """Start a round with one bet, in whole dollars, for each box."""
        if not all(map(_is_whole, bets)):
            raise BlackjackError(_WHOLE_DOLLARS)
        return self.start_round([to_cents(int(bet)) for bet in bets])

    def start_round(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]] = ()) -> list[Event]:
        self.check_bets(bets_cents, side_bets)
        return self._start(_boxes(bets_cents, side_bets))

    def watch(self) -> list[Event]:
        """Sit out: a whole round is dealt to the other players alone."""
        self.check_between_rounds()
        if not self.company.others:
            raise BlackjackError("There is nobody to watch: sitting out needs at least one other player.")
        check_seats(self.rules, len(self.company.others))
        return self._start(())

    def play(self, action: Action | str) -> list[Event]:
        if not self.round:
            raise BlackjackError("Deal first.")
        self.round.strategy = self.strategy
        return self.round.play(action) + self._tidy(self.round)

    def buy_in(self, *, cents: int = BUY_IN_CENTS) -> None:
        if not self.broke:
            raise BlackjackError("A buy-in is only for a player who cannot pay the minimum bet.")
        self.bankroll_cents += cents

    def shuffle(self) -> list[Event]:
        """Go to a fresh shoe, between rounds."""
        self.check_between_rounds()
        self.shoe.shuffle()
        return [ShoeShuffled(len(self.shoe.cards), continuous=self.rules.continuous)]

    def change_rules(self, rules: Rules) -> None:
        """Take up other rules, with a new shoe."""
        if self.legal:
            raise BlackjackError("Rules change between rounds.")
        self.rules = rules
        self.shoe = Shoe.shuffled(rules, self.shoe.rng)
        self.round = None

    def resume(self, opening_cents: int, events: Sequence[Event], dealt: Sequence[Card]) -> None:
        """Set an open round out again, from the bankroll before its bets and the shoe after its last card."""
        self.round = self.new_round(opening_cents).resume(events, dealt)
        self.bankroll_cents = self.round.funds_cents

    def check_between_rounds(self) -> None:
        if self.legal:
            raise BlackjackError("Finish this round first.")

    def new_round(self, funds_cents: int) -> Round:
        """An empty round. A variant of the game overrides this to make its own kind."""
        return Round(self.rules, self.shoe, funds_cents, self.strategy)

    def _start(self, boxes: Sequence[Seat]) -> list[Event]:
        self.round = self.new_round(self.bankroll_cents).deal(self.company.around(boxes))
        return self.round.events + self._tidy(self.round)

    def _tidy(self, played: Round) -> list[Event]:
        """Bring the bankroll up to date. After a round, clear its cards away, and shuffle if the shoe is spent."""
        self.bankroll_cents = played.funds_cents
        if not played.finished:
            return []
        self.shoe.discards += played.dealt
        return self.shuffle() if self.shoe.spent else []
