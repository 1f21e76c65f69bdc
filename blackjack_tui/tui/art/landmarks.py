"""What stands for each place on the tour's map, and the country around it. A picture's rows are parted by spaces."""

from typing import NamedTuple

from blackjack_tui.profile.options import Decor
from blackjack_tui.tui.art.look import GOLD, PAPER

PIGMENTS = {
    "w": PAPER,
    "e": "#ecdcb4",  # plaster
    "r": "#d23c38",
    "R": "#8f2428",
    "y": GOLD,
    "o": "#c98a4b",  # new wood
    "n": "#7a4622",  # old wood
    "k": "#1b1a22",
    "s": "#8e99ab",  # stone
    "S": "#596378",
    "g": "#58b65a",
    "G": "#17502f",
    "b": "#8fd0f0",
    "p": "#ff4fb0",
    "c": "#4ff0f0",
}
SEA = "#17527d"
WAVE = ".bb...bb. b..bbb..b"
_TREE = ".ggg. ggggg gggGg .gGG. ..n.. ..n.."
_PINE = "..G.. .GGG. ..G.. .GGG. GGGGG ..n.."


class Landmark(NamedTuple):
    ground: str
    scenery: tuple[str, ...]  # scattered about it, where there is room
    lines: tuple[str, ...]  # for where there are no coloured blocks
    small: str  # at most 15 pixels by 8
    large: str  # at most 25 by 16


_SIGNPOST = Landmark(
    "#3f7a45",
    (_TREE,),
    (" ______ ", "|______>", "   ||   ", "   ||   "),
    "oooooo. ooooooo oooooo. ..nn... ..nn... ..nn...",
    "oooooooooo.. onnonnnnooo. oooooooooooo onnnnonnooo. oooooooooo.. ....nn ....nn ....nn ....nn ....nn ....nn",
)
_LANDMARKS = {
    Decor.KITCHEN: Landmark(
        "#3f7f43",
        (_TREE, "w.y g.g", "w.w.w.w wwwwwww w.w.w.w"),
        ("   ______n_  ", "  /________\\ ", "  | []  _  | ", "  |____| |_| "),
        "....rrrrr.n.. ...rrrrrrrn.. ..rrrrrrrrr.. .RRRRRRRRRRR. ..eeeeeeeee.. ..eyyeenneeg. .geyyeenneggg "
        ".geeeeenneggg",
        """..................ww..... ................ww....... ................nn....... .......rrrrrrrrrnn.......
        ......rrrrrrrrrrrrr...... .....rrRrrrRrrrRrrrr..... ....rrrrrrrrrrrrrrrrr.... ...rrRrrrRrrrRrrrRrrrr...
        ..RRRRRRRRRRRRRRRRRRRRR.. ....eeeeeeeeeeeeeeeee.... ....eeyyyeennneeyyyee.... ....eeyyyeennneeyyyee....
        ....eewwweennyeewwwee.gg. .gg.eeeeeeennneeeeeeegggg gpggeeeeeeennneeeeeeeggpg ggggsssssssssssssssssgggg""",
    ),
    Decor.CLUB: Landmark(
        "#66803a",
        (_TREE, ".y. .k. .k. .k. kkk", "ooooo n...n"),
        ("   ___^___   ", "  /___o___\\  ", "  || | | ||  ", " _||_|_|_||_ "),
        "......e...... ....eeeee.... ..eeeeyeeee.. .sssssssssss. ..wRwRkRwRw.. ..wywRkRwyw.. ..wRwRkRwRw.. "
        "sssssssssssss",
        """............krrr......... ............krr.......... ...........eee........... .........eeeeeee.........
        .......eeeeewweeee....... .....eeeeeeewkeeeeee..... ...eeeeeeeeeeeeeeeeeee... ..sssssssssssssssssssss..
        ...wRRRwRRRRRRRRRwRRRw... ...wRyRwRGwGwGwGRwRyRw... ...wRyRwRRRnnnRRRwRyRw... ...wRyRwRRRnynRRRwRyRw...
        ...wRRRwRRRnnnRRRwRRRw... ...wRRRwRRRnnnRRRwRRRw... ..sssssssssssssssssssss.. .SSSSSSSSSSSSSSSSSSSSSSS.""",
    ),
    Decor.RIVERBOAT: Landmark(
        "#2a7a78",
        (WAVE, "n.n.. g.g.n g.g.g ggggg"),
        ("      H H    ", " _ .--H-H-.  ", "(*)|o o o o|_", " ~\\_______/~ "),
        ".......y.y..... .......k.k..... ....wwwwwww.... .r..wywywyw.... ryrwwwwwwwww... rrrwywywywyw... "
        ".rRRRRRRRRRRRRR bbbRRRRRRRRRRbb",
        """..........ss..ss......... ............s...s........ .............yy.yy....... .............kk.kk.......
        .............kk.kk....... ........rrrrrkkrkkrr..... .........wwwwwwwwww...... .........wywywywyww......
        ..rrr..rrrrrrrrrrrrrrr... .r.r.r..wwwwwwwwwwwww.... r..r..r.wywywywywywyw...r rrryrrr.wywywywywywyw...w
        r..r..rwwwwwwwwwwwwwwwwww .r.r.rRRRRRRRRRRRRRRRRRR. wwrrrwwRRRRRRRRRRRRRRRRww .bbbbbbb..bbbbb..bbbbbbb.""",
    ),
    Decor.ARCADE: Landmark(
        "#40307a",
        ("kkk. kck. kkkk kpkk kkkk", ".c. ccc .c.", "p"),
        ("  *.*.*.*.*  ", " .[ 2  1  ]. ", " |/\\/\\/\\/\\/| ", " |_[]_H_[]_| "),
        "...ppppppp... ...pkckckp... ...ppppppp... .kkkkkkkkkkk. cpcpcpcpcpcpc .kkkkkkkkkkk. .kcckyyykppk. "
        ".kcckyyykppk.",
        """......ppppppppppppp...... ..y...pkkkkkkkkkkkp...y.. .yyy..pkkccckkcckkp..yyy. ..y...pkkkkckkkckkp...y..
        ......pkkccckkkckkp...... ......pkkckkkkkckkp...... ......pkkccckkccckp...... ..kkkkpkkkkkkkkkkkpkkkk..
        ..kkkkpppppppppppppkkkk.. ..kkkkkkkkkkkkkkkkkkkkk.. .ccppccppccppccppccppccp. ..kkkkkkkkkkkkkkkkkkkkk..
        ..kkcccckkyyyyykkppppkk.. ..kkcwcckkyykyykkppwpkk.. ..kkcccckkyykyykkppppkk.. ..kkkkkkkkyykyykkkkkkkk..""",
    ),
    Decor.LINER: Landmark(
        SEA,
        (WAVE, WAVE, "..w. .ww. www. ..n. rrrr"),
        ("   _H_H_H_   ", " _|_o_o_o_|__", " \\ . . . .  /", "~~\\________/~"),
        "....k..k..k.... ....r..r..r.... ...wwwwwwwww... ..wwbwbwbwbww.. kkkkkkkkkkkkkkk .kkykykykykykk. "
        "..rrrrrrrrrrr.. bbwbbbwbbbwbbbb",
        """..........ss...ss...ss... .........s....s....s..... .......kk...kk...kk...... .......rr...rr...rr......
        ..s....rr...rr...rr...... ..s..wwwwwwwwwwwwwwww.... ..s..wbbwbbwbbwbbwbbw.... ..swwwwwwwwwwwwwwwwwwww..
        ..swbwbwbwbwbwbwbwbwbww.. wwwwwwwwwwwwwwwwwwwwwwwww kkkkkkkkkkkkkkkkkkkkkkkkk .kkkykkykkykkykkykkykkkkk
        ..kkkkkkkkkkkkkkkkkkkkkk. ...rrrrrrrrrrrrrrrrrrrr.. .wwwrrrwwwrrrrwwwrrrrwww. bb..bbbb...bbbb...bbbb.bb""",
    ),
    Decor.LODGE: Landmark(
        "#3b6b5a",
        (_PINE, _PINE, "...w... ..wws.. .sssSS. ssssSSS"),
        ("    /\\  /\\   ", "   /^^\\/^^\\  ", " A/ /__\\   \\A", " |  |[]|    |"),
        ".....w......... ....www...w.... ...swsSS.www... ..ssssSwwsSSS.. .Gssswwnnww.SG. GGGswnnnnnnwGGG "
        "GGGssoyooyoSGGG .nsssoookooSSn.",
        """.........w............... ........www.............. .......wwwww......w...... ......wwswwSw....www.....
        .....sswsswSSS..wwwSw.... ....sssssssSSSSswssSSS... ...ssssssssSwwSssssSSSS.. ..sssssssswwwwwwsssSSSSS.
        .sGssssswwwwnnwwwwsSSSGSS ssGssswwwwnnyynnwwwwSSGSS sGGGswwwnnnnnnnnnnwwwGGGS ssGssssoooooooooooosSSGSS
        sGGGsssnyynnkknnyynsSGGGS GGGGGssoyyookkooyyosGGGGG ..n....nnnnnkknnnnn...n.. .wwwwwwwwwwwwwwwwwwwwwww.""",
    ),
    Decor.SALOON: Landmark(
        "#b0803f",
        ("..G.. G.G.. G.G.G GGG.G ..GGG ..G..", ".RRRR.. .RRRRR. RRRRRRR", ".nn nnn"),
        ("   .-----.   ", " , |_===_|   ", "(|)|[] []|   ", " | |_)|(_|   "),
        ".......nnnnn... .....nnnnnnnnn. .G...neeeeeeen. .G.G.nnnnnnnnn. GGGGrwrwrwrwrwr GG...nnnnnnnnn. "
        ".G...nynekenyn. .G...nnnkkknnn.",
        """.yyy.........nnnnn....... yyyyy.....nnnnnnnnnnn.... yyyyy...nnnnnnnnnnnnnnn.. .yyy....neeeeeeeeeeeeen..
        ........neRReRReRReRRen.. ........neeeeeeeeeeeeen.. ..G.....nnnnnnnnnnnnnnn.. ..G.....nnyynnnyynnnyyn..
        G.G.....nnnnnnnnnnnnnnn.. G.G.G..rrwwrrwwrrwwrrwwr. GGG.G.rrwwrrwwrrwwrrwwrrr ..GGG..ennnnnkkkkknnnnne.
        ..G....ennyyneekeenyynne. ..G....ennyyneekeenyynne. ..G....ennnnnkkkkknnnnne. ..G...kkkkkkkkkkkkkkkkkkk""",
    ),
    Decor.PENTHOUSE: Landmark(
        "#2f3550",
        ("SSS. SyS. SSSS SySy SSSS", ".y. yyy .y.", "w"),
        ("     _A_     ", "  _ |:::| _  ", " |:||:::||:| ", " |:||:H:||:| "),
        "......y...... .....yyy..... ....yyyyy.... ....kykyk.SSS sss.kkkkk.SyS sys.kykyk.SSS sssSkkkkkSSyS "
        "sysSkkykkSSSS",
        """............y........ww.. ...w.......yyy......ww... .........y.yyy.y....ww... .........yyyyyyy.....ww..
        .........kkkkkkk......... ........kyyyyyyyk........ ........kkkkkkkkk..SSSS.. ..ssss..kykykykyk..SyyS..
        ..syss..kkkkkkkkk..SSSS.. ..ssss.kkykykykykk.SySS.. ..ssysSkkkkkkkkkkksSSSSss SSssssSkkykykykykksSSySys
        SysyssSkkkkkkkkkkksSSSSss SSssssSkkkyyyyykkksSySSys SyssysSkkkkyrykkkksSSSSss SSssssSkkkkrrrkkkksSSSSss""",
    ),
}


def landmark_of(decor: Decor) -> Landmark:
    return _LANDMARKS.get(decor, _SIGNPOST)
