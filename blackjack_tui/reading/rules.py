"""A table's rules as people type them: perhaps a preset, and then tokens or players' own words."""

import re

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.rulebook import BY_TOKEN
from blackjack_tui.engine.rules import PRESETS, Rules, Said

_ALIASES = {"SD": "1D", "DD": "2D", "DOA": "DA2"} | {token.replace(":", "/"): token for token in BY_TOKEN}
_PRESET_NAMES = "|".join(name.replace("-", r"(?:[-_]|[\s,;]*)") for name in PRESETS)
_NOT_A_PRESET = r"european (?:no.)?hole|european no.peek|spanish[ _-]*decks?\b"
_REST_OF_THE_NAME = r" vegas|(?<=spanish)[ _-]*(?:21|twenty[ -]?one)|(?<=bet)[ _-]*(?:blackjack|bj)"
_PRESET_FIRST = rf"(?i)[\s,;]*(?:(?:las )?vegas )?(?!{_NOT_A_PRESET})({_PRESET_NAMES})(?:{_REST_OF_THE_NAME})?(?![\w-])"


def parse_rules(text: str) -> Rules:
    preset, rest = _split_preset(text)
    base = Rules.from_stored(preset)
    said = _plain_tokens(rest)
    if any(token not in BY_TOKEN for _, token in said):
        # Imported late, so that a start with tokens alone does not wait for the tables of phrases.
        from blackjack_tui.reading.rule_phrases import read_rules

        said = read_rules(rest, base)
        if not said and not preset:
            raise BlackjackError(f"{quoted(rest)} names no rule. Write rules like 6D H17 DAS LS.")
    return base.changed_by(said)


def _split_preset(text: str) -> tuple[str, str]:
    """The tokens of the preset that leads the text, if one does, and the rest of the text."""
    if not text[:1].isdigit() and (match := re.match(_PRESET_FIRST, text)):
        letters = re.sub(r"[\W_]", "", match[1].lower())
        for name, tokens in PRESETS.items():
            if name.replace("-", "") == letters:
                return tokens, text[match.end() :]
    return "", text


def _plain_tokens(text: str) -> list[Said]:
    """Each word as it was typed, and as a token."""
    words = text.replace(",", " ").replace(";", " ").split()
    return [Said(word, _ALIASES.get(word.upper(), word.upper())) for word in words]
