"""A damaged file is named and is never a traceback, and an error of ours is never called damage."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from random import Random

import pytest

from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.modes.free_play.farewell import farewell
from blackjack_tui.profile.options import Options
from blackjack_tui.review import report
from blackjack_tui.storage import decisions, history
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.storage.location import saved_file
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.training.course import STEPS
from blackjack_tui.training.trainer import Trainer
from blackjack_tui.tui.review.replay import scenes_of
from tests.helpers import ROOT, Clock, asked, events_of, play_at_random, run
from tests.storage.files import make_a_move, restore_evening, saved, write_sql

NONSENSE = [None, "", "x", "AS", -1, 0, 7, 1e308, 2**62, float("inf"), float("nan"), True, [], {}, [1], {"a": 1}]


def spoilt(value, rng):
    """One part of a JSON value, replaced or taken out."""
    if not (isinstance(value, dict | list) and value and rng.random() < 0.9):
        return rng.choice(NONSENSE)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.15:
        del value[key]
    else:
        value[key] = spoilt(value[key], rng)
    return value


def spoil_one_value(rng):
    with closing(sqlite3.connect(saved_file())) as sql, sql, suppress(sqlite3.IntegrityError):
        table = rng.choice(
            ["slots", "slots", "cache", "rounds", "rounds", "decisions", "blocks", "leaks", "lessons", "buy_ins"]
        )
        rows = sql.execute(f"SELECT * FROM {table}")
        names, row = [column[0] for column in rows.description], rng.choice(rows.fetchall()[-9:])
        place = rng.randrange(len(names))
        if str(row[place]).startswith(("{", "[")) and rng.random() < 0.85:
            new = json.dumps(spoilt(json.loads(row[place]), rng))
        else:
            new = rng.choice([b"\xff", "[", *NONSENSE[:10]])
        where = f"{names[0]} IS ? AND {names[1]} IS ?"
        sql.execute(f"UPDATE {table} SET {names[place]} = ? WHERE {where}", (new, *row[:2]))
        return table, row[0], names[place], new


def use_everything():
    for command in (["stats"], ["history"], ["history", "--json"]):
        assert run(*command).exit_code in (0, 2)
    session = saved()
    with closing(session.profile.database):
        for past in history.oldest_first(session.profile.database):
            scenes_of(past, events_of(session, past))
        trainer = Trainer(session.profile)
        syllabus = trainer.syllabus()
        syllabus.queue(syllabus.cells)
        for situation in syllabus.lessons:
            trainer.record(situation, syllabus.cells[situation].code, True, trainer.clock())
        for step in STEPS:
            step.passed(trainer.best(step))
        while session.casino.legal:
            session.play(session.casino.legal[0])
        session.set_table()
        session.affordable_side_bets()
        if session.casino.company.others:
            session.watch()
        report.report(session.coach, report.Period.WEEK)
        farewell(session)


def after_a_released_evening():
    restore_evening()
    session = saved(standard="basic", limits=Options().limits)
    play_at_random(session, Random(1), 3)
    session.deal([5_00, 5_00])
    return session


def in_company():
    session, rng = saved(others=3, mixed_company=True, side_bets=True), Random(1)
    session.profile.choose(rules=Rules.parse("2D PITCH DAS"))
    while session.recorder.rounds_dealt < 8 or not session.casino.legal:
        make_a_move(session, rng)
    report.report(session.coach)
    return session


@pytest.mark.slow
@pytest.mark.parametrize("played", [after_a_released_evening, in_company])
@pytest.mark.parametrize("seed", range(int(os.environ.get("DAMAGE_SEEDS", 2))))
def test_any_one_spoilt_value_is_named_or_mended(played, seed, tmp_path, monkeypatch):
    played().profile.database.close()
    rng = Random(seed)
    sound = shutil.copy(saved_file(), tmp_path)
    for trial in range(40):
        monkeypatch.setenv("BLACKJACK_TUI_HOME", str(tmp_path / str(trial)))
        saved_file().parent.mkdir()
        shutil.copy(sound, saved_file())
        print(spoil_one_value(rng))
        try:
            use_everything()
        except StorageError as error:
            assert f"{saved_file()} is damaged" in str(error)


@pytest.mark.parametrize(
    "script", ["DROP TABLE leaks", "DROP INDEX rounds_by_swing", "ALTER TABLE rounds RENAME COLUMN cards TO other"]
)
def test_a_missing_part_is_damage(script):
    saved().profile.database.close()
    write_sql(script)
    result = run("stats")
    assert result.exit_code == 2 and "is missing" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("key", ["career", "effects%"])
@pytest.mark.parametrize(
    "value", ['{"run": "x", "base": "x", "slopes": 3}', "[", '{"run": null, "base": 0, "slopes": []}']
)
def test_computed_values_are_computed_again(key, value):
    session = saved(rules="1D")
    play_at_random(session, Random(2), 12)
    before = report.report(session.coach)
    write_sql(f"UPDATE cache SET value = '{value}' WHERE name LIKE '{key}'")
    assert report.report(session.coach) == before


@pytest.mark.parametrize(
    "slip", [lambda sql: len(3), lambda sql: {}["x"], lambda sql: sql.nothing, lambda sql: sql.execute("SELEC 1")]
)
def test_an_error_of_ours_is_not_called_damage(slip):
    ours = (TypeError, KeyError, AttributeError, sqlite3.OperationalError)
    with pytest.raises(ours), saved().profile.database.transaction() as sql:
        slip(sql)


def test_every_upsert_names_its_target_as_sqlite_3_34_needs():
    source = " ".join(path.read_text(encoding="utf-8") for path in (ROOT / "blackjack_tui" / "storage").glob("*.py"))
    assert source.count("ON CONFLICT") == source.count("ON CONFLICT (") > 0


@pytest.mark.slow
@pytest.mark.parametrize("killed", [False, True])
def test_a_copy_is_whole_or_absent(home, killed):
    resource = pytest.importorskip("resource")
    session = saved()
    play_at_random(session, Random(1), 20)
    session.profile.database.close()
    code = f"""
import resource, signal
from blackjack_tui.modes.free_play.mode import start_again
from tests.storage.files import saved
session = saved()
signal.signal(signal.SIGXFSZ, signal.{"SIG_DFL" if killed else "SIG_IGN"})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit({resource.RLIMIT_FSIZE}, (9000, 9000))
start_again(session)"""
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode < 0 if killed else "quota or size limit" in result.stderr
    assert "start again" not in result.stderr.lower()
    assert [path.name for path in home.glob("*.sqlite3")] == ["blackjack.sqlite3"]
    assert asked("stats")["rounds"] == 20


@pytest.mark.parametrize("still_logged", [False, True])
def test_a_read_only_folder_is_read_and_left_alone(home, monkeypatch, still_logged):
    session = saved(clock=Clock(), rules="1D")
    play_at_random(session, Random(1), 5)
    if not still_logged:
        session.profile.database.close()
    before = {path: path.read_bytes() for path in home.iterdir()}
    monkeypatch.setattr(os, "access", lambda path, mode: not str(path).startswith(str(home)))  # as root, it never is
    assert len(asked("history")) == asked("stats")["rounds"] == 5
    assert {path: path.read_bytes() for path in home.iterdir()} == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses a folder for any user name")
def test_a_home_that_leads_nowhere_is_named(monkeypatch):
    monkeypatch.setenv("BLACKJACK_TUI_HOME", "~no-such-user/x")
    for result in (run(), run("stats")):
        assert result.exit_code == 2 and "BLACKJACK_TUI_HOME" in result.stderr


@pytest.mark.slow
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")  # noqa: PTH110
@pytest.mark.parametrize("command", ["history --csv", "score A K", "count 5", "--plain", "--help", ""])
def test_output_that_cannot_be_written_is_named(command):
    result = subprocess.run(
        f"{sys.executable} -m blackjack_tui {command} < /dev/null > /dev/full",
        shell=True,
        capture_output=True,
        check=False,
    )
    assert result.returncode == 2
    assert result.stderr.splitlines() == [b"Error: Cannot write the output: No space left on device."]


@pytest.mark.slow
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")  # noqa: PTH110
@pytest.mark.parametrize(
    ("command", "status", "begins"),
    [
        ("history --csv >&-", 0, b""),
        ("score Z 2>&-", 2, b""),
        ("score Z 2> /dev/full", 2, b""),
        ("score A > /dev/full 2>&1", 2, b""),
        ("plan --indices none --precision 1 --json 2>&-", 0, b'{"ramp"'),
    ],
)
def test_a_closed_or_full_stream_changes_no_status(command, status, begins):
    result = subprocess.run(
        f"{sys.executable} -m blackjack_tui {command}", shell=True, capture_output=True, check=False
    )
    assert (result.returncode, result.stdout[:7], result.stderr) == (status, begins, b"")


def test_the_format_knows_every_standard_and_no_system_has_been_renamed():
    assert tuple(Standard) == decisions.STANDARDS
    assert SYSTEMS.keys() >= {"hi-lo", "ko", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "halves"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "sound", "damaged"),
    [
        ("rounds SET events", '"hand":0,"card":null', '"hand":1,"card":null'),
        ("rounds SET events", '"hand":0,"card":null', '"hand":0,"card":"AS"'),
        ("rounds SET events", '"event":"shown","hand":0', '"event":"shown","hand":1'),
        ("rounds SET events", '"cards":["KS","6S"]', '"cards":["KS"]'),
        ("rounds SET events", '"cards":["KS","6S"]', '"cards":["KS","AC"]'),
        ("rounds SET events", '"event":"side bet","hand":1', '"event":"side bet","hand":0'),
        ("rounds SET events", '"manner":"steady"', '"manner":null'),
        ("rounds SET side_bets", '"box":1', '"box":2'),
        ("slots SET value", '"before":1', '"before":3'),
        ("slots SET value", '"manner":"steady"', '"manner":null'),
    ],
)
def test_company_that_does_not_add_up_is_damage(table, sound, damaged):
    session = saved("KS 9H 2C TD 6S 8H 3C 9D QS", rules="2D PITCH", others=2, side_bets=True)
    session.deal([10_00], [{SideBet.PAIRS: 1_00}])
    session.profile.database.close()
    write_sql(f"UPDATE {table} = replace({table.split()[-1]}, '{sound}', '{damaged}')")
    with pytest.raises(StorageError, match="is damaged"):
        saved()
