import copy
from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui import Action, BlackjackError, Card, Casino, Outcome, Rules
from blackjack_tui.cli.narration import every_hand, narrate
from blackjack_tui.engine import events as ev
from blackjack_tui.engine.cards import DECK, unseen_counts
from blackjack_tui.engine.seats import Company, Manner, Position, Seat
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.reading.cards import parse_cards
from tests.engine.strategies import any_rules

PAIRS, POKER = SideBet


def table(rules="strip", cards="", others=1, before=1, plays=None, seed=1, bankroll=1000):
    game = Casino(rules, cards=cards, rng=Random(seed), bankroll=bankroll)
    game.company = Company((Seat(20_00, Manner.STEADY),) * others, before)
    if plays is not None:
        script = map(Action, plays.split())
        game.strategy = lambda manner, decision: next(script)
    return game


def greedily(manner, decision):
    """The play that uses up most cards."""
    return next(play for play in (Action.SPLIT, Action.HIT, Action.STAND) if play in decision.legal)


def kinds(events, kind):
    return [event for event in events if isinstance(event, kind)]


def test_cards_and_turns_go_round_in_seat_order_and_the_public_hands_are_the_players():
    game = table(cards="2S 10H 9C 6D 3S 9H 9D KS QS 4S 5C", others=2, plays="hit stand stand")
    game.deal(10)
    assert [str(played.hand.total) for played in game.round.hands] == ["15", "19", "18"]
    assert (game.hand.total, len(game.hands), game.round.active) == (19, 1, 1)
    assert game.play("stand")[-1] == ev.RoundEnded(-10_00)
    assert (game.outcomes, game.bankroll_cents, game.round.actions) == ((Outcome.LOSE,), 990_00, [Action.STAND])


def test_only_the_player_is_offered_insurance():
    game = table(cards="A 9 A K 9 K")
    assert kinds(game.deal(10), ev.TurnStarted) == [ev.TurnStarted(1, offer=True)]
    game.play("insurance")
    assert game.bankroll_cents == 1000_00


@pytest.mark.parametrize(("rules", "cards"), [("strip", "10 A 6 8 K 5 9"), ("ENHC", "10 A 6 8 K 5 9")])
def test_the_dealer_draws_for_another_players_hand(rules, cards):
    game = table(rules, cards)
    game.deal(10)
    assert (game.dealer.total, game.outcomes) == (20, (Outcome.BLACKJACK,))


@pytest.mark.parametrize(
    ("first", "second", "drawn", "plays", "shown"),
    [
        ("10", "6", "K", "hit", True),
        ("5", "6", "2", "double", True),
        ("8", "8", "K Q", "split stand stand", True),
        ("10", "6", "", "surrender", True),
        ("A", "K", "", "", True),
        ("10", "6", "", "stand", False),
        ("10", "6", "2", "hit stand", False),
        ("10", "6", "5", "hit", False),
    ],
)
def test_when_a_pitched_hand_is_shown(first, second, drawn, plays, shown):
    game = table("2D PITCH LS", f"{first} 9 7 {second} 9 J {drawn}", plays=plays)
    early = kinds(game.deal(10), ev.HandShown)
    assert (len(early), game.round.dealt[0] in game.seen) == (shown, shown)
    assert len(early + kinds(game.play("stand"), ev.HandShown)) == 1
    assert Counter(game.seen) == Counter(game.round.dealt)


def test_a_face_down_21_stands_like_any_other_total():
    dealt = [table("2D PITCH", f"{held} 9H 7H 6S 9D JD 5C", plays="hit stand").deal(10) for held in ("10S", "8S")]
    assert dealt[0] == dealt[1]


def test_sitting_out_moves_the_shoe_and_not_the_money():
    game = table(others=3, bankroll=0)
    events = game.watch()
    assert (events[0].bets_cents, events[-1], game.bankroll_cents) == ((), ev.RoundEnded(0), 0)
    assert (game.hands, game.outcomes, game.legal, len(game.hand)) == ((), (), (), 0)
    assert len(game.seen) >= 8
    with pytest.raises(BlackjackError, match="nobody to watch"):
        Casino().watch()


@pytest.mark.parametrize(("decks", "seats"), [(1, 2), (2, 5), (3, 7), (8, 7)])
def test_too_many_seats_are_refused_by_name(decks, seats):
    game = table(f"{decks}D", others=seats - 1)
    assert game.most_boxes == 1
    with pytest.raises(BlackjackError, match=f"{decks} decks? has {seats} seats"):
        game.deal(5, 5)


def test_positions():
    assert [position.before(5) for position in Position] == [0, 2, 5]


@pytest.mark.parametrize(("pays", "won"), [("7:5", 9_80), ("2:1", 14_00)])
def test_other_payouts_have_no_even_money(pays, won):
    game = Casino(pays, cards="A A K 5")
    game.deal(7)
    assert game.legal == (Action.INSURANCE, Action.DECLINE)
    assert game.play("decline")[-1] == ev.RoundEnded(won)


def test_a_continuous_shuffler_takes_every_round_back():
    game = table("downtown CSM")
    assert (str(game.rules), "PEN" in game.rules.in_full) == ("2D H17 DAS CSM", False)
    for _ in range(3):
        assert game.watch()[-1] == ev.ShoeShuffled(103, continuous=True)
        assert game.seen == []


def test_rules_without_the_later_tokens_are_written_as_ever():
    assert Rules.parse("strip FACEUP").in_full == "6D S17 3:2 DA2 DAS SP4 NRSA NHSA PEEK LS PEN75"
    assert Rules.parse("2D PITCH CSM").for_odds == Rules.parse("2D PEN50").for_odds == Rules.parse("2D")


@pytest.mark.parametrize(
    ("bet", "cards", "pays"),
    [
        *[(PAIRS, f"KS {second} 2D", pays) for second, pays in {"KS": 25, "KC": 12, "KH": 6, "10S": None}.items()],
        (POKER, "7H 7H 7H", 100),
        (POKER, "QH AH KH", 40),
        (POKER, "7H 7H 7D", 30),
        (POKER, "3H AS 2D", 10),
        (POKER, "KH AH 2H", 5),
        (POKER, "KH AS 2H", None),
    ],
)
def test_only_the_best_line_pays(bet, cards, pays):
    line = bet.best_line(*parse_cards(cards))
    assert (line and line.pays) == pays


def test_side_bets_are_settled_before_insurance_and_keep_their_box():
    game = table(cards="2 8S 9H AD 2 8C KH 5")
    events = game.start_round([25_00, 10_00], [{POKER: 2_00, PAIRS: 5_00}, {PAIRS: 1_00}])
    assert events[-4:] == [
        ev.SideBetSettled(1, PAIRS, 5_00, 60_00, "coloured pair"),
        ev.SideBetSettled(1, POKER, 2_00, -2_00),
        ev.SideBetSettled(2, PAIRS, 1_00, -1_00),
        ev.TurnStarted(1, offer=True),
    ]
    assert list(map(game.round.box_of, game.round.side_bets)) == [0, 0, 1]
    assert game.bankroll_cents == 1022_00


@pytest.mark.parametrize(
    ("side", "says"),
    [([{PAIRS: 0}], "from .1"), ([{PAIRS: 11_00}], "up to"), ([{PAIRS: 1_50}], "whole"), ([{PAIRS: 6_00}], "bet .16")],
)
def test_a_side_bet_is_refused_with_its_reason(side, says):
    with pytest.raises(BlackjackError, match=says):
        Casino(bankroll=15).start_round([10_00], side)


def seat_at_random(game, rng):
    others = rng.randrange(game.rules.seats)
    seats = tuple(Seat(rng.randint(5, 500) * 100, rng.choice(list(Manner))) for _ in range(others))
    game.company = Company(seats, rng.randint(0, others))
    game.strategy = lambda manner, decision: rng.choice(decision.legal)


def deal_at_random(game, rng):
    if game.company.others and rng.random() < 0.2:
        return game.watch()
    bets = [rng.randint(5, 9) * 100 for _ in range(rng.randint(1, game.most_boxes))]
    sides = [{bet: rng.randint(1, 5) * 100 for bet in SideBet if rng.random() < 0.5} for _ in bets]
    return game.start_round(bets, sides)


def check_cards(game):
    shoe, on_table = game.shoe, game.round.dealt if game.legal else []
    assert Counter([*shoe.cards, *shoe.burned, *shoe.discards, *on_table]) == Counter(shoe.deck * shoe.decks)


def shown_by(events):
    cards = [event.card for event in kinds(events, ev.CardDealt | ev.HoleCardTurned) if event.card]
    return cards + [card for event in kinds(events, ev.HandShown) for card in event.cards]


@pytest.mark.slow
@given(any_rules(), st.integers(0, 10**6))
def test_cards_and_money_are_conserved_and_only_shown_cards_are_seen(rules, seed):
    rng = Random(seed)
    game = Casino(rules, bankroll=5000, rng=rng)
    for _ in range(6):
        seat_at_random(game, rng)
        before, events = game.bankroll_cents, deal_at_random(game, rng)
        while played := game.open_round:
            check_cards(game)
            assert played.hands[played.active].mine
            assert Counter(game.seen) == Counter(game.shoe.discards + shown_by(events))
            assert played.decision.unseen == unseen_counts(rules, game.seen)
            staked = sum(h.bet_cents + (0 if h.insurance_net_cents else h.insurance_cents) for h in played.own_hands)
            assert game.bankroll_cents == before + played.net_cents - staked
            events += game.play(rng.choice(game.legal))
        check_cards(game)
        assert Counter(shown_by(events)) == Counter(game.round.dealt)
        own = [event for event in kinds(events, ev.HandSettled) if game.round.hands[event.hand].mine]
        net = sum(event.net_cents for event in own + kinds(events, ev.SideBetSettled | ev.InsuranceSettled))
        assert (game.bankroll_cents - before, kinds(events, ev.RoundEnded)) == (net, [ev.RoundEnded(net)])


@given(any_rules(), st.integers(0, 10**6))
@pytest.mark.slow
def test_a_resumed_round_keeps_the_others_decisions(rules, seed):
    rng = Random(seed)
    game = Casino(rules, rng=rng)
    seat_at_random(game, rng)
    deal_at_random(game, rng)
    while played := game.open_round:
        twin = Casino(rules)
        twin.shoe, twin.strategy = copy.deepcopy(game.shoe), lambda *_: pytest.fail("a decision was made again")
        twin.resume(played.opening_cents, played.events, played.dealt)
        assert (twin.round.events, twin.round.hands, twin.round.decision) == (
            played.events,
            played.hands,
            played.decision,
        )
        assert (twin.bankroll_cents, twin.round.side_bets) == (game.bankroll_cents, played.side_bets)
        game.play(rng.choice(game.legal))


@given(any_rules(decks=2, pitch=True), st.integers(0, 10**6))
@pytest.mark.slow
def test_changing_hidden_cards_changes_nothing_that_the_player_sees(rules, seed):
    """Three others draw one small card and stand, whatever they hold."""
    rng = Random(seed)
    middling = [card for card in DECK if 4 <= card.pips <= 8]
    own, up = rng.sample([card for card in rules.deck if card.pips >= 9], 2), Card.parse("AS" if seed % 2 else "KS")
    views = []
    for _ in range(2):
        *held, hole = rng.sample(middling, 7)
        order = [*held[:3], own[0], up, *held[3:], own[1], *([hole] if rules.peek else []), *parse_cards("2S 3H 2D")]
        game = table(rules, " ".join(card.code for card in order), 3, 3, "hit stand " * 3)
        events = game.deal(10)
        lines = narrate(game.round, events)
        if Action.DECLINE in game.legal:
            lines += narrate(game.round, later := game.play("decline"))
            events += later
        views.append((events, lines, list(every_hand(game.round)), game.seen, game.unseen, game.round.decision))
    assert views[0] == views[1]


@pytest.mark.parametrize(("decks", "no_tens"), list(product(range(1, 9), (False, True))))
def test_the_most_that_every_seat_could_draw_is_in_the_shoe(decks, no_tens):
    """No hand holds more than 20 and a ten, nor the dealer more than 16 and a ten. A ten may be burned."""
    rules = Rules(decks, no_tens=no_tens)
    assert rules.seats * rules.most_hands * 30 + 26 + 10 <= sum(card.pips for card in rules.deck * decks)


@pytest.mark.parametrize(("decks", "low_first"), list(product((1, 2, 3), (False, True))))
def test_a_full_table_that_draws_all_it_can_never_runs_out(decks, low_first):
    game = table(f"{decks}D PEN90 RSA HSA H17", others=Rules(decks).seats - 1, bankroll=10**5)
    game.strategy, dry = greedily, 0
    for _ in range(30):
        if low_first:
            game.shoe.cards = type(game.shoe.cards)(sorted(game.shoe.cards, key=lambda card: card.pips))
        events = game.deal(5)
        while game.legal:
            events += game.play(game.legal[1] if game.round.decision.offer else greedily(None, game.round.decision))
        check_cards(game)
        dry += any(event.ran_dry for event in kinds(events, ev.ShoeShuffled))
    assert dry or low_first
