import pytest

from blackjack_tui.keys import KEY_OF
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.training.course import STEPS
from tests.tui.driver import table


async def give(game, number):
    await game.pilot.press(*f"{number:g}")
    if game.app.screen.pad.typed:
        await game.press("enter")


def best(game, step):
    return Trainer(game.sitting).best(STEPS[step - 1])


async def test_a_table_mistake_is_drilled_until_it_is_right():
    async with table("T 6 6 9 K") as game:
        await game.press("space h t")
        game.shows("put right 1 hand", "1 to fix")
        await game.press("enter h")
        game.shows("Wrong.", "Better to stand on hard 16 v 6", "cost $", "Her 6 busts")
        await game.click_text("Next")
        await game.click_text("Stand")
        game.shows("Right.")
        await game.press("space")
        game.shows("Drill finished", "1 of 2 right")
        await game.press("space b")
        game.shows("1 missed", "!S")
        assert game.sitting.casino.bankroll_cents == 99_000


@pytest.mark.parametrize(
    ("topic", "rows"), [("Hard totals", "H"), ("Soft totals", "S"), ("Pairs", "P"), ("Surrender", "HP")]
)
async def test_each_topic_asks_its_own_hands(topic, rows):
    async with table() as game:
        await game.click_text("Train")
        await game.click_text(topic)
        await game.click_text("Start")
        drill = game.app.screen
        assert all(situation.kind in rows for situation in drill.drill.queue)
        await game.press(KEY_OF[drill.hands[drill.drill.queue[0]].best])
        game.shows("Right.", "1 of 1 right")


@pytest.mark.parametrize(("step", "system"), [(1, "halves"), (3, "hi-lo"), (4, "hi-lo")])
async def test_a_quiz_can_be_passed(step, system):
    async with table(system=system) as game:
        await game.press(f"t {step} enter")
        for question in game.app.screen.questions:
            await give(game, question.answer)
        await game.settle()
        game.shows("Passed!", "personal best")
        await game.press("space")
        game.shows("✓ passed")


async def test_a_wrong_tag_by_click_waits_on_its_correction():
    async with table() as game:
        await game.press("t 1 enter")
        await game.click_text("+1" if game.app.screen.showing.answer != 1 else "-1")
        game.shows("Wrong.", "counts", "Next")


async def test_counting_down_a_deck_is_timed():
    async with table(system="ko") as game:
        await game.press("t 2 enter")
        drill = game.app.screen
        await game.press("space")
        game.time += 20
        await game.pilot.press(*["space"] * len(drill.deck))
        game.time += 99
        await give(game, sum(1 if 2 <= card.pips <= 7 else -(card.points >= 10) for card in drill.deck))
        assert best(game, 2) == (1, 1, 20)


async def test_steps_that_need_a_true_count_say_so_under_ko():
    async with table(system="ko") as game:
        await game.press("t 4 enter")
        game.shows("does not apply to KO")


async def test_index_plays_are_listed_changed_and_drilled():
    async with table() as game:
        await game.press("t i left down right")
        game.shows("19 of", "+4 (yours)", "hard 16 v 10")
        await game.press("escape 5 enter")
        for question in game.app.screen.questions:
            game.time += 1
            await game.pilot.press(KEY_OF[question.answer], "space")
        await game.settle()
        game.shows("Passed!")


async def test_a_full_shoe_leaves_the_bankroll_alone():
    async with table(rules="1D PEN50", count="shown") as game:
        await game.press("t 6 enter")
        shoe, seen = game.app.screen, []
        while not shoe.goal.report:
            game.hides("Running")
            if shoe.question:
                await game.press("escape n")
                await game.pilot.press(*str(sum(1 if 2 <= card.pips <= 6 else -(card.points >= 10) for card in seen)))
                await game.press("enter")
                continue
            await game.press("space")
            while shoe.spot:
                await game.press("n" if shoe.spot.offer else "s")
            seen += shoe.sitting.casino.round.dealt
        game.shows("Passed!")
        assert (game.sitting.round_id, game.sitting.casino.bankroll_cents, best(game, 6).right) == (0, 100_000, 3)
