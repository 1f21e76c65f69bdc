"""A set of index plays as players name it: `Illustrious 18`, `top 10`, `all`."""

import re

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.reading.phrasebook import Phrasebook
from blackjack_tui.reading.text import plain_words
from blackjack_tui.strategy.chosen_indices import ALL_PLAYS, ILLUSTRIOUS_AS_PUBLISHED, IndexChoice

_INDICES = "indices|indexes|index|plays|play|index_plays?"
_NAMED_INDICES: Phrasebook[IndexChoice | None] = Phrasebook(
    [
        (f"none|no|off|basic {_INDICES}", None),
        (f"all|full the? {_INDICES}", ALL_PLAYS),
        (f"the? i|ill|illustrious 18 {_INDICES}", ILLUSTRIOUS_AS_PUBLISHED),
        (f"the? i|ill|illustrious 18 +|&|,|/|and? the? f|fab 4 {_INDICES}", ILLUSTRIOUS_AS_PUBLISHED),
    ]
)
_BEST_INDICES = Phrasebook([(f"the? best|top? # {_INDICES}", None)])


def parse_indices(text: str) -> IndexChoice | None:
    """None, which never insures; the published `i18`; `all`; or the best so many, with insurance."""
    unhyphenated = re.sub(r"(?<=[a-z])-|(?<=\d)-(?=[a-z])", " ", plain_words(text))
    words = re.findall(r"[a-z]+|\d{1,9}|\S", unhyphenated)
    if named := _NAMED_INDICES.read_whole(words):
        return named.meaning
    if best := _BEST_INDICES.read_whole(words):
        return IndexChoice(best=int(best.numbers[0]))
    raise BlackjackError(f"{quoted(text.strip())} is not a set of indices. Give none, i18, all, or how many.")
