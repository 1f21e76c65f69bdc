"""Climbs, rooms, favours, twists and bets as players write them."""

import re
from collections.abc import Mapping

from blackjack_tui.engine.errors import BlackjackError, did_you_mean, quoted
from blackjack_tui.modes.climb.favours import FAVOURS, PRIZE_FAVOURS, Favour
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, LEVELS, ClimbRoom, Level
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.twists import Twist
from blackjack_tui.reading.amounts import THOUSANDS
from blackjack_tui.reading.text import plain_words

_NUMBER = rf"{THOUSANDS}|\d+"
_SETTING = r"[ ,]*-{0,2}(seed|level|won)[ =:]*(\d+)"
_BY_NUMBER = rf"(?:blackjack )?(?:climb ?)?(?:number |no\.? ?|#)?({_NUMBER})((?:{_SETTING})*)"
_COPIED_LINE = (
    r"(?:.*?blackjack climb (?P<number>\d+):.*?)?(?:\$ )?(?:\S*blackjack[-_] ?tui )?"
    rf"-{{1,2}}game[ =]climb(?P<settings>(?:{_SETTING})+)"
)
_QUOTES_AND_STOPS = " '\"`.!"
_NOTHING = ("", "none")


def numbered_level(number: int) -> Level:
    if not 1 <= number <= len(LEVELS):
        raise BlackjackError(f"There is no level {number}. The levels are 1 to {len(LEVELS)}.")
    return LEVELS[number - 1]


def numbered_route(number: int, level_number: int = 1, won: int = 0) -> Route:
    """The climb with this number, level and count of favours won. One that cannot be is refused."""
    if number < 0:
        raise BlackjackError(f"A climb's number is never negative, so there is no climb {number}.")
    if not 0 <= won <= len(PRIZE_FAVOURS):
        raise BlackjackError(f"The favours won are from 0 to {len(PRIZE_FAVOURS)}, not {won}.")
    return Route(number, numbered_level(level_number).number, won)


def parse_route(text: str) -> Route:
    """The climb in `123`, `climb 123`, `123 level 2 won 3`, or a whole copied line or the command at its end."""
    words = " ".join(plain_words(text).split()).strip(_QUOTES_AND_STOPS)
    if found := re.fullmatch(_BY_NUMBER, words, re.ASCII):
        return _route_with(found[2], found[1].replace(",", ""))
    if found := re.fullmatch(_COPIED_LINE, words, re.ASCII):
        return _route_with(found["settings"], found["number"])
    if re.search(r"climb \d+:", words):
        raise BlackjackError("That line does not end as it was copied. Paste all of it, or type the climb's number.")
    lead = f"{quoted(text.strip())} is not a climb. " if words else ""
    raise BlackjackError(f"{lead}Type a climb's number, such as 123, or paste a friend's whole line.")


def _route_with(settings: str, number: str | None) -> Route:
    given = {"seed": int(number)} if number else {}
    for name, figures in re.findall(_SETTING, settings):
        if given.setdefault(name, int(figures)) != int(figures):
            raise BlackjackError(f"That gives both {given[name]} and {figures} for the climb's {name}.")
    if "seed" not in given:
        raise BlackjackError("That command has no --seed, which is the climb's number.")
    return numbered_route(given["seed"], given.get("level", 1), given.get("won", 0))


def parse_chips(text: str) -> int:
    """The bet in `3`, `three`, `3 chips` or `bet 3`."""
    if found := re.fullmatch(r"(?:bet )?(\d+)(?:\.0{0,2})? ?(?:chips?)?", plain_words(text), re.ASCII):
        return int(found[1])
    raise BlackjackError(f"{quoted(text.strip())} is not a bet. Type a whole number of chips, such as 3.")


def parse_room(text: str) -> ClimbRoom:
    """The room in `3`, `room 3` or `Riverboat`."""
    typed = "".join(_words(text)).removeprefix("room").removeprefix("the")
    is_plain = not re.search(r"-\s*\d|\d\D+\d", plain_words(text))  # neither negative nor in two parts
    for room in CLIMB_ROOMS:
        if is_plain and typed in (str(room.number), "".join(_words(room.title)).removeprefix("the")):
            return room
    raise BlackjackError(f"{quoted(text.strip())} is not a room. The rooms are 1 to {len(CLIMB_ROOMS)}.")


def parse_favours(text: str) -> tuple[Favour, ...]:
    """Favours by key or by name, as in `ace low` or `Ace High, Tortoise`."""
    names = {favour.name.removeprefix("The "): favour.key for favour in FAVOURS.values()}
    names |= {favour.name: favour.key for favour in FAVOURS.values()}
    names |= {key: key for key in FAVOURS} | {"color": "colour", "no tens": "no-ten"}
    return tuple(FAVOURS[key] for key in _keys_in(text, names, "favour"))


def parse_twists(text: str) -> tuple[Twist, ...]:
    """Twists by key or by name, as in `h17 push22` or `Ties lose`."""
    names = {twist.label: twist.value for twist in Twist} | {twist.value: twist.value for twist in Twist}
    names |= {"no tens": Twist.NO_TENS.value, "no 10s": Twist.NO_TENS.value}
    return tuple(map(Twist, _keys_in(text, names, "twist")))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", plain_words(text.replace("_", " ")).replace("'", ""))


def _spellings(name: str) -> set[str]:
    """The name with nothing between its words, and with its numbers in digits or as they are written."""
    return {"".join(_words(name)), re.sub(r"\W", "", name.lower())}


def _keys_in(text: str, key_by_name: Mapping[str, str], kind: str) -> list[str]:
    """The keys of the things that are named. Between commas the longest name wins, so `twenty one` is one thing."""
    key_by_spelling = {spelling: key for name, key in key_by_name.items() for spelling in _spellings(name)}
    keys: list[str] = []
    if "".join(_words(text)) in _NOTHING:
        return keys
    for part in re.split(r"[,;/|+&\n]|\band\b", text, flags=re.IGNORECASE):
        words = _words(part)
        while words:
            length = next((n for n in range(len(words), 0, -1) if "".join(words[:n]) in key_by_spelling), 0)
            if not length:
                hint = did_you_mean(words[0], key_by_name)
                known = ", ".join(dict.fromkeys(key_by_name.values()))
                raise BlackjackError(f"{quoted(words[0])} is not a {kind}.{hint} The {kind}s are {known}.")
            key = key_by_spelling["".join(words[:length])]
            if key in keys:
                raise BlackjackError(f"The {kind} {key} is named twice. Each counts only once.")
            keys.append(key)
            del words[:length]
    return keys
