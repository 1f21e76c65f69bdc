"""The casino table. It turns keys and its widgets' messages into calls on the session, and shows what comes of them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from textual import events, on, work
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import Screen
from textual.timer import Timer

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.money import BUY_IN_CENTS, dollars
from blackjack_tui.keys import KEY_OF, OTHER_GAMES_KEYS
from blackjack_tui.profile.options import Options
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.notes import CountQuestion, Note, Priority
from blackjack_tui.session.session import Session
from blackjack_tui.tui.art.circles import BetLayout
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.dialogs import late as dialogs
from blackjack_tui.tui.page import WIDE, OptionsChanged, Page
from blackjack_tui.tui.table import bindings, notes
from blackjack_tui.tui.table.action_bar import ActionChosen
from blackjack_tui.tui.table.betting import Betting
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.coach_panel import CoachPanel
from blackjack_tui.tui.table.coaching import COACH_AT_REST, Coaching
from blackjack_tui.tui.table.controls import TableControls
from blackjack_tui.tui.table.felt import Felt, FeltView
from blackjack_tui.tui.table.key_guard import SECOND_PRESS_SECONDS, KeyGuard
from blackjack_tui.tui.table.note_line import NoteLine, Price, most_pressing
from blackjack_tui.tui.table.number_pad import NumberPad
from blackjack_tui.tui.table.phase import TablePhase
from blackjack_tui.tui.table.playback import Playback
from blackjack_tui.tui.table.state import TableState


class TableScreen(Betting, Page):
    AUTO_FOCUS = ""
    DEFAULT_CLASSES = "with-panel"
    BINDINGS = bindings.CASINO

    def __init__(self, session: Session[Mode], summary: Callable[[], Screen[None]] | None = None) -> None:
        """`summary` makes the screen that takes the table's place when the mode is finished."""
        mode = session.mode
        super().__init__(session.profile, mode.heading)
        self.session = session
        self.mode = mode
        self.summary = summary
        self.state = TableState(session)
        self.playback = Playback(self, session, self.state.scene, self.show_frame, self.catch_up)
        self.guard = KeyGuard(session.profile.stopwatch, self.set_timer)

        self.felt = Felt()
        self.note_line = NoteLine()
        self.coach_panel = CoachPanel()
        self.controls = TableControls()
        # Asked of the screen, `call_after_refresh` can run before the felt has said that it needs drawing.
        self.coaching = Coaching(self.felt, session, self.coach_answered)
        self.shown_phase: TablePhase | None = None
        self.shown_offer = False
        self.progress = mode.progress
        self.sweeping: Timer | None = None

    @property
    def options(self) -> Options:
        """An open round keeps its own rules, and so its felt."""
        return replace(self.session.options, rules=self.session.casino.rules)

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.felt, self.note_line, self.controls, id="table")
        yield self.coach_panel

    def on_mount(self) -> None:
        self.show_panel()
        self.show()

    # Keeping up with the game

    @on(events.ScreenResume)
    @on(OptionsChanged)
    def look_again(self) -> None:
        """Bring the table up to date, since the options may have changed or the player started again."""
        self.playback.finish()
        if self.state.slip.casino is not self.session.casino:
            self.state.sit_down()
            self.coaching.forget()
        elif self.was_covered:
            self.state.greet_newcomer()
        self.catch_up()
        self.coaching.prepare()
        self.refresh_bindings()
        if self.state.has_offers and not self.state.is_newcomer:
            self.felt.call_after_refresh(self.find_waiting_games)

    @work(exclusive=True, group="offers")
    async def find_waiting_games(self) -> None:
        offers = await in_background(lambda _: self.mode.waiting_games())
        if self.state.has_offers and not self.state.is_newcomer:
            self.state.offers = offers
            self.show()

    def on_screen_resume(self) -> None:
        if self.was_covered:
            self.guard.spend("enter", SECOND_PRESS_SECONDS)  # the one that closed another screen may come twice

    def on_screen_suspend(self) -> None:
        self.playback.finish()
        if self.coaching.coached:
            self.coaching.coached.held = None

    def play_out(self, happened: Sequence[Event], ramp_note: Note | None = None) -> None:
        """Animate events that the session has already saved."""
        was_newcomer = self.state.is_newcomer
        self.state.fall_behind(happened, ramp_note)
        if was_newcomer:
            self.refresh_bindings()
        self.playback.start(happened)

    def catch_up(self) -> None:
        if self.state.catch_up():
            self.coaching.prepare()
            if not self.state.scene.hands:
                self.coaching.drop_last_play()
            self.app.post_message(OptionsChanged())  # a house game has a felt of its own
        self.coaching.look_at(self.state.decision)
        if self.sweeping:
            self.sweeping.stop()
        if self.mode.sweep_seconds and self.state.scene.net_cents is not None:
            self.sweeping = self.set_timer(self.mode.sweep_seconds, self.sweep)
        self.show()

    def sweep(self) -> None:
        if self.state.scene.net_cents is not None and not self.playback.running:
            self.state.scene.sweep()
            self.show()

    def coach_answered(self) -> None:
        coached = self.coaching.coached
        if coached and coached.held and coached.advice:
            self.take(coached.held)
        else:
            self.show()

    # Showing it

    def show_frame(self) -> None:
        """Draw one frame of an animation. While cards and chips are moving, only the felt changes."""
        if self.shown_phase is TablePhase.DEALING:
            self.show_felt()
        else:
            self.show()

    def show_felt(self) -> None:
        layout = BetLayout(*self.state.slip.bets, self.state.side_bet_edges)
        self.top_bar.figure = dollars(self.state.scene.counted_cents)
        figures = self.state.count_figures
        state = self.state
        self.felt.view = FeltView(state.scene, layout, figures, self.mode.report, state.introduction, state.welcome)

    def show(self) -> None:
        phase = self.state.phase
        self.guard.showing(self.in_front_of_player())
        if phase is not TablePhase.DEALING:  # the mode already knows how the round ends
            self.top_bar.about = self.mode.about
            self.progress = self.mode.progress
        self.top_bar.badge = "PRACTICE" if self.mode.practice else ""
        self.show_felt()
        said = notes.at_table(self.state, self.coaching, self.controls.number_pad.typed, beside_panel=self.has_panel)
        self.note_line.notes = most_pressing(said)
        self.note_line.prices = self.prices()
        self.note_line.offers = self.state.offers_in_line
        self.felt.call_after_refresh(self.show_panel)
        self.controls.show(self.state)
        if phase is TablePhase.ASKING:
            self.set_focus(self.controls.number_pad)
        offer = self.coaching.offer is not None
        if TablePhase.ASKING in (phase, self.shown_phase) or offer != self.shown_offer:
            self.refresh_bindings()
        self.shown_phase = phase
        self.shown_offer = offer

    def show_panel(self) -> None:
        """Update the coach's panel. It follows the felt by a frame, as the advice that it shows does."""
        edges = tuple((bet.value, percent / 100) for bet, percent in self.state.side_bet_edges.items())
        self.coach_panel.view = self.coaching.panel._replace(side_bet_edges=edges, progress=self.progress)

    def in_front_of_player(self) -> Hashable:
        """What tells this hand or question from the one before it."""
        played = self.session.casino.open_round
        coached = self.coaching.coached
        hand = played and (played.active, len(played.hands), Action.DECLINE in played.legal)
        broke = self.session.casino.broke
        return self.session.deals, hand, coached and coached.warned, broke, self.state.question

    @property
    def has_panel(self) -> bool:
        return self.app.size.width >= WIDE

    def prices(self) -> tuple[Price, ...]:
        if self.has_panel or not (advice := self.coaching.advice):
            return ()
        return tuple(
            Price(self.controls.action_bar.column_of(action), advice.in_dollars(action), action is advice.best)
            for action in advice.values
        )

    def on_resize(self) -> None:
        self.call_after_refresh(self.show)

    @on(NumberPad.Changed)
    def show_typing(self) -> None:
        self.show()

    # Which keys are live

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bindings.is_live(action, parameters, self.state, index_on_offer=self.coaching.offer is not None)

    def on_key(self, event: events.Key) -> None:
        """Handle a key that no binding took. It finishes an animation, and never acts on the cards that it reveals."""
        event.stop()
        if self.playback.running:
            self.playback.hurry()
            self.guard.spend(event.key)
            return
        if event.key == "c" and not self.mode.is_home:
            self.state.remark = Note("", "You cannot ask the coach in this game.")
        elif event.key == "c" and not self.session.coach.available:
            self.state.remark = Note("", COACH_AT_REST[self.session.options.coach])
        elif event.key in OTHER_GAMES_KEYS and self.mode.is_home and self.state.decision:
            self.state.remark = Note("", "Finish this round first, or press g for Games.")
        else:
            legal = self.state.decision.legal if self.state.decision else ()
            self.state.remark = notes.stray_key(event, {each: KEY_OF[each] for each in legal}, self.state.decision)
        self.show()

    def on_click(self) -> None:
        self.playback.hurry()

    async def action_visit(self, screen: str) -> None:
        self.playback.finish()
        self.state.remark = None
        await self.app.run_action(f"open('{screen}')")

    action_study = action_visit
    action_switch_game = action_visit

    def action_leave(self) -> None:
        if question := self.mode.before_leaving:
            self.app.push_screen(dialogs.confirm(question, "Leave", "Play on"), self.leave_if_confirmed)
        else:
            self.action_back()

    def leave_if_confirmed(self, confirmed: bool | None) -> None:
        if confirmed:
            self.action_back()

    # Dealing and playing

    def action_deal(self, key: str) -> None:
        self.guard.press_to_deal(key, self.go_on)

    @on(TableButton.Pressed, "#deal")
    def deal_clicked(self, message: TableButton.Pressed) -> None:
        if self.guard.allows_click(message.doubled):
            self.go_on()

    def go_on(self) -> None:
        if self.state.phase is TablePhase.FINISHED:
            self.finish()
        elif self.state.phase is TablePhase.BROKE:
            self.action_answer(True)
        elif self.state.phase is TablePhase.SETTLED and self.state.introduction:
            self.coaching.drop_last_play()
            self.sweep()  # the last game's cards give way to the new one's introduction
        elif self.state.phase.takes_bets:
            self.deal()

    def finish(self) -> None:
        if self.is_active and self.summary:
            self.app.switch_screen(self.summary())
        else:
            self.action_back()

    def deal(self) -> None:
        off_ramp = self.session.off_ramp(self.state.slip.bets.cents)
        self.coaching.move_on()
        try:
            happened = self.session.deal(self.state.slip.bets.cents, self.state.slip.bets.side_cents)
        except BlackjackError as error:
            self.state.slip.problem = str(error)
            self.show()
            return
        self.state.slip.touched = False
        self.play_out(happened, Note("Bet", off_ramp) if off_ramp else None)

    def action_watch(self) -> None:
        self.guard.press_to_deal("w", self.sit_out)

    def sit_out(self) -> None:
        try:
            happened = self.session.watch()
        except BlackjackError as error:
            self.state.remark = Note("", str(error), "Seat some under Options, Company.", Priority.WARNING)
            self.show()
        else:
            self.coaching.move_on()
            self.state.slip.problem = ""
            self.play_out(happened)

    def action_leave_shoe(self) -> None:
        if not self.state.phase.takes_bets:
            raise SkipAction
        self.guard.press_to_deal("l", self.leave_shoe)

    action_leave_shoe_unlisted = action_leave_shoe

    def leave_shoe(self) -> None:
        off_ramp = self.session.off_ramp_to_leave()
        try:
            happened = self.session.leave_shoe()
        except BlackjackError as error:
            self.state.remark = Note("", str(error), priority=Priority.WARNING)
            self.show()
        else:
            self.coaching.move_on()
            self.state.scene.sweep()
            self.state.slip.problem = ""
            self.play_out(happened, Note("Bet", off_ramp) if off_ramp else None)

    def action_play(self, action: str) -> None:
        self.guard.press(KEY_OF[Action(action)], partial(self.take, Action(action)))

    def action_answer(self, yes: bool) -> None:
        if self.state.decision and self.state.decision.offer:
            self.action_play(self.state.decision.offer if yes else Action.DECLINE)
        elif yes:
            self.take_buy_in(BUY_IN_CENTS)
        else:
            self.state.buy_in_put_off = True
            self.state.remark = None
            self.show()

    def action_ask_buy_in(self) -> None:
        ask = dialogs.ask_amount("Buy in for how much?", self.session.casino.limits, "Buy in", "Not now")
        self.app.push_screen(ask, self.take_buy_in)

    def take_buy_in(self, cents: int | None) -> None:
        if cents and self.session.casino.broke:
            self.session.buy_in(cents)
            self.guard.spend("y")
            self.coaching.move_on()
            self.state.scene.sweep()
            self.state.remark = None
            self.catch_up()

    def on_action_chosen(self, message: ActionChosen) -> None:
        if self.guard.allows_click(message.doubled):
            self.take(message.action)

    def take(self, action: Action) -> None:
        """Make a play, save it and show it, unless it is refused or the coach holds it back."""
        played = self.session.casino.open_round
        coached = self.coaching.coached
        if not (self.state.decision and played and coached and self.is_active):
            return
        self.state.remark = None
        if refusal := self.session.why_not_play(action):
            self.state.remark = Note("", refusal, priority=Priority.WARNING)
        elif coached.lets_through(action):
            happened = self.session.play(action)
            self.coaching.move_on(action)
            self.play_out(happened)
            return
        self.show()

    # The coach and the count

    def action_coach(self) -> None:
        self.playback.finish()
        if self.coaching.coached:
            self.coaching.coached.ask()
            self.coaching.drop_last_play()
            self.state.ramp_note = None
            self.state.remark = None
        elif self.coaching.mistake:
            self.state.remark = notes.correction(*self.coaching.mistake)._replace(priority=Priority.LESSON)
        else:
            self.state.remark = Note("", "Deal first, then ask.")
        self.show()

    action_coach_unlisted = action_coach

    def action_learn(self) -> None:
        self.playback.finish()
        if (advice := self.coaching.offer) and advice.unlearned:
            self.coaching.learn(advice.unlearned)
            self.state.remark = Note("Added.", advice.added)
        self.show()

    def action_count(self) -> None:
        self.playback.finish()
        self.state.count_asked = not self.state.count_asked
        self.state.remark = None
        self.show()

    action_count_unlisted = action_count

    @on(NumberPad.Answered)
    def judge_count(self, message: NumberPad.Answered) -> None:
        if question := self.state.question:
            self.session.answer_count(question, message.number)
            self.state.remark = self.mode.word_on_count(question, message.number)
            self.guard.spend("enter")
            self.ask(question.follow_up)

    def action_skip_question(self) -> None:
        self.ask(None)

    def ask(self, question: CountQuestion | None) -> None:
        self.state.question = question
        self.controls.number_pad.typed = ""
        self.set_focus(None)
        self.show()

    # Betting

    def bet_changed(self) -> None:
        self.state.remark = None
        if (
            self.state.slip.touched and self.state.phase is TablePhase.SETTLED
        ):  # the last round gives way to the new bet
            self.state.scene.sweep()
            self.coaching.drop_last_play()
            self.state.ramp_note = None
        self.show()
