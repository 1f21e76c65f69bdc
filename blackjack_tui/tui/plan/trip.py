"""The first page: the stakes, where the trip is likely to go, and what the player's mistakes do to it."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalGroup

from blackjack_tui.engine.money import dollars
from blackjack_tui.planning.draft import Draft
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.words import about, percent
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, shortened
from blackjack_tui.tui.art.fan import Range, draw_fan
from blackjack_tui.tui.plan.fields import BANKROLL, HOURS, PACE, STYLE, UNIT, table_field
from blackjack_tui.tui.plan.outlook import Outlook, OutlookView
from blackjack_tui.tui.plan.rows import PlanRow


def _range_after(plan: Plan, share: float) -> Range:
    trip = plan.after(share * plan.stakes.hours)
    return Range(trip.low_cents, trip.win_cents, trip.high_cents)


def draw_trip(canvas: Canvas, plan: Plan, *beside: Plan) -> None:
    """Draw where the trip is likely to go, on a scale that the plans `beside` it can share."""
    ends = [_range_after(other, 1) for other in beside]
    draw_fan(canvas, partial(_range_after, plan), plan.stakes.hours, plan.stakes.bankroll_cents, ends)


class TripFan(OutlookView):
    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        if outlook.plan:
            draw_trip(canvas, outlook.plan)


class TripFacts(OutlookView):
    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        if not (plan := outlook.plan):
            return
        look = canvas.look
        facts = {"Ruin on this trip": percent(plan.trip.ruin), "Ruin in a lifetime": percent(plan.ruin)}
        if canvas.height >= 14 or canvas.width >= 40:
            facts["Average bet"] = dollars(plan.average_bet_cents)
            facts["An hour's usual swing"] = about(plan.sd_per_hour_cents)
        for y, (name, figure) in enumerate(facts.items()):
            canvas.write(1, y, name, look.faint)
            canvas.right(canvas.width - 1, y, Run(f" {figure}", look.text, BOLD))
        if not plan.stakes.within_limits:
            canvas.write(1, len(facts), shortened(f"Table limits: {plan.stakes.limits}", canvas.width - 2), look.bad)
        canvas.write(1, len(facts) + 1, "WITH YOUR MISTAKES", look.accent, BOLD)
        canvas.paragraph(1, len(facts) + 2, canvas.width - 2, outlook.mistakes, look.text)


class TripPage(Horizontal):
    def __init__(self, draft: Draft, *, has_tables: bool) -> None:
        super().__init__()
        self.first_draft = draft
        self.has_tables = has_tables

    def compose(self) -> ComposeResult:
        fields = [table_field("saved-table")] if self.has_tables else []
        fields += [STYLE, UNIT, BANKROLL, HOURS, PACE]
        rows = [PlanRow(field, self.first_draft) for field in fields]
        yield Vertical(VerticalGroup(*rows), TripFacts(), classes="form")
        yield TripFan()
