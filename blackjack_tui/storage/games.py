"""Saving and restoring what is on the table: the bankroll, the shoe, the open round and the duel."""

import json
from datetime import datetime
from random import Random
from typing import Any

from blackjack_tui.engine.cards import DECK, Counts, from_codes, to_codes
from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.simple import Duel, Score
from blackjack_tui.storage import decisions, ledger
from blackjack_tui.storage.database import Database, packed
from blackjack_tui.storage.records import PastHand, pack_bets, read_bets


def save_casino(database: Database, casino: Casino) -> None:
    shoe = {
        "rules": casino.rules.in_full,
        "ran_dry": casino.shoe.ran_dry,
        "cards": to_codes(casino.shoe.cards),
        "burned": to_codes(casino.shoe.burned),
        "discards": to_codes(casino.shoe.discards),
    }
    database.put("casino", {"bankroll_cents": casino.bankroll_cents, "shoe": shoe})


def load_casino(database: Database, rng: Random | None) -> Casino | None:
    def read(saved: dict[str, Any]) -> Casino:
        rules = Rules.parse(saved["shoe"]["rules"])
        cards, burned, discards = (from_codes(saved["shoe"][pile]) for pile in ("cards", "burned", "discards"))
        casino = Casino(rules, rng=rng)
        casino.shoe = Shoe(rules, cards, burned=burned, discards=discards, ran_dry=saved["shoe"]["ran_dry"], rng=rng)
        casino.bankroll_cents = int(saved["bankroll_cents"])
        with database.transaction() as sql:
            last = sql.execute("SELECT * FROM rounds ORDER BY id DESC LIMIT 1").fetchone()
        dealt = from_codes(last["cards"]) if last and last["net_cents"] is None else []
        if sorted(card.code for card in cards + burned + discards + dealt) != sorted(
            card.code for card in DECK * rules.decks
        ):
            raise ValueError("its shoe does not add up")
        if dealt:
            actions = [decision.action for decision in decisions.of_round(database, last["id"], rules)]
            casino.bankroll_cents = last["opening_cents"]
            casino.resume(read_bets(last["bets"]), dealt, actions)
        return casino

    with database.transaction():
        casino = database.get("casino", read)
        if not casino and ledger.bought_in_cents(database):
            raise ValueError("its bankroll is missing")
        return casino


def last_round(database: Database) -> tuple[int, list[int]]:
    """The number and the bets, in cents, of the latest round, open or not."""
    with database.transaction() as sql:
        row = sql.execute("SELECT id, bets FROM rounds ORDER BY id DESC LIMIT 1").fetchone()
        return (row["id"], read_bets(row["bets"])) if row else (0, [])


def add_buy_in(database: Database, casino: Casino, cents: int, now: datetime) -> None:
    with database.transaction(write=True) as sql:
        sql.execute("INSERT INTO buy_ins (time, cents) VALUES (?, ?)", (now.isoformat(timespec="seconds"), cents))
        ledger.note_bankroll(database, casino.bankroll_cents)
        save_casino(database, casino)


def open_round(database: Database, round_id: int, played: Round, unseen: Counts, now: datetime) -> None:
    facts = (played.rules.in_full, pack_bets(played.bets_cents), played.opening_cents, packed(unseen))
    with database.transaction(write=True) as sql:
        sql.execute(
            "INSERT INTO rounds (id, time, rules, bets, opening_cents, unseen, cards) VALUES (?, ?, ?, ?, ?, ?, '')",
            (round_id, now.isoformat(timespec="seconds"), *facts),
        )


def save_round(database: Database, round_id: int, played: Round, now: datetime) -> None:
    """Write the cards dealt so far and, if the round is over, its result."""
    with database.transaction(write=True) as sql:
        sql.execute("UPDATE rounds SET cards = ? WHERE id = ?", (to_codes(played.dealt), round_id))
        if not played.finished:
            return
        unseen = json.loads(sql.execute("SELECT unseen FROM rounds WHERE id = ?", (round_id,)).fetchone()[0])
        block = ledger.add_round(database, round_id, played, unseen, now.date())
        hands = packed([PastHand.of(hand).to_saved() for hand in played.hands])
        sql.execute(
            "UPDATE rounds SET dealer = ?, hands = ?, net_cents = ?, block = ? WHERE id = ?",
            (to_codes(played.dealer), hands, played.net_cents, block, round_id),
        )
        decisions.count_play(database, round_id, played.rules)


def save_duel(database: Database, duel: Duel) -> None:
    open_hand = {"deck": to_codes(duel.order), "hits": len(duel.hand) - 2} if duel.legal else None
    database.put("duel", {"score": duel.score._asdict(), "open": open_hand})


def load_duel(database: Database, duel: Duel) -> Duel:
    def read(saved: dict[str, Any]) -> None:
        duel.score = Score(**saved["score"])
        if saved["open"]:
            duel.resume(from_codes(saved["open"]["deck"]), saved["open"]["hits"])

    database.get("duel", read)
    return duel
