from dataclasses import replace
from random import Random

import pytest

from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds.cells import LETTERS, IndexPlay, Indices
from blackjack_tui.profile.calculator import INDICES
from blackjack_tui.profile.options import Options, ThemeName
from blackjack_tui.profile.profile import OPTIONS, Profile
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.strategy.chosen_indices import (
    ALL_PLAYS,
    ILLUSTRIOUS,
    ILLUSTRIOUS_AS_PUBLISHED,
    NO_PLAYS,
    IndexChoice,
)
from blackjack_tui.strategy.index_plays import hand_name, name_of, play_at, when_it_applies
from blackjack_tui.training.course import STEPS, Result
from blackjack_tui.training.hands import decision_for
from blackjack_tui.training.index_drill import index_questions
from blackjack_tui.training.trainer import BEST, Trainer
from tests.helpers import sit

HI_LO, ZEN = SYSTEMS["hi-lo"], SYSTEMS["zen"]
TWO_DECKS = Rules.parse("2D H17")
STAND_16, STAND_12, DOUBLE_8 = PLAYS = (
    IndexPlay("H16", "T", 1, "S", "H", 0.3),
    IndexPlay("H12", "3", 3, "S", "H", 0.2),
    IndexPlay("H8", "6", 2, "D", "H", 0.1),
)
COMPUTED = Indices(2, PLAYS)


def numbers(indices):
    return {name_of(play): play.index for play in indices.plays}


@pytest.mark.parametrize(
    ("choice", "plays"),
    [(NO_PLAYS, ()), (ALL_PLAYS, PLAYS), (IndexChoice(best=1), PLAYS[:1]), (ILLUSTRIOUS, PLAYS[:2])],
)
def test_sets_with_our_numbers(choice, plays):
    assert choice.learned(STRIP, COMPUTED) == Indices(2, plays)


def test_ticks_add_to_the_best_and_take_from_them():
    choice = IndexChoice(best=2).with_tick(name_of(DOUBLE_8))
    assert choice.learned(STRIP, COMPUTED).plays == PLAYS
    assert choice.without_tick(name_of(STAND_16), COMPUTED).learned(STRIP, COMPUTED).plays == (STAND_12, DOUBLE_8)


def test_the_published_set_is_whole_and_gives_way_to_the_players_own_numbers():
    learned = NO_PLAYS.with_own("H12 2 S/H", 4).with_set(ILLUSTRIOUS_AS_PUBLISHED).learned(STRIP, COMPUTED)
    assert (learned.insurance, len(learned.plays)) == (3, 21)
    assert numbers(learned).items() >= {"H16 T S/H": 0, "H12 3 S/H": 2, "H15 A R/H": 1, "H12 2 S/H": 4}.items()


@pytest.mark.parametrize(
    ("rules", "left_out"),
    [
        ("6D S17", {"H14 T R/H", "H15 T R/H", "H15 9 R/H", "H15 A R/H"}),
        ("6D S17 LS D10", {"H9 2 D/H", "H9 7 D/H"}),
    ],
)
def test_the_published_set_leaves_out_what_does_not_hold_at_a_table(rules, left_out):
    learned = ILLUSTRIOUS_AS_PUBLISHED.learned(Rules.parse(rules), COMPUTED)
    assert set(ILLUSTRIOUS.ticked) - set(numbers(learned)) == left_out


@pytest.mark.parametrize("rules", ["strip", "4D S17", "8D S17 D10 LS"])
def test_each_published_play_turns_at_its_index(rules):
    rules, rng = Rules.parse(rules), Random(1)
    learned = ILLUSTRIOUS_AS_PUBLISHED.learned(rules, Indices(3, ()))
    for play in learned.plays:
        cards = 3 if when_it_applies(play, rules).startswith("3+") else 2
        decision = decision_for(rules, play.situation, 0, rng, cards=cards)
        played = [play_at(decision, learned, count) for count in (play.index, play.index - 1)]
        assert played == [LETTERS[play.above], LETTERS[play.below]], play
    assert all(asked.answer in asked.decision.legal for asked in index_questions(rules, learned, rng))


@pytest.mark.parametrize("rules", ["6D H17 DAS LS", "2D S17 DAS", "1D", "3D", "european", "6D S17 ENHC ES"])
def test_in_any_other_game_the_published_plays_have_computed_numbers(rules):
    assert ILLUSTRIOUS_AS_PUBLISHED.learned(Rules.parse(rules), COMPUTED) == Indices(2, PLAYS[:2])
    assert ILLUSTRIOUS_AS_PUBLISHED.for_game(Rules.parse(rules), HI_LO) == ILLUSTRIOUS


def test_the_published_numbers_are_for_hi_lo_alone():
    assert ILLUSTRIOUS_AS_PUBLISHED.for_game(STRIP, HI_LO) == ILLUSTRIOUS_AS_PUBLISHED
    assert ILLUSTRIOUS_AS_PUBLISHED.for_game(STRIP, ZEN) == ILLUSTRIOUS


def test_surrender_is_decided_before_a_published_stand():
    decision = decision_for(STRIP, Situation("H16", "T"), 0, Random(1))
    assert play_at(decision, ILLUSTRIOUS_AS_PUBLISHED.learned(STRIP, COMPUTED), 2) == "surrender"


@pytest.mark.parametrize(
    ("play", "rules", "when"),
    [
        (STAND_16, "LS", "3+ cards, or no surrender"),
        (STAND_16, "NS", "any cards"),
        (STAND_16._replace(up="A"), "ENHC ES10", "any cards"),
        (STAND_16._replace(above="R"), "LS", "two cards"),
        (STAND_12, "LS", "any cards"),
        (DOUBLE_8, "LS", "two cards"),
        (IndexPlay("PT", "6", 4, "P", "S", 0), "LS", "the pair"),
    ],
)
def test_when_an_index_applies(play, rules, when):
    assert when_it_applies(play, Rules.parse(rules)) == when


def test_a_hand_is_named_with_its_cards_where_surrender_comes_first():
    assert [hand_name(play, STRIP) for play in PLAYS[:2]] == ["hard 16 v 10, 3+ cards", "hard 12 v 3"]


def test_a_learned_play_is_saved_for_its_rules_and_system_at_any_penetration():
    session = sit(chosen_indices={"hi-lo": IndexChoice(best=1), "zen": IndexChoice(best=1)})
    session.coach.learn(session.casino.rules, DOUBLE_8)
    options = sit(database=session.profile.database).options
    assert options.learned(STRIP, HI_LO, COMPUTED).plays == (STAND_16, DOUBLE_8)
    assert options.learned(replace(STRIP, penetration=50), HI_LO, COMPUTED).plays == (STAND_16, DOUBLE_8)
    assert options.learned(TWO_DECKS, HI_LO, COMPUTED).plays == (STAND_16,)
    assert options.learned(STRIP, ZEN, COMPUTED).plays == (STAND_16,)


def test_indices_saved_for_every_table_hold_at_each_until_it_is_changed():
    options = sit(chosen_indices={"hi-lo": IndexChoice(best=2, own={"H12 3 S/H": 7})}).options
    changed = options.index_choice(STRIP, HI_LO).with_own("H12 3 S/H", None)
    options = options.with_index_choice(STRIP, HI_LO, changed)
    assert numbers(options.learned(STRIP, HI_LO, COMPUTED)) == {"H16 T S/H": 1, "H12 3 S/H": 3}
    assert numbers(options.learned(TWO_DECKS, HI_LO, COMPUTED)) == {"H16 T S/H": 1, "H12 3 S/H": 7}


def test_one_more_or_fewer_leaves_the_other_ticks_alone():
    assert (IndexChoice(best=20).one_fewer(COMPUTED), NO_PLAYS.one_fewer(COMPUTED)) == (IndexChoice(best=2), NO_PLAYS)
    assert ALL_PLAYS.one_more(COMPUTED) == ALL_PLAYS
    more = NO_PLAYS.with_tick(name_of(DOUBLE_8)).one_more(COMPUTED)
    assert more.learned(STRIP, COMPUTED).plays == (STAND_16, DOUBLE_8)
    assert more.one_fewer(COMPUTED).learned(STRIP, COMPUTED).plays == (STAND_16,)


def passes(trainer, rules):
    trainer.profile.choose(rules=Rules.parse(rules))
    return [step.name for step in STEPS if step.passed(trainer.best(step))]


def test_passes_that_depend_on_the_decks_are_kept_by_decks():
    trainer = Trainer(sit().profile)
    for step in STEPS:
        trainer.finish(step, Result(10, 10, 30))
    assert passes(trainer, "2D") == ["tags", "deck"]
    assert len(passes(trainer, "6D H17")) == len(STEPS)


def test_a_best_that_cannot_be_is_damage():
    trainer = Trainer(sit().profile)
    BEST.save(trainer.database, Result(0, 0, 1), "hi-lo tags")
    with pytest.raises(StorageError, match="damaged"):
        trainer.best(STEPS[0])


def test_kept_indices_that_make_no_sense_are_taken_as_missing():
    session = sit()
    for play, known in ((STAND_16, Indices(3, (STAND_16,))), (STAND_16._replace(above="X"), None)):
        INDICES.save(session.profile.database, Indices(3, (play,)), f"hi-lo {STRIP}")
        assert session.profile.calculator.known_indices(STRIP, HI_LO) == known


def opened(stored):
    database = Database()
    OPTIONS.save(database, stored)
    return Profile(database).options


def test_an_option_that_was_not_saved_takes_its_default_and_an_unknown_one_is_ignored():
    assert opened({"theme": "velvet", "sound": True}) == Options(theme=ThemeName.VELVET)


def test_a_saved_ramp_opens_though_its_bet_never_changes():
    assert str(opened({"ramps": {"hi-lo": "+2:1"}}).ramp(6)) == "+2:1"


@pytest.mark.parametrize(
    "stored",
    [
        {"rules": "9D"},
        {"limits": [5]},
        {"limits": [50, 5]},
        {"theme": "plaid"},
        {"totals": "yes"},
        {"system": "abacus"},
        {"unit": 0},
        {"unit": "10"},
        {"ramps": {"hi-lo": None}},
        {"ramps": {"ko": "2:"}},
        {"chosen_indices": {"hi-lo": {"own": {"H16 T S/H": 99}}}},
        {"chosen_indices": {"hi-lo 6D S17": {"best": -1}}},
        {"chosen_indices": {"hi-lo 6D S17": {"ticked": "H16 T S/H"}}},
    ],
    ids=str,
)
def test_an_option_of_the_wrong_type_or_out_of_range_is_damage(stored):
    with pytest.raises(StorageError, match="damaged"):
        opened(stored)
