"""The foot of the climb: where one is started or taken up again, over the shelf of what climbs have won."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Button, Static

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.climb.climb import Climb, begin_climb, begin_practice, latest_climb, shelf_of
from blackjack_tui.modes.climb.favours import FAVOURS, Favour
from blackjack_tui.modes.climb.reading import parse_route
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, LEVELS
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.saved import SavedClimb
from blackjack_tui.profile.profile import Profile
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run
from blackjack_tui.tui.art.look import GOLD, INK
from blackjack_tui.tui.climb.emblem import draw_climb_emblem
from blackjack_tui.tui.climb.shelf import SHELVED, BestClimbs, FavourShelf, ShelfPartChosen
from blackjack_tui.tui.dialogs.ask import Ask
from blackjack_tui.tui.dialogs.screens import Confirm
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back, hidden, shown
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.form_button import FormButton, KeyedButton
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar
from blackjack_tui.tui.widgets.text_field import TextField

ScreenFor = Callable[[Climb], Screen[None]]


def practice_on(profile: Profile, route: Route) -> Climb:
    """The practice climb of a route: where it was left if it is under way, and otherwise from its start."""
    climb = _under_way(profile, practice=True)
    return climb if climb and climb.route == route else begin_practice(profile, route)


def _under_way(profile: Profile, *, practice: bool = False) -> Climb | None:
    climb = latest_climb(profile, practice=practice)
    return climb if climb and not climb.saved.ended else None


class AskRoute(Ask[Route]):
    CSS_PATH = ["../forms.tcss", "../dialogs/dialogs.tcss"]

    def __init__(self) -> None:
        question = "Play a friend's climb, as practice. Type its number, or paste the whole line that they copied."
        super().__init__(question, "Climb", TextField(compact=True), parse_route)

    def compose_answers(self) -> ComposeResult:
        yield FormButton("Play", "Enter", id="yes", main=True)
        yield FormButton("Cancel", "Esc", id="no")


class Skyline(Picture):
    rooms_made = RedrawVar(0)

    def paint(self, canvas: Canvas) -> None:
        draw_climb_emblem(canvas, self.rooms_made)


class LevelPicker(ClickablePicture):
    """The five levels: a list where there is room, and otherwise a row over the words of the chosen one."""

    chosen = RedrawVar(1)
    highest_open = RedrawVar(1)

    @dataclass
    class LevelClicked(Message):
        number: int

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        if canvas.height >= len(LEVELS):
            pitch = 2 if canvas.height >= 2 * len(LEVELS) - 1 else 1
            for level in LEVELS:
                y = (level.number - 1) * pitch
                x = canvas.runs(0, y, self._tab(canvas, level.number))
                colour = look.text if level.number == self.chosen else look.faint
                canvas.write(x + 1, y, self._words(level.number), colour)
                canvas.hotspot(0, y, canvas.width, 1, level.number)
            return
        x = canvas.write(0, 0, "Level ", look.faint)
        for level in LEVELS:
            canvas.hotspot(x, 0, 3, 1, level.number)
            x = canvas.runs(x, 0, self._tab(canvas, level.number)) + 1
        canvas.write(0, 1, self._words(self.chosen), look.text)

    def _words(self, number: int) -> str:
        if number > self.highest_open:
            return f"Locked: reach the top of level {number - 1}"
        return LEVELS[number - 1].words

    def _tab(self, canvas: Canvas, number: int) -> Run:
        look = canvas.look
        is_open = number <= self.highest_open
        text = f" {number} " if is_open else f"({number})"
        if number == self.chosen:
            return Run(text, INK, BOLD | MARK, GOLD if is_open else look.faint)
        if number == self.hovered:
            return Run(text, look.text, BOLD, look.hover)
        return Run(text, look.text, BOLD, look.raised) if is_open else Run(text, look.dead, FADE)

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, int)
        self.post_message(self.LevelClicked(part))


class LobbyScreen(Page):
    CSS_PATH = ["../forms.tcss", "lobby.tcss"]
    HELP = (
        "A climb is eight rooms. In each you have a few hands to turn ten chips into its goal, and before each you "
        "take one of three favours, which multiply your wins. It never touches your bankroll.\n\n"
        "Reaching the top opens the next level, and each level keeps what the ones before it added. "
        "A friend's climb has the same offers and cards as theirs. It is practice, and wins nothing.\n\n"
        "Enter climbs, 1 to 5 choose a level, and x gives up. f takes a friend's line or number, and p resumes that "
        "climb. The arrows move along the shelf, and b shows your best climbs in turn."
    )
    BINDINGS = [
        shown("enter", "climb", "Climb", tooltip="Go on with your climb, or start one"),
        hidden("space", "climb"),
        *(hidden(str(level.number), f"level({level.number})") for level in LEVELS),
        hidden("f", "friend"),
        hidden("p", "practice"),
        hidden("x", "give_up"),
        hidden("left", "along(-1)"),
        shown("right", "along(1)", "Shelf", key_display="Arrows", tooltip="Read about another favour"),
        hidden("up", "down(-1)"),
        hidden("down", "down(1)"),
        shown("b", "next_best", "Best climbs", tooltip="Show the favours of each in turn"),
        EXPLAIN,
        *back(),
        QUIT,
    ]

    def __init__(self, profile: Profile, screen_for: ScreenFor, straight_to: Climb | None = None) -> None:
        super().__init__(profile, "The climb")
        self.screen_for = screen_for
        self.straight_to = straight_to
        self.own: Climb | None = None  # under way
        self.practice: Climb | None = None  # under way
        self.skyline = Skyline()
        self.status = Static(id="status")
        self.levels = LevelPicker()
        self.best = BestClimbs()
        self.favours = FavourShelf()
        self.top_bar.about = "Eight rooms, and a favour before each"
        self.top_bar.badge = "PRACTICE" if profile.practice else ""

    def compose_body(self) -> ComposeResult:
        with Horizontal(id="foot"):
            yield self.skyline
            with Vertical(id="start"):
                yield self.status
                yield self.levels
                with HorizontalGroup():
                    yield KeyedButton("Climb", "Enter", id="climb", main=True)
                    yield KeyedButton("Give up", "x", id="give_up")
                with HorizontalGroup():
                    yield KeyedButton("A friend's climb", "f", id="friend")
                    yield KeyedButton("Resume it", "p", id="practice", tooltip="Go on with your practice climb")
            yield self.best
        yield self.favours

    def on_mount(self) -> None:
        if self.straight_to:
            self.app.push_screen(self.screen_for(self.straight_to))

    def on_screen_resume(self) -> None:
        """Show how things stand. Textual calls this when the screen is first shown, too."""
        shelf = shelf_of(self.profile)
        latest = latest_climb(self.profile)
        self.own = _under_way(self.profile)
        self.practice = _under_way(self.profile, practice=True)
        self.skyline.rooms_made = latest.saved.rooms_made if latest else 0
        self.status.update(self._status(latest))
        if shelf.found != self.favours.shelf.found:
            self._choose(FAVOURS[shelf.found[-1]] if shelf.found else SHELVED[0])  # the newest
        self.best.shelf = shelf
        self.favours.shelf = shelf
        self.levels.highest_open = shelf.level_open
        self.query_one("#give_up").display = bool(self.own)
        self.query_one("#practice").display = bool(self.practice)
        self.action_level(latest.route.level_number if latest else 1)

    def _status(self, latest: Climb | None) -> Content:
        if not latest:
            return Content.styled("Your first climb is waiting", "bold $accent")
        saved = latest.saved
        banked = f"{dollars(saved.score_cents)} banked"
        if saved.ended:
            reached = "the top" if saved.reached_top else f"room {latest.room.number}"
            return Content.assemble(("Ready for another?\n", "bold $accent"), (f"Last: {reached}, {banked}", "$faint"))
        room = f"Room {latest.room.number} of {len(CLIMB_ROOMS)}: {latest.room.title}\n"
        spares = counted(saved.spares_left, "spare")
        return Content.assemble((room, "bold $accent"), f"Level {saved.route.level_number} · {banked} · {spares}")

    # Going in

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        live = {
            "climb": self._may_climb,
            "give_up": bool(self.own),
            "practice": bool(self.practice),
            "next_best": bool(self.best.shelf.best),
        }
        return live.get(action, True)

    @property
    def _may_climb(self) -> bool:
        return bool(self.own) or self.levels.chosen <= self.levels.highest_open

    async def on_button_pressed(self, message: Button.Pressed) -> None:
        await self.run_action(message.button.id or "")

    def on_level_picker_level_clicked(self, message: LevelPicker.LevelClicked) -> None:
        self.action_level(message.number)

    def action_level(self, number: int) -> None:
        self.levels.chosen = number
        button = self.query_one("#climb", Button)
        button.label = "Enter Climb on" if self.own else f"Enter Start level {number}"
        button.disabled = not self._may_climb
        button.refresh(layout=True)
        self.refresh_bindings()

    def action_climb(self) -> None:
        if self.is_active:
            self._go_to(_under_way(self.profile) or begin_climb(self.profile, self.levels.chosen))

    def action_practice(self) -> None:
        if self.is_active and self.practice:
            self._go_to(self.practice)

    def action_friend(self) -> None:
        if self.is_active:
            self.app.push_screen(AskRoute(), self._practise)

    def _practise(self, route: Route | None) -> None:
        if route:
            self._go_to(practice_on(self.profile, route))

    def action_give_up(self) -> None:
        if self.is_active:
            question = "Give up this climb? What you have banked is its score, and the favours you found stay yours."
            self.app.push_screen(Confirm(question, "Give up", "Keep climbing"), self._give_up)

    def _give_up(self, confirmed: bool | None) -> None:
        if confirmed and (climb := self.own):
            climb.give_up()
            self._go_to(climb)

    def _go_to(self, climb: Climb) -> None:
        self.app.push_screen(self.screen_for(climb))

    # The shelf

    def _choose(self, part: Favour | SavedClimb) -> None:
        self.best.chosen = part
        self.favours.chosen = part

    def on_shelf_part_chosen(self, message: ShelfPartChosen) -> None:
        self._choose(message.part)

    def action_along(self, step: int) -> None:
        chosen = self.favours.chosen
        place = SHELVED.index(chosen) + step if isinstance(chosen, Favour) else 0
        self._choose(SHELVED[place % len(SHELVED)])

    def action_down(self, step: int) -> None:
        chosen = self.favours.chosen
        place = SHELVED.index(chosen) if isinstance(chosen, Favour) else 0
        columns = self.favours.grid.columns
        column = SHELVED[place % columns :: columns]
        self._choose(column[(place // columns + step) % len(column)])

    def action_next_best(self) -> None:
        best = self.best.shelf.best
        chosen = self.best.chosen
        place = best.index(chosen) + 1 if isinstance(chosen, SavedClimb) and chosen in best else 0
        self._choose(best[place % len(best)])
