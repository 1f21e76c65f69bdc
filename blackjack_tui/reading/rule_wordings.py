"""The words that players use for table rules: each choice's own, from the rulebook, and those that span choices.

`phrasebook` explains how a phrase is written.
"""

from typing import NamedTuple

from blackjack_tui.engine.rulebook import BY_TOKEN, UP_TO


class Wording(NamedTuple):
    """Ways to say a rule. A token needs no phrase to be read as itself."""

    tokens: str  # `{}` is a number in the phrase
    phrases: str
    denied: str = ""  # the token when the rule is denied, if that says what the rule is
    permission: bool = False  # one denial could cover a list of such rules, as in `no DAS and RSA`


class NotDealt(NamedTuple):
    """Words that are understood, but that cannot be taken as a rule."""

    why: str  # follows the words in a refusal
    phrases: str


# The usual spelling of a word, and its others. Phrases are written in the usual ones.
SPELLINGS = {
    "deck": "decks dk dks deckers decker",
    "hit": "hits hitting draw draws drawing",
    "stand": "stands standing stay stays",
    "double": "doubles doubling dbl",
    "split": "splits splitting",
    "resplit": "resplits resplitting",
    "ace": "aces",
    "hand": "hands",
    "pair": "pairs",
    "card": "cards",
    "times": "time x",
    "surrender": "surrenders surr sur sr",
    "peek": "peeks peeking peak peaks check checks",
    "pen": "penetration",
    "pitch": "pitched",
    "shuffler": "shufflers shuffle shuffles shuffling shuffled",
    "continuous": "continuously",
    "dealt": "deal deals",
    "cut": "cuts",
    "against": "v vs versus",
    "blackjack": "bj blackjacks natural naturals",
    "pay": "pays paid paying payout payouts",
    "allowed": "offered permitted available",
    "max": "maximum",
    "min": "minimum",
    "limit": "limits",
    "or": "nor",
    "and": "& +",
    "%": "percent pct",
    "push": "pushes",
    "win": "wins",
    "lose": "loses",
    "take": "takes",
    "bet": "bets",
    "bonus": "bonuses",
    "charlie": "charlies charley",
    "redouble": "redoubles redoubling",
    "10": "tens",
    "$": "€ £ dollar dollars",
}

# The only words that may be passed over. None is a number or a denial, or narrows a rule.
FILLERS = (
    "the an of for with is are has gets get receive receives be can may must does do you player players dealer "
    "allowed game table house rule rules value setting shoe blackjack pay about approx total totals"
)

# Three hands from Aces: dealt only where every pair has that limit.
ACES_TO_THREE = Wording("RSA", "rsa|resplit_ace|split_ace up_to|to|max? 3 hand?; resplit ace once|1_times; spa 2")

_LEFT_OUT_OF_SPANISH = "redouble|jackpot|super_bonus|match_dealer|mtd"

_OF_NO_ONE_CHOICE = (
    Wording("{}D", "# d|deck; number? deck #"),
    Wording("{}:{}", "# :|to|- #"),
    Wording("SP{}", f"sp|rsp|rs #; split|resplit pair? {UP_TO} # hand?; split|resplit pair? # hand max?"),
    Wording("SP{}", "max? split hand #"),
    Wording("SP4", "resplit pair?; rsp; rs", denied="SP2", permission=True),
    Wording("RSA SP4", f"rsa|resplit_ace|split_ace {UP_TO}? 4 hand?; spa 3"),
    ACES_TO_THREE,
    Wording("RSA HSA", "resplit or hit split? ace; hit or resplit split? ace", denied="NRSA NHSA", permission=True),
    Wording("CHARLIE{}", "# card? charlie|trick win?; charlie at? # card?; # cc", denied="NCHARLIE", permission=True),
    Wording("CHARLIE", "charlie", denied="NCHARLIE", permission=True),  # refused unless it is denied
    Wording("FD FS", "free double and|or split; free split and|or double", denied="NFD NFS", permission=True),
    Wording("{}D NO10", "# spanish deck"),
    Wording("FULLDECK", "52 card deck", denied="NO10"),
    # True of every table here.
    Wording("", f"no {_LEFT_OUT_OF_SPANISH}"),
    Wording("", "insurance 2 :|to|-|/ 1; hit to? 16; stand hard 17; split any pair; dealt from shoe"),
)
_OF_EACH_CHOICE = [
    Wording(choice.token, choice.phrases, choice.denied, choice.permission)
    for _, choice in BY_TOKEN.values()
    if choice.phrases
]
WORDINGS = (*_OF_NO_ONE_CHOICE, *_OF_EACH_CHOICE)

NOT_DEALT = (
    NotDealt(
        "could be free splits of all but tens, or Spanish decks too. Write FS, or FS NO10.",
        "free split no|without 10",
    ),
    NotDealt(
        "could be insurance on a blackjack, which needs no rule, or a blackjack that pays 1:1. "
        "Leave it out, or write 1:1.",
        "even money",
    ),
    NotDealt(
        "is a table's limit, not a rule. Leave it out, and set the limits in Options, or with --limits for a plan.",
        "$ #; $ # -|to|/ $? #; # $; min; limit; # min|max; max $? #; max bet",
    ),
    NotDealt(
        "could resplit every pair, or Aces too. Write RSA HSA, or part the rules with a comma.",
        "resplit and|/ hit split ace",
    ),
    NotDealt("is the player's choice. Write H17 or S17 for the dealer.", "player|players|you hit|stand soft? 17"),
    NotDealt("(no splitting of Aces) is not dealt here: Aces may always be split once.", "nsa"),
    NotDealt("(no surrender against a ten) is not dealt here.", "ns 10"),
    NotDealt("(doubling split Aces) is no rule of its own here. It takes both HSA and DAS.", "dsa; double split ace"),
    NotDealt("(no entry in mid-shoe) is not dealt here. Leave it out.", "nm; nms; nmse; no? mid shoe entry?"),
    NotDealt("is not dealt here: doubling is DA2, D8, D9, D10 or D11.", "d|double 7; double 8; double 8|9|10 only"),
    NotDealt("is a preset, so it must come first, and there can be only one.", "spanish 21?; free bet; freebet"),
    NotDealt(
        "is not dealt here. W21 is for your 21, and PUSH22 is for her 22.", "dealer 21 always? win; player 22 push"
    ),
    NotDealt("is a part of Spanish 21 that is not dealt here. Leave it out.", _LEFT_OUT_OF_SPANISH),
    NotDealt("is a rule that is not dealt here.", "switch"),
)
