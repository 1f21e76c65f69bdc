"""`advise`, `chart` and `edge` under house rules."""

import pytest

from tests.helpers import asked, run


def advised(line):
    return asked("advise", *line.split())


def test_suits_in_the_hand_and_among_those_seen_change_a_hit():
    hands = ["6H 7D v 5", "6H 7H v 5", "6S 7S v 5"]
    mixed, suited, spades = (advised(f"{hand} --rules spanish")["ev"]["hit"] for hand in hands)
    assert mixed < suited < spades
    hearts_gone, spades_gone = (advised(f"6S 7S v 5 --rules spanish --seen {card}") for card in ("8H", "8S"))
    assert spades_gone["ev"]["hit"] < hearts_gone["ev"]["hit"]


@pytest.mark.parametrize("line", ["T 6 v 7", "2 6 7 v 8", "6H 7D v 8 --seen 8", "6S 7S v 6 --seen 7", "16 v T"])
def test_a_bare_rank_is_taken_where_its_suit_changes_nothing(line):
    assert advised(f"{line} --rules spanish")["best"] == "hit"


@pytest.mark.parametrize("line", ["16 v 10", "10 6 against a ten", "T 6 --up 10"])
def test_a_bare_10_in_the_question_is_any_ten_value_in_spanish_decks(line):
    assert advised(f"{line} --rules spanish") == advised("K 6 v Q --rules spanish")


def test_a_doubled_hand_and_a_button_can_be_asked_about():
    rescue = advised("6 5 3 v T --doubled --rules spanish")
    assert (rescue["best"], list(rescue["ev"]), rescue["ev"]["surrender"]) == ("surrender", ["stand", "surrender"], -1)
    assert "Rescue. Save the double" in run("advise", "6 5 3 v T", "--doubled", "--rules", "spanish").stdout
    assert advised("8 9 v 9 --rules free-bet")["best"] == "stand"
    assert advised("8 9 v 9 --button --rules free-bet")["best"] == "hit"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("6 7S v 5 --rules spanish", "'6' has no suit"),
        ("8 8 v 5 --rules spanish", "'8' has no suit"),
        ("6S 7S v 8 --rules spanish", "'8' has no suit"),
        ("6S 7S v 5 --seen 8 --rules spanish", "'8' has no suit"),
        ("10h 6 v 5 --rules spanish", "NO10"),
        ("16 v 10h --rules spanish", "NO10"),
        ("16 v 5 --seen 10 --rules spanish", "NO10"),
        ("2 2 3 3 4 v 5 --rules CHARLIE5", "a Charlie stands by itself"),
        ("6 5 3 v T --doubled", "needs a table with RESCUE"),
        ("14 v T --doubled --rules spanish", "name each card"),
        ("6 3 5 v T --doubled --rules RESCUE D11", "6 3 cannot be doubled"),
        ("8 9 v T --button", "free splits"),
        ("T 7 v T --button --rules free-bet", "split card first"),
        ("A 7 v T --button --rules free-bet", "only one card"),
    ],
)
def test_advise_refuses_with_the_cause(line, cause):
    result = run("advise", *line.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_side_bet_is_for_48_cards():
    pair_pays = 26 * 5 + 13 * 6 + 7 * 12  # a perfect, coloured or mixed match for the first card, with the stake
    edge = asked("edge", "--side-bet", "pairs", "--rules", "spanish")["house_edge_percent"]
    assert edge == pytest.approx(100 * (1 - pair_pays / 287))


@pytest.mark.slow
def test_the_chart_has_its_notes_in_every_form(tmp_path):
    card = tmp_path / "card.html"
    found = asked("chart", "--rules", "spanish", "--html", str(card))
    assert {"hand": "H15", "up": "2", "play": "H", "when": "cards", "cards": 4} in found["notes"]
    assert (found["rescue"]["T"], "7" in found["rescue"]) == ([12, 13, 14, 15, 16], False)
    for printed in (card.read_text(), run("chart", "--rules", "spanish").stdout):
        assert "S4$" in printed and "hit with 4+ cards" in printed and "Rescue up to 16 v 8-A" in printed
    assert "hit on a button" in run("chart", "--rules", "free-bet").stdout
    assert list(asked("chart")) == ["chart"]
