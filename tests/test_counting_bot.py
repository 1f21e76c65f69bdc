import copy
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from blackjack_tui import Action, BlackjackError, Casino, Duel, Odds, Strategy
from tests.helpers import asked, sit

HI_LO = {2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 10: -1, 11: -1}


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "others"), [("strip", 0), ("strip", 6), ("2D PITCH", 2), ("european", 1)])
def test_a_bot_can_account_for_every_card_and_keep_its_own_count(rules, others):
    game = Casino(rules, bankroll=100_000, rng=Random(3), limits=(25, 2000), others=others)
    counter, size, shuffles = Strategy(rules, "Hi Lo"), game.cards_left + 1, 0
    for _ in range(100):
        game.deal(25)
        while game.legal:
            assert counter.count(game).running == sum(HI_LO.get(card.points, 0) for card in game.seen)
            assert len(game.seen) + game.cards_left < size
            game.play(counter.play(game))
        assert len(game.seen) + game.cards_left + 1 == size
        shuffles += not game.seen
    assert size % 52 == 0 and shuffles > 1


def test_a_seed_deals_the_library_and_the_program_the_same_cards():
    game, session = Casino(rng=Random(1), others=3), sit(others=3)
    for _ in range(30):
        game.deal(10), session.deal([10_00])
        while game.legal:
            game.play(action := game.legal[-1]), session.play(action)
        assert game.seen == session.casino.seen


@pytest.mark.parametrize(
    ("system", "rich", "cards", "play"),
    [
        ("hi-lo", False, "T 3 2 9", Action.HIT),
        ("hi-lo", True, "T 3 2 9", Action.STAND),
        ("hi-lo", False, "T A 9 9", Action.DECLINE),
        ("hi-lo", True, "T A 9 9", Action.INSURANCE),
        ("ko", False, "T A 9 9", Action.DECLINE),
        ("ko", True, "T A 9 9", Action.INSURANCE),
    ],
)
@pytest.mark.slow
def test_a_strategy_leaves_the_chart_when_the_count_says_so(system, rich, cards, play):
    game = Casino(cards=f"{'2 6 3 5 4 6 ' * 5 * rich}{cards}")
    for _ in range(5 * rich):
        game.deal(5)
        game.play("stand")
    game.deal(5)
    counter = Strategy("strip", system)
    assert counter.play(game) is play
    assert (counter.count(game).true is None) == (system == "ko")


def test_limits_are_whole_dollars_of_any_integer_type_and_a_copy_keeps_its_company():
    game = Casino(bankroll=5000, rng=Random(1), limits=[np.int64(25), 2000], others=np.int8(2))
    with pytest.raises(BlackjackError, match=r"\$25 to \$2,000"):
        game.deal(10)
    twin = copy.deepcopy(game)
    assert game.deal(2000) == twin.deal(2000)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Casino(limits=25), "limits is"),
        (lambda: Casino(limits=(2.5, 100)), "limits is"),
        (lambda: Casino(limits=(100, 25)), "cannot be above"),
        (lambda: Casino(others=-1), "others is"),
        (lambda: Casino(others="2"), "others is"),
        (lambda: Casino("reno", others=2), "2 seats"),
        (lambda: Strategy("strip", None).count(Casino()), "keeps no count"),
        (lambda: Odds(6), "rules is text"),
        (lambda: Odds().values(Casino()), "Deal first"),
        (lambda: Odds("reno").values(Casino()), "is for 1D"),
        (lambda: Strategy("strip", "tea leaves"), "Unknown counting system"),
        (lambda: Strategy(6), "rules is text"),
        (lambda: Strategy().play(Casino()), "Deal first"),
        (lambda: Strategy().count(Duel()), "cannot play Duel"),
        (lambda: Strategy("reno").count(Casino()), "is for 1D"),
    ],
)
def test_a_bad_argument_is_refused_by_name(attempt, cause):
    with pytest.raises(BlackjackError, match=cause):
        attempt()


def test_a_game_alone_and_its_count_need_no_numpy():
    program = (
        "import sys; from blackjack_tui import *; game = Casino(limits=(25, 2000)); game.deal(25); "
        "Strategy().count(game); Odds(); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_basic_strategy_alone_keeps_to_the_chart_and_works_out_no_indices(monkeypatch):
    monkeypatch.delattr("blackjack_tui.odds.solver.compute_indices")
    game = Casino(cards=f"{'2 6 3 5 4 6 ' * 5}T 3 2 9")
    for _ in range(5):
        game.deal(5)
        game.play("stand")
    game.deal(5)
    assert Strategy("strip", None).play(game) is Action.HIT


@pytest.mark.parametrize(
    ("rules", "cards", "plays", "question"),
    [
        ("strip", "T K 6 9", [], "T 6 v K"),
        ("strip", "8 6 8 9 3", ["split"], "8 3 v 6 --after-split --seen 8"),
        ("spanish", "6 K 5 9 2", ["double"], "6 5 2 v K --doubled"),
    ],
)
def test_the_odds_of_a_game_are_those_that_advise_gives(rules, cards, plays, question):
    game = Casino(rules, cards=cards)
    game.deal(10)
    for play in plays:
        game.play(play)
    assert Odds(rules).values(game) == pytest.approx(asked("advise", *question.split(), "--rules", rules)["ev"])


def test_the_odds_leave_out_a_play_that_cannot_be_paid_for():
    game = Casino(bankroll=10, cards="8 6 8 9")
    game.deal(10)
    assert tuple(Odds().values(game)) == game.legal
    assert Action.SPLIT not in game.legal


@pytest.mark.slow
def test_the_house_edge_is_the_one_that_edge_gives():
    assert Odds().house_edge_percent == asked("edge")["house_edge_percent"]


def test_a_bot_can_go_to_a_fresh_shoe_between_rounds():
    game = Casino(cards="T 9 9 8")
    full = game.cards_left
    game.deal(5)
    with pytest.raises(BlackjackError, match="Finish this round"):
        game.shuffle()
    game.play("stand")
    game.shuffle()
    assert (game.seen, game.cards_left, Strategy("strip", "red-7").count(game)) == ([], full, (-12, None))
