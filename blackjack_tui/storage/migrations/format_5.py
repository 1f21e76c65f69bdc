"""Format 5: `state` becomes `slots` and `cache`, decisions can hold house rules, and old rounds are filled in.

Every name and figure is written out here as it was released, so that this step never changes with the program.
"""

import math
import re
import sqlite3
from typing import Any

from blackjack_tui.storage.codec import decode, packed, require, unpacked
from blackjack_tui.storage.migrations.format_1_events import Format1Decision, Format1Round, events_of
from blackjack_tui.storage.stored_events import pack_events

_TABLES = (
    """CREATE TABLE slots (
        name TEXT NOT NULL, key TEXT NOT NULL, lifetime TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (name, key)
    )""",
    """CREATE TABLE cache (
        name TEXT NOT NULL, key TEXT NOT NULL, version INTEGER NOT NULL, lifetime TEXT NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (name, key)
    )""",
    "ALTER TABLE decisions ADD COLUMN button_cents INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE decisions ADD COLUMN doubled INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE decisions ADD COLUMN unseen_suits TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE decisions ADD COLUMN red_sevens_seen INTEGER NOT NULL DEFAULT 0",
)

# A pattern for the old key, whose group is the new key; then the new name and lifetime.
_SLOTS = (
    ("casino", "casino", "bankroll"),
    ("seating", "seating", "bankroll"),
    ("duel", "duel", "training"),
    ("daily mistakes", "daily mistakes", "training"),
    ("check-out", "check-out game", "training"),
    ("check-out verdicts", "check-out verdicts", "training"),
    ("best (.+)", "best", "training"),
    ("placement", "placement", "training"),
    ("flash", "flash", "training"),
    ("pace (.+)", "pace", "training"),
    ("options", "options", "forever"),
    ("plan figures", "plan figures", "forever"),
    ("first hand", "first hand", "forever"),
    ("first hand taken", "first hand taken", "forever"),
    ("tour", "tour stars", "forever"),
    ("tour (.+)", "tour visit", "forever"),
    ("daily", "daily diary", "forever"),
    (r"daily (\d.+)", "daily try", "forever"),
    ("daily practice (.+)", "daily practice", "forever"),
)
_CACHES = (
    ("career", "career", "bankroll"),
    ("records", "records", "bankroll"),
    ("chart (.+)", "chart", "forever"),
    ("effects (.+)", "effects", "forever"),
    ("indices (.+)", "indices", "forever"),
    ("gains of indices (.+)", "index gains", "forever"),
    ("survey (.+)", "survey", "forever"),
)

_TAGS = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "hi-opt-1": (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
    "hi-opt-2": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    "omega-2": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    "halves": (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
}
_STEPS_BY_DECKS = ("tray", "true", "indices", "shoe")
_USUAL_INDICES = 20
_USUAL_RAMP = "+2:2 +3:4 +4:6 +5:8"


def to_format_5(sql: sqlite3.Connection) -> None:
    for statement in _TABLES:
        sql.execute(statement)
    state = {decode(str, key): value for key, value in sql.execute("SELECT key, value FROM state ORDER BY rowid")}
    _give_bests_their_decks(state)
    if "options" in state:
        state["options"] = packed(_with_ramps(_with_usual_indices(state["options"])))
    _join_the_check_out(sql, state)
    _move_state(sql, state)
    sql.execute("DROP TABLE state")
    _name_the_seats_of_format_2(sql)
    _derive_the_events_of_format_1(sql)
    _count_the_uncounted_rounds(sql)


def _move_state(sql: sqlite3.Connection, state: dict[str, Any]) -> None:
    for old_key, value in state.items():
        for pattern, name, lifetime in _SLOTS:
            if match := re.fullmatch(pattern, old_key):
                sql.execute("INSERT INTO slots VALUES (?, ?, ?, ?)", (name, "".join(match.groups()), lifetime, value))
        for pattern, name, lifetime in _CACHES:
            if match := re.fullmatch(pattern, old_key):
                sql.execute(
                    "INSERT INTO cache VALUES (?, ?, 1, ?, ?)", (name, "".join(match.groups()), lifetime, value)
                )


def _give_bests_their_decks(state: dict[str, Any]) -> None:
    """A personal best of format 1 did not say how many decks it was earned with, and counted for any."""
    old_keys = [f"best {system} {step}" for system in _TAGS for step in _STEPS_BY_DECKS]
    for old_key in filter(state.__contains__, old_keys):
        best = state.pop(old_key)
        for decks in range(1, 9):
            key = f"{old_key} {decks}D"
            state[key] = max(best, state.get(key, best), key=_merit)


def _merit(stored: object) -> tuple[float, float]:
    """Orders personal bests: the more accurate, and then the quicker."""
    best = unpacked(dict[str, float], stored)
    require({"right", "seconds"} <= best.keys() and best.get("asked"), "a personal best does not add up")
    return best["right"] / best["asked"], -best["seconds"]


def _with_usual_indices(stored: object) -> dict[str, Any]:
    """The options, with format 1's indices for all tables as the choice that is keyed by a system alone."""
    options = unpacked(dict[str, Any], stored)
    how_many = options.pop("indices_learned", _USUAL_INDICES)
    own_numbers = decode(dict[str, Any], options.pop("own_indices", {}))
    choices = decode(dict[str, Any], options.get("chosen_indices", {}))
    for system in _TAGS:
        if how_many != _USUAL_INDICES or own_numbers.get(system):
            choices[system] = {"best": how_many, "own": own_numbers.get(system, {})}
    return options | {"chosen_indices": choices}


def _with_ramps(options: dict[str, Any], *, in_use: bool = False) -> dict[str, Any]:
    """The options, with the one ramp of true counts given to the system in use, and that of running counts to KO.

    The usual ramp is the player's own only if they were betting by it.
    """
    system = decode(str, options.get("system", "hi-lo"))
    true_ramp = options.pop("true_ramp", _USUAL_RAMP)
    running_ramp = options.pop("running_ramp", None)
    ramps = {} if running_ramp is None else {"ko": running_ramp}
    if true_ramp != _USUAL_RAMP or in_use or options.get("check_bets") or options.get("table_id"):
        ramps["hi-lo" if system == "ko" else system] = true_ramp
    return options | {"ramps": ramps}


def _join_the_check_out(sql: sqlite3.Connection, state: dict[str, Any]) -> None:
    """Its options and its sheet become one value, in the slot for one under way or for the last one judged."""
    if "check-out sheet" not in state:
        return
    sheet = unpacked(dict[str, Any], state["check-out sheet"])
    options = _with_ramps(_with_usual_indices(state.get("check-out options")), in_use=True)
    joined = {"options": options, "sheet": sheet}
    name = "last check-out" if sheet.pop("judged", False) else "check-out"
    sql.execute("INSERT INTO slots VALUES (?, '', 'training', ?)", (name, packed(joined)))


def _name_the_seats_of_format_2(sql: sqlite3.Connection) -> None:
    """Its rounds began with the player's bets, where later ones begin with every seat."""
    query = """SELECT id, events FROM rounds WHERE events LIKE '[{"event":"start","bets_cents":%'"""
    for round_id, stored in sql.execute(query).fetchall():
        start, *rest = unpacked(list[dict[str, Any]], stored)
        start["seats"] = [{"bet_cents": bet} for bet in decode(list[int], start.pop("bets_cents"))]
        sql.execute("UPDATE rounds SET events = ? WHERE id = ?", (packed([start, *rest]), round_id))


def _derive_the_events_of_format_1(sql: sqlite3.Connection) -> None:
    for (round_id,) in sql.execute("SELECT id FROM rounds WHERE events IS NULL").fetchall():
        row = sql.execute("SELECT * FROM rounds WHERE id = ?", (round_id,)).fetchone()
        made = sql.execute("SELECT * FROM decisions WHERE round = ? ORDER BY number", (round_id,))
        events = events_of(decode(Format1Round, dict(row)), [decode(Format1Decision, dict(each)) for each in made])
        sql.execute("UPDATE rounds SET events = ? WHERE id = ?", (pack_events(events), round_id))


def _count_the_uncounted_rounds(sql: sqlite3.Connection) -> None:
    """A round from before format 4 is counted by the system of its first decision, or else by Hi-Lo."""
    query = """SELECT id, unseen, (SELECT system FROM decisions WHERE round = id AND number = 0)
               FROM rounds WHERE counted IS NULL"""
    for round_id, unseen, system in sql.execute(query).fetchall():
        counted = _count(system or "hi-lo", unpacked(list[int], unseen))
        sql.execute("UPDATE rounds SET counted = ? WHERE id = ?", (packed(counted), round_id))


def _count(system: str, unseen: list[int]) -> dict[str, Any]:
    """A whole shoe counts to 0, or to +4 in KO, so the unseen cards' tags are what the count still lacks of that."""
    require(system in _TAGS and len(unseen) == 10, "a round cannot be counted")
    left_in_shoe = sum(tag * cards for tag, cards in zip(_TAGS[system], unseen, strict=True))
    if system == "ko":
        return {"system": system, "running": 4 - left_in_shoe, "true": None}
    decks_left = max(0.5, math.floor(sum(unseen) / 26 + 0.5) / 2)
    return {"system": system, "running": 0 - left_in_shoe, "true": math.floor(-left_in_shoe / decks_left)}
