"""A decision as the player sees it: all that the coach and the count are ever given."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card, Counts, Rank, Suit
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules

# How many 6s, 7s and 8s there are: a row for each rank, of spades, hearts, diamonds and clubs.
SuitCounts = tuple[tuple[int, ...], ...]

_BONUS_CARDS = [[Card(rank, suit) for suit in Suit] for rank in (Rank.SIX, Rank.SEVEN, Rank.EIGHT)]


def unseen_suits(rules: Rules, seen: Iterable[Card] = ()) -> SuitCounts:
    """The unseen cards whose suits a bonus depends on. Empty at a table without bonuses."""
    if not rules.bonus:
        return ()
    gone = Counter(seen)
    return tuple(tuple(rules.decks - gone[card] for card in of_a_rank) for of_a_rank in _BONUS_CARDS)


class Decision(NamedTuple):
    rules: Rules
    hand: Hand
    up: Card
    legal: tuple[Action, ...]
    unseen: Counts  # the hole card and the burn card are among these
    bet_cents: int  # the player's own chips on the hand, with a paid double. It is 0 after a free split
    hands_in_box: int = 1
    button_cents: int = 0  # the house's stake on the hand
    doubled: bool = False  # so the question is whether to rescue it
    unseen_suits: SuitCounts = ()
    red_sevens_seen: int = 0  # since the shuffle, for a count that tells them from the black ones

    @property
    def unit_cents(self) -> int:
        """The box's first bet, which is also the size of each split, double and button."""
        return (self.bet_cents + self.button_cents) // (2 if self.doubled else 1)

    @property
    def rescue_cents(self) -> int:
        """What giving up a doubled hand loses: the player's own chips that were on it before the double."""
        was_free = self.rules.is_free(Action.DOUBLE, Hand(self.hand.cards[:-1]))
        return self.bet_cents if was_free else self.bet_cents - self.unit_cents

    def is_free(self, action: Action) -> bool:
        """Whether this play puts out a button, and none of the player's chips."""
        return self.rules.is_free(action, self.hand)

    @property
    def offer(self) -> Action | None:
        """Insurance or even money, when that is the question."""
        return self.legal[0] if Action.DECLINE in self.legal else None

    @property
    def plays(self) -> tuple[Action, ...]:
        """What the rules allow here, whether or not the player can pay for it."""
        if self.offer:
            return self.legal
        return self.rules.plays(self.hand, self.up.pips, self.hands_in_box, doubled=self.doubled)
