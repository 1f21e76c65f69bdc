"""A plan in plain words, for both front ends. Each function gives whole sentences, unless it says otherwise."""

import math

from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wording import counted
from blackjack_tui.planning.alternatives import Tactic, TacticWorth
from blackjack_tui.planning.plan import Plan, Stakes, shortfall
from blackjack_tui.planning.suggest import bankroll_for_risk, units_that_fit, without_limits
from blackjack_tui.planning.survey import STAY_ON_ONE_BOX

NEVER_BETS = "This ramp never bets: the counts that it waits for did not come up at this table."
NO_WIN = "A plan that does not win is ruined in the end, whatever the unit and the bankroll."
_GRAVE_RUIN = 0.25  # on the trip. From here, the likely range would mislead
_RAREST = 10_000  # one in so many


def about(cents: float, *, signed: bool = False) -> str:
    """An amount to two figures, as in `$2,900`, `$31` or `$4.10`."""
    digits = math.floor(math.log10(abs(cents))) + 1 if abs(cents) >= DOLLAR_CENTS else 2
    return dollars(round(cents, 2 - digits), signed=signed)


def one_in(chance: float) -> str:
    """`1 in 9`, `7 in 10` or `fewer than 1 in 10,000`."""
    if chance < 1 / _RAREST:
        return f"fewer than 1 in {_RAREST:,}"
    if chance < 0.29:
        odds = round(1 / chance)
        return f"1 in {round(odds, 2 - len(str(odds))):,}"
    if chance < 0.95:
        tenths = round(10 * chance)
        return {3: "1 in 3", 5: "1 in 2"}.get(tenths, f"{tenths} in 10")
    return f"{min(99, round(100 * chance))} in 100" if chance < 0.995 else "nearly everyone"


def percent(chance: float) -> str:
    """`1.8%` or `37%`. Only what is certain is 100%."""
    if chance < 0.001:
        return "under 0.1%"
    if 0.995 <= chance < 1:
        return "over 99%"
    return f"{chance:.1%}" if chance < 0.0995 else f"{chance:.0%}"


def in_hours(hours: float) -> str:
    """`1 hour`, `2.5 hours` or `1,000 hours`."""
    return "1 hour" if hours == 1 else f"{hours:,.10g} hours"


def company(others: int) -> str:
    """`heads-up` or `3 players`."""
    return f"{others + 1} players" if others else "heads-up"


def assumption(rules: Rules) -> str:
    """What the way of dealing means for a count, if anything."""
    if rules.continuous:
        return "A continuous shuffler leaves nothing to count: every round gets the same bet."
    return "Under PITCH, face-down cards are counted only once they are shown." if rules.pitch else ""


def bets_line(plan: Plan) -> str:
    placed = zip(plan.units, plan.survey.by_count, strict=True)
    bets = {(at.boxes, round(units * plan.stakes.unit_cents)) for units, at in placed if units}
    least = on_boxes(*min(bets, key=math.prod))
    most = on_boxes(*max(bets, key=math.prod))
    return f"Every bet is {least}." if len(bets) == 1 else f"The bets run from {least} to {most}."


def on_boxes(boxes: int, cents: float) -> str:
    """`$60`, or `2 x $60`."""
    return dollars(cents) if boxes == 1 else f"{boxes} x {dollars(cents)}"


def worth_line(worth: TacticWorth) -> str:
    """Whether a second box is better, or whether leaving is worth the walk."""
    gain = about(abs(worth.gain_cents))
    change = f"{gain} an hour {'more' if worth.gain_cents >= 0 else 'less'}"
    if worth.tactic is Tactic.LEAVING:
        subject = "Leaving"
        walk = f"a walk of {counted(worth.plan.stakes.walk, 'round')}"
        verdicts = {True: f"is worth {walk}", False: f"is not worth {walk}", None: f"is too close to call, with {walk}"}
        against = "than staying"
    else:
        boxes = worth.plan.stakes.ramp.most_boxes
        subject = "A second box" if boxes == 2 else f"Spreading to {boxes} boxes"
        verdicts = {True: "is better", False: "is worse", None: "is too close to call"}
        against = "than one box, for the same risk" if worth.same_risk else "than one box with like bets"
    doubt = f", give or take {about(worth.margin_cents)}" if worth.better is None else ""
    return f"{subject} {verdicts[worth.better]}: about {change} {against}{doubt}."


def limits_line(stakes: Stakes) -> str:
    """That the table raises or cuts some of the bets, if it does."""
    return "" if stakes.within_limits else f"Bets outside your table's limits, {stakes.limits}, are held to them."


def why_no_unit(plan: Plan, risk: float) -> str:
    """The reason that no unit keeps a plan within a lifetime risk."""
    stakes = plan.stakes
    if without_limits(plan).n0 is None:
        return NO_WIN
    fitting = units_that_fit(stakes)
    if not fitting:
        return f"No unit fits this ramp into the table's limits, {stakes.limits}."
    smallest = Plan.of(plan.survey, stakes._replace(unit_cents=fitting.start))
    needed_cents = bankroll_for_risk(smallest, risk)
    if not (stakes.limits and needed_cents):
        return f"Even a unit of {dollars(fitting.start)} is riskier than that, with this bankroll."
    return f"The bankroll is too small for this table: the ramp needs at least {dollars(needed_cents)}."


def is_flat(plan: Plan) -> bool:
    """Whether every round has the same bet, on one box."""
    return len(set(plan.units)) == 1 and plan.survey.tactics == STAY_ON_ONE_BOX


def is_ruinous(plan: Plan) -> bool:
    return plan.trip.ruin >= _GRAVE_RUIN or plan.stakes.shortfall_cents > 0


def verdict(plan: Plan) -> str:
    """A few words for a title."""
    if not plan.played:
        return "No bets"
    if plan.stakes.shortfall_cents:
        return "Bankroll too small"
    if plan.too_close_to_call:
        return "Too close to call"
    if plan.win <= 0:
        return "A losing plan"
    return "Too risky" if is_ruinous(plan) else "A winning plan"


def headline(plan: Plan) -> str:
    """What it wins, how far a trip may stray from that, and the risk."""
    if not plan.played:
        return NEVER_BETS
    if plan.stakes.shortfall_cents:
        return f"{shortfall(plan.stakes)} These bets take a larger bankroll."
    if is_ruinous(plan):
        return _warning(plan)
    trip = plan.trip
    hourly = about(abs(plan.win_per_hour_cents))
    low = about(trip.low_cents, signed=True)
    high = about(trip.high_cents, signed=True)
    if trip.low_cents <= -plan.stakes.bankroll_cents:
        low = dollars(-plan.stakes.bankroll_cents)  # nobody loses more than they have
    likely = f"between {low} and {high}"
    over = f"over {in_hours(plan.stakes.hours)}, {likely}"
    if plan.too_close_to_call:
        hourly = about(plan.win_per_hour_cents, signed=True)
        error = about(2 * plan.error_per_hour_cents)
        return f"Too close to call: {hourly} an hour, give or take {error}; {over}; {_lasts(plan)}."
    if plan.win > 0:
        return f"About {hourly} an hour; {over}; {_lose(plan.ruin)} the whole bankroll in the long run."
    if is_flat(plan):
        cost = about(-trip.win_cents)
        bet = dollars(plan.average_bet_cents)
        in_all = f"{cost} in {in_hours(plan.stakes.hours)}"
        return f"A losing plan: flat bets of {bet} cost about {hourly} an hour, or {in_all} ({likely}); {_lasts(plan)}."
    return f"A losing plan: it costs about {hourly} an hour; {over}; {_lasts(plan)}."


def _warning(plan: Plan) -> str:
    ruined = f"{_lose(plan.trip.ruin)} the whole bankroll within {in_hours(plan.stakes.hours)}"
    hourly = f"{'wins' if plan.win > 0 else 'costs'} about {about(abs(plan.win_per_hour_cents))} an hour"
    meanwhile = "about breaks even" if plan.too_close_to_call else hourly
    return f"{verdict(plan)}: {ruined}. It {meanwhile} while the money lasts."


def _lose(chance: float) -> str:
    who = one_in(chance)
    return f"{who} loses" if "1 in" in who or "everyone" in who else f"{who} lose"


def _lasts(plan: Plan) -> str:
    return f"the chance that the money lasts is {percent(min(1 - plan.trip.ruin, 0.999))}"


def win_and_risk(plan: Plan) -> str:
    """The headline in short, without the trip."""
    if not plan.played:
        return NEVER_BETS
    if plan.stakes.shortfall_cents:
        return shortfall(plan.stakes)
    if plan.too_close_to_call:
        return "It about breaks even."
    if plan.win < 0:
        return f"It loses about {about(-plan.win_per_hour_cents)} an hour."
    risk = f"the risk of ever losing {dollars(plan.stakes.bankroll_cents)} is {percent(plan.ruin)}"
    return f"It wins about {about(plan.win_per_hour_cents)} an hour, and {risk}."


def n0_line(plan: Plan) -> str:
    if plan.n0 is None:
        return "N0 is how long skill takes to outweigh luck. Without a win, it never does."
    hours = in_hours(round(plan.n0 / plan.rounds_per_hour) or 1)
    return f"N0 is {plan.n0:,.0f} rounds, or {hours}: by then, 5 in 6 are ahead."


def score_line(plan: Plan) -> str:
    if plan.score is None:
        return "SCORE compares winning games, so this plan has none."
    return f"SCORE is {plan.score:,.1f}: dollars won in 100 rounds, with bets sized for $10,000."
