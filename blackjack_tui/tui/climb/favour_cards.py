"""A favour as a card to collect: its picture, its name, what it multiplies by and its sentence."""

from functools import lru_cache
from math import atan2, hypot, tau
from textwrap import wrap

from textual.geometry import Region

from blackjack_tui.modes.climb.favours import Favour
from blackjack_tui.tui.art import sixteen
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run, shortened
from blackjack_tui.tui.art.glyphs import BOLD_FIGURES, SLIM, spelled
from blackjack_tui.tui.art.look import GOLD, INK, PAPER, Colours, Look, blend
from blackjack_tui.tui.climb.sprites import SPRITES, draw_sprite

_SLIM = SLIM | {"×": "#.# .#. #.#", "1": ".# ## .# .# .#"}
_BOLD = BOLD_FIGURES | {"×": "##.## .###. .###. ##.##"}
_WORD_ROWS = 3  # kept even for a short sentence, so that cards side by side match
_RAYS = 20
_LEAST_WIDTH_FOR_A_FIGURE_BESIDE = 22


def card_colour(favour: Favour, look: Look) -> str:
    """What a favour's picture stands on. Among sixteen colours it is black, to leave the others to the picture."""
    return sixteen.BLACK if look.colours is Colours.SIXTEEN else SPRITES[favour.key].colour


def gold(look: Look) -> str:
    return sixteen.YELLOW if look.colours is Colours.SIXTEEN else GOLD


def headline(favour: Favour) -> str:
    """Its multiplier or, if it has none, a word or two on what it does."""
    return f"×{favour.times}" if favour.times > 1 else favour.brief


def draw_favour_card(
    canvas: Canvas, region: Region, favour: Favour, *, chosen: bool = False, hovered: bool = False
) -> None:
    """Fill a region with a favour's card. From 22 columns by 11 rows it has everything; a smaller one has less."""
    canvas.paste(region.x, region.y, favour_card(favour, region.width, region.height, canvas.look, chosen, hovered))


@lru_cache(maxsize=64)
def favour_card(favour: Favour, width: int, height: int, look: Look, chosen: bool, hovered: bool) -> Canvas:
    """The card on a canvas of its own, which is shared and must not be drawn on."""
    colour = card_colour(favour, look)
    card = Canvas(width, height, look, blend(colour, sixteen.BLACK, 0.6))
    words = wrap(favour.words, max(1, width - 4), break_on_hyphens=False)
    word_rows = max(len(words), _WORD_ROWS + (width < 28)) + 2 * (height >= 26)
    if height - word_rows < 7:
        word_rows = len(words)
    if height - word_rows < 7:
        words = [favour.brief] if height > 7 else []
        word_rows = len(words)
    window = Region(1, 1, width - 2, max(0, height - word_rows - 3))
    card.fill(*window, colour)
    _draw_window(card, window, favour, shining=chosen)
    ribbon = gold(look) if chosen else _edge(colour, look, hovered)
    flags = BOLD | MARK * chosen
    name = shortened(favour.name, window.width)
    card.write(1, window.bottom, name.center(window.width), INK, flags, ribbon)
    for y, line in enumerate(words, window.bottom + 1 + (word_rows - len(words)) // 2):
        card.centre(y, Run(line, PAPER))
    draw_card_edge(card, ribbon, heavy=chosen)
    if not _has_figure(window, favour, look):
        card.centre(0, Run(f" {headline(favour)} ", INK, flags, ribbon))
    return card


def draw_card_edge(card: Canvas, colour: str, *, heavy: bool, flags: int = 0) -> None:
    """A border round a whole canvas. A heavy one stands out even without colour."""
    width = card.width
    last = card.height - 1
    if card.look.line_art and not heavy:
        card.frame(0, 0, width, card.height, colour, flags)
        return
    if card.look.line_art:
        top = bottom = side = "#" if card.look.ascii else "█"
    else:
        top, bottom, side = "▀▄█"
        for y, beside in ((0, 1), (last, last - 1)):
            card.inks[y] = card.inks[beside][:]
    card.write(0, 0, top * width, colour, BOLD)
    card.write(0, last, bottom * width, colour, BOLD)
    for y in range(card.height):
        for x in (0, width - 1):
            card.write(x, y, side if card.look.line_art else " ", colour, BOLD, None if card.look.line_art else colour)


def draw_card_back(canvas: Canvas, region: Region) -> None:
    """A favour that has yet to be turned over."""
    look = canvas.look
    card = Canvas(region.width, region.height, look, look.back)
    for y in range(1, card.height - 1, 2):
        card.write(y % 4, y, "★   " * (card.width // 4 + 1), look.back_pattern, FADE)
    draw_card_edge(card, PAPER, heavy=False)
    canvas.paste(region.x, region.y, card)


def draw_rays(card: Canvas, window: Region, centre: tuple[int, int], colour: str, strength: float) -> None:
    """Light that streams from a cell, behind a picture. It needs true colour."""
    if not card.look.shaded:
        return
    reach = max(window.width, 2 * window.height) * 0.7
    pigments = {str(level): blend(colour, "#fff3b8", strength * level / 5) for level in range(6)}

    def level(x: int, y: int) -> str:
        across = x + 0.5 - centre[0]
        down = y + 0.5 - 2 * centre[1]
        nearness = max(0, 1 - hypot(across, down) / reach)
        in_ray = round(atan2(down, across) / tau * _RAYS) % 2
        return str(round(3 * nearness) + 2 * in_ray)

    pixel_rows = range(2 * window.y, 2 * window.bottom)
    picture = ["".join(level(x, y) for x in window.column_range) for y in pixel_rows]
    card.pixels(window.x, 2 * window.y, picture, pigments)


def _edge(colour: str, look: Look, hovered: bool) -> str:
    if hovered:
        return PAPER
    return sixteen.SILVER if look.colours is Colours.SIXTEEN else blend(colour, PAPER, 0.5)


def _has_figure(window: Region, favour: Favour, look: Look) -> bool:
    """Whether the multiplier is drawn large, below the picture or beside it."""
    if favour.times == 1 or look.line_art:
        return False
    rows = _sprite_rows(window)
    return window.height - rows >= 3 or (window.height >= 4 and window.width >= _LEAST_WIDTH_FOR_A_FIGURE_BESIDE)


def _sprite_rows(window: Region) -> int:
    return next((rows for rows in (16, 8) if rows <= window.height and 2 * rows <= window.width), 4)


def _draw_window(card: Canvas, window: Region, favour: Favour, *, shining: bool) -> None:
    if window.height < 4:
        return
    rows = _sprite_rows(window)
    spare_rows = window.height - rows
    x = window.x + window.width // 2 - rows
    y = window.y + spare_rows // 2
    figure: list[str] = []
    figure_x = figure_y = 0
    if _has_figure(window, favour, card.look):
        figure = spelled(headline(favour), _BOLD if rows == 16 and spare_rows >= 5 else _SLIM)
        if spare_rows >= 3:
            y = window.y + (spare_rows - (len(figure) + 1) // 2) // 2
            figure_x = window.x + (window.width - len(figure[0])) // 2
            figure_y = 2 * (y + rows) + (spare_rows > 5)
        else:
            x = max(window.x, x - (len(figure[0]) + 3) // 2)
            figure_x = min(x + 2 * rows + 2, window.right - len(figure[0]) - 1)
            figure_y = 2 * (y + rows) - len(figure) - 1
    draw_rays(card, window, (x + rows, y + rows // 2), card_colour(favour, card.look), 0.42 if shining else 0.14)
    draw_sprite(card, x, y, favour, rows)
    if figure:
        _draw_figure(card, figure_x, figure_y, figure)


def _draw_figure(canvas: Canvas, x: int, y: int, figure: list[str]) -> None:
    """Gold figures on a dark plate with clipped corners. `y` counts pixels."""
    width = len(figure[0])
    rim = "." + "#" * width
    canvas.pixels(x - 1, y - 1, [rim, *["#" * (width + 2)] * len(figure), rim], {"#": INK})
    canvas.pixels(x, y, figure, {"#": gold(canvas.look)})
