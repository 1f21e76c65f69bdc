"""Each house rule on stacked cards, and the money under any mix. Cards go: yours, hers, yours, her hole card."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from blackjack_tui import Action, BlackjackError, Casino, Outcome, Rules, Strategy
from blackjack_tui.cli.narration import narrate
from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import SettleReason
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rulebook import RULEBOOK
from blackjack_tui.engine.rulings import HandResult
from blackjack_tui.engine.seats import Company, Manner, Seat
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.keys import KEY_OF
from blackjack_tui.odds.side_bets import side_bet_edge
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.storage.stored_events import pack_events, read_events
from tests.engine.test_casino import dealt
from tests.engine.test_company import check_cards, greedily


@pytest.mark.parametrize(
    ("rules", "cards", "keys", "net", "her_cards", "reasons"),
    [
        ("CHARLIE5", "2 6 2 5 3 3 4", "h h h", 10, 2, ["charlie"]),
        ("CHARLIE5", "2 6 2 5 4 6 K", "h h h", -10, 2, [None]),
        ("CHARLIE6", "2 K 2 K 3 3 4", "h h h s", -10, 2, [None]),
        ("CHARLIE7", "2 K 2 K 2 2 2 3 3", "h h h h h", 10, 2, ["charlie"]),
        ("CHARLIE5 DAN RESCUE", "2 K 2 K 3 3 4", "h h d", 20, 2, ["charlie"]),
        ("CHARLIE5 PUSH22", "2 6 2 6 2 3 3 4 K K", "p h h h s", 10, 3, ["charlie", "dealer 22"]),
        ("CHARLIE5 ENHC", "2 K 2 3 3 4 A", "h h h", -10, 2, [None]),
        ("CHARLIE5 ENHC", "2 K 2 3 3 4 2", "h h h", 10, 2, ["charlie"]),
        ("CHARLIE5 ENHC", "2 9 2 3 3 4", "h h h", 10, 1, ["charlie"]),
        ("CHARLIE5 BONUS", "2 K 2 K 3 4 K", "h h h", 15, 2, ["five-card 21"]),
        ("PUSH22", "K 6 K 6 K", "s", 0, 3, ["dealer 22"]),
        ("PUSH22", "K 6 K 7 K", "s", 10, 3, [None]),
        ("PUSH22 BONUS", "6 6 7 6 8 K", "h", 0, 3, ["dealer 22"]),
        ("PUSH22", "K 6 5 6 K", "h", -10, 2, [None]),
        ("FD", "6 K 5 9 9", "d", 20, 2, [None]),
        ("FD", "6 K 5 9 8", "d", 0, 2, [None]),
        ("FD", "6 K 3 9 2", "d", -10, 2, [None]),
        ("FD", "6 K 2 9 2", "d", -20, 2, [None]),
        ("FD", "A K 8 K 5", "d", -20, 2, [None]),
        ("FD DAN", "2 K 3 9 5 2", "h d", -20, 2, [None]),
        ("FS", "8 K 8 9 K K", "p s s", -10, 2, [None, None]),
        ("FS", "8 K 8 7 K K", "p s s", 20, 2, [None, None]),
        ("FS", "K K Q 9 8 8", "p s s", -20, 2, [None, None]),
        ("FS DAS", "8 K 8 9 K 3 2", "p s d", -20, 2, [None, None]),
        ("FS DAS", "8 K 8 9 K 3 9", "p s d", 10, 2, [None, None]),
        ("FS FD DAS", "8 K 8 9 K 3 2", "p s d", -10, 2, [None, None]),
        ("FS BONUS", "7S K 7S K K 7S 7S", "p s h", 20, 2, [None, "spades 7-7-7"]),
        ("W21", "5 6 6 5 K", "h", 10, 2, ["21 wins"]),
        ("W21", "A K K A", "", 15, 2, ["21 wins"]),
        ("W21", "A A K K", "y", 25, 2, ["21 wins"]),
        ("W21", "A 6 A 5 K K", "p", 20, 2, ["21 wins", "21 wins"]),
        ("W21 ENHC", "A K K", "", 15, 1, [None]),
        ("W21 ENHC", "8 K 8 3 K K A", "p h s", 0, 2, ["21 wins", None]),
        ("W21 ENHC OBO", "5 K 6 K A", "d", -10, 2, ["original bets only"]),
        ("W21 ENHC OBO", "A K K A", "", 15, 2, ["21 wins"]),
        ("RESCUE", "6 6 5 5 2", "d r", -10, 2, ["rescued"]),
        ("RESCUE", "6 K 5 9 2", "d s", -20, 2, [None]),
        ("RESCUE", "6 K 5 9 K", "d", 20, 2, [None]),
        ("RESCUE", "K K 2 9 K", "d", -20, 2, [None]),
        ("RESCUE FD", "6 K 5 9 2", "d r", -10, 2, ["rescued"]),
        ("RESCUE FS DAS", "8 K 8 9 K 3 2", "p s d r", -10, 2, [None, "rescued"]),
        ("BONUS", "2 K 2 K 2 2 3 K", "h h h h", 20, 2, ["six-card 21"]),
        ("BONUS", "2 K 2 K 2 2 3 3 3 4", "h h h h h h", 30, 2, ["seven-card 21"]),
        ("BONUS", "8S K 6H K 7S", "h", 15, 2, ["mixed 6-7-8"]),
        ("BONUS", "8H K 6H K 7H", "h", 20, 2, ["suited 6-7-8"]),
        ("BONUS", "8S K 6S K 7S", "h", 30, 2, ["spades 6-7-8"]),
        ("BONUS", "7S K 7H K 7S", "h", 15, 2, ["mixed 7-7-7"]),
        ("BONUS", "7C K 7C K 7C", "h", 20, 2, ["suited 7-7-7"]),
        ("BONUS", "8S K 6S K 7S", "d", 20, 2, [None]),
        ("BONUS", "8S K 6S 5 7S 6", "h", 0, 3, [None]),
        ("BONUS", "5 K 5 K 5 6", "h h", 10, 2, [None]),
        ("ENHC OBO", "8 K 8 K K A", "p s s", -10, 2, [None, "original bets only"]),
        ("ENHC OBO", "8 K 8 K K K K A", "p h h", -10, 2, [None, "original bets only"]),
        ("ENHC OBO", "8 K 8 K K K K 2", "p h h", -20, 2, [None, None]),
        ("ENHC OBO", "K K 2 K A", "d", -10, 2, ["original bets only"]),
        ("ENHC OBO", "K 9 2 K", "d", -20, 1, [None]),
        ("ENHC OBO ES", "K K 6 A", "r", -5, 2, [None]),
        ("ENHC OBO RESCUE DAS", "8 K 8 K 3 2 A", "p s d r", -10, 2, [None, "original bets only"]),
    ],
)
def test_how_a_round_settles(rules, cards, keys, net, her_cards, reasons):
    game = dealt(rules, cards, keys)
    assert (game.legal, game.bankroll_cents, len(game.dealer)) == ((), 100 * (1000 + net), her_cards)
    assert [played.reason for played in game.round.hands] == reasons


@pytest.mark.parametrize(
    ("rules", "cards", "keys", "bankroll", "legal"),
    [
        ("FD FS", "5 6 5 9", "", 10, "hsdp"),
        ("FD FS", "4 6 4 9", "", 10, "hsp"),
        ("FD FS", "K 6 K 9", "", 10, "hs"),
        ("FS DAS", "8 6 8 9 K 3", "p s", 19, "hs"),
        ("FD D10", "5 6 4 9", "", 99, "hs"),
        ("D8", "5 6 3 9", "", 99, "hsd"),
        ("D8", "5 6 2 9", "", 99, "hs"),
        ("D11", "6 6 4 9", "", 99, "hs"),
        ("D11", "6 6 5 9", "", 99, "hsd"),
        ("DAN D9", "2 6 3 9 4", "h", 99, "hsd"),
        ("DAN D9", "2 6 3 9 7", "h", 99, "hs"),
        ("DAN DAS", "4 6 4 9 2 3", "p h", 99, "hsd"),
        ("DAN", "4 6 4 9 2 3", "p h", 99, "hs"),
        ("RESCUE", "6 6 5 9 2", "d", 99, "sr"),
    ],
)
def test_what_is_legal(rules, cards, keys, bankroll, legal):
    game = dealt(rules, cards, keys, bankroll=bankroll)
    assert "".join(KEY_OF[action] for action in game.legal) == legal


def test_a_blackjack_that_beats_hers_is_offered_insurance():
    assert dealt("W21", "A A K 9").legal == (Action.INSURANCE, Action.DECLINE)


def test_a_refusal_fits_the_house_rule():
    assert "no more cards" in dealt("RESCUE", "6 6 5 9 2", "d").round.refusal("hit")
    assert dealt("DAN D11", "2 6 3 9 4", "h").round.refusal("double") == "This table doubles only on hard 11."


def test_a_decision_holds_the_button_and_the_suits():
    decision = dealt("FS DAS RESCUE BONUS", "8S K 8H 7C K 3 6D", "p s d").round.decision
    assert (decision.bet_cents, decision.button_cents, decision.unit_cents, decision.rescue_cents) == (
        1000,
        1000,
        1000,
        0,
    )
    assert decision.unseen_suits == ((6, 6, 5, 6), (6, 6, 6, 6), (5, 5, 6, 6))
    assert dealt("FD RESCUE", "6 K 5 9 2", "d").round.decision.rescue_cents == 1000


def test_spanish_decks_have_no_tens():
    game = Casino("2D NO10", cards="T")
    assert (game.cards_left, game.unseen[9], game.shoe.cards[0].rank) == (95, 24, "J")
    assert not any(card.rank == "10" for card in game.shoe.cards)
    with pytest.raises(BlackjackError, match="no 10s"):
        Casino("spanish", cards="10H")
    paid = 26 * 5 + 13 * 6 + 7 * 12
    assert side_bet_edge(SideBet.PAIRS, Rules.parse("NO10")) == pytest.approx(100 * (1 - paid / 287))


def test_a_strategy_gives_no_count_under_house_rules():
    with pytest.raises(BlackjackError, match="No count under FD, FS and PUSH22"):
        Strategy("free-bet").count(Casino("free-bet"))
    assert Strategy("ENHC OBO D8 PEN95").count(Casino("ENHC OBO D8 PEN95")) == (0, 0)


def test_a_variant_overrides_one_ruling():
    class TiesLose(Round):
        def result(self, played):
            result = super().result(played)
            return HandResult(Outcome.LOSE) if result.outcome is Outcome.PUSH else result

    class Variant(CasinoGame):
        def new_round(self, funds_cents):
            return TiesLose(self.rules, self.shoe, funds_cents)

    game = Variant(Rules(), cards=parse_cards("K K 9 9"))
    game.deal(10)
    game.play("stand")
    assert game.bankroll_cents == 990_00


def random_mix(rng):
    values = {field: rng.choice(rule.choices).value for field, rule in RULEBOOK.items()}
    values["pitch"] &= values["decks"] <= 2
    values["original_bets_only"] &= not values["peek"]
    values["surrender"] = rng.choice(["NS", "LS"] if values["peek"] else ["NS", "ES10", "ES"])
    return Rules(**values)


def by_whim(manner, decision):
    """A play that follows from the cards alone, so that a resumed round makes it too."""
    if Action.SPLIT in decision.legal:
        return Action.SPLIT
    return decision.legal[(decision.hand.hard + decision.up.pips) % len(decision.legal)]


def resumed(game):
    """The open round, laid out again from its stored events."""
    played = game.round
    again = Round(game.rules, deepcopy(game.shoe), played.opening_cents, by_whim)
    return again.resume(read_events(pack_events(played.events)), played.dealt)


@pytest.mark.slow
def test_the_money_adds_up_and_a_round_resumes_under_any_mix():
    rng = Random(19)
    met = Counter()
    for _ in range(60):
        game = Casino(random_mix(rng), bankroll=rng.choice([15, 1000]), rng=rng)
        game.company = Company((Seat(7_00, Manner.STEADY),), 1)
        game.strategy = by_whim
        for number in range(15):
            if game.broke:
                game.buy_in()
            before = game.bankroll_cents
            events = game.deal(5)
            assert narrate(game.round, events)
            put_up = 5_00
            while game.legal:
                again = resumed(game) if number < 2 else None
                funds = game.bankroll_cents
                action = Action.SPLIT if Action.SPLIT in game.legal else rng.choice(game.legal)
                free = game.round.decision.is_free(action)
                events = game.play(action)
                narrate(game.round, events)
                put_up += events[0].stake_cents
                assert events[0].button_cents == (5_00 if free else 0)
                assert not (free and (events[0].stake_cents or game.bankroll_cents < funds))
                if again:
                    again.play(action)
                    assert (again.events, again.legal) == (game.round.events, game.legal)
            own = game.round.own_hands
            assert put_up == sum(played.bet_cents + played.insurance_cents for played in own)
            assert all(played.net_cents >= -played.bet_cents for played in game.round.hands)
            assert game.bankroll_cents == before + game.round.net_cents >= 0
            check_cards(game)
            met.update(played.reason for played in game.round.hands)
            met["button"] += any(played.button_cents for played in own)
    assert all(
        met[each] for each in ("button", SettleReason.DEALER_22, SettleReason.RESCUED, SettleReason.TWENTY_ONE_WINS)
    )


@pytest.mark.parametrize("decks", [1, 2, 3])
def test_a_full_table_never_runs_out_of_a_deeply_cut_spanish_shoe(decks):
    rules = Rules.parse(f"{decks}D H17 RSA HSA FS NO10 PEN95")
    game = Casino(rules, rng=Random(decks), others=rules.seats - 1)
    game.strategy = greedily
    dry = 0
    for _ in range(20):
        events = game.deal(5)
        while game.legal:
            events += game.play(Action.DECLINE if game.round.decision.offer else greedily(None, game.round.decision))
        check_cards(game)
        dry += any(isinstance(event, ev.ShoeShuffled) and event.ran_dry for event in events)
    assert dry
