"""The odds against figures from two other analyzers. tests/reference/README.md has the credit."""

import csv
from pathlib import Path

import pytest

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import ROWS, UPS, pips_of
from blackjack_tui.odds.chart import chart, house_edge
from blackjack_tui.odds.values import action_values

pytestmark = pytest.mark.slow


def by_rules(name):
    lines = (Path(__file__).parents[1] / "reference" / name).read_text(encoding="utf-8").splitlines()
    cases = {}
    for case in csv.DictReader(lines):
        cases.setdefault(case["rules"], []).append(case)
    return cases


HANDS, EDGES, CHARTS = map(by_rules, ["hands.csv", "edges.csv", "charts.csv"])


@pytest.mark.parametrize("text", HANDS)
def test_action_values(text):
    rules = Rules.parse(text)
    for case in HANDS[text]:
        unseen = list(unseen_counts(rules))
        for letter in case["hand"] + case["up"] + case["seen"]:
            unseen[pips_of(letter) - 1] -= 1
        actions = [action for action in PLAYS if case[action]]
        values = action_values(rules, list(map(pips_of, case["hand"])), pips_of(case["up"]), unseen, actions)
        assert list(values) == actions
        for action, value in values.items():
            within = float(case["split_within"]) if action is Action.SPLIT else 1e-8
            assert value == pytest.approx(float(case[action]), abs=within), (case, action)


@pytest.mark.parametrize("text", EDGES)
def test_house_edge(text):
    (case,) = EDGES[text]
    assert house_edge(Rules.parse(text)) == pytest.approx(float(case["house_edge_percent"]), abs=float(case["within"]))


@pytest.mark.parametrize("text", CHARTS)
def test_chart(text):
    cells = chart(Rules.parse(text))
    assert tuple(cells) == ROWS
    assert all(tuple(row) == UPS for row in cells.values())
    codes = {row: [cell.code for cell in cells[row].values()] for row in cells}
    assert codes == {case["row"]: [case[up] for up in UPS] for case in CHARTS[text]}
