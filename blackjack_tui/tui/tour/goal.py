"""A stop on the tour, at the real table."""

from textual.screen import Screen

from blackjack_tui.engine.spot import Spot
from blackjack_tui.sitting.tour import Tour
from blackjack_tui.strategy.counting import signed
from blackjack_tui.training.tour.remarks import remark_on
from blackjack_tui.training.tour.stars import Standing
from blackjack_tui.training.tour.stops import Stop
from blackjack_tui.training.tour.summary import in_words
from blackjack_tui.tui.art.panel_view import Aim, GoalProgress
from blackjack_tui.tui.table.goal import CountQuestion, OutingGoal
from blackjack_tui.tui.table.note_line import Note, Priority

ARRANGED = "The cards are arranged so that the lesson comes up."
HONEST = "This shoe is honest: no card is arranged."
_TO_WIN = "☆"


class TourGoal(OutingGoal):
    def __init__(self, tour: Tour, stop: Stop) -> None:
        self.visit, self.stop = tour.visit(stop), stop
        super().__init__(self.visit)
        self.heading = stop.title
        self._about_the_cards = ARRANGED if stop.arranged else HONEST
        self.coach_at_rest = f"{self._about_the_cards} I will speak up after a mistake."
        self._standings = self.visit.standings  # as they were before the last deal

    @property
    def about(self) -> str:
        """Every star's mark, and the first that is still to be won."""
        aims = self.progress.aims
        first = next((f" {aim.words}: {aim.figure}" for aim in aims if aim.mark == _TO_WIN), "")
        return f"{self.place.removeprefix('round ')} · {' '.join(aim.mark for aim in aims)} {first}".rstrip()

    @property
    def progress(self) -> GoalProgress:
        stars = zip(self.stop.stars, self.visit.standings, strict=True)
        aims = tuple(Aim(_mark(standing), star.label, standing.figure) for star, standing in stars)
        return GoalProgress("Stars", self.place, self.share_played, aims)

    def greeting(self) -> Note:
        visit = self.visit
        if not (visit.rounds or visit.casino.legal):
            return Note("Dealer", f"“{self.stop.greeting}”")
        if self.stop.counting:
            return Note("Welcome back.", f"With every card so far, the running count is {signed(visit.count.running)}.")
        return Note("Welcome back.", f"This is {self.place}.")

    def guidance(self, spot: Spot | None) -> Note | None:
        visit = self.visit
        if spot and spot.offer and not (self.stop.side_bets or self.stop.counting):  # where it is not the test
            return Note("Remember", "It loses in the long run. Say no.", priority=Priority.PROMPT)
        if spot:
            return self._while_deciding()
        if not visit.casino.round:
            return Note("", self._about_the_cards)
        for before, now in zip(self._standings, visit.standings, strict=True):
            if now.met and not before.met:
                return Note("★ A star!", f"{now.words}: done.")
        remark = remark_on(self.stop, visit.rounds)
        return Note(*remark) if remark else None

    def _while_deciding(self) -> Note:
        """The coach keeps quiet about a slip that costs very little, but a star does not."""
        if slips := self.visit.slips_in_play:
            return Note("A slip.", f"{in_words(slips[-1])}.", priority=Priority.FILLER)
        return Note("Remember", *self.stop.reminder, priority=Priority.FILLER)

    def dealing(self) -> None:
        self._standings = self.visit.standings

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        return CountQuestion(self.visit.count.running) if self.visit.count_is_due and not shuffled else None

    def summary(self) -> Screen[None]:
        from blackjack_tui.tui.tour.summary import SummaryScreen

        return SummaryScreen(self.visit.home, self.visit.summary())


def _mark(standing: Standing) -> str:
    return "★" if standing.met else "✗" if standing.lost else _TO_WIN
