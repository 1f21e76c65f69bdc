"""Ramps that spread to more boxes, or that leave the shoe."""

import re
from random import Random

import pytest

from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import Rules
from blackjack_tui.reading.spreads import parse_spread
from blackjack_tui.strategy.playable import why_unplayable
from blackjack_tui.strategy.ramps import Ramp, Spread


def test_a_ramp_gives_boxes_units_and_when_to_leave():
    ramp = Ramp.parse("leave -2 1:2 2:2x3 4:2x6")
    assert [ramp.bet(count) for count in range(5)] == [(1, 1), (2, 1), (3, 2), (3, 2), (6, 2)]
    assert [ramp.leaves(count) for count in (-3, -2, -1)] == [True, True, False]
    assert ramp.box_changes == ((2, 2),)
    assert ramp.with_each_bet(lambda units: min(units, 3)).stored == "leave -2 +1:2 +2:2x3"


@pytest.mark.parametrize("text", ["leave -2 +1:2 +2:2x3 +4:2x6", "leave -1", "leave -3 out +1:2x1 +3:4", "flat"])
def test_the_stored_form_comes_back(text):
    assert Ramp.parse(text).stored == text


@pytest.mark.parametrize(
    "text", ["1-2x6", "1 to 2 X 6", "1 to two hands of six", "$10-2x$60", "$10 - $60 x 2", "1-6 on 2 spots", "2x6"]
)
def test_a_spread_may_end_on_two_boxes(text):
    assert parse_spread(text) == Spread(1, 6, 2)
    assert str(parse_spread(text)) == "1-2x6"


@pytest.mark.parametrize("text", ["1-6x2", "1-0x6", "2x1-2x6", "1-12x2"])
def test_a_spread_with_unclear_boxes_is_refused(text):
    with pytest.raises(BlackjackError):
        parse_spread(text)


@pytest.mark.parametrize(
    ("ramp", "rules", "system", "others", "reason"),
    [
        ("2:2x3", "6D", "hi-lo", 6, "room for 1"),
        ("2:2x3", "1D", "hi-lo", 1, "room for 1"),
        ("leave 0 2:4", "6D", "hi-lo", 0, "fresh shoe"),
        ("leave -2 2:4", "6D", "ko", 0, "starts at -20"),
        ("leave -2 2:4", "6D CSM", "hi-lo", 0, "continuous"),
        ("out 2:4", "6D", "hi-lo", 0, "--others.*leave -2"),
        ("-1:0 0:1 2:4", "6D", "hi-lo", 0, "--others"),
    ],
)
def test_a_ramp_that_cannot_be_played_has_a_reason(ramp, rules, system, others, reason):
    why = why_unplayable(Ramp.parse(ramp), Rules.parse(rules), SYSTEMS[system], others)
    assert re.search(reason, why)


@pytest.mark.parametrize(("ramp", "others"), [("leave -2 2:2x3", 5), ("out 1:2", 1), ("leave -1 out 0:1 2:4", 0)])
def test_a_ramp_that_fits_can_be_played(ramp, others):
    assert why_unplayable(Ramp.parse(ramp), Rules.parse("6D"), SYSTEMS["hi-lo"], others) is None


def test_a_fresh_shoe_is_only_between_rounds():
    game = CasinoGame(Rules.parse("6D"), rng=Random(1), cards=[Card.parse(card) for card in ("Th", "9c", "Ts", "8d")])
    game.deal(10)
    with pytest.raises(BlackjackError, match="Finish this round"):
        game.shuffle()
    game.play("stand")
    game.shuffle()
    assert game.seen == []
    assert len(game.shoe.cards) == 311
