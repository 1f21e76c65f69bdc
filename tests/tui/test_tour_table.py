import pytest

from blackjack_tui.keys import KEY_OF
from blackjack_tui.modes.tour.arranging import ArrangedHands
from blackjack_tui.modes.tour.mode import ARRANGED, HONEST, open_visit
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.tui.table.screen import TableScreen
from tests.helpers import sit
from tests.session.test_tour import KITCHEN, PENTHOUSE, by_the_chart, play_round
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def go_to(game, stop):
    visit = open_visit(Tour(game.session.profile), stop)
    await game.app.push_screen(TableScreen(visit))
    await game.settle()
    return visit


async def play_right(game, visit):
    await game.press("space")
    while played := visit.casino.open_round:
        await game.press(KEY_OF[by_the_chart(played.decision)])


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.key)
async def test_a_stop_says_how_its_cards_come_and_nothing_of_it_is_cut_short(stop):
    async with table() as game:
        await go_to(game, stop)
        game.shows(stop.title, stop.greeting, ARRANGED if stop.arranged else HONEST, f"{stop.stars[0].label}: 0/")
        await game.pilot.resize_terminal(120, 36)
        await game.settle()
        game.shows(*(f"☆ {star.label} " for star in stop.stars))
    assert len(f"  Remember  {stop.reminder[0]}") <= 78 and len(stop.reminder[1]) <= 78


async def test_a_right_play_gets_its_moral_and_a_wrong_one_loses_the_last_star():
    async with table() as game:
        visit = await go_to(game, KITCHEN)
        await game.press("space")
        game.shows(*KITCHEN.reminder)
        await game.press("s")
        game.shows("1 of 16 · ☆ ☆ ☆  Hard hands right: 1/8", KITCHEN.hands[0].moral)
        await game.press("space")
        await game.press("s" if by_the_chart(visit.casino.open_round.decision) == "hit" else "h")
        game.shows("☆ ☆ ✗", "Better to")


async def test_a_star_is_called_out_when_it_is_won():
    home = sit(speed="off")
    visit = open_visit(Tour(home.profile), KITCHEN)
    for _ in range(7):
        play_round(visit)
    async with table(session=home) as game:
        await play_right(game, await go_to(game, KITCHEN))
        game.shows("★ A star!")


async def test_the_count_is_asked_for_and_is_given_back_after_a_break():
    async with table() as game:
        visit = await go_to(game, PENTHOUSE)
        await play_right(game, visit)
        game.shows("What is the running count?")
        running = int(visit.count.running)
        await game.press(f"{'minus' * (running < 0)} {abs(running)} enter")
        game.shows("Right counts: 1/4")
        await game.press("escape")
        await go_to(game, PENTHOUSE)
        game.shows("Welcome back.", f"the running count is {running:+}".replace("+0", "0"), "2 of 20")


async def test_insurance_is_explained_where_it_is_not_the_lesson():
    async with table() as game:
        visit = await go_to(game, KITCHEN._replace(hands=(ArrangedHands(1, "H19", "A"),)))
        await game.press("space")
        assert visit.casino.open_round.decision.offer
        game.shows("Insurance?", "Say no.")
