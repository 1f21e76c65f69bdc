"""Table rules in players' own words, turned into tokens: `6 decks, dealer hits soft 17` is `6D H17`.

The text is cut into words, each word takes its usual spelling, and the longest phrase that fits is read at each place.
A token needs no row here. Another way to say one is a row of `_PHRASES`.
"""

import math
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError, check_length, did_you_mean, quoted
from blackjack_tui.engine.typed import NUMBER_WORDS, tidy

# Idioms that are rewritten before the text is cut into words. `never` denies the phrase before it.
_IDIOMS = {
    r"\b(?:cards )?(?:dealt )?face[- ]?down\b|\bhand[- ]?held\b": "pitch",
    r"\b(?:cards )?(?:dealt )?face[- ]up\b": "faceup",
    r"\b(?:a|one) deck and a half|\bdeck and a half|\bone and a half decks?": "1.5 decks",
    r"(?<![\w:/.])(\d) ?(?:½|1/2(?= decks?))": r"\1.5",
    r"½|\b(?:a )?half(?:[ -](?:of )?a)?(?=[ -]deck)|(?<![\d.])1/2(?= deck\b)": "0.5",
    r"\ba(?= deck)": "1",
    r"(?<=\d\.\d)d\b|(?<=\d)d(?=[hs]17)": " decks ",
    r"(?:^|(?<=[%,])) ?deck (?=pen)": " ",
    r"\b9[, ]+10[, ]+(?:(?:and|or|&) )?11\b": "9-11",
    r"\b10, ?11\b": "10-11",
    r"\b(?:not (?:allowed|offered|permitted|available)|disallowed)|[:=] ?no(?:ne)?\b(?= ?[\w ]+[:=])": " never",
    r"(?<![^\s,(])!(?=[a-z])": "no ",
    r"\b(?:can|does|do)n?'t|\bcannot|\bw/o\b": "no",
    r"\bw/|'s\b|\b(?:up|out) (?=to|of)|(?<=17)s\b": " ",
    r"\bto (?=\d times)": "",
    r"\bre[- ]?split": "resplit",
    r"\bcut[ -]card(?: at)?(?= [\d.]+ ?%)": "pen",
    r"\b(?:behind|from) the (?:cut card|end|back)": "cut",
}
_SPELLINGS = {
    "deck": "decks dk dks deckers decker",
    "hit": "hits hitting draw draws",
    "stand": "stands standing stay stays",
    "double": "doubles doubling dbl",
    "split": "splits splitting",
    "resplit": "resplits resplitting",
    "ace": "aces",
    "hand": "hands",
    "pairs": "pair",
    "card": "cards",
    "times": "time x",
    "surrender": "surrenders surr sur sr",
    "peek": "peeks peeking peak peaks checks",
    "pen": "penetration",
    "pitch": "pitched",
    "shuffler": "shufflers shuffle shuffles shuffling shuffled",
    "dealt": "deal deals",
    "cut": "cuts cutoff",
    "against": "v vs versus",
    "no": "not non without none",
    "or": "nor",
    "%": "percent pct",
    "10": "tens",
    ",": "; | ( ) [ ] { } . \n • ·",
    "": "dealer the an on of at for with and is are has gets get receive receives allowed offered permitted available "
    "yes ok be can may must does you player only all first down off game table rule rules shoe bj blackjack blackjacks "
    "natural naturals pays pay paid paying payout about approx max maximum total totals",
}
_USUAL = {word: usual for usual, words in _SPELLINGS.items() for word in words.split(" ")} | NUMBER_WORDS

# Patterns over usual words, and their tokens. `#` is a number, which takes the place of `{}`.
_PHRASES = {
    "# (d|deck)|deck #(?! (d|deck|:) )": "{}D",
    "sd|single (d|deck)": "1D",
    "dd|double deck": "2D",
    "(h|hit) (s|soft)? 17|hs 17": "H17",
    "(s|stand) (s|soft|any)? 17|ss 17|hit 16 ,? stand (soft)? 17": "S17",
    "even money": "1:1",
    "doa (2)?|da (2)?|d 2|(d|dd|double) (any (2)?|anything) (card|hand)?": "DA2",
    "(d|dd|double) (hard)? 9 ((-|/|to|through)? (10 (-|/|or)?)? 11)?": "D9",
    "(d|dd|double) (hard)? 10 ((-|/|to|or)? 11)?": "D10",
    "ds|(dd|double) after (a)? split": "DAS",
    "sp #|rsp #|rs #|(split|resplit) (pairs)? (to)? # (hand)?|# hand": "SP{}",
    "spl 1|split (once|1 times)|1 split": "SP2",
    "spl 2|split (twice|2 times)|resplit once|2 split(?! (to|ace) )": "SP3",
    "spl 3|(split|resplit) 3 times|3 split(?! (to|ace) )|resplit (pairs)?|rsp|rs": "SP4",
    "resplit (split)? ace|ace resplit|spa (2|3)": "RSA",
    "(rsa|resplit ace) (to)? (?=[34] (?!d |deck |: |/ |to ))# (hand)?": "RSA SP{}",
    "split any pairs": "",
    "split ace once|spa 1": "NRSA",
    "hit (to)? (split)? ace": "HSA",
    "split ace 1 card|1 card (to)? (each)? split ace": "NHSA",
    "(american|us)? (hole card|holecard) (peek)?|peek (ace (or|/)? 10)?|american|ahc": "PEEK",
    "nhc|(european|euro) no (hole (card)?|peek)|no hole (card)?": "ENHC",
    "lsr|(late)? surrender|surrender late": "LS",
    "esr|(full)? early surrender|surrender early|full es": "ES",
    "(es|esr|early surrender) (against)? (a)? (10|t)|(es|early surrender) (except|no) (against)? ace": "ES10",
    "csms|(continuous|continuously) (shuffler)? (machine)?": "CSM",
}
_DENIED = {
    "H17": "S17",
    "S17": "H17",
    "DAS": "NDAS",
    "SP4": "SP2",
    "RSA": "NRSA",
    "HSA": "NHSA",
    "PEEK": "ENHC",
    "LS": "NS",
    "PITCH": "FACEUP",
    "CSM": "NCSM",
}
_REFUSED = {
    "obo|original bets?": "OBO (original bets only) is not dealt here, but PEEK has the same odds. "
    "Write PEEK in place of ENHC and OBO.",
}
# Text with two readings, as it was typed.
_UNCLEAR = {
    r"(?<=[\w,] )-(?:das|rsa|hsa|ls)\b": "could be a dash before the rule, or deny it. Leave it out, or write 'no'.",
    r"\beven money:? (?:is )?(?:offered|allowed|available)": "could be insurance on a blackjack, which needs no rule, "
    "or a blackjack that pays 1:1. Leave it out, or write 1:1.",
    r"\bno (?:das|rsa|hsa|ls)/(?:das|rsa|hsa|ls)\b": "could deny both rules, or only the first. "
    "Join them with 'or' for both, or part them with a comma.",
    r"\b\w+ no \w+ (?:yes|no) *(?=,|$)": "could deny the rule before 'no', or the one after. "
    "Part the rules with commas.",
}
_PAYOUT = "# (:|to|-|/) #"
# How deep the shoe is dealt: an amount, perhaps out of so many decks, and perhaps which side of the cut card it is.
_SIDE = "pen|dealt|cut"
_AMOUNT = "(?P<amount>(?![0-9]{2} /)[0-9.]+) (/ (?P<of>[1-8])(?! : ) (deck|d(?! (9|10) ))?|(?P<unit>%|deck|card))?"
_DEPTHS = (
    f"(?P<side>{_SIDE}) {_AMOUNT} (?P<last>(cut|dealt)(?! [0-9]))?",
    f"(?![0-9] deck ({_SIDE}) [0-9.]+ (deck |card |% |/ |, |$|(?!: |d |to |- )[a-z])){_AMOUNT} (?P<side>{_SIDE})",
    f"(?=[0-9.]+ (%|/ [1-8]) ){_AMOUNT}(?P<side>)",
)


class Said(NamedTuple):
    typed: str
    token: str


class _Word(NamedTuple):
    usual: str
    start: int
    end: int


def read_rules(text: str, tokens: Collection[str], presets: Collection[str], decks: int) -> list[Said]:
    """The tokens that the text says. A cut card is placed in a shoe of `decks`, unless the text names another."""
    check_length(text)
    reader = _Reader(text, tokens, presets)
    said = list(reader.read())
    decks = next((int(token[0]) for _, token in said if re.fullmatch(r"\dD", token)), decks)
    said += [Said(typed, _penetration(typed, depth, decks)) for typed, depth in reader.depths]
    for typed, token in said:
        if token not in tokens:
            usual = "" if token == typed.upper() or len(token) > 8 else f", or {token}"
            raise BlackjackError(f"Unknown rule {quoted(typed)}{usual}. {_range_of(token, tokens)}")
    return said


class _Reader:
    def __init__(self, text: str, tokens: Collection[str], presets: Collection[str]) -> None:
        self.text = re.sub(r"(?<=\d)(?: decks?)? (?:out )?of (?=\d)", "/", tidy(text), flags=re.I)
        for idiom, plainly in _IDIOMS.items():
            self.text = re.sub(idiom, plainly, self.text, flags=re.I)
        for unclear, why in _UNCLEAR.items():
            if found := re.search(unclear, tidy(text), flags=re.I):
                raise BlackjackError(f"{quoted(found[0])} {why}")
        self.tokens, self.presets = tokens, presets
        self.words = list(self._cut())
        self.depths: list[tuple[str, re.Match[str]]] = []

    def _cut(self) -> Iterator[_Word]:
        for match in re.finditer(
            r"(?<![^\W\d])\d*\.\d+|\d+|[^\W\d_]+|(?<=\d) ?[:-] ?(?=\d)|[^ :=_&+~*'\"!-]", self.text
        ):
            word = match[0].lower().strip(" ")
            denied = re.fullmatch("no?(das|ds|rsa|rs|rsp|hsa|ls|lsr|sr|sur|surr|surrender|peek|csm)", word)
            for part in ("no", denied[1]) if denied else (word,):
                if usual := _USUAL.get(part, part):
                    yield _Word(usual, *match.span())

    def read(self) -> Iterator[Said]:
        place, denying = 0, False
        while place < len(self.words):
            first = place
            if self._at(place) in (",", "/", "-", ":"):
                place += 1
                continue
            length, tokens, depth = self._longest(place)
            denying = not length and (self._at(place) == "no" or (denying and self._at(place) == "or"))
            if denying:
                place += 1
                length, tokens, depth = self._longest(place)
            if not length:
                raise self._unknown(min(place, len(self.words) - 1))
            place += length
            if self._at(place) == "never" or (self._at(place) == "no" and self._at(place + 1) in (",", "")):
                place, denying = place + 1, True
            typed = self.text[self.words[first].start : self.words[place - 1].end]
            if denying:
                if tokens not in _DENIED:
                    raise BlackjackError(f"{quoted(typed)} does not say what the rule is. Write the one that applies.")
                tokens = _DENIED[tokens]
            if depth:
                self.depths.append((typed, depth))
            yield from (Said(typed, token) for token in tokens.split())

    def _at(self, place: int) -> str:
        return self.words[place].usual if place < len(self.words) else ""

    def _longest(self, place: int) -> tuple[int, str, re.Match[str] | None]:
        """How many words the longest phrase here takes, its tokens, and the depth of the cut card if it gives one."""
        rest = "".join(f"{word.usual} " for word in self.words[place : place + 12])
        for phrase, why in _REFUSED.items():
            if _match(phrase, rest):
                raise BlackjackError(why)
        found: list[tuple[str, str, re.Match[str] | None]] = []
        for token in self.tokens:
            if rest.startswith(spelled := "".join(f"{part} " for part in re.findall(r"\d+|\D+", token.lower()))):
                found.append((spelled, token, None))
        for phrases, tokens in _PHRASES.items():
            for phrase in _alternatives(phrases):
                if match := _match(phrase, rest):
                    found.append((match[0], tokens.format(*re.findall(r"[\d.]+", match[0])), None))
        if match := _match(_PAYOUT, rest):
            payout = ":".join(re.findall(r"[\d.]+", match[0]))
            if payout in self.tokens or "/" not in match[0]:
                found.append((match[0], payout, None))
        for phrase in _DEPTHS:
            if match := _match(phrase, rest):
                found.append((match[0], f"{match['of']}D" if _counts_decks(match) else "", match))
        words, tokens, depth = max(found, key=lambda each: len(each[0]), default=("", "", None))
        return len(words.split()), tokens, depth

    def _round(self, word: _Word, pattern: str) -> str:
        """The stretch of the text that fits the pattern and holds the word."""
        stretches = (each[0] for each in re.finditer(pattern, self.text) if each.start() <= word.start < each.end())
        return next(stretches, self.text[word.start : word.end])

    def _unknown(self, place: int) -> BlackjackError:
        vocabulary = {*re.findall("[a-z]+", " ".join([*_PHRASES, _SIDE, *self.tokens]).lower()), *_SPELLINGS}
        strange = (word for word in self.words[place:] if word.usual.isalpha() and word.usual not in vocabulary)
        word = next(strange, self.words[place])
        typed, shown = self._round(word, r"(?:[\w:%-]|\.(?=\d))+"), self._round(word, r"[^\s,;]+")
        if typed.lower() in self.presets:
            return BlackjackError(f"The preset {typed} must come first, and there can be only one.")
        if typed.replace(".", "").isdecimal():
            return BlackjackError(f"Unknown rule {quoted(typed)}. Say what it counts, as in 6D, SP4 or PEN75.")
        if word.usual in vocabulary and typed.isalpha():
            return BlackjackError(f"{quoted(typed)} is only part of a rule. Write rules like 6D H17 DAS LS.")
        meaningful = {*vocabulary, *_USUAL} - set(_SPELLINGS[""].split())
        known = [*self.tokens, *self.presets, *sorted(word for word in meaningful if len(word) > 3)]
        return BlackjackError(
            f"Unknown rule {quoted(shown)}.{did_you_mean(typed, [word for word in known if word != typed.lower()])} "
            f"Write rules like 6D H17 DAS LS, or start with a preset: {', '.join(self.presets)}."
        )


def _alternatives(phrases: str) -> list[str]:
    """A row's phrases apart, since a pattern takes the first that fits, and not the longest."""
    parts, depth = [""], 0
    for letter in phrases:
        depth += {"(": 1, ")": -1}.get(letter, 0)
        if letter == "|" and not depth:
            parts.append("")
        else:
            parts[-1] += letter
    return parts


def _match(phrase: str, words: str) -> re.Match[str] | None:
    """Whole words. A space in the phrase is the end of a word, so that one left out takes its space with it."""
    return re.match(f"(?:{phrase}) ".replace("#", "[0-9.]+").replace(" ", r"(?:\s|(?<!\S))"), words)


def _counts_decks(depth: re.Match[str]) -> bool:
    """`5/6` is five decks of six, but `3/4 pen` is three quarters of any shoe."""
    plain_fraction = depth["side"] and (depth["amount"], depth["of"]) in (("1", "2"), ("2", "3"), ("3", "4"))
    return bool(depth["of"]) and not plain_fraction


def _penetration(typed: str, depth: re.Match[str], decks: int) -> str:
    amount, unit, side = float(depth["amount"]), depth["unit"], depth.groupdict().get("last") or depth["side"]
    if depth["of"]:
        percent = 100 * amount / int(depth["of"])
    elif unit == "%" or (not unit and side == "pen" and amount > 8):
        percent, side = amount, side if side == "cut" else "dealt"
    elif not unit and side == "pen" and amount < 1:
        percent, side = 100 * amount, "dealt"
    else:
        in_cards = unit == "card" or (not unit and amount > 8)
        percent = 100 * amount / (52 * decks if in_cards else decks)
    dealt, cut_off = (f"PEN{math.floor(min(share, 999) + 0.5)}" for share in (percent, max(0, 100 - percent)))
    if side == "cut":
        return cut_off
    if side != "dealt" and percent < 50:
        raise BlackjackError(f"Is {quoted(typed)} dealt or cut off? Write {dealt} if dealt, or {cut_off} if cut off.")
    return dealt


def _range_of(token: str, tokens: Collection[str]) -> str:
    if token.startswith("PEN"):
        return "The cut card goes from PEN25 to PEN90."
    if token.startswith("SP"):
        return "A box splits to 2, 3 or 4 hands: SP2, SP3 or SP4."
    if ":" in token:
        return f"A blackjack pays one of {', '.join(each for each in tokens if ':' in each)}."
    return "Decks go from 1D to 8D."
