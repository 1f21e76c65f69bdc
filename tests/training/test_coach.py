from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui.coaching.praise import is_hard
from blackjack_tui.coaching.reasons import reason_for
from blackjack_tui.engine.actions import Action
from blackjack_tui.storage import history
from blackjack_tui.tui.review.replay import ReplayScreen
from tests.engine.strategies import any_rules
from tests.helpers import play, run, sit, stand_out
from tests.tui.driver import table

FEW_SMALL_CARDS = (24, 6, 6, 6, 6, 6, 24, 24, 24, 90)


def advice_for(cards, keys="", unseen=None, **given):
    session = sit(cards, **given)
    session.deal([100_00])
    play(session, keys)
    decision = session.casino.round.decision
    return session.coach.advise(decision._replace(unseen=unseen or decision.unseen))


@pytest.mark.parametrize("standard", ["basic", "perfect"])
@pytest.mark.parametrize("cards", ["TS 9S 6S {}", "8S AS 8H {}"])
def test_changing_the_hole_card_changes_nothing_the_coach_says(cards, standard):
    first, *others = (advice_for(cards.format(hole), standard=standard, seed=seed) for seed, hole in enumerate("27A"))
    assert others == [first, first]


def test_basic_strategy_advises_the_chart_with_the_figures_of_the_shoe():
    rich = advice_for("T 2 2 9", unseen=FEW_SMALL_CARDS)
    perfect = advice_for("T 2 2 9", unseen=FEW_SMALL_CARDS, standard="perfect")
    assert (rich.best, rich.right) == (Action.HIT, {Action.HIT, Action.STAND})
    assert (rich.values, rich.dealer) == (perfect.values, perfect.dealer)
    assert rich.caveat == "This shoe favours standing over the chart; both are right."
    assert rich.cost(Action.DOUBLE) == rich.values[Action.HIT] - rich.values[Action.DOUBLE]
    assert not is_hard(rich)
    assert advice_for("T 2 2 9").right == {Action.HIT}


def test_perfect_play_follows_the_shoe():
    advice = advice_for("T 2 2 9", unseen=FEW_SMALL_CARDS, standard="perfect")
    assert (advice.best, advice.chart, advice.right) == (Action.STAND, Action.HIT, {Action.STAND})
    assert advice.reason_against(Action.HIT) == "The chart says hit, but not for this shoe."


@pytest.mark.parametrize(
    ("bets", "cards", "words"),
    [
        ("100 100", "2 3 A 4 5 9", "on this shoe insuring gains $1.06. She has blackjack 34.0% of the time"),
        ("100 100", "T T A T 5 9", "insuring cost $8.51 on average. She has blackjack 27.7% of the time"),
    ],
)
def test_insurance_is_judged_by_the_cards_on_the_other_box_too(bets, cards, words):
    assert words in run("--rules", "1D", "--cards", cards, typed=f"{bets}\ny\nq\n").stdout


@pytest.mark.slow
async def test_the_table_and_the_replay_bear_out_a_play_that_beats_the_chart():
    session = sit("2 3 A 4 5 9", rules="1D", speed="off")
    session.deal([100_00, 100_00])
    async with table(session=session) as game:
        await game.press("y")
        game.shows("Against the chart, but right on this shoe.")
        stand_out(session)
        session.coach.grade_all()
        await game.app.push_screen(ReplayScreen(session.profile, next(history.oldest_first(session.profile.database))))
        await game.press("home")
        game.shows("You chose to insure.", "right on this shoe.", "Insure +$1.06")


def test_the_chance_of_busting_allows_for_the_peek():
    """Her hole card is no ten, so it is the one five, and every card to come is a ten."""
    session = sit("T A 2 5")
    session.deal([10_00])
    play(session, "n")
    decision = session.casino.round.decision._replace(unseen=(0, 0, 0, 0, 1, 0, 0, 0, 0, 9))
    dealer = {"bust": 1.0}
    values = {Action.STAND: 0.0, Action.HIT: -1.0}
    assert reason_for(decision, Action.STAND, values, decision.unseen, dealer).startswith("Why risk a bust (100%)?")


def test_the_chart_and_the_exact_cards_are_both_right():
    advice = advice_for("T 4 2 9")
    assert (advice.best, advice.right) == (Action.STAND, {Action.STAND, Action.HIT})
    assert "exact cards" in advice.caveat


@pytest.mark.parametrize(
    ("cards", "keys", "given", "best"),
    [
        ("A 4 2 9 5", "h", {}, "stand"),
        ("8 T 8 9 7", "p", {}, "hit"),
        ("8 6 8 9 8", "p", {"rules": "SP2"}, "stand"),
        ("A 6 A 9 A", "p", {"rules": "RSA"}, "split"),
        ("A 8 A 9", "", {"bankroll": 100}, "hit"),
        ("2 6 2 9", "", {"bankroll": 100}, "hit"),
        ("T A 9 9", "", {}, "decline"),
        ("A A K 9", "", {}, "decline"),
        ("T A 9 9", "", {"unseen": FEW_SMALL_CARDS, "standard": "perfect"}, "insurance"),
        ("A A K 9", "", {"unseen": FEW_SMALL_CARDS, "standard": "perfect"}, "even money"),
    ],
)
def test_hands_that_a_chart_leaves_out(cards, keys, given, best):
    assert advice_for(cards, keys, **given).best == best


def test_a_play_that_cannot_be_paid_for_is_named_but_not_required():
    advice = advice_for("6 6 5 9", bankroll=150)
    assert (advice.right, advice.caveat) == ({Action.HIT}, "Double would be best, but you cannot afford it.")


def test_a_mistake_under_one_per_cent_gets_no_note():
    advice = advice_for("T T 6 9", rules="6D")
    assert Action.STAND not in advice.right and not advice.worth_a_note(Action.STAND)
    assert advice.worth_a_note(Action.DOUBLE)


def test_a_shoe_that_may_run_dry_still_gets_advice():
    advice = advice_for("2 2 3 9", unseen=(0, 1, 1, 0, 0, 0, 0, 0, 0, 0), standard="perfect")
    assert advice.best is Action.HIT and "run dry" in advice.caveat


def test_grades_are_filled_in_later_by_the_standard_of_the_time():
    session = sit("T 4 2 9 K", standard="perfect")
    session.deal([100_00])
    play(session, "s")
    assert next(history.oldest_first(session.profile.database)).decisions[0].grade is None
    sit(database=session.profile.database, standard="basic").coach.grade_all()
    grade = next(history.oldest_first(session.profile.database)).decisions[0].grade
    assert (grade.best, grade.right, grade.chart) == (Action.HIT, False, Action.STAND)


@pytest.mark.slow
@settings(max_examples=8)
@given(any_rules(decks=1, penetration=90), st.sampled_from(["basic", "perfect"]))
def test_there_is_always_a_legal_answer_that_fits_its_line(rules, standard):
    rng, session = Random(1), sit(rules=str(rules), standard=standard)
    for _ in range(14):
        session.deal([5_00, 5_00])
        while session.casino.legal:
            advice = session.coach.advise(session.casino.round.decision)
            assert advice.best in advice.right <= set(session.casino.legal) == set(advice.values)
            assert len(f"Coach  {advice.best}. {advice.caveat or advice.reason}") <= 78
            session.play(rng.choice(session.casino.legal))


@pytest.mark.parametrize(
    ("cards", "wrong", "words"),
    [
        ("T T 6 7", Action.STAND, "Played out that way, this hand loses more than half the bet on average."),
        ("T 6 T 7", Action.SURRENDER, "This hand wins on average, so there is nothing to escape."),
        ("T 9 3 7", Action.SURRENDER, "Hitting loses less, on average, than giving up half the bet."),
        ("8 6 8 7", Action.STAND, "Two hands that start on 8 do better here than one 16."),
        ("A 6 A 7", Action.HIT, "Two hands that start on an Ace do better here than one soft 12."),
        ("K 6 Q 7", Action.SPLIT, "Your 20 is worth more than two hands that start on 10."),
        ("6 9 6 7", Action.SPLIT, "Splitting here turns one weak hand into two."),
        ("6 6 5 7", Action.HIT, "With one more card you are the favourite, so put more money on it."),
        ("T 9 3 7", Action.DOUBLE, "You are not the favourite, so a bigger bet only loses more."),
        ("6 T 4 7", Action.DOUBLE, "A double gets only one card, but a hit lets you draw again."),
        ("T 6 9 7", Action.DOUBLE, "Your 19 is too good to risk on another card."),
        ("T 2 2 7", Action.STAND, "A hit busts 31% of the time, but standing loses 65% of hands."),
    ],
)
def test_a_mistake_is_answered_with_why_and_not_with_its_cost_again(cards, wrong, words):
    assert advice_for(cards).reason_against(wrong) == words


def test_with_no_hole_card_the_reason_is_her_blackjack():
    advice = advice_for("8 T 8", rules="european")
    assert "She may yet have blackjack" in advice.reason_against(Action.SPLIT)
