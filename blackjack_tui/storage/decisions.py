"""Each decision as it was made, and its grade when that arrives."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card, Counts, to_codes
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.decision import Decision, SuitCounts, unseen_suits
from blackjack_tui.engine.grade import Grade
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.storage import ledger
from blackjack_tui.storage.codec import Codes, Json, decode, packed, require
from blackjack_tui.storage.counting import CountingTally, marks_of
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.records import checked_unseen

STANDARDS = ("basic", "perfect", "indices")  # the names that the format knows


class SavedDecision(NamedTuple):
    round: int
    number: int
    decision: Decision
    action: Action
    standard: str
    system: str
    grade: Grade | None = None
    has_index: bool = False  # it was graded by indices, and one of the player's was for this hand

    @property
    def play_cents(self) -> float:
        """What it gained or lost on the real shoe, against the chart's play."""
        if not self.grade:
            return 0
        return self.decision.unit_cents * (self.grade.values[self.action] - self.grade.values[self.grade.chart])


def add(database: Database, saved: SavedDecision) -> None:
    decision = saved.decision
    seen = (
        to_codes(decision.hand),
        decision.up.code,
        packed(decision.legal),
        packed(decision.unseen),
        decision.bet_cents,
        decision.hands_in_box,
    )
    judged_by = saved.standard, saved.system, saved.has_index
    house = decision.button_cents, decision.doubled, packed(decision.unseen_suits)
    with database.transaction(write=True) as sql:
        sql.execute(
            "REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, ?)",
            (saved.round, saved.number, saved.action, *seen, *judged_by, *house, decision.red_sevens_seen),
        )


def of_round(database: Database, round_id: int, rules: Rules) -> list[SavedDecision]:
    with database.transaction() as sql:
        rows = sql.execute("SELECT * FROM decisions WHERE round = ? ORDER BY number", (round_id,))
        return [_read(row, rules) for row in rows]


def ungraded(database: Database, first_round: int = 1) -> Iterator[SavedDecision]:
    """The ungraded decisions, oldest first. Each is read when asked for, so the file is free in between."""
    query = """SELECT decisions.*, rules FROM decisions INDEXED BY decisions_to_grade JOIN rounds ON id = round
               WHERE grade IS NULL AND (round, number) >= (?, ?) ORDER BY round, number LIMIT 1"""
    start = (first_round, 0)
    while True:
        with database.transaction() as sql:
            row = sql.execute(query, start).fetchone()
            if not row:
                return
            made = _read(row, decode(Rules, row["rules"]))
        yield made
        start = (made.round, made.number + 1)


def count_ungraded(database: Database) -> int:
    query = "SELECT count(*) FROM decisions INDEXED BY decisions_to_grade WHERE grade IS NULL"
    with database.transaction() as sql:
        return int(sql.execute(query).fetchone()[0])


def count_finished(database: Database, first_round: int) -> int:
    """How many decisions were made in the finished rounds from this one on, graded or not."""
    query = "SELECT count(*) FROM rounds JOIN decisions ON round = id WHERE id >= ? AND net_cents IS NOT NULL"
    with database.transaction() as sql:
        return int(sql.execute(query, (first_round,)).fetchone()[0])


def cost_cents_since(database: Database, first_round: int) -> float:
    """What the graded mistakes cost, in the finished rounds from this one on."""
    query = """SELECT total(json_extract(grade, '$.cost_cents')) FROM rounds JOIN decisions ON round = id
               WHERE id >= ? AND net_cents IS NOT NULL AND json_valid(grade)"""
    with database.transaction() as sql:
        return float(sql.execute(query, (first_round,)).fetchone()[0])


def save_grade(database: Database, saved: SavedDecision, grade: Grade) -> bool:
    """Save a decision's grade. False if another process graded it first, or it is gone."""
    with database.transaction(write=True) as sql:
        updated = sql.execute(
            "UPDATE decisions SET grade = ? WHERE round = ? AND number = ? AND hand = ? AND grade IS NULL",
            (packed(grade), saved.round, saved.number, to_codes(saved.decision.hand)),
        ).rowcount
        if updated:
            count_play(database, saved.round, saved.decision.rules)
    return bool(updated)


def count_play(database: Database, round_id: int, rules: Rules) -> None:
    """Enter a round's play in the ledger, if it is finished and fully graded."""
    with database.transaction(write=True) as sql:
        row = sql.execute(
            """SELECT block, net_cents, side_expected_cents FROM rounds WHERE id = ? AND net_cents IS NOT NULL
               AND NOT EXISTS (SELECT 1 FROM decisions WHERE round = id AND grade IS NULL)""",
            (round_id,),
        ).fetchone()
        if not row:
            return
        made = of_round(database, round_id, rules)
        grades = [saved.grade for saved in made if saved.grade]
        play_cents = sum(saved.play_cents for saved in made)
        mistakes = sum(not grade.right for grade in grades)
        sql.execute("UPDATE rounds SET play_cents = ?, mistakes = ? WHERE id = ?", (play_cents, mistakes, round_id))
        swing_cents = decode(int, row["net_cents"]) - decode(float, row["side_expected_cents"]) - play_cents
        block = decode(int, row["block"])
        ledger.add_grades(database, block, swing_cents, play_cents, grades)
        by_index = [saved.grade for saved in made if saved.grade and saved.has_index]
        cost_cents = sum(grade.cost_cents for grade in by_index if not grade.right)
        marks = marks_of(grade.right for grade in by_index)._replace(cost_cents=cost_cents)
        ledger.add_counting(database, block, CountingTally(index_plays=marks))


class _DecisionRow(NamedTuple):
    round: int
    number: int
    action: Action
    hand: Codes
    up: Card
    legal: Json[tuple[Action, ...]]
    unseen: Json[Counts]
    bet_cents: int
    hands_in_box: int
    standard: str
    system: str
    grade: Json[Grade] | None
    has_index: int
    button_cents: int
    doubled: int
    unseen_suits: Json[SuitCounts]
    red_sevens_seen: int


def _checked_suits(suits: SuitCounts, unseen: Counts, rules: Rules) -> SuitCounts:
    shaped = list(map(len, suits)) == list(map(len, unseen_suits(rules)))
    in_range = all(0 <= left <= rules.decks for row in suits for left in row)
    sixes_to_eights = unseen[5:8] if rules.bonus else ()
    require(shaped and in_range and tuple(map(sum, suits)) == sixes_to_eights, "a decision's suits do not add up")
    return suits


def _read(stored: sqlite3.Row, rules: Rules) -> SavedDecision:
    row = decode(_DecisionRow, dict(stored))
    unseen = checked_unseen(row.unseen, rules)
    decision = Decision(
        rules,
        Hand(row.hand),
        row.up,
        row.legal,
        unseen,
        row.bet_cents,
        row.hands_in_box,
        row.button_cents,
        bool(row.doubled),
        _checked_suits(row.unseen_suits, unseen, rules),
        row.red_sevens_seen,
    )
    require(0 <= row.red_sevens_seen <= 2 * rules.decks, "a decision has seen too many red sevens")
    possible = len(row.hand) > 1 and len(set(row.legal)) > 1 and 1 <= row.hands_in_box <= rules.most_hands
    offered = not decision.offer or decision.offer in (Action.INSURANCE, Action.EVEN_MONEY)
    require(possible and offered and row.action in row.legal, "a decision could not have been made")
    require(row.standard in STANDARDS and row.system in SYSTEMS, "a decision has an unknown standard or system")
    require(set(row.legal) <= set(decision.plays), "a decision breaks its rules")
    require(not row.grade or {row.action, row.grade.chart} <= row.grade.values.keys(), "a grade is not whole")
    return SavedDecision(
        row.round, row.number, decision, row.action, row.standard, row.system, row.grade, bool(row.has_index)
    )
