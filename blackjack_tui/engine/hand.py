"""A hand and its totals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from blackjack_tui.engine.cards import Card, cards_named
from blackjack_tui.engine.errors import BlackjackError, check_text


def _not_cards(given: object) -> BlackjackError:
    return BlackjackError(f"cards must be a list of Card, not {type(given).__name__}. Hand.parse reads them from text.")


@dataclass(frozen=True, slots=True, init=False)
class Hand:
    cards: tuple[Card, ...]
    # Worked out once, since every ruling asks for them.
    hard: int = field(compare=False, repr=False)  # the total with every Ace as 1
    soft: bool = field(compare=False, repr=False)

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        try:
            held = tuple(cards)
        except TypeError:
            raise _not_cards(cards) from None
        for card in held:
            if not isinstance(card, Card):
                raise _not_cards(card)
        pips = [card.pips for card in held]
        object.__setattr__(self, "cards", held)
        object.__setattr__(self, "hard", sum(pips))
        object.__setattr__(self, "soft", self.hard <= 11 and 1 in pips)

    @classmethod
    def parse(cls, text: str) -> "Hand":
        check_text(text, "text")
        return cls(cards_named(text))

    @property
    def before(self) -> int:
        """The total before adjusting: every Ace is 11."""
        return sum(card.points for card in self.cards)

    @property
    def total(self) -> int:
        return self.hard + 10 if self.soft else self.hard

    @property
    def bust(self) -> bool:
        return self.hard > 21

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].pips == self.cards[1].pips

    @property
    def natural(self) -> bool:
        """21 on two cards: a blackjack, unless the hand came from a split."""
        return len(self.cards) == 2 and self.total == 21

    @property
    def label(self) -> str:
        """The total as it is called: `soft 18` or `12`."""
        return f"soft {self.total}" if self.soft and self.total < 21 else str(self.total)

    def plus(self, card: Card) -> "Hand":
        return Hand((*self.cards, card))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return ", ".join(map(str, self.cards))
