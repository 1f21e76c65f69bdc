"""What an unbalanced system's running count says of the shoe, over all the depths at which it occurs."""

import numpy as np

from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.counting import System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import RUNNING_COUNTS
from blackjack_tui.odds.openings import PLAIN_DECK
from blackjack_tui.odds.packing import Floats

_SEEN_AT_A_FIRST_DECISION = 3  # the hand and the up card


def balanced_tags(system: System) -> Floats:
    """The tags, less their average. Any system has a true count by these, and a balanced one's is its own."""
    return np.array(system.tags, dtype=np.float64) - system.of_deck / len(DECK)


def joint_chances(rules: Rules, system: System, true_counts: Floats) -> Floats:
    """[running count, true count]: how often a hand is played at both. The true counts are by `balanced_tags`.

    At each depth up to the cut card the running count follows a normal curve, and stands for one true count.
    """
    cards = len(DECK) * rules.decks
    seen = np.arange(cards * rules.penetration // 100) + _SEEN_AT_A_FIRST_DECISION
    variance = np.var([system.tag(card) for card in DECK])
    usual = system.start(rules.decks) + system.of_deck * seen / len(DECK)
    surplus = np.array(RUNNING_COUNTS)[:, None] - usual
    chances = np.exp(-0.5 * surplus**2 / (variance * seen * (cards - seen) / (cards - 1)))
    chances /= chances.sum(axis=0) * len(seen)

    # The colour of a seven moves Red 7's count, but says nothing of the values that are left.
    share_from_values = PLAIN_DECK @ balanced_tags(system) ** 2 / (len(DECK) * variance)
    true = share_from_values * surplus * len(DECK) / (cards - seen)
    nearest = np.searchsorted((true_counts[1:] + true_counts[:-1]) / 2, true)
    rows = zip(nearest, chances, strict=True)
    return np.array([np.bincount(places, weights, len(true_counts)) for places, weights in rows])
