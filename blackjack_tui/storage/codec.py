"""Typed records to and from their stored form. A record is a named tuple, stored as a JSON object or a table's row.

Whatever does not fit its type is a DamageError. A field that was not saved takes its default, if it has one.
"""

import json
from collections.abc import Callable, Sequence
from datetime import date, datetime
from enum import Enum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.storage.errors import DamageError

T = TypeVar("T")
Decoder = Callable[[Any], Any]

LARGEST = 10**17  # past any sum of money that play can reach, and within what SQLite can add up

# Columns of text, with the step that opens them.
Json = Annotated[T, json.loads]
Codes = Annotated[list[Card], str.split]

_CARDS = {card.code: card for card in DECK}
_FROM_TEXT: dict[type, Callable[[str], object]] = {
    str: str,
    Card: _CARDS.__getitem__,
    Rules: lru_cache(maxsize=64)(Rules.from_stored),
    Situation: Situation.parse,
    datetime: datetime.fromisoformat,
    date: date.fromisoformat,
}


def packed(value: object) -> str:
    return json.dumps(encode(value), separators=(",", ":"))


def encode(value: Any) -> Any:
    if isinstance(value, str | int | float | NoneType):
        return value
    if isinstance(value, Card):
        return value.code
    if isinstance(value, Rules):
        return value.in_full
    if isinstance(value, Situation | date):
        return str(value)
    if isinstance(value, dict):
        return {encode(key): encode(each) for key, each in value.items()}
    return encode(value._asdict()) if hasattr(value, "_asdict") else [encode(each) for each in value]


def without_empty(fields: dict[str, Any], *names: str) -> dict[str, Any]:
    """The fields, less those of these names that hold nothing. They are read back as their defaults."""
    return {name: value for name, value in fields.items() if value or name not in names}


def decode(kind: type[T], stored: object) -> T:
    decoded: T = _decoder(cast(Any, kind))(stored)
    return decoded


def unpacked(kind: type[T], stored: object) -> T:
    """Decode a value from JSON text."""
    return decode(kind, _decoder(Json[Any])(stored))  # type: ignore[misc]


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise DamageError(otherwise)


def _misfit(stored: object, wanted: str) -> DamageError:
    return DamageError(f"{stored!r:.40} is not {wanted}")


@cache
def _decoder(kind: Any) -> Decoder:
    origin = get_origin(kind)
    parts = get_args(kind)
    if kind is Any:
        return lambda stored: stored
    if kind in (bool, int, float):
        return _number(kind)
    if kind in _FROM_TEXT:
        return _text(_FROM_TEXT[kind], kind.__name__)
    if origin is Annotated:
        opened = _text(parts[1], "well formed")
        inner = _decoder(parts[0])
        return lambda stored: inner(opened(stored))
    if origin in (Union, UnionType):
        (present,) = (_decoder(part) for part in parts if part is not NoneType)
        return lambda stored: None if stored is None else present(stored)
    if origin in (list, tuple, Sequence, frozenset):
        return _collection(list if origin is Sequence else origin, _decoder(parts[0]))
    if origin is dict:
        return _mapping(_decoder(parts[0]), _decoder(parts[1]))
    return _text(kind, kind.__name__) if issubclass(kind, Enum) else _record(kind)


def _number(kind: type) -> Decoder:
    kinds = (int, float) if kind is float else (kind,)
    largest = LARGEST**2 if kind is float else LARGEST

    def read(stored: Any) -> Any:
        if type(stored) not in kinds or not abs(stored) < largest:
            raise _misfit(stored, "true or false" if kind is bool else "a number of the right kind")
        return stored

    return read


def _text(parse: Callable[[str], object], wanted: str) -> Decoder:
    def read(stored: Any) -> Any:
        if not isinstance(stored, str):
            raise _misfit(stored, "text")
        try:
            return parse(stored)
        except (ValueError, KeyError, RecursionError):
            raise _misfit(stored, f"a readable {wanted.lower()}" if wanted.istitle() else wanted) from None

    return read


def _collection(make: type, item: Decoder) -> Decoder:
    def read(stored: Any) -> Any:
        if not isinstance(stored, list):
            raise _misfit(stored, "a list")
        return make(map(item, stored))

    return read


def _mapping(key: Decoder, value: Decoder) -> Decoder:
    def read(stored: Any) -> Any:
        if not isinstance(stored, dict):
            raise _misfit(stored, "an object")
        return {key(name): value(each) for name, each in stored.items()}

    return read


def _record(kind: Any) -> Decoder:
    fields = {name: _decoder(hint) for name, hint in get_type_hints(kind, include_extras=True).items()}
    needed = fields.keys() - kind._field_defaults.keys()

    def read(stored: Any) -> Any:
        if not (isinstance(stored, dict) and needed <= stored.keys()):
            raise _misfit(stored, f"a whole {kind.__name__.strip('_')}")
        return kind(**{name: field(stored[name]) for name, field in fields.items() if name in stored})

    return read
