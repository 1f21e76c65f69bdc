"""A file that the first release saved opens whole, resumes and replays the same."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK, unseen_counts
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.events import ShoeShuffled
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.storage import history
from blackjack_tui.storage.codec import encode
from blackjack_tui.storage.location import saved_file
from blackjack_tui.storage.migrations.format_1_events import Format1Decision, Format1Round, events_of
from blackjack_tui.storage.records import PastHand
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.training.course import STEPS
from blackjack_tui.training.drills import DrillTopic
from blackjack_tui.training.trainer import Trainer
from tests.engine.strategies import NO_HOUSE_RULES, any_rules
from tests.helpers import asked, last_round, play
from tests.storage.files import restore_evening, saved, write_sql


def holds(found, released):
    """Everything that was released is still there. More may have been added."""
    if isinstance(released, dict):
        return all(holds(found[key], value) for key, value in released.items())
    if isinstance(released, list):
        return len(found) == len(released) and all(map(holds, found, released))
    return found == pytest.approx(released)


@pytest.mark.parametrize("played_since", [False, True])
def test_history_and_stats_say_the_same(played_since):
    released = restore_evening()
    if played_since:
        saved().profile.database.close()
    before = saved_file().read_bytes()
    assert holds(asked("history"), released["history"]) and holds(asked("stats"), released["stats"])
    assert played_since or saved_file().read_bytes() == before


@pytest.mark.slow
def test_options_lessons_passes_and_own_indices_are_kept():
    restore_evening()
    session = saved()
    options, trainer = session.options, Trainer(session.profile)
    assert (options.theme, options.standard, options.limits) == ("midnight", "indices", Limits.of_dollars(10, 2000))
    assert (options.unit_cents, str(options.ramp(6)), session.casino.limits) == (25_00, "+4:1", options.limits)
    assert session.mode.simple_games[Game.DUEL].legal
    assert Situation("H12", "3") in trainer.syllabus().lessons and trainer.syllabus().topic(DrillTopic.MISTAKES)
    assert all(STEPS[step].passed(trainer.best(STEPS[step])) for step in (2, 5))
    learned = session.profile.learned_indices(STRIP, options.counting)
    assert (learned.insurance, len(learned.plays)) == (4, 7)
    assert [play.index for play in learned.plays if play.situation == ("H12", "3")] == [5]


def test_the_open_split_goes_on_with_the_same_cards():
    released = restore_evening()
    session = saved()
    assert [[card.code for card in hand] for hand in session.casino.hands] == [["8S", "3D", "KS"], ["8H", "10H"]]
    play(session, "s")
    assert [card.code for card in session.casino.dealer] == ["6D", "9C", "7C"]
    assert session.casino.bankroll_cents == released["stats"]["bankroll_cents"] + 75_00
    assert history.events_of(session.profile.database, last_round(session).id) == session.casino.round.events


def test_every_round_replays_the_same_without_the_engine(monkeypatch):
    released = restore_evening()
    session = saved()
    monkeypatch.delattr(Round, "__init__")
    for past, shown in zip(history.oldest_first(session.profile.database), released["events"], strict=True):
        events = history.events_of(session.profile.database, past.id)
        assert len(events) == len(shown)
        for event, (kind, *fields) in zip(events, shown, strict=True):
            told = [event.bets_cents] if kind == "RoundStarted" else list(event)
            assert (type(event).__name__, encode(told)[: len(fields)]) == (kind, fields)


@pytest.mark.slow
@given(any_rules(**NO_HOUSE_RULES), st.integers(0, 10**6), st.sampled_from([25, 1000]))
def test_any_round_of_format_1_gets_back_the_events_that_it_had(rules, seed, bankroll):
    rng = Random(seed)
    top = rng.choice(["", "8 A A 8 A 8 8", "A A T A T T A"])
    game = CasinoGame(rules, bankroll=bankroll, rng=rng, cards=parse_cards(top, rules))
    while not game.broke and rng.random() < 0.9:
        game.deal(*[5] * min(rules.most_boxes, game.bankroll_cents // 5_00))
        played, made = game.round, []
        while game.legal:
            action = Action.SPLIT if Action.SPLIT in game.legal else rng.choice(game.legal)
            decision = played.decision
            made.append(Format1Decision(action, list(decision.hand), decision.bet_cents, decision.hands_in_box))
            game.play(action)
        results = [PastHand.of(hand) for hand in played.hands]
        events = events_of(Format1Round(rules.in_full, [5] * len(played.bets_cents), played.dealt, results), made)
        assert events == [event for event in played.events if not isinstance(event, ShoeShuffled)]


def test_a_pass_saved_without_its_decks_holds_for_any():
    restore_evening()
    trainer = Trainer(saved().profile)
    for decks in range(1, 9):
        trainer.profile.choose(rules=Rules.parse(f"{decks}D"))
        assert STEPS[2].passed(trainer.best(STEPS[2]))


@pytest.mark.parametrize("name", ["hi-lo", "ko", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "halves"])
def test_a_round_saved_without_its_count_is_counted_by_its_system(name):
    restore_evening()
    write_sql(f"UPDATE decisions SET system = '{name}'")
    for past in history.oldest_first(saved().profile.database):
        system = SYSTEMS[name if past.decisions else "hi-lo"]
        whole_shoe = zip(DECK, unseen_counts(past.rules), past.unseen, strict=False)
        count = system.count(past.rules, [card for card, full, left in whole_shoe for _ in range(full - left)])
        assert past.counted == (system.name, count.running, count.true if system.balanced else None, None)


def test_a_saved_ramp_becomes_that_of_the_system_in_use():
    restore_evening()
    assert saved().profile.options.ramps == {"hi-lo": Ramp.parse("4:1")}
