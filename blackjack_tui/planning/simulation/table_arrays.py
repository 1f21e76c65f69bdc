"""A table turned into arrays: all that dealing its rounds needs."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import check_seats
from blackjack_tui.planning.simulation.arrays import Ints
from blackjack_tui.planning.simulation.hands import Hands
from blackjack_tui.planning.simulation.plays import Plays, player_plays, steady_plays
from blackjack_tui.planning.simulation.prospects import Prospects, work_out
from blackjack_tui.planning.simulation.showdown import Boxes, dealer_hands, finished_boxes
from blackjack_tui.planning.survey import Table, Tactics
from blackjack_tui.progress import Progress, tell
from blackjack_tui.strategy.company import chart_codes
from blackjack_tui.strategy.uncounted import check_counted

_TYPICAL_COUNT = 1  # whose plays the prospects assume


class TableArrays(NamedTuple):
    rules: Rules
    system: System
    insurance: int | None  # the count from which it is taken
    opening: Ints  # [first card, second card]: the hand
    after: Ints  # [hand, card]
    player: Plays
    others: tuple[Plays, ...]
    dealer: Ints  # [her hand, card]
    boxes: Boxes
    prospects: Prospects
    tactics: Tactics


def to_arrays(table: Table, progress: Progress | None = None) -> TableArrays:
    rules, system, others, indices, tactics = table
    check_counted("plan", rules)
    check_seats(rules, others, tactics.most_boxes)
    codes = chart_codes(rules, progress)
    hands = Hands(rules)
    dealer = dealer_hands(rules)
    boxes = finished_boxes(rules)
    player = player_plays(hands, indices)
    tell(progress, 1)
    scale = system.running_scale(rules.decks)
    typical_count = scale.at_true_count(_TYPICAL_COUNT) if scale else _TYPICAL_COUNT
    (typical,) = player.played[player.layers(np.array([typical_count]))]
    return TableArrays(
        rules,
        system,
        indices.insurance if indices else None,
        hands.opening,
        hands.after,
        player,
        (steady_plays(hands, codes),) * others if others else (),
        dealer,
        boxes,
        work_out(rules, hands, typical, dealer, boxes),
        tactics,
    )
