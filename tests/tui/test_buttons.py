"""A button's words never touch its edges."""

import pytest
from textual.geometry import Size

from blackjack_tui.engine.money import Limits
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.tui.art.buttons import ButtonState, draw_button, draw_chip_button
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.table.bet_slip import rack_for
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.button_row import ButtonRow, shared_out
from tests.tui.driver import table


def has_margins(canvas, words):
    """Whether the face's colour goes on for at least half a cell on each side of the words."""
    letters = "".join(canvas.chars[canvas.height // 2])
    inks = canvas.inks[canvas.height // 2]
    start = letters.index(words)
    face = inks[start][1]
    sides = (start - 1, "▐"), (start + len(words), "▌")
    return start > 0 and all(inks[x][0 if letters[x] == half else 1] == face for x, half in sides)


@pytest.mark.parametrize("look", [Look(), Look(ascii=True)])
@pytest.mark.parametrize("height", [1, 3])
def test_words_have_a_margin_at_every_width(look, height):
    for width in range(6, 30):
        button, chip = (Canvas(width, height, look, look.floor) for _ in range(2))
        draw_button(button, "Space", "Deal", ButtonState.READY)
        draw_chip_button(chip, 500_00, "$500", ButtonState.READY)
        assert has_margins(button, "Space Deal" if width >= 12 else "Deal"), width
        assert has_margins(chip, "$500"), width


@pytest.mark.slow
async def test_every_row_has_room_for_its_labels_in_every_window():
    async with table(others=2) as game:
        controls = game.screen.controls
        controls.action_bar.keep_room_for(HouseGame.FREE_BET.usual_rules)
        for chip, cents in zip(controls.bet_controls.chips, rack_for(Limits(5_00, 100_000_00)), strict=True):
            chip.stand_for(cents)
        for row in game.screen.query(ButtonRow):
            buttons = [button for button in row.query(TableButton) if button.display]
            for size in (Size(width, height) for width in range(62, 140) for height in (1, 3) if buttons):
                widths = shared_out(buttons, size)
                assert sum(widths.values()) == size.width
                assert all(width >= button.least_width(size.height) for button, width in widths.items()), size
                assert len(buttons) - len(widths) <= 3
                assert all(button.spare for button in buttons if button not in widths)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_the_usual_buttons_have_a_whole_cell_of_margin(size):
    async with table(size=size) as game:
        game.shows(" X Clear ", " + Hand ", " Space Deal $10 ", " $500 ")
        game.hides("▐X", "▐Space")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_company_costs_the_buttons_no_key_and_no_chip(size):
    async with table(size=size, others=3) as game:
        await game.press("up")
        assert all(words in game.lines[-2 - (size[1] > 24)] for words in ("$500", "U Undo", "X Clear", "W Watch"))


@pytest.mark.slow
async def test_an_offer_takes_the_place_of_the_plays_and_gives_it_back():
    async with table("T A 7 7") as game:
        await game.press("space")
        game.shows("Y Insure for $5", "N No thanks")
        game.hides("H Hit", "even money")
        await game.click_text("No thanks")
        game.shows("H Hit")
        game.hides("No thanks")


@pytest.mark.slow
async def test_a_button_that_moves_is_sent_to_the_terminal_again(monkeypatch):
    async with table(others=4) as game:
        sent = []
        monkeypatch.setattr(game.app, "_display", lambda _, update: update and sent.append(update))
        await game.press("plus")
        await game.until(lambda: any("Clear" in update.render_segments(game.app.console) for update in sent))
        game.shows("X Clear", "- Hand", "+ Hand")
