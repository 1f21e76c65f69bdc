import pytest
from textual import events
from textual.widgets import Tooltip

from blackjack_tui.tui.art.circles import Circle
from blackjack_tui.tui.table.felt import Felt
from tests.tui.driver import strips_of, table

pytestmark = pytest.mark.slow

SIZES = [(80, 24), (100, 30), (120, 36), (160, 45), (200, 55)]


def middle(game, selector):
    return tuple(map(int, game.find(selector).region.center))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("game_name", "cards"), [("casino", "T 9 6 9"), ("casino", "T A 6 9"), ("duel", "5 5 5 5")])
async def test_deal_shares_no_cell_with_a_play(size, game_name, cards):
    async with table(cards, size=size, game=game_name) as game:
        deal = game.find("#deal").region
        await game.press("space")
        plays = [button for button in game.screen.query("TableButton") if button.live and game.is_showing(button)]
        assert len(plays) >= 2 and not any(button.region.overlaps(deal) for button in plays)


@pytest.mark.parametrize("button", [2, 3])
async def test_only_the_left_button_plays(button):
    async with table("T T 6 9") as game:
        await game.click("#deal", button=button)
        assert game.session.recorder.rounds_dealt == 0
        await game.click("#deal")
        await game.click("#surrender", button=button)
        assert game.session.casino.round.actions == []


async def test_a_drag_from_one_control_to_another_does_nothing():
    async with table("T T 6 9") as game:
        await game.press("space")
        for start, end in [(middle(game, "#hit"), middle(game, "#surrender")), ((2, 23), (12, 23))]:
            await game.mouse(events.MouseDown, *start, 1)
            await game.mouse(events.MouseUp, *end, 1)
        await game.settle()
        assert (game.session.casino.round.actions, len(game.app.screen_stack)) == ([], 1)


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
@pytest.mark.parametrize("play", ["#hit", "#stand"])
async def test_a_late_click_does_not_change_the_bet_until_the_pointer_moves(size, play):
    async with table("T 9 6 9 K", size=size) as game:
        await game.press("space")
        place = middle(game, play)
        await game.click_at(*place)
        for button in (1, 1, 3):
            await game.click_at(*place, moving=False, button=button)
        game.shows("Deal $10")
        assert not game.screen.state.slip.touched
        await game.click_at(*place)
        assert game.screen.state.slip.touched


async def test_a_late_click_does_not_play():
    async with table("T T 6 9") as game:
        place = middle(game, "#chip-2")
        await game.click_at(*place)
        await game.press("space")
        await game.click_at(*place, moving=False)
        assert game.session.casino.round.actions == []


async def test_clicking_deal_again_and_again_plays_nothing():
    async with table("T T 6 9", speed="quick") as game:
        for gap in (1, 0.4, 0.7):
            await game.click_at(*middle(game, "#deal"), moving=False, gap=gap)
        assert (game.session.recorder.rounds_dealt, game.session.casino.round.actions) == (1, [])


async def test_the_same_button_again_is_taken_but_not_as_a_double_click_on_a_new_hand():
    async with table("2 T T 3 9 9 2 2") as game:
        await game.press("plus space")
        for play, gap in [("#hit", 1), ("#hit", 0.1), ("#stand", 1), ("#stand", 0.1)]:
            await game.click_at(*middle(game, play), moving=False, gap=gap)
        assert game.session.casino.round.actions == ["hit", "hit", "stand"]
        await game.click_at(*middle(game, "#stand"), moving=False)
        assert game.session.casino.round.finished


async def test_a_bet_is_undone_step_by_step_and_a_right_click_takes_a_chip_off():
    async with table() as game:
        await game.click("#chip-3", "#chip-4", "#add-box")
        await game.click("#chip-3", button=3)
        await game.click_text("$135", Felt)
        await game.click_at(20, 14, button=3)
        await game.press("7 5")
        for bets in [(75, 110), (130, 110), (135, 110), (135, 135), (135,), (35,), (10,), (10,)]:
            assert game.screen.state.slip.bets.cents == tuple(100 * bet for bet in bets)
            await game.press("u")


async def test_a_click_on_a_box_that_has_gone_is_dropped():
    async with table() as game:
        await game.press("plus plus minus")
        game.find(Felt).post_message(Felt.CircleChosen(Circle(2)))
        game.find(Felt).post_message(Felt.ChipTaken(Circle(2)))
        await game.press("up")
        assert game.screen.state.slip.bets.cents == (10_00, 15_00)


@pytest.mark.parametrize("colourless", [False, True])
@pytest.mark.parametrize("place", [(3, 22), (44, 22), (70, 22), (3, 23)])
async def test_a_control_looks_different_at_rest_hovered_and_pressed(place, colourless):
    async with table(colourless=colourless) as game:
        looks = [strips_of(game.screen)]
        for kind in (events.MouseMove, events.MouseDown):
            await game.mouse(kind, *place, int(kind is events.MouseDown))
            await game.settle()
            looks.append(strips_of(game.screen))
        assert looks[0] != looks[1] != looks[2] != looks[0]


async def test_a_button_has_a_tooltip():
    async with table("T T 6 9", tooltips=True) as game:
        await game.press("space")
        await game.mouse(events.MouseMove, *middle(game, "#surrender"))
        await game.until(lambda: game.screen.get_child_by_type(Tooltip).display)
        assert "keep half your bet" in str(game.screen.get_child_by_type(Tooltip).content)
