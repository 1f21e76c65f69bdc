"""The way in to a check-out: what it tests, at which table, and how the earlier ones went."""

from collections.abc import Iterator
from functools import partial

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from blackjack_tui.coaching.table_words import chart_title
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.check_out.finished import FinishedCheckOut
from blackjack_tui.modes.check_out.marking import MOST_COST, PASS_MARKS, shoes_for
from blackjack_tui.modes.check_out.mode import CheckOut, begin_check_out, saved_check_out
from blackjack_tui.modes.check_out.table import prepare, refusal, seated
from blackjack_tui.modes.check_out.verdicts import verdicts
from blackjack_tui.modes.check_out.words import how_tested, verdict_in_words
from blackjack_tui.modes.daily.words import short_date
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.session.session import Session
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.check_out.art import Headline
from blackjack_tui.tui.check_out.line import NamedLine
from blackjack_tui.tui.check_out.result_screen import CheckOutResult
from blackjack_tui.tui.dialogs.screens import Confirm
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back, shown
from blackjack_tui.tui.table.screen import TableScreen
from blackjack_tui.tui.widgets.form_button import FormButton
from blackjack_tui.tui.widgets.waiting import Waiting

_VERDICTS_SHOWN = 3
_OPEN = {"plan": "app.open('plan')", "options": "app.open_option('preset')"}  # the actions, by their buttons' ids


class CheckOutScreen(Page):
    CSS_PATH = ["../forms.tcss", "check_out.tcss"]
    AUTO_FOCUS = ""
    HELP = (
        "The check-out deals honest shoes at your own table, on chips of its own. The cards cannot be hurried, a "
        "settled round is swept away, and nothing says right or wrong until the end. Press w to sit out where your "
        "ramp does, and l where it leaves the shoe.\n\n"
        "If the count seldom rises, more shoes are dealt. The settings are fixed when you start. Escape leaves the "
        "table, and when you resume you are told the count."
    )
    BINDINGS = [
        Binding("s", "start", "Start", tooltip="Begin a new check-out at your table"),
        Binding("r", "resume", "Resume", tooltip="Go on with the check-out that you left"),
        Binding("l", "last_result", "Last result"),
        shown("p", _OPEN["plan"], "Plan", tooltip="Your ramp and unit"),
        shown("o", _OPEN["options"], "Options", tooltip="Your table, company and system"),
        *back(),
        EXPLAIN,
        QUIT,
    ]

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, "Check-out")
        self.top_bar.badge = "PRACTICE" if profile.practice else ""
        self.saved: Session[CheckOut] | None = None
        self.last_judged: FinishedCheckOut | None = None
        self.room = Vertical(id="room")

    @property
    def under_way(self) -> CheckOut | None:
        return self.saved.mode if self.saved and self.saved.mode.sheet.bets else None

    def compose_body(self) -> ComposeResult:
        yield Headline("Check-out", "Do your count, bets and plays hold together at a real table's pace?")
        yield self.room

    async def on_screen_resume(self) -> None:
        self.workers.cancel_node(self)
        self.saved = saved_check_out(self.profile)
        self.last_judged = FinishedCheckOut.last_judged(self.profile)
        await self.room.remove_children()
        await self.room.mount(Vertical(*self.sheet(), id="sheet"))
        self.focus_next(FormButton)
        self.refresh_bindings()

    def sheet(self) -> Iterator[Static | Horizontal | Vertical]:
        own = seated(self.profile.options)
        options = self.under_way.fixed if self.under_way else own
        yield Vertical(*_about_the_table(options), classes="group")
        if not self.under_way and (why := refusal(own)):
            yield Static(why, classes="problem", markup=False)
            yield Horizontal(FormButton("Plan", "P", id="plan"), FormButton("Options", "O", id="options"), id="ways-on")
            return
        yield Vertical(*_about_the_marks(options), classes="group")
        past = reversed(verdicts(self.profile.database)[-_VERDICTS_SHOWN:])
        so_far = " · ".join(f"{short_date(each.day)}: {verdict_in_words(each.ready)}" for each in past)
        yield NamedLine("So far", so_far or "No verdict yet.")
        yield Horizontal(*self.buttons(), id="ways-on")

    def buttons(self) -> Iterator[FormButton]:
        if check_out := self.under_way:
            where = f"Resume shoe {min(check_out.shoes, check_out.sheet.shoes + 1)}"
            yield FormButton("See the result" if check_out.finished else where, "R", id="resume", main=True)
        if self.check_action("start", ()):
            yield FormButton("Start afresh" if self.under_way else "Start", "S", id="start", main=not self.under_way)
        if self.check_action("last_result", ()):
            yield FormButton("Last result", "L", id="last_result")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        live = {
            "start": not refusal(self.profile.options),
            "resume": bool(self.under_way),
            "last_result": bool(self.last_judged),
        }
        return live.get(action, True)

    @on(FormButton.Pressed)
    def choose(self, message: FormButton.Pressed) -> None:
        action = str(message.button.id)
        self.app.call_later(self.run_action, _OPEN.get(action, action))

    def action_start(self) -> None:
        if not self.under_way:
            self.sit_down(None)
        elif self.is_active:
            question = Confirm("Give up the check-out that is under way?", "Start afresh", "Keep it")
            self.app.push_screen(question, self.give_up)

    def give_up(self, yes: bool | None) -> None:
        if yes:
            self.call_after_refresh(self.sit_down, None)

    def action_resume(self) -> None:
        if self.saved and self.saved.mode.finished:
            self.show_result(self.saved.mode.handed_in())
        else:
            self.sit_down(self.saved)

    def action_last_result(self) -> None:
        if self.last_judged:
            self.show_result(self.last_judged)

    def show_result(self, finished: FinishedCheckOut) -> None:
        if self.is_active:
            self.app.push_screen(CheckOutResult(finished))

    @work(exclusive=True)
    async def sit_down(self, session: Session[CheckOut] | None) -> None:
        """Go to the table of this check-out, or of a new one."""
        waiting = Waiting("Working out the chart and the indices for this table…")
        await self.room.remove_children()
        await self.room.mount(waiting)
        options = session.mode.fixed if session else self.profile.options
        await in_background(partial(prepare, self.profile, options), waiting.show_progress)
        if self.is_active:
            session = session or begin_check_out(self.profile)
            check_out = session.mode
            check_out.note_break()
            self.app.push_screen(TableScreen(session, lambda: CheckOutResult(check_out.handed_in())))


def _about_the_table(options: Options) -> Iterator[NamedLine]:
    rules = options.rules
    ramp = options.ramp(options.rules.decks)
    company = counted(options.others, "other player" if options.mixed_company else "steady player")
    yield NamedLine("Table", f"{chart_title(rules, options)} · {options.limits} · {company}")
    yield NamedLine("Ramp", f"{options.counting.title} · {dollars(options.unit_cents)} a unit · {ramp.in_words}")
    yield NamedLine(
        "Length",
        f"{counted(shoes_for(rules, options.others), 'shoe')} with no help, more if they stay cold: 15 to 30 minutes",
    )


def _about_the_marks(options: Options) -> Iterator[NamedLine]:
    tested = how_tested(options.counting)
    for skill, mark in PASS_MARKS.items():
        yield NamedLine(skill.label, tested[skill], f"{mark}% to pass")
    yield NamedLine("Cost", "how much of your ramp's win your errors lose", f"{MOST_COST:.0%} at most")
