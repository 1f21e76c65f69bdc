"""The other players: who sits down, what they bet, and how they play.

A play follows from the cards alone, so it draws on no generator and a seed deals the same shoe whoever is seated.
"""

from collections.abc import Mapping
from random import Random
from zlib import crc32

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company, Manner, Position, Seat
from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import LETTERS
from blackjack_tui.progress import Progress
from blackjack_tui.strategy.chart_play import chart_play

ChartCodes = Mapping[Situation, str]

_STIFF = range(12, 17)
_WEAK_UP_CARDS = range(4, 7)
_HANDS_TO_A_HUNCH = 3

# Bets in table minimums, each as often as it is listed.
_STAKES = {
    Manner.STEADY: (1, 2, 2, 3, 4, 5, 5, 10),
    Manner.TIMID: (1, 1, 1, 2),
    Manner.HUNCHES: (2, 3, 5, 7, 10, 20),
}
_CHANCE_OF_LEAVING = 0.15
_CHANCE_OF_ARRIVING = 0.5


def chart_codes(rules: Rules, progress: Progress | None = None) -> dict[Situation, str]:
    """All that the others need of the chart. It takes a moment the first time."""
    rows = solver.chart(rules.for_odds, progress)
    return {Situation(row, up): cell.code for row, cells in rows.items() for up, cell in cells.items()}


def play_as(manner: Manner, decision: Decision, codes: ChartCodes) -> Action:
    """One of the decision's legal plays."""
    if manner is Manner.TIMID:
        return _by_fear(decision)
    if manner is Manner.HUNCHES and (hunch := _hunch(decision)):
        return hunch
    if decision.rules.house_rules:  # the codes lack the chart's notes
        return chart_play(decision, decision.legal)
    code = codes.get(Situation.of(decision), "H")
    return _first_legal(decision, *(LETTERS[letter] for letter in code.upper()))


def _first_legal(decision: Decision, *plays: Action) -> Action:
    return next((play for play in plays if play in decision.legal), Action.STAND)


def _by_fear(decision: Decision) -> Action:
    """Never risk a bust, and put out a second bet only when it is free or looks safe."""
    hand = decision.hand
    if decision.doubled:
        return Action.SURRENDER if hand.total <= 16 and decision.up.points >= 7 else Action.STAND
    if free := [play for play in decision.legal if decision.rules.is_free(play, hand)]:
        return free[0]
    if hand.pair and hand.soft:
        return _first_legal(decision, Action.SPLIT, Action.HIT)
    if hand.total == 11 and decision.up.pips in _WEAK_UP_CARDS:
        return _first_legal(decision, Action.DOUBLE, Action.HIT)
    if hand.total <= (16 if hand.soft else 11):
        return _first_legal(decision, Action.HIT)
    if hand.total in (15, 16) and decision.up.points >= 9:
        return _first_legal(decision, Action.SURRENDER)
    return Action.STAND


def _hunch(decision: Decision) -> Action | None:
    """Now and then the cards feel lucky, or unlucky, and the chart is forgotten."""
    hand = decision.hand
    if crc32(" ".join(card.code for card in (*hand, decision.up)).encode()) % _HANDS_TO_A_HUNCH:
        return None
    if Action.SPLIT in decision.legal:
        return Action.SPLIT
    if Action.DOUBLE in decision.legal and 8 <= hand.hard <= 12:
        return Action.DOUBLE
    if hand.total in _STIFF and not hand.soft:
        return _first_legal(decision, Action.HIT) if decision.up.points < 7 else Action.STAND
    return None


def seat_company(
    count: int, mixed: bool, position: Position, limits: Limits, rng: Random, previous: Company | None = None
) -> Company:
    """The others for a new shoe. Those of the `previous` one stay, but at a mixed table some come and go."""
    staying = [seat for seat in previous.others if mixed or seat.manner is Manner.STEADY][:count] if previous else []
    arriving = count - len(staying)
    if mixed and staying:
        staying = [seat for seat in staying if rng.random() >= _CHANCE_OF_LEAVING] or staying[:1]
        arriving = sum(rng.random() < _CHANCE_OF_ARRIVING for _ in range(count - len(staying)))
    others = [seat._replace(bet_cents=limits.clamp(seat.bet_cents)) for seat in staying]
    for _ in range(arriving):
        manner = _scarcest(others, rng) if mixed else Manner.STEADY
        others.insert(rng.randint(0, len(others)), _sit(manner, limits, rng))
    return Company(tuple(others), position.before(len(others)))


def _scarcest(seated: list[Seat], rng: Random) -> Manner:
    """The manner that fewest of the seated have, so that a mixed table is always mixed."""
    manners = [seat.manner for seat in seated]
    return min(rng.sample(list(Manner), len(Manner)), key=manners.count)


def _sit(manner: Manner, limits: Limits, rng: Random) -> Seat:
    return Seat(limits.clamp(limits.minimum_cents * rng.choice(_STAKES[manner])), manner)
