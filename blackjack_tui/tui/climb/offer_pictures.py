"""The parts of the offer: the room's terms, the three cards, the favours held and the way up."""

from collections.abc import Hashable
from textwrap import wrap

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message

from blackjack_tui.modes.climb.chips import FIRST_CHIPS
from blackjack_tui.modes.climb.climb import Climb, shelf_of
from blackjack_tui.modes.climb.favours import Favour
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run, length, shortened
from blackjack_tui.tui.art.look import INK, LOST, PAPER, Look
from blackjack_tui.tui.climb.favour_cards import card_colour, draw_card_back, favour_card, gold, headline
from blackjack_tui.tui.climb.rack import favour_tooltip
from blackjack_tui.tui.climb.sprites import draw_sprite
from blackjack_tui.tui.climb.tower import draw_tower
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import OnFelt, Picture, RedrawVar

WHAT_FAVOURS_ARE = "Favours bend the game your way for the whole climb, and multiply one another."
_WIDEST_CARD = 46
_TALLEST_CARD = 33
_LEAST_TILE_PITCH = 13  # the longest name, and a gap
_STAGGER = 0.2  # the share of the deal by which each card follows the one before
_RISING = 0.55  # the share of a card's own time that it takes to arrive, before it turns over


class Tower(Picture):
    def __init__(self, climb: Climb) -> None:
        super().__init__()
        self.climb = climb

    def paint(self, canvas: Canvas) -> None:
        draw_tower(canvas, Region(0, 0, canvas.width, canvas.height), self.climb)


class RoomTerms(OnFelt, Picture):
    """What the coming room asks for, and its twists."""

    def __init__(self, climb: Climb) -> None:
        super().__init__()
        self.room = climb.room
        self.twists = climb.terms.twists
        self.hands = climb.table().hands_in_try

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        room = self.room
        goal = [
            Run(f"Turn {FIRST_CHIPS} chips into ", look.felt_text),
            Run(str(room.goal), look.print, BOLD),
            Run(f" in {self.hands} hands. A chip is worth ", look.felt_text),
            Run(f"${room.chip_dollars:,}", look.print, BOLD),
            Run(".", look.felt_text),
        ]
        twists = []
        if self.twists:
            words = ". ".join(twist.label for twist in self.twists)
            twists = [Run(f" Twist{'s' * (len(self.twists) > 1)}: {words}. ", PAPER, BOLD | MARK, LOST)]
        prompt = Run("Take one favour", look.print, BOLD)
        if canvas.height < 5:
            lines = [goal, [*twists, Run("  " * bool(twists), look.felt), prompt]]
        else:
            title = Run(" ".join(room.title.upper()), look.print, BOLD)
            gap: list[list[Run]] = [[]] * (canvas.height > 7)
            lines = [[], [title], *gap, goal, twists, *gap, [prompt]]
        for y, line in enumerate(lines):
            canvas.centre(y, *line)


class OfferedCards(OnFelt, ClickablePicture):
    class Clicked(Message):
        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    chosen = RedrawVar(0)
    dealt = RedrawVar(1.0)  # how much of the deal has been shown

    def __init__(self, climb: Climb) -> None:
        super().__init__()
        self.offer = climb.offer
        shelf = shelf_of(climb.profile)
        # On a first climb every favour is new, so none is called that.
        self.new = [favour for favour in self.offer if shelf.climbs and favour.key not in shelf.found]

    def watch_hovered(self) -> None:
        if isinstance(self.hovered, int):
            self.chosen = self.hovered
        self.redraw()

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, int)
        self.post_message(self.Clicked(part))

    def paint(self, canvas: Canvas) -> None:
        count = len(self.offer)
        gap = max(1, canvas.width // 40 - (canvas.width < 100))
        width = min(_WIDEST_CARD, (canvas.width - gap * (count + 1)) // count)
        can_lift = canvas.height > 18
        height = min(_TALLEST_CARD, canvas.height - 2 * can_lift, width)
        left = (canvas.width - count * (width + gap) + gap) // 2
        top = (canvas.height - height) // 2
        for place in range(count):
            region = Region(left + place * (width + gap), top, width, height)
            canvas.hotspot(*region, place)
            progress = (self.dealt - place * _STAGGER) / (1 - (count - 1) * _STAGGER)
            if self.dealt < 1 and progress < 1:
                self._draw_arriving(canvas, region, self.offer[place], progress)
            else:
                self._draw_card(canvas, region.translate((0, -(can_lift and place == self.chosen))), place)

    def _draw_card(self, canvas: Canvas, region: Region, place: int) -> None:
        look = canvas.look
        favour = self.offer[place]
        chosen = place == self.chosen
        canvas.paste(region.x, region.y, favour_card(favour, *region.size, look, chosen, False))
        key = Run(f" {place + 1} ", INK, BOLD, PAPER)
        if chosen:
            key = Run(f" ▸ {place + 1} Take it ◂ ", INK, BOLD | MARK, gold(look))
        canvas.centre(region.bottom - 1, key, about=region.x + region.width // 2)
        if favour in self.new:
            canvas.write(region.x + 1, region.y, " NEW ", PAPER, BOLD | MARK, LOST)

    def _draw_arriving(self, canvas: Canvas, region: Region, favour: Favour, progress: float) -> None:
        """A card slides up face down, narrows to its edge, and opens face up."""
        if progress < _RISING:
            still_to_go = (1 - max(0, progress) / _RISING) ** 2
            draw_card_back(canvas, region.translate((0, round(still_to_go * canvas.height))))
            return
        turned = (progress - _RISING) / (1 - _RISING)
        trim = min(region.width // 2 - 1, round((1 - abs(2 * turned - 1)) * region.width / 2))
        if turned < 0.5:
            draw_card_back(canvas, region.shrink((0, trim, 0, trim)))
        else:
            canvas.paste(region.x, region.y, favour_card(favour, *region.size, canvas.look, False, False), trim)


class HeldFavours(ClickablePicture):
    """The favours already taken: tiles with pictures where there is room, and otherwise labels."""

    def __init__(self, climb: Climb) -> None:
        super().__init__()
        self.favours = climb.favours
        self.teaches = climb.teaches

    def explain(self, part: Hashable) -> Content | None:
        return favour_tooltip(part)

    def clicked(self, part: Hashable, event: events.Click) -> None:
        self.tooltip = self.explain(part)

    def paint(self, canvas: Canvas) -> None:
        if not self.favours:
            self._draw_words(canvas)
        elif canvas.height < 6:
            self._draw_labels(canvas)
        else:
            self._draw_tiles(canvas)

    def _draw_words(self, canvas: Canvas) -> None:
        look = canvas.look
        lines = wrap(WHAT_FAVOURS_ARE if self.teaches else "You hold no favours yet.", canvas.width - 2)
        for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
            canvas.centre(y, Run(line, look.info, BOLD) if self.teaches else Run(line, look.faint))

    def _draw_labels(self, canvas: Canvas) -> None:
        start = canvas.write(1, 0, "You hold ", canvas.look.faint)
        x = start
        y = 0
        for favour in self.favours:
            label = _label(favour, canvas.look)
            if x + length(label) > canvas.width:
                x = 1
                y += 1
            canvas.hotspot(x, y, length(label), 1, favour.key)
            x = canvas.runs(x, y, *label) + 1

    def _draw_tiles(self, canvas: Canvas) -> None:
        look = canvas.look
        places = max(len(self.favours), min(len(CLIMB_ROOMS) - 1, canvas.width // _LEAST_TILE_PITCH))
        pitch = canvas.width // places
        gap = pitch >= _LEAST_TILE_PITCH
        left = (canvas.width - places * pitch + 1) // 2
        rows = 8 if canvas.height >= 10 and pitch > 16 else 4
        top = (canvas.height - rows - 1) // 2
        for place in range(places):
            tile = Canvas(pitch - gap, rows + 2, look, look.panel)
            if place < len(self.favours):
                favour = self.favours[place]
                tile.fill(0, 0, tile.width, tile.height, card_colour(favour, look))
                draw_sprite(tile, tile.width // 2 - rows, 0, favour, rows)
                tile.centre(rows, Run(shortened(favour.name, tile.width), PAPER, BOLD))
                both = f"{headline(favour)} {favour.brief}"
                has_room = favour.times > 1 and len(both) <= tile.width
                tile.centre(rows + 1, Run(both if has_room else headline(favour), gold(look)))
                canvas.hotspot(left + place * pitch, top, tile.width, tile.height, favour.key)
            else:
                tile.frame(0, 0, tile.width, tile.height, look.dead, FADE)
            canvas.paste(left + place * pitch, top, tile)


def _label(favour: Favour, look: Look) -> list[Run]:
    """What it multiplies by and when, which is what a player needs to choose one that goes with it."""
    colour = card_colour(favour, look)
    times = f" ×{favour.times}" if favour.times > 1 else " ★"
    return [Run(times, gold(look), BOLD, colour), Run(f" {favour.brief} ", PAPER, 0, colour)]
