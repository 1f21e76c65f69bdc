"""Running sums kept beside the rounds, so that Review never has to read them all.

A block sums up to 100 consecutive rounds that were finished on one day, at one table, under one set of rules.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from blackjack_tui.engine.cards import Counts
from blackjack_tui.engine.grade import Grade
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.storage.codec import Json, decode, packed, require, unpacked
from blackjack_tui.storage.counting import CountingTally
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.records import NO_TABLE, bets_in_cents, checked_unseen
from blackjack_tui.storage.slots import Cache, Lifetime
from blackjack_tui.storage.tally import Tally, exposure, total

BLOCK_ROUNDS = 100
ALL_TIME = ""  # the `day` under which leaks are also summed


class Stretch(NamedTuple):
    """One round, or a block of them."""

    first_round: int
    rules: Rules
    tally: Json[Tally]
    counting: Json[CountingTally] | None = None  # a block's, once a counter has been marked in it

    @property
    def span(self) -> range:
        return range(self.first_round, self.first_round + self.tally.rounds)


class Days(NamedTuple):
    first: date
    last: date


class Leak(NamedTuple):
    situation: Situation
    mistakes: int
    cost_cents: float


class Career(NamedTuple):
    """Runs of rounds won (positive) or lost (negative), which a push does not break, and the peak bankroll."""

    run: int = 0
    best_run: int = 0
    worst_run: int = 0
    peak_cents: int = 0

    def after(self, bankroll_cents: int, net_cents: int = 0) -> "Career":
        run = self.run
        if net_cents:
            run = max(run, 0) + 1 if net_cents > 0 else min(run, 0) - 1
        return Career(run, max(self.best_run, run), min(self.worst_run, run), max(self.peak_cents, bankroll_cents))


CAREER = Cache("career", Career, version=1, lifetime=Lifetime.BANKROLL)


def career(database: Database) -> Career:
    """The player's runs and peak. They are worked out again from the rounds if missing or damaged."""
    with database.transaction() as sql:
        if kept := CAREER.load(database):
            return kept
        so_far = Career()
        for row in sql.execute("SELECT opening_cents, net_cents FROM rounds WHERE net_cents IS NOT NULL ORDER BY id"):
            opening_cents, net_cents = decode(list[int], list(row))
            so_far = so_far.after(opening_cents).after(opening_cents + net_cents, net_cents)
        return so_far


def note_bankroll(database: Database, bankroll_cents: int, net_cents: int = 0) -> None:
    CAREER.save(database, career(database).after(bankroll_cents, net_cents))


def add_round(
    database: Database,
    round_id: int,
    played: Round,
    unseen: Sequence[int],
    side_expected_cents: float,
    day: date,
    table_id: int = NO_TABLE,
) -> int:
    """Count a finished round, and return its block."""
    net = played.net_cents
    staked = sum(played.bets_cents)
    rules = played.rules.in_full
    blackjacks = sum(hand.blackjack for hand in played.own_hands)
    tally = Tally(
        rounds=1,
        wins=1 if net > 0 else 0,
        losses=1 if net < 0 else 0,
        blackjacks=blackjacks,
        staked_cents=staked,
        net_cents=net,
        side_staked_cents=sum(settled.stake_cents for settled in played.side_bets),
        side_expected_cents=side_expected_cents,
        exposure=exposure(staked, unseen),
    )
    with database.transaction(write=True) as sql:
        last = sql.execute("SELECT * FROM blocks ORDER BY id DESC LIMIT 1").fetchone()
        block: int = last["id"] if last else 0
        if (
            not last
            or (last["day"], last["rules"], last["table_id"]) != (str(day), rules, table_id)
            or round_id - decode(int, last["first_round"]) >= BLOCK_ROUNDS
        ):
            block += 1
            sql.execute(
                "INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?, NULL)",
                (block, str(day), rules, round_id, packed(Tally()), table_id),
            )
        _add(database, block, tally)
        note_bankroll(database, played.funds_cents, net)
    return block


def add_grades(database: Database, block: int, swing_cents: float, play_cents: float, grades: Sequence[Grade]) -> None:
    """Count the play of a finished round whose decisions are all graded. Its swing goes into the variance of luck."""
    wrong = [grade for grade in grades if not grade.right]
    tally = Tally(
        decisions=len(grades),
        mistakes=len(wrong),
        cost_cents=sum(grade.cost_cents for grade in wrong),
        play_cents=play_cents,
        squares=swing_cents**2,
    )
    with database.transaction(write=True) as sql:
        day, table_id = _add(database, block, tally)
        sql.executemany(
            """INSERT INTO leaks VALUES (?, ?, ?, 1, ?) ON CONFLICT (day, situation, table_id)
               DO UPDATE SET mistakes = mistakes + 1, cost_cents = cost_cents + excluded.cost_cents""",
            [(when, str(grade.situation), table_id, grade.cost_cents) for grade in wrong for when in (day, ALL_TIME)],
        )


def add_counting(database: Database, block: int, tally: CountingTally) -> None:
    if not any(marks.tries for marks in tally):
        return
    with database.transaction(write=True) as sql:
        row = sql.execute("SELECT counting FROM blocks WHERE id = ?", (block,)).fetchone()
        require(row, "a round's block is missing")
        if row["counting"] is not None:
            tally = unpacked(CountingTally, row["counting"]).checked().plus(tally)
        sql.execute("UPDATE blocks SET counting = ? WHERE id = ?", (packed(tally), block))


def _add(database: Database, block: int, tally: Tally) -> tuple[str, int]:
    """Add a tally to a block, and return the block's day and table."""
    with database.transaction(write=True) as sql:
        row = sql.execute("SELECT day, table_id, tally FROM blocks WHERE id = ?", (block,)).fetchone()
        require(row, "a round's block is missing")
        summed = total([_checked(unpacked(Tally, row["tally"])), tally])
        sql.execute("UPDATE blocks SET tally = ? WHERE id = ?", (packed(summed), block))
        return str(row["day"]), decode(int, row["table_id"])


def _checked(tally: Tally) -> Tally:
    counts = tally.rounds, tally.wins, tally.losses, tally.decisions, tally.mistakes, tally.staked_cents, tally.squares
    require(len(tally.exposure) == len(Tally().exposure) and min(counts) >= 0, "a tally does not add up")
    return tally


def blocks(database: Database, days: Days | None, table_id: int | None = None) -> list[Stretch]:
    """The blocks, oldest first. Without `days`, for all time; and without a table, at any."""
    query = f"""SELECT first_round, rules, tally, counting FROM blocks
                WHERE table_id = coalesce(?, table_id) {"AND day BETWEEN ? AND ?" if days else ""} ORDER BY id"""
    with database.transaction() as sql:
        found = [decode(Stretch, dict(row)) for row in sql.execute(query, (table_id, *map(str, days or ())))]
        require(all(0 < _checked(each.tally).rounds <= BLOCK_ROUNDS for each in found), "a block does not add up")
        for each in found:
            if each.counting:
                each.counting.checked()
        return found


def spans_of(stretches: Sequence[Stretch]) -> tuple[range, ...]:
    """The stretches' round numbers, in as few runs as possible."""
    spans: list[range] = []
    for stretch in stretches:
        if spans and spans[-1].stop == stretch.first_round:
            spans[-1] = range(spans[-1].start, stretch.span.stop)
        else:
            spans.append(stretch.span)
    return tuple(spans)


class _PlottedRow(NamedTuple):
    id: int
    rules: Rules
    bets: Json[list[int]]
    unseen: Json[Counts]
    net_cents: int
    side_expected_cents: float
    decisions: int
    # These are None until it is graded.
    play_cents: float | None
    mistakes: int | None


def rounds_in(database: Database, span: range) -> list[Stretch]:
    """Finished rounds one by one, with the figures that are plotted."""
    query = """SELECT id, rules, bets, unseen, net_cents, side_expected_cents, play_cents, mistakes,
                      (SELECT count(*) FROM decisions WHERE round = id) AS decisions
               FROM rounds WHERE id BETWEEN ? AND ? AND net_cents IS NOT NULL ORDER BY id"""
    stretches = []
    with database.transaction() as sql:
        for stored in sql.execute(query, (span.start, span.stop - 1)):
            row = decode(_PlottedRow, dict(stored))
            staked = sum(bets_in_cents(row.bets))
            tally = Tally(
                rounds=1,
                staked_cents=staked,
                net_cents=row.net_cents,
                side_expected_cents=row.side_expected_cents,
                decisions=0 if row.mistakes is None else row.decisions,
                mistakes=row.mistakes or 0,
                play_cents=row.play_cents or 0,
                exposure=exposure(staked, checked_unseen(row.unseen, row.rules)),
            )
            stretches.append(Stretch(row.id, row.rules, tally))
    return stretches


def leaks(database: Database, days: Days | None, table_id: int | None = None) -> list[Leak]:
    """The situations in which mistakes were made, the costliest first."""
    query = """SELECT situation, CAST(total(mistakes) AS INTEGER) AS mistakes, total(cost_cents) AS cost_cents
               FROM leaks WHERE day BETWEEN ? AND ? AND table_id = coalesce(?, table_id)
               GROUP BY situation ORDER BY total(cost_cents) DESC"""
    first, last = map(str, days or (ALL_TIME, ALL_TIME))
    with database.transaction() as sql:
        return [decode(Leak, dict(row)) for row in sql.execute(query, (first, last, table_id))]


def bought_in_cents(database: Database) -> int:
    with database.transaction() as sql:
        return sum(decode(int, cents) for (cents,) in sql.execute("SELECT cents FROM buy_ins"))
