"""What a hand pays, and that the odds and the simulator agree with it."""

import pytest

from blackjack_tui import Action, Casino, Outcome, Rules
from blackjack_tui.engine.payouts import hand_net_cents, hand_net_units
from blackjack_tui.engine.rulebook import RULEBOOK
from blackjack_tui.odds.decisions import decision_odds
from blackjack_tui.odds.openings import NATURAL, Opening, expected_return
from blackjack_tui.planning.simulation import showdown
from blackjack_tui.planning.simulation.hands import STANDING, HandEnd

ONLY_TENS = (0,) * 9 + (40,)
ONLY_NINES = (0,) * 8 + (40, 0)


def won_by(game, *actions):
    """The result of the open round after these plays, in units of its first bet."""
    for action in actions:
        game.play(action)
    return game.round.net_cents / game.round.bets_cents[0]


@pytest.mark.parametrize(
    ("token", "cents"), [("2:1", 14_00), ("3:2", 10_50), ("7:5", 9_80), ("6:5", 8_40), ("1:1", 7_00)]
)
def test_a_blackjack_pays_the_same_at_the_table_in_the_odds_and_in_the_simulator(token, cents):
    rules = Rules.parse(token)
    assert hand_net_cents(rules, Outcome.BLACKJACK, 7_00) == cents
    assert expected_return(rules, {NATURAL: Opening(1, 0, 1, {})}) == cents / 7_00
    assert showdown.finished_boxes(rules).wins[1 + HandEnd.BLACKJACK, showdown.BUST] == cents / 70


def test_every_payout_is_whole_tenths_as_the_simulator_needs():
    for choice in RULEBOOK["blackjack_pays"].choices:
        rules = Rules.parse(choice.token)
        for outcome in Outcome:
            assert hand_net_cents(rules, outcome, 10) / 10 == hand_net_units(rules, outcome)


@pytest.mark.parametrize(
    ("cards", "action", "end", "units"),
    [
        ("T T 9 T", Action.STAND, HandEnd.STOOD + STANDING.index(19), -1),
        ("T T T T", Action.STAND, HandEnd.STOOD + STANDING.index(20), 0),
        ("6 T 5 T T", Action.DOUBLE, HandEnd.DOUBLED + STANDING.index(21), 2),
        ("T T 6 T T", Action.DOUBLE, HandEnd.DOUBLED_BUST, -2),
        ("T T 6 T T", Action.HIT, HandEnd.BUST, -1),
        ("T T 6 T", Action.SURRENDER, HandEnd.SURRENDERED, -0.5),
    ],
)
def test_a_play_against_her_20_pays_the_same_at_the_table_in_the_odds_and_in_the_simulator(cards, action, end, units):
    game = Casino("strip", cards=cards)
    game.deal(10)
    assert decision_odds(game.round.decision, ONLY_TENS).values[action] == pytest.approx(units)
    assert showdown.finished_boxes(game.rules).wins[1 + end, 20 - 17] == 10 * units
    assert won_by(game, action) == units


@pytest.mark.parametrize(("hole", "unseen", "units"), [("T", ONLY_TENS, 1), ("9", ONLY_NINES, -0.5)])
def test_insurance_is_worth_what_the_table_pays(hole, unseen, units):
    game = Casino("strip", cards=f"T A T {hole}")
    game.deal(10)
    assert decision_odds(game.round.decision, unseen).values[Action.INSURANCE] == units
    game.play(Action.INSURANCE)
    assert game.round.hands[0].insurance_net_cents == 10_00 * units


@pytest.mark.parametrize(("action", "units"), [(Action.EVEN_MONEY, 1), (Action.DECLINE, 1.5)])
def test_even_money_is_worth_what_the_table_pays(action, units):
    game = Casino("strip", cards="A A T 9")
    game.deal(10)
    assert decision_odds(game.round.decision, ONLY_NINES).values[action] == units
    assert won_by(game, action) == units
