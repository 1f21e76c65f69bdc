"""Phrases as rows of a table, and finding them among words.

A phrase is written as its words: `hit soft? 17`. `a|b` is either word, `a_b` is two words in one choice, a final `?`
lets the choice be left out, and `#` is any number.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import Generic, NamedTuple, TypeVar

Meaning = TypeVar("Meaning")
ANY_NUMBER = "#"


class Found(NamedTuple, Generic[Meaning]):
    meaning: Meaning
    numbers: tuple[str, ...]  # the words that stood for each `#`
    end: int  # the place of the word after the phrase


def is_number(word: str) -> bool:
    digits = word.lstrip("+-").replace(".", "", 1)
    return digits.isascii() and digits.isdigit()


def usual_spellings(others: dict[str, str]) -> dict[str, str]:
    """From `{"deck": "decks dk"}`, the usual spelling of each of the others."""
    return {other: usual for usual, spellings in others.items() for other in spellings.split()}


class Phrasebook(Generic[Meaning]):
    def __init__(self, rows: Iterable[tuple[str, Meaning]], fillers: Collection[str] = ()) -> None:
        """Each row is phrases, parted by semicolons, and their meaning. `fillers` may come between their words."""
        self.words: set[str] = set()
        self._fillers = fillers
        self._starting_with: dict[str, list[tuple[list[str], Meaning]]] = {}
        for phrases, meaning in rows:
            for phrase in phrases.split(";"):
                for words in _spelled_out(phrase):
                    self.words.update(words)
                    self._starting_with.setdefault(words[0], []).append((words, meaning))

    def find(self, words: Sequence[str], start: int = 0) -> list[Found[Meaning]]:
        """Every phrase that starts at this place: the longest first, and then in the order of the rows."""
        if start >= len(words):
            return []
        rows = self._starting_with.get(words[start], [])
        if is_number(words[start]):
            rows = rows + self._starting_with.get(ANY_NUMBER, [])
        found = (self._fit(phrase, meaning, words, start) for phrase, meaning in rows)
        return sorted(filter(None, found), key=lambda each: -each.end)

    def read_whole(self, words: Sequence[str]) -> Found[Meaning] | None:
        """The phrase that takes all the words, if there is one."""
        return next((found for found in self.find(words) if found.end == len(words)), None)

    def _fit(self, phrase: list[str], meaning: Meaning, words: Sequence[str], place: int) -> Found[Meaning] | None:
        numbers = []
        for wanted in phrase:
            while place < len(words) and words[place] != wanted and words[place] in self._fillers:
                place += 1
            if place == len(words):
                return None
            if wanted == ANY_NUMBER and is_number(words[place]):
                numbers.append(words[place])
            elif wanted == ANY_NUMBER or wanted != words[place]:
                return None
            place += 1
        return Found(meaning, tuple(numbers), place)


def _spelled_out(phrase: str) -> Iterator[list[str]]:
    """Each list of words that the phrase stands for."""
    choices = [slot.replace("?", "|").split("|") for slot in phrase.split()]
    for chosen in product(*choices):
        if words := " ".join(chosen).replace("_", " ").split():
            yield words
