"""How things are drawn: a theme's colours, the player's choices, and what the terminal can show."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.engine.cards import Suit

# The same in every theme.
PAPER = "#fbfaf5"
INK = "#17171a"
GOLD = "#f3cf6b"
WON = "#74dd96"
LOST = "#b3261e"
EYES = "#120d0b"
LIPS = "#c8434f"


class Colours(Enum):
    """How many colours the terminal has."""

    NONE = auto()
    SIXTEEN = auto()
    EIGHT_BIT = auto()
    TRUE = auto()


class Hair(Enum):
    """The dealer's hair, with whatever is worn on it."""

    LONG = auto()
    SPECTACLES = auto()
    VISOR = auto()
    PLUME = auto()
    SPIKES = auto()
    PEAKED_CAP = auto()
    BOBBLE_HAT = auto()
    WIDE_HAT = auto()
    TIARA = auto()
    COMB = auto()
    TOP_HAT = auto()


class DealerLook(NamedTuple):
    style: Hair = Hair.LONG
    hair: str = "#3d2317"
    skin: str = "#e2a878"
    vest: str = "#24222b"
    tie: str = "#c8102e"
    trim: str = GOLD  # her hat, or whatever else she wears on her head


class Motif(NamedTuple):
    """A tile that is repeated over the back of a card. Its rows are parted by spaces."""

    pixels: str  # the back's colour, the pattern's, and one midway: b, p and m
    lines: str  # for where there are no coloured blocks


class Look(NamedTuple):
    """Every colour that the art uses, and the choices that change how it is drawn."""

    # The table
    felt: str = "#0c5c3a"
    shade: str = "#08452b"
    line: str = "#2f805c"
    felt_text: str = "#f4f7f2"
    shade_text: str = "#f4f7f2"
    felt_faint: str = "#9ccdb2"
    print: str = "#f3cf6b"
    rail: str = "#5b3620"
    back: str = "#23409a"
    back_pattern: str = "#6f93e8"
    motif: Motif | None = None  # without one, the back has diamonds
    weave: str = "0"  # a tile of cells, its rows parted by spaces: each digit is how much lighter the felt is there
    floor: str = "#110e0c"
    dealer: DealerLook = DealerLook()
    # Bars, panels and buttons
    bar: str = "#161917"
    panel: str = "#212623"
    raised: str = "#353c38"
    hover: str = "#4f5953"
    text: str = "#eceeea"
    faint: str = "#a0a8a2"
    dead: str = "#6b706c"  # the label of a button that cannot be pressed
    accent: str = "#f3cf6b"
    good: str = "#74dd96"
    bad: str = "#ff8f85"
    info: str = "#79a3f2"
    dark: bool = True
    # The player's choices, and the terminal's
    four_colours: bool = False
    classic_pips: bool = False
    totals: bool = True
    ascii: bool = False
    colours: Colours = Colours.TRUE

    @property
    def colourless(self) -> bool:
        return self.colours is Colours.NONE

    @property
    def line_art(self) -> bool:
        """Whether shapes get outlines, because they cannot be made of coloured blocks."""
        return self.ascii or self.colourless

    @property
    def shaded(self) -> bool:
        """Whether there are colours enough for light and shadow."""
        return self.colours is Colours.TRUE and not self.ascii

    def suit(self, suit: Suit) -> str:
        if self.four_colours and suit in (Suit.DIAMONDS, Suit.CLUBS):
            return "#1040d0" if suit is Suit.DIAMONDS else "#0b8d1b"
        return "#c8102e" if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK

    def gain(self, amount: float) -> str:
        return by_sign(amount, gain=self.good, loss=self.bad, zero=self.text)


def by_sign(amount: float, *, gain: str, loss: str, zero: str) -> str:
    """Whichever of three colours or styles goes with an amount."""
    if amount == 0:
        return zero
    return gain if amount > 0 else loss


def blend(colour: str, other: str, share: float) -> str:
    """`colour`, moved this share of the way to `other`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()
