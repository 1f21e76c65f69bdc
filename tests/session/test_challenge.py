from random import Random

import pytest

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company, Manner, Seat
from blackjack_tui.modes.free_play.mode import start_again
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.session.challenge import Challenge, Venue
from blackjack_tui.session.session import Session
from blackjack_tui.session.slot_recorder import SlotRecorder
from blackjack_tui.storage.challenges import GameSlot
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.storage.slots import Lifetime
from blackjack_tui.training.drills import DrillTopic
from blackjack_tui.training.trainer import Trainer
from tests.helpers import last_round, play, sit

AWAY = GameSlot("away", Lifetime.FOREVER)
VENUE = Venue(Rules.parse("strip"), Limits(10_00, 50_00), 500_00, rounds=2)
PITCH = Venue(Rules.parse("2D PITCH"), Limits(), 5000_00, 30, Company((Seat(5_00, Manner.TIMID),) * 2, 1))


SIXTEEN_AGAINST_SIX = "T 6 6 T T"


class Stacked(Challenge):
    """Each round begins with the same cards, if any are given."""

    cards = ""

    def arrange_cards(self, boxes):
        self.casino.shoe.stack(parse_cards(self.cards))


def go_out(home, venue, *, seed, cards=""):
    recorder = SlotRecorder(home.profile.database, AWAY, seed=seed, keep_finished=True)
    mode = Stacked(home.profile, venue, recorder.log)
    mode.cards = cards
    return Session(mode, recorder)


def test_a_challenge_leaves_home_alone_but_for_its_mistakes():
    home = sit(standard="perfect")
    challenge = go_out(home, VENUE, seed=1, cards=SIXTEEN_AGAINST_SIX)
    for key in "hs":
        challenge.deal([10_00])
        play(challenge, key)
    assert [(each.net_cents, len(each.mistakes)) for each in challenge.mode.rounds] == [(-10_00, 1), (10_00, 0)]
    assert challenge.mode.finished
    with pytest.raises(BlackjackError, match="last round"):
        challenge.deal([10_00])
    assert (home.casino.bankroll_cents, last_round(home)) == (1000_00, None)
    assert [str(each) for each in Trainer(home.profile).syllabus().topic(DrillTopic.MISTAKES)] == ["H16 6"]


@pytest.mark.slow
def test_a_challenge_that_is_resumed_at_every_step_goes_the_same_way():
    def played(*, resuming):
        home, rng = sit(), Random(2)
        challenge = go_out(home, PITCH, seed=5)
        while not challenge.mode.finished:
            if legal := challenge.casino.legal:
                challenge.play(rng.choice(legal))
            else:
                challenge.deal([5_00])
            if resuming:
                challenge = go_out(home, PITCH, seed=6)
        return challenge.mode.rounds, challenge.casino.bankroll_cents

    assert played(resuming=True) == played(resuming=False)


def test_a_forgotten_challenge_begins_afresh():
    home = sit()
    challenge = go_out(home, VENUE, seed=1, cards=SIXTEEN_AGAINST_SIX)
    challenge.deal([10_00])
    AWAY.delete(home.profile.database)
    assert not go_out(home, VENUE, seed=1).casino.legal


@pytest.mark.parametrize(("old", "new"), [('"seed":1', '"seed":"x"'), ("6", "7"), ("49000", "48000"), ("turn", "urn")])
def test_a_damaged_challenge_is_called_damage(old, new):
    home = sit()
    go_out(home, VENUE, seed=1, cards=SIXTEEN_AGAINST_SIX).deal([10_00])
    with home.profile.database.transaction(write=True) as sql:
        sql.execute("UPDATE slots SET value = replace(value, ?, ?) WHERE name = 'away'", (old, new))
    with pytest.raises(StorageError, match="damaged"):
        go_out(home, VENUE, seed=1)


@pytest.mark.parametrize(("cards", "key", "to_fix"), [("T T 6 9", "s", ["H16 T"]), ("6 T 5 9", "d", [])])
def test_a_mistake_under_other_rules_is_drilled_at_home_if_it_is_one_there_too(cards, key, to_fix):
    home, abroad = sit(), VENUE._replace(rules=Rules.parse("european"))
    challenge = go_out(home, abroad, seed=1, cards=cards)
    challenge.deal([10_00])
    play(challenge, key)
    assert not challenge.mode.log.plays[0].right
    assert [str(each) for each in Trainer(home.profile).syllabus().topic(DrillTopic.MISTAKES)] == to_fix


def test_starting_again_keeps_the_games_away_from_home():
    home = sit()
    go_out(home, VENUE, seed=1, cards=SIXTEEN_AGAINST_SIX).deal([10_00])
    start_again(home)
    assert go_out(home, VENUE, seed=1).casino.legal
