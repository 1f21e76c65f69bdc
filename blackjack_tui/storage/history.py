"""Reading rounds back, a page at a time."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain, islice
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Outcome, SettleReason
from blackjack_tui.engine.cards import Card, Counts
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.payouts import BONUS_PAYS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.storage import decisions
from blackjack_tui.storage.codec import Codes, Json, decode, require
from blackjack_tui.storage.counting import CountAnswer, RoundCount
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.decisions import SavedDecision
from blackjack_tui.storage.records import NO_TABLE, PastHand, PastSideBet, bets_in_cents, checked_unseen
from blackjack_tui.storage.stored_events import check_events, read_events

_READ_AT_ONCE = 500
_REASONS_IN_BRIEF: dict[SettleReason | None, str] = {
    SettleReason.CHARLIE: "Charlie",
    SettleReason.RESCUED: "rescued",
    **dict.fromkeys(BONUS_PAYS, "bonus"),
}


class RoundRow(NamedTuple):
    """A round as it is stored, but for its events."""

    id: int
    time: datetime
    rules: Rules
    bets: Json[list[int]]
    opening_cents: int
    unseen: Json[Counts]
    cards: Codes
    others: int
    side_bets: Json[list[PastSideBet]]
    side_expected_cents: float
    counted: Json[RoundCount]
    answers: Json[list[CountAnswer]]
    table_id: int
    # These are None while it is open.
    dealer: Codes | None
    hands: Json[list[PastHand]] | None
    net_cents: int | None

    @property
    def bets_cents(self) -> list[int]:
        return bets_in_cents(self.bets)

    @property
    def side_stakes(self) -> list[dict[SideBet, int]]:
        """Each box's side bets, in cents."""
        boxes = range(1, len(self.bets) + 1)
        return [{side.name: side.bet_cents for side in self.side_bets if side.box == box} for box in boxes]


class PastRound(NamedTuple):
    id: int
    time: datetime
    rules: Rules
    bets_cents: list[int]
    opening_cents: int
    unseen: Counts  # before the deal
    cards: list[Card]
    dealer: list[Card]
    hands: list[PastHand]  # the player's
    net_cents: int
    decisions: list[SavedDecision]
    counted: RoundCount
    side_bets: Sequence[PastSideBet] = ()
    others: int = 0  # how many other players were dealt in
    answers: Sequence[CountAnswer] = ()
    table_id: int = NO_TABLE

    @property
    def mistakes(self) -> list[SavedDecision]:
        return [saved for saved in self.decisions if saved.grade and not saved.grade.right]

    @property
    def held(self) -> list[str]:
        """Each hand's ranks, and whether it was doubled, surrendered or settled by a house rule: `8 3 K dbl`."""
        return [self._held(hand) for hand in self.hands]

    def _held(self, hand: PastHand) -> str:
        words: list[str] = [card.rank for card in hand.cards]
        if hand.button_cents:
            words.append("free")
        if hand.bet_cents + hand.button_cents > self.bets_cents[hand.box - 1]:
            words.append("dbl")
        elif hand.outcome is Outcome.SURRENDER:
            words.append("sur")
        if hand.reason in _REASONS_IN_BRIEF:
            words.append(_REASONS_IN_BRIEF[hand.reason])
        return " ".join(words)


class Selection(NamedTuple):
    """Some rounds: all of them or those with mistakes, newest first; or the big swings, biggest first."""

    spans: tuple[range, ...]  # of round numbers, oldest first
    mistakes: bool = False
    swing_cents: int = 0

    @property
    def source(self) -> str:
        within = "0"
        if spans := self.spans:
            within = f"id BETWEEN {spans[0].start} AND {spans[-1].stop - 1} AND {_in_one_of(spans)}"
        if self.swing_cents:
            return f"rounds INDEXED BY rounds_by_swing WHERE abs(net_cents) >= {self.swing_cents} AND ({within})"
        return f"rounds WHERE mistakes > 0 AND ({within})"


def _in_one_of(spans: Sequence[range]) -> str:
    """SQL that is true of an id in one of the spans. It halves them, as SQLite refuses a long chain of ORs."""
    half = len(spans) // 2
    if not half:
        return f"id < {spans[0].stop}"
    return f"CASE WHEN id < {spans[half].start} THEN {_in_one_of(spans[:half])} ELSE {_in_one_of(spans[half:])} END"


def last_finished(database: Database) -> int:
    """The number of the last finished round, which is also how many there are."""
    with database.transaction() as sql:
        row = sql.execute("SELECT id FROM rounds WHERE net_cents IS NOT NULL ORDER BY id DESC LIMIT 1").fetchone()
        return int(row[0]) if row else 0


def latest(database: Database) -> RoundRow | None:
    """The latest round, whether it is open or finished."""
    with database.transaction() as sql:
        (round_id,) = sql.execute("SELECT max(id) FROM rounds").fetchone()
        return None if round_id is None else row_of(database, round_id)


def row_of(database: Database, round_id: int) -> RoundRow:
    with database.transaction() as sql:
        row = sql.execute(f"SELECT {', '.join(RoundRow._fields)} FROM rounds WHERE id = ?", (round_id,)).fetchone()
        require(row, f"round {round_id} is missing")
        stored = decode(RoundRow, dict(row))
        checked_unseen(stored.unseen, stored.rules)
        boxes = range(1, len(stored.bets_cents) + 1)
        require(all(hand.box in boxes for hand in stored.hands or ()), "a hand has no box")
        require(all(side.box in boxes and side.bet_cents > 0 for side in stored.side_bets), "a side bet has no box")
        require(0 <= stored.others < stored.rules.seats, "a round has more players than seats")
        require(stored.counted.system in SYSTEMS, "a round has an unknown system")
        return stored


def events_of(database: Database, round_id: int) -> list[Event]:
    """All that happened in a round, as it was shown at the time."""
    with database.transaction() as sql:
        row = row_of(database, round_id)
        (stored,) = sql.execute("SELECT events FROM rounds WHERE id = ?", (round_id,)).fetchone()
        events = read_events(stored)
        check_events(events, row.bets_cents, len(row.cards))
        return events


def count(database: Database, selection: Selection) -> int:
    if not (selection.mistakes or selection.swing_cents):
        return sum(map(len, selection.spans))
    with database.transaction() as sql:
        return int(sql.execute(f"SELECT count(*) FROM {selection.source}").fetchone()[0])


def page(database: Database, selection: Selection, skip: int, size: int) -> list[PastRound]:
    with database.transaction() as sql:
        if selection.mistakes or selection.swing_cents:
            order = "abs(net_cents) DESC, id DESC" if selection.swing_cents else "id DESC"
            query = f"SELECT id FROM {selection.source} ORDER BY {order} LIMIT ? OFFSET ?"
            ids = [row[0] for row in sql.execute(query, (size, skip))]
        else:
            ids = list(islice(chain.from_iterable(map(reversed, reversed(selection.spans))), skip, skip + size))
        return [_finished(database, round_id) for round_id in ids]


def oldest_first(database: Database, last: int | None = None) -> Iterator[PastRound]:
    newest = last_finished(database)
    for start in range(1 if last is None else max(1, newest - last + 1), newest + 1, _READ_AT_ONCE):
        with database.transaction():
            rounds = [_finished(database, each) for each in range(start, min(newest + 1, start + _READ_AT_ONCE))]
        yield from rounds


def _finished(database: Database, round_id: int) -> PastRound:
    row = row_of(database, round_id)
    require(row.dealer and row.hands and row.net_cents is not None, f"round {round_id} has no result")
    made = decisions.of_round(database, round_id, row.rules)
    fields: dict[str, Any] = row._asdict() | {"bets_cents": row.bets_cents, "decisions": made}
    return PastRound(**{name: fields[name] for name in PastRound._fields})
