"""The table of a check-out: the player's own, as it was when the check-out began, and what its plan wins."""

from contextlib import closing
from dataclasses import replace
from random import Random

from blackjack_tui.engine.money import HIGHEST_BANKROLL_CENTS, dollars
from blackjack_tui.engine.seats import Company
from blackjack_tui.modes.check_out.marking import CheckOutReport, Prices, Sheet, losses
from blackjack_tui.planning.plan import Plan, Stakes, rounds_per_hour
from blackjack_tui.planning.planner import Planner
from blackjack_tui.planning.survey import USUAL_PRECISION, Survey
from blackjack_tui.profile.options import OptionChanges, Options, Speed
from blackjack_tui.profile.profile import Profile
from blackjack_tui.progress import Progress, part_of, tell
from blackjack_tui.session.challenge import Venue
from blackjack_tui.strategy.company import seat_company
from blackjack_tui.strategy.playable import why_unplayable
from blackjack_tui.strategy.ramps import whole_bet
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.strategy.uncounted import why_no

STAND_INS = 3  # steady players, for someone who plays alone
PRECISION = USUAL_PRECISION // 5  # unless that cannot tell a win from a loss
_TOP_BETS = 200  # in the chips, so that they do not run out


def seated(options: Options) -> Options:
    """The options, with the company that a check-out has."""
    rules = options.rules
    room = max(0, rules.seats - options.ramp(rules.decks).most_boxes)
    others = rules.others_seated(options.others or min(STAND_INS, room))
    return replace(options, others=others, mixed_company=options.mixed_company and options.others > 0)


def ramp_cents(options: Options) -> list[int]:
    """The ramp's different bets, the lowest first. 0 is to sit out."""
    return sorted({whole_bet(units, options.unit_cents) for units in options.ramp(options.rules.decks).bets})


def waiting_cents(options: Options) -> int:
    """The ramp's bet off the top of the shoe."""
    decks = options.rules.decks
    return options.bet_cents(options.ramp(decks).units(options.counting.start(decks)))


def refusal(options: Options) -> str | None:
    """Why there can be no check-out with these options."""
    bets = ramp_cents(options)
    ramp = options.ramp(options.rules.decks)
    if reason := why_no("check-out", options.rules):
        return reason
    if options.rules.continuous:
        return "A continuous shuffler leaves nothing to count. Choose a table with a shoe in Options."
    others = seated(options).others
    if reason := why_unplayable(ramp, options.rules, options.counting, others, add_others="Options"):
        return reason
    if len(bets) == 1 and (ramp.flat or not ramp.box_changes):
        return "Your ramp is flat, so there are no bets to check. Make one in Plan."
    if outside := [bet for bet in bets if bet and options.limits.clamp(bet) != bet]:
        return (
            f"Your ramp bets {dollars(outside[-1])}, outside the table's limits of {options.limits}. "
            "Change the ramp or the unit in Plan, or the limits in Options."
        )
    return None


def prepare(profile: Profile, options: Options, progress: Progress | None = None) -> None:
    """Work out the chart and the indices, which every play is graded by as it is made."""
    profile.calculator.chart_codes(options.rules, part_of(progress, 0, 0.2))
    profile.calculator.indices(options.rules, options.counting, part_of(progress, 0.2, 1))


def company_for(options: Options, seed: str) -> Company:
    rng = Random(f"company {seed}")
    return seat_company(options.others, options.mixed_company, options.position, options.limits, rng)


def venue_for(options: Options, seed: int) -> Venue:
    company = company_for(options, str(seed))
    fixed = OptionChanges(
        standard=Standard.INDICES,
        system=options.system,
        unit_cents=options.unit_cents,
        ace_side_count=options.ace_side_count,
        ramps=options.ramps,
        chosen_indices=options.chosen_indices,
        speed=Speed.RELAXED,
        totals=False,
        shoe_percentage=False,
    )
    return Venue(options.rules, options.limits, _chips_cents(options), None, company, fixed)


def result_of(profile: Profile, options: Options, sheet: Sheet, progress: Progress | None = None) -> CheckOutReport:
    """Mark a sheet against the plan's win. It blocks while the table is simulated, unless Plan has done that."""
    ramp = options.ramp(options.rules.decks)
    hourly = rounds_per_hour(options.others + 1)
    stakes = Stakes(ramp, options.unit_cents, _chips_cents(options), 1, hourly)
    planner = Planner(profile)
    reached = 0.0

    def share_done(survey: Survey) -> float:
        plan = Plan.of(survey, stakes)
        return min(1, plan.precision / (USUAL_PRECISION if plan.too_close_to_call else PRECISION))

    surveys = planner.surveys(
        planner.own_table(options, progress),
        lambda survey: share_done(survey) == 1,
        profile.seed,
        lambda _: tell(progress, reached),
    )
    with closing(surveys):
        for survey in surveys:
            reached = max(reached, share_done(survey))
            tell(progress, reached)
    plan = Plan.of(survey, stakes)
    if plan.win <= 0 or plan.too_close_to_call:
        return CheckOutReport(sheet, plan.win_per_hour_cents, None)
    win_cents = plan.win * options.unit_cents
    waiting = waiting_cents(options)
    spread_cents = max(0, win_cents - waiting * sum(row.frequency * row.edge for row in survey.by_count))
    edges = {row.count: row.edge for row in survey.by_count}
    lost = losses(sheet, Prices(edges, waiting, plan.average_bet * options.unit_cents, spread_cents))
    shares = {skill: cents / win_cents for skill, cents in lost.items()}
    return CheckOutReport(sheet, plan.win_per_hour_cents, shares)


def _chips_cents(options: Options) -> int:
    boxes = options.ramp(options.rules.decks).most_boxes
    return min(HIGHEST_BANKROLL_CENTS, _TOP_BETS * boxes * ramp_cents(options)[-1])
