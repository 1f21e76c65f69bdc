"""The workers that bring the coach's answers to the table. `Turn` decides when the coach speaks."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual.widget import Widget

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import IndexPlay
from blackjack_tui.sitting import review
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.turn import Turn
from blackjack_tui.training.advice import Advice
from blackjack_tui.tui.art.coach import PANEL_TEXT
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.table.coach_panel import PanelView
from blackjack_tui.tui.table.notes import COACH_AT_REST, THINKING


class Coaching:
    """Its work is cancelled when the table moves on, so an answer is never late."""

    def __init__(self, owner: Widget, sitting: Sitting, changed: Callable[[], None]) -> None:
        self._owner, self._sitting, self._changed = owner, sitting, changed
        self.turn: Turn | None = None
        self.mistake: tuple[Advice, Action] | None = None
        self.tip: tuple[Advice, Action] | None = None  # a right play, where there is an index to learn
        self.today: review.Today | None = None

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
    def panel(self) -> PanelView:
        advice, mistake = self.mistake if self.mistake and not self.advice else (self.advice, None)
        idle = THINKING if self.turn and self.turn.speaks else COACH_AT_REST[self._sitting.options.coach]
        return PanelView(advice, mistake, idle, self.today)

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
        if not spot or not self.today:
            self._start(self._add_up_today, "turn")

    def move_on(self, action: Action | None = None) -> None:
        """The table has moved on, by this play or by a deal. A held play dies with its turn."""
        turn, self.turn = self.turn, None
        self.drop_last_play()
        self._owner.workers.cancel_group(self._owner, "turn")
        if turn and action and turn.may_correct:
            self._start(partial(self._correct, turn, action), "turn")

    def drop_last_play(self) -> None:
        self.mistake = self.tip = None

    def learn(self, play: IndexPlay) -> None:
        """Take up the offer."""
        self.drop_last_play()
        if self.turn:
            self.turn.advice = None
        self._start(partial(self._learn, play), "learning")

    def _start(self, work: Callable[[], Awaitable[None]], group: str) -> None:
        async def after_this_frame() -> None:
            await self._owner.wait_for_refresh()
            await work()
            self._changed()

        self._owner.run_worker(after_this_frame, group=group, exclusive=group == "preparing")  # type: ignore[arg-type]

    async def _prepare(self) -> None:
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

    async def _learn(self, play: IndexPlay) -> None:
        await in_background(self._sitting.coach.grade_all)  # first, so that no earlier play is held to the new index
        self._sitting.learn(play)
        if self.turn:
            await self._advise(self.turn)

    async def _add_up_today(self) -> None:
        await in_background(self._sitting.coach.grade_all)
        self.today = await in_background(lambda _: review.today(self._sitting.player, PANEL_TEXT - 1))
