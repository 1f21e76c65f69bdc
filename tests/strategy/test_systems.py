"""Red 7, the Ace side count, each system's ramp, and indices that are running counts."""

from random import Random

import pytest

from blackjack_tui.coaching import grading
from blackjack_tui.coaching.advice import LearnedIndices
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK, cards_named
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.events import ShoeShuffled
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.odds.cells import IndexPlay, Indices
from blackjack_tui.odds.indices import compute_departures, compute_indices
from blackjack_tui.profile.options import Options
from blackjack_tui.storage import decisions
from blackjack_tui.strategy.index_plays import in_brief, name_of
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.training import course
from blackjack_tui.training.exercises.counting import DeckCountdown
from blackjack_tui.training.exercises.exercise import NumberPrompt
from blackjack_tui.training.exercises.flash import FlashExercise
from blackjack_tui.training.flash import FIRST_PACE, PACE_STEP, cards_of
from blackjack_tui.training.full_shoe import open_full_shoe
from blackjack_tui.training.trainer import Trainer
from tests.helpers import sit

RED_7 = SYSTEMS["red-7"]
KO = SYSTEMS["ko"]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_count_is_the_start_plus_each_cards_tag(system):
    shoe = Random(1).sample(DECK * 6, 312)
    for dealt in (0, 1, 57, 200):
        assert system.count(STRIP, shoe[:dealt]).running == system.start(6) + system.sum(shoe[:dealt])
    assert system.count(STRIP, shoe).running == (4 if system is KO else 0)


def test_red_7_counts_only_the_red_sevens():
    assert [RED_7.tag(card) for card in cards_named("7H 7D 7S 7C")] == [1, 1, 0, 0]
    assert course.tag_table(RED_7)[:2] == ["  +1  2 3 4 5 6 red 7", "   0  black 7 8 9"]
    workings = {question.working for question in course.tag_questions(RED_7, Random(1))}
    assert {"Red 7 counts +1.", "Black 7 counts 0."} <= workings and not RED_7.halves


def test_a_saved_decision_keeps_its_red_7_count():
    session = sit("7H 7D 7S 9C", system="red-7")
    session.deal([10_00])
    session.play(Action.STAND)
    (saved,) = decisions.of_round(session.profile.database, 1, STRIP)
    assert RED_7.count_at(saved.decision).running == -10


@pytest.mark.parametrize(("name", "for_bets"), [("hi-opt-1", 14), ("hi-opt-2", 22), ("omega-2", 25)])
def test_spare_aces_move_the_count_for_bets_alone(name, for_bets):
    seen = cards_named("3 4 5 6 " * 3 + "8 8 8 8 " * 2)
    plain = SYSTEMS[name].count(Rules.parse("2D"), seen)
    count = SYSTEMS[name].with_aces().count(Rules.parse("2D"), seen)
    assert (count.aces.seen, count.aces.spare, count.for_bets.running) == (0, 2, for_bets)
    assert count.fair_readings == plain.fair_readings and plain.for_bets == plain


def test_the_option_of_a_side_count_waits_for_a_system_that_takes_one():
    kept = [name for name in SYSTEMS if Options(system=name, ace_side_count=True).counting.counts_aces]
    assert kept == ["hi-opt-1", "hi-opt-2", "omega-2"]


@pytest.mark.parametrize(
    ("system", "ramp"),
    [
        ("halves", "2:2 3:4 4:6 5:8"),
        ("zen", "4:2 6:4 8:6 10:8"),
        ("ko", "-4:2 0:4 4:6 7:8"),
        ("red-7", "0:2 3:4 7:6 10:8"),
    ],
)
def test_a_system_has_its_first_ramp_whatever_is_set_for_another(system, ramp):
    assert Options(system=system, ramps={"hi-lo": Ramp.parse("1:3")}).ramp(6) == Ramp.parse(ramp)


def test_the_flash_drill_asks_for_the_aces_after_the_count():
    drill = FlashExercise(Trainer(sit(system="hi-opt-2", ace_side_count=True).profile))
    drill.ask().start()
    seen = []
    for miscounted_aces, pace in ((0, FIRST_PACE + PACE_STEP), (1, FIRST_PACE)):
        while not isinstance(prompt := drill.ask(), NumberPrompt):
            seen += cards_of(prompt.hands)
            prompt.turn()
        assert prompt.judge(drill.system.sum(seen)).right
        aces = sum(card.pips == 1 for card in seen)
        assert drill.ask().judge(aces + miscounted_aces).right is not bool(miscounted_aces)
        assert drill.pace == pace
    assert drill.over


def test_counting_down_a_deck_ends_with_the_aces():
    drill = DeckCountdown(Trainer(sit(system="hi-opt-1", ace_side_count=True).profile), course.STEPS[1])
    while drill.counting:
        drill.ask().turn()
    assert drill.ask().judge(drill.system.sum(drill.deck)).right and not drill.over
    assert drill.ask().judge(sum(card.pips == 1 for card in drill.deck)).right and drill.over


def test_a_full_shoe_asks_for_the_aces_up_to_its_last_round():
    trainer = Trainer(sit(rules="1D", system="omega-2", ace_side_count=True).profile)
    session = open_full_shoe(trainer, course.STEPS[-1])
    seen = []
    while not session.mode.finished:
        events = session.deal([10_00])
        while legal := session.casino.legal:
            events = session.play(Action.STAND if Action.STAND in legal else Action.DECLINE)
        seen += session.casino.round.face_up
        if question := session.mode.round_shown(isinstance(events[-1], ShoeShuffled)):
            session.answer_count(question, SYSTEMS["omega-2"].sum(seen))
            assert not session.mode.finished
            session.answer_count(question.follow_up, sum(card.pips == 1 for card in seen))
    assert session.mode.report[0] == "Passed!" and all(session.mode.answers)


def test_the_coach_cites_a_running_count():
    session = sit("TS AH 9D 9C", system="ko")
    session.deal([10_00])
    advice = grading.advise(session.casino.round.decision, Standard.INDICES, LearnedIndices(KO, Indices(3, ())))
    assert advice.reason == "The running count is -22, below the index of +3."
    assert in_brief(IndexPlay("H12", "2", 3, "S", "H", 0, running=True), STRIP) == "stand from running +3, else hit"


@pytest.mark.slow
def test_ko_turns_near_its_published_counts():
    """Vancura and Fuchs insure from +3, and make these plays from the pivot of +4, or from the key count of +1."""
    found = compute_indices(Rules.parse("2D S17 DAS PEN65"), KO)
    numbers = {name_of(play): play.index for play in found.plays}
    published = {"H16 T S/H": 1, "H15 T S/H": 4, "H12 2 S/H": 4, "H10 T D/H": 4, "H9 7 D/H": 4}
    assert found.insurance == 3
    assert {name: numbers[name] for name in published} == pytest.approx(published, abs=1)


@pytest.mark.slow
def test_a_running_index_is_where_its_play_starts_to_pay():
    insurance, plays = compute_departures(Rules.parse("1D S17 SP2 PEN60"), RED_7)
    assert insurance.running and len(plays) > 50
    for play, departure in plays.items():
        gains = dict(zip(departure.counts, departure.gains, strict=True))
        side = 1 if departure.upward else -1
        assert play.running and side * gains[play.index - 1] <= 0 <= side * gains[play.index]
