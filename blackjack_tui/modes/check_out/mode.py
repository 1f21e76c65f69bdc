"""Playing a check-out: several shoes with no help, in which every bet, play and count is marked on a sheet."""

from collections.abc import Mapping, Sequence
from random import Random

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card, Rank
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event, ShoeShuffled
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.modes.check_out.finished import FinishedCheckOut, fixed_options
from blackjack_tui.modes.check_out.marking import Answer, MarkedBet, MarkedPlay, Sheet, shoes_for, shoes_to_deal
from blackjack_tui.modes.check_out.table import company_for, refusal, seated, venue_for, waiting_cents
from blackjack_tui.modes.check_out.verdicts import GAME, UNDER_WAY, SavedSheet, verdicts
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.profile.seeds import new_seed
from blackjack_tui.session.challenge import Challenge
from blackjack_tui.session.challenge_log import ChallengeLog
from blackjack_tui.session.notes import CountQuestion, ModeProgress, Note, Priority
from blackjack_tui.session.session import Session
from blackjack_tui.session.slot_recorder import SlotRecorder
from blackjack_tui.storage.codec import require
from blackjack_tui.strategy.index_plays import nearest_index, play_at

_CHANCE_OF_A_QUESTION = 0.2  # after each round


class CheckOut(Challenge):
    """A check-out under way. Call `table.prepare` before a play is made."""

    heading = "Check-out"
    may_sit_out = True
    may_leave_shoe = True
    steady_pace = True
    sweep_seconds = 3.0  # so that a settled round cannot be counted at leisure
    lists_rounds = False
    has_help = False  # the cards would be dealt and swept behind it
    coach_at_rest = "No help at this table, and no word of right or wrong until the end."

    def __init__(self, profile: Profile, fixed: Options, sheet: Sheet, log: ChallengeLog) -> None:
        """`fixed` is the player's options as they were when it began."""
        super().__init__(profile, venue_for(fixed, log.seed), log)
        self.fixed = fixed
        self.sheet = sheet
        self._just_back = bool(sheet.bets)
        self._waiting_since = profile.stopwatch()
        self._seconds_to_play = 0.0

    @property
    def shoes(self) -> int:
        """How many shoes it will take, as far as is known."""
        return shoes_to_deal(self.sheet, shoes_for(self.fixed.rules, self.fixed.others))

    @property
    def finished(self) -> bool:
        return (self.sheet.shoes >= self.shoes or self.casino.broke) and not self.sheet.asking

    @property
    def first_bet_cents(self) -> int:
        return waiting_cents(self.fixed) or self.fixed.limits.minimum_cents

    @property
    def shuffle_seed(self) -> str:
        """The seed of the next shuffle. It goes by the shoe, since a whole one may be sat out."""
        return f"{self.log.seed} shoe {self.sheet.shoes}"

    def note_break(self) -> None:
        """Count a break: the player is back at the table after leaving it, and will be told the count."""
        if self.sheet.bets:
            self.sheet = self.sheet._replace(breaks=self.sheet.breaks + 1)
            self.save()

    def handed_in(self) -> FinishedCheckOut:
        return FinishedCheckOut(self.profile, self.fixed, self.sheet, judged=False)

    # Marking

    def why_not_deal(self) -> str | None:
        if self.sheet.asking:
            return "Give the count first."
        return super().why_not_deal()

    def before_deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]]) -> None:
        self._just_back = False
        self._mark_bet(bets_cents)
        super().before_deal(bets_cents, side_bets)

    def before_leaving_shoe(self) -> None:
        """Leaving is marked as a bet. It ends the shoe, so the count is asked for."""
        self._just_back = False
        self._mark_bet((), left=True)
        self.casino.shoe.rng = Random(self.shuffle_seed)
        sheet = self.sheet._replace(shoes=self.sheet.shoes + 1, shoe_ended=True)
        self.sheet = self._asking_after(sheet, ())
        if self.fixed.mixed_company:
            self.casino.company = company_for(self.fixed, f"{self.log.seed} shoe {sheet.shoes}")
        self.waiting_for_player()

    def decision_made(self, decision: Decision, action: Action) -> None:
        self._seconds_to_play = self._seconds_taken  # read now, so that grading it is not counted
        super().decision_made(decision, action)

    def play_graded(self, advice: Advice, action: Action) -> None:
        super().play_graded(advice, action)
        right = action in advice.right
        mark = MarkedPlay(
            self._tests_an_index(advice, action),
            right,
            advice.cost(action),
            advice.decision.bet_cents,
            self._seconds_to_play,
            "" if right else advice.correction(action),
        )
        self.sheet = self.sheet._replace(plays=(*self.sheet.plays, mark))

    def after_move(self, events: Sequence[Event]) -> None:
        """Once a round is over, the count may be asked for."""
        played = self.casino.round
        assert played
        sheet = self.sheet
        if played.finished and isinstance(events[-1], ShoeShuffled):
            sheet = sheet._replace(shoes=sheet.shoes + 1, shoe_ended=True)
            if any(isinstance(event, ShoeShuffled) for event in played.events):  # it ran dry, and the count is lost
                sheet = sheet._replace(due=None, drift=0, aces_drift=0)
            else:
                sheet = self._asking_after(sheet, played.dealt)
        elif played.finished and Random(f"{self.log.seed} ask {len(sheet.bets)}").random() < _CHANCE_OF_A_QUESTION:
            count = self.count
            sheet = sheet._replace(due=count.running, aces_due=count.aces.seen if count.aces else None)
        self.sheet = sheet
        super().after_move(events)
        self.waiting_for_player()

    def count_answered(self, question: CountQuestion, number: float) -> None:
        """Mark an answer. Nobody corrects a slip, so it is held against only the first answer that carries it."""
        sheet = self.sheet
        drift = number - question.answer
        carried = 0 if sheet.shoe_ended else drift
        if question.asks_aces:
            answer = Answer(question.answer, number, drift in (0, sheet.aces_drift), of_aces=True)
            sheet = sheet._replace(aces_due=None, aces_drift=carried)
        else:
            answer = Answer(question.answer, number, drift in (0, sheet.drift))
            sheet = sheet._replace(due=None, drift=carried)
        self.sheet = sheet._replace(answers=(*sheet.answers, answer))
        self.waiting_for_player()

    def waiting_for_player(self) -> None:
        self._waiting_since = self.profile.stopwatch()

    def save(self) -> None:
        UNDER_WAY.save(self.profile.database, SavedSheet(self.fixed.to_saved(), self.sheet))

    @property
    def _seconds_taken(self) -> float:
        return round(self.profile.stopwatch() - self._waiting_since, 1)

    def _mark_bet(self, bets_cents: Sequence[int], *, left: bool = False) -> None:
        check = self.ramp_check
        bet = MarkedBet(
            check.reading,
            check.call.total_cents,
            sum(bets_cents),
            right=check.allows_leaving if left else check.allows(bets_cents),
            raised=check.raised,
            seconds=self._seconds_taken,
            called_boxes=check.call.boxes,
            boxes=max(1, len(bets_cents)),
            called_to_leave=check.call.leaves,
            left=left,
        )
        count = self.count
        aces = count.aces.seen if count.aces else 0
        self.sheet = self.sheet._replace(
            bets=(*self.sheet.bets, bet), shoe_ended=False, running=count.running, aces=aces
        )

    def _asking_after(self, sheet: Sheet, last_cards: Sequence[Card]) -> Sheet:
        """The sheet with the counts due for a shoe that has ended. `last_cards` came after its last marked bet."""
        system = self.options.counting
        aces = sheet.aces + sum(card.rank is Rank.ACE for card in last_cards)
        return sheet._replace(due=sheet.running + system.sum(last_cards), aces_due=aces if system.counts_aces else None)

    def _tests_an_index(self, advice: Advice, action: Action) -> bool:
        """Whether an index took the play off the chart, or the player followed one at the wrong count."""
        options = self.options
        decision = advice.decision
        indices = options.learned(
            decision.rules, options.counting, self.profile.calculator.indices(decision.rules, options.counting)
        )
        reading = options.counting.count_at(decision).reading
        if (index := nearest_index(decision, indices, reading)) is None:
            return False
        called_for = play_at(decision, indices, reading)
        either_side = [play_at(decision, indices, count) for count in (index, index - 1)]
        return called_for is not advice.chart or (action is not advice.chart and action in either_side)

    # Words

    @property
    def place(self) -> str:
        shoe = min(self.shoes, self.sheet.shoes + 1)
        added = shoe > shoes_for(self.fixed.rules, self.fixed.others)
        return f"shoe {shoe} (extra)" if added else f"shoe {shoe} of {self.shoes}"

    @property
    def about(self) -> str:
        return f"{self.place} · {super().about}"

    @property
    def progress(self) -> ModeProgress:
        """How far the check-out has got, in whole shoes, or it would tell how deep this one is."""
        return ModeProgress(self.heading, self.place, self.sheet.shoes / self.shoes)

    @property
    def question(self) -> CountQuestion | None:
        sheet = self.sheet
        if sheet.due is None:
            return None if sheet.aces_due is None else CountQuestion.of_aces(sheet.aces_due)
        question = CountQuestion(sheet.due, aces_next=sheet.aces_due)
        if sheet.shoe_ended:
            ending = "you left the shoe" if sheet.bets[-1].left else "the shoe ended"
            return question._replace(words=f"What was the running count as {ending}?")
        return question

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        self._just_back = False
        return self.question

    def greeting(self) -> Note | None:
        """The count is told to someone who is back from a break, but not while it is being asked for."""
        running = signed(self.count.running)
        if not self.sheet.bets:
            aces = "Count the Aces too." if self.count.aces else ""
            return Note("A new shoe.", f"Count from {running}, and bet by your ramp.", aces)
        if self._just_back and not self.question:
            aces = f"Aces seen: {self.count.aces.seen}." if self.count.aces else ""
            return Note("Welcome back.", f"With every card so far, the running count is {running}.", aces)
        return None

    def word_on_count(self, question: CountQuestion, number: float) -> Note:
        new_shoe = self.sheet.shoe_ended and not (self.finished or self.question)
        words = "The next round is from a new shoe." if new_shoe else ""
        return self.greeting() or Note("Noted.", words, priority=Priority.QUESTION)


def begin_check_out(profile: Profile) -> Session[CheckOut]:
    """A new check-out at the player's table as it is now, in place of any that is under way."""
    fixed = seated(profile.options)
    if reason := refusal(fixed):
        raise BlackjackError(reason)
    seed = new_seed(profile.seed, str(len(verdicts(profile.database))))
    with profile.database.transaction(write=True):
        GAME.delete(profile.database)
        session = _open(profile, fixed, Sheet(), seed)
        session.save()
    return session


def saved_check_out(profile: Profile) -> Session[CheckOut] | None:
    """The check-out that has been begun and not yet judged, if there is one."""
    with profile.database.transaction():
        saved = UNDER_WAY.load(profile.database)
        if not saved:
            return None
        require(GAME.load(profile.database), "part of the check-out is missing")
        return _open(profile, fixed_options(saved), saved.sheet, seed=0)


def _open(profile: Profile, fixed: Options, sheet: Sheet, seed: int) -> Session[CheckOut]:
    recorder = SlotRecorder(profile.database, GAME, seed=seed, keep_finished=True)
    return Session(CheckOut(profile, fixed, sheet, recorder.log), recorder)
