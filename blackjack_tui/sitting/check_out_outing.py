"""A check-out as it is played: an outing of several shoes, that marks every bet, play and count on a sheet."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event, ShoeShuffled
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.progress import Progress
from blackjack_tui.sitting.check_out import LAST_JUDGED, UNDER_WAY, SavedSheet, Verdict, add_verdict, verdicts
from blackjack_tui.sitting.check_out_table import refusal, result_of, seated, venue_for, waiting_cents
from blackjack_tui.sitting.options import Options
from blackjack_tui.sitting.outing import Outing
from blackjack_tui.sitting.seeds import new_seed
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.outings import GameSlot
from blackjack_tui.storage.slots import Lifetime
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.index_plays import nearest_index, play_at
from blackjack_tui.training.advice import Advice
from blackjack_tui.training.check_out import Answer, Bet, Play, Result, Sheet, shoes_for, shoes_to_deal

GAME = GameSlot("check-out game", Lifetime.TRAINING)
_CHANCE_OF_A_QUESTION = 0.2  # after each round


class FinishedCheckOut(NamedTuple):
    """All that a check-out's result is worked out from."""

    home: Sitting
    fixed: Options
    sheet: Sheet
    judged: bool  # its verdict is among the player's

    @classmethod
    def last_judged(cls, home: Sitting) -> "FinishedCheckOut | None":
        with home.database.transaction():
            saved = LAST_JUDGED.load(home.database)
            return cls(home, _fixed_options(saved), saved.sheet, judged=True) if saved else None

    def result(self, progress: Progress | None = None) -> Result:
        return result_of(self.home, self.fixed, self.sheet, progress)

    def record(self, result: Result) -> None:
        """Add its verdict to the player's and keep it as the last result, if it is still the check-out under way."""
        database = self.home.database
        with database.transaction(write=True):
            saved = UNDER_WAY.load(database)
            if self.judged or not saved or saved.sheet != self.sheet:
                return
            add_verdict(database, Verdict(self.home.player.clock().date(), result.ready, self.fixed.rules))
            LAST_JUDGED.save(database, saved)
            UNDER_WAY.delete(database)
            GAME.delete(database)


def _fixed_options(saved: SavedSheet) -> Options:
    fixed = Options.from_saved(saved.options)
    require(fixed == seated(fixed) and not refusal(fixed), "the check-out's table cannot be checked")
    return fixed


class CheckOut(Outing):
    """The table must be `prepare`d before a play is made."""

    def __init__(self, home: Sitting, fixed: Options, sheet: Sheet, seed: int) -> None:
        self.fixed, self.sheet = fixed, sheet
        self._seconds_to_play = 0.0
        super().__init__(home, GAME, venue_for(fixed, seed), seed=seed)
        if not self.rounds and not self.casino.legal:
            self.bets_cents = [waiting_cents(fixed) or fixed.limits.minimum_cents]
        self.start_the_clock()

    @classmethod
    def begin(cls, home: Sitting) -> "CheckOut":
        """At the player's table as it is now, in place of any that is under way."""
        fixed = seated(home.in_force)
        if why := refusal(fixed):
            raise BlackjackError(why)
        seed = new_seed(home.setup.seed, str(len(verdicts(home.database))))
        with home.database.transaction(write=True):
            GAME.delete(home.database)
            check_out = cls(home, fixed, Sheet(), seed)
            check_out.save()
        return check_out

    @classmethod
    def saved(cls, home: Sitting) -> "CheckOut | None":
        """The one that has been begun and not yet judged."""
        with home.database.transaction():
            saved = UNDER_WAY.load(home.database)
            if not saved:
                return None
            require(GAME.load(home.database), "part of the check-out is missing")
            return cls(home, _fixed_options(saved), saved.sheet, seed=0)

    @property
    def shoes(self) -> int:
        return shoes_to_deal(self.sheet, shoes_for(self.fixed.rules, self.fixed.others))

    @property
    def finished(self) -> bool:
        return (self.sheet.shoes >= self.shoes or self.casino.broke) and self.sheet.due is None

    def start_the_clock(self) -> None:
        """The table is waiting for the player."""
        self._waiting_since = self.player.stopwatch()

    def resume(self) -> None:
        """The player is back at the table. They will be told the count."""
        if self.sheet.bets:
            self.sheet = self.sheet._replace(breaks=self.sheet.breaks + 1)
            self.save()

    def deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]] = ()) -> list[Event]:
        self._check_may_deal()
        self.casino.check_bets(bets_cents, side_bets)  # before the bet is marked
        self._mark_bet(bets_cents)
        return super().deal(bets_cents, side_bets)

    def watch(self) -> list[Event]:
        self._check_may_deal()
        if self.casino.legal:
            raise BlackjackError("Finish this round first.")
        self._mark_bet([0])
        self._seed_the_shuffle()
        events = Sitting.watch(self)
        self._keep(events)
        return events

    def play(self, action: Action) -> list[Event]:
        self._seconds_to_play = self._seconds_taken  # read now, so that grading it is not counted
        return super().play(action)

    def say_count(self, said: float) -> None:
        """Nobody corrects a slip, so it is held against only the first answer that carries it."""
        sheet = self.sheet
        assert sheet.due is not None
        drift = said - sheet.due
        answer = Answer(sheet.due, said, drift in (0, sheet.drift))
        self.sheet = sheet._replace(answers=(*sheet.answers, answer), due=None, drift=0 if sheet.shoe_ended else drift)
        self.save()
        self.start_the_clock()

    def handed_in(self) -> FinishedCheckOut:
        return FinishedCheckOut(self.home, self.fixed, self.sheet, judged=False)

    def save(self) -> None:
        with self.home.database.transaction(write=True):
            super().save()
            UNDER_WAY.save(self.home.database, SavedSheet(self.fixed.to_saved()._asdict(), self.sheet))

    @property
    def _seconds_taken(self) -> float:
        return round(self.player.stopwatch() - self._waiting_since, 1)

    def _seed_the_shuffle(self) -> None:
        """By the shoe, since a whole one may be sat out."""
        self.casino.shoe.rng = Random(f"{self.seed} shoe {self.sheet.shoes}")

    def _check_may_deal(self) -> None:
        super()._check_may_deal()
        if self.sheet.due is not None:
            raise BlackjackError("Give the count first.")

    def _mark_bet(self, bets_cents: Sequence[int]) -> None:
        fair = self.ramp_bets()
        staked = next((bet for bet in bets_cents if bet not in fair), bets_cents[0])
        raised = waiting_cents(self.fixed) not in fair
        bet = Bet(self.count.fair_readings[0], fair[0], staked, staked in fair, raised, self._seconds_taken)
        self.sheet = self.sheet._replace(bets=(*self.sheet.bets, bet), shoe_ended=False, running=self.count.running)

    def _mark_play(self, advice: Advice, action: Action) -> None:
        super()._mark_play(advice, action)
        by_index, right = self._tests_an_index(advice, action), action in advice.right
        correction = "" if right else advice.correction(action)
        mark = Play(by_index, right, advice.cost(action), advice.spot.bet_cents, self._seconds_to_play, correction)
        self.sheet = self.sheet._replace(plays=(*self.sheet.plays, mark))

    def _tests_an_index(self, advice: Advice, action: Action) -> bool:
        """An index took the play off the chart, or the player followed one at the wrong count."""
        options, spot = self.options, advice.spot
        if not options.counting.balanced:
            return False
        indices = options.learned(spot.rules, options.counting, self.calculator.indices(spot.rules, options.counting))
        true = options.counting.count(spot.rules.decks, spot.unseen).true
        if (index := nearest_index(spot, indices, true, chart_play)) is None:
            return False
        at_hand, *either_side = (play_at(spot, indices, count, chart_play) for count in (true, index, index - 1))
        return at_hand is not advice.chart or (action is not advice.chart and action in either_side)

    def _keep(self, events: Sequence[Event]) -> None:
        """Once a round is over, the count may be asked for."""
        played, sheet = self.casino.round, self.sheet
        assert played
        if played.finished and isinstance(events[-1], ShoeShuffled):
            ran_dry = any(isinstance(event, ShoeShuffled) for event in played.events)
            due = None if ran_dry else sheet.running + self.options.counting.sum(played.dealt)
            self.sheet = sheet._replace(
                shoes=sheet.shoes + 1, shoe_ended=True, due=due, drift=0 if ran_dry else sheet.drift
            )
        elif played.finished and Random(f"{self.seed} ask {len(sheet.bets)}").random() < _CHANCE_OF_A_QUESTION:
            self.sheet = sheet._replace(due=self.count.running)
        super()._keep(events)
        self.start_the_clock()
