"""Keys that arrive all at once, pastes of several lines, and keys that are held down."""

from functools import partial

import pytest

from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.profile.tables import MyTables
from blackjack_tui.tui.table.key_guard import KeyGuard
from blackjack_tui.tui.terminal_input import TerminalInput
from tests.tui.driver import table

pytestmark = pytest.mark.slow

DOWN = "\x1b[B"
ESCAPE = "\x1b"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


async def burst(game, typed):
    """As a terminal's one write."""
    terminal = TerminalInput()
    game.time += 1
    for message in [*terminal.feed(typed.encode()), *terminal.pause()]:
        game.app.post_message(message)
    await game.settle()


async def open_option(game, page, name):
    await burst(game, f"o{page}")
    game.find(f"#{name}").focus()
    await game.settle()


async def test_an_amount_and_its_answer():
    async with table() as game:
        await open_option(game, 2, "new_bankroll")
        await burst(game, "\r25000y")
        assert game.session.casino.bankroll_cents == 25_000_00


@pytest.mark.parametrize(("ending", "minimum"), [("\r", 25), ("\t", 25), (DOWN, 25), (ESCAPE, 5)])
async def test_a_field_is_typed_in_ended_and_left_for_the_table(ending, minimum):
    async with table() as game:
        await burst(game, f"o2\r25{ending}{ESCAPE}40")
        assert game.session.casino.limits.minimum_cents == minimum * 100
        game.shows("Deal $40")


async def test_a_name_and_the_keys_after_its_dialog():
    async with table() as game:
        await burst(game, f"msSands 2\rrDunes\r{ESCAPE}35")
        assert [saved.name for saved in MyTables(game.session.profile).all] == ["Dunes"]
        game.shows("Deal $35")


async def test_the_palette_finds_its_command_before_enter_acts():
    async with table() as game:
        await burst(game, "\x10theme velvet\r45")
        assert game.session.options.theme == "velvet"
        game.shows("Deal $45")
        await burst(game, "\x10rules reno\r")
        assert game.session.options.rules == Rules.parse("reno")


@pytest.mark.parametrize("line_break", ["\r", "\n", "\r\n"])
async def test_a_paste_of_several_lines_is_read_whole(line_break):
    async with table() as game:
        await open_option(game, 3, "typed_rules")
        await burst(game, "\r" + pasted(line_break.join(["2D", "S17", "LS", ""])))
        game.shows("2D|S17|LS")
        await burst(game, "\r")
        assert game.session.options.rules == Rules.parse("2D S17 LS")


async def test_a_paste_opens_a_closed_field_in_options():
    async with table() as game:
        await open_option(game, 3, "typed_rules")
        await burst(game, pasted("2D\nH17") + " LS\r")
        assert game.session.options.rules == Rules.parse("2D H17 LS")


async def test_a_bet_typed_ahead_of_the_table_is_dealt():
    async with table("T 9 6 9") as game:
        await burst(game, f"o{ESCAPE}40\r")
        assert game.session.casino.bankroll_cents == 960_00


async def test_a_count_and_the_bet_after_it():
    async with table("2 T 3 T " * 6, count_questions=True) as game:
        while "running count?" not in game.text:
            await game.press("space s")
        await burst(game, "0\r35")
        game.shows("Deal $35")
        game.hides("running count?")


async def test_a_doubled_play_acts_before_the_key_after_it():
    async with table("2 T 3 9 2 4") as game:
        await burst(game, " hhs")
        assert game.session.casino.round.actions == ["hit", "hit", "stand"]


@pytest.mark.parametrize("repeat", [0.03, 0.083, 0.1, 0.15])
@pytest.mark.parametrize("delay", [0, 0.25, 0.66])
@pytest.mark.parametrize("brings_a_new_hand", [True, False])
def test_a_held_key_plays_once(brings_a_new_hand, delay, repeat):
    now, timers, played = 5, [], []
    guard = KeyGuard(lambda: now, lambda seconds, callback: timers.append((now + seconds, callback)))
    guard.press("s", lambda: played.append("first"))
    if brings_a_new_hand:
        guard.showing("second hand")
    for moment in [5 + (delay or repeat) + repeat * count for count in range(20)] + [20]:
        now = moment
        while timers and timers[0][0] <= now:
            timers.pop(0)[1]()
        guard.press("s", partial(played.append, "held" if now < 20 else "second"))
    assert played == ["first", "second"]


async def test_not_now_closes_the_offer_after_a_mistake():
    async with table("T T 9 T T", bankroll=10) as game:
        await game.press("space h n")
        game.shows("No hurry")
        game.hides("Not now", "Buy in again")
        await game.click("#deal")
        assert game.session.casino.bankroll_cents == 1_000_00


@pytest.mark.parametrize(("typed", "bet"), [("", 5), ("25", 25), ("50", 50)])
async def test_an_untouched_bet_follows_the_minimum_down(typed, bet):
    async with table(limits=Limits.of_dollars(25, 500)) as game:
        await burst(game, f"{typed}o2\r5\r{ESCAPE}")
        assert game.screen.state.slip.bet == bet * 100


async def test_a_pasted_bet_may_name_side_bets_and_keeps_those_that_it_does_not():
    async with table(side_bets=True) as game:
        await burst(game, pasted("25 pairs=5") + pasted("30 21+3=2"))
        game.shows("Deal $37")
