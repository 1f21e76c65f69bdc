"""A casino table's rules, read from and written as the tokens that players use: `6D H17 DAS LS`."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK, SPANISH_DECK, Card
from blackjack_tui.engine.errors import BlackjackError, check_text, quoted
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import PayRatio
from blackjack_tui.engine.rulebook import (
    BY_TOKEN,
    RULEBOOK,
    Exclusion,
    Requirement,
    RuleChoice,
    Surrender,
    TableRule,
    Written,
)

PRESETS = {
    "strip": "6D S17 DAS LS",
    "downtown": "2D H17 DAS PEN65",
    "atlantic-city": "8D S17 DAS LS",
    "reno": "1D H17 D10 PEN60",
    "european": "6D S17 D9 DAS SP2 ENHC",
    "six-five": "8D H17 DAS 6:5",
    "spanish": "6D S17 DAS RSA HSA LS NO10 W21 DAN RESCUE BONUS",
    "free-bet": "6D H17 DAS RSA FD FS PUSH22",
}
_TITLES = {name: name.replace("-", " ").title() for name in PRESETS} | {"spanish": "Spanish 21"}

USUAL_BLACKJACK_PAYS = PayRatio(3, 2)

_MOST_SEATS = 7
_SEATS_BY_DECKS = {1: 2, 2: 5}
_SEATS_BY_SPANISH_DECKS = {1: 2, 2: 4}


class Said(NamedTuple):
    """A token, and the words that it was typed as."""

    typed: str
    token: str


@dataclass(frozen=True, slots=True)
class Rules:
    """Each field has a record in `RULEBOOK`. Tokens are written and stored in the order of the fields."""

    decks: int = 6
    hits_soft_17: bool = False
    blackjack_pays: PayRatio = USUAL_BLACKJACK_PAYS
    double_from: int | None = None
    double_after_split: bool = False
    most_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    peek: bool = True
    original_bets_only: bool = False
    surrender: Surrender = Surrender.NONE
    penetration: int = 75
    pitch: bool = False
    continuous: bool = False
    charlie: int | None = None  # the number of cards
    free_double: bool = False
    free_split: bool = False
    push_22: bool = False
    no_tens: bool = False
    twenty_one_wins: bool = False
    double_any_cards: bool = False
    rescue: bool = False
    bonus: bool = False

    def __post_init__(self) -> None:
        for field, rule in RULEBOOK.items():
            choice = self.choice(field)
            if choice.needs and not self._meets(choice.needs):
                raise BlackjackError(choice.needs.refusal.format(self.choice(choice.needs.field).token))
            # An excluded rule takes its default, so that two tables cannot differ by it alone.
            object.__setattr__(self, field, _DEFAULTS[field] if self._exclusion(rule) else choice.value)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Rules from tokens or players' own words, which a preset's name may lead: `strip H17`."""
        check_text(text, "text")
        if text in PRESETS:
            return cls.from_stored(PRESETS[text])
        # The engine reaches up to `reading` only here and in `cards_named`, for the library's promise to read text.
        from blackjack_tui.reading.rules import parse_rules

        return parse_rules(text)

    @classmethod
    def from_stored(cls, text: str) -> "Rules":
        """Rules from their tokens alone, so that no change to players' spellings can alter a saved table."""
        return cls(**_values([Said(token, token) for token in text.split()]))

    def changed_by(self, said: Sequence[Said]) -> "Rules":
        """These rules with some tokens in force."""
        return replace(self, **_values(said))

    def choice(self, field: str) -> RuleChoice:
        """The choice that is in force for one rule."""
        value = getattr(self, field)
        for choice in RULEBOOK[field].choices:
            if choice.value == value:
                return choice
        raise BlackjackError(f"No table has {field}={value!r}.")

    def words(self, field: str, *, in_panel: bool = False) -> str:
        """One rule's choice as it is shown after the rule's label, or after its label in the side panel."""
        if exclusion := self._exclusion(RULEBOOK[field]):
            return exclusion.words
        choice = self.choice(field)
        return choice.in_panel if in_panel and choice.in_panel else choice.words

    def offered(self, field: str) -> dict[Any, str]:
        """The values that one rule can be stepped through from here, with their words."""
        rule = RULEBOOK[field]
        current = self.choice(field)
        if self._exclusion(rule):
            return {current.value: self.words(field)}
        listed = [choice for choice in rule.choices if choice.listed or choice is current]
        return {choice.value: choice.words for choice in listed if not rule.gives_way or self._meets(choice.needs)}

    def with_value(self, field: str, value: object) -> "Rules":
        """These rules with one changed. A rule that gives way to it returns to its default if it no longer fits."""
        changes: dict[str, Any] = {field: value}
        for other in RULEBOOK.values():
            needs = self.choice(other.field).needs
            if other.gives_way and needs and needs.field == field and value not in needs.values:
                changes[other.field] = _DEFAULTS[other.field]
        return replace(self, **changes)

    @property
    def worth_showing(self) -> list[TableRule]:
        """Every rule but the house rules that are off."""
        return [rule for rule in RULEBOOK.values() if not (rule.house_rule and self._is_default(rule.field))]

    def __str__(self) -> str:
        """The tokens that a player would write."""
        return self._tokens(Written.EVERYWHERE)

    @property
    def in_full(self) -> str:
        """The tokens that are stored, with those of the usual choices, so that a round never depends on a default."""
        return self._tokens(Written.EVERYWHERE, Written.WHEN_STORED)

    @property
    def for_odds(self) -> "Rules":
        """These rules without how the cards are dealt and shuffled, which changes no chart, index or edge."""
        return _for_odds(self)

    @property
    def preset(self) -> str | None:
        return _PRESET_OF.get(self)

    @property
    def title(self) -> str | None:
        return _TITLES[self.preset] if self.preset else None

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards of one deck."""
        return SPANISH_DECK if self.no_tens else DECK

    @property
    def house_rules(self) -> tuple[str, ...]:
        """The tokens in force that make another game, for which the counts, indices and plans do not hold."""
        return tuple(self.choice(field).token for field in _NOT_FOR_COUNTERS if getattr(self, field))

    @property
    def seats(self) -> int:
        """The number of seats at the table: few enough that a round can never need more cards than exist."""
        seats_by_decks = _SEATS_BY_SPANISH_DECKS if self.no_tens else _SEATS_BY_DECKS
        return seats_by_decks.get(self.decks, _MOST_SEATS)

    def others_seated(self, wanted: int) -> int:
        """How many of the other players who are wanted have room beside one box."""
        return min(wanted, self.seats - 1)

    @property
    def most_boxes(self) -> int:
        return 2 if self.decks == 1 else 3

    def plays(self, hand: Hand, up: int, hands_in_box: int = 1, *, doubled: bool = False) -> tuple[Action, ...]:
        """What the rules let this hand do against an up card of so many pips, funds aside. Empty: it is finished."""
        if hand.total >= 21 or self.is_charlie(hand):
            return ()
        if doubled:
            return (Action.STAND, Action.SURRENDER) if self.rescue else ()
        two_cards = len(hand) == 2
        split = hands_in_box > 1
        split_ace = split and hand.cards[0].pips == 1
        draws = self.hit_split_aces or not split_ace
        in_range = self.double_from is None or self.double_from <= hand.total <= 11
        doubles = in_range and (two_cards or self.double_any_cards)
        allowed = {
            Action.HIT: draws,
            Action.STAND: True,
            Action.DOUBLE: draws and doubles and (self.double_after_split or not split),
            Action.SPLIT: hand.pair and hands_in_box < self.most_hands and (self.resplit_aces or not split_ace),
            Action.SURRENDER: two_cards and not split and self.surrender.allowed_against(up),
        }
        return tuple(action for action, legal in allowed.items() if legal)

    def is_charlie(self, hand: Hand) -> bool:
        return self.charlie is not None and len(hand) >= self.charlie and not hand.bust

    def is_free(self, action: Action, hand: Hand) -> bool:
        """Whether the house puts up the second bet, if this hand may make this play."""
        if action is Action.DOUBLE:
            return self.free_double and len(hand) == 2 and 9 <= hand.total <= 11
        return action is Action.SPLIT and self.free_split and hand.pair and hand.cards[0].pips != 10

    def dealer_hits(self, hand: Hand) -> bool:
        return hand.total < 17 or (self.hits_soft_17 and hand.soft and hand.total == 17)

    def _tokens(self, *even_if_default: Written) -> str:
        tokens = []
        for field in _DEFAULTS:
            rule = RULEBOOK[field]
            wanted = rule.written in even_if_default or not self._is_default(field)
            if wanted and not self._exclusion(rule):
                tokens.append(self.choice(field).token)
        return " ".join(tokens)

    def _is_default(self, field: str) -> bool:
        return bool(getattr(self, field) == _DEFAULTS[field])

    def _meets(self, needs: Requirement | None) -> bool:
        return needs is None or getattr(self, needs.field) in needs.values

    def _exclusion(self, rule: TableRule) -> Exclusion | None:
        """What leaves this rule with nothing to choose at this table, if anything does."""
        if rule.excluded_by and getattr(self, rule.excluded_by.field):
            return rule.excluded_by
        return None


@lru_cache(maxsize=64)
def _for_odds(rules: Rules) -> Rules:
    return replace(rules, **{field: _DEFAULTS[field] for field, rule in RULEBOOK.items() if not rule.changes_odds})


def _values(said: Sequence[Said]) -> dict[str, Any]:
    """The value of each field that the tokens set. Tokens that contradict each other are refused."""
    values: dict[str, Any] = {}
    typed: dict[str, str] = {}
    for words, token in said:
        if token not in BY_TOKEN:
            raise BlackjackError(f"Unknown rule {quoted(token)}.")
        rule, choice = BY_TOKEN[token]
        earlier = values.setdefault(rule.field, choice.value)
        if earlier != choice.value:
            reason = f"the decks disagree, {earlier} or {choice.value}" if rule.field == "decks" else ""
            raise _contradiction(typed[rule.field], words, reason)
        typed[rule.field] = words
    for field in values:
        exclusion = RULEBOOK[field].excluded_by
        if exclusion and values.get(exclusion.field):
            raise _contradiction(typed[exclusion.field], typed[field], exclusion.reason)
    return values


def _contradiction(first: str, second: str, reason: str) -> BlackjackError:
    because = f": {reason}" if reason else ""
    return BlackjackError(f"The rules {first} and {second} contradict each other{because}. Keep one.")


_DEFAULTS: dict[str, Any] = {field.name: field.default for field in fields(Rules)}
_NOT_FOR_COUNTERS = [field for field in _DEFAULTS if not RULEBOOK[field].countable]
_PRESET_OF = {Rules.from_stored(tokens): name for name, tokens in PRESETS.items()}
STRIP = Rules.parse("strip")
