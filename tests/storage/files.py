import json
import sqlite3
from contextlib import closing

from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from tests.helpers import ROOT, sit

FOLDER = ROOT / "tests" / "storage"


def saved(*cards, **given):
    return sit(*cards, database=Database(saved_file(), to_play=True), **given)


def make_a_move(session, rng):
    """A play, a watched round, or a deal with side bets."""
    if session.casino.legal:
        session.play(rng.choice(session.casino.legal))
    elif rng.random() < 0.2:
        session.watch()
    else:
        session.deal([5_00, 10_00], [{SideBet.PAIRS: 1_00}, dict.fromkeys(SideBet, 3_00)])


def write_sql(script):
    saved_file().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(saved_file())) as sql:
        sql.executescript(script)


def restore(name):
    """Put a released file in place. Returns what the release that saved it said of it."""
    write_sql((FOLDER / f"{name}.sql").read_text(encoding="utf-8"))
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def restore_evening():
    return restore("format-1-evening")
