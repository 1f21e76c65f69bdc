"""Blackjack for the terminal, and its rules engine as a library. The names below are the whole public interface."""

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card, Rank, Suit
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.simple import Duel, Solo
from blackjack_tui.library import Casino, Odds, Strategy

__all__ = [
    "Action",
    "BlackjackError",
    "Card",
    "Casino",
    "Duel",
    "Hand",
    "Odds",
    "Outcome",
    "Rank",
    "Rules",
    "Solo",
    "Strategy",
    "Suit",
]
