"""Coming in and leaving: a new player's offers, what waits for an old one, the title, the farewell and Career."""

from datetime import timedelta

import pytest

from blackjack_tui.coaching.table_words import chart_title, table_title
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rules import Rules
from blackjack_tui.keys import CLIMB_KEY, DAILY_KEY, TOUR_KEY
from blackjack_tui.modes.climb.climb import begin_climb
from blackjack_tui.modes.climb.saved import SHELF
from blackjack_tui.modes.daily.diary import DIARY, Daily
from blackjack_tui.modes.daily.mode import open_daily
from blackjack_tui.modes.free_play.farewell import farewell
from blackjack_tui.modes.free_play.mode import SLOTS_OF_OTHER_GAMES
from blackjack_tui.modes.standing import career_in_games
from blackjack_tui.modes.tour.mode import open_visit
from blackjack_tui.modes.tour.progress import STARS, VISIT, Tour
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Options
from blackjack_tui.storage.database import Database
from blackjack_tui.tui.table import bindings
from tests.helpers import sit
from tests.tui.driver import table


@pytest.fixture
def saved(tmp_path):
    return Database(tmp_path / "saved")


def a_regular(database):
    """A player with a streak of two days, and a climb and a visit under way."""
    session = sit(database=database, speed="off")
    daily = Daily(session.profile)
    daily.note_score(daily.today - timedelta(days=2), 19)
    daily.note_score(daily.today - timedelta(days=1), 17)
    begin_climb(session.profile)
    open_visit(Tour(session.profile), STOPS[0]).deal([STOPS[0].limits.minimum_cents])
    return session


def test_the_table_knows_the_other_games_slots_by_their_names():
    assert {slot.name for slot in (SHELF, DIARY, STARS, VISIT)} == SLOTS_OF_OTHER_GAMES


def test_a_games_key_does_nothing_else_at_the_table():
    keys = [key for binding in bindings.CASINO for key in binding.key.split(",")]
    assert [keys.count(key) for key in (CLIMB_KEY, DAILY_KEY, TOUR_KEY)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("rules", "title", "of_chart"),
    [
        ("strip", "6 decks, blackjack pays 3 to 2", "6 decks, she stands on 17"),
        ("1D H17 6:5", "1 deck, blackjack pays 6 to 5", "1 deck, she hits soft 17"),
        ("spanish", "Spanish 21 · 6 decks", "Spanish 21 · 6 decks"),
        ("strip CHARLIE5", "6 decks, with house rules", "6 decks, with house rules"),
    ],
)
def test_a_title_is_in_words_but_for_a_player_who_types_tokens(rules, title, of_chart):
    assert table_title(Rules.parse(rules), Options()) == title
    assert chart_title(Rules.parse(rules), Options()) == of_chart
    assert sit(rules=rules).mode.about.endswith(str(Rules.parse(rules)))


def test_a_damaged_game_is_left_out_of_what_is_waiting(saved):
    session = a_regular(saved)
    with saved.transaction(write=True) as sql:
        sql.execute("UPDATE slots SET value = '[' WHERE name = 'climb'")
    assert [offer.key for offer in session.mode.waiting_games()] == [DAILY_KEY, TOUR_KEY]


def test_the_farewell_is_of_what_was_played_at_this_sitting(saved):
    session = a_regular(saved)
    daily = Daily(session.profile)
    open_daily(daily, daily.today).deal([10_00])
    session.mode.simple_games.deal(Game.SOLO)
    tour, twenty, solo = farewell(session).splitlines()
    assert tour.startswith("The tour, at the Kitchen Table: round ")
    assert twenty.endswith(": round 1 of 20 is waiting.")
    assert solo == "Solo: 0 safe, 0 bust."
    assert farewell(sit(database=saved)) == "This sitting: no casino rounds finished.\nYou leave with $1,000."


def test_a_career_takes_in_the_other_games(saved):
    assert career_in_games(a_regular(saved).profile) == {
        "The climb": "in room 1 of 8",
        "The daily twenty": "2 days, best 19/20, best streak 2",
        "The tour": "0 of 24 stars",
        "Duel": "not played yet",
        "Solo": "not played yet",
    }


def test_a_solo_hand_and_score_are_kept(saved):
    games = sit("T 5 2 3 4", game="solo", database=saved).mode.simple_games
    games.deal(Game.SOLO)
    games.play(Game.SOLO, Action.STAND)
    games.deal(Game.SOLO)
    games.play(Game.SOLO, Action.HIT)
    later = sit(database=saved)
    solo = later.mode.simple_games.solo
    assert (solo.hand, solo.total, solo.legal) == (games.solo.hand, 9, (Action.HIT, Action.STAND))
    assert career_in_games(later.profile)["Solo"] == "1 of 1 safe"


def test_the_farewell_names_house_games_and_a_resumed_rounds_too(saved):
    sit("T 9 T 8", database=saved).deal([10_00])
    session = sit(database=saved)
    session.play(Action.STAND)
    assert farewell(session) == "This sitting: 1 round, up $10. You leave with $1,010.\nRight plays: 1 of 1."
    session.profile.choose(house_game=HouseGame.SPANISH)
    session.set_table()
    session.deal([10_00])
    while session.casino.legal:
        session.play(Action.DECLINE if Action.DECLINE in session.casino.legal else Action.STAND)
    assert farewell(session).startswith("This sitting: 2 rounds of blackjack and Spanish 21, ")


def test_the_farewell_says_what_mistakes_cost():
    session = sit("T T 2 9")
    session.deal([10_00])
    session.play(Action.STAND)
    session.coach.grade_all()
    assert farewell(session).endswith("Right plays: 0 of 1. Mistakes cost $1.65 on average.")


@pytest.mark.slow
async def test_a_look_at_the_climb_leaves_a_new_players_offers(saved):
    async with table(database=saved) as game:
        await game.press("i escape escape")
        game.shows("f Learn in two minutes", "i The climb")


@pytest.mark.slow
async def test_what_is_waiting_shows_once_a_hand_that_was_left_is_over(saved):
    sit("T 9 T 8", database=saved).deal([10_00])
    a_regular(saved)
    async with table(database=saved) as game:
        game.hides("Today's daily")
        await game.press("z")
        game.shows("Finish this round first, or press g for Games.")
        await game.press("s")
        game.shows("You win $10.", "z Today's daily, streak 2")
        await game.press("space")
        game.hides("Today's daily")


@pytest.mark.slow
@pytest.mark.parametrize(("keys", "screen"), [("z d", "DailyScreen"), ("j t", "TourScreen"), ("i c", "OfferScreen")])
async def test_games_takes_the_tables_key_for_a_game_or_its_initial(keys, screen):
    async with table() as game:
        for key in keys.split():
            await game.app.action_play(Game.CASINO)
            await game.press(f"g {key}")
            assert type(game.screen).__name__ == screen


@pytest.mark.slow
async def test_a_correction_stays_at_the_table_where_it_was_earned():
    async with table("4 6 3 T T") as game:
        await game.press("space s")
        game.shows("Better to hit")
        await game.press("g s")
        game.hides("Better to hit")


@pytest.mark.slow
async def test_a_new_player_is_offered_play_and_not_study(saved):
    async with table("T 9 T 8", database=saved) as game:
        game.shows("Space Deal", "f Learn in two minutes", "i The climb", "+ Hand")
        game.hides("6D", "Train", "Review", "Chart")
        await game.press("t")
        assert type(game.screen).__name__ == "TrainScreen"
        await game.press("escape")
        await game.press("plus")
        assert game.screen.note_line.offers and not game.screen.felt.view.welcome
        await game.press("minus")
        await game.click_text("Space Deal", "Felt")
        game.shows("t Train", "c Coach")
        game.hides("The climb")


@pytest.mark.slow
async def test_a_first_climb_is_then_waiting_and_is_in_the_farewell(saved):
    async with table(database=saved) as game:
        await game.press("i enter space escape escape")
        game.shows("z Today's daily", "i Climb, room 1 of 8", "t Train")
        assert farewell(game.session) == "The climb: you are in room 1 of 8, with $0 banked."


@pytest.mark.slow
async def test_what_is_waiting_is_a_key_or_a_click_away_until_the_deal(saved):
    async with table(session=a_regular(saved)) as game:
        game.shows("z Today's daily, streak 2", "i Climb, room 1 of 8", "j Tour, Kitchen Table")
        await game.press("z")
        assert type(game.screen).__name__ == "DailyScreen"
        await game.press("escape")
        await game.click_text("Kitchen Table")
        assert type(game.screen).__name__ == "TourScreen"
        await game.press("escape space")
        assert game.session.recorder.rounds_dealt == 1
        game.hides("Today's daily")
        await game.press("v 5")
        game.shows("2 days, best 19/20, best streak 2", "0 of 24 stars", "Check-out", "Duel", "Solo")
        assert game.text.count("not played yet") == 2


@pytest.mark.slow
async def test_typing_the_rules_brings_tokens_to_the_title_for_good(saved):
    async with table(database=saved) as game:
        await game.app.action_open_option("typed_rules")
        await game.settle()
        await game.press("enter 2 d enter")
    assert sit(database=saved).mode.about.startswith("2D S17")


@pytest.mark.slow
async def test_a_drill_is_in_the_farewell():
    async with table() as game:
        await game.press("t enter s")
        assert farewell(game.session) in ("Drills: 0 of 1 right.", "Drills: 1 of 1 right.")


@pytest.mark.slow
@pytest.mark.parametrize(("words", "title"), [("learn", "A first hand"), ("career", "Review"), ("drills", "Train")])
async def test_the_palette_finds_a_screen_by_what_is_on_it(words, title):
    async with table() as game:
        await game.press(f"ctrl+p {' '.join(words)}")
        await game.until(lambda: title in game.text)
        game.hides("No matches")
