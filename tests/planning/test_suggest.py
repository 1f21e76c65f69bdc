"""The best ramp for a spread, sizing for a risk, and figures as they are typed."""

from itertools import combinations_with_replacement

import pytest

from blackjack_tui import BlackjackError
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.suggest import bankroll_for_risk, best_ramp, round_unit, unit_for_risk
from blackjack_tui.reading.amounts import parse_hours, parse_money, parse_precision
from blackjack_tui.reading.indices import parse_indices
from blackjack_tui.reading.spreads import parse_spread
from blackjack_tui.strategy.chosen_indices import ALL_PLAYS, ILLUSTRIOUS_AS_PUBLISHED, IndexChoice
from blackjack_tui.strategy.ramps import FLAT, Ramp, Spread
from tests.planning.made_up import SHOE, plan_of, stakes_of, survey_of


def score(ramp):
    return Plan.of(SHOE, stakes_of()._replace(ramp=ramp)).score or 0


@pytest.mark.parametrize("spread", [Spread(1, 8), Spread(0, 6), Spread(2, 9)])
def test_no_rising_ramp_beats_the_best(spread):
    bets = range(spread.low, spread.high + 1)
    every = (Ramp.through(dict(enumerate(each, -1))) for each in combinations_with_replacement(bets, 6))
    assert score(best_ramp(SHOE, spread, 5_00)) == pytest.approx(max(map(score, every)))


@pytest.mark.parametrize(("unit", "chip"), [(1, 1), (5, 5), (7, 7), (10, 5), (15, 5), (25, 5), (100, 25), (1000, 500)])
def test_bets_are_made_of_chips_within_the_spread(unit, chip):
    ramp = best_ramp(SHOE, Spread(1, 12), 100 * unit)
    assert Ramp.parse(str(ramp)) == ramp
    assert (ramp.bets[0], ramp.bets[-1], list(ramp.bets)) == (1, 12, sorted(ramp.bets))
    assert all(round(units * unit, 6) % chip == 0 for units in ramp.bets)


def test_large_bets_and_units_are_round():
    assert all(units % 5 == 0 for units in best_ramp(SHOE, Spread(25, 300), 25_00).bets[1:])
    assert [round_unit(100 * most) // 100 for most in (1, 4, 8, 12, 49, 140)] == [1, 4, 5, 10, 45, 125]


def test_a_spread_from_nothing_sits_out_and_then_runs_from_one_unit_to_the_top():
    out, *bets = best_ramp(
        survey_of(*SHOE.by_count[:2], (1, 0.12, 0.002, 1.3), *SHOE.by_count[3:]), Spread(0, 8), 10_00
    ).bets
    assert (out, min(bets) >= 1, max(bets)) == (0, True, 8)


def test_noise_in_the_tails_is_not_chased():
    noisy = survey_of((-9, 1e-6, 0.5, 0.2), *SHOE.by_count, (9, 1e-6, -0.5, 1.3), (12, 1e-6, 1, 0))
    ramp = best_ramp(noisy, Spread(1, 100), 10_00)
    assert (ramp.units(-9), ramp.units(9), ramp.units(12)) == (1, ramp.units(4), ramp.units(4))
    assert score(ramp) == pytest.approx(score(best_ramp(SHOE, Spread(1, 100), 10_00)), rel=0.001)


def test_where_no_ramp_wins_the_best_loses_least():
    assert str(best_ramp(SHOE, Spread(1, 1.5), 10_00)) == "+1:1.5"
    assert best_ramp(survey_of((0, 1, -0.005, 1.3)), Spread(1, 12), 10_00) == FLAT


def test_the_unit_and_the_bankroll_are_the_nearest_within_the_risk():
    plan = plan_of(0.02, 4)
    unit, bankroll = unit_for_risk(plan, 0.05) // 100, bankroll_for_risk(plan, 0.05) // 100
    assert plan_of(0.02, 4, unit=unit).ruin <= 0.05 < plan_of(0.02, 4, unit=unit + 1).ruin
    assert plan_of(0.02, 4, bankroll=bankroll).ruin <= 0.05 < plan_of(0.02, 4, bankroll=bankroll - 1).ruin


def test_no_size_helps_a_losing_plan_or_too_small_a_bankroll():
    losing, poor = plan_of(-0.01, 4), plan_of(0.02, 4, bankroll=100)
    assert (unit_for_risk(losing, 0.05), bankroll_for_risk(losing, 0.05), unit_for_risk(poor, 0.05)) == (None,) * 3


SPELLINGS = [
    (
        parse_spread,
        Spread(1, 12),
        ["1-12", "1 to 12", "1:12", "12", "1 – 12 units", "$10-$120", "one to twelve", "1-to-12"],
    ),
    (parse_money, 1_500_000_00, ["1500000", "$1,500,000", "1500K", "1.5m", " 1.5 million dollars", "1500000.00"]),
    (parse_hours, 1.5, ["1.5", "1.5h", "1.5 Hours", "1:30", "1h 30m", "90 minutes"]),
    (parse_hours, 1000, ["1,000", "1k", "1e3", "1000 hrs"]),
    (parse_precision, 10**8, ["100m", "1E8", "100,000,000", "100 Million rounds", "0.1b", "10^8", "100_000_000"]),
    (parse_precision, 10**10, ["10 billion", "ten billion", "10bn"]),
    (parse_indices, None, ["none", "NONE", "no indices"]),
    (parse_indices, ILLUSTRIOUS_AS_PUBLISHED, ["i18", "I-18", "Illustrious 18", "I18 + Fab 4", "the I18 and Fab Four"]),
    (parse_indices, ALL_PLAYS, ["all", "All indices"]),
    (parse_indices, IndexChoice(best=20), ["20", "top 20", "the best twenty plays"]),
]


@pytest.mark.parametrize(("parse", "text", "means"), [(p, t, means) for p, means, texts in SPELLINGS for t in texts])
def test_a_spelling_means_its_usual_form(parse, text, means):
    assert parse(text) == means


@pytest.mark.parametrize("parse", [parse_spread, parse_money, parse_hours, parse_precision, parse_indices])
@pytest.mark.parametrize("text", ["", "nan", "inf", "-5", "lots", "1e-999", "²", "9" * 2000])
def test_what_is_no_figure_is_refused(parse, text):
    with pytest.raises(BlackjackError):
        parse(text)
