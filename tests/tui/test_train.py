from contextlib import closing
from datetime import date
from threading import Event

import pytest

from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.keys import KEY_OF
from blackjack_tui.modes.check_out.mode import begin_check_out
from blackjack_tui.modes.check_out.verdicts import CheckOutVerdict
from blackjack_tui.storage.database import Database
from blackjack_tui.training.course import STEPS, Result
from blackjack_tui.training.exercises.exercise import FlashPrompt
from blackjack_tui.training.trainer import Trainer
from blackjack_tui.tui.drills.screen import DrillScreen
from blackjack_tui.tui.train.entries import check_out_entry
from tests.helpers import sit
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def give(game, number):
    """As the prompt says: type it, and press Enter."""
    await game.pilot.press(*f"{number:g}")
    await game.press("enter")


def wrong_choice(game):
    question = game.screen.prompt.question
    return next(choice for choice in question.choices if choice != question.answer)


def best(game, step):
    return Trainer(game.session.profile).best(STEPS[step - 1])


async def test_a_table_mistake_is_drilled_until_it_is_right():
    async with table("T 6 6 9 K") as game:
        await game.press("space h t")
        game.shows("practise 1 hand", "1 to fix")
        await game.press("enter h")
        game.shows("Wrong.", "Better to stand on hard 16 v 6", "cost $", "Her 6 busts")
        await game.click("#deal", "#stand")
        game.shows("Right.")
        await game.press("space")
        game.shows("Drill finished", "1 of 2 right")
        await game.press("space b")
        game.shows("1 missed", "!S")
        assert game.session.casino.bankroll_cents == 99_000


@pytest.mark.parametrize(
    ("topic", "rows"), [("Hard totals", "H"), ("Soft totals", "S"), ("Pairs", "P"), ("Surrender", "HP")]
)
async def test_each_topic_asks_its_own_hands(topic, rows):
    async with table() as game:
        await game.click_text("Train")
        await game.click_text(topic, "EntryList")
        await game.click("#start")
        drill = game.screen.exercise
        assert all(situation.kind in rows for situation in drill.drill.queue)
        await game.press(KEY_OF[drill.hands[drill.drill.queue[0]].best])
        game.shows("Right.", "1 of 1 right")


@pytest.mark.parametrize(("step", "system"), [(1, "halves"), (3, "hi-lo"), (4, "hi-lo")])
async def test_a_quiz_can_be_passed(step, system):
    async with table(system=system) as game:
        await game.press(f"t {step} enter")
        for question in game.screen.exercise.questions:
            await give(game, question.answer)
        await game.settle()
        game.shows("Passed!", "personal best")
        await game.press("space")
        game.shows("✓ practice", "PRACTICE", "practice game saves nothing")


async def test_a_wrong_tag_by_click_waits_on_its_correction():
    async with table() as game:
        await game.press("t 1 enter")
        await game.click_text("+1" if game.screen.prompt.question.answer != 1 else "-1", "NumberPad")
        game.shows("Wrong.", "counts", "Next")


async def test_counting_down_a_deck_is_timed():
    async with table(system="ko") as game:
        await game.press("t 2 enter")
        drill = game.screen.exercise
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


async def test_index_plays_are_drilled():
    async with table() as game:
        await game.press("t 5 enter")
        game.shows("TRUE COUNT", "20 to go")
        for question in game.screen.exercise.questions:
            await game.press(f"{KEY_OF[question.answer]} space")
        game.shows("Passed!")


async def test_a_full_shoe_leaves_the_bankroll_alone():
    async with table(rules="1D PEN50", count="shown") as game:
        await game.press("t 6 enter")
        shoe, seen = game.app.screen, []
        while not shoe.mode.report:
            game.hides("Running")
            if shoe.state.question:
                await game.press("escape n")
                await game.pilot.press(*str(sum(1 if 2 <= card.pips <= 6 else -(card.points >= 10) for card in seen)))
                await game.press("enter")
                continue
            await game.press("space")
            while shoe.state.decision:
                await game.press("n" if shoe.state.decision.offer else "s")
            seen += shoe.session.casino.round.dealt
        game.shows("Passed!")
        assert (game.session.recorder.rounds_dealt, game.session.casino.bankroll_cents, best(game, 6).right) == (
            0,
            100_000,
            3,
        )


async def test_enter_while_the_chart_is_worked_out_starts_the_suggested_drill(monkeypatch):
    solved, syllabus = Event(), Trainer.syllabus
    monkeypatch.setattr(Trainer, "syllabus", lambda *given, **named: solved.wait(60) and syllabus(*given, **named))
    async with table("T 6 6 9 K") as game:
        await game.press("space h")
        await game.pilot.press("t", "enter")
        game.shows("working out your chart")
        solved.set()
        await game.until(lambda: isinstance(game.screen, DrillScreen))
        await game.settle()
        game.shows("My mistakes", "What is the play?")


@pytest.mark.parametrize("step", [1, 3])
async def test_a_number_typed_with_enter_leaves_its_verdict_showing(step):
    async with table() as game:
        await game.press(f"t {step} enter")
        await give(game, wrong_choice(game))
        game.shows("Wrong.", "0 of 1 right")
        await game.press("enter", gap=3)
        game.hides("Wrong.")


async def test_a_doubled_or_held_enter_does_not_skip_a_verdict():
    async with table() as game:
        await game.press("t 4 enter")
        await give(game, 99)
        await game.press("enter", gap=0.3)
        await game.press("enter " * 15, gap=0.04)
        game.shows("Wrong.")
        await game.press("space")
        game.hides("Wrong.")


async def test_a_double_click_on_next_does_not_close_the_report():
    async with table("T 6 6 9 K") as game:
        await game.press("space h t enter s")
        x, y = map(int, game.find("#deal").region.center)
        await game.click_at(x, y)
        await game.click_at(x, y, moving=False, gap=0)
        game.shows("Drill finished")


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 55)])
async def test_next_shares_no_cell_with_a_play(size):
    async with table(size=size) as game:
        await game.press("t enter")
        plays = game.find("ActionBar").region
        await game.click("#hit")
        game.shows("Space Next")
        assert not game.find("#deal").region.overlaps(plays)


async def test_a_click_picks_a_row_a_second_starts_it_and_a_right_click_does_nothing():
    async with table(size=(120, 36)) as game:
        await game.press("t")
        game.shows("340 new")
        y = next(y for y, line in enumerate(game.lines) if "1 Card tags" in line)
        await game.click_at(8, y, button=3)
        game.shows("WHOLE CHART")
        await game.click_at(8, y)
        game.shows("▸ 1 Card tags", "1 CARD TAGS", " +1 ", " -1 ")
        await game.click_at(8, y)
        game.shows("What is this card's tag?")


def right_key(game):
    drill = game.screen.exercise
    return KEY_OF[drill.hands[drill.drill.queue[0]].best]


async def test_a_right_play_moves_on_by_itself_and_a_late_space_answers_nothing():
    async with table() as game:
        await game.press("t enter")
        key = right_key(game)
        await game.press(f"{key} {key}", gap=0.2)
        game.shows("Right.", "1 of 1 right")
        game.time += 1
        await game.until(lambda: "What is the play?" in game.text)
        await game.press("space", gap=0.1)
        game.shows("Last hand:", "1 of 1 right")


async def test_a_wrong_play_waits_and_a_late_space_leaves_the_report_open():
    async with table("T 6 6 9 K") as game:
        await game.press("space h t enter h")
        game.time += 60
        game.screen.tick()
        game.shows("Wrong.")
        await game.press("space s")
        game.time += 1
        await game.until(lambda: "Drill finished" in game.text)
        await game.press("space", gap=0.2)
        game.shows("Drill finished")


async def test_the_placement_test_is_offered_and_skips_the_chart():
    async with table() as game:
        await game.press("t")
        game.shows("Take the placement test.", "▸ Whole chart", "Flash drill", "The check-out")
        await game.click_text("Placement test", "EntryList")
        await game.press("enter")
        for _ in range(24):
            await game.press(right_key(game))
            await game.press("space", gap=0.2)
        game.shows("You know 8 of the chart's 8 parts")
        await game.press("space")
        game.shows("340 of 340 mastered", "knew 8 of 8", "the counting course, step 1.")


async def flash_to_checkpoint(game):
    """Returns the Hi-Lo count of the cards that were shown."""
    count = 0
    while isinstance(prompt := game.screen.prompt, FlashPrompt):
        count += sum(1 if 2 <= card.pips <= 6 else -(card.points >= 10) for hand in prompt.hands for card in hand)
        game.time += prompt.seconds + 0.01
        await game.until(lambda: game.screen.prompt is not prompt)
    return count


async def test_the_flash_drill_is_set_up_by_key_and_mouse_and_follows_success():
    async with table() as game:
        await game.press("t 6 down enter 6 c")
        game.shows("▸ In pairs", "▸  6", "60 cards a minute")
        await game.click_text("A table's worth", "DrillFelt")
        await game.click_text(" 1 ", "DrillFelt")
        await game.click("#deal")
        count = await flash_to_checkpoint(game)
        await give(game, count)
        game.shows("Right.", "70 cards a minute")
        await give(game, count + await flash_to_checkpoint(game))
        game.shows("A table's worth, through 1 deck: 2 of 2 right.", "80 cards a minute, up from 60")
        await game.press("space")
        game.shows("practice only", "80 cards a minute")


@pytest.mark.parametrize(("away", "again"), [("question_mark", "escape"), ("space", "space")])
async def test_the_flash_drill_stands_still_while_it_is_covered_or_paused(away, again):
    async with table() as game:
        await game.press("t 6 down enter space")
        drill = game.screen
        await game.press(away)
        game.time += 60
        drill.tick()
        await game.press(again)
        drill.tick()
        assert drill.prompt.number == 0
        game.time += 1
        await game.until(lambda: drill.prompt.number == 1)


async def test_the_course_hides_the_shoes_percentage():
    async with table() as game:
        await game.press("t 6 enter")
        game.shows("A full shoe")
        game.hides("100%", "99%")


async def test_the_check_out_comes_last_with_its_verdict(monkeypatch):
    verdict, opened = CheckOutVerdict(date(2026, 3, 4), ready=True), []
    monkeypatch.setattr("blackjack_tui.tui.train.screen.last_verdict", lambda database: verdict)
    async with table() as game:
        await game.press("t")
        monkeypatch.setattr(game.app, "action_open", lambda name: opened.append(name))
        await game.press("up enter")
        game.shows("▸ The check-out", "✓ practice", "Ready, on 4 March 2026.")
        assert opened == ["check_out"]


def test_a_check_out_counts_for_the_table_where_it_was_taken():
    verdict = CheckOutVerdict(date(2026, 3, 4), ready=True, rules=STRIP)
    assert check_out_entry(verdict, STRIP, under_way=False).status == "✓ ready"
    elsewhere = check_out_entry(verdict, Rules.parse("reno"), under_way=False)
    assert (elsewhere.status, elsewhere.facts[-1]) == ("ready elsewhere", "That was at another table: 6D S17 DAS LS.")


async def test_a_pass_in_a_saved_game_is_not_marked_as_practice(tmp_path):
    with closing(Database(tmp_path / "saved.sqlite3")) as database:
        async with table(database=database) as game:
            Trainer(game.session.profile).finish(STEPS[0], Result(20, 20, 9.5))
            await game.press("t 1")
            game.shows("✓ passed")
            game.hides("PRACTICE", "practice game")


async def test_train_says_when_a_check_out_is_under_way():
    session = sit(speed="off")
    begin_check_out(session.profile).deal([10_00])
    async with table(session=session) as game:
        await game.press("t up")
        game.shows("under way", "You have one to resume.")
