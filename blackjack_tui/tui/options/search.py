"""Finding an option from the words that a player would type for it."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine.rulebook import RULEBOOK
from blackjack_tui.profile.options import Options
from blackjack_tui.tui.options.catalogue import option_pages
from blackjack_tui.tui.options.kinds import OptionField
from blackjack_tui.tui.word_search import is_found_in

# What else each field is called, by its name. Its label, its page and its choices need not be repeated here.
OTHER_NAMES = {
    "theme": "colours colors scheme dark light mode appearance",
    "speed": "animation pace fast faster slow slower motion",
    "classic_pips": "style",
    "four_colours": "4 colors deck blind",
    "totals": "hand values hide",
    "felt": "cloth background dealer",
    "card_back": "design",
    "ascii": "unicode font symbols plain text",
    "minimum": "limits stakes",
    "maximum": "limits stakes",
    "new_bankroll": "money chips cash reset",
    "start_again": "reset restart erase wipe clear delete history starting over",
    "preset": "casino change",
    "typed_rules": "tokens custom",
    "decks": "number of",
    "blackjack_pays": "payout natural bj",
    "most_hands": "resplit splitting",
    "hit_split_aces": "hit draw",
    "peek": "no",
    "penetration": "penetration cut card",
    "continuous": "machine shuffling",
    "coach": "hints advice tips warnings",
    "standard": "grading",
    "system": "card count",
    "count": "running true hide",
    "shoe_percentage": "shoe percentage hide",
    "count_questions": "quiz questions",
    "unit": "size",
    "ramp": "spread betting",
    "others": "bots people seats",
    "mixed_company": "other players",
    "position": "position",
    "side_bets": "pairs 21+3",
}
_CHOSEN_BY_COMMANDS = ("theme", "preset")  # the palette has a command for each choice, which must not be outranked


class FoundOption(NamedTuple):
    name: str
    label: str
    about: str  # its page and its value
    by_label: bool  # and not by its other words


def find_options(query: str, options: Options) -> Iterator[FoundOption]:
    """The options in whose words every word of the query begins one."""
    for page, fields in option_pages().items():
        for field in fields:
            if is_found_in(query, f"{field.label} {page} {_other_words(field, options)}"):
                value = "" if field.action else f" · set to {field.text(options)}"
                yield FoundOption(field.name, field.label, f"Options, {page}{value}", is_found_in(query, field.label))


def _other_words(field: OptionField, options: Options) -> str:
    words = [OTHER_NAMES.get(field.name, "")]
    if field.name in RULEBOOK:
        words += [f"{choice.token} {choice.words} {choice.sentence}" for choice in RULEBOOK[field.name].choices]
    elif field.choices and field.name not in _CHOSEN_BY_COMMANDS:
        words += field.choices.offered(options).values()
    return " ".join(words)
