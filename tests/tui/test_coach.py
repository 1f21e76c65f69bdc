import threading

import pytest

from tests.tui.driver import table


async def test_on_request_with_values_over_the_buttons():
    async with table("T T 6 9", coach="request") as game:
        await game.press("space")
        game.hides("Surrender.")
        await game.press("C")
        game.shows("Coach  Surrender.", "-$5.00", "-$5.35", "-$5.41")
        await game.press("d")
        game.hides("Better to")


async def test_the_wide_panel():
    async with table("6 6 5 9 K K", coach="always", size=(120, 36)) as game:
        await game.press("space")
        game.shows("Double.", "busts 42%", "DEALER ENDS ON", "TODAY")
        await game.press("d")
        game.shows("+$20", "1 of 1")


@pytest.mark.parametrize(("mode", "noted"), [("mistakes", True), ("off", False)])
async def test_a_note_after_a_mistake(mode, noted):
    async with table("T 6 3 9 2", coach=mode) as game:
        await game.press("space h")
        assert ("Better to stand on hard 13 v 6" in game.text) is noted
        game.shows("S Stand")


@pytest.mark.parametrize(
    ("cards", "given", "keys", "words"),
    [
        ("T A 6 5", {"coach": "always"}, "space y", ["Coach  Surrender.", "insuring cost"]),
        ("T 6 T T", {"coach": "always", "check_bets": True}, "5 0 space", ["Coach  Stand.", "called for $10"]),
        ("T A 5 7", {"check_bets": True}, "5 0 space", ["Insurance?", "called for $10"]),
        ("T " * 16, {"rules": "1D PEN25"}, "space s space s space s space h", ["Better to stand", "Shuffled."]),
    ],
)
async def test_one_note_does_not_hide_another(cards, given, keys, words):
    async with table(cards, **given) as game:
        await game.press(keys)
        game.shows(*words)


async def test_stop_me_takes_a_second_press():
    async with table("T 6 3 9 2", coach="stop") as game:
        await game.press("space h")
        await game.press("h", gap=0.05)
        game.shows("Hitting would cost", "again")
        assert game.sitting.casino.round.actions == []
        await game.press("h s")
        assert game.sitting.casino.round.actions == ["hit", "stand"]


async def test_the_table_does_not_wait_and_a_late_answer_is_dropped():
    async with table("T 6 T T 5 9", coach="always") as game:
        advise, started, may_answer = game.sitting.coach.advise, threading.Event(), threading.Semaphore(0)

        def slowly(*arguments):
            started.set()
            assert may_answer.acquire(timeout=60)
            return advise(*arguments)

        game.sitting.coach.advise = slowly
        await game.pilot.press("plus", "space")
        await game.until(started.is_set)
        started.clear()
        await game.pilot.press("s")
        assert game.sitting.casino.round.active == 1
        may_answer.release()
        await game.until(started.is_set)
        game.hides("Coach  Stand.")
        may_answer.release(9)
        await game.settle()
        game.shows("Coach  Double.")


async def test_the_chart_marks_the_hand_and_shows_a_cells_values():
    async with table("T T 6 9") as game:
        await game.press("space b")
        game.shows("●Rh", "hard 16 v 10: surrender", "-$5.00")
        await game.press("right right")
        game.shows("5,5 v 2: double", "+$3.73")
        await game.click("Ds")
        game.shows("soft 18 v 3: double")


async def test_the_count_on_request_and_the_question_between_rounds():
    async with table("2 T 3 T " * 6, count="request", count_questions=True, check_bets=True) as game:
        await game.press("5 0 space")
        game.shows("called for $10")
        game.hides("Running")
        await game.press("k")
        game.shows("Running   +1")
        await game.press("s")
        while "running count?" not in game.text:
            await game.press("space s")
        await game.press("0 enter")
        game.shows("Right.", "Deal")
