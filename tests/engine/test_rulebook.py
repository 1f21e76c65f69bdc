from dataclasses import fields

from blackjack_tui.coaching.table_words import felt_words, labelled_rules, rules_in_brief, unusual_terms
from blackjack_tui.engine.rulebook import BY_TOKEN, RULEBOOK
from blackjack_tui.engine.rules import STRIP, Rules


def test_every_field_has_a_record_and_every_token_one_meaning():
    assert set(RULEBOOK) == {field.name for field in fields(Rules)}
    assert len(BY_TOKEN) == sum(len(rule.choices) for rule in RULEBOOK.values())


def test_the_stored_tokens_never_change():
    assert STRIP.in_full == "6D S17 3:2 DA2 DAS SP4 NRSA NHSA PEEK LS PEN75"
    assert Rules.parse("2D PITCH CSM").in_full == "2D S17 3:2 DA2 NDAS SP4 NRSA NHSA PEEK NS PITCH CSM"


def test_surrender_gives_way_to_the_hole_card():
    assert list(STRIP.offered("surrender")) == ["NS", "LS"]
    european = STRIP.with_value("peek", False)
    assert str(european) == "6D S17 DAS ENHC"
    assert list(european.offered("surrender")) == ["NS", "ES10", "ES"]


def test_a_typed_cut_is_offered_among_the_round_ones():
    assert list(Rules.parse("PEN83").offered("penetration"))[-5:] == [80, 83, 85, 90, 95]
    assert Rules.parse("CSM").offered("penetration") == {75: "every round"}


def test_every_place_takes_its_words_from_the_record():
    rules = Rules.parse("2D H17 6:5 D10 ENHC ES10")
    assert labelled_rules(rules)["You may double on"] == "hard 10 or 11"
    assert list(unusual_terms(rules).items())[:2] == [("Blackjack pays", "6 to 5"), ("On soft 17 she", "hits")]
    assert felt_words(rules).headline == "BLACKJACK PAYS 6 TO 5"
    assert felt_words(rules).small_print[0] == "Dealer hits soft 17 · Insurance pays 2 to 1"
    assert rules_in_brief(rules).startswith("2 decks, and no hole card. Dealer hits soft 17.")


def test_only_what_differs_from_the_usual_table_is_unusual():
    assert unusual_terms(STRIP) == unusual_terms(Rules.parse("atlantic-city")) == {}
    assert unusual_terms(Rules.parse("six-five")) == {
        "Blackjack pays": "6 to 5",
        "On soft 17 she": "hits",
        "Surrender": "no",
    }
    assert unusual_terms(Rules.parse("strip CSM")) == {"Shuffled after": "every round"}


def test_a_house_rule_is_named_only_while_it_is_on(monkeypatch):
    monkeypatch.setitem(RULEBOOK, "resplit_aces", RULEBOOK["resplit_aces"]._replace(house_rule=True))
    for words in (labelled_rules, unusual_terms):
        assert "Resplit Aces" not in words(STRIP)
        assert words(Rules.parse("strip RSA"))["Resplit Aces"] == "yes"
