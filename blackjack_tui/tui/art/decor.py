"""Each stop of the tour and each house game as a room: its felt, rail, dealer and card back."""

from typing import NamedTuple

from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Decor
from blackjack_tui.tui.art.look import Colours, DealerLook, Hair, Look, Motif, blend
from blackjack_tui.tui.art.sixteen import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BROWN,
    CYAN,
    GREEN,
    GREY,
    MAGENTA,
    RED,
    WHITE,
    YELLOW,
)


class Paint(NamedTuple):
    """One colour for each kind of terminal. Left to rounding, the rooms would fall together."""

    true: str
    in_256: str
    in_16: str

    def shade_for(self, look: Look) -> str:
        return {Colours.EIGHT_BIT: self.in_256, Colours.SIXTEEN: self.in_16}.get(look.colours, self.true)


class Room(NamedTuple):
    felt: Paint
    pale_felt: str  # for a light theme, and one of the 256
    weave: str  # see Look
    rail: Paint
    print: str
    dealer: DealerLook
    back: Paint
    back_pattern: Paint
    motif: Motif


ROOMS = {
    Decor.KITCHEN: Room(  # a gingham cloth on a pine table
        felt=Paint("#285682", "#005f87", BLUE),
        pale_felt="#87afd7",
        weave="00001111 00001111 11112222 11112222",
        rail=Paint("#c39355", "#d7af5f", BROWN),
        print="#ffe9b0",
        dealer=DealerLook(Hair.SPECTACLES, "#a9a9b3", "#f0c3a0", vest="#c9566b", tie="#fbfaf5", trim="#bfe3ff"),
        back=Paint("#b92b31", "#af0000", RED),
        back_pattern=Paint("#fbeee4", "#ffffff", WHITE),
        motif=Motif("bbmm bbmm mmpp mmpp", "#. .#"),
    ),
    Decor.CLUB: Room(  # old baize and dark oak
        felt=Paint("#4a531b", "#5f5f00", GREEN),
        pale_felt="#afaf87",
        weave="0",
        rail=Paint("#4a2c18", "#875f00", BROWN),
        print="#ffe49a",
        dealer=DealerLook(Hair.VISOR, "#b5541f", "#f2c6a4", vest="#5c1f2b", tie="#e0b040", trim="#2fbf71"),
        back=Paint("#1d5137", "#005f00", BLACK),
        back_pattern=Paint("#e6d9a8", "#d7d7af", GREEN),
        motif=Motif("pbbb bmbm bbpb bmbm", "X: :X"),
    ),
    Decor.RIVERBOAT: Room(  # red plush and brass
        felt=Paint("#731523", "#5f0000", RED),
        pale_felt="#d7afaf",
        weave="100000000000 110000000001 100000000000 000000100000 000001110000 000000100000",
        rail=Paint("#a87a2c", "#d7af00", YELLOW),
        print="#ffdf8e",
        dealer=DealerLook(Hair.PLUME, "#17131a", "#a8693f", vest="#1f7a6d", tie="#f3cf6b", trim="#ffd9e6"),
        back=Paint("#4b1d63", "#5f005f", MAGENTA),
        back_pattern=Paint("#f0c75e", "#ffd75f", YELLOW),
        motif=Motif("pbbmbb ppbbbp pbbmbb bbmpmb bmpppm bbmpmb", "() )("),
    ),
    Decor.ARCADE: Room(  # a glowing grid inside a neon tube
        felt=Paint("#2a1057", "#5f0087", MAGENTA),
        pale_felt="#d7afff",
        weave="3300000000 3300000000 3300000000 3300000000 3333333333",
        rail=Paint("#f0329c", "#ff00af", BRIGHT_CYAN),
        print="#6ff5ff",
        dealer=DealerLook(Hair.SPIKES, "#ff5fc8", "#e9b98f", vest="#12b5c9", tie="#faff5a", trim="#6ff5ff"),
        back=Paint("#15102b", "#121212", BLACK),
        back_pattern=Paint("#35f0e0", "#00ffd7", BRIGHT_CYAN),
        motif=Motif("pbbbbb bpbbbp mbpbpb bmbpbm bbmbmb bbbmbb", "<>"),
    ),
    Decor.LINER: Room(  # sea green, and a white rail
        felt=Paint("#075560", "#005f5f", CYAN),
        pale_felt="#87d7d7",
        weave="1111000000001111 0000111111110000 0000000000000000 0000000000000000",
        rail=Paint("#cfd6da", "#d0d0d0", WHITE),
        print="#ffedb8",
        dealer=DealerLook(Hair.PEAKED_CAP, "#1d1512", "#a2693e", vest="#16264f", tie="#f3cf6b", trim="#fbfaf5"),
        back=Paint("#14306b", "#000087", BLUE),
        back_pattern=Paint("#d6f1ff", "#d7ffff", WHITE),
        motif=Motif("ppbbbp bbpppb mmbbbm bbmmmb bbbbbb", "~ -"),
    ),
    Decor.LODGE: Room(  # a pine-green plaid inside split logs
        felt=Paint("#163f2d", "#005f00", GREEN),
        pale_felt="#87d7af",
        weave="00000000220022 00000000220022 00000000220022 00000000220022 22222222442244",
        rail=Paint("#8c4a24", "#af5f00", RED),
        print="#ffe2b8",
        dealer=DealerLook(Hair.BOBBLE_HAT, "#e8c468", "#f6cfb2", vest="#b5302f", tie="#fbfaf5", trim="#3f8fe0"),
        back=Paint("#8f1d22", "#870000", RED),
        back_pattern=Paint("#fbfaf5", "#ffffff", WHITE),
        motif=Motif("pbbbbb ppbbbp pbbbbb bbbbbb mbmbmb bbbbbb", "*. ^^"),
    ),
    Decor.SALOON: Room(  # bare boards
        felt=Paint("#6e3c17", "#875f00", BROWN),
        pale_felt="#d7af87",
        weave="0 0 0 1 1 1 0 0 0 2 2 2",
        rail=Paint("#3b2415", "#5f0000", GREY),
        print="#ffefb5",
        dealer=DealerLook(Hair.WIDE_HAT, "#1d1512", "#d29563", vest="#2c5a86", tie="#e0392f", trim="#ead7ae"),
        back=Paint("#0f6b6b", "#005f5f", BLUE),
        back_pattern=Paint("#ffb454", "#ffaf5f", YELLOW),
        motif=Motif("pbbbbb ppbbbp bppbpp bbpppb bbbbbb mmmmmm bbbbbb", "vV =="),
    ),
    Decor.PENTHOUSE: Room(  # a charcoal pinstripe, and gold
        felt=Paint("#33333e", "#444444", GREY),
        pale_felt="#bcbcbc",
        weave="200000",
        rail=Paint("#c9a23f", "#d7af5f", YELLOW),
        print="#f7d77c",
        dealer=DealerLook(Hair.TIARA, "#0c0a0e", "#c98d5e", vest="#e9e2cf", tie="#0c0a0e", trim="#f3cf6b"),
        back=Paint("#121116", "#121212", BLACK),
        back_pattern=Paint("#e3bb55", "#d7af5f", YELLOW),
        motif=Motif("pbbbbb bpbbbp bbpbpb mbbpbb bbpbpb bpbbbp", "$."),
    ),
}
GAME_ROOMS = {
    HouseGame.SPANISH: Room(  # terracotta tiles inside a cobalt rail
        felt=Paint("#772512", "#870000", RED),
        pale_felt="#ffaf87",
        weave="110000000011 001100001100 000011110000 001100001100",
        rail=Paint("#1c3f8c", "#005faf", BLUE),
        print="#ffd968",
        dealer=DealerLook(Hair.COMB, "#120d10", "#dba06f", vest="#17131a", tie="#ff4d5e", trim="#c98a2b"),
        back=Paint("#17408f", "#005faf", BLUE),
        back_pattern=Paint("#ffe9b8", "#ffffd7", YELLOW),
        motif=Motif("pbbmbb bbmpmb bmpbpm bbmpmb", "+x x+"),
    ),
    HouseGame.FREE_BET: Room(  # royal blue, strewn with coins, inside a bronze rail
        felt=Paint("#172a78", "#000087", BLUE),
        pale_felt="#afafff",
        weave="220000000000 000000000000 000000220000 000000000000",
        rail=Paint("#7d5a1a", "#875f00", BROWN),
        print="#ffdc73",
        dealer=DealerLook(Hair.TOP_HAT, "#c2561c", "#f3c7a2", vest="#12805a", tie="#f3cf6b", trim="#1aa571"),
        back=Paint("#0e6b4a", "#00875f", GREEN),
        back_pattern=Paint("#ffd75f", "#ffd75f", YELLOW),
        motif=Motif("ppbbbb ppbbbb bbbmmb bbbmmb", "o. .o"),
    ),
}


def dressed(look: Look, felt: Decor, card_back: Decor, game: HouseGame | None = None) -> Look:
    """A look with a room's felt and card back, or else with a house game's.

    The theme keeps its bars and panels, and a light one stays light.
    """
    games_own = GAME_ROOMS[game] if game else None
    if room := ROOMS.get(felt, games_own):
        look = _with_felt(look, room)._replace(rail=room.rail.shade_for(look), weave=room.weave, dealer=room.dealer)
    if room := ROOMS.get(card_back, games_own):
        look = look._replace(
            back=room.back.shade_for(look), back_pattern=room.back_pattern.shade_for(look), motif=room.motif
        )
    return look


def _with_felt(look: Look, room: Room) -> Look:
    felt = room.felt.shade_for(look)
    if look.colours is Colours.SIXTEEN:
        ink = BLACK if felt in (GREEN, CYAN) else WHITE
        bright = YELLOW if ink == WHITE else BLACK
        return look._replace(felt=felt, line=ink, felt_text=ink, felt_faint=ink, print=bright)
    if not look.dark:
        felt = blend(room.pale_felt, "#c4c4bc", 0.3) if look.shaded else room.pale_felt
        shade, line, faint, deep = (blend(felt, BLACK, share) for share in (0.18, 0.36, 0.72, 0.8))
        if look.colours is Colours.EIGHT_BIT:
            faint = "#303030"
            deep = "#121212"
        return look._replace(felt=felt, shade=shade, line=line, felt_faint=faint, print=deep)
    return look._replace(
        felt=felt,
        shade="#121212" if look.colours is Colours.EIGHT_BIT else blend(felt, BLACK, 0.35),
        line=blend(felt, room.print, 0.3),
        felt_faint=blend(felt, WHITE, 0.78),
        print=room.print,
    )
