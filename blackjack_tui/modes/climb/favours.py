"""The favours. Each is one record, which the table, the meter, the words and the art all read."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.modes.climb.holding import Holding, Showdown, Trait

CHARLIE_CARDS = 5
LAST_CALL_HANDS = 3
HIGHEST_TOTAL_CAUGHT = 23  # by the safety net


class Perk(Enum):
    """A change that a favour makes to the rules."""

    FREE_DOUBLES = auto()
    TIES_WIN = auto()
    OPEN_HOLE_CARD = auto()
    GLIMPSE = auto()
    STANDS_ON_16 = auto()
    SAFETY_NET = auto()
    LATE_DOUBLES = auto()
    CHARLIE = auto()


class Favour(NamedTuple):
    """It multiplies a win by `times` if `hand` and `showdown` both hold. One that is left out always holds."""

    key: str  # on the command line and in the saved file, so it never changes
    name: str
    brief: str  # for a small card
    words: str  # a whole sentence
    times: int = 1
    hand: Callable[[Holding], bool] | None = None
    showdown: Callable[[Showdown], bool] | None = None
    reads: tuple[Trait, ...] = ()  # the traits that `hand` looks at
    counts_to: int = 0  # the most cards that `hand` or `perk` tells from fewer
    perk: Perk | None = None
    extra_hands: int = 0
    last_hands: int = 0  # if it applies only to so many at the end of a try
    needs_her_total: bool = False  # so it cannot be known to apply until she has played
    reads_upcard: bool = False  # whether `showdown` looks at it

    def fits_hand(self, holding: Holding) -> bool:
        return self.hand is None or self.hand(holding)

    def fits_showdown(self, showdown: Showdown) -> bool:
        if self.last_hands and showdown.hands_left > self.last_hands:
            return False
        return self.showdown is None or self.showdown(showdown)


def _holding(trait: Trait) -> Callable[[Holding], bool]:
    return lambda holding: trait in holding.traits


def _she_busts(showdown: Showdown) -> bool:
    return showdown.dealer_total is not None and showdown.dealer_total > 21


STARTING_FAVOURS = (
    Favour("natural", "The Natural", "blackjack", "A blackjack pays x7.", times=7, hand=_holding(Trait.BLACKJACK)),
    Favour(
        "twenty-one",
        "Bullseye",
        "made 21",
        "A win with any 21 but a blackjack pays x10.",
        times=10,
        hand=lambda holding: holding.total == 21 and Trait.BLACKJACK not in holding.traits,
    ),
    Favour(
        "twenty", "Old Score", "with 20", "A win with 20 pays x3.", times=3, hand=lambda holding: holding.total == 20
    ),
    Favour(
        "long",
        "Long Train",
        "4+ cards",
        "A win with four cards or more pays x10.",
        times=10,
        hand=lambda holding: holding.cards >= 4,
        counts_to=4,
    ),
    Favour(
        "seven",
        "Horseshoe",
        "any 7",
        "A win holding a 7 pays x5.",
        times=5,
        hand=_holding(Trait.SEVEN),
        reads=(Trait.SEVEN,),
    ),
    Favour("ace", "Ace High", "any Ace", "A win holding an Ace pays x3.", times=3, hand=_holding(Trait.ACE)),
    Favour("doubled", "Two Dice", "doubled", "A win after a double pays x3.", times=3, hand=_holding(Trait.DOUBLED)),
    Favour(
        "bust",
        "Powder Keg",
        "she busts",
        "A win pays x2 when she busts.",
        times=2,
        showdown=_she_busts,
        needs_her_total=True,
    ),
    Favour(
        "low",
        "Tortoise",
        "under 18",
        "A win with 17 or less pays x3.",
        times=3,
        hand=lambda holding: holding.total <= 17,
    ),
    Favour(
        "no-ten",
        "Small Fry",
        "no tens",
        "A win with no 10, Jack, Queen or King pays x2.",
        times=2,
        hand=lambda holding: Trait.TEN_VALUE not in holding.traits,
        reads=(Trait.TEN_VALUE,),
    ),
    Favour(
        "colour",
        "Cherries",
        "1 colour",
        "A win with all your cards red, or all black, pays x2.",
        times=2,
        hand=lambda holding: not {Trait.RED, Trait.BLACK} <= holding.traits,
        reads=(Trait.RED, Trait.BLACK),
    ),
    Favour(
        "free",
        "Champagne",
        "free bet",
        "Every double is on the house: you win twice the bet, and risk it once.",
        perk=Perk.FREE_DOUBLES,
    ),
    Favour("ties", "Bow Tie", "ties win", "You win every tie.", perk=Perk.TIES_WIN),
    Favour("open", "Evil Eye", "see hers", "Both her cards are dealt face up.", perk=Perk.OPEN_HOLE_CARD),
)

# These are won one at a time, in this order. A climb's line says how many had been won, so the order never changes.
PRIZE_FAVOURS = (
    Favour(
        "glimpse",
        "Crystal Ball",
        "see next",
        "You have one hand fewer, but foresee your third card (not on a pair).",
        perk=Perk.GLIMPSE,
        extra_hands=-1,
    ),
    Favour(
        "upset",
        "Slingshot",
        "v 10 or A",
        "A win against a ten-value card or an Ace pays x3.",
        times=3,
        showdown=lambda showdown: showdown.up_pips in (1, 10),
        reads_upcard=True,
    ),
    Favour(
        "bargain",
        "Devil's Due",
        "any win",
        "Every win pays x3, but you have five hands fewer.",
        times=3,
        extra_hands=-5,
    ),
    Favour(
        "net",
        "Lifebuoy",
        "22, 23 ok",
        "A bust of 22 or 23 costs you nothing.",
        perk=Perk.SAFETY_NET,
    ),
    Favour(
        "photo",
        "Photo Finish",
        "by one",
        "A win by exactly one point pays x5.",
        times=5,
        showdown=lambda showdown: showdown.dealer_total == showdown.total - 1,
        needs_her_total=True,
    ),
    Favour("overtime", "Hourglass", "+3 hands", "You have three more hands in every try.", extra_hands=3),
    Favour(
        "charlie",
        "High Five",
        "4+ cards",
        "A win with four cards or more pays x5, and five not bust win at once.",
        times=5,
        hand=lambda holding: holding.cards >= 4,
        counts_to=CHARLIE_CARDS,
        perk=Perk.CHARLIE,
    ),
    Favour(
        "twins",
        "Twins",
        "a pair",
        "A win with a hand dealt as a pair, split or not, pays x4.",
        times=4,
        hand=_holding(Trait.PAIR),
        reads=(Trait.PAIR,),
    ),
    Favour(
        "sixteen",
        "Nightcap",
        "her 16",
        "She stands on 16, and beating her 16 pays x3.",
        times=3,
        showdown=lambda showdown: showdown.dealer_total == 16,
        perk=Perk.STANDS_ON_16,
        needs_her_total=True,
    ),
    Favour(
        "last-call",
        "Last Call",
        "last 3",
        "Every win in the last three hands of a try pays x2.",
        times=2,
        last_hands=LAST_CALL_HANDS,
    ),
    Favour(
        "court",
        "The Crown",
        "K or Q",
        "A win holding a King or Queen pays x2.",
        times=2,
        hand=_holding(Trait.ROYAL),
        reads=(Trait.ROYAL,),
    ),
    Favour(
        "late",
        "Second Wind",
        "double 3+",
        "You may double on three cards or more, and such a win pays x12.",
        times=12,
        hand=lambda holding: Trait.DOUBLED in holding.traits and holding.cards >= 4,
        counts_to=4,
        perk=Perk.LATE_DOUBLES,
    ),
)

FAVOURS = {favour.key: favour for favour in STARTING_FAVOURS + PRIZE_FAVOURS}
