"""What the readers of players' own words share."""

import re

_COUNTING = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
NUMBER_WORDS = {
    word: str(number) for number, word in enumerate([*_COUNTING.split(), "eighteen", "nineteen", "twenty"], 1)
}
_ONE_TO_NINE = "|".join(_COUNTING.split()[:9])
_PLAINLY = {"−‐‑‒–—": "-", "‘’": "'", "“”": '"', "×": "x", "≤": "<=", "≥": ">=", "→⇒": "->", "\ufeff\u200b": ""}
_PLAIN = {ord(mark): plain for marks, plain in _PLAINLY.items() for mark in marks}


def tidy(text: str) -> str:
    """With a word processor's marks as a keyboard has them, and single spaces. Lines are kept."""
    return "\n".join(" ".join(line.split()) for line in text.translate(_PLAIN).strip().splitlines())


def with_digits(text: str) -> str:
    text = re.sub(rf"\btwenty[ -]?({_ONE_TO_NINE})\b", lambda words: f"2{NUMBER_WORDS[words[1]]}", text)
    return re.sub("[a-z]+", lambda word: NUMBER_WORDS.get(word[0], word[0]), text)
