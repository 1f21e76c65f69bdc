import subprocess
import sys
from random import Random

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.sitting.review import report
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.storage import history, ledger, migrations
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.storage.location import saved_file
from blackjack_tui.training.course import STEPS
from blackjack_tui.training.drills import Topic
from tests.helpers import ROOT, asked, play, play_at_random, run, sit
from tests.storage.files import saved, write_sql


def on_the_table(sitting):
    casino = sitting.casino
    return (
        casino.bankroll_cents,
        casino.legal,
        list(casino.shoe.cards),
        casino.legal and casino.round.spot,
        sitting.count,
    )


def test_every_moment_is_restored_even_in_a_dry_shoe():
    rng, sitting, dry = Random(4), sit(rules="1D PEN90 DAS"), 0
    for _ in range(600):
        if sitting.casino.legal:
            sitting.play(rng.choice(sitting.casino.legal))
        else:
            sitting.deal([5_00, 5_00])
        dry += sitting.casino.shoe.ran_dry
        before = on_the_table(sitting)
        sitting = sit(rules="1D PEN90 DAS", database=sitting.database, seed=rng.random())
        assert on_the_table(sitting) == before
    assert dry


def test_a_round_is_finished_under_its_own_rules():
    sitting = saved("T 6 8 A 4", rules="H17")
    sitting.deal([10_00])
    sitting.database.close()
    assert "Bankroll: $990.00" in run("--rules", "S17", typed="s\n").stdout


def test_options_are_remembered_but_a_flag_is_not():
    first = sit(rules="1D", theme="velvet", limits=Limits.of_dollars(25, 1000))
    second = sit(database=first.database)
    assert (second.options, second.casino.rules.decks, second.bets_cents) == (first.options, 6, [25_00])


def test_a_duel_cannot_be_escaped():
    first = sit("2 3 2 3", game="duel")
    first.deal_simple(Game.DUEL)
    second = sit(database=first.database, seed=9)
    assert second.simple[Game.DUEL].hand == first.simple[Game.DUEL].hand
    for sitting in (first, second):
        sitting.play_simple(Game.DUEL, Action.HIT)
    assert second.simple[Game.DUEL].dealt == first.simple[Game.DUEL].dealt
    second.play_simple(Game.DUEL, Action.STAND)
    assert sum(sit(database=first.database).simple[Game.DUEL].score) == 1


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
        sitting = saved()
        played = sitting.casino.open_round
        stakes = played.opening_cents - played.funds_cents if played else 0
        results = [past.net_cents for past in history.oldest_first(sitting.database)]
        assert sitting.casino.bankroll_cents + stakes == ledger.bought_in_cents(sitting.database) + sum(results)
        assert len(results) >= shown
        sitting.database.close()
    assert shown > 8
    assert asked("stats")["decisions"] == sum(len(past["decisions"]) for past in asked("history"))


def test_a_second_copy_is_offered_practice():
    first = saved()
    refused, practised = run(typed="n\n"), run(typed="y\n10\nn\ns\n")
    assert "Another copy" in refused.stdout and "Your bet" not in refused.stdout
    assert "practice: nothing is saved" in practised.stdout
    assert asked("history") == []
    first.database.close()
    assert "Another copy" not in run().stdout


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
    sitting = saved()
    play_at_random(sitting, Random(1), 5)
    sitting.database.close()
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
    sitting = saved()
    with sitting.database.transaction() as sql:
        sql.execute(f"PRAGMA {pragma}")
    with pytest.raises(StorageError, match=cause):
        play_at_random(sitting, Random(1), 500)
    sitting.database.close()
    play_at_random(saved(), Random(1), 1)
    stats = asked("stats")
    assert stats["bankroll_cents"] == asked("history")[-1]["bankroll_cents"]


def test_starting_again_keeps_a_copy():
    sitting = saved("T T 8 9", theme="velvet")
    sitting.deal([100_00])
    play(sitting, "s")
    copies = [sitting.start_again(), sitting.start_again()]
    assert (sitting.casino.bankroll_cents, asked("history"), sit(database=sitting.database).options.theme) == (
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
    sitting = saved()
    assert (sitting.options.theme, sitting.casino.rules, str(sitting.casino.hand)) == (
        "velvet",
        Rules.parse("reno"),
        "10 of Spades, 6 of Spades",
    )
    assert [past.net_cents for past in history.oldest_first(sitting.database)] == [750, -2000]
    found, trainer = report(sitting.coach), Trainer(sitting)
    assert (found.bankroll_cents, found.leaks[0].situation, found.duel) == (98_750, Situation("H11", "6"), (1, 0, 0))
    assert (trainer.best(STEPS[0]), trainer.syllabus().topic(Topic.MISTAKES)) == (
        (19, 20, 31.5),
        [Situation("H11", "6")],
    )
    with sitting.database.transaction() as sql:
        assert sql.execute("PRAGMA user_version").fetchone()[0] == len(migrations.STEPS)
