"""The shoe, with its burn card, cut card and discard tray."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from random import Random

from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.randomness import source_of
from blackjack_tui.engine.rules import Rules


class Shoe:
    def __init__(
        self,
        rules: Rules,
        cards: Iterable[Card],
        *,
        burned: Iterable[Card] = (),
        discards: Iterable[Card] = (),
        ran_dry: bool = False,
        rng: Random | None = None,
    ) -> None:
        """A shoe that deals `cards` in the order given. `Shoe.shuffled` makes a new one."""
        self.decks = rules.decks
        self.deck = rules.deck
        self.size = len(rules.deck) * rules.decks
        self.cut = self.size * rules.penetration // 100
        self.continuous = rules.continuous
        self.cards = deque(cards)
        self.burned = list(burned)
        self.discards = list(discards)
        self.ran_dry = ran_dry
        self.rng = source_of(rng)

    @classmethod
    def shuffled(cls, rules: Rules, rng: Random | None = None, top: Sequence[Card] = ()) -> "Shoe":
        shoe = cls(rules, (), rng=rng)
        shoe.shuffle(top)
        return shoe

    @property
    def spent(self) -> bool:
        """A shuffle follows this round: the cut card has come out, or the shuffler is continuous."""
        dealt = self.size - len(self.cards)
        return self.ran_dry or dealt > (len(self.burned) if self.continuous else self.cut)

    def shuffle(self, top: Sequence[Card] = ()) -> None:
        """Start again with every card, and with `top` first under the burn card."""
        self._load(list((Counter(self.deck * self.decks) - Counter(top)).elements()))
        self.cards.extendleft(reversed(top))
        self.ran_dry = False

    def stack(self, top: Sequence[Card]) -> None:
        """Bring these cards to the top, in this order. If any has already been dealt, it takes a shuffle."""
        if not Counter(top) <= Counter(self.cards):
            self.shuffle(top)
            return
        for card in top:
            self.cards.remove(card)
        self.cards.extendleft(reversed(top))

    def shuffle_discards(self) -> None:
        """Go on from the tray when the shoe runs dry inside a round."""
        if not self.discards:
            raise BlackjackError("The shoe has no cards left.")
        self._load(self.discards + self.burned)
        self.ran_dry = True

    def _load(self, cards: list[Card]) -> None:
        self.rng.shuffle(cards)
        self.burned = cards[:1]
        self.cards = deque(cards[1:])
        self.discards = []
