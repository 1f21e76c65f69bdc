from random import Random

import pytest

from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company, Manner, Seat
from blackjack_tui.sitting.outing import Outing, Venue
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.storage.outings import GameSlot
from blackjack_tui.storage.slots import Lifetime
from blackjack_tui.training.drills import Topic
from tests.helpers import play, sit

AWAY = GameSlot("away", Lifetime.FOREVER)
VENUE = Venue(Rules.parse("strip"), Limits(10_00, 50_00), 500_00, rounds=2)
PITCH = Venue(Rules.parse("2D PITCH"), Limits(), 5000_00, 30, Company((Seat(5_00, Manner.TIMID),) * 2, 1))


def sixteen_against_six(casino, _number, _boxes):
    casino.shoe.stack(parse_cards("T 6 6 T T"))


def test_an_outing_leaves_home_alone_but_for_its_mistakes():
    home = sit(standard="perfect")
    outing = Outing(home, AWAY, VENUE, seed=1, arrange=sixteen_against_six)
    for key in "hs":
        outing.deal([10_00])
        play(outing, key)
    assert [(each.net_cents, len(each.mistakes)) for each in outing.rounds] == [(-10_00, 1), (10_00, 0)]
    assert outing.finished
    with pytest.raises(BlackjackError, match="last round"):
        outing.deal([10_00])
    assert (home.casino.bankroll_cents, home.last_round()) == (1000_00, None)
    assert [str(each) for each in Trainer(home).syllabus().topic(Topic.MISTAKES)] == ["H16 6"]


def test_an_outing_that_is_resumed_at_every_step_goes_the_same_way():
    def played(*, resuming):
        home, rng = sit(), Random(2)
        outing = Outing(home, AWAY, PITCH, seed=5)
        while not outing.finished:
            if legal := outing.casino.legal:
                outing.play(rng.choice(legal))
            else:
                outing.deal([5_00])
            if resuming:
                outing = Outing(home, AWAY, PITCH, seed=6)
        return outing.rounds, outing.casino.bankroll_cents

    assert played(resuming=True) == played(resuming=False)


def test_a_forgotten_outing_begins_afresh():
    home = sit()
    outing = Outing(home, AWAY, VENUE, seed=1, arrange=sixteen_against_six)
    outing.deal([10_00])
    outing.forget()
    assert not Outing(home, AWAY, VENUE, seed=1).casino.legal


@pytest.mark.parametrize(("old", "new"), [('"seed":1', '"seed":"x"'), ("6", "7"), ("49000", "48000"), ("turn", "urn")])
def test_a_damaged_outing_is_called_damage(old, new):
    home = sit()
    Outing(home, AWAY, VENUE, seed=1, arrange=sixteen_against_six).deal([10_00])
    with home.database.transaction(write=True) as sql:
        sql.execute("UPDATE slots SET value = replace(value, ?, ?) WHERE name = 'away'", (old, new))
    with pytest.raises(StorageError, match="damaged"):
        Outing(home, AWAY, VENUE, seed=1)


@pytest.mark.parametrize(("cards", "key", "to_fix"), [("T T 6 9", "s", ["H16 T"]), ("6 T 5 9", "d", [])])
def test_a_mistake_under_other_rules_is_drilled_at_home_if_it_is_one_there_too(cards, key, to_fix):
    home, abroad = sit(), VENUE._replace(rules=Rules.parse("european"))
    outing = Outing(home, AWAY, abroad, seed=1, arrange=lambda casino, *_: casino.shoe.stack(parse_cards(cards)))
    outing.deal([10_00])
    play(outing, key)
    assert not outing.choices[0].right
    assert [str(each) for each in Trainer(home).syllabus().topic(Topic.MISTAKES)] == to_fix


def test_starting_again_keeps_the_games_away_from_home():
    home = sit()
    Outing(home, AWAY, VENUE, seed=1, arrange=sixteen_against_six).deal([10_00])
    home.start_again()
    assert Outing(home, AWAY, VENUE, seed=1).casino.legal
