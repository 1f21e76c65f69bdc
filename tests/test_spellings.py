"""Rules, hands, systems, bets and ramps as players write them."""

import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui import BlackjackError, Card, Hand, Rules
from blackjack_tui.engine.counting import SYSTEMS, find_system
from blackjack_tui.engine.money import Limits
from blackjack_tui.reading.bets import parse_bets
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.reading.hands import read_question
from blackjack_tui.reading.ramps import read_ramp
from blackjack_tui.strategy.ramps import Ramp
from tests.engine.strategies import any_rules
from tests.helpers import run


def question(text):
    held, up = read_question(text, None)
    return " ".join(card.choices[0].rank for card in (*held, up))


READ = {
    "rules": Rules.parse,
    "hand": question,
    "system": lambda text: find_system(text).name,
    "bet": lambda text: parse_bets(text, Limits.of_dollars(1, 5000)),
    "ramp": lambda text: read_ramp(text, 15_00),
}
RULES = {
    "6D H17 DAS LS": [
        "6 decks, H17, DAS, Late Surrender",
        "6D/H17/3:2/DAS/LS",
        "Six-deck shoe (H-17) | DS | LSR.",
        "Dealer hits soft 17. Double after split allowed. Surrender. BJ pays 3 to 2",
        "Vegas Strip, hit 17",
        "decks: 6, hits S17, DAS: yes, RSA: no, sur",
        "6D H17 DA2 DAS SPL3 nRSA LS 3-2 75% pen",
    ],
    "2D H17 DAS": ["2D 3:2 H17 DAS NLS NRSA", "double deck h17 das no surrender", "DD H17 DAS NSR 26 cards cut"],
    "1D": ["1D S17 noDAS", "single-deck, dealer stands on all 17s, no DAS or RSA", "SD DAS not allowed double any two"],
    "6D": ["pen 75%", "pen .75", "4.5/6", "3/4 pen", "1.5/6 cut off", "1½ decks cut", "4.5 of 6 decks dealt", "PEN 75"],
    "H17 RSA": ["6DH17, aces may be resplit, split any pair, 1.5D cut", "H17 RSA 75% deck penetration"],
    "2D DAS": [
        "2 deck, split up to 3 times, +DAS",
        "-2 decks\n-DAS",
        "2D - DAS - !LS",
        "2D-DAS",
        "2D DAS no RSA no LS",
    ],
    "2D PITCH": ["2 deck pitch", "double deck, dealt face down", "DD hand-held", "2D pitched, no CSM"],
    "2D": ["2 decks face up", "2D no pitch", "2d face-up noCSM"],
    "CSM": ["csm", "6 decks, continuous shuffler", "continuous shuffling machine", "continuously shuffled"],
    "7:5": ["7/5", "blackjack pays 7 to 5", "6 decks 7/5"],
    "2:1": ["2/1", "BJ pays 2 to 1", "6 decks, 2-1"],
    "PEN70": ["6D S17 DOA, 70%", "70% penetration 6 decks", "PEN70/6 decks", "cut card at 70%"],
    "PEN83": ["6 deck cut off 1 deck", "5/6", "6 decks pen 5/6", "1 deck cut off 3:2", "6 deck pen 83", "5/6 pen"],
    "8D H17 PEN81": ["8 decks, H17, 1.5 decks cut off", "6.5/8 H17", "8-deck H17 pen 6.5", "8 deck 6.5/8 H17"],
    "1D 6:5 D10": ["1D D10/11 6 to 5", "1 deck, double on 10 or 11 only, 6/5"],
    "D9 ENHC": ["D9-11 NHC", "European no hole card, double 9, 10, 11", "no peek, double on 9 to 11"],
    "SP3 RSA": ["SPL2 resplit aces", "split to 3 hands, re-split aces", "SP3, resplit aces up to 3 hands"],
    "SP2 HSA": ["no resplit, hit split aces", "split once; draw to split aces"],
    "ENHC ES10": ["no hole card, early surrender vs 10", "ENHC ES-10"],
    "spanish": ["Spanish 21", "SPANISH21", "spanish-21", "Spanish twenty-one", "Spanish 21, no redoubling"],
    "spanish H17 8D": ["Spanish 21, 8 decks, dealer hits soft 17", "spanish 21 8D H17"],
    "spanish NRESCUE NBONUS": [
        "spanish, no rescue or bonuses",
        "Spanish 21, rescue: no, bonus: off",
        "spanish noRescue !BONUS",
    ],
    "spanish FULLDECK": ["spanish, no Spanish decks", "spanish, 52-card decks", "spanish, NO10: no"],
    "free-bet": ["Free Bet Blackjack", "freebet", "free_bet", "FreeBet BJ", "free-bet, no Charlie"],
    "free-bet NFS NPUSH22": ["free bet, no free splits, no push 22", "free bet, FS: no, dealer 22 pushes: no"],
    "CHARLIE5": ["five card Charlie", "5-card charlie wins", "Charlie 5", "5CC", "6 decks five-card trick"],
    "CHARLIE6 2D": ["6-card charlie 2 decks", "2 decks, Charlie: 6 cards"],
    "PUSH22": ["dealer 22 pushes", "push 22", "Dealer pushes on 22", "push-22"],
    "FD FS": ["free doubles and splits", "free double on 9, 10 and 11, free split on all pairs but tens"],
    "NO10": ["Spanish decks", "no tens", "no 10s", "48-card decks", "6 Spanish decks", "NO10 72 cards cut off"],
    "W21 BONUS": ["player 21 always wins, bonus 21s", "bonuses; twenty-one always wins"],
    "DAN RESCUE": [
        "double on any number of cards, double down rescue",
        "double after hitting, surrender after doubling",
    ],
    "ENHC OBO": ["no hole card, original bets only", "ENHC (lose original bet only)"],
    "D8 PEN95": ["double on 8-11, 95%", "double 8, 9, 10 or 11 only, pen 95"],
    "D11": ["double on 11 only", "double only on hard 11", "D-11"],
}
OTHERS = [
    ("hand", "A 7 2", ["A7 v 2", "A,7 vs. 2", "A-7v2", "A/7 v 2", "A+7 v 2", "s18 v 2", "soft 18 v 2", "a 7 v two"]),
    ("hand", "10 6 10", ["16vT", "16 v dealer 10", "hard 16 against a ten", "h16 vs 10", "T6 v T", "10 6 v 10"]),
    ("hand", "8 8 A", ["88 v A", "8s v A", "pair of 8s against an ace", "8's vs a", "eights, dealer shows A"]),
    ("hand", "A A 5", ["AA v 5", "aces v five", "AsAh v 5", "soft 12 v 5"]),
    ("hand", "A A 2", ["two aces v 2", "2 aces against a deuce"]),
    ("hand", "8 8 10", ["two 8s v T", "two eights against a face card"]),
    ("hand", "4 4 4 5", ["three 4s v 5", "3 fours v 5"]),
    ("hand", "A A A A 6", ["four aces v 6"]),
    ("hand", "2 8 10", ["2 8s v T", "two eight v T"]),
    ("hand", "6 5 A", ["11 v A", "65vA", "eleven v 11"]),
    ("hand", "2 4 3 3 6", ["2-4-3-3 v 6"]),
    ("hand", "10 10 5", ["TT v 5", "T,T vs. 5", "20 v 5", "X,X v 5"]),
    ("system", "hi-lo", ["HiLo", "Hi/Lo", "High-Low", "Plus-Minus"]),
    ("system", "ko", ["Knock-Out", "K-O", "K.O."]),
    ("system", "hi-opt-2", ["Hi-Opt II", "HO2"]),
    ("system", "omega-2", ["Omega II", "AO2"]),
    ("system", "zen", ["Zen Count"]),
    ("system", "halves", ["Wong Halves"]),
    ("bet", [50_00, 50_00], ["2x50", "2 x $50", "50x2", "2 hands of 50", "two spots at $50 each", "2×50"]),
    ("bet", [1500_00, 1500_00], ["2 x $1,500", "1.5k x 2"]),
    ("ramp", Ramp.parse("1:1.5 2:2.6667"), ["+1: 1.5u, +2: $40", "1:$22.50 2:$40"]),
    ("ramp", Ramp.parse("-1:0.5 2:3"), ["-1:.5 2:3"]),
    (
        "ramp",
        Ramp.parse("out -1:1 2:3"),
        [
            "OUT, -1:1, 2:3",
            "sit out -1:$15 2:$45",
            "<-1: 0, 2:3",
            "sit out at -2 or less, 2:3",
            "TC<=-2: out, -1:1, 2:3u",
            "wong out at -2, 2:3",
            "TC -2: sit out, -1: 1, +2: 3",
            "-5 to -2: no bet, 2:3",
            "sit out below -1, 2:3",
            "out if TC <= -2; 3u at +2",
        ],
    ),
    ("ramp", Ramp.parse("2:3 4:8"), ["2 3, 4 8", "2 3\n4 8"]),
    ("bet", [25_00], ["twenty five", "twenty-five dollars"]),
    ("bet", [25_00, 25_00], ["two hands of twenty five"]),
    ("bet", [1500_00], ["1.5k", "$1.5K", "1500 dollars"]),
    (
        "ramp",
        Ramp.parse("2:2 3:4 5:12"),
        [
            "TC +2: 2, TC +3: 4, TC +5: 12",
            "+2 = 2u, +3 = 4u, +5+ = 12u",
            "2:$30 3:$60 5:$180",
            "TC <=0: min, 2:2 3:$60 5:12u",
            "TC<=1: 1, TC2 -> 2 units, 3-4: 4, +5 or more: 12",
            "≤0 1 unit; >1 2; ≥3 4; 5 and up 12",
            "TC\tUnits\n+2\t2\n+3\t4\n+5\t12",
            "| TC | Bet |\n|---|---|\n| 2 | 2 |\n| 3 | 4 |\n| 5+ | 12 |",
            "2 units at +2, $60 at TC 3, 12u @ 5+",
        ],
    ),
]
SPELLINGS = [("rules", Rules.parse(usual), typed) for usual, typed in RULES.items()] + OTHERS


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "text", "means"), [(kind, t, means) for kind, means, ts in SPELLINGS for t in ts])
def test_a_spelling_means_its_usual_form(kind, text, means):
    assert READ[kind](text) == means


@pytest.mark.parametrize(
    ("kind", "text", "says"),
    [
        ("rules", "1.5/6", "dealt or cut off.*PEN25.*PEN75"),
        ("rules", "6D 5/8", "decks disagree"),
        ("rules", "6D OBO", "needs ENHC, not PEEK"),
        ("rules", "charlie", "5, 6 or 7 cards"),
        ("rules", "four card Charlie", "5, 6 or 7 cards"),
        ("rules", "PEN96", "PEN25 to PEN95"),
        ("rules", "spanish, redoubling", "'redoubling' is a part of Spanish 21"),
        ("rules", "Spanish 21 with Match the Dealer", "'Match the Dealer' is a part"),
        ("rules", "spanish, jackpot", "'jackpot' is a part"),
        ("rules", "8 decks, Spanish 21", "must come first"),
        ("rules", "spanish free-bet", "only one"),
        ("rules", "free splits (no tens)", "FS, or FS NO10"),
        ("rules", "dealer 21 always wins", "for your 21"),
        ("rules", "CHARLIE5 CHARLIE6", "contradict"),
        ("rules", "6D H71", "'H71'. Did you mean H17"),
        ("rules", "late surender", "Did you mean surrender"),
        ("rules", "5 to 4", "pays one of 2:1, 3:2, 7:5"),
        ("rules", "even money offered", "insurance.*1:1"),
        ("rules", "no DAS/RSA", "both rules, or only the first"),
        ("rules", "DAS yes RSA no LS", "with commas"),
        ("rules", "6D -DAS", "a dash before the rule, or deny"),
        ("rules", "6D CSM PEN75", "CSM and PEN75 contradict"),
        ("rules", "75% pen, continuous shuffler", "no cut card"),
        ("rules", "6 deck pitch", "PITCH.*one or two decks, not 6D"),
        ("rules", "2D PITCH FACEUP", "PITCH and FACEUP contradict"),
        ("ramp", "+2: 30, +3: $60", "dollars or units"),
        ("rules", "no 6D", "does not say"),
        ("rules", "blackjack", "names no rule"),
        ("rules", "six decks " * 200, "1,000"),
        ("hand", "16", "up card"),
        ("hand", "25 v 6", "total, or the cards 2 5"),
        ("hand", "soft 9 v 6", "soft from 12"),
        ("hand", "quen 5 v 6", "Did you mean queen"),
        ("system", "Hi-Opt", "hi-opt-1 or hi-opt-2"),
        ("system", "halfs", "Did you mean halves"),
        ("bet", "2x3", "3 3 or 2 2 2"),
        ("bet", "999999999x50", "1 to 3 boxes"),
        ("ramp", "1-12", r"a spread.*\+2:3 \+3:6 \+4:9 \+5:12"),
        ("ramp", "1 2 4 8", "bets alone, or counts and bets.*1-8 spread"),
        ("ramp", "10, 20, 40", "bets alone, or counts and bets.*1-4 spread"),
        ("rules", "6D 0.75", "'0.75'. Say what it counts"),
        ("ramp", "4:1", "never changes.*such as"),
        ("ramp", "2:$15,000", r"0 to 999 units of \$15"),
        ("ramp", "flat", "never changes"),
        ("ramp", "out 2:0", "never bets"),
        ("ramp", "out", "1 to 100 steps"),
        ("ramp", "<=0: out, -1:2", "two different bets"),
        ("ramp", "<=0: 2, 3: 4", "one unit"),
    ],
)
def test_a_refusal_says_why(kind, text, says):
    with pytest.raises(BlackjackError, match=says):
        READ[kind](text)


@pytest.mark.slow
@given(any_rules(), st.randoms(use_true_random=False), st.sampled_from([" ", "/", " | ", ", "]))
def test_tokens_keep_their_meaning_among_other_words(rules, random, between):
    tokens = random.sample(rules.in_full.split(), len(rules.in_full.split()))
    assert Rules.parse(f"table {between.join(tokens)}") == rules


@pytest.mark.parametrize("ko_decks", [None, 1, 6])
@pytest.mark.parametrize("top", [2, 3, 12, 40])
def test_the_ramp_offered_for_a_spread_can_be_typed(top, ko_decks):
    with pytest.raises(BlackjackError) as refusal:
        read_ramp(f"1-{top}", 10_00, ko_decks and SYSTEMS["ko"].running_scale(ko_decks))
    assert read_ramp(re.split("such as ", str(refusal.value))[1], 10_00).units(99) == top


@pytest.mark.parametrize(
    ("typed", "usual"),
    [("Wong Halves", "halves"), ("Hi Opt 2", "hi-opt-2"), ("Omega II", "omega-2"), ("Zen Count", "zen"), ("ko", "ko")],
)
def test_a_system_of_several_words_needs_no_quotes(typed, usual):
    wanted = run("count", "2", "5", "K", "--system", usual).stdout
    assert "Running count" in wanted
    assert run("count", "2", "5", "K", "--system", *typed.split()).stdout == wanted
    assert run("count", "--system", *typed.split(), "2", "5", "K").stdout == wanted


def test_the_2_of_omega_2_is_not_guessed_among_cards():
    assert "its name, or a card" in run("count", "--system", "omega", "2", "5", "K").stderr


def test_a_saved_flat_ramp_still_opens():
    assert Ramp.parse("+4:1").units(5) == 1


def test_advise_answers_the_same_however_it_is_asked():
    usual = run("advise", "T", "6", "--up", "T").stdout
    assert "10 6 (16) against 10" in usual
    assert run("advise", "16vT").stdout == run("advise", "hard", "16", "v", "10").stdout == usual


@pytest.mark.parametrize(
    ("call", "given", "argument"),
    [
        (Card.parse, 10, "text"),
        (Hand.parse, None, "text"),
        (Rules.parse, 6, "text"),
        (Hand, [1, 2], "cards"),
        (Hand, 5, "cards"),
        (parse_cards, ["AS"], "cards"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call, given, argument):
    with pytest.raises(BlackjackError, match=f"^{argument} must be"):
        call(given)


def test_the_usual_forms_need_no_grammar():
    program = (
        "import sys, blackjack_tui.cli.main, blackjack_tui.profile.options as o; o.Rules.parse('strip H17');"
        "print([name for name in sys.modules if name.endswith(('_phrases', '_wordings', 'phrasebook', 'difflib'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
