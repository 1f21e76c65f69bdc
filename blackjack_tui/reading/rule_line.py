"""One line of typed rules, cut into pieces: the rules that `rule_wordings` knows, and the marks between them.

A word that is in no piece is refused.
"""

import re
from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.rulebook import BY_TOKEN
from blackjack_tui.engine.rules import PRESETS
from blackjack_tui.reading.cut_card import Depth, Measure, depth_phrases
from blackjack_tui.reading.phrasebook import Found, Phrasebook, is_number, usual_spellings
from blackjack_tui.reading.rule_wordings import (
    FILLERS,
    NOT_DEALT,
    SPELLINGS,
    WORDINGS,
    NotDealt,
    Wording,
)
from blackjack_tui.reading.text import NUMBER_WORDS, hint_at_slip


class Connective(Enum):
    """What stands between rules. The value is its phrases."""

    NO = "no"  # of the rule before it or the one after
    NO_BEFORE = "not; non; without; neither; cannot; !"
    NO_AFTER = "not allowed; none; disallowed; prohibited; forbidden; unavailable; off; false; disabled; n; ✗; ❌"
    YES = "yes; y; on; true; enabled; ok; ✓; ✔; ✅"
    EQUALS = "="
    COLON = ":; label"
    DASH = "-; hyphen"
    AND = "and; /"
    OR = "or"
    BRACKET = "bracket"
    COMMA = ","
    FILLER = FILLERS.replace(" ", "|")


_MARK_SPELLINGS = {"bracket": "( ) [ ] { } |", ",": "; . • ·", ":": "?"}
_USUAL = usual_spellings(SPELLINGS | _MARK_SPELLINGS) | NUMBER_WORDS
_WITHIN_A_PHRASE = {*FILLERS.split(), "on", "label", "hyphen", "bracket"}

_WHOLE_NUMBER = r"(?<![\w:/.])(\d)(?:-| and | )?"  # before a fraction, as in `1-1/2 decks`

# Rewritten before a line is cut into words.
_IDIOMS = {
    r"\b(?:(?:a|one) )?deck and a half|\bone and a half decks?": "1.5 decks",
    rf"{_WHOLE_NUMBER}(?:½|1/2(?= decks?)|and a half)": r"\1.5",
    rf"{_WHOLE_NUMBER}(?:¼|1/4(?= decks?)|and a quarter)": r"\1.25",
    rf"{_WHOLE_NUMBER}(?:¾|3/4(?= decks?))": r"\1.75",
    r"½|\b(?:a )?half(?:[ -](?:of )?a)?(?=[ -]deck)": "0.5",
    r"(?<![\w:/.,-])(\d\d?),(\d\d?)(?= ?(?:%|deck|/\d))": r"\1.\2",  # a decimal comma
    r"\ba(?= deck (?:cut|behind|from))": "1",
    r"\ba (?=split\b|ten\b|10\b|hole|blackjack|natural|shoe|soft|continuous|\w+[ -]deck)": "",  # else it is an Ace
    r"\b(?:can|does|do|is|are)n?'t\b": "not",
    r"\bw/o\b": "without",
    r"\bw/": "with ",
    r"\bn/a\b": "unavailable",
    r"'s\b|(?<=\b1[017]|\b2[12])s\b": "",
    r"\btwenty[- ]?one\b": "21",
    r"\btwenty[- ]?two\b": "22",
    r"\bre[- ]doubl": "redoubl",
    r"\bre[- ]?split": "resplit",
    r"(?<=\d)d(?=[hs]17)": "D ",
    r"(?<=\w)!+(?!\w)|[\"*`_]": " ",
}
_WORD = r"(?<![^\W\d])\d*\.\d+|\d+|[^\W\d_]+|\S"
_FRACTION = re.compile(r"(?<![^\s,(])\d(?:\.\d+)?[/:]\d")
_N_FOR_NO = r"no?(das|ds|rsa|rs|rsp|hsa|ls|lsr|sr|sur|surr|surrender|peek|csm|charlie|fd|fs|dan|rescue|bonus|obo)"
# Marks with two readings.
_UNCLEAR = {
    r"(?<![\w%)-])-(?:das|ds|rsa|hsa|ls|sur\w*|csm|peek|resplit)\b"
    r"|\b(?:das|rsa|hsa|ls|surrender)[ :=|]*-(?= ?[,|]|$)": (
        "could be a dash before the rule, or deny it. Leave it out, or write 'no'."
    ),
    r"\b(?:das|rsa|hsa|ls|surrender)-(?= (?:das|rsa|hsa|ls|sur\w*|[hs]17)\b)": (
        "could be a dash between rules, or deny this one. Write a comma, or 'no'."
    ),
    r"(?<![\w:/.])[12]-1/(?![24] decks?)\d\b": "could be a payout or a fraction. Write it like 1:1, or 1.5 decks.",
    r"\[ ?\]|\( ?\)|\| \|": "could be left empty to deny a rule. Leave it out, or write 'no'.",
}
_EXAMPLE = "Write rules like 6D H17 DAS LS"

_Meaning = Wording | Depth | NotDealt | Connective


class RulePiece(NamedTuple):
    meaning: _Meaning
    numbers: tuple[str, ...]
    typed: str


@cache
def _phrasebook() -> Phrasebook[_Meaning]:
    rows: list[tuple[str, _Meaning]] = [(wording.phrases, wording) for wording in WORDINGS]
    for token in BY_TOKEN:
        spelled = " ".join(re.findall(_WORD, token.lower())).replace(":", "/")
        rows.append((spelled, Wording(token, spelled)))
    rows += depth_phrases()
    rows += [(refused.phrases, refused) for refused in NOT_DEALT]
    rows += [(mark.value, mark) for mark in Connective]
    return Phrasebook(rows, _WITHIN_A_PHRASE)


class RulesLine:
    """One line of the text, to be cut into pieces."""

    def __init__(self, text: str) -> None:
        for unclear, why in _UNCLEAR.items():
            if found := re.search(unclear, text, flags=re.I):
                raise BlackjackError(f"{quoted(found[0])} {why}")
        for idiom, plainly in _IDIOMS.items():
            text = re.sub(idiom, plainly, text, flags=re.I)
        self.text = text
        self.book = _phrasebook()
        self.typed = list(re.finditer(_WORD, text))
        self.words = [self._usual(place) for place in range(len(self.typed))]

    def pieces(self) -> list[RulePiece]:
        """At each place, the longest phrase that leaves the rest of the line readable."""
        size = len(self.words)
        phrases = [self._phrases_at(place) for place in range(size)]
        chosen: dict[int, Found[_Meaning]] = {}
        for place in reversed(range(size)):
            if readable := [found for found in phrases[place] if found.end == size or found.end in chosen]:
                chosen[place] = readable[0]
        if size and 0 not in chosen:
            raise self._refusal(phrases)
        pieces = []
        place = 0
        while place < size:
            meaning, numbers, end = chosen[place]
            if isinstance(meaning, NotDealt):
                raise BlackjackError(f"{quoted(self._stretch(place, end))} {meaning.why}")
            if self.typed[place][0] == "=":
                meaning = Connective.EQUALS
            pieces.append(RulePiece(meaning, numbers, self._stretch(place, end)))
            place = end
        return pieces

    def _usual(self, place: int) -> str:
        """A colon or a dash joins numbers, as in `3:2`. Elsewhere it is a `label`'s mark, or a `hyphen`."""
        typed = self.typed[place][0].lower()
        word = _USUAL.get(typed, typed)
        beside = [each[0] for each in self.typed[max(0, place - 1) : place + 2] if is_number(each[0])]
        if word == "=" or (word == ":" and len(beside) < 2):
            return "label"
        if word == "-" and len(beside) < 2 and not self.text[self.typed[place].end() :].lstrip().startswith("$"):
            return "hyphen"
        return "unknown" if typed in ("label", "hyphen", "bracket") else word

    def _phrases_at(self, place: int) -> list[Found[_Meaning]]:
        if denied := re.fullmatch(_N_FOR_NO, self.words[place]):
            rule = self.book.find([_USUAL.get(denied[1], denied[1])])[0].meaning
            assert isinstance(rule, Wording)
            return [Found(Wording(rule.denied, ""), (), place + 1)]
        found = [each for each in self.book.find(self.words, place) if self._may_be(each)]
        # In `6 decks cut off 1 deck`, the first words are the shoe, since the rest can do without them.
        return sorted(found, key=lambda each: is_number(self.words[place]) and _is_depth_in_decks(each.meaning))

    def _may_be(self, found: Found[_Meaning]) -> bool:
        """A phrase does not end inside a fraction such as `3/4`, and a part of the shoe is less than the whole."""
        if _FRACTION.match(self.text, self.typed[found.end - 1].start()):
            return False
        if isinstance(found.meaning, Depth) and len(found.numbers) == 2:
            return float(found.numbers[0]) < float(found.numbers[1])
        return True

    def _stretch(self, start: int, end: int) -> str:
        return self.text[self.typed[start].start() : self.typed[end - 1].end()]

    def _around(self, place: int, pattern: str) -> str:
        """The stretch of the text that fits the pattern and holds the word."""
        start = self.typed[place].start()
        stretches = (each[0] for each in re.finditer(pattern, self.text) if each.start() <= start < each.end())
        return next(stretches, self.typed[place][0])

    def _refusal(self, phrases: Sequence[list[Found[_Meaning]]]) -> BlackjackError:
        """Names a word that is not known, or else the one where every reading stops."""
        reached = {0}
        for place, here in enumerate(phrases):
            if place in reached:
                if here and isinstance(here[0].meaning, NotDealt):
                    return BlackjackError(f"{quoted(self._stretch(place, here[0].end))} {here[0].meaning.why}")
                reached.update(found.end for found in here)
        rest = range(max(reached), len(self.words))
        strange = [at for at in rest if self.words[at].isalpha() and self.words[at] not in self.book.words]
        place = next((at for at in strange if not phrases[at]), rest[0])
        typed = self._around(place, r"(?:[\w:%-]|\.(?=\d))+").strip(":")
        if typed.lower() in PRESETS:
            return BlackjackError(f"The preset {typed} must come first, and there can be only one.")
        if is_number(typed):
            return BlackjackError(f"Unknown rule {quoted(typed)}. Say what it counts, as in 6D, SP4 or PEN75.")
        if self.words[place] in self.book.words and typed.isalpha():
            return BlackjackError(f"{quoted(typed)} is only part of a rule. {_EXAMPLE}.")
        words = {word for wording in WORDINGS for word in re.findall("[a-z]{4,}", wording.phrases)}
        words |= {word for word in _USUAL if len(word) > 4}
        hint = hint_at_slip(typed, [*BY_TOKEN, *PRESETS, *sorted(words)])
        shown = self._around(place, r"[^\s,;]+")
        return BlackjackError(
            f"Unknown rule {quoted(shown)}.{hint} {_EXAMPLE}, or start with a preset: {', '.join(PRESETS)}."
        )


def _is_depth_in_decks(meaning: _Meaning) -> bool:
    return isinstance(meaning, Depth) and meaning.measure is Measure.DECKS
