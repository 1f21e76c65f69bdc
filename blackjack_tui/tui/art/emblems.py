"""The pictures on the front page. Each fills a small canvas of its own."""

from datetime import date

from textual.geometry import Region

from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Decor
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.free_bets import draw_free_bet
from blackjack_tui.tui.art.glyphs import BOLD_FIGURES, enlarged, spelled
from blackjack_tui.tui.art.landmarks import PIGMENTS, landmark_of
from blackjack_tui.tui.art.look import INK, LOST, PAPER
from blackjack_tui.tui.art.rooms import bare_table
from blackjack_tui.tui.art.showcase import show_hand

_ROOM_FOR_BUTTON = 10  # columns


def draw_cards(canvas: Canvas, codes: str) -> None:
    margin = 1 if canvas.height >= 9 else 0
    show_hand(canvas, parse_cards(codes), Region(0, 0, canvas.width, canvas.height).shrink((margin,) * 4))


def draw_house_game(canvas: Canvas, game: HouseGame) -> None:
    """A hand that the game is known for, on the game's own felt."""
    table = bare_table(canvas, Decor.THEME, game)
    room = Region(1, 0, table.width - 2, table.height - 1)
    if table.height < 5:  # too low for the rail
        table.fill(0, table.height - 1, table.width, 1, table.look.felt)
        room = room.grow((0, 0, 1, 0))
    elif table.height >= 10:
        room = room.shrink((1, 0, 1, 0))
    if game is HouseGame.FREE_BET:
        aside = max(_ROOM_FOR_BUTTON - 1, room.width // 4)
        room = room.shrink((0, aside, 0, 0))
        draw_free_bet(table, room.right + _ROOM_FOR_BUTTON // 2 - 1, room.y, room.height)
    show_hand(table, parse_cards("6H 5C" if game is HouseGame.FREE_BET else "6S 7S 8S"), room)
    canvas.cover_with(table)


def draw_next_stop(canvas: Canvas, decor: Decor, title: str) -> None:
    """Draw a postcard from the tour's next stop."""
    look = canvas.look
    landmark = landmark_of(decor)
    large = canvas.width >= 29 and canvas.height >= 11
    rows = (landmark.large if large else landmark.small).split()
    if canvas.width >= 54 and canvas.height >= 20:
        rows = enlarged(rows, 2)
    width = len(rows[0]) + 4
    height = len(rows) // 2 + 3
    x = (canvas.width - width) // 2
    y = (canvas.height - height) // 2
    if look.line_art:
        for row, line in enumerate(landmark.lines, y + height - 1 - len(landmark.lines)):
            canvas.centre(row, Run(line, look.felt_text))
    else:
        canvas.fill(x, y, width, height, landmark.ground)
        canvas.pixels(x + 2, 2 * (y + height - 1) - len(rows) - 1, rows, PIGMENTS)
    canvas.write(x, y + height - 1, title.center(width), INK, BOLD | MARK, PAPER)


def draw_leaf(canvas: Canvas, day: date) -> None:
    """A leaf of a desk calendar."""
    look = canvas.look
    large = canvas.height >= 13 and canvas.width >= 28
    figures = spelled(str(day.day), BOLD_FIGURES)
    if large:
        figures = enlarged(figures, 2)
    width, height = (28, 13) if large else (17, 7)
    x = (canvas.width - width) // 2
    y = (canvas.height - height) // 2
    band = 2 if large else 1
    canvas.fill(x, y, width, height, PAPER, MARK)
    canvas.fill(x, y, width, band, LOST)
    canvas.centre(y + band - 1, Run(f"{day:%B}".upper(), PAPER, BOLD))
    if look.line_art:
        canvas.centre(y + height // 2, Run(str(day.day), INK, BOLD | MARK))
    else:
        canvas.pixels((canvas.width - len(figures[0])) // 2, 2 * (y + band) + (2 if large else 1), figures, {"#": INK})
    canvas.centre(y + height - 1, Run(f"{day:%A}", INK, MARK))
