"""Each decision as it was made, and its grade when that arrives."""

import json
import sqlite3
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import from_codes, to_codes
from blackjack_tui.engine.grade import Grade
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.spot import Spot
from blackjack_tui.storage import ledger
from blackjack_tui.storage.database import Database, packed


class Decision(NamedTuple):
    round: int
    number: int
    spot: Spot
    action: Action
    standard: str
    system: str
    grade: Grade | None = None

    @property
    def play_cents(self) -> float:
        """What it gained or lost on the real shoe, against the chart's play."""
        values = self.grade.values if self.grade else {}
        return self.spot.bet_cents * (values[self.action] - values[self.grade.chart]) if self.grade else 0


def add(database: Database, decision: Decision) -> None:
    spot = decision.spot
    seen = (
        to_codes(spot.hand),
        spot.up.code,
        packed(spot.legal),
        packed(spot.unseen),
        spot.bet_cents,
        spot.hands_in_box,
    )
    with database.transaction(write=True) as sql:
        sql.execute(
            "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
            (decision.round, decision.number, decision.action, *seen, decision.standard, decision.system),
        )


def of_round(database: Database, round_id: int, rules: Rules) -> list[Decision]:
    with database.transaction() as sql:
        rows = sql.execute("SELECT * FROM decisions WHERE round = ? ORDER BY number", (round_id,))
        return [_read(row, rules) for row in rows]


def next_ungraded(database: Database) -> Decision | None:
    query = """SELECT decisions.*, rules FROM decisions INDEXED BY decisions_to_grade JOIN rounds ON id = round
               WHERE grade IS NULL ORDER BY round, number LIMIT 1"""
    with database.transaction() as sql:
        row = sql.execute(query).fetchone()
        return _read(row, Rules.parse(row["rules"])) if row else None


def save_grade(database: Database, decision: Decision, grade: Grade) -> bool:
    """False if another process graded it first, or it is gone."""
    with database.transaction(write=True) as sql:
        saved = sql.execute(
            "UPDATE decisions SET grade = ? WHERE round = ? AND number = ? AND hand = ? AND grade IS NULL",
            (packed(grade._asdict()), decision.round, decision.number, to_codes(decision.spot.hand)),
        ).rowcount
        if saved:
            count_play(database, decision.round, decision.spot.rules)
    return bool(saved)


def count_play(database: Database, round_id: int, rules: Rules) -> None:
    """Enter a round's play in the ledger, if it is finished and fully graded."""
    with database.transaction(write=True) as sql:
        row = sql.execute(
            """SELECT block, net_cents FROM rounds WHERE id = ? AND net_cents IS NOT NULL
               AND NOT EXISTS (SELECT 1 FROM decisions WHERE round = id AND grade IS NULL)""",
            (round_id,),
        ).fetchone()
        if not row:
            return
        made = of_round(database, round_id, rules)
        grades = [decision.grade for decision in made if decision.grade]
        play_cents = sum(decision.play_cents for decision in made)
        mistakes = sum(not grade.right for grade in grades)
        sql.execute("UPDATE rounds SET play_cents = ?, mistakes = ? WHERE id = ?", (play_cents, mistakes, round_id))
        ledger.add_grades(database, row["block"], row["net_cents"], play_cents, grades)


def _read(row: sqlite3.Row, rules: Rules) -> Decision:
    hand, (up,) = Hand(from_codes(row["hand"])), from_codes(row["up"])
    legal, unseen = tuple(map(Action, json.loads(row["legal"]))), tuple(json.loads(row["unseen"]))
    spot = Spot(rules, hand, up, legal, unseen, row["bet_cents"], row["hands_in_box"])
    grade = None
    if row["grade"]:
        saved = json.loads(row["grade"])
        values = {Action(action): value for action, value in saved["values"].items()}
        grade = Grade(**saved | {"best": Action(saved["best"]), "chart": Action(saved["chart"]), "values": values})
    return Decision(row["round"], row["number"], spot, Action(row["action"]), row["standard"], row["system"], grade)
