"""The workers that bring the coach's answers to the table. `Turn` decides when the coach speaks."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from textual.widget import Widget

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import IndexPlay
from blackjack_tui.sitting import records
from blackjack_tui.sitting.options import CoachMode
from blackjack_tui.sitting.today import LastRound, Today, last_rounds, today
from blackjack_tui.sitting.turn import Turn
from blackjack_tui.training.advice import Advice
from blackjack_tui.training.praise import praise
from blackjack_tui.tui.art.panel_view import CallOut, PanelView
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.table.goal import Goal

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
    """Its work is cancelled when the table moves on, so an answer is never late, and no result is early."""

    def __init__(self, owner: Widget, goal: Goal, changed: Callable[[], None]) -> None:
        """Only a free table has the day's figures, the records and the rounds of earlier sittings."""
        self._owner, self._goal, self._changed = owner, goal, changed
        self._sitting, self._free = goal.sitting, goal.free
        self.turn: Turn | None = None
        self.mistake: tuple[Advice, Action] | None = None
        self.tip: tuple[Advice, Action] | None = None  # a right play, where there is an index to learn
        self.praise: Praise | None = None
        self._dealing, self._moves = False, 0
        self.forget()

    def forget(self) -> None:
        """The player has just sat down, or started again."""
        self.drop_last_play()
        self._last_rounds: tuple[LastRound, ...] = ()
        self._today: Today | None = None
        self._records: records.Records | None = None
        self._added_up: int | None = None  # the last round that those take in

    @property
    def advice(self) -> Advice | None:
        """For the hand in play, if it is ready and the player wants it."""
        return self.turn.advice if self.turn and self.turn.speaks else None

    @property
    def offer(self) -> Advice | None:
        """The advice on show, if it has an index for the player to add."""
        said = self.tip or self.mistake
        showing = (self.advice, said[0] if said else None)
        return next((advice for advice in showing if advice and advice.unlearned), None)

    @property
    def record(self) -> records.Record | None:
        """One that the last round shown has set, if that was in this sitting."""
        kept = self._records
        fresh = kept and kept.rounds == self._added_up and kept.rounds >= self._sitting.first_round
        return kept.news if kept and fresh else None

    def good_news(self, *, beside_panel: bool) -> str:
        """A few words to follow the round's result."""
        if self.record and not beside_panel and self._added_up == self._sitting.round_id:
            return f"★ {self.record.words}"
        return self.praise.words if self.praise else ""

    @property
    def panel(self) -> PanelView:
        sitting, advice, played = self._sitting, self.advice, None
        if self.mistake and not advice:
            advice, played = self.mistake
        elif self.praise and not advice:
            advice = self.praise.advice
            played = self.praise.action
        thinking = bool(self.turn and self.turn.speaks)
        at_rest = COACH_AT_REST[sitting.options.coach] if self._free else self._goal.coach_at_rest
        return PanelView(
            advice,
            played,
            idle=THINKING if thinking else at_rest,
            advice_due=thinking or (self._dealing and sitting.coach.volunteers),
            rules=sitting.casino.rules if self._goal.shows_rules else None,
            limits=sitting.casino.limits,
            last_rounds=self._last_rounds if self._goal.lists_rounds else (),
            today=self._today,
            records=self._records,
            call_out=CallOut("New record", self.record.words) if self.record else None,
        )

    def prepare(self) -> None:
        """Start on whatever the player's standard needs. Advice does not wait for it."""
        self._start(self._prepare, "preparing")

    def look_at(self, spot: Spot | None) -> None:
        """This is the decision that is now showing, if there is one."""
        asked = bool(self.turn and self.turn.asked)
        self.turn = self._sitting.coach.turn(spot) if spot else None
        if self.turn and self.turn.available:
            self.turn.asked = asked
            self._start(partial(self._advise, self.turn), "turn")
        self._dealing = False
        finished = self._sitting.round_id - 1 if spot else self._sitting.round_id
        if not spot or finished != self._added_up:
            self._start(partial(self._add_up, finished), "turn")

    def move_on(self, action: Action | None = None) -> None:
        """The table has moved on, by this play or by a deal. A held play dies with its turn."""
        # Textual writes a frame from another thread, which would have to share the interpreter with what follows.
        self._owner.call_after_refresh(asyncio.sleep, WRITING_SECONDS)
        turn, self.turn = self.turn, None
        self._dealing, self._moves = True, self._moves + 1
        self.drop_last_play()
        self._owner.workers.cancel_group(self._owner, "turn")
        if turn and action and turn.may_correct:
            self._start(partial(self._correct, turn, action), "turn")

    def drop_last_play(self) -> None:
        self.mistake = self.tip = self.praise = None

    def learn(self, play: IndexPlay) -> None:
        """Take up the offer."""
        self.drop_last_play()
        if self.turn:
            self.turn.advice = None
        self._start(partial(self._learn, play), "learning")

    def _start(self, work: Callable[[], Awaitable[None]], group: str) -> None:
        """Once this frame is out, and not at all if it is for a turn that has passed by then."""
        moves = self._moves

        async def work_and_tell() -> None:
            await work()
            self._changed()

        def start() -> None:
            if group != "turn" or moves == self._moves:
                self._owner.run_worker(work_and_tell, group=group, exclusive=group == "preparing")  # type: ignore[arg-type]

        self._owner.call_after_refresh(start)

    async def _prepare(self) -> None:
        await in_background(self._sitting.prepare_company)
        await in_background(partial(self._sitting.coach.prepare, self._sitting.casino.rules))
        if self.turn and self.turn.advice and self.turn.advice.awaits_indices:
            await self._advise(self.turn)

    async def _advise(self, turn: Turn) -> None:
        turn.advice = await in_background(lambda _: self._sitting.coach.advise(turn.spot))

    async def _correct(self, turn: Turn, action: Action) -> None:
        if not turn.advice:
            await self._advise(turn)
        if turn.advice and turn.corrects(action):
            self.mistake = turn.advice, action
        elif turn.advice and turn.suggests_index(action):
            self.tip = turn.advice, action
        elif (advice := turn.advice) and turn.praises(action):
            await in_background(self._sitting.coach.grade_all)
            run = await in_background(partial(records.right_plays_in_a_row, self._sitting.database))
            self.praise = Praise(advice, action, praise(advice, action, run))

    async def _learn(self, play: IndexPlay) -> None:
        await in_background(self._sitting.coach.grade_all)  # first, so that no earlier play is held to the new index
        self._sitting.learn(play)
        if self.turn:
            await self._advise(self.turn)

    async def _add_up(self, finished: int) -> None:
        """The list of rounds comes first, since it need not wait for grades."""
        sitting = self._sitting
        first_round = 1 if self._free else sitting.first_round
        self._last_rounds = await in_background(lambda _: last_rounds(sitting.player, LISTED_ROUNDS, first_round))
        self._changed()
        await in_background(sitting.coach.grade_all)
        if self._free:
            self._today = await in_background(lambda _: today(sitting.player, PLOTTED_ROUNDS))
            self._records = await in_background(partial(records.up_to_date, sitting.database))
        self._added_up = finished
