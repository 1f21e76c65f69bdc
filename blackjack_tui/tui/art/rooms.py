"""A stop's room, seen from somewhere else."""

from textual.geometry import Region

from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Decor
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.tui.art.backdrop import weave
from blackjack_tui.tui.art.canvas import FADE, Canvas
from blackjack_tui.tui.art.cards import MEDIUM
from blackjack_tui.tui.art.dealer import draw_dealer
from blackjack_tui.tui.art.decor import dressed
from blackjack_tui.tui.art.floor_plan import DEALER_WIDTH
from blackjack_tui.tui.art.showcase import show_hand

_ACE_IN_THE_HOLE = [*parse_cards("AS"), None]


def bare_table(like: Canvas, decor: Decor, game: HouseGame | None = None) -> Canvas:
    """A canvas of the same size, in that room's look: its felt, with the rail along the last row."""
    look = dressed(like.look, decor, decor, game)
    table = Canvas(like.width, like.height, look, look.felt)
    for y in range(table.height):
        table.inks[y] = [(colour, colour, 0) for colour in weave([look.felt] * table.width, look, y)]
    if look.line_art:
        table.write(0, table.height - 1, "━" * table.width, look.rail, FADE)
    else:
        table.write(0, table.height - 1, "▀" * table.width, look.shade, on=look.rail)
    return table


def draw_room(canvas: Canvas, decor: Decor) -> None:
    """A card that is face down and, if there is room beside it, the dealer."""
    table = bare_table(canvas, decor)
    room = Region(2, 1, table.width - 4, table.height - 2)
    if room.width > DEALER_WIDTH + MEDIUM.width:
        draw_dealer(table, room.x, (table.height - 1 - MEDIUM.height) // 2, MEDIUM.height)
        room = room.shrink((0, 0, 1, DEALER_WIDTH + 1))
    show_hand(table, _ACE_IN_THE_HOLE if room.width > 2 * MEDIUM.width else [None], room)
    canvas.cover_with(table)
