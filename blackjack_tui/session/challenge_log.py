"""The rounds of a challenge, with their graded plays."""

from dataclasses import dataclass, field

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.grade import Grade
from blackjack_tui.engine.played import FinishedHand, GradedPlay, PlayedRound
from blackjack_tui.engine.round import Round


@dataclass
class ChallengeLog:
    """The rounds so far. A `Challenge` fills it in, and a `SlotRecorder` saves it."""

    seed: int
    rounds: list[PlayedRound] = field(default_factory=list)  # the finished ones
    open_round: PlayedRound | None = None

    @property
    def dealt(self) -> list[PlayedRound]:
        """The finished rounds, and then the open one."""
        return [*self.rounds, self.open_round] if self.open_round else self.rounds

    @property
    def plays(self) -> list[GradedPlay]:
        """Every play so far, with those of an open round."""
        return [play for played in self.dealt for play in played.choices]

    def add_play(self, decision: Decision, action: Action, grade: Grade) -> None:
        assert self.open_round
        play = GradedPlay(decision.hand.cards, grade.situation, action, grade.best, grade.right, grade.cost_cents)
        self.open_round = self.open_round._replace(choices=(*self.open_round.choices, play))

    def close_round(self, played: Round) -> None:
        """Enter how the open round ended. One that the player sat out was never opened, and is not entered."""
        if not self.open_round:
            return
        hands = [FinishedHand(own.hand.cards, own.bet_cents, own.outcome) for own in played.own_hands if own.outcome]
        finished = self.open_round._replace(
            hands=tuple(hands),
            dealer=played.dealer.cards,
            net_cents=played.net_cents,
            side_net_cents=sum(settled.net_cents for settled in played.side_bets),
        )
        self.rounds.append(finished)
        self.open_round = None
