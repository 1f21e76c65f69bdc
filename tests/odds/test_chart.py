import math
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.rulebook import RULEBOOK
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.situation import ROWS, UPS
from blackjack_tui.odds.cells import LEGEND, LETTERS
from blackjack_tui.odds.chart import chart, column, house_edge, removal_effects
from blackjack_tui.odds.indices import average_shoe
from blackjack_tui.odds.values import action_values

pytestmark = pytest.mark.filterwarnings("error")


def random_rules(seed):
    rng = Random(seed)
    fields = {field: rng.choice(rule.choices).value for field, rule in RULEBOOK.items() if rule.countable}
    fields["pitch"] &= fields["decks"] <= 2
    fields["original_bets_only"] &= not fields["peek"]
    return Rules(**fields | {"surrender": rng.choice(["NS", "LS"] if fields["peek"] else ["NS", "ES10", "ES"])})


@pytest.mark.parametrize("rules", [random_rules(seed) for seed in range(6)], ids=str)
def test_any_rules_give_a_sensible_chart(rules):
    cells = chart(rules)
    for row in ROWS:
        for cell in cells[row].values():
            assert cell.code in LEGEND
            assert all(map(math.isfinite, cell.values.values()))
            assert cell.values[LETTERS[cell.code[0]]] == max(cell.values.values())
            assert (Action.SPLIT in cell.values) == (row[0] == "P")
    assert {cells[row][up].code for row in ("H19", "H20", "PT") for up in UPS} == {"S"}
    assert cells["H11"]["6"].code == "Dh"
    assert cells["P8"]["7"].code == "P"
    assert (-3.3 if rules.blackjack_pays == (2, 1) else -1) < house_edge(rules) < 4


def test_a_better_rule_lowers_the_edge():
    edges = [house_edge(Rules.parse(f"4D S17 DAS ENHC {surrender}")) for surrender in ("ES", "ES10", "NS")]
    assert edges == sorted(set(edges))


def test_every_round_opens_in_one_cell_or_with_a_blackjack():
    first = 2 * 24 * 96 / (312 * 311)
    either = 2 * first - first * 2 * 23 * 95 / (310 * 309)
    chances = [cell.chance for row, cells in chart(STRIP).items() if row != "H20" for cell in cells.values()]
    assert sum(chances) == pytest.approx(1 - either)


def test_a_pair_cell_holds_the_values_of_that_hand():
    cell = column(STRIP, "T")["P8"]
    values = action_values(STRIP, (8, 8), 10, [24] * 7 + [22, 24, 95], cell.values)
    assert dict(cell.values) == pytest.approx(values)


def test_penetration_shares_a_column():
    assert column(replace(STRIP, penetration=50), "6") is column(STRIP, "6")


def test_effects_of_removal():
    effects = removal_effects(STRIP)
    assert effects.base == -house_edge(STRIP) / 100
    assert min(effects.slopes) == effects.slopes[4]  # a 5 leaving helps most
    assert all(slope < 0 for slope in effects.slopes[1:7])
    assert all(effects.slopes[value] > 0.2 for value in (0, 9))
    shoe = average_shoe(6, np.array((-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)), 1)
    shifts = [left / sum(shoe) - full / 312 for left, full in zip(shoe, unseen_counts(Rules(6)), strict=True)]
    per_true_count = sum(slope * shift for slope, shift in zip(effects.slopes, shifts, strict=True))
    assert per_true_count == pytest.approx(0.005, abs=0.0007)


@pytest.mark.parametrize(("pays", "more"), [("7:5", -0.1), ("2:1", 0.5)])
def test_a_payout_moves_the_edge_by_the_chance_of_a_winning_blackjack(pays, more):
    wins = (2 * 24 * 96 / (312 * 311)) * (1 - 2 * 23 * 95 / (310 * 309))
    assert house_edge(STRIP) - house_edge(Rules.parse(f"strip {pays}")) == pytest.approx(100 * more * wins)


def test_the_way_of_dealing_shares_a_column():
    assert column(Rules.parse("downtown PITCH CSM"), "6") is column(Rules.parse("downtown"), "6")
