"""Each theme's colours, for terminals with every colour, with 256 and with 16."""

from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Options, ThemeName
from blackjack_tui.tui.art.decor import dressed
from blackjack_tui.tui.art.look import Colours, DealerLook, Look
from blackjack_tui.tui.art.sixteen import (
    BLACK,
    BLUE,
    BRIGHT_BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    BROWN,
    CYAN,
    GREEN,
    GREY,
    RED,
    SILVER,
    WHITE,
    YELLOW,
)

THEMES = {
    ThemeName.EMERALD: Look(),
    ThemeName.MIDNIGHT: Look(
        felt="#14305e",
        shade="#0d2144",
        line="#34578f",
        felt_faint="#a3bce6",
        print="#bfe3ff",
        rail="#3a4052",
        back="#9c1f33",
        back_pattern="#ee8593",
        floor="#080a10",
        bar="#0d111a",
        panel="#171d2b",
        raised="#2b3550",
        hover="#414f75",
        faint="#9aa6bf",
        dead="#616b82",
        accent="#8fd3ff",
    ),
    ThemeName.VELVET: Look(
        felt="#651626",
        shade="#480e1a",
        line="#92394a",
        felt_faint="#e6adb4",
        print="#f7d794",
        rail="#3a2420",
        back="#1f1d24",
        back_pattern="#c9a24b",
        floor="#0f0a0b",
        bar="#171112",
        panel="#251b1d",
        raised="#413134",
        hover="#5f494d",
        faint="#b5a3a3",
        dead="#786a6a",
        accent="#f7c873",
    ),
    ThemeName.DAYLIGHT: Look(
        felt="#a9d3b8",
        shade="#8dbd9f",
        line="#6fa586",
        felt_text="#10261a",
        shade_text="#10261a",
        felt_faint="#2d5a41",
        print="#6b3a05",
        rail="#b98a56",
        back="#1f6f8b",
        back_pattern="#9bd6e8",
        floor="#efe9da",
        bar="#e3ddcd",
        panel="#f6f2e7",
        raised="#d9d2bf",
        hover="#c4bba2",
        text="#22251f",
        faint="#5f6459",
        dead="#9a9786",
        accent="#8a4b00",
        good="#0f7035",
        bad="#b3261e",
        info="#2456b3",
        dark=False,
    ),
}

# Picked from the 256-colour set. Left to rounding, these would turn teal, pink or olive, or fall together.
_THEMES_IN_256 = {
    ThemeName.EMERALD: THEMES[ThemeName.EMERALD]._replace(
        felt="#005f00", shade="#1c1c1c", line="#00875f", rail="#af5f00"
    ),
    ThemeName.MIDNIGHT: THEMES[ThemeName.MIDNIGHT]._replace(
        felt="#00005f",
        shade="#121212",
        line="#005faf",
        rail="#585858",
        raised="#3a3a3a",
        hover="#585858",
        back="#af0000",
    ),
    ThemeName.VELVET: THEMES[ThemeName.VELVET]._replace(
        felt="#5f0000",
        shade="#121212",
        line="#875f5f",
        rail="#444444",
        raised="#3a3a3a",
        hover="#585858",
        dealer=DealerLook(hair="#1c1c1c"),
    ),
    ThemeName.DAYLIGHT: THEMES[ThemeName.DAYLIGHT]._replace(
        felt="#afd7af",
        shade="#87af87",
        line="#5f875f",
        rail="#af875f",
        floor="#eeeeee",
        raised="#d0d0d0",
        hover="#b2b2b2",
    ),
}

_DARK_IN_16 = Look(
    felt=GREEN,
    shade=BLACK,
    line=BLACK,
    felt_text=BLACK,
    shade_text=WHITE,
    felt_faint=BLACK,
    print=BLACK,
    rail=BROWN,
    back=BLUE,
    back_pattern=WHITE,
    floor=BLACK,
    bar=BLACK,
    panel=BLACK,
    raised=BLUE,
    hover=BRIGHT_BLUE,
    text=WHITE,
    faint=SILVER,
    dead=GREY,
    accent=YELLOW,
    good=BRIGHT_GREEN,
    bad=BRIGHT_RED,
    info=BRIGHT_CYAN,
)
_ON_A_DARK_FELT = _DARK_IN_16._replace(line=SILVER, felt_text=WHITE, felt_faint=WHITE, print=YELLOW)
_THEMES_IN_16 = {
    ThemeName.EMERALD: _DARK_IN_16,
    ThemeName.MIDNIGHT: _ON_A_DARK_FELT._replace(felt=BLUE, back=RED, accent=BRIGHT_CYAN, rail=GREY),
    ThemeName.VELVET: _ON_A_DARK_FELT._replace(felt=RED, back=BLACK, back_pattern=YELLOW, raised=RED, hover=GREY),
    ThemeName.DAYLIGHT: _DARK_IN_16._replace(
        felt=CYAN,
        floor=WHITE,
        bar=WHITE,
        panel=WHITE,
        raised=SILVER,
        hover=BRIGHT_CYAN,
        text=BLACK,
        faint=BLACK,
        accent=BLUE,
        good=GREEN,
        bad=RED,
        info=BLUE,
        dark=False,
    ),
}


def look_for(options: Options, colours: Colours = Colours.TRUE, *, unicode: bool = True) -> Look:
    look = {Colours.SIXTEEN: _THEMES_IN_16, Colours.EIGHT_BIT: _THEMES_IN_256}.get(colours, THEMES)[options.theme]
    look = look._replace(
        four_colours=options.four_colours,
        classic_pips=options.classic_pips,
        totals=options.totals,
        ascii=options.ascii or not unicode,
        colours=colours,
    )
    return dressed(look, options.felt, options.card_back, HouseGame.of(options.rules))
