"""Every table rule, each as one record: its tokens, its words, and how it depends on other rules.

A new rule is a field of `Rules` and a record in `RULEBOOK`. Reading, saving, Options, Help, the side panel, the
daily's description and the felt all follow from the record.
"""

from collections.abc import Container
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from blackjack_tui.engine.money import PayRatio
from blackjack_tui.engine.wording import counted, spelled_out

# Parts of phrases.
UP_TO = "up_to|to|max|to_max|up_to_max"
_DOUBLE = "d|dd|double|double_down only? hard?"


class Surrender(StrEnum):
    NONE = "NS"
    LATE = "LS"
    EARLY_BUT_FOR_ACE = "ES10"
    EARLY = "ES"

    def allowed_against(self, up_pips: int) -> bool:
        if self is Surrender.EARLY_BUT_FOR_ACE:
            return up_pips != 1
        return self is not Surrender.NONE


class Written(Enum):
    """Where a rule's token is written while the rule has its default. Any other choice is always written."""

    EVERYWHERE = auto()
    WHEN_STORED = auto()
    NOWHERE = auto()


class Requirement(NamedTuple):
    """What a choice needs of another rule."""

    field: str
    values: Container[Any]
    refusal: str  # `{}` is the token that the other rule has instead


class Exclusion(NamedTuple):
    """Another rule that, while it is on, leaves this one with nothing to choose."""

    field: str
    words: str  # shown in place of a choice
    reason: str


class RuleChoice(NamedTuple):
    token: str  # stored, so it never changes
    value: Any
    words: str  # after the rule's label
    in_panel: str = ""  # after the panel's label, if `words` will not do
    sentence: str = ""  # in a description of the table, if it changes a play
    goes_without_saying: bool = False  # a brief description leaves the sentence out
    on_felt: str = ""
    on_small_felt: str = ""  # if `on_felt` can be shortened
    phrases: str = ""  # other ways to type it, written as `reading.phrasebook` explains
    denied: str = ""  # the token that is meant when one of those phrases is denied
    permission: bool = False  # one denial could cover a list of such rules, as in `no DAS and RSA`
    needs: Requirement | None = None
    listed: bool = True  # if not, it can be typed, but Options steps over it


class TableRule(NamedTuple):
    field: str  # of `Rules`, which has the default
    label: str
    about: str
    choices: tuple[RuleChoice, ...]
    panel_label: str = ""  # the side panel has a row for the rule if it has this, and is unusual
    panel_place: int = 0  # the lowest come first, and are the last to be cut from a short panel
    sentence_follows: str = ""  # the field whose sentence this rule's is joined to
    written: Written = Written.NOWHERE
    excluded_by: Exclusion | None = None
    gives_way: bool = False  # Options hides a choice whose need is not met, and drops it rather than refuse a change
    changes_odds: bool = True  # if not, it is only about how the cards are dealt and shuffled
    house_rule: bool = False  # it makes another game of blackjack, so Help names it only while it is on
    countable: bool = True  # if not, the counts, indices and plans do not hold while it is on


def _decks(decks: int, phrases: str = "") -> RuleChoice:
    return RuleChoice(f"{decks}D", decks, str(decks), sentence=counted(decks, "deck"), phrases=phrases)


def _blackjack_pays(wins: int, stakes: int, phrases: str = "") -> RuleChoice:
    ratio = PayRatio(wins, stakes)
    return RuleChoice(f"{wins}:{stakes}", ratio, str(ratio), on_felt=f"Blackjack pays {ratio}", phrases=phrases)


def _most_hands(hands: int, sentence: str, phrases: str) -> RuleChoice:
    in_words = f"{hands} hands"
    return RuleChoice(f"SP{hands}", hands, f"up to {in_words}", in_panel=in_words, sentence=sentence, phrases=phrases)


def _penetration(percent: int) -> RuleChoice:
    share = f"{percent}%"
    return RuleChoice(f"PEN{percent}", percent, f"{share} of the shoe", in_panel=share, listed=percent % 5 == 0)


def _needs_no_hole_card(token: str) -> Requirement:
    return Requirement("peek", [False], token + " (early surrender) needs ENHC, not {}. Add ENHC, or choose LS.")


def _charlie(cards: int) -> RuleChoice:
    name = f"{spelled_out(cards).title()}-card Charlie"
    return RuleChoice(
        f"CHARLIE{cards}", cards, f"{cards} cards", sentence=f"{name} wins", on_felt=f"{name} wins", on_small_felt=name
    )


def _house_rule(field: str, label: str, about: str, panel_place: int, on: RuleChoice) -> TableRule:
    """A house rule that is on or off. `on.denied` is its token when it is off."""
    choices = (RuleChoice(on.denied, False, "no"), on._replace(permission=True))
    return TableRule(
        field, label, about, choices, panel_label=label, panel_place=panel_place, house_rule=True, countable=False
    )


_USUAL_RULES = (
    TableRule(
        "decks",
        "Decks in the shoe",
        "Fewer decks are a little better for you.",
        (_decks(1, "sd; single d|deck"), _decks(2, "dd; double deck"), *map(_decks, range(3, 9))),
        written=Written.EVERYWHERE,
    ),
    TableRule(
        "hits_soft_17",
        "On soft 17 the dealer",
        "A soft 17 counts an Ace as 11. It is better for you if she stands.",
        (
            RuleChoice(
                "S17",
                False,
                "stands",
                sentence="Dealer stands on soft 17",
                on_felt="Dealer stands on all 17s",
                on_small_felt="Stands on 17",
                phrases="s|stand all|any? s|soft? 17; ss 17; soft 17 stand",
                denied="H17",
            ),
            RuleChoice(
                "H17",
                True,
                "hits",
                sentence="Dealer hits soft 17",
                on_felt="Dealer hits soft 17",
                on_small_felt="Hits soft 17",
                phrases="h|hit s|soft? 17; hs 17; soft 17 hit",
                denied="S17",
            ),
        ),
        panel_label="On soft 17 she",
        panel_place=20,
        written=Written.EVERYWHERE,
    ),
    TableRule(
        "blackjack_pays",
        "A blackjack pays",
        "The rule that matters most. Walk past a 6 to 5 table.",
        (
            _blackjack_pays(2, 1),
            _blackjack_pays(3, 2),
            _blackjack_pays(7, 5),
            _blackjack_pays(6, 5),
            _blackjack_pays(1, 1, "pay even money"),
        ),
        panel_label="Blackjack pays",
        panel_place=10,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "double_from",
        "You may double on",
        "Doubling is a second bet for exactly one more card.",
        (
            RuleChoice(
                "DA2",
                None,
                "any two cards",
                sentence="Double on any two cards",
                goes_without_saying=True,
                phrases=f"doa|da 2?; d 2; {_DOUBLE} any|anything|any_2|any_first_2|first_2 card|hand?",
            ),
            RuleChoice(
                "D8",
                8,
                "hard 8 to 11",
                in_panel="8 to 11",
                sentence="Double on 8 to 11 only",
                phrases=f"d|dd 8; {_DOUBLE} 811 only?; {_DOUBLE} 8 -|/|to|through? 11 only?; "
                f"{_DOUBLE} 8 ,|-|/? 9 ,|-|/? 10 ,|-|/|or|and|,_or|,_and? 11 only?",
            ),
            RuleChoice(
                "D9",
                9,
                "hard 9 to 11",
                in_panel="9 to 11",
                sentence="Double on 9 to 11 only",
                phrases=f"d|dd 9; {_DOUBLE} 911|9_11 only?; {_DOUBLE} 9 -|/|to|through 11 only?; "
                f"{_DOUBLE} 9 ,|-|/? 10 ,|-|/|or|and|,_or|,_and? 11 only?",
            ),
            RuleChoice(
                "D10",
                10,
                "hard 10 or 11",
                in_panel="10 or 11",
                sentence="Double on 10 or 11 only",
                phrases=f"d|dd 10; {_DOUBLE} 1011 only?; {_DOUBLE} 10 ,|-|/|to|or|and? 11 only?",
            ),
            RuleChoice(
                "D11",
                11,
                "hard 11",
                in_panel="11 only",
                sentence="Double on 11 only",
                phrases=f"{_DOUBLE} 11 only?",
            ),
        ),
        panel_label="Double on",
        panel_place=40,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "double_after_split",
        "Double after a split",
        "Whether a split hand may be doubled.",
        (
            RuleChoice("NDAS", False, "no", sentence="No double after a split"),
            RuleChoice(
                "DAS",
                True,
                "yes",
                sentence="Double after a split",
                phrases="das; ds; dd|double|double_down after split",
                denied="NDAS",
                permission=True,
            ),
        ),
        panel_label="Double after split",
        panel_place=60,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "most_hands",
        "Split a hand into",
        "The most hands that splitting can make of one.",
        (
            _most_hands(2, "Split only once", "spl 1; split only? once|1_times only?; 1 split only?; max split 1"),
            _most_hands(
                3,
                "Split only twice",
                f"spl 2; split {UP_TO}? twice|2_times; resplit only? once only?; {UP_TO}? 2 split; max split 2",
            ),
            _most_hands(
                4, "", f"spl 3; split|resplit {UP_TO}? 3 times; {UP_TO}? 3 split; max split 3; {UP_TO}? 4 hand"
            ),
        ),
        panel_label="Split to",
        panel_place=70,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "resplit_aces",
        "Resplit Aces",
        "Whether a split Ace that draws another may be split again.",
        (
            RuleChoice("NRSA", False, "no", phrases="split ace only? once only?; spa 1; ace not|cannot resplit"),
            RuleChoice(
                "RSA",
                True,
                "yes",
                sentence="Aces may be split again",
                phrases="rsa; resplit split? ace; ace resplit",
                denied="NRSA",
                permission=True,
            ),
        ),
        panel_label="Resplit Aces",
        panel_place=90,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "hit_split_aces",
        "Split Aces get",
        "Most casinos give a split Ace one card and no choice.",
        (
            RuleChoice(
                "NHSA",
                False,
                "one card each",
                phrases="split ace only? 1 card only|each?; only? 1 card only? to|after? each? split ace",
            ),
            RuleChoice(
                "HSA",
                True,
                "normal play",
                in_panel="may draw",
                sentence="Split Aces may draw",
                phrases="hsa; hit to? split ace",
                denied="NHSA",
                permission=True,
            ),
        ),
        panel_label="Split Aces",
        panel_place=80,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "peek",
        "The dealer's hole card",
        "With no hole card, her blackjack comes after you play and takes doubled and split bets too.",
        (
            RuleChoice(
                "PEEK",
                True,
                "checked for blackjack",
                phrases="american|us? hole_card|holecard peek?; peek; american; ahc; "
                "peek under? ace or|and|/? 10; peek under? 10 or|and|/? ace",
                denied="ENHC",
            ),
            RuleChoice(
                "ENHC",
                False,
                "none (European)",
                in_panel="none",
                sentence="and no hole card",
                phrases="enhc; nhc; european|euro no hole_card|hole|peek; no hole",
                denied="PEEK",
            ),
        ),
        panel_label="Hole card",
        panel_place=100,
        sentence_follows="decks",
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "surrender",
        "Surrender",
        "Giving up a hand for half the bet. Late surrender needs a hole card; early surrender needs none.",
        (
            RuleChoice(
                "NS", Surrender.NONE, "not offered", in_panel="no", sentence="No surrender", goes_without_saying=True
            ),
            RuleChoice(
                "LS",
                Surrender.LATE,
                "late",
                sentence="Late surrender",
                needs=Requirement(
                    "peek", [True], "LS (late surrender) needs PEEK, not {}. With ENHC, choose NS, ES10 or ES."
                ),
                phrases="ls; lsr; late? surrender; surrender late",
                denied="NS",
                permission=True,
            ),
            RuleChoice(
                "ES10",
                Surrender.EARLY_BUT_FOR_ACE,
                "early, not against an Ace",
                in_panel="early, not v Ace",
                sentence="Early surrender, not to Aces",
                needs=_needs_no_hole_card("ES10"),
                phrases="es|esr|early_surrender against? 10|t only?; es|esr|early_surrender except|not against? ace",
                permission=True,
            ),
            RuleChoice(
                "ES",
                Surrender.EARLY,
                "early",
                sentence="Early surrender",
                needs=_needs_no_hole_card("ES"),
                phrases="es; esr; full? early surrender; surrender early; full es",
                permission=True,
            ),
        ),
        panel_label="Surrender",
        panel_place=50,
        written=Written.WHEN_STORED,
        gives_way=True,
    ),
    TableRule(
        "penetration",
        "Shuffle after",
        "Where the cut card goes. It matters only to a counter.",
        tuple(_penetration(percent) for percent in range(25, 96)),
        panel_label="Shuffled after",
        panel_place=120,
        written=Written.WHEN_STORED,
        excluded_by=Exclusion("continuous", "every round", "a continuous shuffler has no cut card"),
        changes_odds=False,
    ),
    TableRule(
        "continuous",
        "Continuous shuffler",
        "A machine shuffles every card back in after each round. The chart is the same, but counting is useless.",
        (
            RuleChoice("NCSM", False, "no", phrases="hand shuffler"),
            RuleChoice(
                "CSM", True, "yes", phrases="csm; csms; continuous shuffler? machine?", denied="NCSM", permission=True
            ),
        ),
        changes_odds=False,
    ),
    TableRule(
        "pitch",
        "Cards are dealt",
        "In a pitch game, with one or two decks, the other players' first two cards stay face down until they must "
        "be shown. The odds are the same, but you count those cards later.",
        (
            RuleChoice("FACEUP", False, "face up", phrases="card? dealt? face_up|faceup", denied="PITCH"),
            RuleChoice(
                "PITCH",
                True,
                "face down (pitch)",
                in_panel="face down",
                needs=Requirement(
                    "decks", [1, 2], "PITCH is dealt by hand from one or two decks, not {}. Choose 1D or 2D."
                ),
                phrases="pitch; card? dealt? face_down|facedown; hand_held|handheld",
                denied="FACEUP",
            ),
        ),
        panel_label="Dealt",
        panel_place=130,
        changes_odds=False,
    ),
)

_HOUSE_RULES = (
    TableRule(
        "charlie",
        "Charlie",
        "A hand of this many cards that is not bust stands, and wins whatever she draws to.",
        (RuleChoice("NCHARLIE", None, "no"), *map(_charlie, (5, 6, 7))),
        panel_label="Charlie",
        panel_place=11,
        house_rule=True,
        countable=False,
    ),
    _house_rule(
        "free_double",
        "Free doubles",
        "The house pays for a double on a two-card hard 9, 10 or 11. You keep what its button wins.",
        12,
        RuleChoice(
            "FD",
            True,
            "hard 9 to 11",
            in_panel="9 to 11",
            sentence="Free doubles on 9 to 11",
            on_felt="Free double on 9, 10 and 11",
            on_small_felt="Free doubles",
            phrases="fd; free double|double_down; double free; "
            "free double|double_down hard? 9_-_11|9_to_11|9_,_10_or_11|9_,_10_and_11|9_,_10_,_11|9_/_10_/_11",
            denied="NFD",
        ),
    ),
    _house_rule(
        "free_split",
        "Free splits",
        "The house pays for splitting any pair but ten-values. You keep what its button wins.",
        13,
        RuleChoice(
            "FS",
            True,
            "all but tens",
            sentence="Free splits, but not of tens",
            on_felt="Free split on all pairs but tens",
            on_small_felt="Free splits",
            phrases="fs; split free; free split; free split all|any? pair? except|but 10",
            denied="NFS",
        ),
    ),
    _house_rule(
        "push_22",
        "Her 22 pushes",
        "If she busts with exactly 22, every standing hand pushes. A blackjack still wins.",
        14,
        RuleChoice(
            "PUSH22",
            True,
            "yes",
            sentence="Dealer 22 pushes",
            on_felt="Dealer 22 pushes",
            on_small_felt="22 pushes",
            phrases="push 22; her? 22 push",
            denied="NPUSH22",
        ),
    ),
    _house_rule(
        "no_tens",
        "Spanish decks",
        "Each deck has 48 cards: no 10s, though Jacks, Queens and Kings stay. It is much worse for you.",
        15,
        RuleChoice(
            "NO10",
            True,
            "no 10s",
            sentence="Spanish decks, with no 10s",
            on_felt="No 10s in the shoe",
            on_small_felt="No 10s",
            phrases="no|without 10; 10 removed; no 10 in shoe; spanish deck; 48 card deck",
            denied="FULLDECK",
        ),
    ),
    _house_rule(
        "twenty_one_wins",
        "21 always wins",
        "Your 21 wins whatever she draws to, and your blackjack beats hers.",
        16,
        RuleChoice(
            "W21",
            True,
            "yes",
            sentence="Your 21 always wins",
            on_felt="Player 21 always wins",
            on_small_felt="21 always wins",
            phrases="w 21; your? 21 always? win",
            denied="NW21",
        ),
    ),
    _house_rule(
        "double_any_cards",
        "Double after a hit",
        "You may double on any number of cards, and not only on the first two.",
        17,
        RuleChoice(
            "DAN",
            True,
            "yes",
            sentence="Double on any number of cards",
            on_felt="Double on any number of cards",
            on_small_felt="Double any time",
            phrases="dan; dd|double|double_down any_number|2_or_more|3_or_more card; double|double_down after hit; "
            "double|double_down any_times|anytime",
            denied="NDAN",
        ),
    ),
    _house_rule(
        "rescue",
        "Double rescue",
        "After a double you may give the hand up, and lose only what was on it before the double.",
        18,
        RuleChoice(
            "RESCUE",
            True,
            "yes",
            sentence="A double may be rescued",
            on_felt="Double down rescue",
            on_small_felt="Rescue",
            phrases="double|double_down? rescue; ddr; surrender after double|double_down",
            denied="NRESCUE",
        ),
    ),
    _house_rule(
        "bonus",
        "Bonus 21s",
        "A winning 21 of five cards or more, a 6-7-8 or a 7-7-7 pays up to 3 to 1, unless it was doubled.",
        19,
        RuleChoice(
            "BONUS",
            True,
            "yes",
            sentence="Bonus 21s pay more",
            on_felt="Bonus 21s pay up to 3 to 1",
            on_small_felt="Bonus 21s",
            phrases="bonus 21?; 21 bonus",
            denied="NBONUS",
        ),
    ),
    TableRule(
        "original_bets_only",
        "Original bets only",
        "With no hole card, her blackjack takes only each hand's first bet, as if she had peeked.",
        (
            RuleChoice("NOBO", False, "no"),
            RuleChoice(
                "OBO",
                True,
                "yes",
                sentence="Her blackjack takes original bets only",
                needs=Requirement("peek", [False], "OBO (original bets only) needs ENHC, not {}. Add ENHC."),
                phrases="obo; lose|take? original bet only?; lose|take? only original bet",
                denied="NOBO",
                permission=True,
            ),
        ),
        panel_label="Original bets only",
        panel_place=105,
        gives_way=True,
        house_rule=True,
    ),
)

_IN_THE_ORDER_SHOWN = (*_USUAL_RULES, *_HOUSE_RULES)
RULEBOOK = {rule.field: rule for rule in _IN_THE_ORDER_SHOWN}
BY_TOKEN = {choice.token: (rule, choice) for rule in _IN_THE_ORDER_SHOWN for choice in rule.choices}
