"""The second page: the ramp, help with choosing one and sizing it, and how good a game it makes."""

from collections.abc import Callable
from textwrap import wrap
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup, Vertical, VerticalGroup

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import dollars
from blackjack_tui.planning.draft import Draft
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.suggest import (
    bankroll_for_risk,
    best_ramp,
    check_unit_reaches,
    ends_of,
    sized_for_risk,
    unit_for_risk,
    units_that_fit,
    without_limits,
)
from blackjack_tui.planning.survey import Survey
from blackjack_tui.planning.words import NO_WIN, assumption, limits_line, n0_line, score_line, why_no_unit
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.plan.counts import Counts
from blackjack_tui.tui.plan.fields import ACES, LEAVE, RAMP, RISK, SPREAD, WALK, PlanField
from blackjack_tui.tui.plan.outlook import Outlook, OutlookView
from blackjack_tui.tui.plan.rows import BetRow, PlanRow
from blackjack_tui.tui.widgets.form_button import KeyedButton


def check_spread(draft: Draft) -> None:
    """Refuse to suggest a ramp that the table could not deal, or would not take."""
    check_unit_reaches(draft.unit_cents, draft.table.limits)
    if reason := draft.why_not(ends_of(draft.own.spread)):
        raise BlackjackError(reason)


def with_best_ramp(draft: Draft, survey: Survey) -> Draft:
    return draft.with_ramp(best_ramp(survey, draft.own.spread, draft.unit_cents, draft.table.limits))


def with_unit_for_risk(draft: Draft, survey: Survey) -> Draft:
    plan = Plan.of(survey, draft.stakes)
    sized = sized_for_risk(plan, draft.own.risk)
    if sized is None:
        raise BlackjackError(why_no_unit(plan, draft.own.risk))
    return draft.with_bets(sized.ramp, sized.unit_cents) if draft.counts else draft.with_unit(sized.unit_cents)


def with_bankroll_for_risk(draft: Draft, survey: Survey) -> Draft:
    if cents := bankroll_for_risk(Plan.of(survey, draft.stakes), draft.own.risk):
        return draft.with_bankroll(cents)
    raise BlackjackError(NO_WIN)


class Adjustment(NamedTuple):
    """A change that is worked out for the player, from one of the fields."""

    key: str
    label: str
    tooltip: str
    field: PlanField  # a refusal shows beneath it
    follow: Callable[[Draft, Survey], Draft]


ADVICE = {
    "suggest": Adjustment("r", "Suggest a ramp", "The best SCORE for this spread", SPREAD, with_best_ramp),
    "fit-unit": Adjustment("n", "Set unit", "Take a round unit within that", RISK, with_unit_for_risk),
    "fit-bankroll": Adjustment("b", "Set bankroll", "Take that bankroll", RISK, with_bankroll_for_risk),
}


class SafeSizes(OutlookView):
    """The largest unit and the smallest bankroll that keep within the chosen risk."""

    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        if not (plan := outlook.plan):
            return
        look = canvas.look
        risk = outlook.draft.own.risk
        unit_cents = unit_for_risk(plan, risk)
        bankroll_cents = bankroll_for_risk(plan, risk)
        if not (bankroll_cents or without_limits(plan).n0):
            canvas.paragraph(1, 0, canvas.width - 2, "Without a win, no unit or bankroll is safe.", look.faint)
            return
        if unit_cents:
            self._draw_size(canvas, 0, "allows a unit up to", unit_cents)
        elif units_that_fit(plan.stakes):
            canvas.write(1, 0, "The bankroll is too small.", look.bad)
        else:
            canvas.write(1, 0, "No unit fits the limits.", look.bad)
        if bankroll_cents:
            self._draw_size(canvas, 1, "or a bankroll from" if unit_cents else "These bets need", bankroll_cents)
        else:
            canvas.write(1, 1, "These bets do not win.", look.faint)

    def _draw_size(self, canvas: Canvas, y: int, words: str, cents: int) -> None:
        canvas.write(1, y, words, canvas.look.faint)
        canvas.right(canvas.width - 1, y, Run(dollars(cents), canvas.look.text, BOLD))


class RampScores(OutlookView):
    """N0 and SCORE, and a word if the table would not take the bets."""

    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        look = canvas.look
        top = min(1, canvas.height - 2)  # without a note, a short window has no line for one
        if warning := limits_line(outlook.draft.stakes):
            canvas.write(1, 0, warning, look.bad)
        else:
            canvas.write(1, 0, assumption(outlook.draft.venue.rules), look.faint)
        if outlook.plan:
            for y, line in enumerate((n0_line(outlook.plan), score_line(outlook.plan)), top):
                name, _, rest = line.partition(" ")
                canvas.runs(1, y, Run(name, look.accent, BOLD), Run(f" {rest}", look.text))


class TacticAnswers(OutlookView):
    """Whether a second box is better, and whether leaving is worth the walk."""

    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        y = 0
        for answer in outlook.answers:
            canvas.write(1, y, "•", canvas.look.info)
            for line in wrap(answer, canvas.width - 4):
                canvas.write(3, y, line, canvas.look.text)
                y += 1


def _button(name: str) -> KeyedButton:
    return KeyedButton(ADVICE[name].label, ADVICE[name].key, id=name, tooltip=ADVICE[name].tooltip)


class RampPage(Vertical):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.first_draft = draft

    def compose(self) -> ComposeResult:
        draft = self.first_draft
        counts = Counts()
        with Container(id="ramp-columns"):
            yield counts
            yield BetRow(counts, draft)
            with Container(classes="form"):
                with VerticalGroup():
                    yield PlanRow(SPREAD, draft)
                    yield _button("suggest")
                    yield KeyedButton("Use this ramp", "u", id="use", tooltip="At the table, with its unit")
                with VerticalGroup():
                    yield PlanRow(RISK, draft, label_width=14)
                    yield SafeSizes()
                    yield HorizontalGroup(_button("fit-unit"), _button("fit-bankroll"))
        with HorizontalGroup(id="tactics"):
            for field in (LEAVE, WALK, ACES):
                yield PlanRow(field, draft, label_width=len(field.label) + 2)
        yield PlanRow(RAMP, draft, label_width=5)
        yield RampScores()
        yield TacticAnswers()

    def show(self, outlook: Outlook) -> None:
        """Only a counter has the fields and the answers about boxes, leaving and Aces."""
        draft = outlook.draft
        self.set_class(draft.counts, "-counting")
        self.set_class(bool(outlook.answers), "-answering")
        self.set_class(bool(draft.system.ace_weight), "-takes-aces")
        self.set_class(bool(limits_line(draft.stakes) or assumption(draft.venue.rules)), "-noted")

    def on_mount(self) -> None:
        for row in self.query(PlanRow):
            self.watch(row, "refused", self._make_room, init=False)

    def _make_room(self) -> None:
        """Keep the buttons in sight. A refusal takes the place of the answers, and beneath the risk, of the sizes."""
        self.query_one(SafeSizes).display = not self.query_one(f"#{RISK.name}", PlanRow).refused
        self.set_class(any(row.refused for row in self.query(PlanRow)), "-refusing")

    def on_counts_resized(self) -> None:
        row = self.query_one(BetRow)
        if row.typing:
            row.lie_over(self.query_one(Counts).pick())
