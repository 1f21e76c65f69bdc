"""A casino table's rules, read from and written as the tokens that players use: `6D H17 DAS LS`."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.errors import BlackjackError, check_text, quoted
from blackjack_tui.engine.hand import Hand

PRESETS = {
    "strip": "6D S17 DAS LS",
    "downtown": "2D H17 DAS PEN65",
    "atlantic-city": "8D S17 DAS LS",
    "reno": "1D H17 D10 PEN60",
    "european": "6D S17 D9 DAS SP2 ENHC",
    "six-five": "8D H17 DAS 6:5",
}

# For each field of Rules, its tokens and the values that they stand for.
TOKENS: dict[str, dict[str, Any]] = {
    "decks": {f"{decks}D": decks for decks in range(1, 9)},
    "hits_soft_17": {"S17": False, "H17": True},
    "blackjack_pays": {"2:1": (2, 1), "3:2": (3, 2), "7:5": (7, 5), "6:5": (6, 5), "1:1": (1, 1)},
    "double_from": {"DA2": None, "D9": 9, "D10": 10},
    "double_after_split": {"NDAS": False, "DAS": True},
    "most_hands": {"SP2": 2, "SP3": 3, "SP4": 4},
    "resplit_aces": {"NRSA": False, "RSA": True},
    "hit_split_aces": {"NHSA": False, "HSA": True},
    "peek": {"PEEK": True, "ENHC": False},
    "surrender": {token: token for token in ("NS", "LS", "ES10", "ES")},
    "penetration": {f"PEN{percent}": percent for percent in range(25, 91)},
    "pitch": {"FACEUP": False, "PITCH": True},
    "continuous": {"NCSM": False, "CSM": True},
}
_USUAL_PENETRATION = 75
_MOST_DECKS_IN_HAND = 2
FIELD_OF = {token: field for field, tokens in TOKENS.items() for token in tokens}


@dataclass(frozen=True, slots=True)
class Rules:
    decks: int = 6
    hits_soft_17: bool = False
    blackjack_pays: tuple[int, int] = (3, 2)
    double_from: int | None = None
    double_after_split: bool = False
    most_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    peek: bool = True
    surrender: str = "NS"
    penetration: int = _USUAL_PENETRATION
    pitch: bool = False
    continuous: bool = False

    def __post_init__(self) -> None:
        for field, tokens in TOKENS.items():
            if getattr(self, field) not in tokens.values():
                raise BlackjackError(f"No table has {field}={getattr(self, field)!r}.")
        if self.surrender == "LS" and not self.peek:
            raise BlackjackError("LS (late surrender) needs PEEK, not ENHC. With ENHC, choose NS, ES10 or ES.")
        if self.surrender in ("ES10", "ES") and self.peek:
            raise BlackjackError(f"{self.surrender} (early surrender) needs ENHC, not PEEK. Add ENHC, or choose LS.")
        if self.pitch and self.decks > _MOST_DECKS_IN_HAND:
            raise BlackjackError(f"PITCH is dealt by hand from one or two decks, not {self.decks}D. Choose 1D or 2D.")
        if self.continuous:  # it has no cut card, so two such tables cannot differ by one
            object.__setattr__(self, "penetration", _USUAL_PENETRATION)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Rules from tokens or players' own words, which a preset's name may lead: `strip H17`."""
        check_text(text, "text")
        if text in PRESETS:
            return cls.from_stored(PRESETS[text])
        from blackjack_tui.reading.rules import parse_rules

        return parse_rules(text)

    @classmethod
    def from_stored(cls, text: str) -> "Rules":
        """From `in_full`, as it is saved: tokens alone, so that no change to players' spellings can alter it."""
        tokens = text.split()
        if unknown := [token for token in tokens if token not in FIELD_OF]:
            raise BlackjackError(f"Unknown rule {quoted(unknown[0])}.")
        return cls(**_values([(token, token) for token in tokens]))

    def changed_by(self, said: Sequence[tuple[str, str]]) -> "Rules":
        """These rules with some tokens in force. Each token comes after the words that it was typed as."""
        return replace(self, **_values(said))

    def token(self, field: str) -> str:
        return next(token for token, value in TOKENS[field].items() if value == getattr(self, field))

    def __str__(self) -> str:
        """The decks, the soft 17 rule, and whatever else differs from a token left out."""
        return " ".join(
            self.token(field.name)
            for field in fields(self)
            if field.name in ("decks", "hits_soft_17") or getattr(self, field.name) != field.default
        )

    @property
    def in_full(self) -> str:
        """Every token, so that a stored round never depends on a default. PITCH and CSM appear only where they hold."""
        left_out = {"penetration" if self.continuous else "continuous"}
        if not self.pitch:
            left_out.add("pitch")
        return " ".join(self.token(field) for field in TOKENS if field not in left_out)

    @property
    def for_odds(self) -> "Rules":
        """Without how the cards are dealt and shuffled, which changes no chart, index or edge."""
        return replace(self, penetration=_USUAL_PENETRATION, pitch=False, continuous=False)

    @property
    def preset(self) -> str | None:
        return _PRESET_OF.get(self)

    @property
    def title(self) -> str | None:
        return self.preset.replace("-", " ").title() if self.preset else None

    @property
    def seats(self) -> int:
        """Few enough that a round can never need more cards than exist."""
        return {1: 2, 2: 5}.get(self.decks, 7)

    def others_seated(self, wanted: int) -> int:
        """As many of them as there is room for beside one box."""
        return min(wanted, self.seats - 1)

    @property
    def most_boxes(self) -> int:
        return 2 if self.decks == 1 else 3

    def plays(self, hand: Hand, up: int, hands_in_box: int = 1) -> tuple[Action, ...]:
        """What the rules let this hand do against an up card of so many pips, funds aside. Empty: it is finished."""
        if hand.total >= 21:
            return ()
        two_cards, split = len(hand) == 2, hands_in_box > 1
        split_ace = split and hand.cards[0].pips == 1
        draws = self.hit_split_aces or not split_ace
        in_range = self.double_from is None or self.double_from <= hand.total <= 11
        may_give_up = self.surrender in ("LS", "ES") or (self.surrender == "ES10" and up != 1)
        allowed = {
            Action.HIT: draws,
            Action.STAND: True,
            Action.DOUBLE: draws and two_cards and in_range and (self.double_after_split or not split),
            Action.SPLIT: hand.pair and hands_in_box < self.most_hands and (self.resplit_aces or not split_ace),
            Action.SURRENDER: two_cards and not split and may_give_up,
        }
        return tuple(action for action, legal in allowed.items() if legal)

    def dealer_hits(self, hand: Hand) -> bool:
        return hand.total < 17 or (self.hits_soft_17 and hand.soft and hand.total == 17)


def _values(said: Sequence[tuple[str, str]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    typed: dict[str, str] = {}
    for words, token in said:
        field = FIELD_OF[token]
        if values.setdefault(field, TOKENS[field][token]) != TOKENS[field][token]:
            why = f": the decks disagree, {values[field]} or {TOKENS[field][token]}" if field == "decks" else ""
            raise BlackjackError(f"The rules {typed[field]} and {words} contradict each other{why}. Keep one.")
        typed[field] = words
    if values.get("continuous") and "penetration" in values:
        raise BlackjackError(
            f"The rules {typed['continuous']} and {typed['penetration']} contradict each other: "
            "a continuous shuffler has no cut card. Keep one."
        )
    return values


_PRESET_OF = {Rules.parse(tokens): name for name, tokens in PRESETS.items()}
STRIP = Rules.parse("strip")
