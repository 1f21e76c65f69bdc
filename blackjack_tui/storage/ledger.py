"""Running sums kept beside the rounds, so that Review never has to read them all.

A block sums up to 100 consecutive rounds that were finished on one day under one set of rules.
"""

import json
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from blackjack_tui.engine.grade import Grade
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.situation import Situation
from blackjack_tui.storage.database import Database, packed
from blackjack_tui.storage.records import read_bets
from blackjack_tui.storage.tally import Tally, exposure, total

BLOCK_ROUNDS = 100
ALL_TIME = ""  # the `day` under which leaks are also summed


class Stretch(NamedTuple):
    """One round, or a block of them."""

    first_round: int
    rules: str
    tally: Tally


class Leak(NamedTuple):
    situation: Situation
    mistakes: int
    cost_cents: float


class Career(NamedTuple):
    """A run is rounds won (positive) or lost (negative) in a row. A push does not break it."""

    run: int = 0
    best_run: int = 0
    worst_run: int = 0
    peak_cents: int = 0


def career(database: Database) -> Career:
    return database.get("career", lambda saved: Career(**saved)) or Career()


def note_bankroll(database: Database, bankroll_cents: int, net_cents: int = 0) -> None:
    so_far = career(database)
    run = so_far.run
    if net_cents > 0:
        run = max(run, 0) + 1
    elif net_cents < 0:
        run = min(run, 0) - 1
    now = Career(run, max(so_far.best_run, run), min(so_far.worst_run, run), max(so_far.peak_cents, bankroll_cents))
    database.put("career", now._asdict())


def add_round(database: Database, round_id: int, played: Round, unseen: Sequence[int], day: date) -> int:
    """Count a finished round, and return its block."""
    net, staked, rules = played.net_cents, sum(played.bets_cents), played.rules.in_full
    blackjacks = sum(hand.blackjack for hand in played.hands)
    tally = Tally(
        rounds=1,
        wins=1 if net > 0 else 0,
        losses=1 if net < 0 else 0,
        blackjacks=blackjacks,
        staked_cents=staked,
        net_cents=net,
        exposure=exposure(staked, unseen),
    )
    with database.transaction(write=True) as sql:
        last = sql.execute("SELECT * FROM blocks ORDER BY id DESC LIMIT 1").fetchone()
        block: int = last["id"] if last else 0
        if (
            not last
            or (last["day"], last["rules"]) != (str(day), rules)
            or round_id - last["first_round"] >= BLOCK_ROUNDS
        ):
            block += 1
            sql.execute(
                "INSERT INTO blocks VALUES (?, ?, ?, ?, ?)", (block, str(day), rules, round_id, packed(Tally()))
            )
        _add(database, block, tally)
        note_bankroll(database, played.funds_cents, net)
    return block


def add_grades(database: Database, block: int, net_cents: int, play_cents: float, grades: Sequence[Grade]) -> None:
    """Count the play of a finished round whose decisions are all graded."""
    wrong = [grade for grade in grades if not grade.right]
    tally = Tally(
        decisions=len(grades),
        mistakes=len(wrong),
        cost_cents=sum(grade.cost_cents for grade in wrong),
        play_cents=play_cents,
        squares=(net_cents - play_cents) ** 2,
    )
    with database.transaction(write=True) as sql:
        day = _add(database, block, tally)
        sql.executemany(
            """INSERT INTO leaks VALUES (?, ?, 1, ?) ON CONFLICT
               DO UPDATE SET mistakes = mistakes + 1, cost_cents = cost_cents + excluded.cost_cents""",
            [(when, str(grade.situation), grade.cost_cents) for grade in wrong for when in (day, ALL_TIME)],
        )


def _add(database: Database, block: int, tally: Tally) -> str:
    with database.transaction(write=True) as sql:
        row = sql.execute("SELECT day, tally FROM blocks WHERE id = ?", (block,)).fetchone()
        summed = total([Tally(*json.loads(row["tally"])), tally])
        sql.execute("UPDATE blocks SET tally = ? WHERE id = ?", (packed(summed), block))
        return str(row["day"])


def blocks(database: Database, since: date | None) -> list[Stretch]:
    with database.transaction() as sql:
        rows = sql.execute("SELECT first_round, rules, tally FROM blocks WHERE day >= ?", (str(since or ""),))
        return sorted(Stretch(first, rules, Tally(*json.loads(tally))) for first, rules, tally in rows)


def rounds_from(database: Database, first_round: int) -> list[Stretch]:
    """Finished rounds one by one, with the figures that are plotted."""
    query = """SELECT id, rules, bets, unseen, net_cents, play_cents, mistakes,
                      (SELECT count(*) FROM decisions WHERE round = id) AS decisions
               FROM rounds WHERE id >= ? AND net_cents IS NOT NULL ORDER BY id"""
    stretches = []
    with database.transaction() as sql:
        for row in sql.execute(query, (first_round,)):
            staked = sum(read_bets(row["bets"]))
            tally = Tally(
                rounds=1,
                staked_cents=staked,
                net_cents=row["net_cents"],
                decisions=0 if row["mistakes"] is None else row["decisions"],
                mistakes=row["mistakes"] or 0,
                play_cents=row["play_cents"] or 0,
                exposure=exposure(staked, json.loads(row["unseen"])),
            )
            stretches.append(Stretch(row["id"], row["rules"], tally))
    return stretches


def leaks(database: Database, since: date | None) -> list[Leak]:
    """The costliest first."""
    query = f"""SELECT situation, sum(mistakes), sum(cost_cents) AS cost FROM leaks
                WHERE day {">=" if since else "="} ? GROUP BY situation ORDER BY cost DESC"""
    with database.transaction() as sql:
        rows = sql.execute(query, (str(since or ALL_TIME),))
        return [Leak(Situation.parse(situation), mistakes, cost) for situation, mistakes, cost in rows]


def bought_in_cents(database: Database) -> int:
    with database.transaction() as sql:
        return int(sql.execute("SELECT total(cents) FROM buy_ins").fetchone()[0])
