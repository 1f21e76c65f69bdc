from dataclasses import replace
from random import Random

import pytest
from rich.color import Color, ColorSystem

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.profile.options import Options, ThemeName
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.tui.art.buttons import ButtonState, draw_chip_button
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.cards import HUGE, LARGE, MEDIUM, draw_card
from blackjack_tui.tui.art.felt import draw_table
from blackjack_tui.tui.art.glyphs import BOLD_FIGURES, SLIM, spelled
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.labels import lost, won
from blackjack_tui.tui.art.layout import spread_out
from blackjack_tui.tui.art.look import INK, Colours, Look
from blackjack_tui.tui.art.palettes import THEMES, look_for
from blackjack_tui.tui.art.scene import Scene, ShownHand
from tests.tui.driver import strips_of, table

FELTS = [(80, 19), (100, 25), (88, 29), (100, 19), (124, 38), (164, 48)]
LONG_HAND = parse_cards("A A A A 2 2 2 2 A 3 2")


def drawn(scene, size, look=THEMES["emerald"]):
    canvas = Canvas(*size, look, look.felt)
    draw_table(canvas, scene)
    return "\n".join("".join(row) for row in canvas.chars)


@pytest.mark.parametrize("size", [MEDIUM, LARGE, HUGE])
@pytest.mark.parametrize("pips", range(2, 11))
def test_a_classic_card_has_as_many_pips_as_its_number(size, pips):
    canvas = Canvas(*size, Look(classic_pips=True), "#000000")
    draw_card(canvas, 0, 0, Card.parse(f"{pips}H"), size)
    assert sum(row.count("♥") for row in canvas.chars[1:-1]) == pips


@pytest.mark.slow
@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("hands", [1, 2, 3, 4, 6, 8, 12])
def test_the_active_hand_is_whole_and_no_total_is_hidden(size, hands):
    rng = Random(hands)
    for _ in range(12):
        shown = [ShownHand(rng.choice([500, 50_000]), rng.sample(DECK, rng.randint(1, 4))) for _ in range(hands)]
        active = rng.randrange(hands)
        shown[active].cards = [replace(card, suit="D") for card in LONG_HAND]
        for other in shown[:active] + shown[active + 1 :]:
            other.cards = [replace(card, suit="S") for card in other.cards]
        scene = Scene(Game.CASINO, STRIP, hands=shown, dealer=[DECK[0]], active=active)
        text = drawn(scene, size)
        assert text.count("♦") >= 11, text
        labels = [f" {scene.label(hand.cards)} " for hand in shown]
        assert all(text.count(label) >= labels.count(label) for label in labels), text


@pytest.mark.slow
@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("hands", range(1, 13))
def test_every_hand_shows_its_payout(size, hands):
    shown = [
        ShownHand(100_000, parse_cards("2 3 4 10"), outcome=Outcome.LOSE, net_cents=-100_000) for _ in range(hands)
    ]
    assert drawn(Scene(Game.CASINO, STRIP, hands=shown, net_cents=0), size).count("LOSE -$1,000") == hands


def test_totals_can_be_hidden_until_the_round_ends():
    scene = Scene(Game.CASINO, STRIP, hands=[ShownHand(500, parse_cards("A 7"))], active=0)
    assert "soft 18" not in drawn(scene, FELTS[0], Look(totals=False))
    assert "soft 18" in drawn(replace(scene, net_cents=0), FELTS[0], Look(totals=False))


@pytest.mark.parametrize("size", [MEDIUM, LARGE, HUGE])
@pytest.mark.parametrize("step", [5, 6])
@pytest.mark.parametrize("rank", ["10", "A"])
def test_a_covered_ten_or_ace_is_drawn_as_large_as_a_covered_nine(size, step, rank):
    def rows_of_ink(cards):
        canvas, spread = Canvas(40, size.height, Look(), "#000000"), spread_out(cards, size, step)
        draw_fan(canvas, spread, 0, cards)
        return [any(INK in ink for ink in row[: spread.columns[1]]) for row in canvas.inks]

    assert rows_of_ink(parse_cards(f"{rank}S 2H")) == rows_of_ink(parse_cards("9S 2H"))


@pytest.mark.parametrize("font", [SLIM, BOLD_FIGURES])
def test_the_stem_of_a_dollar_sign_stands_out_above_and_below(font):
    top, *_, bottom = spelled("$", font)
    assert top == bottom == "#".center(len(top), ".")
    assert len({len(row) for row in spelled("+$1,250.50", font)}) == 1


@pytest.mark.parametrize("theme", ThemeName)
@pytest.mark.parametrize("badge", [won, lost])
def test_a_result_stands_out_from_the_felt_in_16_colours(theme, badge):
    look = look_for(Options(theme=theme), Colours.SIXTEEN)
    _, text, _, ground = badge("$10", look)
    shown = [Color.parse(colour).downgrade(ColorSystem.STANDARD).number for colour in (text, ground, look.felt)]
    assert len(set(shown)) == 3
    assert badge is lost or shown[1] % 8 != shown[2] % 8


@pytest.mark.parametrize("width", range(9, 14))
def test_chips_with_spots_on_their_sides_stand_two_columns_apart(width):
    canvas = Canvas(width, 3, Look(), Look().floor)
    draw_chip_button(canvas, 500_00, "$500", ButtonState.READY)
    assert {colour for row in canvas.inks for ink in (row[0], row[-1]) for colour in ink[:2]} == {Look().floor}


def luminance(colour):
    red, green, blue = (((int(colour[at : at + 2], 16) / 255 + 0.055) / 1.055) ** 2.4 for at in (1, 3, 5))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


@pytest.mark.parametrize("look", THEMES.values(), ids=THEMES)
def test_every_theme_has_readable_contrast(look):
    pairs = [(ink, look.felt) for ink in (look.felt_text, look.felt_faint, look.print)]
    pairs += [(ink, look.panel) for ink in (look.text, look.faint, look.accent, look.good, look.bad, look.info)]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.4, pair


@pytest.mark.slow
async def test_ascii_mode_is_ascii_on_every_screen():
    async with table("K Q A 5 8 9 8 9", ascii=True, size=(120, 36)) as game:
        for key in [
            "space",
            "space",
            "c",
            "b",
            "escape",
            "s",
            "t",
            "escape",
            "v",
            "3",
            "4",
            "escape",
            "g",
            "escape",
            "question_mark",
            "escape",
            "o",
            "down",
            "enter",
        ]:
            await game.press(key)
            assert game.text.isascii(), game.text


async def test_no_color_draws_outlines_and_no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with table("KS 9 6S 9", colourless=True) as game:
        await game.press("space")
        game.shows("╭K♠", "H Hit")
        styles = {segment.style for strip in strips_of(game.screen) for segment in strip if segment.style}
        assert all(colour is None or colour.is_default for style in styles for colour in (style.color, style.bgcolor))
