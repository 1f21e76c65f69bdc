"""A picture of each favour, in two sizes and in lines. A picture's rows are parted by spaces."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from blackjack_tui.modes.climb.favours import Favour
from blackjack_tui.tui.art import sixteen
from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas
from blackjack_tui.tui.art.glyphs import enlarged, mirrored
from blackjack_tui.tui.art.look import GOLD, PAPER, Colours, blend

_CLEAR = "."
_OUTLINE = "#"
# Each letter's colour, and what stands for it among sixteen. Most capitals are the shadow of their small letter.
_PIGMENTS = {
    "w": (PAPER, sixteen.WHITE),
    "W": ("#c3c9d6", sixteen.SILVER),
    "s": ("#8e99ab", sixteen.SILVER),
    "S": ("#555e73", sixteen.GREY),
    "k": ("#23212c", sixteen.GREY),
    "r": ("#ee4540", sixteen.BRIGHT_RED),
    "R": ("#a82230", sixteen.RED),
    "p": ("#ffa3b5", sixteen.WHITE),
    "l": ("#fff3b8", sixteen.WHITE),
    "y": ("#ffd24d", sixteen.YELLOW),
    "Y": ("#cf9226", sixteen.BROWN),
    "o": ("#ff8c2e", sixteen.BRIGHT_RED),
    "n": ("#b87840", sixteen.BROWN),
    "N": ("#74431f", sixteen.RED),
    "g": ("#74d15f", sixteen.BRIGHT_GREEN),
    "G": ("#2f8f46", sixteen.GREEN),
    "c": ("#a5ecff", sixteen.BRIGHT_CYAN),
    "b": ("#4a9df5", sixteen.BRIGHT_BLUE),
    "B": ("#2753c4", sixteen.BLUE),
    "v": ("#bd8cff", sixteen.BRIGHT_BLUE),
    "V": ("#7d4bd6", sixteen.MAGENTA),
    "e": ("#ffcf9e", sixteen.YELLOW),
    "E": ("#dd9a62", sixteen.BROWN),
    _OUTLINE: ("#120f18", sixteen.BLACK),
}


class Sprite(NamedTuple):
    colour: str  # of its card
    lines: str  # for where there are no coloured blocks: at most 8 columns by 4 rows
    small: Sequence[str]  # at most 8 pixels by 8
    large: Sequence[str]  # at most 14 by 14, which leaves room for an outline


_rows = str.split

SPRITES = {
    "natural": Sprite(
        "#1d6b4a",
        ".--.--.\n|A |K |\n|  |  |\n'--'--'",
        _rows("wwww.... wkwWyyyy kkkWyRRy wkwWyeey wwwWyeey wwwWyrry ....yrry ....yyyy"),
        _rows(
            """wwwwwww.....l. wwwkwww....lyl wwkkkww.....l. wkkkkkwWWWWWWW wkkkkkwWywywyw wwwkwwwWyyyyyw wwkkkwwWNeeeNw
            wwwwwwwWNkekNw wwwwwkwWNeeeNw wwwwwwwWwNeNww ......WWrryrrw .l....wrrryrrw lyl...wRRRyRRw .l....wwwwwwww"""
        ),
    ),
    "twenty-one": Sprite(
        "#1f5f8b",
        " .---./\n( .-./)\n( '*' )\n '---'",
        _rows("..rrrr.g .rwwwwng rwwrrnwr rwrynrwr rwryyrwr rwwrrwwR .rwwwwR. ..RRRR.."),
        _rows(
            """...........g.. ....rrrrr..ggg ..rrrwwwrrrng. .rrwwwwwwwnr.. .rwwrrrrrnwr.. rrwrrwwwnrwrR. rwwrwyynwrwWR.
            rwwrwylywrwWR. rwwrwyyYwrwWR. rrwrrwwwrRWRR. .rwwrrrrRWWR.. .rrwwwwWWWRR.. ..rRRWWWRRR... ....RRRRR....."""
        ),
    ),
    "twenty": Sprite(
        "#6b3f26",
        "@=====@\n |X X|\n |___|\n@=====@",
        _rows("neeeeeen .llllll. .lNNNNl. .llllll. .lNNlll. .lllrrl. neeerren ....R..."),
        _rows(
            """.llllllllllll. neeeeeeeeeeeen .EEEEEEEEEEEE. ..llllllllle.. ..lRRRlRRRle.. ..lllRlRlRle.. ..lRRRlRlRle..
            ..lRlllRlRle.. ..lRRRlRRRle.. ..llllllllle.. .lllllllllrrl. neeeeeeeerprRn .EEEEEEEEErRE. .........R..R."""
        ),
    ),
    "long": Sprite(
        "#2c6478",
        "__  o O\n|_|__Y\n|_____)\n O-O-o\\",
        _rows("....ww.. ......w. yyyy..k. rcr...k. rrrgggGy rrrgGGG. RRRRRRRR .w.w.w.R"),
        _rows(
            """...www.ww..... ..wwwWWwww.... ....W...WWw... yyyyyy........ .rrrr....yyy.. .rccr..y..k... .rccrggggygg..
            .rrrrggggyggly .rrrrGGGGYGGly .RRRRGGGGYGG.. yyyyyyyyyyyyr. .WsW.WsW.WW.rr .sksssks.WW.rr .WsW.WsW......"""
        ),
    ),
    "seven": Sprite(
        "#26703a",
        "[]   []\n|: 7 :|\n\\'._.'/\n '---'",
        _rows("lyy..lyy .ly..yY. ly....yY yN....NY yy....yY yyy..yyY .yNyyNY. ..YYYY.."),
        _rows(
            """.llly....llly. .yyyY....yyyY. ..lyY....lyY.. .lNyY....lyNY. .lyY.wwww.lyY. lyyY....w.lyyY lNyY...w..lyNY
            lyyY..w...lyyY lyyY..w...lyyY lyNyY....lyNyY .yyyyy..yyyyY. .YyyNyyyyNyYY. ..YYyyyyyyYY.. ....YYYYYY...."""
        ),
    ),
    "ace": Sprite(
        "#3d4aa3",
        "\\\\ /\\ //\n\\\\/  \\//\n (_/\\_)\n   /\\",
        mirrored("w..y w.yy wyyl Wyyy .yyy .YYy ...Y ..YY"),
        mirrored(
            """w.....y ww...yl www..yl Wwwwyyl .wwyyyl WWyyyyk .Wyyyky ..yyykk .yyyyky .yyyyyy .YyyyYy ..YYY.y .....yy
            ....YYY"""
        ),
    ),
    "doubled": Sprite(
        "#17696b",
        ".---.\n|o .-+-.\n'--|o o|\n   '---'",
        _rows("kwww.... wwww.... wwkw.... wwwrrrrr ...rwrwr ...rrrrr ...rwrwr ...RRRRR"),
        _rows(
            """.wwwwww....... wwwwwwwW...... wkwwwkwW...... wwwwwwwW...... wwwkwwwW...... wwwwwwwW...... wkwwwkwrrrrrr.
            wwwwwwrrrrrrrR .WWWWWrwrrrwrR ......rrrrrrrR ......rwrrrwrR ......rrrrrrrR ......rwrrrwrR .......RRRRRR."""
        ),
    ),
    "bust": Sprite(
        "#8a3324",
        "  _,-*\n /===\\\n| TNT |\n \\===/",
        _rows(".....Wyo ....W.l. .nnnnN.. sWssssS. nnwwnNN. nnwwnNN. sWssssS. .nnnNN.."),
        _rows(
            """..........o.y. .......WW..lo. ......W..Wlwly ..NNNNWNN..lo. .nEnnnnnNNy... .WwWsssssS.... nEnnwwwnnNN...
            nEnwkwkwnNN... nEnwwwwwnNN... nEnnwkwnnNN... nEnnnnnnnNN... .WwWsssssS.... .nEnnnnnNN.... ..NNNNNNN....."""
        ),
    ),
    "low": Sprite(
        "#7a6a26",
        "  ___\n /_|_\\ o\n/_|_|_\\/\n U   U",
        _rows("..GG.... .GgGG.gg GGGgGGgk GgGGGGgg yyyyyyg. .g..g..."),
        _rows(
            """....GGG....... ..GGgggGG..... .GgGgggGgG.ggg .ggNGGGNggggkg GGGgNNNgGGGggg GggGgggGggGgp. GggGgggGggGg..
            yyyyyyyyyyyg.. gYYYYYYYYY.... ..gg...gg..... ..ggg..ggg...."""
        ),
    ),
    "no-ten": Sprite(
        "#185a94",
        '      o\n\\ /"\\ .\n > ) o>\n/ \\_/',
        _rows(".......c ...rr... o.oowo.c ooowoko. ooowooo. o.yywy.. ...r...."),
        _rows(
            """...........cc. ...........cc. .....rrr...... ....rrrrr....c r...oowooo.... rr.ooowoooo... .roowoowowko..
            .roowoowokkoo. .rooworwoooop. rr.yyrrwyyyy.. r...yyywyyy... ......rr......"""
        ),
    ),
    "colour": Sprite(
        "#8c3a68",
        "   /\\~>\n  /  |\n(@) (@)",
        _rows("....Ggg. ...GG.gg ..G..G.. .G...G.. prr..G.. rrR.prr. rRR.rrR. ....rRR."),
        _rows(
            """.......N.ggg.. .......Nggggg. ......GG.GGGgg .....G..G..... ....G...G..... ...G.....G.... .rrGr....G....
            rwprrR...G.... rprrrR..rGrr.. rrrrrR.rwprrR. rrrrRR.rprrrR. .RRRR..rrrrrR. .......rrrrRR. ........RRRR.."""
        ),
    ),
    "free": Sprite(
        "#55357f",
        " n  o .\n/ \\ \\_/\n|#|  |\n|_| _|_",
        _rows(".y...l.l .y....l. .G...c.c gGG..yyy gGG..yyy www...c. wrw...c. GGG..ccc"),
        _rows(
            """..nn...l...l.. ..ly.....l.... ..yY........l. ..yY......l... ..gG....c...c. .ggGG...cwwwc. ggGGGG..clyyc.
            gGGGGG..cyylc. wwwwwW...yyy.. wrrrrW....c... wwyywW....c... wwwwwW....c... gGGGGG....c... GGGGGG..ccccc."""
        ),
    ),
    "ties": Sprite(
        "#35507a",
        "|\\   /|\n|:>O<:|\n|/   \\|",
        mirrored("r... rr.. wrrR rrrR rw.. R..."),
        mirrored("rr..... rrrr... rwrrr.. rrrrwrp rrRRRRr rwrrrRr rrRRRRr rrrrwRR RwrRR.. RRRR... RR....."),
    ),
    "open": Sprite(
        "#7a2a4a",
        "\\ _|_ /\n/ (@) \\\n\\_____/",
        mirrored("y..y .... .YYY Ywbb wwbk Wwbb .YYY"),
        mirrored(
            "......y .y.y..y ..y.... ....YYY ..YYwbb .YwwbcB YwwwbBk YwwwbBk .YwwbbB ..YYWbb ....YYY ..y.... .y.y..y"
        ),
    ),
    "glimpse": Sprite(
        "#2a2a6e",
        " .---.\n( * . )\n '---'\n /___\\",
        _rows("..vvvv.. .vwvvvV. vwvvlvVV vvvlwlVV vvvvlVVV .vVVVVV. ..yyyY.. .yyyYYY."),
        _rows(
            """.....vvvv....l ...vvvvvvvv... ..vwwvvvvvvV.. l.vwvvvlvvvV.. .vwvvvvlvvvVV. .vvvvllwllvVV. .vvvvvvlvvVVV.
            .vvcvvvlvVVVV. ..vvvvvvVVcV.. ..VvvvVVVVVV.. ...VVVVVVVV... ...lyyyyyyY... ..lyyryyryYY.. .YYYYYYYYYYYY."""
        ),
    ),
    "upset": Sprite(
        "#47702e",
        "\\-(o)-/\n \\   /\n  \\_/\n  | |",
        mirrored("n... nr.W n.rW nn.. .nnn ...n ...w ...N"),
        mirrored(
            """En..... rr...Ww Enrr.WW En..rss En...NN EnN.... .EnN...
            ..EnnnE ....Nnn .....Ww .....ss .....Ww .....Nn .....NN"""
        ),
    ),
    "bargain": Sprite(
        "#4a1424",
        "(\\___/)\n \\> </\n (\\_/)\n   V",
        mirrored("w... w... rrrr ryrr rrrr Rwww .Rrr ...k"),
        mirrored(
            """.w..... wl..... wl..... wle.rrr .errrrr .rkkrrr rrrykkr
            rrryyrr .Rrrrrr .Rkrrrr ..Rkwww ...Rkkk ....Rrr .....kk"""
        ),
    ),
    "net": Sprite(
        "#14668a",
        " .-#-.\n# ( ) #\n '-#-'\n~~~~~~~",
        _rows("..wrrw.. .wwrrww. www..wwW rr....rR rr....rR www..wWW .wwrrWW. ..WRRW.."),
        mirrored(
            """....wrr ..wwwrr .ywwwrr .wywWRR wwwW... rrrR... rrrR...
            RRRR... wwww... .wywwrr .yWwwrr c.WWWRR bcc.cRR .bbbbbb"""
        ),
    ),
    "photo": Sprite(
        "#8a5a1c",
        " _[]__*\n|  _  |\n| (_) |\n'-----'",
        _rows("......l. .r...lwl WWWWWWl. kkWWWkkk kWcbBWkk kWbBBWkk kkWWWkkk"),
        _rows(
            """.........l.l.l ..........lwl. .........lwwwl .rr..WWW..lwl. wwwwwwwwwwWcWW WWWWWsssWWWWss SkkkwWWWWkkkkk
            SkkwBbbBBWkrkk SkkWbwcbBWkkkk SkkWbcbBBskkkk SkkWBBBBBskkkk SkkkWssssskkkk WWWWWWWWWWWsss"""
        ),
    ),
    "overtime": Sprite(
        "#3a4f6b",
        "=======\n \\:::/\n / : \\\n=======",
        mirrored("nnnn .cyy .cyy ..cy ..cy .c.y .cyy nnnn"),
        mirrored(
            """Ennnnnn NNNNNNN .n.c... .n.clll .n.cyyy .n..cyy .n...cy
            .n...cy .n..c.y .n.c..l .n.c.ly .n.cyyy Ennnnnn NNNNNNN"""
        ),
    ),
    "charlie": Sprite(
        "#9a4a22",
        "  ||||\n  ||||\n\\\\|  |\n \\___/",
        _rows("...e.e.. .e.e.e.e .e.e.e.e .eeeeeeE eeeeeeeE eeeEEeeE .eeeeeE. ..bbbb.."),
        _rows(
            """l.....ee...... .l.ee.eE.ee... ...eE.eE.eE... ...eE.eE.eE.ee ...eE.eE.eE.eE ...eeeeeeeeeeE ee.eeeeeeeeeE.
            eeEeeEEEEeeeE. .eeeeeeeeEeeE. ..eeeEeeeeeeE. ...eeeEeeeeE.. ....eeeeeEE... ....wwwwwwW... ....bbbbbbB..."""
        ),
    ),
    "twins": Sprite(
        "#6a3a8c",
        "/\\/\\/\\/\\\n(oo)(oo)\n(><)(><)",
        _rows("o.o..w.w ooo..www kok..kwk opo..wpw .o....w. ooo..www oooywwww"),
        _rows(
            """o....o..w....w op..po..wp..pw oooooo..wwwwww okooko..wbwwbw oooooo..wwwwww owppwo..WwppwW .owwo....wwww.
            .bbbb....rrrr. .oyyo....wyyw. oowwoo..wwwwww oowwoo..wwwwwW oowwooo.wwwwwW YowwoYooWwWWwW"""
        ),
    ),
    "sixteen": Sprite(
        "#1c2a5a",
        "  /\\_ *\n /  \\o\n/____\\\n(____)",
        _rows("...bbb.. ..bwwbb. ..bbb.b. .wwww.yy .bbbbByy wwwwwW.. bbbbbbB. lllllll."),
        _rows(
            """.ll...bbbb.... ll...wwwwbbb.. ll..bbbbbBwwb. .ll.wwwwW..bB. ...bbbbbB..bB. ...bbbbbBB.ly. ..wwwwwwWWlyyY
            ..wwwwwwWW.yY. .bbbbbbbbBB... .bbbbbbbbBB... llllllllllle.. lllllllllllE.. .eeeeeeeeEE..."""
        ),
    ),
    "last-call": Sprite(
        "#7a2c2c",
        "   n\n( / \\ )\n /___\\\n   o",
        mirrored("...n ..yy .yly .yly .yyy yyyy YYYY ...W"),
        mirrored(
            """.....nn .....Nn ....yyy w..ylly w..ylyy ...ylyy w..ylyy
            ..yylyy ..yyyyy .yYYYYY yllyyyy YYYYYYY .....sW .....ss"""
        ),
    ),
    "court": Sprite(
        "#5a2478",
        "o  o  o\n|\\/ \\/|\n|_<*>_|",
        mirrored("w..w y..y yRyy yyyy ybyr YYYY wWwW"),
        mirrored(
            "......w .....ly w..w..y y..y.Ry yR.yRry yyRyyRy lyyyyyy lyyyyyr lbyygyr yBYyGYR YYYYYYY wwkwwkw WwwwWww"
        ),
    ),
    "late": Sprite(
        "#1f7078",
        "-----@\n ------,\n---@  '\n -----",
        _rows(".www...c wwwww.cc wkwkw... wwwwRccc pwwww... .WWW..cc .......c"),
        _rows(
            """...www........ ..wwwww....cc. .wwwwwwww...c. wwwwwwwww.ccc. wwkwwwkww..... wwwwwwwwwccccc wppwwwwRw.....
            wppwwwwwW.ccc. WwwwwwwWW...c. .WWWWWWW...cc. .............. ...bbbbbbb.... .........b...."""
        ),
    ),
}


def draw_sprite(canvas: Canvas, x: int, y: int, favour: Favour, rows: int, *, dim: bool = False) -> None:
    """The largest picture of a favour that fits so many rows, in the middle of them and of twice as many columns."""
    look = canvas.look
    if look.line_art:
        lines = SPRITES[favour.key].lines.splitlines()
        left = x + rows - (max(map(len, lines)) + 1) // 2
        colour, flags = (sixteen.SILVER, FADE) if dim else (GOLD, BOLD)
        for row, line in enumerate(lines, y + (rows - len(lines)) // 2):
            canvas.write(left, row, line, colour, flags)
        return
    picture = _picture(favour.key, rows)
    pigments = _pigments(look.colours, canvas.background_at(x + rows, y) if dim else None)
    canvas.pixels(x + rows - (len(picture[0]) + 1) // 2, 2 * y + rows - len(picture) // 2, picture, pigments)


@cache
def _picture(key: str, rows: int) -> Sequence[str]:
    sprite = SPRITES[key]
    return sprite.small if rows < 8 else enlarged(_outlined(sprite.large), rows // 8)


def _outlined(picture: Sequence[str]) -> list[str]:
    """The picture with a dark pixel on each side of every one that it has, so two wider and two taller."""
    painted = {
        (x, y): letter for y, row in enumerate(picture, 1) for x, letter in enumerate(row, 1) if letter != _CLEAR
    }
    beside = {place: _OUTLINE for x, y in painted for place in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))}
    pixels = beside | painted
    return ["".join(pixels.get((x, y), _CLEAR) for x in range(len(picture[0]) + 2)) for y in range(len(picture) + 2)]


@cache
def _pigments(colours: Colours, faded_into: str | None) -> dict[str, str]:
    if colours is Colours.SIXTEEN:
        return {letter: in_16 for letter, (_, in_16) in _PIGMENTS.items()}
    if faded_into:
        return {letter: blend(true, faded_into, 0.5) for letter, (true, _) in _PIGMENTS.items()}
    return {letter: true for letter, (true, _) in _PIGMENTS.items()}
