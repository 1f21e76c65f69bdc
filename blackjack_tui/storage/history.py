"""Reading finished rounds, a page at a time."""

import json
import sqlite3
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.cards import Card, Counts, from_codes
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.storage import decisions
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.decisions import Decision
from blackjack_tui.storage.records import PastHand, read_bets

_rules = lru_cache(maxsize=64)(Rules.parse)


class PastRound(NamedTuple):
    id: int
    time: datetime
    rules: Rules
    bets_cents: list[int]
    opening_cents: int
    unseen: Counts  # before the deal
    cards: list[Card]
    dealer: list[Card]
    hands: list[PastHand]
    net_cents: int
    decisions: list[Decision]

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.grade and not decision.grade.right]

    @property
    def held(self) -> list[str]:
        """Each hand's ranks, and whether it was doubled or surrendered: `8 3 K dbl`."""
        return [self._held(hand) for hand in self.hands]

    def _held(self, hand: PastHand) -> str:
        ranks = " ".join(card.rank for card in hand.cards)
        if hand.bet_cents > self.bets_cents[hand.box]:
            return f"{ranks} dbl"
        return f"{ranks} sur" if hand.outcome is Outcome.SURRENDER else ranks

    def deal_again(self) -> Round:
        """The round as it stood after the deal, with the same cards to come."""
        return Round(self.rules, Shoe(self.rules, self.cards), self.bets_cents, self.opening_cents)


class Selection(NamedTuple):
    """Rounds from one on: all of them or those with mistakes, newest first; or the big swings, biggest first."""

    first_round: int = 1
    mistakes: bool = False
    swing_cents: int = 0

    @property
    def source(self) -> str:
        if self.swing_cents:
            return "rounds INDEXED BY rounds_by_swing WHERE abs(net_cents) >= :swing AND id >= :first"
        return "rounds INDEXED BY rounds_with_mistakes WHERE mistakes > 0 AND id >= :first"


def last_finished(database: Database) -> int:
    """Rounds are numbered from 1 without gaps, so this is also how many there are."""
    with database.transaction() as sql:
        row = sql.execute("SELECT id FROM rounds WHERE net_cents IS NOT NULL ORDER BY id DESC LIMIT 1").fetchone()
        return int(row[0]) if row else 0


def count(database: Database, selection: Selection) -> int:
    if not (selection.mistakes or selection.swing_cents):
        return max(0, last_finished(database) - selection.first_round + 1)
    with database.transaction() as sql:
        names = {"first": selection.first_round, "swing": selection.swing_cents}
        return int(sql.execute(f"SELECT count(*) FROM {selection.source}", names).fetchone()[0])


def page(database: Database, selection: Selection, skip: int, size: int) -> list[PastRound]:
    with database.transaction() as sql:
        if selection.mistakes or selection.swing_cents:
            order = "abs(net_cents) DESC, id DESC" if selection.swing_cents else "id DESC"
            names = {"first": selection.first_round, "swing": selection.swing_cents, "size": size, "skip": skip}
            query = f"SELECT id FROM {selection.source} ORDER BY {order} LIMIT :size OFFSET :skip"
            ids = [row[0] for row in sql.execute(query, names)]
        else:
            ids = list(range(last_finished(database) - skip, selection.first_round - 1, -1)[:size])
        return [_read(database, sql.execute("SELECT * FROM rounds WHERE id = ?", (id_,)).fetchone()) for id_ in ids]


def oldest_first(database: Database, last: int | None = None) -> Iterator[PastRound]:
    newest = last_finished(database)
    for start in range(1 if last is None else max(1, newest - last + 1), newest + 1, 500):
        with database.transaction() as sql:
            rows = sql.execute("SELECT * FROM rounds WHERE id BETWEEN ? AND ?", (start, min(newest, start + 499)))
            rounds = [_read(database, row) for row in rows]
        yield from rounds


def _read(database: Database, row: sqlite3.Row) -> PastRound:
    rules = _rules(row["rules"])
    return PastRound(
        id=row["id"],
        time=datetime.fromisoformat(row["time"]),
        rules=rules,
        bets_cents=read_bets(row["bets"]),
        opening_cents=row["opening_cents"],
        unseen=tuple(json.loads(row["unseen"])),
        cards=from_codes(row["cards"]),
        dealer=from_codes(row["dealer"]),
        hands=[PastHand.from_saved(hand) for hand in json.loads(row["hands"])],
        net_cents=row["net_cents"],
        decisions=decisions.of_round(database, row["id"], rules),
    )
