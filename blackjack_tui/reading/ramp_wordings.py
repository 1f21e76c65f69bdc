"""The words that players use in a bet ramp. `phrasebook` explains how a phrase is written."""

from enum import Enum

SPELLINGS = {
    "tc": "tcs true",
    "rc": "running",
    "count": "counts",
    "bet": "bets betting wager wagers stake",
    "unit": "units u",
    "box": "boxes hand hands spot spots",
    "leave": "leaving exit",
    "$": "dollar dollars bucks usd",
    "min": "minimum",
    "max": "maximum",
    "sit": "sitting",
    "wong": "wonging",
    "out": "sitout",
    "and": "&",
    "at": "@ if when",
    ":": "= -> => --> ==> |",
    "<=": "=<",
    "(": "[",
    ")": "]",
    ",": "; . /",
    "0": "zero neutral",
    "otherwise": "else",
}

# The only words that may be passed over within a step.
FILLERS = ("the", "a", "of", "is")

# The only words of a title. None is a number or a denial, or says anything of a bet.
TITLE_WORDS = (
    "my our the a new blackjack bj card counting count bet ramp spread schedule table chart plan strategy for by "
    "hi lo hilo high low ko zen halves omega opt i ii - : # * ( )"
)
TITLE_NOUNS = ("ramp", "spread", "schedule", "table", "chart", "plan", "strategy", "bet")

_COUNT = "tc|rc|count|tc_count|rc_count"
_MORE = "or|and more|above|higher|up|over|greater|better"
_LESS = "or|and less|below|lower|under|fewer|worse|down"
SITTING_OUT = "out|sit_out|wong_out|sit_-_out|wong_-_out|no_bet|do_not_bet|do_not_play"


class Reach(Enum):
    """Which counts a phrase covers. The value is its phrases."""

    AT = f"{_COUNT}? :|+? #; # {_COUNT}"
    FROM = f"{_COUNT}? >=|from|at_least {_COUNT}? #; {_COUNT}? +? # +|up; {_COUNT}? +? # {_MORE}"
    ABOVE = f"{_COUNT}? >|above|over|more_than|greater_than {_COUNT}? #"
    UP_TO = f"{_COUNT}? <=|up_to|at_most {_COUNT}? #; {_COUNT}? # {_LESS}; {_COUNT}? # - :"
    BELOW = f"{_COUNT}? <|below|under|less_than {_COUNT}? #"
    BETWEEN = f"{_COUNT}? from? # to|-|..|through #"
    NEGATIVE = f"all|any? negative|negatives|minus {_COUNT}?; {_COUNT} negative"
    POSITIVE = f"all|any? positive {_COUNT}?; {_COUNT} positive"
    EVERY = "every|all|any count"


class BetForm(Enum):
    """How a bet is given. The value is its phrases."""

    BARE = "bet? #"
    UNITS = "bet? # unit|x"
    DOLLARS = "bet? $ #; bet? # $"
    THOUSANDS = "bet? $? # k $?"
    MINIMUM = "bet? table? min bet?"
    OUT = SITTING_OUT
    LEAVE = "leave shoe|table?; walk_away; new|fresh shoe"


class Column(Enum):
    """What a table's heading calls a column. The value is its phrases."""

    COUNT = _COUNT
    UNITS = "bet? size? (|in|(_in? unit )?"
    DOLLARS = "bet? size|amount? (|in|(_in? $ )?"
    BET = "bet size|amount?; amount"


ENTERING = "wong_in|wong_-_in|enter|back_count_and_enter at|from?"
UNIT_SIZE = "with? $ # unit; with? 1? unit size? :? $ #; in unit $ #"
BOXES_BEFORE_BET = "bet|play? # x; bet|play? # box of|at|x?"
BOXES_AFTER_BET = "each? on|x each? # box"
TIMES_BOXES = "x #"  # only after a bet with its unit or its dollar sign, since `3x2` has the boxes first
