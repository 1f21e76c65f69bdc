import asyncio

import pytest
from textual.events import Key, Paste

from blackjack_tui.engine.money import Limits
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.tui.table.key_guard import KeyGuard
from tests.helpers import sit
from tests.tui.driver import table

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_round_by_key_keeps_the_hole_card_hidden(size):
    async with table("AS 9S 5S QH 2S", size=size) as game:
        game.shows("6 decks, blackjack pays 3 to 2", "PRACTICE", "$1,000", "Deal $10", "Insurance pays 2 to 1")
        await game.press("enter H c")
        game.shows("A♠", "5♠", "2♠", "9♠", "soft 18", "$990")
        game.hides("♥")
        assert not any(" 19 " in line[:80] for line in game.lines)
        await game.press("S")
        game.shows("Q♥", " 19 ", "LOSE -$10")


async def test_a_round_by_click():
    async with table("8 T 6 8 T T 3 K 9 K") as game:
        await game.click("#clear", "#chip-3", "#add-box", "#chip-2", "#deal")
        assert game.session.bets_cents == [25_00, 30_00]
        await game.click("#split", "#double", "#surrender", "#stand", "#stand")
        game.shows("WIN +$50", "WIN +$25", "WIN +$30", "$1,105")


async def test_betting_by_typing_and_arrows():
    async with table("T T T T T 9") as game:
        await game.press("1 3 9 backspace 5 plus plus minus left up right down space")
        assert game.session.bets_cents == [140_00, 130_00]
        await game.press("s s space")
        assert game.session.recorder.rounds_dealt == 2 and game.session.bets_cents == [140_00, 130_00]


@pytest.mark.parametrize(("keys", "cause"), [("9 0 0", "maximum"), ("3", "minimum"), ("2 0 0", "you have $100")])
async def test_a_bad_bet_is_explained_and_not_dealt(keys, cause):
    async with table(bankroll=100) as game:
        await game.press(f"{keys} space")
        game.shows(cause)
        assert game.session.recorder.rounds_dealt == 0


async def test_keys_that_do_not_apply_do_nothing():
    async with table("T 9 6 9") as game:
        await game.press("h s d p r y n")
        assert game.session.recorder.rounds_dealt == 0
        await game.press("space space enter y p")
        game.shows("only two cards of equal value")
        assert game.session.casino.round.actions == []


async def test_insurance_even_money_and_a_buy_in():
    async with table("T A A 9 K K  T T 8 9", bankroll=25) as game:
        await game.press("plus space")
        game.shows("Insure for $5")
        await game.press("y")
        await game.click("#even-money")
        game.shows("EVEN MONEY +$10", "ins. +$10", "$35")
        await game.press("minus 3 5 space s")
        await game.click("#buy-in")
        game.shows("$1,000", "Deal")


async def test_duel_by_key_and_click():
    async with table("5S 2S 5C 3H 4S 6H  TS 9S 9C 8H", game="duel") as game:
        game.shows("ALWAYS 11")
        await game.press("space h c")
        game.shows("busts you")
        game.hides("♥")
        await game.press("s")
        game.shows("3♥", "6♥", "1 won, 0 lost")
        await game.click("#deal", "#stand")
        game.shows("2 won, 0 lost")


async def test_solo_by_key_and_click():
    async with table("Q 3 K A 5 2", game="solo") as game:
        await game.press("space")
        game.shows("Another card?", "ALWAYS 1 ")
        await game.press("y")
        game.shows("Sorry, you're busted!", "Another hand?")
        await game.click("#deal", "#hit", "#stand")
        game.shows("Congratulations", " 8 ")


async def test_switching_games_keeps_the_open_hand():
    async with table("KS 9 6S 9") as game:
        await game.press("space g 2 question_mark")
        game.shows("She takes one too")
        await game.press("escape g 1")
        game.shows("K♠", "6♠", "H Hit")


async def test_resizing_mid_hand_reflows():
    async with table("KS 9 6S 9") as game:
        await game.press("space")
        await game.pilot.resize_terminal(60, 20)
        await game.press("s")
        game.shows("80x24", "60x20")
        await game.pilot.resize_terminal(120, 36)
        await game.settle()
        game.shows("K♠", "COACH", "H Hit")


async def test_nothing_shows_before_its_card_lands():
    async with table("TS 6S 9S QH 8D", speed="relaxed", size=(120, 36), count="shown") as game:
        await game.press("space x s", gap=0)
        assert game.session.casino.bankroll_cents == 101_000
        game.hides("Q♥", "8♦", "$1,010", "WIN +", "+$10")
        game.time += 0.8
        await game.until(lambda: "Q♥" in game.text)
        game.hides("8♦", " 24 ", "$1,010")
        game.shows("Running   -1")
        game.time += 9
        await game.until(lambda: "$1,010" in game.text)


async def test_a_key_finishes_an_animation_and_plays_nothing():
    async with table("TS 6 9S Q", speed="quick") as game:
        await game.press("space", gap=0)
        game.hides("10♠")
        await game.press("h", gap=0)
        await game.press("h", gap=0.05)
        game.shows("10♠", "9♠")
        assert game.session.casino.round.actions == []


async def test_a_doubled_or_held_key_does_not_play_the_next_hand():
    async with table("T T 6 9 9 Q") as game:
        await game.press("plus space s")
        await game.press("s " * 9, gap=0.04)
        assert len(game.session.casino.round.actions) == 1
        await game.press("s", gap=0.21)
        await game.until(lambda: game.session.casino.round.finished)


@pytest.mark.parametrize("delay", [0.25, 0.66])
def test_a_held_key_plays_once_whenever_its_keyboard_starts_to_repeat(delay):
    now, timers, played = 5, [], []
    guard = KeyGuard(lambda: now, lambda seconds, callback: timers.append(callback))
    guard.showing("first hand")
    guard.press("s", lambda: played.append("first"))
    guard.showing("second hand")
    for repeat in range(60):
        now = 5 + delay + 0.033 * repeat
        guard.press("s", lambda: played.append("held"))
    for callback in timers:
        callback()
    now = 9
    guard.press("s", lambda: played.append("second"))
    assert played == ["first", "second"]


async def test_cents_and_commas_never_multiply_a_typed_bet():
    async with table(limits=Limits.of_dollars(5, 5000)) as game:
        await game.press("7 full_stop 5")
        game.shows("whole dollars", "Deal $7 ")
        await game.press("x 1 comma 0 0 0")
        game.shows("Deal $1,000")
        game.app.post_message(Paste("$25 10"))
        await game.until(lambda: "Deal $35" in game.text)


@pytest.mark.parametrize(
    ("cards", "bankroll", "keys", "words"),
    [
        ("T T 6 T", 10, "space s", "Out of chips."),
        ("A 9 A K 9 6", 100, "plus space y", "Insurance?"),
        ("T T T T 6 T", 100, "plus space s s", "You lose $10."),
    ],
)
async def test_the_coach_does_not_talk_over_the_table(cards, bankroll, keys, words):
    async with table(cards, bankroll=bankroll) as game:
        await game.press(keys)
        game.shows("Better to", words)


async def test_an_open_round_comes_back():
    first = sit("8S 6 8H 9 3D", speed="off")
    first.deal([25_00])
    first.play(first.casino.legal[3])
    async with table(session=sit(database=first.profile.database)) as game:
        game.shows("8♠", "3♦", "8♥", "$950", "Welcome back")


async def test_a_result_that_was_not_saved_is_not_shown():
    async with table("T 6 9 T K") as game:
        await game.press("space")
        screen = game.screen
        with game.session.profile.database.transaction() as sql:
            sql.execute("PRAGMA query_only = 1")
        game.app.post_message(Key("s", "s"))
        async with asyncio.timeout(60):
            while not game.app.failure:
                await asyncio.sleep(0)
    assert isinstance(game.app.failure, StorageError)
    assert screen.state.scene.net_cents is None


async def test_a_second_copy_asks_before_practising():
    async with table(in_use="Another copy [/] is playing. Practice?") as game:
        game.shows("Another copy [/] is playing")
        await game.press("y space")
        assert game.session.recorder.rounds_dealt == 1
