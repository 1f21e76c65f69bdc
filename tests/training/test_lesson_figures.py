"""Each figure and play that a lesson states, held against the odds of its table."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.situation import ROWS, UPS
from blackjack_tui.modes.tour.lesson import solved_rows, unsolved_rows
from blackjack_tui.modes.tour.remarks import RICH_COUNT
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.odds.chart import column, house_edge, removal_effects
from blackjack_tui.odds.indices import average_shoe
from blackjack_tui.odds.side_bets import side_bet_edge
from blackjack_tui.odds.values import dealer_outcomes
from blackjack_tui.strategy.published import is_published_game
from tests.helpers import sit

STOP = {stop.key: stop for stop in STOPS}


@cache
def grid_of(key):
    """A stop's cells, by the label of their line and then by the dealer's card."""
    rows = solved_rows(STOP[key], sit().profile.calculator)
    return {row.label: dict(zip(UPS, row.cells, strict=True)) for row in rows}


def shoe_without(decks, *values):
    return [count - values.count(value) for value, count in enumerate(unseen_counts(Rules(decks)), 1)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "words", "texts", "labels", "ups"),
    [
        ("kitchen", "Stop early when she shows a weak 2 to 6", "S", "13-16", "23456"),
        ("kitchen", "draw to 17 when she does not", "H", "13-16", "789TA"),
        ("kitchen", "draw to 17", "H", "17-20", ""),
        ("kitchen", "mostly double on 10 or 11", "D", "10", "23456789"),
        ("kitchen", "mostly double on 10 or 11", "D", "11", "23456789T"),
        ("club", "never stand on soft 17 or less: hit, or double", "H D", "13-14 15-16 17", "23456789TA"),
        ("riverboat", "Always split Aces and 8s", "P", "A,A 8,8", "23456789TA"),
        ("riverboat", "never split 5s or tens", "P", "5,5 10,10", ""),
        ("riverboat", "the other pairs mostly against a weak card", "P", "7,7", "234567"),
        ("riverboat", "the other pairs mostly against a weak card", "P", "9,9", "2345689"),
        ("arcade", "turn down insurance", "No", "Insure", "A"),
        ("liner", "against a 10 or Ace is rarely wise", "D P", "10 11 8,8", "23456789"),
        ("liner", "rarely", "P", "A,A", "23456789T"),
        ("lodge", "hard 16 against 9, 10 or Ace", "R", "16", "9TA"),
        ("lodge", "hard 15 against a 10", "R", "15", "T"),
        ("lodge", "Give up half your bet with", "R", "14 17", ""),
        ("lodge", "still split 8s", "P", "8,8", "23456789TA"),
        ("saloon", "double 9 against 2", "D", "9", "23456"),
        ("saloon", "11 against Ace", "D", "11", "23456789TA"),
        ("saloon", "split 6s against 7", "P", "6,6", "234567"),
        ("saloon", "7s against 8", "P", "7,7", "2345678"),
        ("penthouse", "by the top row", "+1", "Count", "23456"),
        ("penthouse", "by the top row", "-1", "Count", "TA"),
    ],
)
def test_a_lessons_sentence_says_what_its_grid_shows(key, words, texts, labels, ups):
    assert words in STOP[key].lesson
    for label in labels.split():
        assert "".join(up for up, cell in grid_of(key)[label].items() if cell.text in texts.split()) == ups


@pytest.mark.slow
@pytest.mark.parametrize("key", STOP)
def test_a_line_of_a_grid_is_true_of_every_row_that_it_stands_for(key):
    stop = STOP[key]
    lines = list(grid_of(key).values())[-len(stop.chart_rows) :]
    for rows, line in zip(stop.chart_rows, lines, strict=True):
        for row in rows.split():
            assert [column(stop.rules, up)[row].code[0] for up in UPS] == [cell.text for cell in line.values()]
    assert [row.label for row in unsolved_rows(stop)] == list(grid_of(key))
    assert stop.lesson.count(".") == 1


@pytest.mark.slow
def test_the_cells_that_stand_out_are_those_that_the_usual_table_plays_otherwise():
    unusual = {
        key: {f"{label} v {up}" for label, line in grid_of(key).items() for up, cell in line.items() if cell.unusual}
        for key in STOP
    }
    surrenders = {"15 v T", "16 v 9", "16 v T", "16 v A"}
    assert {key: cells for key, cells in unusual.items() if cells} == {
        "liner": {"11 v T", "8,8 v T", "8,8 v A", "A,A v A"},
        "lodge": surrenders,
        "saloon": {"9 v 2", "11 v A", "6,6 v 7", "7,7 v 8"},
        "penthouse": surrenders,
    }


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
    assert f"favours you once the sum is +{first} for each deck left" in stop.lesson
    assert first <= RICH_COUNT
    assert edge_at(2) - edge_at(1) == pytest.approx(0.005, abs=0.001)  # "about half a per cent"
    assert is_published_game(stop.rules)  # its coach accepts the published indices


def test_what_the_arcade_costs():
    stop = STOP["arcade"]
    assert f"$10 blackjack pays {dollars(stop.rules.blackjack_pays.on(10_00))} here, not $15" in stop.lesson
    assert "more than triples" in stop.takeaway([])
    assert house_edge(stop.rules) > 3 * house_edge(replace(stop.rules, blackjack_pays=(3, 2)))
    assert all(f"about {side_bet_edge(bet, stop.rules):.0f}% of" in stop.reminder[0] for bet in SideBet)
    under_her_ace = shoe_without(stop.rules.decks, 1)
    lost = 1 - 3 * under_her_ace[9] / sum(under_her_ace)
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
