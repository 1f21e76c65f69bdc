from random import Random

import pytest

from blackjack_tui.coaching import grading
from blackjack_tui.coaching.advice import LearnedIndices
from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.counting import SYSTEMS, Count
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.training import course
from blackjack_tui.training.index_trainer import IndexTrainer
from tests.helpers import play, sit

HI_LO = SYSTEMS["hi-lo"]


def test_only_ko_and_red_7_are_unbalanced():
    assert {name: system.start(6) for name, system in SYSTEMS.items() if not system.balanced} == {
        "ko": -20,
        "red-7": -12,
    }


@pytest.mark.parametrize(
    ("running", "cards", "true"), [(7, 104, 3), (-7, 104, -4), (6, 116, 3), (6, 118, 2), (2, 5, 4)]
)
def test_decks_are_judged_to_a_half_and_the_count_floored(running, cards, true):
    assert Count(running, cards, True).true == true


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hi-lo", "ko", "halves"])
def test_the_count_is_what_a_watcher_would_keep(name):
    """Across splits, a dealer blackjack, shuffles, a dry shoe, and a restart after every play."""
    system, rng, met = SYSTEMS[name], Random(3), set()
    session = sit(rules="2D PEN90", system=name, bankroll=10_000)
    running, face_up = system.start(2), []
    for step in range(700):
        legal = session.casino.legal
        events = (
            session.play(Action.SPLIT if Action.SPLIT in legal else rng.choice(legal))
            if legal
            else session.deal([5_00, 5_00, 5_00])
        )
        for event in events:
            match event:
                case ev.CardDealt(card=card) | ev.HoleCardTurned(card=card) if card:
                    face_up.append(card)
                    running += system.sum([card])
                case ev.RoundEnded():
                    face_up = []
                case ev.ShoeShuffled(ran_dry=ran_dry):
                    running = system.start(2) + system.sum(face_up)
                    met.add("dry" if ran_dry else "shuffle")
                case ev.DealerPeeked(blackjack=True) | ev.ActionTaken(action=Action.SPLIT):
                    met.add(type(event))
        session = sit(rules="2D PEN90", database=session.profile.database, seed=step)
        assert session.count.running == running
    assert len(met) == 4


def test_a_ramp_as_people_type_it():
    ramp = Ramp.parse(" +4 : 8, 2=2;-1:1")
    assert (str(ramp), [ramp.units(count) for count in (-5, 2, 3, 9)]) == ("-1:1 +2:2 +4:8", [1, 2, 2, 8])
    for bad in ("", "2", "2:-1", "2:2 2:4"):
        with pytest.raises(BlackjackError):
            Ramp.parse(bad)


def test_bets_are_checked_against_the_ramp():
    session = sit("2 3 4 5 6 K", rules="1D", check_bets=True)
    assert (session.off_ramp([10_00]), "called for $10" in session.off_ramp([50_00])) == (None, True)
    session.deal([10_00])
    play(session, "s")
    assert session.off_ramp([60_00]) is None and "called for $60" in session.off_ramp([10_00])


@pytest.mark.parametrize("decks", range(1, 9))
def test_kos_ramp_starts_every_shoe_at_one_unit(decks):
    assert sit(rules=f"{decks}D", system="ko").ramp_check.call.cents == 10_00


@pytest.fixture(scope="module")
def counter():
    session = sit(standard="indices")
    session.profile.calculator.indices(session.profile.rules, HI_LO)
    return session


def at_count(counter, cards, keys, running, decks=4, how_many=None):
    session = sit(cards)
    session.deal([10_00])
    play(session, keys)
    unseen = [4 * decks] * 9 + [16 * decks + running // 2]
    unseen[3] -= running - running // 2
    indices = counter.profile.calculator.indices(counter.profile.rules, HI_LO)
    learned = LearnedIndices(HI_LO, indices._replace(plays=indices.plays[:how_many]))
    return grading.advise(session.casino.round.decision._replace(unseen=tuple(unseen)), Standard.INDICES, learned)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cards", "keys", "running", "right"),
    [
        ("T T 6 9", "", 10, "surrender"),
        ("T T 2 9 4", "h", 10, "stand"),
        ("T T 2 9 4", "h", -6, "hit"),
        ("T T 5 9", "", -6, "hit"),
        ("T 6 T 9", "", 24, "split"),
        ("T 6 T 9", "", 6, "stand"),
        ("5 A 5 9", "n", 24, "double"),
        ("8 T 8 9", "", 0, "split"),
        ("8 T 8 9", "", 14, "surrender"),
        ("6 6 3 9", "", 0, "double"),
        ("6 3 3 9", "", -14, "hit"),
        ("T A 9 9", "", 18, "insurance"),
        ("T A 9 9", "", 6, "decline"),
        ("T 3 2 9", "", 8, "stand hit"),
    ],
)
def test_index_plays_grade_a_hand(counter, cards, keys, running, right):
    advice = at_count(counter, cards, keys, running)
    assert (advice.best, advice.right) == (right.split()[0], set(right.split()))


def test_the_index_that_is_cited_is_the_one_that_changes_the_play(counter):
    assert at_count(counter, "T T 6 9", "", -15).reason == "The true count is -4, below the index of -3."


def test_a_play_that_is_not_being_learned_is_not_required(counter):
    assert at_count(counter, "T 6 T 9", "", 24, how_many=3).right == {Action.STAND, Action.SPLIT}


def test_indices_are_kept_and_can_be_changed(counter, monkeypatch):
    monkeypatch.delattr("blackjack_tui.odds.indices.compute_indices")
    again = sit(
        database=counter.profile.database,
        chosen_indices={"hi-lo": IndexChoice(best=20, own={"H12 3 S/H": 7, "insurance": 4})},
    )
    learned = again.profile.learned_indices(again.profile.rules, HI_LO)
    assert (len(learned.plays), learned.insurance) == (20, 4)
    assert [play.index for play in learned.plays if (play.row, play.up) == ("H12", "3")] == [7]


def test_index_questions_ask_both_sides(counter):
    questions = IndexTrainer(counter.profile).questions(Random(1))
    assert len(questions) == 20 and all(question.answer in question.decision.legal for question in questions)
    assert {"hit", "stand"} <= {question.answer for question in questions}
    assert all(" up; " in question.working for question in questions)
    assert any(question.decision.offer for question in questions)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_counted_deck_never_comes_to_the_full_decks_count(system):
    for seed in range(30):
        cards, question = course.deck_to_count(system, Random(seed))
        assert 44 <= len(set(cards)) <= 47 and question.answer == system.sum(cards) != system.of_deck
