"""Saving and restoring what is on the table: the bankroll, the shoe, the company and the open round."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from blackjack_tui.engine.cards import Card, Counts, to_codes
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.storage import decisions, history, ledger
from blackjack_tui.storage.codec import Codes, decode, packed, require
from blackjack_tui.storage.counting import CountingTally, RoundCount
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.records import PastHand, PastSideBet, pack_bets
from blackjack_tui.storage.slots import Lifetime, Slot
from blackjack_tui.storage.stored_events import pack_events


class SavedShoe(NamedTuple):
    rules: Rules
    ran_dry: bool
    cards: str  # these three are lists of codes
    burned: str
    discards: str


class SavedCasino(NamedTuple):
    bankroll_cents: int  # without the stakes of an open round
    shoe: SavedShoe
    company: Company = Company()


class OpenRound(NamedTuple):
    opening_cents: int
    events: list[Event]
    dealt: list[Card]


CASINO = Slot("casino", SavedCasino, Lifetime.BANKROLL)


def saved_casino(casino: CasinoGame) -> SavedCasino:
    shoe = casino.shoe
    saved = SavedShoe(casino.rules, shoe.ran_dry, to_codes(shoe.cards), to_codes(shoe.burned), to_codes(shoe.discards))
    return SavedCasino(casino.bankroll_cents, saved, casino.company)


def save_casino(database: Database, casino: CasinoGame) -> None:
    CASINO.save(database, saved_casino(casino))


def load_casino(database: Database) -> CasinoGame | None:
    with database.transaction():
        saved = CASINO.load(database)
        last = history.latest(database)
        if not saved:
            require(not (last or ledger.bought_in_cents(database)), "its bankroll is missing")
            return None
        if last and last.net_cents is None:
            return restored(saved, OpenRound(last.opening_cents, history.events_of(database, last.id), last.cards))
        return restored(saved, None)


def restored(saved: SavedCasino, played: OpenRound | None) -> CasinoGame:
    rules = saved.shoe.rules
    piles = (saved.shoe.cards, saved.shoe.burned, saved.shoe.discards)
    cards, burned, discards = (decode(Codes, pile) for pile in piles)
    dealt = played.dealt if played else []
    require(Counter(cards + burned + discards + dealt) == Counter(rules.deck * rules.decks), "its shoe does not add up")
    require(saved.bankroll_cents >= 0, "its bankroll is below nothing")
    casino = CasinoGame(rules)
    casino.shoe = Shoe(rules, cards, burned=burned, discards=discards, ran_dry=saved.shoe.ran_dry)
    casino.bankroll_cents = saved.bankroll_cents
    casino.company = _checked(saved.company, rules)
    if played:
        casino.resume(*played)
        require(casino.legal and casino.bankroll_cents == saved.bankroll_cents, "its open round does not add up")
        require(Counter(casino.seen) <= Counter(discards + dealt), "its open round shows a card never dealt")
    return casino


def _checked(company: Company, rules: Rules) -> Company:
    seated = 0 <= company.before <= len(company.others) < rules.seats
    playing = all(not seat.mine and seat.bet_cents > 0 and not seat.side_cents for seat in company.others)
    require(seated and playing, "its other players do not fit the table")
    return company


def add_buy_in(database: Database, casino: CasinoGame, cents: int, now: datetime) -> None:
    with database.transaction(write=True) as sql:
        sql.execute("INSERT INTO buy_ins (time, cents) VALUES (?, ?)", (now.isoformat(timespec="seconds"), cents))
        ledger.note_bankroll(database, casino.bankroll_cents)
        save_casino(database, casino)


def open_round(
    database: Database,
    round_id: int,
    played: Round,
    unseen: Counts,
    side_expected_cents: float,
    now: datetime,
    counted: RoundCount,
    table_id: int,
) -> None:
    """Write what is known once the cards are dealt, which includes how the side bets came out."""
    facts = (played.rules.in_full, pack_bets(played.bets_cents), played.opening_cents, packed(unseen))
    others = sum(not seat.mine for seat in played.seats)
    side_bets = packed(PastSideBet.all_of(played))
    record = packed(counted), table_id
    with database.transaction(write=True) as sql:
        sql.execute(
            """INSERT INTO rounds
               (id, time, rules, bets, opening_cents, unseen, others, side_bets, side_expected_cents,
                counted, table_id, cards)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '')""",
            (round_id, now.isoformat(timespec="seconds"), *facts, others, side_bets, side_expected_cents, *record),
        )


def save_round(database: Database, round_id: int, played: Round, now: datetime) -> None:
    """Write what has happened so far and, if the round is over, its result."""
    with database.transaction(write=True) as sql:
        so_far = to_codes(played.dealt), pack_events(played.events)
        sql.execute("UPDATE rounds SET cards = ?, events = ? WHERE id = ?", (*so_far, round_id))
        if not played.finished:
            return
        row = history.row_of(database, round_id)
        block = ledger.add_round(
            database, round_id, played, row.unseen, row.side_expected_cents, now.date(), row.table_id
        )
        ledger.add_counting(database, block, CountingTally(bets=row.counted.marks(row.unseen)))
        hands = packed([PastHand.of(hand).stored for hand in played.own_hands])
        sql.execute(
            "UPDATE rounds SET dealer = ?, hands = ?, net_cents = ?, block = ? WHERE id = ?",
            (to_codes(played.dealer), hands, played.net_cents, block, round_id),
        )
        decisions.count_play(database, round_id, played.rules)
