"""Plan: what to bet, what it wins, and the risk."""

from collections.abc import Callable
from dataclasses import replace

from textual import events, on, work
from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Button

from blackjack_tui.coaching.coach import Coach
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import dollars
from blackjack_tui.planning.draft import Draft
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.planner import ErrorCost, Planner
from blackjack_tui.planning.survey import Survey
from blackjack_tui.planning.words import limits_line
from blackjack_tui.profile.profile import Profile
from blackjack_tui.progress import Progress
from blackjack_tui.strategy.uncounted import why_no
from blackjack_tui.training.trainer import Trainer
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.forms.field import cycled
from blackjack_tui.tui.forms.rows import FieldEdited, focused_within
from blackjack_tui.tui.page import EXPLAIN, QUIT, OptionsChanged, Page, back, hidden, shown
from blackjack_tui.tui.plan.compare import ComparePage, rival_stakes
from blackjack_tui.tui.plan.counts import Counts
from blackjack_tui.tui.plan.fields import RAMP, PlanField
from blackjack_tui.tui.plan.mistakes import with_mistakes
from blackjack_tui.tui.plan.outlook import Outlook, OutlookView
from blackjack_tui.tui.plan.pages import PlanPages
from blackjack_tui.tui.plan.ramp import ADVICE, RampPage
from blackjack_tui.tui.plan.rows import BetRow, PlanRow
from blackjack_tui.tui.plan.simulation import SimulationRunner, SurveyTarget
from blackjack_tui.tui.plan.summary import PlanSummary
from blackjack_tui.tui.plan.trip import TripPage
from blackjack_tui.tui.widgets.pages import page_keys


def _where_used(draft: Draft, *, at_the_table: bool) -> str:
    """What pressing `u` has changed, and at which table."""
    bets = f"{draft.ramp.in_words}, in units of {dollars(draft.unit_cents)}"
    if not draft.table.id:
        return f"Your ramp at the table you are playing, {draft.table.rules}, is now {bets}."
    if at_the_table:
        return f"Your ramp at {draft.table.name}, where you are playing, is now {bets}."
    return f"The ramp saved for {draft.table.name} is now {bets}. Your present bets are unchanged."


class PlanScreen(Page):
    CSS_PATH = ["../forms.tcss", "plan.tcss"]
    AUTO_FOCUS = "PlanRow"
    HELP = (
        "A simulation of your own rules, count, index plays and company says what a way of betting wins, and what it "
        "risks. It sharpens while you watch, and is kept.\n\n"
        "Trip: your stakes, and where 9 trips in 10 stay. Ruin is losing the whole bankroll.\n"
        "Ramp: your bet at each count. Nothing changes at the table until you press u.\n"
        "Compare: the same stakes at two tables. A saved table brings its own bets and limits.\n\n"
        "Every bet is figured as its table takes it: in whole dollars, within its limits. "
        "The arrows pick a figure and change it, and Enter types one."
    )
    BINDINGS = [
        *(replace(key, priority=True) for key in page_keys(3)),
        shown("left", "step(-1)", "Less", tooltip="The value before this one"),
        shown("right", "step(1)", "More", tooltip="The value after this one"),
        shown("enter", "open", "Type", tooltip="Type a value"),
        shown("tab", "next(1)", "Next", tooltip="The next field. A page's number turns to it"),
        hidden("shift+tab", "next(-1)"),
        hidden("up", "move(-1)"),
        hidden("down", "move(1)"),
        *(hidden(advice.key, f"advise('{name}')") for name, advice in ADVICE.items()),
        hidden("u", "use"),
        shown("s", "stop", "Stop", tooltip="Stop the simulation. What it has found is kept"),
        shown("s", "sharpen", "Sharpen", tooltip="Simulate more rounds"),
        *back("p"),
        EXPLAIN,
        QUIT,
    ]

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, "Plan")
        self.planner = Planner(profile)
        self.draft = self.own_draft()
        self.as_opened = self.draft
        self.surveys: list[tuple[SurveyTarget, Survey]] = []  # a SurveyTarget cannot be hashed
        self.wanted: list[SurveyTarget] = []
        self.awaited: list[str] = []  # advice that was asked for before its survey came, in that order
        self.error_cost: ErrorCost | None = None
        self.summary = PlanSummary()
        self.pages = PlanPages()
        self.simulation = SimulationRunner(self.planner)

    def own_draft(self) -> Draft:
        return Draft.of(self.profile, trained=Trainer(self.profile).has_passed_a_step())

    def compose_body(self) -> ComposeResult:
        yield self.summary
        saved = bool(self.profile.options.tables)
        pages = {
            "Trip": TripPage(self.draft, has_tables=saved),
            "Ramp": RampPage(self.draft),
            "Compare": ComparePage(self.draft, has_tables=saved),
        }
        with self.pages:
            yield from self.pages.panes(pages, self.app.size)
        yield self.simulation

    def on_mount(self) -> None:
        self.pages.fit(self.app.size)
        self.show()

    async def on_resize(self, event: events.Resize) -> None:
        self.pages.fit(event.size)
        await self.pages.build()
        self.show()

    @on(events.ScreenResume)
    @on(OptionsChanged)
    def look_again(self) -> None:
        """A table that has changed under Options replaces what was being tried there."""
        own = self.own_draft()
        if own._replace(own=self.as_opened.own) != self.as_opened:
            self.draft = own.after(self.draft)
            self.as_opened = own
            self.awaited = []
        self.wanted = []
        self.show()
        self.weigh_mistakes()

    def on_screen_suspend(self) -> None:
        self.simulation.stop()

    # The simulation

    @work(exclusive=True)
    async def weigh_mistakes(self) -> None:
        def weigh(progress: Progress) -> ErrorCost:
            Coach(self.profile).grade_all(progress)
            return self.planner.error_cost()

        await self.wait_for_refresh()
        self.error_cost = await in_background(weigh)
        self.show()

    def on_simulation_runner_surveyed(self, message: SimulationRunner.Surveyed) -> None:
        others = [(target, survey) for target, survey in self.surveys if target != message.target]
        self.surveys = [(message.target, message.survey), *others]
        self.show()
        if self.summary.outlook and self.summary.outlook.survey:
            awaited = self.awaited
            self.awaited = []
            for name in awaited:
                self.action_advise(name)

    def on_simulation_runner_progressed(self, message: SimulationRunner.Progressed) -> None:
        if (message.status.share is None) != (self.summary.status.share is None):
            self.refresh_bindings()
        self.summary.status = message.status

    def action_stop(self) -> None:
        self.simulation.stop()

    def action_sharpen(self) -> None:
        if self.simulation.finished:
            self.simulation.aim_higher()
        self.simulation.start(self.wanted, self.draft.stakes)

    def survey_of(self, target: SurveyTarget) -> Survey | None:
        return next((survey for surveyed, survey in self.surveys if surveyed == target), None)

    @property
    def refusal(self) -> str | None:
        """The reason that the first table cannot be planned for, if there is one."""
        return why_no("plan", self.draft.venue.rules, "Press 3 to plan for other rules.")

    def show(self) -> None:
        """Pass the outlook down, and have any table that is newly on show surveyed."""
        draft = self.draft
        options = self.profile.options
        own_target = SurveyTarget.of(draft.venue, draft.table, draft, options)
        rival_target = SurveyTarget.of(draft.rival, draft.rival_table, draft, options)
        wanted = [own_target, rival_target] if self.pages.shows("compare") else [own_target]
        wanted = [target for target in wanted if not target.venue.rules.house_rules]
        survey = self.survey_of(own_target)
        rival = self.survey_of(rival_target) if rival_target in wanted else None
        outlook = Outlook(
            draft,
            survey,
            survey and Plan.of(survey, draft.stakes),
            rival and Plan.of(rival, rival_stakes(draft, rival)),
            with_mistakes(survey, draft.stakes, self.error_cost) if survey else "",
            self.refusal,
        )
        for node in self.walk_children(Widget):
            if isinstance(node, OutlookView):
                node.outlook = outlook
            elif isinstance(node, PlanRow):
                node.show(draft)
        if self.is_active and any(target not in self.wanted for target in wanted):
            self.wanted = wanted
            self.simulation.start(wanted, draft.stakes)

    # Moving about

    @property
    def editor(self) -> PlanRow | Counts | None:
        """The row or the table of counts that has the focus, or has lent it to an entry."""
        return focused_within(self, PlanRow) or focused_within(self, Counts)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        editor = self.editor
        if isinstance(editor, PlanRow) and editor.typing:
            return action in ("open", "move", "next")
        if action == "stop":
            return self.simulation.busy
        if action == "sharpen":
            return bool(self.wanted) and not self.simulation.busy
        if action in ("advise", "use"):
            return self.pages.shows("ramp") and self.pages.built
        return self.pages.built or action not in ("move", "next")

    async def action_page(self, number: int) -> None:
        pane = self.pages.open(number)
        await self.pages.build()
        self.show()
        if self.pages.shows(pane.id) and not pane.has_focus_within:  # later keys may have been at work meanwhile
            self.set_focus(pane.query("PlanRow, Counts").first())

    @on(PlanPages.TabActivated)
    async def enter_page(self) -> None:
        if not self.editor:
            await self.action_page(self.pages.number)

    def action_next(self, step: int) -> None:
        editors = [each for pane in self.pages.showing for each in pane.query("PlanRow, Counts") if each.display]
        self.set_focus(cycled(editors, self.editor, step) if self.editor in editors else editors[0])

    def action_move(self, step: int) -> None:
        moved = isinstance(self.editor, Counts) and self.editor.move(step)
        if not moved:
            self.action_next(step)

    # Changing the figures

    def action_step(self, step: int) -> None:
        if self.editor:
            self.editor.step(step)

    def action_open(self) -> None:
        editor = self.editor
        if isinstance(editor, Counts) and editor.listed:
            self.query_one(BetRow).open_at(editor.picked, editor.listed, editor.pick())
        elif isinstance(editor, PlanRow) and editor.typing:
            editor.submit()
        elif isinstance(editor, PlanRow):
            editor.open()

    def on_field_edited(self, message: FieldEdited[Draft, Draft]) -> None:
        row = message.editor if isinstance(message.editor, PlanRow) else self.row_of(RAMP)
        self.edit(message.change, row)

    def row_of(self, field: PlanField) -> PlanRow:
        return self.query_one(f"#{field.name}", PlanRow)

    def edit(self, change: Callable[[Draft], Draft], row: PlanRow) -> None:
        """Change the draft. A refusal shows beneath the row, and the last good plan stays."""
        before = self.draft
        try:
            self.draft = change(before).checked()
        except BlackjackError as refusal:
            row.refuse(str(refusal))
        else:
            if (self.draft.table, self.draft.ramp) != (before.table, before.ramp):
                self.awaited = []  # the advice would be for another table, or would undo this change
            if self.draft.own != before.own:
                self.draft.remember(self.profile)
            self.show()

    def action_advise(self, name: str) -> None:
        advice = ADVICE[name]
        row = self.row_of(advice.field)
        if self.refusal:
            row.refuse(self.refusal)
            return
        if name == "suggest":  # a ramp is played with the index plays, which have a survey of their own
            self.edit(Draft.counting, row)
        if self.summary.outlook and (survey := self.summary.outlook.survey):
            self.edit(lambda draft: advice.follow(draft, survey), row)
        else:
            self.awaited.append(name)
            row.refuse("Waiting for the simulation…")
            if not self.simulation.busy:
                self.action_sharpen()

    def action_use(self) -> None:
        try:
            self._use()
        except BlackjackError as refusal:
            self.row_of(RAMP).refuse(str(refusal))

    def _use(self) -> None:
        draft = self.draft
        if self.awaited:
            raise BlackjackError("The suggestion is not ready, so your ramp is unchanged.")
        if draft.stakes.flat:
            raise BlackjackError("Flat bets need no ramp, so yours is unchanged.")
        notice = _where_used(draft, at_the_table=draft.is_at_its_table(self.profile))
        self.draft = draft.use(self.profile)
        self.as_opened = self.own_draft()
        self.show()
        warning = limits_line(draft.stakes)
        self.notify(f"{notice} {warning}".strip(), severity="warning" if warning else "information", markup=False)

    async def on_button_pressed(self, message: Button.Pressed) -> None:
        await self.run_action("use" if message.button.id == "use" else f"advise('{message.button.id}')")
