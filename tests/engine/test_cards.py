import pytest

from blackjack_tui import BlackjackError, Card, Hand, Rank, Suit
from blackjack_tui.engine.cards import to_codes
from blackjack_tui.engine.money import Limits, dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.reading.bets import parse_bets
from blackjack_tui.reading.cards import parse_cards


@pytest.mark.parametrize(
    "text", ["AS", "as", "A♠", "A♠\ufe0f", "A ♠", "Ace of Spades", " ACE  OF\tspades ,", "ace-of-spades", "\ufeffAS"]
)
def test_a_card_as_people_type_it(text):
    assert Card.parse(text) == Card(Rank.ACE, Suit.SPADES)


def test_lists_take_any_separator():
    assert to_codes(parse_cards("10h,Th; ten of hearts\n7 of Diamonds 2♣")) == "10H 10H 10H 7D 2C"


@pytest.mark.parametrize("text", ["1", "11S", "AX", "Ace of", "A7X", "[/]", "ſ", "１０"])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(BlackjackError, match="is not a card"):
        parse_cards(text)


def test_names_and_points():
    cards = parse_cards("AS 7D 10C KH")
    assert [str(card) for card in cards] == ["Ace of Spades", "7 of Diamonds", "10 of Clubs", "King of Hearts"]
    assert [card.points for card in cards] == [11, 7, 10, 10]


def test_a_bare_rank_leaves_named_cards_alone():
    assert to_codes(parse_cards("A A A AS", Rules(1))) == "AH AD AC AS"


def test_a_bare_t_goes_on_to_court_cards_but_10_does_not():
    assert [card.rank for card in parse_cards("T " * 5 + "10", Rules(1))] == ["10"] * 3 + ["J", "J", "10"]
    assert len(parse_cards("T " * 16, Rules(1))) == 16
    for too_many in ("T " * 17, "10 " * 5, "AS AS"):
        with pytest.raises(BlackjackError, match="Too many"):
            parse_cards(too_many, Rules(1))


def test_a_list_holds_a_thousand_cards():
    assert len(parse_cards("2 " * 1000)) == 1000
    with pytest.raises(BlackjackError, match="1,000"):
        parse_cards("2 " * 1001)


@pytest.mark.parametrize(
    ("cards", "before", "total", "soft"),
    [("A 7", 18, 18, True), ("A A", 22, 12, True), ("A A K", 32, 12, False), ("K Q 2", 22, 22, False)],
)
def test_totals(cards, before, total, soft):
    hand = Hand.parse(cards)
    assert (hand.before, hand.total, hand.soft) == (before, total, soft)


@pytest.mark.parametrize(
    ("text", "bets"),
    [
        ("25", [25]),
        (" $ 25.00 ", [25]),
        ("25 10,5", [25, 10, 5]),
        ("$25, $10", [25, 10]),
        ("1,000", [1000]),
        ("25,100", [25, 100]),
    ],
)
def test_bets_as_people_type_them(text, bets):
    assert parse_bets(text, Limits()) == [100 * bet for bet in bets]


@pytest.mark.parametrize("text", ["-50", "nan", "1e2", "7.50", "1_0", "²", "9" * 5000])
def test_what_is_not_a_bet(text):
    with pytest.raises(BlackjackError, match="whole dollars"):
        parse_bets(text, Limits())


def test_a_comma_that_could_mean_two_things_is_refused():
    with pytest.raises(BlackjackError, match="one bet or several"):
        parse_bets("25,100", Limits.of_dollars(5, 100_000))


def test_money_in_words():
    assert [dollars(100750), dollars(2500), dollars(-250), dollars(0, signed=True, exact=True)] == [
        "$1,007.50",
        "$25",
        "-$2.50",
        "$0.00",
    ]
