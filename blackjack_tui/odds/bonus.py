"""What the bonus 21s pay, and how the suits of a 6-7-8 or a 7-7-7 are likely to fall. No NumPy here.

Suits matter only on the step from two cards to three, so the bonus is added to that one hit. The chart and the house
edge leave out the suit of the up card.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Suit
from blackjack_tui.engine.decision import SuitCounts, unseen_suits
from blackjack_tui.engine.payouts import BONUS_BY_LENGTH, BONUS_PAYS, BONUSES_BY_PIPS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import Suiting

BONUS_PIPS = (6, 7, 8)
_PAYS = {bonus: pays.wins / pays.stakes for bonus, pays in BONUS_PAYS.items()}
MOST_BONUS_CARDS = max(BONUS_BY_LENGTH)  # a longer 21 is paid no more
MOST_BONUS_PAY = max(_PAYS.values())

_CARD_NEEDED: dict[tuple[int, ...], int] = {(6, 7): 8, (6, 8): 7, (7, 8): 6, (7, 7): 7}
_SUITS = tuple(Suit)


class KnownSuits(NamedTuple):
    """The suits of a two-card hand, and those of the unseen 6s, 7s and 8s."""

    held: tuple[Suit, ...]
    unseen: SuitCounts

    @property
    def suiting(self) -> Suiting:
        """The most that can be said of the hand's suits."""
        if len(set(self.held)) > 1:
            return Suiting.ANY
        return Suiting.SPADES if self.held[0] is Suit.SPADES else Suiting.SUITED

    def share(self, pips: int, suit: Suit) -> float:
        """This suit's part of the unseen cards of so many pips."""
        counts = self.unseen[BONUS_PIPS.index(pips)]
        return counts[_SUITS.index(suit)] / max(sum(counts), 1)

    def without(self, pips: int, suit: Suit) -> "KnownSuits":
        """These suits, once one more card has been seen."""
        unseen = [list(counts) for counts in self.unseen]
        counts = unseen[BONUS_PIPS.index(pips)]
        counts[_SUITS.index(suit)] = max(counts[_SUITS.index(suit)] - 1, 0)
        return self._replace(unseen=tuple(map(tuple, unseen)))


def pay_for_cards(cards: int) -> float:
    """What a winning 21 of so many cards is paid, suits aside."""
    bonus = BONUS_BY_LENGTH.get(min(cards, MOST_BONUS_CARDS))
    return _PAYS[bonus] if bonus else 1


def card_needed(hand: Iterable[int]) -> int | None:
    """The pips of the one card that would make these a 6-7-8 or a 7-7-7, if there is one."""
    return _CARD_NEEDED.get(tuple(sorted(hand)))


def reaches_for_bonus(rules: Rules, hand: Sequence[int], plays: Collection[Action]) -> bool:
    """Whether one of these plays could lead a hand of these pips to a 6-7-8 or a 7-7-7 that is paid a bonus."""
    by_hitting = Action.HIT in plays and card_needed(hand) is not None
    by_splitting = Action.SPLIT in plays and hand[0] in BONUS_PIPS
    return rules.bonus and (by_hitting or by_splitting)


def mean_pay(suits: KnownSuits, hand: Sequence[int]) -> float:
    """What a hand that is one card from a 6-7-8 or a 7-7-7 is paid on average, if it draws that card and wins."""
    needed = 21 - sum(hand)
    mixed, suited, spades = (_PAYS[bonus] for bonus in BONUSES_BY_PIPS[tuple(sorted((*hand, needed)))])
    in_one_suit = {Suiting.ANY: mixed, Suiting.SUITED: suited, Suiting.SPADES: spades}[suits.suiting]
    return mixed + suits.share(needed, suits.held[0]) * (in_one_suit - mixed)


def pays_after_split(suits: KnownSuits, pair: int, second: int, first_suit: Suit | None) -> list[tuple[float, float]]:
    """The chance and the `mean_pay` of a split hand being all of each suit, and last of its being mixed.

    Its first card is of `first_suit`, or with None is a pair card that is still unseen.
    """
    cases = []
    for suit in Suit:
        chance = float(suit is first_suit) if first_suit else suits.share(pair, suit)
        left = suits if first_suit else suits.without(pair, suit)
        chance *= left.share(second, suit)
        left = left.without(second, suit)._replace(held=(suit, suit))
        cases.append((chance, mean_pay(left, (pair, second))))
    mixed = mean_pay(suits._replace(held=_SUITS[:2]), (pair, second))
    return [*cases, (1 - sum(chance for chance, _ in cases), mixed)]


@lru_cache(maxsize=32)
def opening_suits(rules: Rules, hand: tuple[int, int]) -> list[tuple[KnownSuits, float]]:
    """How the suits of two of the 6s, 7s and 8s can fall from a full shoe: one deal of each kind, with its chance."""
    full = KnownSuits((), unseen_suits(rules))
    examples: dict[tuple[bool, ...], KnownSuits] = {}
    chances: dict[tuple[bool, ...], float] = defaultdict(float)
    for first, second in product(Suit, repeat=2):
        kind = (first is Suit.SPADES, second is Suit.SPADES, first is second)
        after_one = full.without(hand[0], first)
        examples[kind] = after_one.without(hand[1], second)._replace(held=(first, second))
        chances[kind] += full.share(hand[0], first) * after_one.share(hand[1], second)
    return [(examples[kind], chance) for kind, chance in chances.items() if chance]
