"""The pictures on the court cards and Aces.

A picture in pixels gives only its left half and centre column, and is mirrored. Two pixels make one cell.
"""

from blackjack_tui.engine.cards import Rank, Suit

# `r` is the robe, which takes the suit's colour, and `.` is the background.
PIGMENTS = {
    "g": "#d9a521",  # gold
    "s": "#f6cfa8",  # skin
    "k": "#2b2320",  # eyes
    "h": "#8b8680",  # grey hair
    "a": "#9a4a1e",  # auburn hair
    "p": "#d4595f",  # lips
    "b": "#2c55ad",  # trim
    "w": "#ffffff",  # collar
}
# With 16 colours, skin, hair and the ground would all come out the same grey.
PIGMENTS_IN_16 = {"s": "#ffff55", ".": "#ffffff", "g": "#aa5500", "h": "#555555", "a": "#aa0000"}

SMALL_COURTS = {
    Rank.KING: ".g.g .ggg hsss hsks hsss hhhp .hhh rrhh rbrg rbrg",
    Rank.QUEEN: "..g. .ggg aaaa asks asss assp aass arrs rrgr rbrg",
    Rank.JACK: "..rr rrrr ggbg asks asss .ssp ..ss rwww rbrw rbrg",
}
LARGE_COURTS = {
    Rank.KING: ".g..g .gg.g .gggg .gbgr .hsss .hsks .hsss .hhhp ..hhh .wwhh rrwwh rbrww rbrrg rbrrg",
    Rank.QUEEN: "....g ..g.g ..ggb .aaaa .asss .asks aasss aassp aaass aarss rrrgs rbrrg rbrrr rbbrg",
    Rank.JACK: "...rr ..rrr .rrrr .gggb .aass .asks .asss .assp ...ss .wwww rrrww rbrrg rbrrr rbrrg",
}
HUGE_COURTS = {
    Rank.KING: """......g ..g...g ..gg.gg ..ggggg ..gbggr ..ggggg ..hssss .hhshhs .hhssks .hhssss .hhssss
                  .hhhhhh ..hhhhp ..hhhhh .wwhhhh rwwwhhh rrwwwhh rbrwwwh rbrrwww rbgrrrg rbrrrgb rbrrrrg""",
    Rank.QUEEN: """....... ......g ...g.gg ...gggb ..aaaaa .aaaaaa .aaassa .aassss .aassks .aassss .aassss
                   aaasssp aaaasss aaaaass aaarsss aarrgss arrrrgb rrbrrrr rrbrrrg rbbrrrr rbbrrgg rbbrrrr""",
    Rank.JACK: """....... ......w ....rrw ..rrrrr .rrrrrr .gggggb ..aaaaa ..assss .aassks .aassss .aassss
                  ..asssp ....sss .....ss ..wwwww .rrwwww rrrrrww rbrrrrg rbgrrrr rbrrrrg rbgrrrr rbrrrrg""",
}
SMALL_ACES = {
    Suit.SPADES: "...r ..rr .rrr rrrr rr.r ..rr",
    Suit.HEARTS: ".rr. rrrr rrrr .rrr ..rr ...r",
    Suit.DIAMONDS: "...r ..rr .rrr .rrr ..rr ...r",
    Suit.CLUBS: "..rr ..rr rr.r rrrr rr.r ..rr",
}
LARGE_ACES = {
    Suit.SPADES: "....r ...rr ..rrr .rrrr rrrrr rrrrr rrrrr .rr.r ....r ...rr",
    Suit.HEARTS: "..... .rr.. rrrr. rrrrr rrrrr rrrrr .rrrr ..rrr ...rr ....r",
    Suit.DIAMONDS: "....r ...rr ...rr ..rrr .rrrr .rrrr ..rrr ...rr ...rr ....r",
    Suit.CLUBS: "...rr ..rrr ..rrr ...rr .rr.r rrrrr rrrrr .rr.r ....r ...rr",
}

# Where there is no colour or no block characters. `*` is the suit.
LINE_COURTS = {
    Rank.KING: ("\\WWW/", "(o o)", " \\#/ ", "/ * \\"),
    Rank.QUEEN: (" vVv ", "(o o)", ") - (", "/ * \\"),
    Rank.JACK: (" __/ ", "(o o)", " \\-/ ", "/ * \\"),
}

# Pips as (across, down): across is -1, 0 or 1, and down runs from 0 to 1.
_CORNERS = [(side, down) for side in (-1, 1) for down in (0.0, 1.0)]
_SIX = [*_CORNERS, (-1, 1 / 2), (1, 1 / 2)]
_EIGHT = [*_CORNERS, *((side, down) for side in (-1, 1) for down in (1 / 3, 2 / 3))]
PIPS: dict[int, list[tuple[int, float]]] = {
    1: [(0, 1 / 2)],
    2: [(0, 0), (0, 1)],
    3: [(0, 0), (0, 1 / 2), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 1 / 2)],
    6: _SIX,
    7: [*_SIX, (0, 1 / 5)],
    8: [*_SIX, (0, 1 / 5), (0, 4 / 5)],
    9: [*_EIGHT, (0, 1 / 2)],
    10: [*_EIGHT, (0, 1 / 6), (0, 5 / 6)],
}
