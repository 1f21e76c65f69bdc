import threading

import pytest

from blackjack_tui.modes.free_play.mode import start_again
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.tui.page import OptionsChanged
from tests.tui.driver import table

pytestmark = pytest.mark.slow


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
        ("T " * 16, {"rules": "1D PEN25"}, "space s space s space s space h", ["You lose $10.", "Better to stand"]),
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
        assert game.session.casino.round.actions == []
        await game.press("h s")
        assert game.session.casino.round.actions == ["hit", "stand"]


def hold_back(game, name):
    """Make one of the coach's calls wait until it is let go."""
    call, started, may_answer = getattr(game.session.coach, name), threading.Event(), threading.Event()

    def slowly(*arguments):
        started.set()
        assert may_answer.wait(60)
        return call(*arguments)

    setattr(game.session.coach, name, slowly)
    return started, may_answer


async def test_the_table_does_not_wait_and_a_late_answer_is_dropped():
    async with table("T 6 T T 5 9", coach="always") as game:
        started, may_answer = hold_back(game, "advise")
        await game.pilot.press("plus", "space")
        await game.until(started.is_set)
        await game.pilot.press("s")
        assert game.session.casino.round.active == 1
        may_answer.set()
        await game.settle()
        game.shows("Coach  Double.")


async def test_a_held_play_goes_ahead_when_the_advice_is_in():
    async with table("T 6 T 9", coach="stop") as game:
        _, may_answer = hold_back(game, "advise")
        await game.pilot.press("space", "s")
        assert game.session.casino.legal
        may_answer.set()
        await game.settle()
        assert game.session.casino.round.actions == ["stand"]


async def test_a_held_play_dies_with_its_hand():
    async with table("T 6 T 9", coach="stop") as game:
        _, may_answer = hold_back(game, "advise")
        await game.pilot.press("space", "s", "g")
        start_again(game.session)
        may_answer.set()
        await game.press("escape")
        game.shows("Place your bet")


async def test_advice_does_not_wait_for_the_indices(monkeypatch):
    def never_done(rules, tags, progress):
        while True:
            progress(0)
            threading.Event().wait(0.01)

    monkeypatch.setattr("blackjack_tui.odds.indices.compute_indices", never_done)
    async with table("T 6 T 9", coach="stop") as game:
        game.session.profile.choose(standard=Standard.INDICES)
        game.screen.post_message(OptionsChanged())
        await game.pilot.press("space", "s")
        await game.until(lambda: game.session.casino.round.actions == ["stand"])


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


async def test_a_small_window_says_why_once_the_round_is_over():
    async with table("T T 2 9 5") as game:
        await game.press("space s")
        game.shows("You lose $10.", "c says why", "Better to hit")
        await game.press("c")
        game.shows("Better to hit", "A hit busts 30% of the time")
