"""The chart's codes, and where house rules make a hand depart from its cell: the notes, and when to rescue.

A cell is the play with the best value over the row's two-card hands, weighted by their chances. Pairs have their own
rows and are left out of the others, but for hard 20. A note is made where another play is best:

- with more cards: over the row's hands of three to six cards, weighted by how often the best play reaches them. This
  is looked for only under a Charlie, DAN or BONUS.
- with a bonus in reach: for 6,7, 6,8, 7,8 or 7,7 in mixed suits, in one suit, or in spades.
- on a button: over the row's two-card hands, with only a button at stake.

A total is rescued if that is better over the doubled hands of that total, weighted in the same way.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.situation import Kind, kind_of
from blackjack_tui.odds.bonus import MOST_BONUS_CARDS, card_needed
from blackjack_tui.odds.cells import LETTER_OF, LETTERS, BonusInReach, Cell, CellNote, MoreCards, OnButton, Suiting
from blackjack_tui.odds.openings import NO_CARDS, ROW_HANDS, Openings, Values, mean_values, read_openings
from blackjack_tui.odds.packing import Floats
from blackjack_tui.odds.solution import Solution
from blackjack_tui.odds.stakes import BUTTON, OWN_BET, Stake

_OFF_THE_PATH = 1e-6  # the weight of a play that is not the best, so that hands which only it leads to still have one
_RESCUED_TOTALS = range(12, 21)


def code_of(values: Values) -> str:
    """The chart's code for the best of these plays."""
    best, *others = sorted(values, key=values.__getitem__, reverse=True)
    code = LETTER_OF[best]
    if best is Action.DOUBLE:
        code += LETTER_OF[next(other for other in others if other in (Action.HIT, Action.STAND))].lower()
    elif best is Action.SURRENDER:
        code += LETTER_OF[next(other for other in others if other is not Action.DOUBLE)].lower()
    return code


def row_values(row: str, openings: Openings) -> dict[Action, float]:
    """Each action's value over the row's two-card hands, weighted by their chances."""
    hands = [openings[hand] for hand in ROW_HANDS[row]]
    values = mean_values((opening.chance * opening.played, opening.values) for opening in hands)
    return {action: value for action, value in values.items() if action is not Action.SPLIT or row[0] == Kind.PAIR}


def with_notes(cells: Mapping[str, Cell], openings: Openings, solution: Solution) -> dict[str, Cell]:
    """One column's cells, with their notes."""
    rules = solution.rules
    on_button = read_openings(solution, 1, BUTTON, hands_in_box=2) if rules.free_split else None
    unsplit = _UnsplitHands(solution) if rules.charlie or rules.bonus or rules.double_any_cards else None
    noted = {}
    for row, cell in cells.items():
        notes: list[CellNote] = []
        if on_button:
            notes += _on_button(row, cell, on_button)
        if unsplit and kind_of(row) is not Kind.PAIR:
            notes += _more_cards(cell, unsplit.values_by_cards(row))
        if rules.bonus:
            notes += _bonus_in_reach(row, cell, openings)
        noted[row] = cell._replace(notes=tuple(notes))
    return noted


def totals_to_rescue(solution: Solution, stake: Stake) -> tuple[int, ...]:
    """The totals from 12 up on which a paid double of this stake is better given up."""
    hands = _UnsplitHands(solution)
    gain = solution.rescue(hands.numbers, stake) - solution.keep(hands.numbers, stake.doubled(free=False))
    by_total = np.bincount(hands.total, hands.doubled_into() * gain)
    return tuple(total for total in _RESCUED_TOTALS if by_total[total] > 0)


def _on_button(row: str, cell: Cell, on_button: Openings) -> Iterator[OnButton]:
    if ROW_HANDS[row] == [(10, 10)]:  # ten-values are never split for nothing
        return
    values = row_values(row, on_button)
    if kind_of(row) is Kind.PAIR and Action.SPLIT not in values:  # it is played by its total's row
        return
    code = code_of(values)
    if LETTERS[code[0]] is not cell.play(values):
        yield OnButton(code)


def _more_cards(cell: Cell, by_cards: Mapping[int, Values]) -> Iterator[MoreCards]:
    for cards, values in by_cards.items():
        code = code_of(values)
        if LETTERS[code[0]] is not cell.play(values):
            cell = cell._replace(code=code)
            yield MoreCards(code, cards)


def _bonus_in_reach(row: str, cell: Cell, openings: Openings) -> Iterator[BonusInReach]:
    for hand in filter(card_needed, ROW_HANDS[row]):
        code = cell.code
        for suiting in Suiting:
            alike = [(each.share, each.values) for each in openings[hand].by_suits if each.suits.suiting is suiting]
            if alike and (best := code_of(mean_values(alike))) != code:
                code = best
                yield BonusInReach(code, hand, suiting)


class _UnsplitHands:
    """The hands that grow from NO_CARDS, with their values and how often the best play comes to each."""

    def __init__(self, solution: Solution) -> None:
        graph = solution.graph
        self.numbers = np.flatnonzero(graph.start_of == 0)
        self.total = graph.total[self.numbers]
        self._soft = self.total > graph.hard[self.numbers]
        self._cards = solution.cards[self.numbers]
        self._open = ~solution.finished[self.numbers]
        self._may_double = solution.may_double_later()[self.numbers]
        self._next_card = solution.next_card[:, self.numbers]
        self._after = self.numbers.searchsorted(graph.after[:, self.numbers])
        self._values = {
            Action.HIT: solution.hit(self.numbers, OWN_BET),
            Action.STAND: solution.stand(self.numbers, OWN_BET),
            Action.DOUBLE: solution.double(self.numbers, OWN_BET),
        }
        hit, stand, double = self._values.values()
        lowest = solution.rules.double_from
        in_range = lowest is None or (self.total >= lowest) & (self.total <= 11)
        self._doubles = (self._may_double | (self._cards == 2) & in_range) & (double > np.maximum(hit, stand))
        hits = (self._cards < 2) | (hit > stand) & ~self._doubles

        arriving = (self.numbers == graph.first[NO_CARDS]).astype(np.float64)
        self._reached = arriving.copy()
        for _ in range(MOST_BONUS_CARDS - 1):
            arriving = self._after_a_card(arriving * np.where(hits, 1, _OFF_THE_PATH))
            self._reached += arriving

    def values_by_cards(self, row: str) -> dict[int, Values]:
        """For each number of cards from three up, the mean value of each play over the row's hands of that many."""
        in_row = (self.total == int(row[1:])) & (self._soft == (kind_of(row) is Kind.SOFT))
        hands = np.flatnonzero(in_row & self._open & (self._cards > 2) & (self._reached > 0))
        cards = self._cards[hands]
        reached = self._reached[hands]
        weights = np.bincount(cards, reached)
        plays = [play for play in self._values if play is not Action.DOUBLE or self._may_double[hands].any()]
        sums = {play: np.bincount(cards, reached * self._values[play][hands]) for play in plays}
        return {
            count: {play: float(sums[play][count] / weights[count]) for play in plays}
            for count in np.flatnonzero(weights).tolist()
        }

    def doubled_into(self) -> Floats:
        """How often a double ends on each hand that could then be rescued."""
        doubling = self._reached * (self._cards >= 2) * np.where(self._doubles, 1, _OFF_THE_PATH)
        return self._after_a_card(doubling) * self._open

    def _after_a_card(self, drawing: Floats) -> Floats:
        onward = self._next_card * (drawing * self._open)
        return np.bincount(self._after.ravel(), onward.ravel(), len(drawing) + 1)[:-1].astype(np.float64)
