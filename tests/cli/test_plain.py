import io
import re

import pytest

from blackjack_tui.cli.dialogue import Dialogue, LeavingError
from blackjack_tui.cli.plain_casino import PlainCasino
from blackjack_tui.engine.money import Limits
from blackjack_tui.modes.first_hand.mode import open_first_hand
from blackjack_tui.modes.tour.mode import open_visit
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from tests.helpers import reference, run, sit

SOLO = """\
Feeling lucky?
Your hand contains the cards Queen, 3
Do you want another card (y or n)? y
Your hand contains the cards Queen, 3, King
Sorry, you busted!
Would you like to play another hand (y or n)? y
Your hand contains the cards 1, 5
Do you want another card (y or n)? y
Your hand contains the cards 1, 5, 2
Do you want another card (y or n)? n
Congratulations - you didn't bust!
Would you like to play another hand (y or n)? n
Thanks for playing!
"""


def bankrolls(result):
    assert result.exit_code == 0
    return re.findall(r"^Bankroll: \$(.*)$", result.stdout, re.MULTILINE)


@pytest.mark.parametrize("row", reference("rounds.csv"), ids=lambda row: row["shows"])
def test_reference_rounds(row):
    flags = ("--rules", row["rules"], "--bankroll", row["bankroll"], "--cards", row["cards"])
    result = run("--plain", *flags, typed=row["typed"].replace(" ", "\n") + "\n")
    assert bankrolls(result) == [f"{float(row['bankroll_after']):,.2f}"]


def test_solo_word_for_word():
    assert run("--game", "solo", "--plain", "--cards", "Q 3 K A 5 2", typed="y\ny\ny\nn\nn\n").stdout == SOLO


def test_duel_keeps_a_score_and_her_secret():
    out = run("--game", "DUEL", "--cards", "T 9 9 QH 5 5 5 5", typed="x\n?\nStand\nyes\ns\nn\n").stdout
    assert re.findall("Score: .*", out) == ["Score: 0 won, 0 lost, 1 pushed", "Score: 0 won, 0 lost, 2 pushed"]
    assert out.index("Queen of Hearts") > out.index("Stand")
    assert "busts you" in out


@pytest.mark.parametrize(
    "typed",
    ["25\nstand\n", "\ufeff$25\r\n S \r\n", "25\rs\r", "25\n\n\ns", b"\xff\x00\n25\ns\n", "x" * 5000 + "\n25\ns\n"],
)
def test_untidy_answers_play_the_same_round(typed):
    assert bankrolls(run("--cards", "T T T 9", typed=typed)) == ["1,025.00"]


def test_cards_and_rules_need_no_quotes():
    assert bankrolls(
        run(*["--cards", "A", "9", "King", "of", "Hearts", "8", "--rules", "1D", "6:5", "--plain"], typed="10\n")
    ) == ["1,012.00"]


def test_a_long_line_is_refused_by_its_limit():
    assert "at most 1,000 characters" in run("--seed", "1", typed="1" * 1001 + "\n").stdout


def test_an_empty_line_repeats_every_box():
    result = run("--cards", "T T T T T 9 " * 2, typed="25 10\ns\ns\n\ns\ns\n")
    assert bankrolls(result) == ["1,035.00", "1,070.00"]


def test_a_broke_player_is_offered_a_buy_in():
    assert bankrolls(run("--bankroll", "4", "--cards", "T T T 9", typed="y\n10\ns\n")) == ["1,014.00"]


def test_a_wrong_answer_is_explained():
    out = run("--rules", "D10", "--cards", "4 T 5 9", typed="501\n10\nd\nr\nzap\n").stdout
    for cause in ("maximum", "only on hard 10 to 11", "no surrender", "'zap'"):
        assert cause in out


def test_the_coach_answers_and_notes_a_mistake():
    out = run("--cards", "T T 6 9", typed="100\n?\ns\n").stdout
    assert "Surrender -$50.00, Hit -$53.47, Stand -$54.10" in out
    assert "Better to surrender on hard 16 v 10: standing cost $4.10 on average." in out
    assert out.splitlines()[-2].startswith("This sitting: 1 round, down $100.")


def test_a_seed_repeats_and_practice_saves_nothing(home):
    first, second = (run("--seed", "7", typed="10\nn\ns\n" * 5).stdout for _ in range(2))
    assert first == second and "Bankroll" in first
    assert not home.exists()


def test_a_round_that_was_left_is_resumed_under_the_saved_limits():
    session = sit("T 9 9 8", database=Database(saved_file(), to_play=True), limits=Limits.of_dollars(100, 5000))
    session.deal([100_00])
    session.profile.database.close()
    assert "Bets: $100 to $5,000." in run("--plain").stdout.splitlines()[1]


@pytest.mark.parametrize(("typed", "has"), [("y", "$1,000.00"), ("$2,500", "$2,500.00"), ("0\nx\n\n 5K ", "$5,000.00")])
def test_a_buy_in_is_a_thousand_dollars_or_the_amount_typed(typed, has):
    assert f"You have {has}." in run("--plain", "--bankroll", "0", typed=f"{typed}\n").stdout


@pytest.mark.parametrize(
    ("opened", "typed", "words"),
    [
        (open_first_hand, "h\ns\n", "Not this time."),
        (lambda profile: open_visit(Tour(profile), STOPS[-1]), "100\ns\n2\n", "The running count is"),
    ],
)
def test_plain_text_plays_any_mode_in_its_own_words(opened, typed, words, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    session = opened(sit().profile)
    with pytest.raises(LeavingError):
        PlainCasino(session, Dialogue()).play()
    assert words in capsys.readouterr().out
    assert len(session.mode.rounds) == 1


@pytest.mark.parametrize("word", ["L", " Leave "])
def test_l_leaves_the_shoe_and_is_not_mentioned_to_a_player_who_does_not_count(word):
    before, after = run("--plain", "--cards", "T 9 T 8", typed=f"?\n10\ns\n{word}\n").stdout.split(
        "You leave for a fresh shoe"
    )
    assert "Bankroll: $1,010" in before
    assert "shoe" not in before
    assert "Your bet" in after
