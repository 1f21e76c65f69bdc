"""The words that players use for table rules. `phrasebook` explains how a phrase is written."""

from typing import NamedTuple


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

_DOUBLE = "d|dd|double|double_down only? hard?"
_UP_TO = "up_to|to|max|to_max|up_to_max"

WORDINGS = (
    Wording("{}D", "# d|deck; number? deck #"),
    Wording("1D", "sd; single d|deck"),
    Wording("2D", "dd; double deck"),
    Wording("H17", "h|hit s|soft? 17; hs 17; soft 17 hit", denied="S17"),
    Wording("S17", "s|stand all|any? s|soft? 17; ss 17; soft 17 stand", denied="H17"),
    Wording("{}:{}", "# :|to|- #"),
    Wording("1:1", "pay even money"),
    Wording("DA2", f"doa|da 2?; d 2; {_DOUBLE} any|anything|any_2|any_first_2|first_2 card|hand?"),
    Wording("D9", f"d|dd 9; {_DOUBLE} 911|9_11 only?; {_DOUBLE} 9 -|/|to|through 11 only?"),
    Wording("D9", f"{_DOUBLE} 9 ,|-|/? 10 ,|-|/|or|and|,_or|,_and? 11 only?"),
    Wording("D10", f"d|dd 10; {_DOUBLE} 1011 only?; {_DOUBLE} 10 ,|-|/|to|or|and? 11 only?"),
    Wording("DAS", "das; ds; dd|double|double_down after split", denied="NDAS", permission=True),
    Wording("SP{}", f"sp|rsp|rs #; split|resplit pair? {_UP_TO} # hand?; split|resplit pair? # hand max?"),
    Wording("SP{}", "max? split hand #"),
    Wording("SP2", "spl 1; split only? once|1_times only?; 1 split only?; max split 1"),
    Wording("SP3", f"spl 2; split {_UP_TO}? twice|2_times; resplit only? once only?; {_UP_TO}? 2 split; max split 2"),
    Wording("SP4", f"spl 3; split|resplit {_UP_TO}? 3 times; {_UP_TO}? 3 split; max split 3; {_UP_TO}? 4 hand"),
    Wording("SP4", "resplit pair?; rsp; rs", denied="SP2", permission=True),
    Wording("RSA", "rsa; resplit split? ace; ace resplit", denied="NRSA", permission=True),
    Wording("RSA SP4", f"rsa|resplit_ace|split_ace {_UP_TO}? 4 hand?; spa 3"),
    ACES_TO_THREE,
    Wording("NRSA", "split ace only? once only?; spa 1; ace not|cannot resplit"),
    Wording("HSA", "hsa; hit to? split ace", denied="NHSA", permission=True),
    Wording("RSA HSA", "resplit or hit split? ace; hit or resplit split? ace", denied="NRSA NHSA", permission=True),
    Wording("NHSA", "split ace only? 1 card only|each?; only? 1 card only? to|after? each? split ace"),
    Wording("PEEK", "american|us? hole_card|holecard peek?; peek; american; ahc", denied="ENHC"),
    Wording("PEEK", "peek under? ace or|and|/? 10; peek under? 10 or|and|/? ace", denied="ENHC"),
    Wording("ENHC", "enhc; nhc; european|euro no hole_card|hole|peek; no hole", denied="PEEK"),
    Wording("LS", "ls; lsr; late? surrender; surrender late", denied="NS", permission=True),
    Wording("ES", "es; esr; full? early surrender; surrender early; full es", permission=True),
    Wording("ES10", "es|esr|early_surrender against? 10|t only?", permission=True),
    Wording("ES10", "es|esr|early_surrender except|not against? ace", permission=True),
    Wording("PITCH", "pitch; card? dealt? face_down|facedown; hand_held|handheld", denied="FACEUP"),
    Wording("FACEUP", "card? dealt? face_up|faceup", denied="PITCH"),
    Wording("CSM", "csm; csms; continuous shuffler? machine?", denied="NCSM", permission=True),
    Wording("NCSM", "hand shuffler"),
    # True of every table here.
    Wording("", "insurance 2 :|to|-|/ 1; hit to? 16; stand hard 17; split any pair; dealt from shoe"),
)

_NOT_HERE = "is a rule that is not dealt here."
NOT_DEALT = (
    NotDealt(
        "(original bets only) is not dealt here, but PEEK has the same odds. Write PEEK in place of ENHC and OBO.",
        "obo; original bet|bets only?",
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
    NotDealt("is not dealt here: doubling is DA2, D9 or D10.", "d|double 7|8|11; double 9|10 only"),
    NotDealt(_NOT_HERE, "free bet|double|split; spanish 21?; # card charlie; charlie; push 22; switch; redouble"),
)
