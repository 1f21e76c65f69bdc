import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.modes.free_play.mode import start_again
from blackjack_tui.review.report import report
from blackjack_tui.storage import history, ledger, migrations
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.storage.location import saved_file
from blackjack_tui.training.course import STEPS
from blackjack_tui.training.drills import DrillTopic
from blackjack_tui.training.trainer import Trainer
from tests.helpers import ROOT, asked, play, play_at_random, run, sit
from tests.storage.files import saved, write_sql


def on_the_table(session):
    casino = session.casino
    return (
        casino.bankroll_cents,
        casino.legal,
        list(casino.shoe.cards),
        casino.legal and casino.round.decision,
        session.count,
    )


@pytest.mark.slow
def test_every_moment_is_restored_even_in_a_dry_shoe():
    rng, session, dry = Random(4), sit(rules="1D PEN90 DAS"), 0
    for _ in range(600):
        if session.casino.legal:
            session.play(rng.choice(session.casino.legal))
        else:
            session.deal([5_00, 5_00])
        dry += session.casino.shoe.ran_dry
        before = on_the_table(session)
        session = sit(rules="1D PEN90 DAS", database=session.profile.database, seed=rng.random())
        assert on_the_table(session) == before
    assert dry


def test_a_round_is_finished_under_its_own_rules():
    session = saved("T 6 8 A 4", rules="H17")
    session.deal([10_00])
    session.profile.database.close()
    assert "Bankroll: $990.00" in run("--rules", "S17", typed="s\n").stdout


def test_options_are_remembered_but_a_flag_is_not():
    first = sit(rules="1D", theme="velvet", limits=Limits.of_dollars(25, 1000))
    second = sit(database=first.profile.database)
    assert second.options == replace(first.options, rules=STRIP, types_tokens=False)
    assert (second.casino.rules.decks, second.bets_cents) == (6, [25_00])


def test_a_duel_cannot_be_escaped():
    first = sit("2 3 2 3", game="duel")
    first.mode.simple_games.deal(Game.DUEL)
    second = sit(database=first.profile.database, seed=9)
    assert second.mode.simple_games[Game.DUEL].hand == first.mode.simple_games[Game.DUEL].hand
    for session in (first, second):
        session.mode.simple_games.play(Game.DUEL, Action.HIT)
    assert second.mode.simple_games[Game.DUEL].dealt == first.mode.simple_games[Game.DUEL].dealt
    second.mode.simple_games.play(Game.DUEL, Action.STAND)
    assert sum(sit(database=first.profile.database).mode.simple_games[Game.DUEL].score) == 1


@pytest.mark.slow
def test_kill_9_at_random_moments_loses_nothing():
    rng, command = Random(21), [sys.executable, "-u", "-m", "blackjack_tui", "--plain"]
    shown = 0
    for _ in range(8):
        answers = "".join(rng.choice(["10", "5 5", "h", "s", "s", "d", "p", "y", "n"]) + "\n" for _ in range(3000))
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
            game.stdin.write(answers)
            game.stdin.flush()
            read = game.stdout.read(rng.randint(200, 9000))
            game.kill()
            shown += (read + game.stdout.read()).count("Bankroll: ")
        session = saved()
        played = session.casino.open_round
        stakes = played.opening_cents - played.funds_cents if played else 0
        results = [past.net_cents for past in history.oldest_first(session.profile.database)]
        assert session.casino.bankroll_cents + stakes == ledger.bought_in_cents(session.profile.database) + sum(results)
        assert len(results) >= shown
        session.profile.database.close()
    assert shown > 8
    assert asked("stats")["decisions"] == sum(len(past["decisions"]) for past in asked("history"))


def test_a_second_copy_is_offered_practice():
    first = saved()
    refused, practised = run(typed="n\n"), run(typed="y\n10\nn\ns\n")
    assert "Another copy" in refused.stdout and "Your bet" not in refused.stdout
    assert "practice: nothing is saved" in practised.stdout
    assert asked("history") == []
    first.profile.database.close()
    assert "Another copy" not in run().stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_text("my notes\n" * 200), "damaged"),
        (lambda file: file.write_text("x"), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:8192].ljust(file.stat().st_size, b"\xa5")), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "damaged"),
        (lambda file: write_sql("DELETE FROM slots WHERE name = 'casino'"), "damaged"),
        (lambda file: write_sql("PRAGMA application_id = 7"), "not a saved game"),
        (lambda file: write_sql("UPDATE slots SET value = '{\"shoe\": 3}'"), "damaged"),
        (lambda file: write_sql("PRAGMA user_version = 99"), "newer version"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(spoil, cause):
    session = saved()
    play_at_random(session, Random(1), 5)
    session.profile.database.close()
    spoil(saved_file())
    spoiled = saved_file().read_bytes()
    for result in (run(typed="10\ns\n"), run("stats")):
        assert result.exit_code == 2
        assert str(saved_file()) in result.stderr and cause in result.stderr
    assert saved_file().read_bytes() == spoiled


def test_a_folder_that_cannot_be_written_is_named(home):
    home.write_text("a file where the folder should be")
    result = run()
    assert result.exit_code == 2 and f"Cannot write to {saved_file()}" in result.stderr


@pytest.mark.parametrize(("pragma", "cause"), [("max_page_count = 1", "disk full"), ("query_only = 1", "read-only")])
def test_a_failed_write_keeps_all_that_was_saved(pragma, cause):
    session = saved()
    with session.profile.database.transaction() as sql:
        sql.execute(f"PRAGMA {pragma}")
    with pytest.raises(StorageError, match=cause):
        play_at_random(session, Random(1), 500)
    session.profile.database.close()
    play_at_random(saved(), Random(1), 1)
    stats = asked("stats")
    assert stats["bankroll_cents"] == asked("history")[-1]["bankroll_cents"]


def test_starting_again_keeps_a_copy():
    session = saved("T T 8 9", theme="velvet")
    session.deal([100_00])
    play(session, "s")
    copies = [start_again(session), start_again(session)]
    assert (session.casino.bankroll_cents, asked("history"), sit(database=session.profile.database).options.theme) == (
        100_000,
        [],
        "velvet",
    )
    assert [sit(database=Database(copy)).casino.bankroll_cents for copy in copies] == [90_000, 100_000]


@pytest.mark.parametrize("later", [(), (lambda sql: sql.execute("ALTER TABLE rounds ADD COLUMN note TEXT"),)])
def test_a_format_1_file_opens_whole(home, monkeypatch, later):
    monkeypatch.setattr(migrations, "STEPS", migrations.STEPS + later)
    home.mkdir()
    write_sql((ROOT / "tests" / "storage" / "format-1.sql").read_text())
    session = saved()
    assert (session.options.theme, session.casino.rules, str(session.casino.hand)) == (
        "velvet",
        Rules.parse("reno"),
        "10 of Spades, 6 of Spades",
    )
    assert [past.net_cents for past in history.oldest_first(session.profile.database)] == [750, -2000]
    found, trainer = report(session.coach), Trainer(session.profile)
    assert (found.bankroll_cents, found.leaks[0].situation, found.duel) == (98_750, Situation("H11", "6"), (1, 0, 0))
    assert (trainer.best(STEPS[0]), trainer.syllabus().topic(DrillTopic.MISTAKES)) == (
        (19, 20, 31.5),
        [Situation("H11", "6")],
    )
    with session.profile.database.transaction() as sql:
        assert sql.execute("PRAGMA user_version").fetchone()[0] == len(migrations.STEPS)
