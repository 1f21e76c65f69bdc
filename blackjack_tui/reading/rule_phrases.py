"""Table rules in players' own words, turned into tokens: `6 decks, dealer hits soft 17` is `6D H17`.

Each line is cut into words, and the words into pieces: rules from `rule_wordings`, and the marks between them. Then
each yes and no is given to one rule. A word that is in no piece, or a yes or no with no sure rule, is refused.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError, check_length, quoted
from blackjack_tui.engine.rulebook import BY_TOKEN, RULEBOOK
from blackjack_tui.engine.rules import PRESETS, Said
from blackjack_tui.reading.cut_card import Depth, Measure, depth_phrases
from blackjack_tui.reading.phrasebook import Found, Phrasebook, is_number, usual_spellings
from blackjack_tui.reading.rule_wordings import (
    ACES_TO_THREE,
    FILLERS,
    NOT_DEALT,
    SPELLINGS,
    WORDINGS,
    NotDealt,
    Wording,
)
from blackjack_tui.reading.text import NUMBER_WORDS, hint_at_slip, listed_lines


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


_LINKS = (Connective.EQUALS, Connective.COLON, Connective.DASH)
_CROSSES = ("n", "✗", "❌")  # denials that a list may put before its rules, or after them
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
    r"'s\b|(?<=\b1[017])s\b": "",
    r"\bre[- ]?split": "resplit",
    r"(?<=\d)d(?=[hs]17)": "D ",
    r"(?<=\w)!+(?!\w)|[\"*`_]": " ",
}
_WORD = r"(?<![^\W\d])\d*\.\d+|\d+|[^\W\d_]+|\S"
_FRACTION = re.compile(r"(?<![^\s,(])\d(?:\.\d+)?[/:]\d")
_N_FOR_NO = r"no?(das|ds|rsa|rs|rsp|hsa|ls|lsr|sr|sur|surr|surrender|peek|csm)"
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


class _Piece(NamedTuple):
    meaning: _Meaning
    numbers: tuple[str, ...]
    typed: str


def read_rules(text: str, decks: int) -> list[Said]:
    """The tokens that the text says. A cut card is placed in a shoe of `decks`, unless the text names another."""
    check_length(text)
    lines = listed_lines(text)
    if len(lines) > 1 and all(line.startswith("-") for line in lines):
        lines = [line[1:] for line in lines]
    rules: list[_Piece] = []
    for line in lines:
        rules += _answered(_RulesLine(line).pieces())

    said = [Said(rule.typed, token) for rule in rules for token in _tokens_of(rule)]
    _check_known(said)
    decks = next((int(token[0]) for _, token in said if re.fullmatch(r"\dD", token)), decks)
    for meaning, numbers, typed in rules:
        if isinstance(meaning, Depth):
            said.append(Said(typed, meaning.token(typed, numbers, decks)))
        if meaning is ACES_TO_THREE and all(token != "SP3" for _, token in said):
            raise BlackjackError(
                f"{quoted(typed)}: Aces alone cannot be limited to three hands. "
                "Write RSA, or RSA SP3 if that is the limit for every pair."
            )
    _check_known(said)
    return said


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


class _RulesLine:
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

    def pieces(self) -> list[_Piece]:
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
            pieces.append(_Piece(meaning, numbers, self._stretch(place, end)))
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


def _answered(pieces: list[_Piece]) -> Iterator[_Piece]:
    """The rules among a line's pieces, with the opposite in place of each that is denied."""
    line = _Answers(pieces)
    for place, piece in enumerate(line.pieces):
        if isinstance(piece.meaning, Connective):
            continue
        answers = line.answers.get(place, [])
        denials = [at for at in answers if line.mark(at) is not Connective.YES]
        typed = line.typed(min([place, *answers]), max([place, *answers]))
        if denials and len(answers) > 1:
            raise BlackjackError(f"{quoted(typed)} answers one rule twice. Say yes or no once.")
        if not denials:
            yield piece
        elif isinstance(piece.meaning, Wording) and piece.meaning.denied:
            yield _Piece(Wording(piece.meaning.denied, ""), (), typed)
        else:
            raise BlackjackError(f"{quoted(typed)} does not say what the rule is. Write the one that applies.")


class _Answers:
    """Which rule each yes and no of a line belongs to."""

    def __init__(self, pieces: list[_Piece]) -> None:
        self.pieces = [piece for piece in pieces if piece.meaning is not Connective.FILLER]
        self.answers: dict[int, list[int]] = {}  # the places of each rule's answers, by the rule's place
        self._check_no_filler_is_denied(pieces)
        # From the end, since a `no` is read by whether the rule after it has its own answer.
        for place in reversed(range(len(self.pieces))):
            mark = self.mark(place)
            if mark in (Connective.YES, Connective.NO_AFTER) or (mark is Connective.NO and self._looks_back(place)):
                self._answer_the_rule_before(place)
            elif mark in (Connective.NO, Connective.NO_BEFORE):
                self._deny_the_rules_after(place)
        for place in range(len(self.pieces)):
            if self.mark(place) is Connective.OR and place + 1 not in self.answers:
                raise BlackjackError(f"{self._near(place)} gives a choice of rules. Write the one that applies.")
            asked = self._wording(place - 1).permission and self.mark(place) in (Connective.COLON, Connective.EQUALS)
            if asked and place - 1 not in self.answers and not self._is_rule(place + 1):
                raise BlackjackError(f"{quoted(self.typed(place - 1, place))} has no answer. Add yes or no.")

    def mark(self, place: int) -> Connective | None:
        meaning = self.pieces[place].meaning if 0 <= place < len(self.pieces) else None
        return meaning if isinstance(meaning, Connective) else None

    def typed(self, first: int, last: int) -> str:
        return " ".join(piece.typed for piece in self.pieces[max(0, first) : last + 1])

    def _near(self, place: int) -> str:
        return quoted(self.typed(place - 2, place + 1))

    def _is_rule(self, place: int) -> bool:
        return 0 <= place < len(self.pieces) and self.mark(place) is None

    def _wording(self, place: int) -> Wording:
        """The rule at this place, or an empty one."""
        meaning = self.pieces[place].meaning if self._is_rule(place) else None
        return meaning if isinstance(meaning, Wording) else Wording("", "")

    def _check_no_filler_is_denied(self, pieces: list[_Piece]) -> None:
        for place, piece in enumerate(pieces[:-1]):
            if piece.meaning is Connective.NO and pieces[place + 1].meaning is Connective.FILLER:
                after = next((each for each in pieces[place + 1 :] if each.meaning is not Connective.FILLER), piece)
                if isinstance(after.meaning, Connective):
                    raise BlackjackError(f"{quoted(f'{piece.typed} {pieces[place + 1].typed}')} is not a rule.")

    def _looks_back(self, place: int) -> bool:
        """Whether a `no` answers the rule before it, as in `DAS: no`, and does not deny the next, as in `no DAS`."""
        link = self.mark(place - 1)
        if not self._is_rule(place + 1):
            return not (self.pieces[place + 1 :] and self.pieces[place + 1].typed == "-" and link not in _LINKS)
        before = place - 2 if link in _LINKS else place - 1
        if not self._wording(before).denied:
            return False
        if link is Connective.EQUALS or any(
            at > place + 1 for at in self.answers.get(place + 1, []) if self._is_short(at)
        ):
            return True
        dashes_part_rules = self.mark(before - 1) is Connective.DASH or self.mark(place + 2) is Connective.DASH
        if link is Connective.DASH and dashes_part_rules:
            return False
        if link in _LINKS or self.mark(before - 1) in (Connective.YES, Connective.NO_AFTER):
            raise BlackjackError(
                f"{self._near(place)} could deny the rule before 'no', or the one after. Part the rules with commas."
            )
        return False

    def _is_short(self, place: int) -> bool:
        """Whether an answer is a plain yes or no, as on a form."""
        return self.pieces[place].typed.lower() in ("yes", "no", "none")

    def _may_lead(self, place: int) -> bool:
        """Whether this answer and those that follow could each stand before a rule, as in `H17 ✗ DAS ✓ LS`."""
        while self._wording(place + 1).denied:
            if self.mark(place + 2) not in (Connective.YES, Connective.NO_AFTER, Connective.NO):
                return self.mark(place + 2) not in (Connective.COLON, Connective.EQUALS)
            place += 2
        return False

    def _answer_the_rule_before(self, place: int) -> None:
        rule = place - 1
        two_cells = len(self.pieces) == 3 and self.mark(rule) is Connective.COMMA
        while self.mark(rule) in (*_LINKS, Connective.BRACKET) or (two_cells and rule == 1):
            rule -= 1
        if not self._is_rule(rule) or self.mark(place + 1) in (Connective.COLON, Connective.EQUALS):
            raise self._stray(place)
        if self.pieces[place].typed.lower() in _CROSSES and rule == place - 1 and self._may_lead(place):
            raise BlackjackError(
                f"{self._near(place)} could deny the rule before {quoted(self.pieces[place].typed)}, "
                "or the one after. Write 'no DAS' or 'DAS: no', with commas between the rules."
            )
        if (
            self.mark(place) is not Connective.YES
            and self.mark(rule - 1) is Connective.AND
            and self._wording(rule - 2).permission
        ):
            raise BlackjackError(
                f"{quoted(self.typed(rule - 2, place))} could deny both rules, or only the last. "
                "Deny each, or part them with a comma."
            )
        self.answers.setdefault(rule, []).append(place)

    def _deny_the_rules_after(self, place: int) -> None:
        rule = place + 2 if self.mark(place + 1) is Connective.DASH else place + 1
        if not self._is_rule(rule):
            raise self._stray(place)
        if rule > place + 1 and self._wording(place - 1).denied and self.mark(place) is Connective.NO:
            raise self._stray(place)
        self.answers.setdefault(rule, []).append(place)
        while self.mark(rule + 1) is Connective.OR and self._is_rule(rule + 2):
            rule += 2
            self.answers.setdefault(rule, []).append(place)
        if (
            self.mark(rule + 1) is Connective.AND
            and self._wording(rule + 2).permission
            and rule + 2 not in self.answers
        ):
            raise BlackjackError(
                f"{quoted(self.typed(place, rule + 2))} could deny both rules, or only the first. "
                "Join them with 'or' for both, or part them with a comma."
            )

    def _stray(self, place: int) -> BlackjackError:
        return BlackjackError(
            f"It is not clear which rule {quoted(self.pieces[place].typed)} belongs to. "
            "Write 'no DAS' or 'DAS: no', with commas between the rules."
        )


def _tokens_of(rule: _Piece) -> list[str]:
    if isinstance(rule.meaning, Depth):
        shoe = rule.meaning.shoe(rule.numbers)
        return [f"{shoe}D"] if shoe else []
    assert isinstance(rule.meaning, Wording)
    return rule.meaning.tokens.format(*rule.numbers).split()


def _check_known(said: list[Said]) -> None:
    for typed, token in said:
        if token not in BY_TOKEN:
            usual = "" if token == typed.upper() or len(token) > 8 else f", or {token}"
            raise BlackjackError(f"Unknown rule {quoted(typed)}{usual}. {_range_of(token)}")


def _range_of(token: str) -> str:
    """The choices that there are, for a token whose number is none of them."""
    if token.startswith("PEN"):
        shallowest, *_, deepest = RULEBOOK["penetration"].choices
        return f"The cut card goes from {shallowest.token} to {deepest.token}."
    if token.startswith("SP"):
        return "A box splits to 2, 3 or 4 hands: SP2, SP3 or SP4."
    if ":" in token:
        payouts = ", ".join(choice.token for choice in RULEBOOK["blackjack_pays"].choices)
        return f"A blackjack pays one of {payouts}. A table's limits are set in Options."
    fewest, *_, most = RULEBOOK["decks"].choices
    return f"Decks go from {fewest.token} to {most.token}."
