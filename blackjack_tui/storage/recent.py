"""What mistakes have cost in the latest rounds."""

from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.storage import decisions
from blackjack_tui.storage.codec import Json, decode, require
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.records import bets_in_cents


class _GradedRow(NamedTuple):
    id: int
    rules: Rules
    bets: Json[list[int]]
    mistakes: int


def shares_lost(database: Database, rounds: int) -> list[float]:
    """For each of the latest rounds that are graded, what its mistakes cost as a share of its opening bets."""
    query = "SELECT id, rules, bets, mistakes FROM rounds WHERE mistakes IS NOT NULL ORDER BY id DESC LIMIT ?"
    with database.transaction() as sql:
        rows = [decode(_GradedRow, dict(row)) for row in sql.execute(query, (rounds,))]
        return [_share_lost(database, row) if row.mistakes else 0 for row in rows]


def _share_lost(database: Database, row: _GradedRow) -> float:
    staked_cents = sum(bets_in_cents(row.bets))
    require(staked_cents > 0, "a round has no bet")
    grades = (made.grade for made in decisions.of_round(database, row.id, row.rules))
    return sum(grade.cost_cents for grade in grades if grade and not grade.right) / staked_cents
