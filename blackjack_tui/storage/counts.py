"""A counter's record, round by round: keeping answers, and reading back how each skill went."""

from typing import NamedTuple

from blackjack_tui.engine.cards import Counts
from blackjack_tui.engine.grade import Grade
from blackjack_tui.storage import history, ledger
from blackjack_tui.storage.codec import Json, decode, packed
from blackjack_tui.storage.counting import CountAnswer, CountingTally, Marks, RoundCount, marks_of
from blackjack_tui.storage.database import Database


def add_answer(database: Database, answer: CountAnswer, short_cents: int, unseen: Counts) -> None:
    """Keep an answer with the last round that the player finished. Before the first, it is not kept."""
    with database.transaction(write=True) as sql:
        if round_id := history.last_finished(database):
            answers = packed([*history.row_of(database, round_id).answers, answer])
            sql.execute("UPDATE rounds SET answers = ? WHERE id = ?", (answers, round_id))
            (block,) = sql.execute("SELECT block FROM rounds WHERE id = ?", (round_id,)).fetchone()
            marks = Marks.of_bet(answer.right, short_cents, unseen)
            ledger.add_counting(database, decode(int, block), CountingTally(counts=marks))


class _MarkedRow(NamedTuple):
    counted: Json[RoundCount]
    answers: Json[list[CountAnswer]]
    index_grades: Json[list[Grade]]


def rounds_in(database: Database, span: range) -> list[CountingTally]:
    """Finished rounds one by one, with their tries and errors but not their costs."""
    query = """SELECT counted, answers,
                      (SELECT '[' || coalesce(group_concat(grade), '') || ']' FROM decisions
                       WHERE round = id AND has_index AND mistakes IS NOT NULL) AS index_grades
               FROM rounds WHERE id BETWEEN ? AND ? AND net_cents IS NOT NULL ORDER BY id"""
    with database.transaction() as sql:
        rows = [decode(_MarkedRow, dict(row)) for row in sql.execute(query, (span.start, span.stop - 1))]
    return list(map(_marked, rows))


def _marked(row: _MarkedRow) -> CountingTally:
    ramp = row.counted.ramp
    return CountingTally(
        counts=marks_of(answer.right for answer in row.answers),
        bets=marks_of([ramp.fair] if ramp and ramp.followed else []),
        index_plays=marks_of(grade.right for grade in row.index_grades),
    )
