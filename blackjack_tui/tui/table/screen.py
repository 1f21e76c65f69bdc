"""The casino table. It turns keys and its widgets' messages into calls on the session, and shows what comes of them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.timer import Timer

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.money import BUY_IN_CENTS, dollars
from blackjack_tui.keys import KEY_OF
from blackjack_tui.profile.options import CountDisplay, Options
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.notes import Note, Priority
from blackjack_tui.session.session import Session
from blackjack_tui.tui.art.circles import Layout
from blackjack_tui.tui.dialogs.ask import AskAmount
from blackjack_tui.tui.dialogs.screens import Confirm
from blackjack_tui.tui.page import WIDE, OptionsChanged, Page
from blackjack_tui.tui.table import bindings, notes
from blackjack_tui.tui.table.action_bar import ActionBar, ActionChosen
from blackjack_tui.tui.table.bet_controls import BetChoices, BetControls
from blackjack_tui.tui.table.betting import Betting
from blackjack_tui.tui.table.button import ButtonRow, TableButton
from blackjack_tui.tui.table.coach_panel import CoachPanel
from blackjack_tui.tui.table.coaching import COACH_AT_REST, Coaching
from blackjack_tui.tui.table.felt import Felt, FeltView
from blackjack_tui.tui.table.key_guard import SECOND_PRESS_SECONDS, KeyGuard
from blackjack_tui.tui.table.note_line import NoteLine, Price, most_pressing
from blackjack_tui.tui.table.number_pad import NumberForm, NumberPad
from blackjack_tui.tui.table.phase import Phase
from blackjack_tui.tui.table.playback import Playback
from blackjack_tui.tui.table.row_switcher import RowSwitcher
from blackjack_tui.tui.table.state import TableState

_NO_HURRY = Note(
    "No hurry.",
    "Train (t), Review (v) and the simple games (g) need no chips.",
    f"Space buys in for {dollars(BUY_IN_CENTS)}, and e for another amount.",
)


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
        self.guard = KeyGuard(self.session.profile.stopwatch, self.set_timer)

        self.felt = Felt()
        self.note_line = NoteLine()
        self.coach_panel = CoachPanel()
        self.bet_controls = BetControls()
        self.action_bar = ActionBar()
        self.number_pad = NumberPad()
        self.buy_in = ButtonRow(
            TableButton(f"Buy in for {dollars(BUY_IN_CENTS)}", "Y", id="buy-in", main=True, action="answer(True)"),
            TableButton("Another amount", "E", id="another-amount", action="ask_buy_in"),
            TableButton("Not now", "N", id="not-now", action="answer(False)"),
        )
        self.deal_button = TableButton("Deal", "Space", id="deal", main=True, hint="Space or Enter deals too.")
        self.rows = RowSwitcher(self.bet_controls, self.action_bar, self.number_pad, self.buy_in)
        # Asked of the screen, `call_after_refresh` can run before the felt has said that it needs drawing.
        self.coaching = Coaching(self.felt, session, self.coach_answered)
        self.was_covered = False
        self.shown_phase: Phase | None = None
        self.shown_offer = False
        self.progress = mode.progress
        self.sweeping: Timer | None = None

    @property
    def options(self) -> Options:
        return self.session.options

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.felt, self.note_line, Horizontal(self.rows, self.deal_button, id="controls"), id="table")
        yield self.coach_panel

    def on_mount(self) -> None:
        self.show_panel()
        self.show()

    # Keeping up with the game

    @on(events.ScreenResume)
    @on(OptionsChanged)
    def look_again(self) -> None:
        """The options may have changed, or the player started again."""
        self.playback.finish()
        if self.state.slip.casino is not self.session.casino:
            self.state.sit_down()
            self.coaching.forget()
        self.catch_up()
        self.coaching.prepare()
        self.refresh_bindings()

    def on_screen_resume(self) -> None:
        if self.was_covered:
            self.guard.spend("enter", SECOND_PRESS_SECONDS)  # the one that closed another screen may come twice

    def on_screen_suspend(self) -> None:
        self.was_covered = True
        self.playback.finish()
        if self.coaching.turn:
            self.coaching.turn.held = None

    def play_out(self, happened: Sequence[Event], ramp_note: Note | None = None) -> None:
        """Animate events that the session has already saved."""
        self.state.fall_behind(happened, ramp_note)
        self.playback.start(happened)

    def catch_up(self) -> None:
        if self.state.catch_up():
            self.coaching.prepare()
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
        turn = self.coaching.turn
        if turn and turn.held and turn.advice:
            self.take(turn.held)
        else:
            self.show()

    # Showing it

    def show_frame(self) -> None:
        """While cards and chips are moving, nothing else changes."""
        if self.shown_phase is Phase.DEALING:
            self.show_felt()
        else:
            self.show()

    def show_felt(self) -> None:
        layout = Layout(*self.state.slip.bets, self.state.side_bet_edges)
        self.top_bar.figure = dollars(self.state.scene.counted_cents)
        self.felt.view = FeltView(self.state.scene, layout, self.state.count_figures, self.mode.report)

    def show(self) -> None:
        phase = self.state.phase
        self.guard.showing(self.in_front_of_player())
        if phase is not Phase.DEALING:  # the goal already knows how the round ends
            self.top_bar.about = self.mode.about
            self.progress = self.mode.progress
        self.top_bar.badge = "PRACTICE" if self.session.profile.practice else ""
        self.show_felt()
        said = notes.at_table(self.state, self.coaching, self.number_pad.typed, beside_panel=self.has_panel)
        put_off = phase is Phase.BROKE and self.state.buy_in_put_off
        self.note_line.notes = most_pressing([_NO_HURRY, self.state.remark] if put_off else said)
        self.note_line.prices = self.prices()
        self.felt.call_after_refresh(self.show_panel)
        if self.state.takes_bets:  # a row that is out of sight is left as it is
            self.bet_controls.choices = BetChoices.of(self.state.slip, may_sit_out=self.mode.may_sit_out)
        else:
            self.action_bar.decision = self.state.decision
        rows = {Phase.ASKING: self.number_pad, Phase.BROKE: self.action_bar if put_off else self.buy_in}
        self.rows.current = self.bet_controls if self.state.takes_bets else rows.get(phase, self.action_bar)
        if phase is Phase.ASKING:
            self.number_pad.form = NumberForm(halves=self.session.options.counting.halves)
            self.set_focus(self.number_pad)
        if phase.takes_bets:
            self.deal_button.change(f"Deal {dollars(self.state.slip.bets.staked_cents)}", live=True)
        elif put_off:
            self.deal_button.change("Buy in", live=True)
        else:
            self.deal_button.change("Done" if phase is Phase.FINISHED else "Deal", live=phase is Phase.FINISHED)
        offer = self.coaching.offer is not None
        if Phase.ASKING in (phase, self.shown_phase) or offer != self.shown_offer:
            self.refresh_bindings()
        self.shown_phase = phase
        self.shown_offer = offer

    def show_panel(self) -> None:
        """It follows the felt by a frame, as the advice that it shows does."""
        edges = tuple((bet.value, percent / 100) for bet, percent in self.state.side_bet_edges.items())
        self.coach_panel.view = self.coaching.panel._replace(side_bet_edges=edges, progress=self.progress)

    def in_front_of_player(self) -> Hashable:
        """What tells this hand or question from the one before it."""
        played = self.session.casino.open_round
        turn = self.coaching.turn
        hand = played and (played.active, len(played.hands), Action.DECLINE in played.legal)
        broke = self.session.casino.broke
        return self.session.deals, hand, turn and turn.warned, broke, self.state.question

    @property
    def has_panel(self) -> bool:
        return self.app.size.width >= WIDE

    def prices(self) -> tuple[Price, ...]:
        if self.has_panel or not (advice := self.coaching.advice):
            return ()
        return tuple(
            Price(self.action_bar.column_of(action), advice.in_dollars(action), action is advice.best)
            for action in advice.values
        )

    def on_resize(self) -> None:
        self.call_after_refresh(self.show)

    @on(NumberPad.Changed)
    def show_typing(self) -> None:
        self.show()

    # Which keys are live

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.state.phase
        options = self.session.options
        at_leisure = self.mode.is_home and phase is not Phase.ASKING
        if action in bindings.BETTING_ACTIONS:
            return self.state.takes_bets
        may_count = at_leisure and options.count is CountDisplay.REQUEST
        offer = self.coaching.offer is not None
        live = {
            "deal": phase.takes_bets or phase in (Phase.BROKE, Phase.FINISHED),
            "watch": phase.takes_bets and self.mode.may_sit_out,
            "ask_buy_in": phase is Phase.BROKE,
            "play": phase is Phase.DECIDING,
            "answer": phase is Phase.BROKE or bool(self.state.decision and self.state.decision.offer),
            "coach": at_leisure and self.session.coach.available,
            "learn": at_leisure and offer,
            "count": may_count and not offer,  # the key bar has no room for both
            "count_unlisted": may_count and offer,
            "visit": self.mode.has_help if parameters == ("help",) and phase is not Phase.ASKING else at_leisure,
            "skip_question": self.mode.is_home and phase is Phase.ASKING,
            "leave": not self.mode.is_home,
            "command_palette": self.mode.is_home,  # its chart and its drills would be a crib
        }
        return live.get(action, True)

    def on_key(self, event: events.Key) -> None:
        """No binding took it. During an animation it finishes that, and never acts on the cards that it reveals."""
        event.stop()
        if self.playback.running:
            self.playback.hurry()
            self.guard.spend(event.key)
            return
        if event.key == "c" and self.mode.is_home and not self.session.coach.available:
            self.state.remark = Note("", COACH_AT_REST[self.session.options.coach])
        else:
            legal = self.state.decision.legal if self.state.decision else ()
            self.state.remark = notes.stray_key(event, {each: KEY_OF[each] for each in legal})
        self.show()

    def on_click(self) -> None:
        self.playback.hurry()

    async def action_visit(self, screen: str) -> None:
        self.playback.finish()
        self.state.remark = None
        await self.app.run_action(f"open('{screen}')")

    def on_note_line_followed(self, message: NoteLine.Followed) -> None:
        self.app.call_later(self.action_visit, message.screen)

    def action_leave(self) -> None:
        if question := self.mode.before_leaving:
            self.app.push_screen(Confirm(question, "Leave", "Play on"), lambda yes: self.action_back() if yes else None)
        else:
            self.action_back()

    # Dealing and playing

    def action_deal(self, key: str) -> None:
        self.guard.press_to_deal(key, self.go_on)

    @on(TableButton.Pressed, "#deal")
    def deal_clicked(self, message: TableButton.Pressed) -> None:
        if self.guard.allows_click(message.doubled):
            self.go_on()

    def go_on(self) -> None:
        if self.state.phase is Phase.FINISHED:
            self.finish()
        elif self.state.phase is Phase.BROKE:
            self.action_answer(True)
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
        ask = AskAmount("Buy in for how much?", self.session.casino.limits, "Buy in", "Not now")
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
        played = self.session.casino.open_round
        turn = self.coaching.turn
        if not (self.state.decision and played and turn and self.is_active):
            return
        self.state.remark = None
        if refusal := self.session.why_not_play(action):
            self.state.remark = Note("", refusal, priority=Priority.WARNING)
        elif turn.lets_through(action):
            happened = self.session.play(action)
            self.coaching.move_on(action)
            self.play_out(happened)
            return
        self.show()

    # The coach and the count

    def action_coach(self) -> None:
        self.playback.finish()
        self.state.remark = None if self.coaching.turn else Note("", "Deal first, then ask.")
        if self.coaching.turn:
            self.coaching.turn.ask()
            self.coaching.drop_last_play()
            self.state.ramp_note = None
        self.show()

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
        if self.state.question:
            self.session.answer_count(self.state.question, message.number)
            self.state.remark = self.mode.word_on_count(self.state.question, message.number)
            self.guard.spend("enter")
            self.action_skip_question()

    def action_skip_question(self) -> None:
        self.state.question = None
        self.number_pad.typed = ""
        self.set_focus(None)
        self.show()

    # Betting

    def bet_changed(self) -> None:
        self.state.remark = None
        if self.state.slip.touched and self.state.phase is Phase.SETTLED:  # the last round gives way to the new bet
            self.state.scene.sweep()
            self.coaching.drop_last_play()
            self.state.ramp_note = None
        self.show()
