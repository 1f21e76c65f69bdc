"""Each figure and play that a lesson states, held against the odds of its table."""

from dataclasses import replace

import numpy as np
import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.situation import ROWS, UPS
from blackjack_tui.modes.tour.remarks import RICH_COUNT
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.odds.chart import column, house_edge, removal_effects
from blackjack_tui.odds.indices import average_shoe
from blackjack_tui.odds.side_bets import side_bet_edge
from blackjack_tui.odds.values import dealer_outcomes
from blackjack_tui.strategy.published import is_published_game

STOP = {stop.key: stop for stop in STOPS}


def ups_where(rules, row, play):
    return "".join(up for up in UPS if column(rules, up)[row].code[0] == play)


def shoe_without(decks, *values):
    return [count - values.count(value) for value, count in enumerate(unseen_counts(Rules(decks)), 1)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "words", "play", "rows", "ups"),
    [
        ("kitchen", "Against a weak 2 to 6, stand on 13 or more", "S", "H13 H14 H15 H16", "23456"),
        ("kitchen", "12 too, against 4 to 6", "S", "H12", "456"),
        ("kitchen", "hit until you have 17", "S", "H17 H18", "23456789TA"),
        ("kitchen", "Double 10 or 11 when it beats her card", "D", "H10", "23456789"),
        ("kitchen", "Double 10 or 11 when it beats her card", "D", "H11", "23456789T"),
        ("kitchen", "9 against 3 to 6", "D", "H9", "3456"),
        ("club", "never stand on soft 17 or less", "S", "S13 S14 S15 S16 S17", ""),
        ("club", "double against a 5 or a 6", "D", "S13 S14", "56"),
        ("club", "soft 15 and 16 against a 4 too", "D", "S15 S16", "456"),
        ("club", "soft 17 against 3 to 6). Soft 18 doubles against 3 to 6", "D", "S17 S18", "3456"),
        ("club", "hits against 9 to Ace", "H", "S18", "9TA"),
        ("riverboat", "Always split Aces and 8s", "P", "PA P8", "23456789TA"),
        ("riverboat", "never tens or 5s", "P", "PT P5", ""),
        ("riverboat", "2s, 3s and 7s against 2 to 7", "P", "P2 P3 P7", "234567"),
        ("riverboat", "6s against 2 to 6", "P", "P6", "23456"),
        ("riverboat", "4s against 5 and 6", "P", "P4", "56"),
        ("riverboat", "except against 7, 10 or Ace", "P", "P9", "2345689"),
        ("liner", "just hit 11, and hit 8,8", "H", "H11 P8", "TA"),
        ("liner", "split Aces against a 10", "P", "PA", "23456789T"),
        ("lodge", "hard 16 against 9, 10 or Ace", "R", "H16", "9TA"),
        ("lodge", "hard 15 against a 10", "R", "H15", "T"),
        ("lodge", "Play on with anything else, and still split 8s", "R", "H13 H14 H17 P7 P8", ""),
        ("saloon", "double 9 against a 2", "D", "H9", "23456"),
        ("saloon", "11 against an Ace", "D", "H11", "23456789TA"),
        ("saloon", "6s against a 7", "P", "P6", "234567"),
        ("saloon", "7s against an 8", "P", "P7", "2345678"),
    ],
)
def test_a_lesson_teaches_its_tables_chart(key, words, play, rows, ups):
    assert words in STOP[key].lesson
    assert {ups_where(STOP[key].rules, row, play) for row in rows.split()} == {ups}


def test_two_decks_change_only_the_four_plays_that_are_taught():
    two_decks, shoe = STOP["saloon"].rules, STOP["club"].rules
    cells = [(row, up) for row in ROWS for up in UPS]
    changed = {(row, up) for row, up in cells if column(two_decks, up)[row].code[0] != column(shoe, up)[row].code[0]}
    assert changed == {("H9", "2"), ("H11", "A"), ("P6", "7"), ("P7", "8")}


@pytest.mark.slow
def test_the_count_at_which_the_edge_is_yours():
    stop = STOP["penthouse"]
    effects = removal_effects(stop.rules)

    def edge_at(true_count):
        shoe = average_shoe(stop.rules.decks, np.array(SYSTEMS["hi-lo"].tags, float), true_count)
        full = np.array(unseen_counts(Rules(1))) / 52
        return effects.base + np.dot(effects.slopes, shoe / shoe.sum() - full)

    first = next(count for count in range(10) if edge_at(count) > 0)
    assert f"from +{first} the shoe favours you" in stop.lesson
    assert first <= RICH_COUNT
    assert edge_at(2) - edge_at(1) == pytest.approx(0.005, abs=0.001)  # "about half a per cent"
    assert is_published_game(stop.rules)  # its coach accepts the published indices


def test_what_the_arcade_costs():
    stop = STOP["arcade"]
    assert "more than triples" in stop.lesson
    assert house_edge(stop.rules) > 3 * house_edge(replace(stop.rules, blackjack_pays=(3, 2)))
    for words in (stop.lesson, stop.reminder[0]):
        assert all(f"about {side_bet_edge(bet, stop.rules):.0f}% of" in words for bet in SideBet)
    under_her_ace = shoe_without(stop.rules.decks, 1)
    lost = 1 - 3 * under_her_ace[9] / sum(under_her_ace)
    assert f"loses about {lost:.0%}" in stop.lesson
    assert f"insurance {lost:.0%}" in stop.reminder[0]
    assert f"up to {max(line.pays for bet in SideBet for line in bet.terms.pay_table)} to 1" in stop.greeting


def test_a_hand_is_surrendered_only_if_playing_on_loses_more_than_half():
    for row, up in (("H16", "9"), ("H16", "T"), ("H16", "A"), ("H15", "T")):
        values = column(STOP["lodge"].rules, up)[row].values
        assert max(values[Action.HIT], values[Action.STAND]) < -0.5


@pytest.mark.parametrize("up", [4, 5, 6])
def test_twenty_wins_about_four_times_in_five(up):
    rules = STOP["riverboat"].rules
    dealer = dealer_outcomes(rules, up, shoe_without(rules.decks, up, 10, 10))
    assert 1 - dealer["20"] - dealer["21"] == pytest.approx(0.8, abs=0.04)


@pytest.mark.parametrize("rules", ["1D S17", "1D H17", "6D S17", "8D H17"])
def test_she_busts_most_often_with_a_4_5_or_6(rules):
    rules = Rules.parse(rules)
    busts = {up: dealer_outcomes(rules, up, shoe_without(rules.decks, up))["bust"] for up in range(1, 11)}
    most = sorted(busts, key=busts.get, reverse=True)
    assert (set(most[:2]), most[2]) == ({5, 6}, 4)
