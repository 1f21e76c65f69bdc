"""The way in to every calculation that needs NumPy. Importing this is quick: NumPy is loaded by the first call."""

from typing import TYPE_CHECKING

from blackjack_tui.lazy import lazy_function

if TYPE_CHECKING:
    from blackjack_tui.odds.chart import chart, column, house_edge, removal_effects, rescue_totals
    from blackjack_tui.odds.indices import compute_departures, compute_indices
    from blackjack_tui.odds.values import action_values, dealer_outcomes
else:
    chart = lazy_function("blackjack_tui.odds.chart", "chart")
    column = lazy_function("blackjack_tui.odds.chart", "column")
    house_edge = lazy_function("blackjack_tui.odds.chart", "house_edge")
    removal_effects = lazy_function("blackjack_tui.odds.chart", "removal_effects")
    rescue_totals = lazy_function("blackjack_tui.odds.chart", "rescue_totals")
    compute_departures = lazy_function("blackjack_tui.odds.indices", "compute_departures")
    compute_indices = lazy_function("blackjack_tui.odds.indices", "compute_indices")
    action_values = lazy_function("blackjack_tui.odds.values", "action_values")
    dealer_outcomes = lazy_function("blackjack_tui.odds.values", "dealer_outcomes")

__all__ = [
    "action_values",
    "chart",
    "column",
    "compute_departures",
    "compute_indices",
    "dealer_outcomes",
    "house_edge",
    "removal_effects",
    "rescue_totals",
]
