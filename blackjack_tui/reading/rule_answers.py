"""Which rule each yes and no belongs to, as in `no DAS` or `DAS: no`. One with no sure rule is refused."""

from collections.abc import Iterator

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.reading.rule_line import Connective, RulePiece
from blackjack_tui.reading.rule_wordings import (
    Wording,
)

_LINKS = (Connective.EQUALS, Connective.COLON, Connective.DASH)
_CROSSES = ("n", "✗", "❌")  # denials that a list may put before its rules, or after them


def answered(pieces: list[RulePiece]) -> Iterator[RulePiece]:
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
            yield RulePiece(Wording(piece.meaning.denied, ""), (), typed)
        else:
            raise BlackjackError(f"{quoted(typed)} does not say what the rule is. Write the one that applies.")


class _Answers:
    """Which rule each yes and no of a line belongs to."""

    def __init__(self, pieces: list[RulePiece]) -> None:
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

    def _check_no_filler_is_denied(self, pieces: list[RulePiece]) -> None:
        for place, piece in enumerate(pieces[:-1]):
            if piece.meaning is Connective.NO and pieces[place + 1].meaning is Connective.FILLER:
                after = next((each for each in pieces[place + 1 :] if each.meaning is not Connective.FILLER), piece)
                if isinstance(after.meaning, Connective):
                    raise BlackjackError(f"{quoted(f'{piece.typed} {pieces[place + 1].typed}')} is not a rule.")

    def _looks_back(self, place: int) -> bool:
        """Whether a `no` answers the rule before it, as in `DAS: no`, and does not deny the next, as in `no DAS`."""
        link = self.mark(place - 1)
        if not self._is_rule(place + 1):
            dash_follows = self.typed(place + 1, place + 1) == "-"
            return link in _LINKS or not dash_follows
        before = place - 2 if link in _LINKS else place - 1
        if not self._wording(before).denied:
            return False
        next_is_answered = any(at > place + 1 and self._is_short(at) for at in self.answers.get(place + 1, []))
        if link is Connective.EQUALS or next_is_answered:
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
