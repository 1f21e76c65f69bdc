"""Screens say only what is so, and follow the options that they were made from."""

from datetime import date

import pytest

from blackjack_tui.coaching.table_words import rules_in_brief
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import Rules
from blackjack_tui.modes.daily.deal import table_on
from blackjack_tui.modes.daily.diary import Daily
from blackjack_tui.modes.daily.mode import open_daily
from blackjack_tui.odds.cells import IndexPlay, Indices
from blackjack_tui.tui.art import labels, panel_figures
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.daily.screen import DailyScreen
from tests.helpers import Clock, play, sit
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def change_in_options(game, **changes):
    await game.app.action_open("options")
    await game.settle()
    game.session.profile.choose(**changes)
    await game.press("escape")
    await game.settle()


async def test_the_index_list_follows_a_change_of_system(monkeypatch):
    def indices(rules, system, progress):
        return Indices(3, (IndexPlay("H16", "T", int(10 + max(system.tags)), "S", "H", 0.1),))

    monkeypatch.setattr("blackjack_tui.odds.indices.compute_indices", indices)
    async with table() as game:
        await game.app.action_open("indices")
        await game.settle()
        game.shows("Hi-Lo", "+11")
        await change_in_options(game, system="zen")
        game.shows("Zen", "+12")


@pytest.mark.parametrize(("screen", "words"), [("chart", "1 deck, she hits soft 17"), ("help", "and on a soft 17 too")])
async def test_a_screen_follows_a_change_of_rules(screen, words):
    async with table(size=(200, 55)) as game:
        await game.app.action_open(screen)
        await game.settle()
        game.hides(words)
        await change_in_options(game, rules=Rules.parse("1D H17"))
        game.shows(words)


@pytest.mark.parametrize(("cards", "word"), [("T T T T 7 8", "even"), ("T T T 8 8 8", "push")])
def test_only_a_tie_is_a_push(cards, word):
    session = sit(cards)
    session.deal([10_00, 10_00])
    play(session, "s s")
    section = panel_figures.last_rounds(Look(), 30, session.recorder.last_rounds(1))
    assert f"'{word}'" in repr(section)


async def test_the_side_bets_figure_is_their_net():
    async with table("8S 2H 8D 9C", side_bets=True) as game:
        await game.press("e 5 e 5 space")
        hand = game.screen.state.scene.hands[0]
        assert [run.text for run in labels.side_winnings(hand, Look())] == ["SIDE +$25"]


async def test_a_practice_game_offers_earlier_days_in_place_of_today():
    async with table(bankroll=500) as game:
        daily = Daily(game.session.profile)
        with pytest.raises(BlackjackError, match="today's hands"):
            open_daily(daily, daily.today)
        await game.app.push_screen(DailyScreen(game.session.profile, daily.today))
        await game.settle()
        game.shows("A practice game would give", "days are open.", "Space Yesterday")
        await game.press("p space space")
        game.shows("PRACTICE", "3 Mar", "round 1 of 20")


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("6D H17", "hits soft 17"),
        ("6D LS", "Late surrender"),
        ("6D ENHC ES10", "Early surrender"),
        ("6D RSA", "Aces may be split again"),
        ("6D HSA", "Split Aces may draw"),
        ("6D SP2", "Split only once"),
        ("6D D10", "10 or 11 only"),
    ],
)
def test_a_description_names_each_rule_that_changes_a_play(rules, words):
    assert words in rules_in_brief(Rules.parse(rules))
    assert words not in rules_in_brief(Rules.parse("6D"))


@pytest.mark.parametrize("day", [date(2026, 12, 22), date(2026, 12, 28)])
async def test_a_daily_opens_with_all_of_its_rules(day):
    clock = Clock()
    clock.pass_(days=365)
    async with table(clock=clock) as game:
        await game.app.push_screen(DailyScreen(game.session.profile, day))
        await game.settle()
        assert rules_in_brief(table_on(day).rules) in " ".join(game.text.split())
