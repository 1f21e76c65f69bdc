from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui import Action, BlackjackError, Casino, Rules
from blackjack_tui.engine.events import CardDealt, ShoeShuffled
from blackjack_tui.keys import KEY_OF
from tests.engine.strategies import any_rules
from tests.helpers import play


def dealt(rules, cards, keys="", bets=(10,), bankroll=1000):
    game = Casino(rules, bankroll=bankroll, cards=cards, rng=Random(1))
    game.deal(*bets)
    play(game, keys)
    return game


@pytest.mark.parametrize(
    ("rules", "cards", "keys", "net", "her_cards"),
    [
        ("S17", "T 6 8 A 4", "s", 10, 2),
        ("H17", "T 6 8 A 4", "s", -10, 3),
        ("H17", "T T 8 7", "s", 10, 2),
        ("3:2", "A 9 K 7", "", 15, 2),
        ("6:5", "A 9 K 7", "", 12, 2),
        ("1:1", "A 9 K 7", "", 10, 2),
        ("6D", "A K K A", "", 0, 2),
        ("6D", "5 K 6 A", "", -10, 2),
        ("6D", "T 6 6 T K", "h", -10, 2),
        ("6D", "5 6 6 T 2 K", "d", 20, 3),
        ("6D", "T A 9 8", "y s", -5, 2),
        ("6D", "A A K K", "y", 10, 2),
        ("6D", "A A K K", "n", 0, 2),
        ("6D", "A A K 5", "n", 15, 2),
        ("6:5", "A A K 5", "y", 7, 2),
        ("LS", "T T 6 5", "r", -5, 2),
        ("DAS", "8 6 8 T 3 K 2 9 K", "p d d", 40, 3),
        ("ENHC", "5 T 6 K A", "d", -20, 2),
        ("ENHC", "8 T 8 K K A", "p s s", -20, 2),
        ("ENHC", "T T 6 K", "h", -10, 1),
        ("ENHC", "A 9 K", "", 15, 1),
        ("ENHC", "A T K A", "", 0, 2),
        ("ENHC", "A T K 5", "", 15, 2),
        ("ENHC", "A A K", "y", 10, 1),
        ("ENHC", "T A 6 K K", "y h", 0, 2),
        ("ENHC", "T A 6 K 2", "y h", -15, 2),
        ("ENHC ES", "T A 6 K", "y r", 5, 2),
        ("ENHC ES10", "T T 6", "r", -5, 1),
    ],
)
def test_how_a_round_settles(rules, cards, keys, net, her_cards):
    game = dealt(rules, cards, keys)
    assert (game.legal, game.bankroll_cents, len(game.dealer)) == ((), 100 * (1000 + net), her_cards)


@pytest.mark.parametrize(
    ("rules", "cards", "keys", "legal"),
    [
        ("LS", "K 6 T 9", "", "hsdpr"),
        ("LS", "2 6 3 9 4", "h", "hs"),
        ("D9", "4 6 5 9", "", "hsd"),
        ("D9", "3 6 5 9", "", "hs"),
        ("D9", "A 6 8 9", "", "hs"),
        ("D10", "4 6 5 9", "", "hs"),
        ("D10", "6 6 5 9", "", "hsd"),
        ("NDAS LS", "8 6 8 9 3", "p", "hs"),
        ("SP2", "8 6 8 9 8", "p", "hs"),
        ("SP3", "8 6 8 9 8 8", "p p", "hs"),
        ("SP4", "8 6 8 9 8 8", "p p", "hsp"),
        ("SP4", "8 6 8 9 8 8 8", "p p p", "hs"),
        ("DAS", "A 6 A 9 A 5", "p", ""),
        ("DAS RSA", "A 6 A 9 A", "p", "sp"),
        ("DAS HSA", "A 6 A 9 A", "p", "hsd"),
        ("ENHC ES10", "T A 6", "n", "hsd"),
        ("ENHC ES", "T A 6", "n", "hsdr"),
    ],
)
def test_what_is_legal(rules, cards, keys, legal):
    assert "".join(KEY_OF[action] for action in dealt(rules, cards, keys).legal) == legal


def test_second_bets_need_funds_but_even_money_does_not():
    assert dealt("6D", "8 6 8 9", bankroll=19).legal == (Action.HIT, Action.STAND)
    assert Action.INSURANCE not in dealt("6D", "8 A 8 9", bankroll=14).legal
    assert Action.INSURANCE in dealt("6D", "8 A 8 9", bankroll=15).legal
    assert Action.EVEN_MONEY in dealt("6D", "A A K 9", bankroll=10).legal


def test_boxes_are_dealt_in_order_and_a_split_hand_follows_its_parent():
    game = dealt("6D", "8 2 3 7 8 4 5 9 K", "p", bets=(10, 20, 30))
    assert [[card.rank for card in hand] for hand in game.hands] == [["8", "K"], ["8"], ["2", "4"], ["3", "5"]]


def test_the_hole_card_is_in_no_event_until_it_is_turned():
    game = Casino(cards="T 6 9 QH")
    assert CardDealt(None, None) in (events := game.deal(10))
    assert "QUEEN" not in repr(events) and len(game.dealer) == 1


@pytest.mark.parametrize("bets", [(), (4,), (501,), (7.5,), (5, 5, 5), (300, 300)])
def test_bad_bets_change_nothing(bets):
    game = Casino("1D", bankroll=500)
    with pytest.raises(BlackjackError):
        game.deal(*bets)
    assert (game.bankroll_cents, len(game.shoe.cards)) == (50_000, 51)


def test_only_a_broke_player_buys_in():
    game = dealt("6D", "T T 8 9", bankroll=14)
    with pytest.raises(BlackjackError):
        game.buy_in()
    play(game, "s")
    game.buy_in()
    assert game.bankroll_cents == 100_400


def test_the_round_with_the_cut_card_is_finished_before_the_shuffle():
    game = Casino("1D PEN25", cards="T " * 16)
    for _ in range(3):
        game.deal(5)
        assert not any(isinstance(event, ShoeShuffled) for event in game.play("stand"))
    game.deal(5)
    assert len(game.shoe.cards) == 35
    assert game.play("stand")[-1] == ShoeShuffled(51)


def state(game):
    return game.bankroll_cents, list(game.shoe.cards), game.hands, game.dealer, game.legal, len(game.round.events)


def play_checked_round(game, rng):
    """Returns the round's events."""
    if game.broke:
        game.buy_in()
    before = game.bankroll_cents
    events = game.deal(*[rng.randint(5, 9)] * game.rules.most_boxes if before > 3000 else [5])
    for _ in range(200):
        shoe, played = game.shoe, game.open_round
        assert Counter([*shoe.cards, *shoe.burned, *shoe.discards, *(played.dealt if played else [])]) == Counter(
            shoe.deck * shoe.decks
        )
        if not played:
            break
        staked = sum(hand.bet_cents + hand.insurance_cents * (not hand.insurance_net_cents) for hand in played.hands)
        assert 0 <= game.bankroll_cents == before + played.net_cents - staked
        unchanged = state(game)
        for action in set(Action) - set(game.legal):
            with pytest.raises(BlackjackError):
                game.play(action)
        assert state(game) == unchanged
        events += game.play(Action.SPLIT if Action.SPLIT in game.legal else rng.choice(game.legal))
    assert not game.legal and game.bankroll_cents == before + game.round.net_cents
    return events


@pytest.mark.slow
@given(any_rules(), st.integers(0, 10**6), st.sampled_from([12, 60, 1000]))
def test_money_and_cards_are_conserved_under_any_rules(rules, seed, bankroll):
    rng = Random(seed)
    game = Casino(rules, bankroll=bankroll, rng=rng)
    for _ in range(12):
        play_checked_round(game, rng)


def test_a_round_ends_even_when_the_shoe_runs_dry():
    rng, dry = Random(2), 0
    game = Casino(Rules.parse("1D PEN90 DAS RSA HSA"), rng=rng)
    for _ in range(150):
        events = play_checked_round(game, rng)
        if any(isinstance(event, ShoeShuffled) and event.ran_dry for event in events):
            dry += 1
            assert events[-1] == ShoeShuffled(51)
    assert dry > 5
