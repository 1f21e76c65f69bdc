import re
from contextlib import closing
from random import Random

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.modes.tour.mode import open_visit
from blackjack_tui.modes.tour.progress import STARS, Tour, decor_won
from blackjack_tui.modes.tour.remarks import remark_on
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.session.notes import CountQuestion
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.training.drills import DrillTopic
from blackjack_tui.training.trainer import Trainer
from tests.helpers import last_round, play, sit

KITCHEN, CLUB, RIVERBOAT, ARCADE, *_, SALOON, PENTHOUSE = STOPS


def by_the_chart(decision):
    return chart_play(decision, decision.legal)


def standing(decision):
    return Action.DECLINE if decision.offer else Action.STAND


def play_round(visit, choose=by_the_chart, bets=None, side_bets=()):
    visit.deal(bets or [visit.mode.stop.limits.minimum_cents], side_bets)
    while played := visit.casino.open_round:
        visit.play(choose(played.decision))
    if visit.mode.count_is_due:
        running = visit.count.running
        visit.answer_count(CountQuestion(running), running if choose is by_the_chart else running + 1)


def play_out(visit, *args, **given):
    while not visit.mode.finished:
        play_round(visit, *args, **given)
    return visit.mode.summary()


@pytest.mark.slow
def test_a_right_player_wins_every_star_and_opens_each_stop_in_turn():
    home = sit()
    tour = Tour(home.profile)
    for stop, onward in zip(STOPS, [*STOPS[1:], None], strict=True):
        assert tour.next_stop is stop and tour.is_open(stop) and not (onward and tour.is_open(onward))
        visit = open_visit(tour, stop)
        summary = play_out(visit)
        assert [star.met for star in summary.stars] == [True] * 3, stop.key
        assert (summary.opened, summary.won_decor, summary.mistakes) == (onward, True, ())
        assert summary.right_plays == summary.plays >= stop.rounds - 8
        assert summary.net_cents == visit.casino.bankroll_cents - stop.bankroll_cents
        remarks = [remark_on(stop, visit.mode.rounds[: played + 1]) for played in range(stop.rounds)]
        assert any(remarks) and all(len("  ".join(remark)) <= 80 for remark in remarks if remark)
    assert (tour.total_stars, decor_won(home.profile.database)) == (24, {stop.key for stop in STOPS})


@pytest.mark.parametrize("seed", range(3))
def test_one_who_always_stands_wins_nothing_at_the_second_stop(seed):
    tour = Tour(sit(seed=seed).profile)
    summary = play_out(open_visit(tour, CLUB), standing)
    assert all(star.lost for star in summary.stars) and not tour.is_open(RIVERBOAT)
    assert "do not stand" in summary.mistakes[0]


def test_more_boxes_and_bigger_bets_bring_a_star_no_nearer():
    visit = open_visit(Tour(sit().profile), RIVERBOAT)
    for played in range(1, 4):
        play_round(visit, bets=[RIVERBOAT.limits.maximum_cents] * 3)
        assert 1 <= int(visit.mode.star_progress[0].figure.split("/")[0]) <= played


def test_a_stop_leaves_free_play_alone_but_for_its_mistakes():
    home = sit()
    cards = list(home.casino.shoe.cards)
    play_out(open_visit(Tour(home.profile), KITCHEN), standing)
    assert (home.casino.bankroll_cents, last_round(home), list(home.casino.shoe.cards)) == (1000_00, None, cards)
    assert any(situation.row == "H11" for situation in Trainer(home.profile).syllabus().topic(DrillTopic.MISTAKES))


@pytest.mark.parametrize("stop", [SALOON, PENTHOUSE], ids=lambda stop: stop.key)
def test_a_visit_that_is_killed_at_every_step_goes_the_same_way(stop):
    def played(*, killed):
        home, rng = sit(), Random(1)
        visit = open_visit(Tour(home.profile), stop)
        while len(visit.mode.rounds) < 8:
            if legal := visit.casino.legal:
                visit.play(rng.choice(legal))
            else:
                visit.deal([stop.limits.minimum_cents])
            if killed:
                assert Tour(home.profile).under_way(stop) == visit.mode.round_number
                visit = open_visit(Tour(home.profile), stop)
        return visit.mode.rounds, visit.mode.star_progress

    assert played(killed=True) == played(killed=False)


def test_stars_are_in_the_file_as_soon_as_the_last_round_is(tmp_path):
    with closing(Database(tmp_path / "game.db")) as database:
        visit = open_visit(Tour(sit(database=database).profile), KITCHEN)
        while not visit.mode.finished:
            play_round(visit)
    with closing(Database(tmp_path / "game.db")) as database:
        tour = Tour(sit(database=database).profile)
        assert (tour.stars(KITCHEN), tour.under_way(KITCHEN), tour.next_stop) == ((True, True, True), None, CLUB)


def test_a_worse_visit_has_other_cards_and_takes_no_star_away():
    tour = Tour(sit().profile)
    first = open_visit(tour, KITCHEN)
    play_out(first)
    second = open_visit(tour, KITCHEN)
    summary = play_out(second, standing)
    assert [each.dealer[0] for each in first.mode.rounds] != [each.dealer[0] for each in second.mode.rounds]
    assert (tour.total_stars, summary.opened, summary.won_decor) == (3, None, False)


def test_a_visit_can_be_begun_afresh():
    tour = Tour(sit().profile)
    play_round(open_visit(tour, KITCHEN))
    assert open_visit(tour, KITCHEN).mode.round_number == 2
    tour.abandon_visit(KITCHEN)
    assert open_visit(tour, KITCHEN).mode.round_number == 1
    assert tour.under_way(KITCHEN) is None


def test_running_out_of_chips_ends_a_visit_without_the_stars_for_a_clean_sheet():
    visit = open_visit(Tour(sit().profile), KITCHEN._replace(hands=()))
    visit.casino.bankroll_cents = 1_00
    visit.casino.shoe.stack(parse_cards("T T 8 T"))
    play_round(visit)
    assert (
        visit.mode.finished
        and not any(visit.mode.tour.stars(KITCHEN))
        and all(star.lost for star in visit.mode.star_progress)
    )


def test_the_arcade_adds_up_what_6_to_5_and_side_bets_cost():
    visit = open_visit(Tour(sit().profile), ARCADE)
    summary = play_out(visit, side_bets=[{SideBet.PAIRS: 1_00}])
    blackjacks = sum(hand.outcome == "blackjack" for each in visit.mode.rounds for hand in each.hands)
    assert f"6:5 took ${3 * blackjacks} from your {blackjacks} blackjacks. Your $20 on the side" in summary.takeaway
    assert blackjacks >= 4 and [star.met for star in summary.stars] == [True, False, False]


@pytest.mark.parametrize(("seen", "key", "right"), [(16, "s", True), (16, "h", True), (0, "s", False)])
def test_the_counting_stop_allows_both_the_chart_and_an_index_play(seen, key, right):
    visit = open_visit(Tour(sit().profile), PENTHOUSE)
    shoe = visit.casino.shoe
    for card in [card for card in shoe.cards if card.pips in (4, 5, 6)][:seen]:
        shoe.cards.remove(card)
        shoe.discards.append(card)
    shoe.stack(parse_cards("KS KH 3S QS 2H 9S"))
    visit.deal([100_00])
    play(visit, key)
    assert (str(visit.mode.log.plays[0].situation), visit.mode.log.plays[0].right) == ("H12 3", right)


@pytest.mark.parametrize("kept", [{"kitchen": {"stars": [True]}}, {"kitchen": {"stars": [1, 2, 3]}}, []])
def test_damaged_stars_are_called_damage(kept):
    home = sit()
    STARS.save(home.profile.database, kept)
    with pytest.raises(StorageError, match="damaged"):
        Tour(home.profile).stars(KITCHEN)


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.key)
def test_the_last_word_on_one_round_is_in_the_singular(stop):
    visit = open_visit(Tour(sit().profile), stop)
    play_round(visit, lambda decision: decision.legal[0])
    words = stop.takeaway(visit.mode.rounds)
    assert not re.search(r"\b1 (time|were|(?!was)\w+s)\b|\b(those|them|they)\b", words), words
