"""Matching what is typed in the palette against the words for a thing, in any order."""

import re

_WORD = re.compile(r"[^\W\d_]+|\d+")
_SHORTEST_PLURAL = 4  # letters


def is_found_in(query: str, text: str) -> bool:
    """Whether every word of the query, less a plural's `s`, begins a word of the text."""
    starts = [word.removesuffix("s") if len(word) >= _SHORTEST_PLURAL else word for word in _words(query)]
    words = _words(text)
    return bool(starts) and all(any(word.startswith(start) for word in words) for start in starts)


def _words(text: str) -> list[str]:
    """Its runs of letters and of digits, so that `Soft17` and `soft 17` are alike."""
    return _WORD.findall(text.casefold())
