"""Things on the felt stand clear of each other, and are as large as the table has room for."""

from itertools import groupby, pairwise

import pytest

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.engine.seats import Company, Manner, Seat
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.cards import HUGE, LARGE, MEDIUM, SMALL, TINY, packed, tab
from blackjack_tui.tui.art.chips import CHIPS
from blackjack_tui.tui.art.felt import draw_table
from blackjack_tui.tui.art.floor_plan import FACE_WIDTH, floor_plan, seating
from blackjack_tui.tui.art.glyphs import BOLD_LETTERS, SLIM_LETTERS, enlarged, spelled
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import spread_out
from blackjack_tui.tui.art.look import EYES, INK, PAPER, Look
from blackjack_tui.tui.art.scene import Scene, ShownHand
from tests.tui.test_art import FELTS, drawn, luminance


def painted(size, **shown):
    canvas = Canvas(*size, Look(), Look().felt)
    draw_table(canvas, Scene(Game.CASINO, STRIP, **shown))
    return canvas


def pixels_of(canvas):
    return [
        [ink[0] if letter == "▀" and upper else ink[1] for letter, ink in zip(letters, inks, strict=True)]
        for letters, inks in zip(canvas.chars, canvas.inks, strict=True)
        for upper in (True, False)
    ]


def stretches(marks):
    """The columns of each unbroken run of true marks."""
    return [[x for x, _ in run] for marked, run in groupby(enumerate(marks), lambda each: each[1]) if marked]


def eyes_in(canvas):
    return sum(row.count(EYES) for row in pixels_of(canvas))


@pytest.mark.parametrize("size", [*FELTS, (80, 29), (80, 48)])
def test_the_dealer_is_at_every_table_and_her_longest_hand_is_clear_of_her_and_the_shoe(size):
    canvas = painted(size, dealer=parse_cards("2 2 2 2 A A A A 2 3"))
    plan = floor_plan(*size)
    cards = [x for x, ink in enumerate(canvas.inks[plan.dealer_row]) if ink[1] == PAPER and x < plan.shoe_column]
    assert eyes_in(canvas) == 2
    assert plan.dealer_span.right < cards[0] and cards[-1] < plan.shoe_column - len(" 17 ")


@pytest.mark.parametrize("size", [(124, 38), (164, 48)])
@pytest.mark.parametrize("before", [0, 2, 3])
def test_other_players_have_faces_at_a_large_table(size, before):
    company = Company((Seat(25_00, Manner.STEADY),) * 5, before)
    assert eyes_in(painted(size, company=company)) == 2 + 2 * 5
    for place in seating(floor_plan(*size), before, 5 - before).places:
        assert 0 <= place.face_column <= size[0] - FACE_WIDTH


@pytest.mark.parametrize("size", FELTS)
def test_amounts_side_by_side_are_told_apart(size):
    won = ShownHand(10_00, parse_cards("A K"), outcome=Outcome.BLACKJACK, net_cents=15_00)
    won.side_cents = dict.fromkeys(SideBet, 5_00)
    text = drawn(Scene(Game.CASINO, STRIP, hands=[won]), size)
    assert "BLACKJACK +$15   bet $10" in text
    assert "PAIRS $5 · 21+3 $5" in text


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("active", [None, 0, 2])
def test_the_hands_of_a_resplit_stand_apart_and_so_do_their_chips(size, active):
    hands = [ShownHand(10_00, parse_cards(cards)) for cards in ("8 2 3 4", "8 2 2 3 4", "8 5 3 2", "8 2")]
    canvas = painted(size, hands=hands, active=active)
    plan = floor_plan(*size)
    cards = stretches(ink[1] == PAPER for ink in canvas.inks[plan.label_row - 1])
    assert sum(right[0] - left[-1] > 4 for left, right in pairwise(cards)) == 3
    if plan.scale.chips:
        row = canvas.inks[plan.label_row + plan.scale.chips - 1]
        assert len(stretches(ink[0] in (CHIPS[5_00][0], PAPER) for ink in row)) == 4


@pytest.mark.parametrize("size", [TINY, SMALL, MEDIUM, LARGE, HUGE])
def test_folded_cards_have_a_dark_line_between_each_two(size):
    cards = parse_cards("2H 3H 4H 5H 6H")
    canvas = Canvas(40, size.height, Look(), "#808080")
    draw_fan(canvas, spread_out(cards, size, 2), 0, cards)
    for letters, inks in zip(canvas.chars, canvas.inks, strict=True):
        lines = [ink for letter, ink in zip(letters, inks, strict=True) if letter in "▎▊"]
        assert len(lines) == 4
        assert all(luminance(PAPER) / min(map(luminance, ink[:2])) > 7 for ink in lines)


def test_cards_packed_into_a_line_of_text_differ_from_their_neighbours():
    tabs = packed([tab(card, Look(), suited=False) for card in parse_cards("2 3 4 5 6")])
    assert all(left.on != right.on and left.flags != right.flags for left, right in pairwise(tabs))


@pytest.mark.parametrize(("size", "font"), [((164, 48), BOLD_LETTERS), ((124, 38), SLIM_LETTERS)])
@pytest.mark.parametrize(("cents", "words"), [(150_00, "BIG WIN"), (500_00, "HUGE WIN")])
def test_a_big_win_has_large_letters_at_a_large_table(size, font, cents, words):
    canvas = painted(size, hands=[ShownHand(cents, net_cents=cents)], net_cents=cents)
    inked = ["".join("#" if colour == INK else "." for colour in row) for row in pixels_of(canvas)]
    assert all(any(line in row for row in inked) for line in spelled(words, font))


@pytest.mark.parametrize("font", [BOLD_LETTERS, SLIM_LETTERS])
def test_every_glyph_is_a_rectangle(font):
    assert all(len(set(map(len, glyph.split()))) == 1 for glyph in font.values())


def test_a_picture_is_enlarged_both_ways():
    assert enlarged(["a."], 2) == ["aa..", "aa.."]
