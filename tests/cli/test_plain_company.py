import re
from collections import Counter

import pytest

from blackjack_tui import BlackjackError, Card
from blackjack_tui.cli.narration import narrate
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.reading.side_bets import parse_wagers
from tests.cli.test_plain import bankrolls
from tests.engine.test_company import table
from tests.helpers import asked, run

PAIRS, POKER = SideBet


@pytest.mark.parametrize(
    "typed",
    [
        "25 10 pairs=5 21+3=2",
        "$25, $10, Pairs = $5, 21 + 3 = $2",
        "25 10 21+3 2 pair 5",
        "25 and 10 with perfect pairs: five and 21 plus 3: 2",
        "25 10 PP5 21+3=2.00",
        "25 10, $5 on pairs, 2 on 21+3",
        "25,10,pairs=5,21+3=2",
    ],
)
def test_side_bets_as_they_are_typed(typed):
    assert parse_wagers(typed, Limits()) == ([25_00, 10_00], {PAIRS: 5_00, POKER: 2_00})


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("25 5 pairs", "needs its stake"),
        ("25 pairs 21+3=5", "'pairs' needs its stake"),
        ("pairs=5", "bets first"),
        ("25 pairs=5 10", "side bets last"),
        ("25 pairs=5 pairs=1", "twice"),
        ("25 paris=5", "Did you mean pairs"),
        ("25 21+4=5", "'21.4' is not a side bet"),
        ("25 pairs=2.50", "whole dollars"),
        ("25 pairs=-5", "whole dollars"),
    ],
)
def test_side_bets_that_cannot_be_read_say_why(typed, says):
    with pytest.raises(BlackjackError, match=says):
        parse_wagers(typed, Limits())


def test_side_bets_go_on_every_box_and_an_empty_line_repeats_them():
    cards = "KS 9H 7D KC 10H QD  2S 2H AD 9C 8H KD"
    result = run("--side-bets", "--cards", cards, typed="25 10 pairs=5 21+3=5\ns\ns\n\nn\nn\n")
    assert bankrolls(result) == ["1,080.00", "1,025.00"]
    for line in (
        "Side bets: pairs, house edge 6.11%; 21+3, house edge 4.62%.",
        "Pairs on hand 1 wins $60: coloured pair.",
        "You win $80, side bets included.",
        "Enter for $25 $10 pairs=$5 21+3=$5",
        "Coach: Your $20 on the side loses $1.07 on average",
    ):
        assert line in result.stdout
    assert result.stdout.count("on the side") == 1


def test_side_bets_and_watching_are_refused_where_they_are_not_offered():
    result = run("--seed", "1", typed="25 pairs=5\nw\n")
    assert bankrolls(result) == []
    assert "--side-bets" in result.stdout and "nobody to watch" in result.stdout


def test_a_watched_round_prints_the_bankroll_and_is_not_in_the_history():
    assert bankrolls(run("--others", "2", typed="w\nWATCH\n")) == ["1,000.00", "1,000.00"]
    assert asked("history") == []


@pytest.mark.parametrize(("rules", "others", "says"), [("reno", "2", "1 deck has 2"), ("strip", "7", "6 decks has 7")])
def test_too_many_seats(rules, others, says):
    result = run("--rules", rules, "--others", others)
    assert result.exit_code == 2 and f"{says} seats" in result.stderr


def test_a_pitched_hand_is_told_only_when_it_is_shown():
    flags = ("--rules", "2D PITCH", "--others", "2", "--cards", "5S 10S 9H 7D 3C 9D JC QH KH")
    before, _, after = run(*flags, typed="10\ns\n").stdout.partition("coach: s")
    assert "Player 1 draws King of Hearts.\nPlayer 1 stands.\n" in before
    assert "two cards face down" in before and "5 of Spades" not in before
    assert "Player 1 turns over 5 of Spades and 3 of Clubs: 18" in after


@pytest.mark.parametrize("rules", ["strip RSA", "2D PITCH LS DAS", "european"])
def test_a_listener_hears_each_card_of_a_watched_round_once(rules):
    game = table(rules, others=4)
    game.strategy = lambda manner, decision: decision.legal[
        (decision.hand.hard + decision.up.pips) % len(decision.legal)
    ]
    for _ in range(60):
        events = game.watch()
        said = " ".join(line for line in narrate(game.round, events) if not line.startswith("Dealer:"))
        heard = re.findall(r"\w+ of (?:Spades|Hearts|Diamonds|Clubs)", said)
        assert Counter(map(Card.parse, heard)) == Counter(game.round.dealt)


@pytest.mark.parametrize(("name", "percent"), [("pairs", 6.1093), ("Perfect Pairs", 6.1093), ("21 + 3", 4.6210)])
def test_the_edge_of_a_side_bet_by_its_name(name, percent):
    assert asked("edge", "--side-bet", *name.split())["house_edge_percent"] == pytest.approx(percent, abs=1e-4)


@pytest.mark.parametrize(("flags", "says"), [(("--side-bet", "paris"), "mean pairs"), (("--seen", "AS"), "--side-bet")])
def test_an_edge_that_cannot_be_given(flags, says):
    result = run("edge", *flags)
    assert result.exit_code == 2 and says in result.stderr


@pytest.mark.parametrize(
    ("cards", "typed", "parting"),
    [
        ("8S 6 8S T", "10 pairs=10", "$1,240, and $10 in play"),
        ("8S 6 9S T", "10 pairs=10", "$980, and $10 in play"),
        ("8 A 9 5", "10\ny", "$985, and $10 in play"),
        ("8 6 8 T 3", "10\np", "$980, and $20 in play"),
    ],
)
def test_a_bet_that_has_been_settled_is_not_left_in_play(cards, typed, parting):
    assert f"You leave with {parting}." in run("--plain", "--side-bets", "--cards", cards, typed=f"{typed}\nq\n").output
