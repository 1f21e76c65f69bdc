"""A finished round, as a mode judges it. The modes read these and storage keeps them, so they live beneath both."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.situation import Situation


class GradedPlay(NamedTuple):
    """One decision, with its grade."""

    hand: tuple[Card, ...]
    situation: Situation
    action: Action
    best: Action
    right: bool
    cost_cents: float


class FinishedHand(NamedTuple):
    cards: tuple[Card, ...]
    bet_cents: int
    outcome: Outcome


class PlayedRound(NamedTuple):
    """A round's bets, decisions and result. While it is open, the result is not yet filled in."""

    bets_cents: tuple[int, ...]
    side_cents: int  # staked on side bets
    running: float  # the count before the deal
    true: int
    choices: tuple[GradedPlay, ...] = ()
    hands: tuple[FinishedHand, ...] = ()
    dealer: tuple[Card, ...] = ()
    net_cents: int = 0  # with insurance and side bets
    side_net_cents: int = 0
    counted_right: bool | None = None  # if the count was asked for after it

    @property
    def mistakes(self) -> list[GradedPlay]:
        return [choice for choice in self.choices if not choice.right]
