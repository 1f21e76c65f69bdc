"""What the readers of players' own words share."""

import re
from collections.abc import Iterable

from blackjack_tui.engine.errors import BlackjackError, check_length, quoted

_COUNTING = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
NUMBER_WORDS = {
    word: str(number) for number, word in enumerate([*_COUNTING.split(), "eighteen", "nineteen", "twenty"], 1)
}
_ONE_TO_NINE = "|".join(_COUNTING.split()[:9])
_PLAINLY = {"−‐‑‒–—": "-", "‘’": "'", "“”": '"', "×": "x", "≤": "<=", "≥": ">=", "→⇒": "->", "\ufeff\u200b\ufe0f": ""}
_PLAIN = {ord(mark): plain for marks, plain in _PLAINLY.items() for mark in marks}
_BULLET = r"^(?:[•·◦▪‣●] ?|\* |- (?!\d))"
_RULED_LINE = r"[-=_|:+ ]*"
_POINTED_THOUSANDS = r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)"
_SHORTEST_WORD_WITH_A_WRONG_LETTER = 5


def tidy(text: str) -> str:
    """With a word processor's marks as a keyboard has them, and single spaces. Lines are kept."""
    return "\n".join(" ".join(line.split()) for line in text.translate(_PLAIN).strip().splitlines())


def with_digits(text: str) -> str:
    text = re.sub(rf"\btwenty[ -]?({_ONE_TO_NINE})\b", lambda words: f"2{NUMBER_WORDS[words[1]]}", text)
    return re.sub("[a-z]+", lambda word: NUMBER_WORDS.get(word[0], word[0]), text)


def plain_words(text: str) -> str:
    """The text tidied, in lower case and with numbers in digits. A text that is too long is refused."""
    check_length(text)
    return with_digits(tidy(text).lower())


def listed_lines(text: str) -> list[str]:
    """The tidied lines that say something, without a list's bullets or numbering, or the lines ruled in a table."""
    lines = [line for line in tidy(text).splitlines() if not re.fullmatch(_RULED_LINE, line)]
    numbered = [line for line in lines if re.match(r"\d+[.)] ", line)]
    if len(numbered) > 1 and all(line.startswith((f"{n}. ", f"{n}) ")) for n, line in enumerate(numbered, 1)):
        return [line.partition(" ")[2] if line in numbered else line for line in lines]
    lines = [re.sub(_BULLET, "", line) for line in lines]
    dashed = [line for line in lines if re.match(r"- \d", line)]
    if len(lines) > 1 and not any(re.match(r"[+-]?\d", line) for line in lines):  # else the dash could be a minus
        return [line[2:] if line in dashed else line for line in lines]
    return lines


def check_thousands(figures: str) -> None:
    """Refuses `20.000`, which is twenty in some countries and twenty thousand in others."""
    if found := re.search(_POINTED_THOUSANDS, figures):
        whole = found[0].replace(".", "")
        if found[0].count(".") > 1:
            raise BlackjackError(f"{quoted(found[0])} has points between its thousands. Write {whole}.")
        raise BlackjackError(
            f"Is {quoted(found[0])} {float(found[0]):g} or {int(whole):,}? Write {float(found[0]):g} or {whole}."
        )


def hint_at_slip(typed: str, known: Iterable[str]) -> str:
    """` Did you mean H17?` if a slip of the finger would explain what was typed, and otherwise nothing."""
    meant = next((word for word in known if _is_slip(typed.lower(), word.lower())), None)
    return f" Did you mean {meant}?" if meant else ""


def _is_slip(typed: str, meant: str) -> bool:
    """Two keys swapped or one struck twice; in a long word, also one letter wrong, missing or extra.

    In a short code another letter is another rule, as is another digit anywhere, and an N in front is a denial.
    """
    if typed == meant or len(meant) < 3 or typed == f"n{meant}":
        return False
    places = range(len(meant))
    swapped = {meant[:at] + meant[at + 1] + meant[at] + meant[at + 2 :] for at in places[:-1]}
    doubled = {meant[: at + 1] + meant[at:] for at in places if meant[at].isalpha()}
    if typed in swapped | doubled:
        return True
    if len(meant) < _SHORTEST_WORD_WITH_A_WRONG_LETTER or not (typed.isalpha() and meant.replace("-", "").isalpha()):
        return False
    typed_less_one = [typed[:at] + typed[at + 1 :] for at in range(len(typed))]
    meant_less_one = [meant[:at] + meant[at + 1 :] for at in places]
    one_wrong = any(ours == theirs for ours, theirs in zip(typed_less_one, meant_less_one, strict=False))
    return one_wrong or typed in meant_less_one or meant in typed_less_one
