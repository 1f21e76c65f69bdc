"""A table's rules and side bets in plain words, for the options and the help."""

from typing import Any, NamedTuple

from blackjack_tui.engine.rules import TOKENS, Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.odds.side_bets import side_bet_edge


class RuleWords(NamedTuple):
    label: str
    about: str
    values: dict[str, str]  # by token

    def of(self, rules: Rules, field: str) -> str:
        if field == "penetration" and rules.continuous:
            return "every round"
        return self.values[rules.token(field)]


def _numbered(field: str, form: str) -> dict[str, str]:
    tokens: dict[str, Any] = TOKENS[field]
    return {token: form.format(value) for token, value in tokens.items()}


RULE_WORDS = {
    "decks": RuleWords("Decks in the shoe", "Fewer decks are a little better for you.", _numbered("decks", "{}")),
    "hits_soft_17": RuleWords(
        "On soft 17 the dealer",
        "A soft 17 counts an Ace as 11. It is better for you if she stands.",
        {"S17": "stands", "H17": "hits"},
    ),
    "blackjack_pays": RuleWords(
        "A blackjack pays",
        "The rule that matters most. Walk past a 6 to 5 table.",
        {"2:1": "2 to 1", "3:2": "3 to 2", "7:5": "7 to 5", "6:5": "6 to 5", "1:1": "1 to 1"},
    ),
    "double_from": RuleWords(
        "You may double on",
        "Doubling is a second bet for exactly one more card.",
        {"DA2": "any two cards", "D9": "hard 9 to 11", "D10": "hard 10 or 11"},
    ),
    "double_after_split": RuleWords(
        "Double after a split", "Whether a split hand may be doubled.", {"NDAS": "no", "DAS": "yes"}
    ),
    "most_hands": RuleWords(
        "Split a box into", "The most hands that one box can become.", _numbered("most_hands", "up to {} hands")
    ),
    "resplit_aces": RuleWords(
        "Resplit Aces", "Whether a split Ace that draws another may be split again.", {"NRSA": "no", "RSA": "yes"}
    ),
    "hit_split_aces": RuleWords(
        "Split Aces get",
        "Most casinos give a split Ace one card and no choice.",
        {"NHSA": "one card each", "HSA": "normal play"},
    ),
    "peek": RuleWords(
        "The dealer's hole card",
        "With no hole card, her blackjack comes after you play and takes doubled and split bets too.",
        {"PEEK": "checked for blackjack", "ENHC": "none (European)"},
    ),
    "surrender": RuleWords(
        "Surrender",
        "Giving up a hand for half the bet. Late surrender needs a hole card; early surrender needs none.",
        {"NS": "not offered", "LS": "late", "ES10": "early, not against an Ace", "ES": "early"},
    ),
    "penetration": RuleWords(
        "Shuffle after",
        "Where the cut card goes. It matters only to a counter.",
        _numbered("penetration", "{}% of the shoe"),
    ),
    "continuous": RuleWords(
        "Continuous shuffler",
        "A machine shuffles every card back in after each round. The chart is the same, but counting is useless.",
        {"NCSM": "no", "CSM": "yes"},
    ),
    "pitch": RuleWords(
        "Cards are dealt",
        "In a pitch game, with one or two decks, the other players' first two cards stay face down until they must "
        "be shown. The odds are the same, but you count those cards later.",
        {"FACEUP": "face up", "PITCH": "face down (pitch)"},
    ),
}

SIDE_BET_WORDS = {
    SideBet.PAIRS: "your first two cards are of one rank",
    SideBet.TWENTY_ONE_PLUS_THREE: "your first two cards and her up card make a poker hand",
}


def side_bet_cost(bet: SideBet, rules: Rules) -> str:
    """Its house edge from a full shoe: `6.1%`."""
    return f"{side_bet_edge(bet, rules.decks):.1f}%"
