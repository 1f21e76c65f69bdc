"""Every table rule, each as one record: its tokens, its words, and how it depends on other rules.

A new rule is a field of `Rules` and a record in `RULEBOOK`. Reading, saving, Options, Help, the side panel, the
daily's description and the felt all follow from the record.
"""

from collections.abc import Container
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from blackjack_tui.engine.money import PayRatio
from blackjack_tui.engine.wording import counted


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
    needs: Requirement | None = None
    listed: bool = True  # if not, it can be typed, but Options steps over it


class TableRule(NamedTuple):
    field: str  # of `Rules`, which has the default
    label: str
    about: str
    choices: tuple[RuleChoice, ...]
    panel_label: str = ""  # without one, the side panel leaves the rule out
    panel_place: int = 0  # the lowest come first, and are the last to be cut from a short panel
    sentence_follows: str = ""  # the field whose sentence this rule's is joined to
    written: Written = Written.NOWHERE
    excluded_by: Exclusion | None = None
    gives_way: bool = False  # Options hides a choice whose need is not met, and drops it rather than refuse a change
    changes_odds: bool = True  # if not, it is only about how the cards are dealt and shuffled
    house_rule: bool = False  # it makes another game of blackjack, so Help and the panel name it only while it is on


def _decks(decks: int) -> RuleChoice:
    in_words = counted(decks, "deck")
    return RuleChoice(f"{decks}D", decks, str(decks), in_panel=in_words, sentence=in_words)


def _blackjack_pays(wins: int, stakes: int) -> RuleChoice:
    ratio = PayRatio(wins, stakes)
    return RuleChoice(f"{wins}:{stakes}", ratio, str(ratio), on_felt=f"Blackjack pays {ratio}")


def _most_hands(hands: int, sentence: str = "") -> RuleChoice:
    return RuleChoice(f"SP{hands}", hands, f"up to {hands} hands", in_panel=f"{hands} hands", sentence=sentence)


def _penetration(percent: int) -> RuleChoice:
    return RuleChoice(f"PEN{percent}", percent, f"{percent}% of the shoe", f"{percent}%", listed=percent % 5 == 0)


def _needs_no_hole_card(token: str) -> Requirement:
    return Requirement("peek", [False], token + " (early surrender) needs ENHC, not {}. Add ENHC, or choose LS.")


_IN_THE_ORDER_SHOWN = (
    TableRule(
        "decks",
        "Decks in the shoe",
        "Fewer decks are a little better for you.",
        tuple(_decks(decks) for decks in range(1, 9)),
        panel_label="Cards",
        panel_place=30,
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
            ),
            RuleChoice(
                "H17",
                True,
                "hits",
                sentence="Dealer hits soft 17",
                on_felt="Dealer hits soft 17",
                on_small_felt="Hits soft 17",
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
        tuple(_blackjack_pays(*ratio) for ratio in [(2, 1), (3, 2), (7, 5), (6, 5), (1, 1)]),
        panel_label="Blackjack pays",
        panel_place=10,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "double_from",
        "You may double on",
        "Doubling is a second bet for exactly one more card.",
        (
            RuleChoice("DA2", None, "any two cards", sentence="Double on any two cards", goes_without_saying=True),
            RuleChoice("D9", 9, "hard 9 to 11", in_panel="9 to 11", sentence="Double on 9 to 11 only"),
            RuleChoice("D10", 10, "hard 10 or 11", in_panel="10 to 11", sentence="Double on 10 to 11 only"),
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
            RuleChoice("DAS", True, "yes", sentence="Double after a split"),
        ),
        panel_label="Double after split",
        panel_place=60,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "most_hands",
        "Split a box into",
        "The most hands that one box can become.",
        (_most_hands(2, "Split only once"), _most_hands(3, "Split only twice"), _most_hands(4)),
        panel_label="Split to",
        panel_place=70,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "resplit_aces",
        "Resplit Aces",
        "Whether a split Ace that draws another may be split again.",
        (RuleChoice("NRSA", False, "no"), RuleChoice("RSA", True, "yes", sentence="Aces may be split again")),
        panel_label="Resplit Aces",
        panel_place=90,
        written=Written.WHEN_STORED,
    ),
    TableRule(
        "hit_split_aces",
        "Split Aces get",
        "Most casinos give a split Ace one card and no choice.",
        (
            RuleChoice("NHSA", False, "one card each", in_panel="get one card"),
            RuleChoice("HSA", True, "normal play", in_panel="may draw", sentence="Split Aces may draw"),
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
            RuleChoice("PEEK", True, "checked for blackjack", in_panel="she checks it"),
            RuleChoice("ENHC", False, "none (European)", in_panel="none", sentence="and no hole card"),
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
            ),
            RuleChoice(
                "ES10",
                Surrender.EARLY_BUT_FOR_ACE,
                "early, not against an Ace",
                in_panel="early, not v Ace",
                sentence="Early surrender, not to Aces",
                needs=_needs_no_hole_card("ES10"),
            ),
            RuleChoice("ES", Surrender.EARLY, "early", sentence="Early surrender", needs=_needs_no_hole_card("ES")),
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
        tuple(_penetration(percent) for percent in range(25, 91)),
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
        (RuleChoice("NCSM", False, "no"), RuleChoice("CSM", True, "yes")),
        changes_odds=False,
    ),
    TableRule(
        "pitch",
        "Cards are dealt",
        "In a pitch game, with one or two decks, the other players' first two cards stay face down until they must "
        "be shown. The odds are the same, but you count those cards later.",
        (
            RuleChoice("FACEUP", False, "face up"),
            RuleChoice(
                "PITCH",
                True,
                "face down (pitch)",
                in_panel="face down",
                needs=Requirement(
                    "decks", [1, 2], "PITCH is dealt by hand from one or two decks, not {}. Choose 1D or 2D."
                ),
            ),
        ),
        panel_label="Dealt",
        panel_place=130,
        changes_odds=False,
    ),
)

RULEBOOK = {rule.field: rule for rule in _IN_THE_ORDER_SHOWN}
BY_TOKEN = {choice.token: (rule, choice) for rule in _IN_THE_ORDER_SHOWN for choice in rule.choices}
