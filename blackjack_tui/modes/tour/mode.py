"""A visit to one of the tour's stops."""

from collections.abc import Mapping, Sequence
from random import Random

from blackjack_tui.coaching import grading
from blackjack_tui.coaching.advice import Advice
from blackjack_tui.coaching.coach import Coach
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.modes.tour.arranging import HI_LO, arrange, lively_shoe, openings
from blackjack_tui.modes.tour.progress import VISIT, Tour
from blackjack_tui.modes.tour.remarks import remark_on
from blackjack_tui.modes.tour.stars import StarProgress
from blackjack_tui.modes.tour.stops import STARS_FOR_DECOR, STARS_TO_OPEN, Stop, stop_after
from blackjack_tui.modes.tour.summary import StopSummary, in_words, mistakes_in_words
from blackjack_tui.profile.options import CoachMode, Decor, OptionChanges
from blackjack_tui.profile.seeds import new_seed
from blackjack_tui.session.challenge import Challenge, Venue
from blackjack_tui.session.challenge_log import ChallengeLog
from blackjack_tui.session.notes import Aim, CountQuestion, ModeProgress, Note, Priority
from blackjack_tui.session.session import Session
from blackjack_tui.session.slot_recorder import SlotRecorder
from blackjack_tui.strategy.index_plays import play_at
from blackjack_tui.strategy.published import published_indices
from blackjack_tui.strategy.standard import Standard

ARRANGED = "The cards are arranged so that the lesson comes up."
HONEST = "This shoe is honest: no card is arranged."
_TO_WIN = "☆"


class Visit(Challenge):
    def __init__(self, tour: Tour, stop: Stop, log: ChallengeLog) -> None:
        decor = Decor(stop.key)
        options = OptionChanges(coach=CoachMode.MISTAKES, side_bets=stop.side_bets, felt=decor, card_back=decor)
        venue = Venue(stop.rules, stop.limits, stop.bankroll_cents, stop.rounds, stop.company, options)
        super().__init__(tour.profile, venue, log)
        self.tour = tour
        self.stop = stop
        self.heading = stop.title
        self._about_the_cards = ARRANGED if stop.arranged else HONEST
        self.coach_at_rest = f"{self._about_the_cards} I will speak up after a mistake."
        self._stars_before_visit = sum(tour.stars(stop))
        self._stars_before_deal: Sequence[StarProgress] = ()
        if stop.counting:
            self.coach = _CountersCoach(tour.profile, lambda: self.options)

    @property
    def star_progress(self) -> tuple[StarProgress, ...]:
        """The progress towards each star. Running out of chips loses those that were still to be won."""
        to_come = self.stop.rounds - len(self.rounds)
        under_way = [self.log.open_round] if self.log.open_round else []
        star_progress = [star.progress(self.rounds, to_come, under_way) for star in self.stop.stars]
        if self.finished:
            return tuple(progress._replace(lost=not progress.met) for progress in star_progress)
        return tuple(star_progress)

    @property
    def count_is_due(self) -> bool:
        """Whether the count is asked for now: after every other round, but never the last."""
        return self.stop.counting and len(self.rounds) % 2 == 1 and not self.finished

    def new_casino(self) -> CasinoGame:
        casino = super().new_casino()
        if self.stop.counting:
            casino.shoe = lively_shoe(self.stop.rules, self.log.seed)
        return casino

    def sit_down(self, casino: CasinoGame) -> None:
        super().sit_down(casino)
        self._stars_before_deal = self.star_progress

    def before_deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]]) -> None:
        self._stars_before_deal = self.star_progress
        super().before_deal(bets_cents, side_bets)

    def arrange_cards(self, boxes: int) -> None:
        if not self.stop.arranged:
            return
        seed = self.log.seed
        if opening := openings(self.stop.hands, self.stop.rounds, seed)[len(self.rounds)]:
            arrange(self.casino, opening, boxes, Random(f"arranged {seed} {self.round_number}"))

    def save(self) -> None:
        if self.finished:
            self.tour.record(self.stop, [progress.met for progress in self.star_progress])

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        return CountQuestion(self.count.running) if self.count_is_due and not shuffled else None

    def parting_words(self) -> str:
        name = f"The tour, at the {self.stop.title}"
        if not self.finished:
            return f"{name}: round {self.round_number} of {self.stop.rounds} is waiting."
        won = sum(progress.met for progress in self.star_progress)
        return f"{name}: {won} of {len(self.stop.stars)} stars."

    @property
    def about(self) -> str:
        """Every star's mark, and the first that is still to be won."""
        aims = self.progress.aims
        first = next((f" {aim.words}: {aim.figure}" for aim in aims if aim.mark == _TO_WIN), "")
        return f"{self.place.removeprefix('round ')} · {' '.join(aim.mark for aim in aims)} {first}".rstrip()

    @property
    def progress(self) -> ModeProgress:
        stars = zip(self.stop.stars, self.star_progress, strict=True)
        aims = tuple(Aim(_mark(progress), star.label, progress.figure) for star, progress in stars)
        return ModeProgress("Stars", self.place, self.share_played, aims)

    def greeting(self) -> Note:
        if not (self.rounds or self.casino.legal):
            return Note("Dealer", f"“{self.stop.greeting}”")
        if self.stop.counting:
            return Note("Welcome back.", f"With every card so far, the running count is {signed(self.count.running)}.")
        return Note("Welcome back.", f"This is {self.place}.")

    def guidance(self, decision: Decision | None) -> Note | None:
        insurance_is_the_test = self.stop.side_bets or self.stop.counting
        if decision and decision.offer and not insurance_is_the_test:
            return Note("Remember", "It loses in the long run. Say no.", priority=Priority.PROMPT)
        if decision:
            return self._while_deciding()
        if not self.casino.round:
            return Note("", self._about_the_cards)
        for before, now in zip(self._stars_before_deal, self.star_progress, strict=True):
            if now.met and not before.met:
                return Note("★ A star!", f"{now.words}: done.")
        remark = remark_on(self.stop, self.rounds)
        return Note(*remark) if remark else None

    def _while_deciding(self) -> Note:
        """The last slip of this round, however cheap, since a star counts it. Otherwise the stop's lesson."""
        if self.log.open_round and (slips := self.log.open_round.mistakes):
            return Note("A slip.", f"{in_words(slips[-1])}.", priority=Priority.FILLER)
        return Note("Remember", *self.stop.reminder, priority=Priority.FILLER)

    def summary(self) -> StopSummary:
        """How a finished visit went, and what it has opened or won."""
        plays = self.log.plays
        stars = sum(self.tour.stars(self.stop))
        return StopSummary(
            stop=self.stop,
            stars=self.star_progress,
            net_cents=sum(played.net_cents for played in self.rounds),
            right_plays=sum(play.right for play in plays),
            plays=len(plays),
            mistakes=mistakes_in_words(plays),
            takeaway=self.stop.takeaway(self.rounds),
            opened=stop_after(self.stop) if self._stars_before_visit < STARS_TO_OPEN <= stars else None,
            won_decor=self._stars_before_visit < STARS_FOR_DECOR <= stars,
        )


def open_visit(tour: Tour, stop: Stop) -> Session[Visit]:
    """The visit that is under way at this stop, or else a new one."""
    profile = tour.profile
    seed = new_seed(profile.seed, f"{stop.key} {tour.visits(stop)}")
    recorder = SlotRecorder(profile.database, VISIT, seed=seed, key=stop.key)
    return Session(Visit(tour, stop, recorder.log), recorder)


def _mark(progress: StarProgress) -> str:
    if progress.met:
        return "★"
    return "✗" if progress.lost else _TO_WIN


class _CountersCoach(Coach):
    """Basic strategy, which also accepts a Hi-Lo index play, even one that this shoe does not bear out."""

    def advise(self, decision: Decision, standard: Standard | None = None, system: str | None = None) -> Advice:
        readings = HI_LO.count_at(decision).fair_readings
        by_index = {play_at(decision, published_indices(decision.rules), true) for true in readings}
        return grading.advise(decision, Standard.BASIC, also_accepted=by_index)
