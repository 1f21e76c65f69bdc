"""A climb from its first offer to the shelf: what its number fixes, what it wins, and what is saved."""

import json
from contextlib import closing
from random import Random

import pytest

from blackjack_tui.engine.cards import to_codes
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.modes.climb.climb import ClimbStage, begin_climb, begin_practice, latest_climb, shelf_of
from blackjack_tui.modes.climb.favours import FAVOURS, PRIZE_FAVOURS, STARTING_FAVOURS
from blackjack_tui.modes.climb.mode import open_try
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, LEVELS
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.saved import BEST_KEPT, SHELF, Shelf
from blackjack_tui.modes.climb.terms import Terms
from blackjack_tui.modes.climb.twists import Twist
from blackjack_tui.modes.climb.words import share_line
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.storage.location import saved_file
from tests.climb.playing import end_try, make_a_move, make_rooms, take_a_step
from tests.helpers import play_at_random, sit
from tests.storage.test_damage import spoilt


@pytest.fixture
def profile():
    return Profile(Database(), seed=1)


def keys_of(favours):
    return " ".join(favour.key for favour in favours)


def test_a_number_fixes_its_twists_offers_and_cards_for_good():
    route = Route(2026)
    first, second = CLIMB_ROOMS[:2]
    assert (
        " ".join(twist for room in CLIMB_ROOMS for twist in route.twists_in(room))
        == "ties-lose no10 push22 even no-double h17"
    )
    assert keys_of(route.offer(first, ())) == "doubled free twenty"
    assert keys_of(Route(2026, won=12).offer(second, ())) == "net twenty-one ace"
    assert to_codes(route.cards(first, 1, 1, Terms().deck)[:6]) == "2C 8S 8H 10S 7C 5C"
    assert to_codes(route.cards(second, 2, 3, Terms().deck)[:6]) == "10D KH 7D 3H 2D KD"
    assert (
        keys_of(PRIZE_FAVOURS) == "glimpse upset bargain net photo overtime charlie twins sixteen last-call court late"
    )


def test_an_offer_has_three_favours_that_are_won_and_not_yet_held():
    held = STARTING_FAVOURS[:7]
    offers = [Route(number, won=2).offer(CLIMB_ROOMS[7], held) for number in range(30)]
    assert {len(set(offer)) for offer in offers} == {3}
    assert set().union(*offers) == {*STARTING_FAVOURS[7:], *PRIZE_FAVOURS[:2]}


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: str(level.number))
def test_a_level_sets_the_twists_hands_and_spares(profile, level):
    climb = begin_practice(profile, Route(5, level.number))
    twists = [set(climb.route.twists_in(room)) for room in CLIMB_ROOMS]
    assert [len(each) for each in twists] == [0, 0] + [level.twists_at_once] * 6
    assert set().union(*twists) == set(Twist)
    climb.take(climb.offer[0])
    assert climb.table().hands_left == level.hands
    for _ in range(level.spares):
        end_try(climb, made=False)
    assert climb.stage is ClimbStage.TABLE
    end_try(climb, made=False)
    assert climb.stage is ClimbStage.ENDED


def test_a_spare_try_has_the_same_favours_ten_chips_and_new_cards(profile):
    climb = make_rooms(begin_climb(profile), 1)
    climb.take(climb.offer[1])
    first = climb.table()
    end_try(climb, made=False)
    again = climb.table()
    assert (climb.offer, climb.saved.spares_left) == ((), 1)
    assert (again.room, again.terms, again.whole_chips, again.hands_left) == (first.room, first.terms, 10, 10)
    first.deal(1)
    again.deal(1)
    assert again.shoe.cards != first.shoe.cards


def test_only_a_favour_on_offer_is_taken(profile):
    climb = begin_climb(profile)
    first, second, _ = climb.offer
    with pytest.raises(BlackjackError, match="not on offer"):
        climb.take(FAVOURS["glimpse"])
    climb.take(first)
    with pytest.raises(BlackjackError, match="not on offer"):
        climb.take(second)
    assert shelf_of(profile).found == (first.key,)


@pytest.mark.parametrize(("bets", "reason"), [([150], "whole"), ([0], "whole"), ([1100], "only"), ([100, 100], "box")])
def test_a_bad_bet_is_refused_and_costs_no_hand(profile, bets, reason):
    climb = begin_climb(profile)
    climb.take(climb.offer[0])
    session = open_try(climb)
    with pytest.raises(BlackjackError, match=reason):
        session.deal(bets)
    assert session.casino.hands_left == 10


def test_the_top_banks_a_million_wins_three_prizes_and_opens_a_level(profile):
    with pytest.raises(BlackjackError, match="Level 2 is not open"):
        begin_climb(profile, 2)
    climb = begin_climb(profile)
    assert [len(make_rooms(climb, 1).saved.prizes) for _ in CLIMB_ROOMS] == [0, 0, 1, 1, 1, 2, 2, 3]
    assert climb.saved.prizes == ("glimpse", "upset", "bargain")
    assert climb.saved.score_cents == 100 * (15 + 100 + 250 + 1_000 + 6_000 + 50_000 + 150_000 + 1_000_000)
    assert shelf_of(profile) == Shelf(climb.saved.favours, 3, level_open=2, climbs=1, tops=1, best=(climb.saved,))
    assert climb.route.won == 0
    assert begin_climb(profile, 2).route[1:] == (2, 3)


def test_the_prizes_and_levels_run_out(profile):
    SHELF.save(profile.database, Shelf(won=len(PRIZE_FAVOURS) - 1, level_open=5))
    climb = make_rooms(begin_climb(profile, 5), 8)
    assert climb.saved.prizes == (PRIZE_FAVOURS[-1].key,)
    assert (shelf_of(profile).won, shelf_of(profile).level_open) == (len(PRIZE_FAVOURS), 5)


def test_the_shelf_keeps_the_highest_scores(profile):
    for rooms in (1, 3, 0, 2, 0, 4):
        make_rooms(begin_climb(profile), rooms).give_up()
    shelf = shelf_of(profile)
    assert [climb.rooms_made for climb in shelf.best] == [4, 3, 2, 1, 0][:BEST_KEPT]
    assert (shelf.climbs, shelf.tops, shelf.level_open, shelf.won) == (6, 0, 1, 2)


def test_practice_wins_nothing_and_leaves_the_climb_under_way(profile):
    own = begin_climb(profile)
    practice = make_rooms(begin_practice(profile, Route(7)), 8)
    assert practice.saved.reached_top
    assert practice.saved.prizes == ()
    assert shelf_of(profile) == Shelf()
    assert latest_climb(profile).saved == own.saved
    assert latest_climb(profile, practice=True).saved == practice.saved


def test_beginning_again_gives_up_the_climb_under_way_and_keeps_its_score(profile):
    first = make_rooms(begin_climb(profile), 2)
    second = begin_climb(profile)
    (shelved,) = shelf_of(profile).best
    assert (shelved.ended, shelved.score_cents) == (True, 115_00)
    assert second.route.number != first.route.number


def test_a_climb_that_has_ended_is_shelved_once(profile):
    climb = make_rooms(begin_climb(profile), 8)
    shelf = shelf_of(profile)
    climb.give_up()
    assert shelf_of(profile) == shelf


def all_to_come(climb, table):
    if climb.stage is not ClimbStage.TABLE:
        return climb.saved, climb.offer
    cards = (table.round.events, table.round.hole, list(table.shoe.cards)) if table.played else None
    return climb.saved, table.position, table.bankroll_cents, table.hands_left, cards


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2, 4])
def test_a_kill_at_any_step_resumes_the_same_hand_offer_and_cards(number):
    """One climb is never left. Its twin is opened from the file for every step."""
    route = Route(number, won=len(PRIZE_FAVOURS))
    steady = make_rooms(begin_practice(Profile(Database()), route), number)
    with closing(Database(saved_file(), to_play=True)) as database:
        make_rooms(begin_practice(Profile(database), route), number)
    steady_rng = Random(number)
    twin_rng = Random(number)
    session = None
    while steady.stage is not ClimbStage.ENDED:
        if steady.offer:
            take_a_step(steady, steady_rng)
        else:
            make_a_move(session, steady_rng)
        if steady.stage is ClimbStage.TABLE and not steady.saved.hands:
            session = open_try(steady)
        with closing(Database(saved_file(), to_play=True)) as database:
            take_a_step(latest_climb(Profile(database), practice=True), twin_rng)
            twin = latest_climb(Profile(database), practice=True)
            assert all_to_come(twin, twin.table()) == all_to_come(steady, session.casino)


def all_but_climbs(database):
    with database.transaction() as sql:
        return [line for line in sql.iterdump() if not line.startswith('INSERT INTO "slots" VALUES(\'climb')]


def test_a_climb_leaves_the_bankroll_history_and_drills_alone():
    session = sit()
    play_at_random(session, Random(1), 3)
    before = all_but_climbs(session.profile.database)
    climb = begin_climb(session.profile)
    rng = Random(2)
    while climb.stage is not ClimbStage.ENDED:
        take_a_step(climb, rng)
    assert shelf_of(session.profile).climbs == 1
    assert all_but_climbs(session.profile.database) == before


def half_way(profile):
    """One climb on the shelf, and another in its third room with a hand dealt."""
    make_rooms(begin_climb(profile), 3).give_up()
    climb = make_rooms(begin_climb(profile), 2)
    climb.take(climb.offer[0])
    open_try(climb).deal([100])


def rewrite(profile, slot, change):
    with profile.database.transaction(write=True) as sql:
        value = json.loads(sql.execute("SELECT value FROM slots WHERE name = ?", (slot,)).fetchone()[0])
        sql.execute("UPDATE slots SET value = ? WHERE name = ?", (json.dumps(change(value)), slot))


def play_on(profile):
    climb = latest_climb(profile)
    rng = Random(1)
    for _ in range(4):
        if climb.stage is not ClimbStage.ENDED:
            take_a_step(climb, rng)
    begin_climb(profile)
    for saved in (climb.saved, *shelf_of(profile).best):
        share_line(saved)


def failed_in(room_number):
    return {"room_number": room_number, "held_cents": 0, "hands": 1}


@pytest.mark.parametrize(
    ("slot", "damage", "cause"),
    [
        ("climb", {"favours": ["ace", "low", "wand"]}, "unknown favour"),
        ("climb", {"favours": ["ace", "low", "ace"]}, "twice"),
        ("climb", {"favours": ["ace"]}, "do not fit its rooms"),
        ("climb", {"favours": ["ace", "low", "long", "bust"]}, "do not fit its rooms"),
        ("climb", {"favours": ["ace", "low"]}, "hands but no table"),
        ("climb", {"route": {"number": 1, "level_number": 6, "won": 0}}, "no such level"),
        ("climb", {"hands": [{"bet": 11, "plays": []}]}, "do not fit its cards"),
        ("climb", {"hands": [{"bet": 1, "plays": ["surrender"]}]}, "do not fit its cards"),
        ("climb", {"favours": ["ace"], "tries": [failed_in(9)]}, "no such room"),
        ("climb", {"favours": ["ace"], "tries": [failed_in(2)]}, "out of order"),
        ("climb shelf", {"found": ["wand"]}, "unknown favour"),
        ("climb shelf", {"level_open": 0}, "out of range"),
    ],
)
def test_damage_is_named(profile, slot, damage, cause):
    half_way(profile)
    rewrite(profile, slot, lambda value: value | damage)
    with pytest.raises(StorageError, match=f"damaged .*{cause}"):
        play_on(profile)


def test_saved_hands_that_have_ended_their_try_are_damage(profile):
    climb = begin_climb(profile)
    climb.take(climb.offer[0])
    table = climb.table()
    while not table.over:
        table.play("stand") if table.legal else table.deal(1)
    climb.saved = climb.saved._replace(hands=tuple(table.played))
    with pytest.raises(StorageError, match="do not fit its cards"):
        open_try(climb)


@pytest.mark.slow
def test_any_spoilt_value_is_played_on_or_named():
    named = 0
    for seed in range(60):
        rng = Random(seed)
        profile = Profile(Database(), seed=seed)
        half_way(profile)
        rewrite(profile, rng.choice(["climb", "climb", "climb shelf"]), lambda value, rng=rng: spoilt(value, rng))
        try:
            play_on(profile)
        except StorageError as error:
            assert "is damaged" in str(error)
            named += 1
    assert named > 30
