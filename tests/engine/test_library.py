import copy
from random import Random, SystemRandom

import numpy as np
import pytest

from blackjack_tui import Action, BlackjackError, Casino, Duel, Solo
from tests.helpers import play


@pytest.mark.parametrize("rng", [lambda: None, SystemRandom, lambda: Random(1)])
@pytest.mark.parametrize(("kind", "bets"), [(Casino, [10]), (Duel, []), (Solo, [])])
def test_a_deep_copy_is_independent_even_in_mid_round(kind, bets, rng):
    game = kind(rng=rng(), cards="2 9 3 9 4 5")
    copy.deepcopy(game).deal(*bets)
    game.deal(*bets)
    twin, held = copy.deepcopy(game), game.hand
    twin.play(Action.HIT)
    assert game.hand == held != twin.hand
    game.play(Action.HIT)
    assert game.hand == twin.hand


def test_a_seeded_copy_shuffles_as_the_original_does():
    game = Casino("1D", rng=Random(1))
    for each in (twin := copy.deepcopy(game), game):
        for _ in range(30):
            each.deal(5)
            while each.legal:
                each.play(each.legal[1])
    assert (twin.bankroll_cents, twin.hands) == (game.bankroll_cents, game.hands)


def test_numpys_integers_are_whole_dollars():
    game = Casino(bankroll=np.int16(1000), cards="A 9 K 8")
    game.deal(np.int8(10))
    assert (game.bankroll_cents, type(game.bankroll_cents)) == (1015_00, int)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Casino(None), "rules"),
        (lambda: Casino(6), "rules"),
        (lambda: Casino(rng=42), "rng"),
        (lambda: Casino(rng=Random), "rng"),
        (lambda: Duel(rng="seed"), "rng"),
        (lambda: Solo(rng=0), "rng"),
        (lambda: Casino(bankroll="100"), "bankroll"),
        (lambda: Casino().deal("10"), "bet"),
        (lambda: Casino().deal([10]), "bet"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, named):
    with pytest.raises(BlackjackError, match=named):
        call()


@pytest.mark.parametrize(("bankroll", "keys", "legal"), [(20, "", 4), (19, "", 2), (30, "p", 4), (29, "p", 2)])
def test_a_second_bet_takes_exactly_enough_money(bankroll, keys, legal):
    game = Casino("DAS", bankroll=bankroll, cards="5 6 5 9 5")
    game.deal(10)
    play(game, keys)
    assert game.legal == (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT)[:legal]
