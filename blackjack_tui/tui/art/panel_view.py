"""All that the panel beside the table can be given to show."""

from typing import NamedTuple

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.review.records import Records
from blackjack_tui.review.today import LastRound, Today
from blackjack_tui.session.notes import ModeProgress


class CallOut(NamedTuple):
    title: str
    words: str


class PanelView(NamedTuple):
    advice: Advice | None = None
    played: Action | None = None  # if the advice is about a play already made
    idle: str = ""  # in place of advice
    advice_due: bool = False  # its room is kept for it
    rules: Rules | None = None
    limits: Limits | None = None
    progress: ModeProgress | None = None
    side_bet_edges: tuple[tuple[str, float], ...] = ()  # each name, and the house's edge as a share of the bet
    last_rounds: tuple[LastRound, ...] = ()  # newest first
    today: Today | None = None
    records: Records | None = None
    call_out: CallOut | None = None
