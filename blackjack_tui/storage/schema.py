"""Checking that a file is a sound saved game, and bringing it up to the latest format."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from blackjack_tui.storage import migrations, shape
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.errors import StorageError

APPLICATION_ID = int.from_bytes(b"BJ21")
# Larger files are not read from end to end at start-up: damage in them is reported when it is reached.
CHECKED_UP_TO_BYTES = 2_000_000


def latest() -> int:
    return len(migrations.STEPS)


def check(sql: sqlite3.Connection, path: Path) -> int:
    """Refuse a file that is not a sound saved game, and return its format. It writes nothing."""
    size = path.stat().st_size
    logged = Path(f"{path}-wal").exists()  # then the file alone need not be whole
    sql.execute("BEGIN")
    with sql:
        version: int = _pragma(sql, "user_version")
        blank = version == 0 and _pragma(sql, "schema_version") == 0 and not 0 < size < 512
        require(blank or (_pragma(sql, "application_id") == APPLICATION_ID and version > 0), "it is not a saved game")
        if version > latest():
            raise StorageError(
                f"{path} was saved by a newer version of blackjack-tui (format {version}; this one reads up "
                f"to {latest()}). Upgrade to open it. It has not been changed."
            )
        require(logged or not size % _pragma(sql, "page_size"), "it has been cut short")
        require(size > CHECKED_UP_TO_BYTES or _pragma(sql, "quick_check(1)") == "ok", "it fails SQLite's check")
        # With its tables known to be whole, an error in a query can only be ours.
        require(_shape(sql) >= _shape_of_format(version), "a table, column or index is missing")
    return version


def migrate(sql: sqlite3.Connection, to: int | None = None) -> None:
    """Bring a file up to the latest format, or to format `to`, in one transaction."""
    version = latest() if to is None else to
    if _pragma(sql, "user_version") < version:
        sql.execute("BEGIN IMMEDIATE")
        with sql:
            for step in migrations.STEPS[_pragma(sql, "user_version") : version]:
                step(sql)
            sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            sql.execute(f"PRAGMA user_version = {version}")


def _pragma(sql: sqlite3.Connection, name: str) -> Any:
    return sql.execute(f"PRAGMA {name}").fetchone()[0]


def _shape(sql: sqlite3.Connection) -> set[tuple[str, str | None]]:
    query = "SELECT item.name, field.name FROM sqlite_master item LEFT JOIN pragma_table_info(item.name) field"
    return set(sql.execute(query))


@cache
def _shape_of_format(version: int) -> set[tuple[str, str | None]]:
    if version == shape.FORMAT:
        columns = ((table, column) for table, names in shape.COLUMNS.items() for column in names.split())
        return {*columns, *((index, None) for index in shape.INDEXES)}
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as sql:
        migrate(sql, version)
        return _shape(sql)
