"""The themes, and the other choices that decide how things are drawn."""

from typing import NamedTuple

from blackjack_tui.engine.cards import Suit
from blackjack_tui.sitting.options import Options


class Look(NamedTuple):
    # The table
    felt: str = "#0c5c3a"
    shade: str = "#08452b"
    line: str = "#2f805c"
    felt_text: str = "#f4f7f2"
    felt_faint: str = "#9ccdb2"
    print: str = "#f3cf6b"
    rail: str = "#4a2c1a"
    back: str = "#23409a"
    back_pattern: str = "#6f93e8"
    # Bars and panels
    bar: str = "#161917"
    panel: str = "#212623"
    raised: str = "#353c38"
    text: str = "#eceeea"
    faint: str = "#a0a8a2"
    accent: str = "#f3cf6b"
    good: str = "#74dd96"
    bad: str = "#ff8f85"
    info: str = "#79a3f2"
    dark: bool = True
    # The player's choices, and the terminal's
    four_colours: bool = False
    totals: bool = True
    ascii: bool = False
    colourless: bool = False

    @property
    def line_art(self) -> bool:
        """Shapes cannot be made of coloured blocks, so they get outlines."""
        return self.ascii or self.colourless

    def suit(self, suit: Suit) -> str:
        if self.four_colours and suit in (Suit.DIAMONDS, Suit.CLUBS):
            return "#1558d6" if suit is Suit.DIAMONDS else "#0b7d2b"
        return "#c8102e" if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK

    def gain(self, amount: float) -> str:
        return self.good if amount > 0 else self.bad if amount < 0 else self.text


# The same in every theme.
PAPER = "#fbfaf5"
INK = "#17171a"
GOLD = "#f3cf6b"
WON = "#74dd96"
LOST = "#b3261e"

THEMES = {
    "emerald": Look(),
    "midnight": Look(
        felt="#14305e",
        shade="#0d2144",
        line="#34578f",
        felt_faint="#a3bce6",
        print="#bfe3ff",
        rail="#2a2f3d",
        back="#9c1f33",
        back_pattern="#ee8593",
        bar="#0d111a",
        panel="#171d2b",
        raised="#2b3550",
        faint="#9aa6bf",
        accent="#8fd3ff",
    ),
    "velvet": Look(
        felt="#651626",
        shade="#480e1a",
        line="#92394a",
        felt_faint="#e6adb4",
        print="#f7d794",
        rail="#241614",
        back="#1f1d24",
        back_pattern="#c9a24b",
        bar="#171112",
        panel="#251b1d",
        raised="#413134",
        faint="#b5a3a3",
        accent="#f7c873",
    ),
    "daylight": Look(
        felt="#a9d3b8",
        shade="#8dbd9f",
        line="#6fa586",
        felt_text="#10261a",
        felt_faint="#2d5a41",
        print="#6b3a05",
        rail="#b98a56",
        back="#1f6f8b",
        back_pattern="#9bd6e8",
        bar="#e3ddcd",
        panel="#f6f2e7",
        raised="#d9d2bf",
        text="#22251f",
        faint="#5f6459",
        accent="#8a4b00",
        good="#0f7035",
        bad="#b3261e",
        info="#2456b3",
        dark=False,
    ),
}

# Felt, shade and line from the 256-colour set. Left to rounding, they would turn teal or fall together.
_IN_256 = {
    "emerald": ("#005f00", "#1c1c1c", "#00875f"),
    "midnight": ("#00005f", "#121212", "#005faf"),
    "velvet": ("#5f0000", "#121212", "#875f5f"),
    "daylight": ("#afd7af", "#87af87", "#5f875f"),
}


def look_for(options: Options, *, true_colour: bool = True, colourless: bool = False) -> Look:
    look = THEMES[options.theme]
    if not true_colour:
        felt, shade, line = _IN_256[options.theme]
        look = look._replace(felt=felt, shade=shade, line=line, rail="#875f00" if look.dark else "#af875f")
    return look._replace(
        four_colours=options.four_colours, totals=options.totals, ascii=options.ascii, colourless=colourless
    )
