"""The tour's rooms: legible in every theme and terminal, and no two alike."""

from dataclasses import replace
from math import dist

import pytest
from rich.color import Color, ColorSystem
from textual.color import Color as TextualColor
from textual.color import rgb_to_lab

from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Decor, Options, ThemeName
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.cards import MEDIUM, draw_card
from blackjack_tui.tui.art.chips import CHIPS, draw_stack
from blackjack_tui.tui.art.dealer import draw_dealer
from blackjack_tui.tui.art.decor import ROOMS
from blackjack_tui.tui.art.floor_plan import DEALER_WIDTH
from blackjack_tui.tui.art.look import EYES, PAPER, Colours
from blackjack_tui.tui.art.palettes import look_for

SYSTEMS = {
    Colours.TRUE: ColorSystem.TRUECOLOR,
    Colours.EIGHT_BIT: ColorSystem.EIGHT_BIT,
    Colours.SIXTEEN: ColorSystem.STANDARD,
}


def look_in(decor, colours=Colours.TRUE, **options):
    return look_for(Options(felt=decor, card_back=decor, **options), colours)


def shown(colour, colours):
    return Color.parse(colour).downgrade(SYSTEMS[colours]).get_truecolor()


def contrast(one, other, colours):
    """As WCAG 2 defines it, between the colours that the terminal will show."""

    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shown(colour, colours).normalized
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


def test_every_decor_but_the_themes_own_has_a_room():
    assert set(Decor) - set(ROOMS) == {Decor.THEME}


@pytest.mark.parametrize("colours", SYSTEMS)
@pytest.mark.parametrize("theme", ThemeName)
def test_what_is_written_in_a_room_can_be_read(theme, colours):
    least = 3.5 if colours is Colours.SIXTEEN else 4.5  # the terminal chooses what its 16 really are
    for decor in ROOMS:
        look = look_in(decor, colours, theme=theme)
        for ink, ground, ratio in (
            (look.felt_text, look.felt, least),
            (look.print, look.felt, least),
            (look.felt_faint, look.felt, 3.5),
            (look.shade_text, look.shade, least),
            (PAPER, look.back, least),
            (look.back_pattern, look.back, 3),
            (PAPER, look.felt, 1.4),
        ):
            assert contrast(ink, ground, colours) >= ratio, (decor, ink, ground)


@pytest.mark.parametrize("colours", SYSTEMS)
@pytest.mark.parametrize("theme", ThemeName)
def test_no_two_tables_are_alike(theme, colours):
    looks = [look_in(decor, colours, theme=theme) for decor in ROOMS]
    assert len({(shown(look.felt, colours), shown(look.rail, colours)) for look in looks}) == len(ROOMS)


@pytest.mark.parametrize("colours", [Colours.SIXTEEN, Colours.EIGHT_BIT])
@pytest.mark.parametrize("decor", ROOMS)
def test_chips_stand_out_from_each_felt(decor, colours):
    look = look_in(decor, colours)
    for cents in (10_00, 50_00, 200_00):
        canvas = Canvas(5, 2, look, look.felt)
        draw_stack(canvas, 0, 1, cents, 5, 2)
        inks = {shown(colour, colours) for row in canvas.inks for ink in row for colour in ink[:2]}
        assert shown(look.felt, colours) not in inks, cents


@pytest.mark.parametrize("colours", Colours)
@pytest.mark.parametrize(
    "draw", [lambda canvas: draw_dealer(canvas, 0, 0, 7), lambda canvas: draw_card(canvas, 0, 0, None, MEDIUM)]
)
def test_dealers_and_backs_differ_in_shape_as_well_as_colour(draw, colours):
    def shape(decor):
        canvas = Canvas(DEALER_WIDTH, 7, look_in(decor, colours), "#010101")
        draw(canvas)
        return str(canvas.chars)

    assert len(set(map(shape, Decor))) == len(Decor)


def test_a_felt_and_a_back_are_chosen_apart():
    plain, felt, back = (look_for(Options(**given)) for given in ({}, {"felt": Decor.CLUB}, {"card_back": Decor.CLUB}))
    assert (felt.back, back.felt, back.dealer) == (plain.back, plain.felt, plain.dealer)
    assert felt.felt != plain.felt
    assert back.back != plain.back


def test_a_saved_decor_that_is_unknown_is_the_themes_own():
    options = Options.from_saved({"felt": "moon", "card_back": "liner"})
    assert (options.felt, options.card_back) == (Decor.THEME, Decor.LINER)


EVERY_FELT = [Options(felt=decor) for decor in Decor] + [Options(rules=game.usual_rules) for game in HouseGame]


def difference(one, other, colours):
    """The distance in CIELAB between the colours that the terminal will show."""
    return dist(*(rgb_to_lab(TextualColor(*shown(colour, colours))) for colour in (one, other)))


@pytest.mark.parametrize("colours", SYSTEMS)
@pytest.mark.parametrize("theme", ThemeName)
def test_every_chip_has_a_whole_band_that_stands_out_from_every_felt(theme, colours):
    for options in EVERY_FELT:
        look = look_for(replace(options, theme=theme), colours)
        for cents in CHIPS:
            canvas = Canvas(5, 2, look, look.felt)
            draw_stack(canvas, 0, 1, 2 * cents, 5, 2)
            band = canvas.inks[1][0][:2]
            assert max(difference(colour, look.felt, colours) for colour in band) > 35, (look.felt, cents)


@pytest.mark.parametrize("small", [False, True])
def test_every_dealer_has_two_eyes_that_show_against_her_skin(small):
    for options in EVERY_FELT:
        look = look_for(options)
        canvas = Canvas(DEALER_WIDTH, 7, look, look.felt)
        draw_dealer(canvas, 0, 0, 7, small=small)
        pixels = [[ink[half] for ink in row] for row in canvas.inks for half in (0, 1)]
        eyes = [(x, y) for y, row in enumerate(pixels) for x, colour in enumerate(row) if colour == EYES]
        assert len(eyes) == 2
        assert all(contrast(EYES, pixels[y + step][x], Colours.TRUE) > 4 for x, y in eyes for step in (-1, 1))
