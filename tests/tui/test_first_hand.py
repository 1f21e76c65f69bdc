import re

import pytest

from blackjack_tui.keys import KEY_OF
from blackjack_tui.modes.first_hand.lesson import HANDS, WELCOME
from blackjack_tui.modes.first_hand.mode import open_first_hand
from blackjack_tui.storage.database import Database
from tests.helpers import sit
from tests.tui.driver import table

SCRIPT = [WELCOME, *(words for hand in HANDS for words in (*(each.words for each in hand.prompts), hand.afterwards))]


@pytest.mark.parametrize(
    "word", ["stand", "hit", "bust", "soft", "hard", "push", "double", "pair", "split", "blackjack"]
)
def test_a_word_is_explained_where_it_first_comes(word):
    first = next(words for words in SCRIPT if re.search(rf"\b{word}\b", words, re.IGNORECASE))
    assert re.search(rf"To {word} is to|(called|are) (a )?{word}", first)


def test_the_lesson_teaches_only_right_plays_and_ends_as_it_says():
    lesson = open_first_hand(sit().profile)
    while not lesson.mode.finished:
        lesson.deal([10_00])
        while lesson.casino.legal:
            lesson.play(lesson.mode.prompt.play)
    assert all(choice.right for choice in lesson.mode.log.plays)
    assert [each.net_cents for each in lesson.mode.rounds] == [10_00, 10_00, 0, 10_00, 20_00, 20_00, 15_00]


@pytest.mark.slow
async def test_a_new_player_is_offered_the_lesson_and_reads_every_word_of_it(tmp_path):
    async with table(database=Database(tmp_path / "saved")) as game:
        game.shows("f Learn in two minutes", "Place your bet")
        await game.click_text("Learn in two minutes")
        keys = [key for hand in HANDS for key in ("space", *(KEY_OF[each.play] for each in hand.prompts))]
        for words, key in zip(SCRIPT, [*keys, "space"], strict=True):
            assert words in " ".join(game.text.split())
            await game.press(key)
        game.shows("Place your bet", "$1,000", "i The climb")
        game.hides("Learn in two minutes")
        await game.press("g")
        game.shows("✓ taken")


@pytest.mark.slow
async def test_the_offer_stops_nobody_and_goes_with_the_first_deal(tmp_path):
    async with table("T 9 T 8", database=Database(tmp_path / "saved")) as game:
        await game.press("space s 5")
        assert game.session.recorder.rounds_dealt == 1
        game.hides("Learn in two minutes")


@pytest.mark.slow
async def test_the_lesson_takes_no_other_play_or_bet_and_goes_on_from_where_it_was_left():
    async with table() as game:
        await game.press("f 5 plus space h")
        game.shows("Not this time", "press s")
        assert game.screen.session.bets_cents == [10_00]
        await game.press("escape g f")
        game.shows("Your two cards make 20")
