"""Slots keep their stored form, resets go by lifetime, and a cache answers only for its own version."""

import importlib
import json
from enum import Enum
from typing import get_args, get_origin, get_type_hints

import pytest

from blackjack_tui.modes.free_play.mode import start_again
from blackjack_tui.profile.options import STORED_KINDS, Options
from blackjack_tui.storage import schema, shape
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.slots import Cache, Slot
from tests.helpers import module_names
from tests.storage.files import FOLDER, restore, saved


def declared(kind):
    modules = map(importlib.import_module, module_names())
    return {value for module in modules for value in vars(module).values() if isinstance(value, kind)}


def form_of(kind):
    """The names that a type is stored under: its fields, and the values of its choices."""
    if get_origin(kind):
        return [form for part in get_args(kind) if (form := form_of(part))]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return " | ".join(kind)
    if hasattr(kind, "_fields"):
        return {name: form_of(hint) for name, hint in get_type_hints(kind).items()}
    return getattr(kind, "__name__", None)


def includes(form, frozen):
    """More may have been added, but nothing renamed or taken away."""
    if isinstance(frozen, dict):
        return frozen.keys() <= form.keys() and all(includes(form[name], frozen[name]) for name in frozen)
    if isinstance(frozen, list):
        return len(form) == len(frozen) and all(map(includes, form, frozen))
    return set(frozen.split(" | ")) <= set(form.split(" | "))


def test_no_slot_or_field_has_been_renamed():
    """A change that fails this needs a migration."""
    frozen = json.loads((FOLDER / "slots.json").read_text())
    slots = {slot.name: slot for slot in declared(Slot)}
    assert len(slots) == len(declared(Slot))
    assert [name for name in frozen if name not in slots or not includes(form_of(slots[name].kind), frozen[name])] == []


def test_every_slot_has_its_form_frozen():
    frozen = json.loads((FOLDER / "slots.json").read_text())
    missing = {slot.name: form_of(slot.kind) for slot in declared(Slot) if slot.name not in frozen}
    assert not missing, f"Add to slots.json: {json.dumps(missing)}"


def test_no_option_has_been_renamed():
    """The options are one slot, and part of a check-out's. A change that fails this needs a migration."""
    frozen = json.loads((FOLDER / "options.json").read_text())
    assert includes({name: form_of(kind) for name, kind in STORED_KINDS.items()}, frozen)
    assert Options().to_saved().keys() == STORED_KINDS.keys()


def contents(database):
    with database.transaction() as sql:
        values = sql.execute(
            "SELECT name, key, lifetime, value FROM slots UNION SELECT name, key, lifetime, value FROM cache"
        )
        return {tuple(row) for row in values}


def test_every_migrated_value_has_an_owner_with_its_lifetime():
    restore("format-4-everything")
    lifetimes = {each.name: each.lifetime for each in declared(Slot | Cache)}
    found = {name: lifetime for name, _, lifetime, _ in contents(saved().profile.database)}
    assert len(found) == 27
    assert found == {name: lifetimes.get(name) for name in found}


HISTORY = {"casino", "seating", "career", "records"}
TRAINING = {"duel", "best", "flash", "pace", "placement", "daily mistakes"}
CHECK_OUTS = {"check-out game", "last check-out", "check-out verdicts"}


@pytest.mark.parametrize(("keep_training", "going"), [(True, HISTORY), (False, HISTORY | TRAINING | CHECK_OUTS)])
def test_a_reset_removes_what_it_names_and_nothing_else(keep_training, going):
    released = restore("format-4-everything")
    session = saved()
    before = contents(session.profile.database)
    start_again(session, 500_00, keep_training=keep_training)
    changed = {name for name, *_ in before - contents(session.profile.database)}
    assert changed | {"seating"} == going  # the same seating is made again
    with session.profile.database.transaction() as sql:
        tables = ("rounds", "decisions", "blocks", "leaks", "buy_ins", "lessons")
        rows = [sql.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]
    assert rows == [0, 0, 0, 0, 1, released["lessons"] if keep_training else 0]


def test_a_cached_value_is_missing_to_another_version():
    database = Database()
    Cache("answer", int, version=1).save(database, 41)
    assert Cache("answer", int, version=1).load(database) == 41
    assert Cache("answer", int, version=2).load(database) is None


def test_the_newest_shape_is_what_the_migrations_make():
    """A new migration needs `shape.py` brought up to date."""
    with Database().transaction() as sql:
        assert schema.latest() == shape.FORMAT
        assert {tuple(row) for row in schema._shape(sql)} == schema._shape_of_format(shape.FORMAT)
