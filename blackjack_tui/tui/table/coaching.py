"""The workers that bring the coach's answers to the table. `CoachedDecision` decides when the coach speaks."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from textual.widget import Widget

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.coaching.coached_decision import CoachedDecision
from blackjack_tui.coaching.praise import praise
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.odds.cells import IndexPlay
from blackjack_tui.profile.options import CoachMode
from blackjack_tui.review import records
from blackjack_tui.review.today import LastRound, Today, today
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.session import Session
from blackjack_tui.tui.art.panel_view import CallOut, PanelView
from blackjack_tui.tui.background import in_background

THINKING = "Working it out…"
COACH_AT_REST = {
    CoachMode.OFF: "The coach is off. Turn it on in the options (o).",
    CoachMode.REQUEST: "Press c during a hand for the best play and what each is worth.",
    CoachMode.MISTAKES: "I will speak up after a costly mistake. Press c during a hand to ask first.",
    CoachMode.STOP: "I will stop you before a mistake. Press c during a hand to ask first.",
    CoachMode.ALWAYS: "The best play shows here as soon as you have a hand.",
}
WRITING_SECONDS = 0.003
LISTED_ROUNDS = 12
PLOTTED_ROUNDS = 33


class Praise(NamedTuple):
    advice: Advice
    action: Action
    words: str


class Coaching:
    """The coach's answers for one table. Its work is cancelled when the table moves on, so none is late or early."""

    def __init__(self, owner: Widget, session: Session[Mode], changed: Callable[[], None]) -> None:
        """Only the player's own table has the day's figures and the records."""
        self._owner = owner
        self._session = session
        self._mode = session.mode
        self._changed = changed
        self.coached: CoachedDecision | None = None
        self.mistake: tuple[Advice, Action] | None = None
        self.tip: tuple[Advice, Action] | None = None  # a right play, where there is an index to learn
        self.praise: Praise | None = None
        self._dealing = False
        self._moves = 0
        self.forget()

    def forget(self) -> None:
        """Drop what was worked out for earlier rounds, when the player sits down or starts again."""
        self.drop_last_play()
        self._last_rounds: tuple[LastRound, ...] = ()
        self._today: Today | None = None
        self._records: records.Records | None = None
        self._first_round = self._session.recorder.rounds_dealt + (0 if self._session.casino.legal else 1)
        self._added_up: int | None = None  # the last round that those take in

    @property
    def advice(self) -> Advice | None:
        """The advice for the hand in play, if it is ready and the player wants it."""
        return self.coached.advice if self.coached and self.coached.speaks else None

    @property
    def offer(self) -> Advice | None:
        """The advice on show, if it has an index for the player to add."""
        if self.advice and self.advice.unlearned:
            return self.advice
        if last_play := self.tip or self.mistake:
            advice, _ = last_play
            return advice if advice.unlearned else None
        return None

    @property
    def record(self) -> records.Record | None:
        """The record that the last round shown has set, if that was since the player sat down."""
        kept = self._records
        fresh = kept and kept.rounds == self._added_up and kept.rounds >= self._first_round
        return kept.news if kept and fresh else None

    def good_news(self, *, beside_panel: bool) -> str:
        """A few words to follow the round's result."""
        if self.record and not beside_panel and self._added_up == self._session.recorder.rounds_dealt:
            return f"★ {self.record.words}"
        return self.praise.words if self.praise else ""

    @property
    def panel(self) -> PanelView:
        session = self._session
        advice = self.advice
        played = None
        if self.mistake and not advice:
            advice, played = self.mistake
        elif self.praise and not advice:
            advice = self.praise.advice
            played = self.praise.action
        thinking = bool(self.coached and self.coached.speaks)
        at_rest = COACH_AT_REST[session.options.coach] if self._mode.is_home else self._mode.coach_at_rest
        return PanelView(
            advice,
            played,
            idle=THINKING if thinking else at_rest,
            advice_due=thinking or (self._dealing and session.coach.volunteers),
            rules=session.casino.rules if self._mode.shows_rules else None,
            limits=session.casino.limits,
            last_rounds=self._last_rounds if self._mode.lists_rounds else (),
            today=self._today,
            records=self._records,
            call_out=CallOut("New record", self.record.words) if self.record else None,
        )

    def prepare(self) -> None:
        """Start on whatever the player's standard needs. Advice does not wait for it."""
        self._start(self._prepare, "preparing")

    def look_at(self, decision: Decision | None) -> None:
        """Start on the advice for the decision that is now showing, and on the figures of finished rounds."""
        asked = bool(self.coached and self.coached.asked)
        self.coached = self._session.coach.attend(decision) if decision else None
        if self.coached and self.coached.available:
            self.coached.asked = asked
            self._start(partial(self._advise, self.coached), "decision")
        self._dealing = False
        finished = self._session.recorder.rounds_dealt - 1 if decision else self._session.recorder.rounds_dealt
        if not decision or finished != self._added_up:
            self._start(partial(self._add_up, finished), "decision")

    def move_on(self, action: Action | None = None) -> None:
        """Cancel the work on the last decision, after a deal or a play. If `action` was played, judge it."""
        # Textual writes a frame from another thread, which would have to share the interpreter with what follows.
        self._owner.call_after_refresh(asyncio.sleep, WRITING_SECONDS)
        coached = self.coached
        self.coached = None
        self._dealing = True
        self._moves += 1
        self.drop_last_play()
        self._owner.workers.cancel_group(self._owner, "decision")
        if coached and action and coached.may_correct:
            self._start(partial(self._correct, coached, action), "decision")

    def drop_last_play(self) -> None:
        self.mistake = None
        self.tip = None
        self.praise = None

    def learn(self, play: IndexPlay) -> None:
        """Add the offered index to those that the player is learning."""
        self.drop_last_play()
        if self.coached:
            self.coached.advice = None
        self._start(partial(self._learn, play), "learning")

    def _start(self, work: Callable[[], Awaitable[None]], group: str) -> None:
        """Run a worker once this frame is out, unless it is for a decision that has passed by then."""
        moves = self._moves

        async def work_and_tell() -> None:
            await work()
            self._changed()

        def start() -> None:
            if group != "decision" or moves == self._moves:
                self._owner.run_worker(work_and_tell, group=group, exclusive=group == "preparing")  # type: ignore[arg-type]

        self._owner.call_after_refresh(start)

    async def _prepare(self) -> None:
        await in_background(self._session.prepare_company)
        await in_background(partial(self._session.coach.prepare, self._session.casino.rules))
        if self.coached and self.coached.advice and self.coached.advice.awaits_indices:
            await self._advise(self.coached)

    async def _advise(self, coached: CoachedDecision) -> None:
        coached.advice = await in_background(lambda _: self._session.coach.advise(coached.decision))

    async def _correct(self, coached: CoachedDecision, action: Action) -> None:
        if not coached.advice:
            await self._advise(coached)
        if coached.advice and coached.corrects(action):
            self.mistake = coached.advice, action
        elif coached.advice and coached.suggests_index(action):
            self.tip = coached.advice, action
        elif (advice := coached.advice) and coached.praises(action):
            run = await in_background(self._session.recorder.right_plays_in_a_row)
            self.praise = Praise(advice, action, praise(advice, action, run))

    async def _learn(self, play: IndexPlay) -> None:
        await in_background(self._session.coach.grade_all)  # first, so that no earlier play is held to the new index
        self._session.coach.learn(self._session.casino.rules, play)
        if self.coached:
            await self._advise(self.coached)

    async def _add_up(self, finished: int) -> None:
        """Save the missing grades, and read the finished rounds' figures. Their list comes first, needing no grades."""
        session = self._session
        self._last_rounds = await in_background(lambda _: session.recorder.last_rounds(LISTED_ROUNDS))
        self._changed()
        if self._mode.is_home:
            await in_background(session.coach.grade_all)
            self._today = await in_background(lambda _: today(session.profile, PLOTTED_ROUNDS))
            self._records = await in_background(partial(records.up_to_date, session.profile.database))
        self._added_up = finished
