import math
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.odds.cells import TooFewCards
from blackjack_tui.odds.decisions import insurance_value
from blackjack_tui.odds.splits import two_cards
from blackjack_tui.odds.values import action_values, dealer_outcomes

pytestmark = pytest.mark.filterwarnings("error")
ENHC = Rules.parse("6D DAS ENHC")
ONE_DECK = [*range(1, 10)] * 4 + [10] * 16


def counts(*pips):
    return [pips.count(value) for value in range(1, 11)]


def shoe_without(*pips):
    return [full - gone for full, gone in zip(unseen_counts(Rules(6)), counts(*pips), strict=True)]


@pytest.mark.parametrize("rules", [STRIP, ENHC])
@pytest.mark.parametrize("up", [1, 6, 10])
def test_dealer_outcomes_agree_with_standing(rules, up):
    unseen = shoe_without(10, 8, up)
    outcomes = dealer_outcomes(rules, up, unseen)
    assert list(outcomes) == ["17", "18", "19", "20", "21", "blackjack", "bust"]
    assert sum(outcomes.values()) == pytest.approx(1)
    assert (outcomes["blackjack"] > 0) == (not rules.peek and up != 6)
    stand = 2 * (outcomes["bust"] + outcomes["17"]) + outcomes["18"] - 1
    assert action_values(rules, (10, 8), up, unseen, [Action.STAND]) == {Action.STAND: pytest.approx(stand)}


def test_insurance_breaks_even_at_a_third_tens():
    assert insurance_value(counts(10, 5, 5)) == pytest.approx(0)
    assert insurance_value(counts(10)) == 1
    assert insurance_value(counts(5)) == -0.5


def test_an_action_has_one_value_whatever_else_is_asked():
    unseen = shoe_without(4, 4, 5)
    together = action_values(STRIP, (4, 4), 5, unseen, PLAYS)
    assert all(type(value) is float for value in together.values())
    for action in PLAYS:
        assert action_values(STRIP, (4, 4), 5, unseen, [action])[action] == pytest.approx(together[action], abs=1e-12)


def test_a_split_hand_has_fewer_resplits_left():
    def split(text, hands_in_box):
        return action_values(Rules.parse(text), (8, 8), 6, shoe_without(8, 8, 6), [Action.SPLIT], hands_in_box)

    assert split("SP4", 3) == split("SP2", 1)
    assert split("SP4", 2) == split("SP3", 1)
    assert split("SP2", 1)[Action.SPLIT] < split("SP3", 1)[Action.SPLIT] < split("SP4", 1)[Action.SPLIT]


def test_hitting_and_resplitting_aces_are_separate_rules():
    values = [
        action_values(Rules.parse(text), (1, 1), 8, shoe_without(1, 1, 8), [Action.SPLIT])[Action.SPLIT]
        for text in ("6D", "RSA", "HSA", "RSA HSA")
    ]
    assert values == sorted(set(values))


def test_a_fractional_shoe_lies_between_its_whole_neighbours():
    def values(fives):
        return action_values(STRIP, (8, 8), 10, [4, 4, 4, 4, fives, 4, 4, 2, 4, 15], PLAYS[:4])

    for action, value in values(2.5).items():
        assert value == pytest.approx((values(2)[action] + values(3)[action]) / 2, abs=0.002)


@pytest.mark.parametrize(
    ("hand", "up", "unseen", "action"),
    [
        ((10, 6), 5, counts(), Action.STAND),
        ((10, 6), 5, counts(2, 3), Action.STAND),
        ((10, 6), 10, counts(10), Action.HIT),  # the last card is the hole card
        ((2, 3), 10, counts(2, 7, 8), Action.HIT),
        ((8, 8), 10, counts(10, 3, 9), Action.SPLIT),
        ((10, 6), 1, counts(*[10] * 30), Action.STAND),
    ],
)
def test_refuses_a_round_that_cannot_be_finished(hand, up, unseen, action):
    with pytest.raises(TooFewCards):
        action_values(STRIP, hand, up, unseen, [action])


def test_the_other_questions_refuse_too():
    with pytest.raises(TooFewCards):
        dealer_outcomes(STRIP, 5, counts(2, 3))
    with pytest.raises(TooFewCards):
        insurance_value(counts())


def test_answers_when_just_enough_is_left():
    assert action_values(STRIP, (10, 9), 10, counts(8), [Action.STAND]) == {Action.STAND: 1}
    assert action_values(STRIP, (10, 6), 10, counts(10, 10), [Action.HIT]) == {Action.HIT: -1}
    assert action_values(ENHC, (5, 6), 1, counts(*[10] * 9), [Action.DOUBLE]) == {Action.DOUBLE: -2}
    assert action_values(STRIP, (10, 10), 6, counts(*[10] * 12), [Action.SPLIT]) == {Action.SPLIT: pytest.approx(4)}


def test_a_split_is_refused_only_if_its_hands_together_could_use_up_the_shoe():
    def split(unseen):
        return action_values(Rules.parse("SP2"), (8, 8), 10, unseen, [Action.SPLIT])[Action.SPLIT]

    # Two 4s on each 8 make 16, a ten on each follows, and the dealer is left with a 4.
    with pytest.raises(TooFewCards):
        split(counts(4, 4, 4, 4, 4, 10, 10))
    assert -2 < split(counts(4, 4, 4, 4, 4, 10, 10, 10)) < 2


@pytest.mark.slow
def test_odd_shoes_give_a_value_in_range_or_a_refusal():
    rng, answered = Random(4), 0
    for _ in range(250):
        rules = Rules.parse(rng.choice(["DAS LS", "H17 RSA HSA DAS", "ENHC ES SP3", "H17 ENHC D10 SP2"]))
        values_left = rng.sample(range(1, 11), rng.randint(1, 10))
        unseen = counts(*rng.choices(values_left, k=rng.choice([1, 2, 4, 8, 14, 20, 45])))
        unseen = [count * rng.choice([1, 1, 1, 0.9]) for count in unseen]
        first, up = rng.randint(2, 9), rng.randint(1, 10)
        hand = rng.choice([(first, first), (1, 1), (first, rng.randint(1, 10))])
        try:
            values = action_values(rules, hand, up, unseen, rules.plays(two_cards(*hand), up))
        except TooFewCards:
            assert sum(unseen) < 40 or len(values_left) < 4
            continue
        answered += 1
        for action, value in values.items():
            assert math.isfinite(value)
            assert abs(value) <= {Action.SPLIT: 8, Action.DOUBLE: 2}.get(action, 1) + 1e-9, (rules, hand, up, unseen)
    assert answered > 100


def test_twelve_ordinary_cards_are_enough_for_an_unsplit_hand():
    rng = Random(5)
    for _ in range(50):
        up, *left = rng.sample(ONE_DECK, 13)
        assert len(action_values(STRIP, (2, 3), up, counts(*left), PLAYS[:3])) == 3


def test_two_threads_get_the_same_answers_as_one():
    def ask(up):
        return action_values(STRIP, (3, 3), up, shoe_without(3, 3, up), PLAYS)

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(ask, range(1, 11))) == [pytest.approx(ask(up)) for up in range(1, 11)]
