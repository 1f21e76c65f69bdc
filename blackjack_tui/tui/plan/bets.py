"""Changing one part of a draft's ramp: a count's bet, its boxes, or the leaving point."""

import re

from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.planning.draft import Draft
from blackjack_tui.reading.text import plain_words
from blackjack_tui.strategy.ramps import BELOW_ANY_COUNT, BoxedBet, Ramp

_NEVER = r"|never|none|no|off|stay"
_LEAVING_POINT = r"(?:leave )?(?:at )?(?:[tr]c ?)?(?P<sign>[+-]|minus|plus)? ?(?P<size>\d{1,3})(?: or less)?"


def with_bets(draft: Draft, changed: dict[int, BoxedBet], listed: range) -> Draft:
    """The draft with other bets at some counts. The counts at the ends of `listed` stand for all beyond them."""
    ramp = draft.stakes.ramp
    bets = {count: ramp.bet(count) for count in listed if not ramp.leaves(count)}
    return draft.with_ramp(Ramp.through(bets | changed, ramp.leave_at))


def with_boxes(draft: Draft, count: int, boxes: int, listed: range) -> Draft:
    """The draft with so many boxes at a count. Higher counts then have no fewer, and lower counts no more."""
    ramp = draft.stakes.ramp
    if ramp.leaves(count) or not ramp.units(count):
        raise BlackjackError(f"Nothing is bet at {signed(count)}, so it has no boxes.")

    def bet_at(each: int) -> BoxedBet:
        if each == count:
            return BoxedBet(ramp.units(each), boxes)
        nearer = max if each > count else min
        return BoxedBet(ramp.units(each), nearer(boxes, ramp.boxes(each)))

    return with_bets(draft, {each: bet_at(each) for each in listed if not ramp.leaves(each)}, listed)


def with_leaving_point(draft: Draft, count: int | None) -> Draft:
    return draft.with_ramp(draft.stakes.ramp._replace(leave_at=count))


def next_leaving_point(draft: Draft, step: int) -> Draft:
    """The leaving points run from just below a fresh shoe's count downwards. Beyond the highest is never."""
    highest = round(draft.system.start(draft.venue.rules.decks)) - 1
    present = draft.stakes.ramp.leave_at
    if present is None:
        return with_leaving_point(draft, highest)
    count = max(BELOW_ANY_COUNT + 1, min(present + step, highest + 1))
    return with_leaving_point(draft, count if count <= highest else None)


def typed_leaving_point(draft: Draft, text: str) -> Draft:
    words = plain_words(text)
    if re.fullmatch(_NEVER, words):
        return with_leaving_point(draft, None)
    match = re.fullmatch(_LEAVING_POINT, words, re.ASCII)
    if not match or int(match["size"]) >= -BELOW_ANY_COUNT:
        raise BlackjackError(f"{quoted(text.strip())} is not a count to leave at, such as -2, or never.")
    size = int(match["size"])
    return with_leaving_point(draft, -size if match["sign"] in ("-", "minus") else size)
