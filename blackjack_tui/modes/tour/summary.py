"""How a visit to a stop went."""

from collections import Counter
from typing import NamedTuple

from blackjack_tui.coaching.advice import verb
from blackjack_tui.engine.played import GradedPlay
from blackjack_tui.modes.tour.stars import StarProgress
from blackjack_tui.modes.tour.stops import Stop


class StopSummary(NamedTuple):
    stop: Stop
    stars: tuple[StarProgress, ...]  # in this visit
    net_cents: int
    right_plays: int
    plays: int
    mistakes: tuple[str, ...]  # the costliest first
    takeaway: str
    opened: Stop | None  # by this visit
    won_decor: bool  # likewise


def in_words(mistake: GradedPlay) -> str:
    """A mistake as `Hard 16 v 10: hit, do not stand`."""
    name = mistake.situation.name
    return f"{name[0].upper()}{name[1:]}: {verb(mistake.best)}, do not {verb(mistake.action)}"


def mistakes_in_words(choices: list[GradedPlay]) -> tuple[str, ...]:
    """The mistakes among these plays, the costliest first. Each is listed once, however often it was made."""
    wrong = sorted((choice for choice in choices if not choice.right), key=lambda choice: -choice.cost_cents)
    tally = Counter(map(in_words, wrong))
    return tuple(words if times == 1 else f"{words} ×{times}" for words, times in tally.items())
