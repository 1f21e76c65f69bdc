"""Choosing a stop's cards. Only three in a round are ever placed, and all the others are left to the shuffle."""

from collections import deque
from collections.abc import Sequence
from itertools import accumulate, combinations_with_replacement
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.situation import Situation, pips_of, row_of

BLACKJACK = "S21"
HI_LO = SYSTEMS["hi-lo"]
LIVELY_COUNT = 10
_TWO_CARD_HANDS = [Hand(cards) for cards in combinations_with_replacement(DECK[:10], 2)]


class ArrangedHands(NamedTuple):
    """So many rounds open with one of these rows of the chart, against one of these up cards."""

    rounds: int
    rows: str  # "H12 H13"
    ups: str  # "456"
    moral: str = ""  # what is said once such a hand has been played right

    @property
    def situations(self) -> list[Situation]:
        return [Situation(row, up) for row in self.rows.split() for up in self.ups]

    def drawn(self, rng: Random) -> list[Situation]:
        """A situation for each of the rounds. None comes twice until each has come once."""
        situations = self.situations
        rng.shuffle(situations)
        return [situations[place % len(situations)] for place in range(self.rounds)]


def openings(hands: Sequence[ArrangedHands], rounds: int, seed: int) -> list[Situation | None]:
    """How each round of a visit opens. None is an ordinary deal, and the first round is never one."""
    rng = Random(f"openings {seed}")
    first, *arranged = [situation for group in hands for situation in group.drawn(rng)]
    later = [*arranged, *[None] * (rounds - len(arranged) - 1)]
    rng.shuffle(later)
    return [first, *later]


def arrange(casino: CasinoGame, opening: Situation, boxes: int, rng: Random) -> None:
    """Place the two cards of the player's first box, and the dealer's up card."""
    shoe = casino.shoe
    company = casino.company
    hand = rng.choice([hand for hand in _TWO_CARD_HANDS if row_of(hand) == opening.row])
    first, second = rng.sample([card.pips for card in hand], 2)
    seats = len(company.others) + boxes
    pips_at = {company.before: first, seats: pips_of(opening.up), seats + 1 + company.before: second}
    while not (cards := _with_places_filled(shoe.cards, pips_at, rng)):
        shoe.shuffle()
    shoe.cards = deque(cards)


def _with_places_filled(shoe: Sequence[Card], pips_at: dict[int, int], rng: Random) -> list[Card] | None:
    """The shoe with a card of the wanted value at each of these places, or None if it lacks one."""
    rest = list(shoe)
    placed = {}
    for place, pips in pips_at.items():
        if not (fitting := [card for card in rest if card.pips == pips]):
            return None
        placed[place] = rng.choice(fitting)
        rest.remove(placed[place])
    rng.shuffle(rest)  # or the cards on top would be short of those that were taken out
    for place in sorted(placed):
        rest.insert(place, placed[place])
    return rest


def lively_shoe(rules: Rules, seed: int) -> Shoe:
    """The seed's first honest shuffle in which the count climbs, so that there is something to count."""
    rng = Random(f"shoe {seed}")
    while True:
        shoe = Shoe.shuffled(rules, rng)
        tags = [HI_LO.sum([card]) for card in shoe.cards]
        if max(accumulate(tags[: len(tags) // 2])) >= LIVELY_COUNT:
            return shoe
