"""Every word of a typed text counts towards what is read, or the text is refused with the cause."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui import BlackjackError, Rules
from blackjack_tui.engine.money import Limits
from blackjack_tui.profile.options import Options
from blackjack_tui.reading.amounts import parse_hours, parse_money
from blackjack_tui.reading.indices import parse_indices
from blackjack_tui.reading.ramps import read_ramp
from blackjack_tui.reading.side_bets import parse_wagers
from blackjack_tui.reading.spreads import parse_spread
from blackjack_tui.strategy.ramps import Ramp, Spread
from tests.engine.strategies import any_rules
from tests.strategy.test_ramps import RAMPS

READ = {
    "rules": Rules.parse,
    "ramp": lambda text: read_ramp(text, 10_00),
    "bet": lambda text: parse_wagers(text, Limits.of_dollars(1, 5000)),
    "spread": parse_spread,
    "money": parse_money,
    "hours": parse_hours,
    "indices": parse_indices,
}
READINGS = [
    ("rules", "6 decks, H17, DAS, Late Surrender", "6D H17 DAS LS"),
    ("rules", "8-deck S17 DAS", "8D DAS"),
    ("rules", "2D 3:2 H17 DAS NLS NRSA", "2D H17 DAS"),
    ("rules", "6D DS LSR", "DAS LS"),
    ("rules", "6D SPL2", "SP3"),
    ("rules", "6D 6/5", "6:5"),
    ("rules", "6D DAS off", "6D"),
    ("rules", "6D DAS=off, surrender: on", "LS"),
    ("rules", "strip, surrender: off", "DAS"),
    ("rules", "6D DAS - no LS - yes", "LS"),
    ("rules", "6D - H17 - DAS - no LS", "H17 DAS"),
    ("rules", "DAS yes RSA no LS no", "DAS"),
    ("rules", "DAS (no), RSA (yes)", "RSA"),
    ("rules", "strip neither DAS nor surrender", "6D"),
    ("rules", "2D H17 DAS 2/3 deck cut off", "2D H17 DAS PEN67"),
    ("rules", "8D 1,5 decks cut off", "8D PEN81"),
    ("rules", "2 decks cut off 1 deck", "2D PEN50"),
    ("rules", "6D 1-1/2 decks cut off", "6D PEN75"),
    ("rules", "6D 1 1/4 decks cut off", "6D PEN79"),
    ("rules", "6D 1¾ decks cut off", "6D PEN71"),
    ("rules", "H17, no resplitting or hitting split aces", "H17"),
    ("rules", "may hit or resplit aces", "RSA HSA"),
    ("rules", "H17 ✓ DAS ✗ LS ✓", "H17 LS"),
    ("rules", "pen 40%", "PEN40"),
    ("rules", "Blackjack pays 3 to 2. Insurance pays 2 to 1. Dealer must draw to 16 and stand on all 17's", "6D"),
    ("rules", "2D D1011", "2D D10"),
    ("rules", "Decks: 2\nSoft 17: hit\nDAS: No\nSurrender: Late\nBlackjack pays: 6:5", "2D H17 6:5 LS"),
    ("rules", "| Rule | Value |\n|---|---|\n| Decks | 2 |\n| DAS | no |\n| Surrender | yes |", "2D LS"),
    ("rules", "1. 2 decks\n2. resplit aces to 4 hands", "2D RSA"),
    ("rules", "- 2 decks\n- no hole card", "2D ENHC"),
    ("rules", "five card Charlie, dealer 22 pushes, free doubles", "CHARLIE5 PUSH22 FD"),
    ("bet", "2 hands of 25 and 50", "25 50"),
    ("bet", "25 and 50 on 2 hands", "25 50"),
    ("bet", "2 hands of 25,50", "25 50"),
    ("bet", "25 on 1 hand and 50 on 2 hands", "25 50 50"),
    ("bet", "2 hands of 25 and 1 hand of 50, $5 on pairs", "25 25 50 pairs=5"),
    ("bet", "1k", "1000"),
    ("ramp", "TC +2: 2, TC +3: 4, TC +4: 8", "2:2 3:4 4:8"),
    ("ramp", "sit out at negative counts\n1:1 3:4", "out 0:1 3:4"),
    ("ramp", "Units TC\n1 1\n2 2\n4 3", "2:2 3:4"),
    ("ramp", "My bet ramp\nTC,Bet ($)\n2,20\n3,100", "2:2 3:10"),
    ("ramp", "TC Units Bet\n2 2 $20\n3 4 $40", "2:2 3:4"),
    ("ramp", "• TC +2: 2 units\n• TC +3: 4 units", "2:2 3:4"),
    ("ramp", "- 2: 2\n- 3: 4", "2:2 3:4"),
    ("ramp", "TC 1 or less: $10 (Min Bet)\nTC 2: $40", "2:4"),
    ("ramp", "2:$20 3:$30 (with a $10 unit)", "2:2 3:3"),
    ("ramp", "-1:0 0:1 2:4", "out 0:1 2:4"),
    ("ramp", "wong in at +1, 2:2 3:4", "out 1:1 2:2 3:4"),
    ("ramp", "2:2 3:4 otherwise sit out", "out 2:2 3:4"),
    ("ramp", "Leave at -2, +1: 2, +2: 2 hands of 3", "leave -2 1:2 2:2x3"),
    ("ramp", "leave the shoe when TC is -2 or less; 2:2x$75 4:2 X $150", "leave -2 2:2x7.5 4:2x15"),
    ("ramp", "TC <= -2: leave\nTC 2: $75 x 2\nTC 4: two spots at $90 each", "leave -2 2:2x7.5 4:2x9"),
    ("ramp", "2: 3 units on 2 boxes, 4: 2 × 6, leave below -1", "leave -2 2:2x3 4:2x6"),
    ("ramp", "leave at -3, out 1:2x1", "leave -3 out 1:2x1"),
    ("ramp", "2:2x 3:4x", "2:2 3:4"),
    ("ramp", "TC Units\n-2 leave\n2 2x3", "leave -2 2:2x3"),
    ("spread", "1 to 2 hands of 6", "1-2x6"),
    ("spread", "$10 to 12 units", "1-12"),
    ("spread", "1 unit to $120", "1-12"),
    ("money", "20 thousand dollars", "20000"),
    ("hours", "90 minutes", "1.5"),
    ("indices", "the top 20 plays", "20"),
]


@pytest.mark.parametrize(("kind", "text", "usual"), READINGS)
def test_a_text_is_read_whole(kind, text, usual):
    assert READ[kind](text) == (Ramp.parse(usual) if kind == "ramp" else READ[kind](usual))


@pytest.mark.parametrize(
    ("kind", "text", "says"),
    [
        ("rules", "6D H17 $25-$500", "limits in Options"),
        ("rules", "6D cut at 4.5 decks", "dealt or cut off"),
        ("rules", "6D 75% cut", "dealt or cut off"),
        ("rules", "6D 1/4 cut off", "one deck, or of the shoe"),
        ("rules", "6/8 decks", "choice of decks"),
        ("rules", "6D no DAS and RSA", "both rules, or only the first"),
        ("rules", "DAS and RSA not allowed", "both rules, or only the last"),
        ("rules", "no DAS, RSA or LS", "a choice"),
        ("rules", "DAS: no LS", "the rule before"),
        ("rules", "6D H17 ✗ DAS", "or the one after"),
        ("rules", "6D Y DAS N LS", "or the one after"),
        ("rules", "H17 ❌ DAS ✅ LS", "or the one after"),
        ("rules", "6D DAS- LS+", "or deny this one"),
        ("rules", "6D 1-1/3 decks cut off", "a payout or a fraction"),
        ("rules", "resplit and hit split aces", "or Aces too"),
        ("rules", "player may hit soft 17", "for the dealer"),
        ("ramp", "0 1 2 3\n1 2 4 8", "a row of counts"),
        ("ramp", "10 1\n20 2\n40 3", "first column could be bets"),
        ("hours", "1:30 minutes", "not a number of hours"),
        ("rules", "DAS\nno", "which rule"),
        ("rules", "DAS:\nRSA: yes", "no answer"),
        ("rules", "6D rsa3", "Aces alone cannot be limited to three hands"),
        ("rules", "resplit aces up to 3 hands", "Aces alone"),
        ("rules", "no resplit to 4 hands", "does not say"),
        ("rules", "insurance pays 3:2", "insurance"),
        ("bet", "3 hands of 25 and 50", "has 2 bets"),
        ("bet", "five twenty five", "one bet or several"),
        ("bet", "1,5k", "one bet or two"),
        ("bet", "1.000", "1 or 1,000"),
        ("ramp", "0:10 1:20 2:30 3:50", "dollars or units"),
        ("ramp", "2:$100 3:$1.000", "1 or 1,000"),
        ("ramp", "2: 2x50 3: 2x100", "dollars or units"),
        ("ramp", "2: 6x2", "boxes first"),
        ("ramp", "2: $75 x 4", "1 to 3 boxes"),
        ("ramp", "2:2x3 4", "not a step"),
        ("ramp", "2: $150 (2 hands)", "not a step"),
        ("ramp", "2: 2x3 ($30)", "two ways"),
        ("ramp", "2:3 2:2x3", "two different bets"),
        ("ramp", "leave, 2:4", "not a step"),
        ("ramp", "2:4 otherwise leave", "Name that count"),
        ("ramp", "leave above 2, 2:4", "Name that count"),
        ("ramp", "leave -2, leave -3, 2:4", "two counts"),
        ("ramp", "RC +2: 4", "running count"),
        ("ramp", "2-4: 2, 3: 4", "two different bets"),
        ("ramp", "TC 2: $40 (2 units)", "both 2 and 4"),
        ("ramp", "wong in at +2, wong out at 0, 3:4", "only one such count"),
        ("ramp", "2:$30 3:$45 (with a $15 unit)", "Set the unit"),
        ("ramp", "2 2\n3 4\nUnits TC", "not a step"),
        ("ramp", "half my usual bets\n2:2", "not a step"),
        ("ramp", "- 1: 0, 2:4", "not a step"),
        ("spread", "$25 to 12 units", "dollars or units"),
        ("spread", "10-120", "dollars or units"),
        ("money", "20.000", "20 or 20,000"),
        ("hours", "1.500", "1.5 or 1,500"),
        ("indices", "1-8", "not a set"),
        ("indices", "2 0", "not a set"),
    ],
)
def test_a_refusal_names_the_cause(kind, text, says):
    with pytest.raises(BlackjackError, match=says):
        READ[kind](text)


@pytest.mark.parametrize("rule", ["nsa", "ns10", "DSA", "nm", "free bet", "D7", "NPITCH", "RS4A", "S18", "ASM", "DAT"])
def test_another_rule_is_no_slip_of_the_finger(rule):
    with pytest.raises(BlackjackError) as refusal:
        Rules.parse(f"6D {rule}")
    assert "Did you mean" not in str(refusal.value)


def with_each_insertion(text, extra):
    places = [0, *(place + 1 for place, letter in enumerate(text) if letter.isspace())]
    return [f"{text[:place]}{extra} {text[place:]}" for place in places] + [f"{text} {extra}", f"{text}\n{extra}"]


@pytest.mark.slow
@pytest.mark.parametrize("extra", ["37", "sometimes", "except", "\nnever on Sundays\n"])
def test_an_added_word_number_or_line_is_never_passed_over(extra):
    for kind, text, _ in READINGS:
        for longer in with_each_insertion(text, extra):
            with suppress(BlackjackError):
                assert READ[kind](longer) != READ[kind](text), longer


@pytest.mark.slow
@pytest.mark.parametrize("denial", ["no", "not", "off", "without", "not allowed"])
def test_an_added_denial_is_never_passed_over(denial):
    for kind, text, _ in READINGS:
        for longer in with_each_insertion(text, denial):
            with suppress(BlackjackError):
                assert READ[kind](longer) != READ[kind](text), longer


@given(
    st.dictionaries(st.sampled_from(["DAS", "RSA", "HSA", "LS", "H17", "CSM"]), st.booleans(), min_size=1),
    st.sampled_from([("yes", "no"), ("on", "off"), ("Y", "N"), ("allowed", "not allowed"), ("true", "false")]),
    st.sampled_from([" ", ": ", "=", " - ", "\t", " | "]),
    st.sampled_from([", ", "\n", "; ", "\n• "]),
)
@pytest.mark.slow
def test_a_survey_of_answers_is_read_as_it_was_filled_in(answers, words, link, between):
    text = between.join(f"{rule}{link}{words[not holds]}" for rule, holds in answers.items())
    assert Rules.parse(text) == Rules.parse(" ".join(["6D", *(rule for rule, holds in answers.items() if holds)]))


@given(RAMPS.filter(lambda ramp: any(ramp.bets) and not ramp.flat), st.sampled_from([1, 2, 10]))
def test_a_printed_ramp_can_be_typed(ramp, times):
    for each in (ramp, ramp.with_each_bet(lambda units: min(999, times * units))):
        for text in (str(each), each.in_words):
            typed = read_ramp(text, 10_00)
            assert all(typed.units(count) == each.units(count) for count in range(-40, 40)), text


@pytest.mark.parametrize("stored", ["leave -2", "leave -3 -99:2 1:2x4", "leave -2 1:2x10 3:3x20", "-99:2x1"])
def test_a_printed_ramp_with_boxes_or_leaving_can_be_typed(stored):
    ramp = Ramp.parse(stored)
    assert read_ramp(str(ramp), 10_00) == read_ramp(ramp.in_words, 10_00) == ramp


@pytest.mark.parametrize("spread", [Spread(1, 12), Spread(5, 20, 2), Spread(0, 8), Spread(10, 120), Spread(1.125, 4.5)])
def test_a_printed_spread_can_be_typed(spread):
    assert parse_spread(str(spread)) == spread


@pytest.mark.parametrize(("saved", "bets"), [("-1:0 0:1 +2:4", [1, 0, 1, 4]), ("0:10 +1:20 +2:30", [1, 1, 10, 30])])
def test_a_saved_ramp_keeps_its_meaning(saved, bets):
    options = Options.from_saved({"ramps": {"hi-lo": saved}})
    assert [options.ramp(6).units(count) for count in (-2, -1, 0, 2)] == bets
    assert options.to_saved()["ramps"]["hi-lo"] == saved


@given(any_rules())
def test_saved_rules_are_read_from_tokens_alone(rules):
    assert Rules.from_stored(rules.in_full) == rules
    with pytest.raises(BlackjackError):
        Rules.from_stored(f"{rules.in_full} table")
