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
from blackjack_tui.planning.suggest import best_tactics
from blackjack_tui.planning.survey import STAY_ON_ONE_BOX, Survey, Tactics
from blackjack_tui.planning.words import limits_line
from blackjack_tui.profile.profile import Profile
from blackjack_tui.progress import Progress
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.strategy.uncounted import check_counted, why_no
from blackjack_tui.training.trainer import Trainer
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.forms.field import cycled
from blackjack_tui.tui.forms.rows import FieldEdited, focused_within
from blackjack_tui.tui.page import EXPLAIN, QUIT, OptionsChanged, Page, back, hidden, shown
from blackjack_tui.tui.plan.compare import ComparePage, rival_refusal, rival_stakes
from blackjack_tui.tui.plan.counts import Counts
from blackjack_tui.tui.plan.fields import RAMP, PlanField
from blackjack_tui.tui.plan.mistakes import with_mistakes
from blackjack_tui.tui.plan.outlook import Outlook, OutlookView
from blackjack_tui.tui.plan.pages import PlanPages
from blackjack_tui.tui.plan.questions import tactic_questions
from blackjack_tui.tui.plan.ramp import ADVICE, RampPage, check_spread
from blackjack_tui.tui.plan.rows import BetRow, PlanRow
from blackjack_tui.tui.plan.simulation import SimulationRunner, SurveyJob, SurveyTarget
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
        shown("x", "boxes", "Boxes", tooltip="Another number of boxes, from this count up"),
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
        self.finished: list[SurveyTarget] = []  # those whose surveys have been as precise as was asked
        self.wanted: list[SurveyJob] = []
        self.sought: SurveyTarget | None = None  # another survey than the plan's, which a suggestion waits for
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
        if message.final and message.target not in self.finished:
            self.finished.append(message.target)
        self.show()
        if self.awaited and (self.sought in self.finished if self.sought else self.survey_of(self.own_target)):
            awaited = self.awaited
            self.awaited = []
            self.sought = None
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
        self.simulation.start(self.wanted)

    def survey_of(self, target: SurveyTarget) -> Survey | None:
        return next((survey for surveyed, survey in self.surveys if surveyed == target), None)

    @property
    def refusal(self) -> str | None:
        """The reason that the first table cannot be planned for, if there is one."""
        return why_no("plan", self.draft.venue.rules, "Press 3 to plan for other rules.") or self.draft.unplayable

    @property
    def own_target(self) -> SurveyTarget:
        draft = self.draft
        target = SurveyTarget.of(draft.venue, draft.table, draft, self.profile.options)
        return target.playing(Tactics.of(draft.stakes.ramp))

    def show(self) -> None:
        """Pass the outlook down, and have any table that is newly on show surveyed."""
        draft = self.draft
        own_target = self.own_target
        survey = None if self.refusal else self.survey_of(own_target)
        jobs = [] if self.refusal else [SurveyJob(own_target, draft.stakes)]
        rival = None
        no_rival = rival_refusal(draft)
        if self.pages.shows("compare") and not no_rival:
            stakes = rival_stakes(draft)
            target = SurveyTarget.of(draft.rival, draft.rival_table, draft, self.profile.options)
            jobs.append(SurveyJob(target.playing(Tactics.of(stakes.ramp)), stakes))
            rival = self.survey_of(jobs[-1].target)
        questions = tactic_questions(draft) if self.pages.shows("ramp") else []
        for question in questions:
            for stakes in (question.stakes, question.alternative.stakes):
                if (target := own_target.playing(Tactics.of(stakes.ramp))) != own_target:
                    jobs.append(SurveyJob(target, stakes, aside=True))
        alike = (each for target, each in self.surveys if target.playing(own_target.tactics) == own_target)
        self.pass_down(
            Outlook(
                draft,
                survey,
                survey and Plan.of(survey, draft.stakes),
                rival and Plan.of(rival, rival_stakes(draft, rival)),
                with_mistakes(survey, draft.stakes, self.error_cost) if survey else "",
                self.refusal,
                no_rival,
                next(alike, None),
                tuple(each.answer(lambda tactics: self.survey_of(own_target.playing(tactics))) for each in questions),
            )
        )
        self.run_jobs([SurveyJob(self.sought, draft.stakes, aside=True)] if self.awaited and self.sought else jobs)

    def pass_down(self, outlook: Outlook) -> None:
        for node in self.walk_children(Widget):
            if isinstance(node, OutlookView):
                node.outlook = outlook
            elif isinstance(node, PlanRow):
                node.show(outlook.draft)
            elif isinstance(node, RampPage):
                node.show(outlook)

    def run_jobs(self, jobs: list[SurveyJob]) -> None:
        """Simulate afresh only for a survey that was not asked for before. Other amounts need none."""
        asked = [(job.target, job.aside) for job in self.wanted]
        is_new = any((job.target, job.aside) not in asked for job in jobs)
        if self.is_active and (is_new or (self.wanted and not jobs)):
            self.wanted = jobs
            self.simulation.start(jobs)
            self.refresh_bindings()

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
        if action == "boxes":
            return isinstance(editor, Counts) and self.draft.counts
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
        editors = [each for pane in self.pages.showing for each in pane.query("PlanRow, Counts")]
        editors = [each for each in editors if each.display and each.parent and each.parent.display]
        self.set_focus(cycled(editors, self.editor, step) if self.editor in editors else editors[0])

    def action_move(self, step: int) -> None:
        moved = isinstance(self.editor, Counts) and self.editor.move(step)
        if not moved:
            self.action_next(step)

    # Changing the figures

    def action_step(self, step: int) -> None:
        if self.editor:
            self.editor.step(step)

    def action_boxes(self) -> None:
        self.query_one(Counts).step(1, of_boxes=True)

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
            if self.draft.counts != before.counts:
                self.refresh_bindings()
            if self.draft.own != before.own:
                self.draft.remember(self.profile)
            self.show()

    def action_advise(self, name: str) -> None:
        advice = ADVICE[name]
        row = self.row_of(advice.field)
        try:
            survey = self.survey_for_a_suggestion(row) if name == "suggest" else self.survey_for_sizing()
        except BlackjackError as refusal:
            row.refuse(str(refusal))
            return
        if survey and not self.awaited:
            row.refused = False
            self.edit(lambda draft: advice.follow(draft, survey), row)
            return
        self.awaited.append(name)
        row.refuse("Waiting for the simulation…")
        self.show()
        if not self.simulation.busy:
            self.simulation.start(self.wanted)

    def survey_for_sizing(self) -> Survey | None:
        if self.awaited:
            return None
        if self.refusal:
            raise BlackjackError(self.refusal)
        self.sought = None
        return self.survey_of(self.own_target)

    def survey_for_a_suggestion(self, row: PlanRow) -> Survey | None:
        """The survey with the spread's boxes. Where they begin is judged first, from a survey of one box."""
        check_counted("plan", self.draft.venue.rules, "Press 3 to plan for other rules.")
        self.edit(Draft.counting, row)  # a ramp is played with the index plays, which have a survey of their own
        draft = self.draft
        check_spread(draft)
        leaving = Ramp(leave_at=draft.ramp.leave_at)
        survey = self.seek(STAY_ON_ONE_BOX if draft.why_not(leaving) else Tactics.of(leaving))
        if survey and draft.own.spread.boxes > 1:
            return self.seek(best_tactics(survey, draft.own.spread, draft.unit_cents, draft.table.limits))
        return survey

    def seek(self, tactics: Tactics) -> Survey | None:
        """The plan's own survey as far as it has come, or another once it is finished. That one becomes `sought`."""
        target = self.own_target.playing(tactics)
        is_on_show = target == self.own_target and not self.refusal
        self.sought = None if is_on_show or target in self.finished else target
        return None if self.sought else self.survey_of(target)

    def action_use(self) -> None:
        try:
            self._use()
        except BlackjackError as refusal:
            self.row_of(RAMP).refuse(str(refusal))

    def _use(self) -> None:
        draft = self.draft
        if self.awaited:
            raise BlackjackError("The suggestion is not ready, so your ramp is unchanged.")
        if draft.stakes.flat and draft.stakes.ramp.leave_at is None:
            raise BlackjackError("Flat bets need no ramp, so yours is unchanged.")
        notice = _where_used(draft, at_the_table=draft.is_at_its_table(self.profile))
        self.draft = draft.use(self.profile)
        self.as_opened = self.own_draft()
        self.show()
        warning = limits_line(draft.stakes)
        self.notify(f"{notice} {warning}".strip(), severity="warning" if warning else "information", markup=False)

    async def on_button_pressed(self, message: Button.Pressed) -> None:
        await self.run_action("use" if message.button.id == "use" else f"advise('{message.button.id}')")
