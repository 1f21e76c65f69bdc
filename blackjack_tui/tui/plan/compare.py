"""The third page: the same stakes at two tables, or each saved table's own."""

import math

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.money import dollars
from blackjack_tui.planning.draft import Draft
from blackjack_tui.planning.plan import Plan, Stakes
from blackjack_tui.planning.suggest import best_ramp, ends_of
from blackjack_tui.planning.survey import Survey
from blackjack_tui.planning.words import about, percent
from blackjack_tui.strategy.playable import why_unplayable
from blackjack_tui.strategy.ramps import Spread
from blackjack_tui.strategy.uncounted import why_no
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run, shortened
from blackjack_tui.tui.art.fan import money
from blackjack_tui.tui.plan.fields import RIVAL_TABLE, table_field, venue_fields
from blackjack_tui.tui.plan.outlook import Outlook, OutlookView
from blackjack_tui.tui.plan.rows import PlanRow
from blackjack_tui.tui.plan.trip import draw_trip


def _needs_its_own_ramp(draft: Draft) -> bool:
    """A running count means something else with other decks, so the first table's ramp is no use at the second."""
    stakes = draft.stakes
    goes_by_the_count = not stakes.flat or stakes.ramp.leave_at is not None
    other_decks = draft.rival.rules.decks != draft.venue.rules.decks
    return not draft.rival_table and not draft.system.balanced and goes_by_the_count and other_decks


def rival_stakes(draft: Draft, survey: Survey | None = None) -> Stakes:
    """The stakes at the second table.

    If it needs a ramp of its own, that is the best on one box for the same spread: without a survey, only its ends.
    """
    stakes = draft.stakes_at(draft.rival)
    if table := draft.rival_table:  # it has bets and limits of its own
        ramp = table.ramp if draft.counts else stakes.ramp
        return stakes._replace(ramp=ramp, unit_cents=table.unit_cents, limits=table.limits)
    if not _needs_its_own_ramp(draft):
        return stakes
    spread = Spread(0 if stakes.ramp.sits_out else min(stakes.units_asked), max(stakes.units_asked))
    ramp = best_ramp(survey, spread, stakes.unit_cents, stakes.limits) if survey else ends_of(spread)
    return stakes._replace(ramp=ramp)


def rival_refusal(draft: Draft) -> str | None:
    """The reason that the second table cannot be planned for, if there is one."""
    rules, others = draft.rival
    system = draft.rival_table.counting if draft.rival_table else draft.system
    ramp = rival_stakes(draft).ramp
    return why_no("plan", rules, "Step to other rules above.") or why_unplayable(
        ramp, rules, system, others, add_others="Others, above"
    )


def better_of(first: Plan, second: Plan) -> Plan | None:
    """The plan that wins more an hour, or None if the simulation cannot tell them apart.

    Neither is better while the bankroll does not cover the bets at both.
    """
    if first.stakes.shortfall_cents or second.stakes.shortfall_cents:
        return None
    doubt = 2 * math.hypot(first.error_per_hour_cents, second.error_per_hour_cents)
    lead = first.win_per_hour_cents - second.win_per_hour_cents
    if abs(lead) <= doubt:
        return None
    return first if lead > 0 else second


def comparison(first: Plan, second: Plan) -> str:
    for name, plan in (("first", first), ("second", second)):
        if plan.stakes.shortfall_cents:
            top = dollars(plan.stakes.top_bet_cents)
            return f"The bankroll is too small for the {name} table, where the top bet is {top}."
    better = better_of(first, second)
    if not better:
        return "There is nothing to choose between them, as far as the simulation can tell."
    name = "first" if better is first else "second"
    worse = second if better is first else first
    lead = about(better.win_per_hour_cents - worse.win_per_hour_cents)
    if better.win <= 0:
        return f"Both lose. The {name} table is better: it costs about {lead} an hour less."
    words = f"The {name} table is better: it wins about {lead} an hour more"
    if (worse.score or 0) > (better.score or 0):
        return f"{words}. Round for round, though, the other has the higher SCORE."
    return f"{words}."


class TableSummary(OutlookView):
    def __init__(self, *, rival: bool) -> None:
        super().__init__()
        self.rival = rival

    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        look = canvas.look
        draft = outlook.draft
        plan = outlook.rival if self.rival else outlook.plan
        venue = draft.rival if self.rival else draft.venue
        canvas.write(1, 0, shortened(str(venue.rules), canvas.width - 11), look.faint)
        own_refusal = why_no("plan", venue.rules, "Step to other rules above.") or outlook.refusal
        if reason := outlook.rival_refusal if self.rival else own_refusal:
            canvas.paragraph(1, 2, canvas.width - 2, reason, look.text)
            return
        if not plan:
            canvas.write(1, 2, "Not worked out yet…", look.faint)
            return
        if outlook.plan and outlook.rival and better_of(outlook.plan, outlook.rival) is plan:
            canvas.right(canvas.width - 1, 0, Run(" BETTER ", look.panel, BOLD | MARK, look.good))
        trip = plan.trip
        facts = {
            "An hour": about(plan.win_per_hour_cents, signed=True),
            "9 trips in 10": f"{money(max(trip.low_cents, -plan.stakes.bankroll_cents))} to {money(trip.high_cents)}",
            "Ruin on this trip": percent(trip.ruin),
            "Ruin in a lifetime": percent(plan.ruin),
            "Rounds an hour": f"{plan.rounds_per_hour:,.0f}",
            "N0": f"{plan.n0:,.0f} rounds" if plan.n0 else "none",
            "SCORE": f"{plan.score:,.1f}" if plan.score else "none",
        }
        if draft.rival_table:
            facts["Average bet"] = dollars(plan.average_bet_cents)
        elif plan.stakes.ramp != draft.stakes.ramp:
            facts["Ramp"] = "its best on one box" if draft.ramp.most_boxes > 1 else "its best for your spread"
        top = 2 if canvas.height > len(facts) + 1 else 1
        for y, (name, figure) in enumerate(facts.items(), top):
            canvas.write(1, y, name, look.faint)
            canvas.right(canvas.width - 1, y, Run(figure, look.gain(plan.win) if y == top else look.text, BOLD))
        y = top + len(facts) + 1
        if canvas.height - y >= 8:
            plot = Canvas(canvas.width, canvas.height - y, look, look.panel)
            draw_trip(plot, plan, *filter(None, (outlook.plan, outlook.rival)))
            canvas.paste(0, y, plot)


class ComparisonLine(OutlookView):
    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        if outlook.plan and outlook.rival:
            canvas.paragraph(1, 0, canvas.width - 2, comparison(outlook.plan, outlook.rival), canvas.look.accent, BOLD)


class ComparePage(Vertical):
    def __init__(self, draft: Draft, *, has_tables: bool) -> None:
        super().__init__()
        self.first_draft = draft
        self.has_tables = has_tables

    def compose(self) -> ComposeResult:
        with Horizontal():
            for title, rival in (("First table", False), ("Second table", True)):
                saved = RIVAL_TABLE if rival else table_field("own-table")
                fields = [saved] if self.has_tables else []
                fields += venue_fields(rival=rival)
                rows = [PlanRow(field, self.first_draft, label_width=8) for field in fields]
                with Vertical(*rows, TableSummary(rival=rival), classes="venue") as venue:
                    venue.border_title = title
        yield ComparisonLine()
