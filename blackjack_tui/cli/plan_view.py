"""A plan as JSON, and as a readable view."""

import math
from collections.abc import Sequence
from typing import Any

from rich.table import Table as Grid
from rich.text import Text

from blackjack_tui.cli.views import gain, heading, show, table_of
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.planning import words
from blackjack_tui.planning.alternatives import Tactic, TacticWorth
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.suggest import bankroll_for_risk, unit_for_risk, without_limits
from blackjack_tui.planning.survey import AtCount, Survey, Table

_MODEST_RISK = 0.05
_RARE = 0.01  # of all rounds. In the view, counts at either end share a row until they come up this often


def described(plan: Plan, worths: Sequence[TacticWorth]) -> dict[str, Any]:
    survey = plan.survey
    by_count = [
        {
            "count": int(at.count),
            "frequency": plan.share(at),
            "edge_percent": 100 * at.edge,
            "variance": at.variance,
            "units": units if units % 1 else int(units),
            "boxes": at.boxes,
        }
        for at, units in zip(survey.by_count, plan.units, strict=True)
    ]
    return {
        "ramp": str(plan.stakes.ramp_taken),
        "by_count": by_count,
        "win": plan.win,
        "sd": plan.sd,
        "win_error": plan.win_error,
        "rounds_per_hour": plan.rounds_per_hour,
        "win_per_hour_cents": plan.win_per_hour_cents,
        "sd_per_hour_cents": plan.sd_per_hour_cents,
        "n0": plan.n0,
        "score": plan.score,
        "ruin": plan.ruin,
        "trip": plan.trip._asdict(),
        "rounds": survey.rounds,
        "walking": plan.walking,
        **dict.fromkeys(Tactic),
        **{worth.tactic: _described_worth(worth) for worth in worths},
    }


def _described_worth(worth: TacticWorth) -> dict[str, Any]:
    return {
        "better": worth.better,
        "gain_per_hour_cents": worth.gain_cents,
        "gain_error_cents": worth.error_cents,
        "same_risk": worth.same_risk,
        "words": words.worth_line(worth),
    }


def show_plan(table: Table, plan: Plan, worths: Sequence[TacticWorth], hint: str) -> None:
    survey = plan.survey
    show(
        Text(words.headline(plan), style="bold"),
        Text(" ".join(filter(None, (words.bets_line(plan), words.limits_line(plan.stakes), hint)))),
        *map(words.worth_line, worths),
        "",
        heading(_title(table)),
        _figures(table, survey, plan),
        "",
        _by_count(table, survey, plan),
        "",
        words.n0_line(plan),
        words.score_line(plan),
        *_notes(table, plan),
    )


def _title(table: Table) -> str:
    aces = " with an Ace side count" if table.system.counts_aces else ""
    return f"{table.system.title}{aces} at {table.rules}, {words.company(table.others)}"


def _figures(table: Table, survey: Survey, plan: Plan) -> Grid:
    stakes = plan.stakes
    trip = plan.trip
    win = dollars(plan.win_per_hour_cents, signed=True, exact=True)
    error = dollars(plan.error_per_hour_cents)
    sat_out = f", sitting out {words.percent(1 - plan.played - plan.walking)} of rounds" if 0 in plan.units else ""
    walking = f", walking for {words.percent(plan.walking)} of rounds" if plan.walking else ""
    rounds = counted(round(stakes.hours * plan.rounds_per_hour), "round")
    hourly_rounds = counted(round(plan.rounds_per_hour), "round")
    indices = f"insurance and {counted(len(table.indices.plays), 'index play')}" if table.indices else "never insuring"
    ramp = f"{stakes.ramp_taken.in_words}, in units of {dollars(stakes.unit_cents)}"
    likely = ", if the money lasts" if words.is_ruinous(plan) else "; 9 trips in 10 end in the range above"
    figures = {
        "Ramp": "flat" if words.is_flat(plan) else ramp,
        "Plays": f"the chart, {indices}",
        "Average bet": f"{dollars(plan.average_bet_cents)}{sat_out}{walking}",
        "An hour": f"{win} in {hourly_rounds}, with a standard deviation of {words.about(plan.sd_per_hour_cents)}",
        "The trip": f"{words.about(trip.win_cents, signed=True)} in {rounds}{likely}",
        "Risk of ruin": f"of {dollars(stakes.bankroll_cents)}: {words.percent(trip.ruin)} on the trip, "
        f"{words.percent(plan.ruin)} if you never stop",
        "Simulated": f"{survey.rounds:,} rounds, for a standard error of {error} an hour",
    }
    grid = table_of("", "")
    for name, figure in figures.items():
        grid.add_row(Text(name, style="dim"), figure)
    return grid


def _by_count(table: Table, survey: Survey, plan: Plan) -> Grid:
    stakes = plan.stakes
    count = "True count" if table.system.balanced else "Running count"
    grid = table_of(f">{count}", ">Rounds", ">Edge", ">Bet", ">Win an hour")
    if survey.departures and (leave_at := survey.tactics.leave_at) is not None:
        grid.add_row(f"{signed(leave_at)} or less", f"{plan.walking:.1%}", "", "leave", "")
    for row in _rows(survey.by_count):
        frequency = sum(map(plan.share, row))
        edge = sum(plan.share(at) * at.edge for at in row) / frequency
        bets = [stakes.units_at(at.count) * stakes.unit_cents for at in row]
        hourly = plan.rounds_per_hour * sum(plan.share(at) * at.win * bet for at, bet in zip(row, bets, strict=True))
        name = signed(row[0].count)
        if len(row) > 1:
            name = f"{signed(row[-1].count)} or less" if row[0] is survey.by_count[0] else f"{name} or more"
            if row[0] is survey.by_count[0] and survey.departures:
                name = f"{signed(row[0].count)} to {signed(row[-1].count)}"
        placed = [(at.boxes, cents) for at, cents in zip(row, bets, strict=True)]
        ends = dict.fromkeys((min(placed, key=math.prod), max(placed, key=math.prod)))
        bet = " to ".join(words.on_boxes(boxes, cents) if cents else "sit out" for boxes, cents in ends)
        won = gain(dollars(hourly, signed=True, exact=True), round(hourly))
        grid.add_row(name, f"{frequency:.1%}", gain(f"{edge:+.2%}", edge), bet, won)
    return grid


def _rows(by_count: Sequence[AtCount]) -> list[list[AtCount]]:
    rows = [[at] for at in by_count]
    while len(rows) > 2 and sum(at.frequency for at in rows[0]) < _RARE:
        rows[:2] = [rows[0] + rows[1]]
    while len(rows) > 2 and sum(at.frequency for at in rows[-1]) < _RARE:
        rows[-2:] = [rows[-2] + rows[-1]]
    return rows


def _notes(table: Table, plan: Plan) -> list[str]:
    notes = []
    bankroll_cents = None if plan.too_close_to_call else bankroll_for_risk(plan, _MODEST_RISK)
    unit_cents = unit_for_risk(plan, _MODEST_RISK)
    for_risk = f"For a {_MODEST_RISK:.0%} risk of ever losing it all"
    if bankroll_cents:
        or_unit = f", or a unit of at most {dollars(unit_cents)}" if unit_cents else ""
        notes.append(f"{for_risk}: a bankroll of {dollars(bankroll_cents)}{or_unit}.")
    if plan.stakes.limits and not unit_cents and without_limits(plan).n0:
        reason = words.why_no_unit(plan, _MODEST_RISK)
        notes.append(reason if bankroll_cents else f"{for_risk}, no unit will do. {reason}")
    if assumed := words.assumption(table.rules):
        notes.append(assumed)
    return notes
