"""The file's formats. A change is a new step: steps that have been released are never edited."""

import sqlite3
from typing import Any

from blackjack_tui.storage.codec import packed, require, unpacked
from blackjack_tui.storage.migrations.format_5 import to_format_5

_FORMAT_1 = """
    CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE buy_ins (id INTEGER PRIMARY KEY, time TEXT NOT NULL, cents INTEGER NOT NULL);
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        rules TEXT NOT NULL,
        bets TEXT NOT NULL,
        opening_cents INTEGER NOT NULL,
        unseen TEXT NOT NULL,
        cards TEXT NOT NULL,
        dealer TEXT,
        hands TEXT,
        net_cents INTEGER,
        block INTEGER,
        play_cents REAL,
        mistakes INTEGER
    );
    CREATE INDEX rounds_with_mistakes ON rounds (id) WHERE mistakes > 0;
    CREATE INDEX rounds_by_swing ON rounds (abs(net_cents));
    CREATE TABLE decisions (
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        action TEXT NOT NULL,
        hand TEXT NOT NULL,
        up TEXT NOT NULL,
        legal TEXT NOT NULL,
        unseen TEXT NOT NULL,
        bet_cents INTEGER NOT NULL,
        hands_in_box INTEGER NOT NULL,
        standard TEXT NOT NULL,
        system TEXT NOT NULL,
        grade TEXT,
        PRIMARY KEY (round, number)
    ) WITHOUT ROWID;
    CREATE INDEX decisions_to_grade ON decisions (round, number) WHERE grade IS NULL;
    CREATE TABLE blocks (
        id INTEGER PRIMARY KEY,
        day TEXT NOT NULL,
        rules TEXT NOT NULL,
        first_round INTEGER NOT NULL,
        tally TEXT NOT NULL
    );
    CREATE INDEX blocks_by_day ON blocks (day);
    CREATE TABLE leaks (
        day TEXT NOT NULL,
        situation TEXT NOT NULL,
        mistakes INTEGER NOT NULL,
        cost_cents REAL NOT NULL,
        PRIMARY KEY (day, situation)
    ) WITHOUT ROWID;
    CREATE TABLE lessons (
        cell TEXT NOT NULL,
        answer TEXT NOT NULL,
        memory TEXT NOT NULL,
        owed INTEGER NOT NULL,
        PRIMARY KEY (cell, answer)
    ) WITHOUT ROWID;
    """
_TALLY_IN_FORMAT_1 = (
    *("rounds", "wins", "losses", "blackjacks", "staked_cents", "net_cents"),
    *("decisions", "mistakes", "cost_cents", "play_cents", "squares", "exposure"),
)


def _to_format_1(sql: sqlite3.Connection) -> None:
    for statement in _FORMAT_1.split(";"):
        sql.execute(statement)


def _to_format_2(sql: sqlite3.Connection) -> None:
    """Rounds keep their events, and a tally's fields have names."""
    sql.execute("ALTER TABLE rounds ADD COLUMN events TEXT")
    for block, stored in sql.execute("SELECT id, tally FROM blocks").fetchall():
        figures = unpacked(list[Any], stored)
        require(len(figures) == len(_TALLY_IN_FORMAT_1), "a tally is not whole")
        named = dict(zip(_TALLY_IN_FORMAT_1, figures, strict=True))
        sql.execute("UPDATE blocks SET tally = ? WHERE id = ?", (packed(named), block))


def _to_format_3(sql: sqlite3.Connection) -> None:
    """Rounds have other players and side bets."""
    sql.execute("ALTER TABLE rounds ADD COLUMN others INTEGER NOT NULL DEFAULT 0")
    sql.execute("ALTER TABLE rounds ADD COLUMN side_bets TEXT NOT NULL DEFAULT '[]'")
    sql.execute("ALTER TABLE rounds ADD COLUMN side_expected_cents REAL NOT NULL DEFAULT 0")


# A key's columns come first, or SQLite 3.40's check takes a table WITHOUT ROWID for damaged.
_FORMAT_4 = """
    ALTER TABLE rounds ADD COLUMN counted TEXT;
    ALTER TABLE rounds ADD COLUMN answers TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE rounds ADD COLUMN table_id INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE decisions ADD COLUMN has_index INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE blocks ADD COLUMN table_id INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE blocks ADD COLUMN counting TEXT;
    ALTER TABLE leaks RENAME TO older_leaks;
    CREATE TABLE leaks (
        day TEXT NOT NULL,
        situation TEXT NOT NULL,
        table_id INTEGER NOT NULL DEFAULT 0,
        mistakes INTEGER NOT NULL,
        cost_cents REAL NOT NULL,
        PRIMARY KEY (day, situation, table_id)
    ) WITHOUT ROWID;
    INSERT INTO leaks SELECT day, situation, 0, mistakes, cost_cents FROM older_leaks;
    DROP TABLE older_leaks
    """


def _to_format_4(sql: sqlite3.Connection) -> None:
    """Rounds keep a counter's record, and the saved table that they were played at."""
    for statement in _FORMAT_4.split(";"):
        sql.execute(statement)


# Step n takes a file from format n to format n + 1. Format 0 is an empty file.
STEPS = (_to_format_1, _to_format_2, _to_format_3, _to_format_4, to_format_5)
