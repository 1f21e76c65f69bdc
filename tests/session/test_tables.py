"""My tables: what they keep, their names, and their saved form."""

import pytest

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.modes.free_play.mode import start_again
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.profile.tables import MyTables, differences
from blackjack_tui.storage.codec import encode
from blackjack_tui.storage.errors import DamageError
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.ramps import Ramp
from tests.helpers import sit


def with_tables(*names):
    session = sit()
    tables = MyTables(session.profile)
    return session, tables, *(tables.save(name, session.options) for name in names)


def test_a_switch_brings_every_setting_back_and_tables_outlast_starting_again():
    session, tables, home = with_tables("Home")
    away = {"rules": Rules.parse("2D H17"), "limits": Limits(25_00, 2000_00), "others": 2, "mixed_company": True}
    session.profile.choose(**away, unit_cents=25_00, system="ko", ramps={"ko": Ramp.parse("1:2 3:6")})
    trip = tables.save("Trip", session.options)
    start_again(session)
    assert MyTables(Profile(session.profile.database)).all == (home, trip)
    for table, other in ((home, trip), (trip, home)):
        session.profile.choose(**tables.changes_for(table))
        assert tables.in_use(session.options) == table
        assert not differences(table, session.options)
        assert differences(other, session.options) == ["rules", "limits", "company", "unit", "ramp", "system"]


def test_two_tables_with_the_same_rules_keep_their_own_indices():
    session, tables, twenty = with_tables("Twenty")
    rules, system = session.profile.rules, session.options.counting
    session.profile.choose_indices(rules, IndexChoice(best=5))
    five = tables.save("Five", session.options)
    for table, best in ((twenty, 20), (five, 5)):
        session.profile.choose(**tables.changes_for(table))
        assert session.options.index_choice(rules, system).best == best


def test_other_bets_are_the_same_place_but_other_limits_are_not():
    session, tables, home = with_tables("Home")
    session.profile.choose(unit_cents=15_00)
    assert tables.in_use(session.options) == home
    session.profile.choose(limits=Limits(10_00, 500_00))
    assert tables.in_use(session.options) is None


def test_there_is_room_for_nine_and_an_id_is_never_used_again():
    session, tables, *_, last = with_tables(*"abcdefghi")
    with pytest.raises(BlackjackError, match="room for 9"):
        tables.save("j", session.options)
    tables.delete(last)
    assert tables.in_use(session.options) is None
    assert tables.save("j", session.options).id == 10


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Main\t floor ", "Main floor"), ("[/] 'a' \"b\"", "[/] 'a' \"b\""), ("東京\x1b", "東京"), ("x" * 24, "x" * 24)],
)
def test_a_name_is_tidied_and_kept(typed, name):
    session, *_ = with_tables(typed)
    assert Profile(session.profile.database).options.tables[0].name == name


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("", "Type a"), (" \u200b\u0301", "Type a"), ("x" * 25, "up to 24"), (" CAFE\u0301", "called Café")],
)
def test_a_name_is_refused_with_the_reason(typed, reason):
    session, tables, cafe = with_tables("Café")
    with pytest.raises(BlackjackError, match=reason):
        tables.save(typed, session.options)
    assert tables.all == (cafe,)


@pytest.mark.parametrize(
    "damage",
    [{"id": 0}, {"id": 2}, {"id": 3}, {"name": ""}, {"limits": [9, 1]}, {"ramp": "?"}, {"system": "x"}, {"unit": 0}],
)
def test_a_damaged_table_is_damage(damage):
    stored = encode(with_tables("a", "b")[0].options.to_saved())
    stored["tables"][0] |= damage
    with pytest.raises(DamageError):
        Options.from_saved(stored)
