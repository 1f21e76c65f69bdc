"""Cards as people type them: `AS 10h`, `AsKh`, `K` or `Ace of Spades`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from blackjack_tui.engine.cards import Card, Rank, Suit
from blackjack_tui.engine.errors import BlackjackError, check_text, did_you_mean, quoted
from blackjack_tui.engine.rules import Rules

MOST_CARDS = 1000
_OUTLINES = {Suit.SPADES: "♤", Suit.HEARTS: "♡", Suit.DIAMONDS: "♢", Suit.CLUBS: "♧"}


class Wanted(NamedTuple):
    """A typed card, and the real cards that would do for it, in order of preference."""

    text: str
    choices: tuple[Card, ...]


_RANK_WORDS = {word.lower(): rank for rank in Rank for word in (rank.value, rank.name)} | {"t": Rank.TEN}
_SUIT_WORDS = {
    word.lower(): suit
    for suit, outline in _OUTLINES.items()
    for word in (suit.value, suit.name, suit.name[:-1], suit.symbol, outline)
}
_AFTER_A_CARD = r"(?:[ ,/+&|-]+(?:and )?|\.?$)"
_TYPED_CARD = (
    rf"(?ai)(?P<rank>{'|'.join(_RANK_WORDS)})(?:(?:[ _-]of[ _-]|[ _-])?(?P<suit>{'|'.join(_SUIT_WORDS)}))?"
    + _AFTER_A_CARD
)
_SHORT_CARD = rf"(10|[2-9atjqk])([{''.join(word for word in _SUIT_WORDS if len(word) == 1)}]?)"
_RUN_OF_CARDS = rf"(?ai)(?P<run>(?:{_SHORT_CARD})++){_AFTER_A_CARD}"
_MARKS = str.maketrans(";–—−()[]", ",---    ", "\ufe0e\ufe0f\ufeff")


def read_cards(text: str) -> list[Wanted]:
    wanted = list(islice(_each_card(" ".join(text.translate(_MARKS).split()).strip(" ,")), MOST_CARDS + 1))
    if len(wanted) > MOST_CARDS:
        raise BlackjackError(f"A card list holds at most {MOST_CARDS:,} cards.")
    return wanted


def _each_card(text: str) -> Iterator[Wanted]:
    """Cards one by one, as in `Ace of Spades, 7`, or run together, as in `A7` and `AsKh`."""
    position = 0
    while position < len(text):
        if match := re.compile(_TYPED_CARD).match(text, position):
            yield _wanted(match[0].strip(" ,"), match["rank"], match["suit"])
        elif match := re.compile(_RUN_OF_CARDS).match(text, position):
            if re.fullmatch("2[3-9]", run := match["run"]):
                raise BlackjackError(f"{quoted(run)} could be a bust total, or the cards {run[0]} {run[1]}.")
            yield from (_wanted(card[0], card[1], card[2]) for card in re.finditer(_SHORT_CARD, run, re.I))
        else:
            word = re.split("[ ,]", text[position:], maxsplit=1)[0]
            names = [name for name in (*_RANK_WORDS, *_SUIT_WORDS) if len(name) > 2 and name != word.lower()]
            raise BlackjackError(
                f"{quoted(word)} is not a card.{did_you_mean(word, names)} "
                "Write cards like AS, 10h, K or Ace of Spades, with spaces between them."
            )
        position = match.end()


def _wanted(text: str, rank: str, suit: str | None) -> Wanted:
    ranks = [_RANK_WORDS[rank.lower()]]
    suits = [_SUIT_WORDS[suit.lower()]] if suit else list(Suit)
    if rank.upper() == "T" and not suit:
        ranks += [Rank.JACK, Rank.QUEEN, Rank.KING]
    return Wanted(text, tuple(Card(rank, suit) for rank in ranks for suit in suits))


def or_any_ten_value(want: Wanted) -> Wanted:
    """Widen a 10 that has no suit to any ten-value, which is what a player means by it where the decks have no 10s."""
    if len(want.choices) > 1 and want.choices[0].rank is Rank.TEN:
        return _wanted(want.text, "T", None)
    return want


def pick_cards(wanted: Sequence[Wanted], rules: Rules | None = None) -> list[Card]:
    """A real card for each typed one, out of a table's shoe, or out of an endless supply."""
    decks = rules.decks if rules else None
    if rules and rules.no_tens:
        wanted = [_without_tens(want) for want in wanted]
    taken: Counter[Card] = Counter()
    picked: dict[int, Card] = {}
    # The most particular choose first, so that a bare rank never takes a card that was asked for by name.
    for place, want in sorted(enumerate(wanted), key=lambda pair: len(pair[1].choices)):
        left = [card for card in want.choices if decks is None or taken[card] < decks]
        if not left:
            name = str(want.choices[0]) if len(want.choices) == 1 else quoted(want.text)
            raise BlackjackError(
                f"Too many of {name}: a {decks}-deck shoe holds only {(decks or 0) * len(want.choices)}."
            )
        picked[place] = min((card for card in left if card.rank is left[0].rank), key=taken.__getitem__)
        taken[picked[place]] += 1
    return [picked[place] for place in range(len(wanted))]


def _without_tens(want: Wanted) -> Wanted:
    choices = tuple(card for card in want.choices if card.rank is not Rank.TEN)
    if not choices:
        raise BlackjackError(
            f"{quoted(want.text)} is not in the shoe: Spanish decks (NO10) have no 10s. Write J, Q or K, or T for any."
        )
    return Wanted(want.text, choices)


def parse_cards(text: str, rules: Rules | None = None) -> list[Card]:
    check_text(text, "cards")
    return pick_cards(read_cards(text), rules)
