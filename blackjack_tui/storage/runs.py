"""Rounds and plays in order, cut down to what runs and records are counted from."""

from itertools import groupby
from typing import NamedTuple

from blackjack_tui.storage.codec import require
from blackjack_tui.storage.database import Database

_RIGHT = "CASE WHEN json_valid(grade) THEN json_extract(grade, '$.right') END"


class RoundResult(NamedTuple):
    round: int
    opening_cents: int
    net_cents: int
    plays: list[bool]  # whether each was right


def results_after(database: Database, round_id: int, most: int) -> list[RoundResult]:
    """The results since a round, oldest first, as far as the first round that is open or not yet graded."""
    query = f"""SELECT id, opening_cents, net_cents, number, {_RIGHT} AS was_right
                FROM rounds LEFT JOIN decisions ON round = id WHERE id > ? AND id <= ? ORDER BY id, number"""
    results = []
    with database.transaction() as sql:
        rows = sql.execute(query, (round_id, round_id + most)).fetchall()
        for (each, opening_cents, net_cents), made in groupby(rows, key=lambda row: row[:3]):
            plays = [row["was_right"] for row in made if row["number"] is not None]
            if net_cents is None or None in plays:
                break
            require(isinstance(opening_cents, int) and isinstance(net_cents, int), "a round's money is not a number")
            results.append(RoundResult(each, opening_cents, net_cents, list(map(bool, plays))))
    return results


def plays_after(database: Database, round_id: int) -> list[bool]:
    """Whether each graded play since that round was right, oldest first."""
    query = f"SELECT {_RIGHT} FROM decisions WHERE round > ? AND grade IS NOT NULL ORDER BY round, number"
    with database.transaction() as sql:
        return [bool(right) for (right,) in sql.execute(query, (round_id,))]
