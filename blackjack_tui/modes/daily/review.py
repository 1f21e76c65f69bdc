"""After the daily twenty: what the coach would have done, and won, with the same cards."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from blackjack_tui.coaching.advice import HOLDS_UP, verb
from blackjack_tui.coaching.grading import advise
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.played import GradedPlay, PlayedRound
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.seats import Seat
from blackjack_tui.engine.situation import Situation, letter_of, row_of
from blackjack_tui.modes.daily.deal import BANKROLL_CENTS, BET_CENTS, ROUNDS, shoe_for, table_on
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.standard import Standard

_VERDICTS = (
    (ROUNDS, "Perfect: not one mistake."),
    (18, "Very nearly perfect."),
    (15, "A good day's play."),
    (10, "Some of those were hard."),
    (0, "Plenty to learn from."),
)


class Playthrough(NamedTuple):
    """One way to play a round, and what came of it."""

    decisions: tuple[Decision, ...]
    actions: tuple[Action, ...]
    hands: tuple[Hand, ...]
    dealer: Hand
    net_cents: int

    @property
    def plays(self) -> str:
        """The plays in words, as in `split, hit, stand`."""
        return ", ".join(map(verb, self.actions))

    @property
    def ending(self) -> str:
        """How the hands ended, as in `19 and bust`."""
        return " and ".join("bust" if hand.bust else str(hand.total) for hand in self.hands)

    @property
    def result(self) -> str:
        return dollars(self.net_cents, signed=True)


class Miss(NamedTuple):
    """One mistake, and what the coach says of it."""

    number: int  # of its round
    decision: Decision
    action: Action
    best: Action
    words: str  # the better play and the cost, in a sentence
    reason: str
    cost_words: str  # the cost alone
    cost: float = 0  # on average, as a share of the bet

    @property
    def name(self) -> str:
        """The situation, as in `hard 16 v 10`."""
        return Situation.of(self.decision).name


class RoundReview(NamedTuple):
    number: int
    yours: Playthrough
    by_coach: Playthrough
    misses: tuple[Miss, ...]

    @property
    def opening(self) -> Decision:
        return self.yours.decisions[0]

    @property
    def name(self) -> str:
        """The opening situation, as in `hard 16 v 10`."""
        return Situation(row_of(self.opening.hand), letter_of(self.opening.up.pips)).name

    @property
    def alike(self) -> bool:
        return self.yours.actions == self.by_coach.actions

    @property
    def first_difference(self) -> tuple[Action, Action]:
        """The player's play and the coach's, where they first differ. If they never do, the first of the hand."""
        plays = list(zip(self.yours.actions, self.by_coach.actions, strict=False))
        for yours, by_coach in plays:
            if yours is not by_coach:
                return yours, by_coach
        return next(pair for pair in plays if Action.DECLINE not in pair)


def replayed(day: date, number: int, choices: Sequence[GradedPlay]) -> Playthrough | None:
    """A round played again with these choices, or None if they cannot have been its choices."""
    actions = (choice.action for choice in choices)
    playthrough = _played(day, number, lambda _: next(actions, None))
    return playthrough if playthrough and len(playthrough.actions) == len(choices) else None


def review(day: date, number: int, played: PlayedRound, yours: Playthrough) -> RoundReview:
    by_coach = _played(day, number, lambda decision: chart_play(decision, decision.legal))
    assert by_coach
    plays = zip(yours.decisions, played.choices, strict=True)
    misses = tuple(_miss(number, decision, choice.action) for decision, choice in plays if not choice.right)
    return RoundReview(number, yours, by_coach, misses)


def costliest_first(rounds: Sequence[RoundReview]) -> list[Miss]:
    return sorted((miss for played in rounds for miss in played.misses), key=lambda miss: -miss.cost)


def verdict(score: int) -> str:
    return next(words for least, words in _VERDICTS if score >= least)


def winnings(rounds: Sequence[RoundReview]) -> str:
    yours = sum(played.yours.net_cents for played in rounds)
    by_coach = sum(played.by_coach.net_cents for played in rounds)
    luck = " Luck covered for you." if yours >= by_coach and any(played.misses for played in rounds) else ""
    return f"Same cards: you {dollars(yours, signed=True)}, the coach {dollars(by_coach, signed=True)}.{luck}"


def _miss(number: int, decision: Decision, action: Action) -> Miss:
    advice = advise(decision, Standard.BASIC)
    if action in advice.right:
        return Miss(number, decision, action, advice.best, HOLDS_UP, advice.reason, HOLDS_UP)
    words = advice.correction(action)
    cost = advice.cost_in_dollars(action)
    if advice.worth_a_note(action):
        cost_words = f"It cost {cost} on average."
    else:
        words = f"{words} That was a close one."
        cost_words = f"A close one: it cost {cost} on average."
    reason = advice.reason_against(action)
    return Miss(number, decision, action, advice.best, words, reason, cost_words, advice.cost(action))


def _played(day: date, number: int, choose: Callable[[Decision], Action | None]) -> Playthrough | None:
    played = Round(table_on(day).rules, shoe_for(day, number), BANKROLL_CENTS).deal([Seat(BET_CENTS)])
    decisions = []
    actions = []
    while played.legal:
        action = choose(played.decision)
        if action is None or action not in played.legal:
            return None
        decisions.append(played.decision)
        actions.append(action)
        played.play(action)
    hands = tuple(own.hand for own in played.own_hands)
    return Playthrough(tuple(decisions), tuple(actions), hands, played.dealer, played.net_cents)
