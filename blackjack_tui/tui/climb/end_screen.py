"""How a climb ended, at the top or short of it: the score, the rooms, the favours, the best hand and a line to copy."""

from collections.abc import Hashable
from random import Random

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Button, Static

from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.climb.chips import chips_in_words
from blackjack_tui.modes.climb.climb import Climb, begin_climb, begin_practice, shelf_of
from blackjack_tui.modes.climb.favours import FAVOURS, Favour
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, LEVELS, PRIZE_ROOMS, Level
from blackjack_tui.modes.climb.words import share_line
from blackjack_tui.profile.options import Speed
from blackjack_tui.tui.art import sixteen
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.glyphs import BOLD_FIGURES, SLIM, spelled
from blackjack_tui.tui.art.look import INK, PAPER, WON
from blackjack_tui.tui.art.showcase import show_hand
from blackjack_tui.tui.climb.emblem import draw_sky
from blackjack_tui.tui.climb.favour_cards import draw_favour_card, draw_rays, gold
from blackjack_tui.tui.climb.lobby_screen import ScreenFor
from blackjack_tui.tui.climb.shelf import draw_favour_tile
from blackjack_tui.tui.climb.tower import draw_tower
from blackjack_tui.tui.clipboard import copy_line
from blackjack_tui.tui.page import QUIT, Page, back, hidden, shown
from blackjack_tui.tui.table.key_guard import KeyGuard
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.form_button import KeyedButton
from blackjack_tui.tui.widgets.picture import RedrawVar

COUNT_SECONDS = 1.4  # for the score to run up. No key starts another climb until then
_SHOW_SECONDS = 7.0  # for which gold falls at the top
_FRAME_SECONDS = 1 / 15
_CELLS_TO_A_SPARK = 22
_ROYAL_SKY = "#35086b"
_AGAIN = "again"  # Enter and Space are one key to the guard


def _level_above(climb: Climb) -> Level | None:
    """The level that reaching this top has opened."""
    saved = climb.saved
    number = climb.route.level_number
    return LEVELS[number] if saved.reached_top and not saved.practice and number < len(LEVELS) else None


def _headline(climb: Climb) -> str:
    made = climb.saved.rooms_made
    if climb.saved.reached_top:
        return "★ ★ ★   Y O U   M A D E   T H E   T O P   ★ ★ ★"
    if made >= len(CLIMB_ROOMS) - 2:
        return f"So close: {counted(len(CLIMB_ROOMS) - made, 'room')} from the top"
    return f"{counted(made, 'room')} made, as far as the {climb.room.title}" if made else "The next one starts afresh"


def _news(climb: Climb) -> list[str]:
    """What the climb has won or, if nothing, what the next one could."""
    saved = climb.saved
    if saved.practice:
        return ["This was practice, so it wins no favours."]
    shelf = shelf_of(climb.profile)
    news = []
    if len(shelf.best) > 1 and shelf.best[0] == saved and saved.score_cents:
        news.append("★ Your best climb yet")
    if saved.prizes:
        news.append(f"★ Won for good: {', '.join(FAVOURS[key].name for key in saved.prizes)}")
    if level := _level_above(climb):
        news.append(f"★ Level {level.number} is open: {level.words.lower()}")
    if news:
        return news
    if not shelf.won:
        return [f"Make room {PRIZE_ROOMS[0]} to unlock a favour for later climbs."]
    return [f"Your best is {dollars(shelf.best[0].score_cents)}. New favours are waiting."] if shelf.best else []


class Finale(ClickablePicture):
    """All that stands still is drawn once. Each frame adds the score as it runs up, and at the top the falling gold."""

    seconds = RedrawVar(0.0)

    def __init__(self, climb: Climb) -> None:
        super().__init__()
        self.climb = climb
        self.news = _news(climb)
        self._still: Canvas | None = None
        self._sky: Canvas | None = None
        self._stage = Region()
        self._score = Region()
        self._tiles: list[tuple[Region, Favour]] = []

    def paint(self, canvas: Canvas) -> None:
        if canvas.height < 16:
            return
        still = self._still
        if not still or (still.width, still.height, still.look) != (canvas.width, canvas.height, canvas.look):
            still = Canvas(canvas.width, canvas.height, canvas.look, canvas.look.panel)
            self._draw_still(still)
            self._still = still
        canvas.cover_with(still)
        self._draw_score(canvas)
        if self.climb.saved.reached_top:
            self._draw_sparks(canvas)
        for region, favour in self._tiles:
            canvas.hotspot(*region, favour)

    def explain(self, part: Hashable) -> Content | None:
        return Content.assemble((part.name, "bold"), "\n", part.words) if isinstance(part, Favour) else None

    def clicked(self, part: Hashable, event: events.Click) -> None:
        self.tooltip = self.explain(part)

    def _draw_still(self, canvas: Canvas) -> None:
        look = canvas.look
        at_top = self.climb.saved.reached_top
        strip_rows = 13 if canvas.height >= 40 else 6 if canvas.height >= 26 else 4
        above, strip = Region(0, 0, canvas.width, canvas.height).split_horizontal(-strip_rows)
        tower, stage = above.split_vertical(max(25, canvas.width // 4))
        gap = int(stage.height >= 22)
        figure_rows = 8 if stage.height >= 24 and stage.width >= 112 else 4
        self._stage = stage
        self._score = Region(stage.x, 1 + 2 * gap, stage.width, figure_rows + 1)
        middle = stage.x + stage.width // 2
        if at_top:
            draw_sky(canvas, stage, _ROYAL_SKY)
            draw_rays(canvas, stage, (middle, self._score.y + figure_rows // 2), _ROYAL_SKY, 0.24)
        else:
            draw_sky(canvas, stage)
        self._sky = Canvas(canvas.width, canvas.height, look, look.panel)
        self._sky.cover_with(canvas)
        draw_tower(canvas, tower, self.climb)
        headline = _headline(self.climb)
        banner = Run(f"  {headline}  ", INK, BOLD | MARK, gold(look)) if at_top else Run(headline, PAPER, BOLD)
        canvas.centre(gap, banner, about=middle)
        y = self._score.bottom + gap
        for line in self.news:
            canvas.centre(y, Run(f" {line} ", WON if line.startswith("★") else PAPER, BOLD), about=middle)
            y += 1
        self._tiles = []
        self._draw_trophies(canvas, Region(stage.x + 1, y + 1, stage.width - 2, stage.bottom - y - 1 - gap))
        self._draw_favours(canvas, strip)

    def _draw_trophies(self, canvas: Canvas, room: Region) -> None:
        """The best hand and, beside it if they fit, the favours that the climb has won."""
        prizes = [FAVOURS[key] for key in self.climb.saved.prizes]
        width, height = (18, 9) if room.height >= 11 and room.width >= 130 else (13, 5)
        if prizes and room.height > height and room.width - len(prizes) * width >= 48:
            room, shelf = room.split_vertical(-len(prizes) * width - room.width // 30)
            y = shelf.y + (shelf.height - height + 1) // 2
            canvas.write(shelf.x, y - 1, "Yours to keep", gold(canvas.look), BOLD)
            for place, favour in enumerate(prizes):
                tile = Region(shelf.x + place * width, y, width - 1, height)
                draw_favour_tile(canvas, tile, favour, chosen=True)
                self._tiles.append((tile, favour))
        self._draw_best_hand(canvas, room)

    def _draw_best_hand(self, canvas: Canvas, room: Region) -> None:
        best = self.climb.saved.best_hand
        if not best:
            words = "Your first big hand is still to come."
            canvas.centre(room.y + room.height // 2, Run(words, PAPER), about=room.x + room.width // 2)
            return
        set_off = [FAVOURS[key] for key in best.favours if FAVOURS[key].times > 1]
        words_width = 30 if room.width >= 53 else 24
        hand_width = min(room.width - words_width - 2, len(best.cards) * (room.height + 4))
        left = room.x + (room.width - hand_width - words_width - 2) // 2
        show_hand(canvas, best.cards, Region(left, room.y, hand_width, room.height))
        x = left + hand_width + 2
        listed = room.height >= len(set_off) + 3
        y = room.y + max(0, room.height - 2 - (len(set_off) if listed else 3)) // 2
        canvas.write(x, y, f"Best hand, in room {best.room_number}", PAPER)
        canvas.write(x, y + 1, f"won {chips_in_words(best.won_cents)}", gold(canvas.look), BOLD)
        if listed:
            for row, favour in enumerate(set_off, y + 2):
                canvas.runs(x, row, Run(f"×{favour.times:<3}", gold(canvas.look), BOLD), Run(favour.name, PAPER))
        else:
            names = ", ".join(f"{favour.name} ×{favour.times}" for favour in set_off)
            fits = len(names) <= (room.height - 2) * (words_width - 8)
            figures = " ".join(f"×{favour.times}" for favour in set_off)
            canvas.paragraph(x, y + 2, words_width, names if fits else figures, PAPER)

    def _draw_favours(self, canvas: Canvas, strip: Region) -> None:
        """The favours taken, and an empty place for each room that was never reached."""
        favours = self.climb.favours
        pitch = strip.width // len(CLIMB_ROOMS)
        left = (strip.width - pitch * len(CLIMB_ROOMS) + 1) // 2
        for place in range(len(CLIMB_ROOMS)):
            region = Region(left + place * pitch, strip.y, pitch - 1, strip.height)
            if place >= len(favours):
                canvas.frame(*region, canvas.look.dead)
                continue
            draw = draw_favour_card if region.width >= 22 and region.height >= 11 else draw_favour_tile
            draw(canvas, region, favours[place])
            self._tiles.append((region, favours[place]))

    def _draw_score(self, canvas: Canvas) -> None:
        region = self._score
        score_cents = self.climb.saved.score_cents
        share = min(1, self.seconds / COUNT_SECONDS) ** 3
        so_far = score_cents if share == 1 else int(score_cents * share) // DOLLAR_CENTS * DOLLAR_CENTS
        text = dollars(so_far)
        middle = region.x + region.width // 2
        colour = gold(canvas.look)
        scale = region.height // 4
        fits = scale * len(spelled(dollars(score_cents), BOLD_FIGURES)[0]) <= region.width
        figures = spelled(text, BOLD_FIGURES if fits else SLIM)
        if canvas.look.line_art:
            words = " ".join(text)
            canvas.frame(middle - len(words) // 2 - 3, region.y + region.height // 2 - 1, len(words) + 6, 3, colour)
            canvas.centre(region.y + region.height // 2, Run(words, colour, BOLD), about=middle)
            return
        picture = ["".join(pixel * scale for pixel in row) for row in figures for _ in range(scale)]
        x = region.x + (region.width - len(picture[0])) // 2
        canvas.pixels(x, 2 * region.y + 2, picture, {"#": sixteen.BLACK})
        canvas.pixels(x, 2 * region.y + 1, picture, {"#": colour})

    def _draw_sparks(self, canvas: Canvas) -> None:
        """Gold falls behind everything else, slower and slower, and comes to rest as glitter."""
        assert self._sky
        stage = self._stage
        chance = Random(0)
        fallen = 1 - (1 - self.seconds / _SHOW_SECONDS) ** 2
        for number in range(stage.area // _CELLS_TO_A_SPARK):
            x = chance.choice(stage.column_range)
            y = int(stage.height * (fallen * chance.uniform(2, 5) - chance.random()))
            row = y % stage.height
            around = slice(max(stage.x, x - 1), x + 2)
            if y >= 0 and canvas.matches(self._sky, range(row, row + 1), around):
                canvas.write(x, row, "★$●*"[number % 4], gold(canvas.look) if number % 3 else PAPER, BOLD)


class ClimbEndScreen(Page):
    CSS_PATH = ["../forms.tcss", "end.tcss"]
    BINDINGS = [
        shown("enter", "again_by_key", "Climb again", tooltip="Start another climb"),
        hidden("space", "again_by_key"),
        shown("n", "next_level", "Next level", tooltip="Start a climb on the level that you have opened"),
        shown("c", "copy", "Copy", tooltip="The line lets a friend play this very climb"),
        *back(),
        QUIT,
    ]

    def __init__(self, climb: Climb, screen_for: ScreenFor) -> None:
        super().__init__(climb.profile, "The climb")
        self.climb = climb
        self.screen_for = screen_for
        self.level_above = _level_above(climb)
        self.finale = Finale(climb)
        self._guard = KeyGuard(self.profile.stopwatch, self.set_timer)
        self._guard.spend(_AGAIN, COUNT_SECONDS)  # the key that ended the last hand may still be down
        self.opened_at = self.profile.stopwatch()
        self.top_bar.about = f"Number {climb.route.number} · level {climb.route.level_number}"
        self.top_bar.badge = "PRACTICE" if climb.saved.practice else ""
        self.top_bar.figure = dollars(climb.saved.score_cents)

    def compose_body(self) -> ComposeResult:
        yield self.finale
        line = share_line(self.climb.saved)
        yield Static(line if len(line) < self.app.size.width else line.replace(" | ", " |\n"), id="line", markup=False)
        with HorizontalGroup(id="ways"):
            again = "The same again" if self.climb.saved.practice else "Climb again"
            yield KeyedButton(again, "Enter", id="again", main=True)
            if self.level_above:
                yield KeyedButton(f"Try level {self.level_above.number}", "n", id="next_level")
            yield KeyedButton("Copy the line", "c", id="copy")
            yield KeyedButton("Back", "Esc", id="back")

    def on_mount(self) -> None:
        if self.options.speed is Speed.OFF or self.app.animation_level == "none":
            self.finale.seconds = _SHOW_SECONDS
        else:
            self._frames = self.set_interval(_FRAME_SECONDS, self._next_frame)

    def _next_frame(self) -> None:
        length = _SHOW_SECONDS if self.climb.saved.reached_top else COUNT_SECONDS
        self.finale.seconds = min(length, self.profile.stopwatch() - self.opened_at)
        if self.finale.seconds == length:
            self._frames.stop()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_level" or bool(self.level_above)

    async def on_button_pressed(self, message: Button.Pressed) -> None:
        await self.run_action(message.button.id or "")

    def action_again_by_key(self) -> None:
        self._guard.press(_AGAIN, self.action_again)

    def action_again(self) -> None:
        self._start(self.climb.route.level_number)

    def action_next_level(self) -> None:
        if self.level_above:
            self._start(self.level_above.number)

    def _start(self, level_number: int) -> None:
        if not self.is_active:
            return
        if self.climb.saved.practice:
            climb = begin_practice(self.profile, self.climb.route)
        else:
            climb = begin_climb(self.profile, level_number)
        self.app.switch_screen(self.screen_for(climb))

    def action_copy(self) -> None:
        copy_line(self, share_line(self.climb.saved))
