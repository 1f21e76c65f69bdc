"""The climb's table, for one try at a room. It turns keys and clicks into calls on the session, and shows them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import Screen

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.keys import KEY_OF
from blackjack_tui.modes.climb.betting import just_enough
from blackjack_tui.modes.climb.chips import CHIP_CENTS, in_chips
from blackjack_tui.modes.climb.mode import ClimbTry
from blackjack_tui.modes.climb.solver import room_odds
from blackjack_tui.modes.climb.words import where_chance_went
from blackjack_tui.profile.options import Options
from blackjack_tui.session.notes import Note, Priority
from blackjack_tui.session.session import Session
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.climb.count_up import CountUp
from blackjack_tui.tui.climb.felt import ClimbFelt
from blackjack_tui.tui.climb.gauges import GaugeReadings, Gauges
from blackjack_tui.tui.climb.rack import Rack, RackView
from blackjack_tui.tui.climb.table_controls import ClimbControls
from blackjack_tui.tui.climb.table_notes import notes_for
from blackjack_tui.tui.climb.try_state import TryPhase, TryState
from blackjack_tui.tui.page import Page, hidden, shown
from blackjack_tui.tui.table import bindings
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.key_guard import SECOND_PRESS_SECONDS, KeyGuard
from blackjack_tui.tui.table.note_line import NoteLine, Price
from blackjack_tui.tui.table.playback import Playback

_SLOWER_WHEN_IT_DECIDES = 1.7  # the dealer takes her time over a hand that can end the try
_BETTING_ACTIONS = ("type_digit", "backspace", "step_bet", "bet_enough", "bet_all")


class ClimbTableScreen(Page):
    AUTO_FOCUS = ""
    CSS_PATH = "table.tcss"
    HELP = (
        "Reach the goal before your hands or your chips run out. All that you leave with is banked as your score.\n\n"
        "Type a bet, or step it with the arrows, or by five with PgUp and PgDn. e bets just enough to reach the goal, "
        "a goes all in, and Space deals. Beat her total without going over 21: h takes a card, s stands, d doubles "
        "and p splits. c shows what each play is worth. Each favour that is lit multiplies a win.\n\n"
        "The bar shows your safe chips, those that are bet, and what a win would add.\n\n"
        "The chance is exact. It is that of making this room with the bet or hand that is showing, if every later bet "
        "is the best one and every hand is played for its best value. Any card can come at any time, so there is "
        "nothing to count."
    )
    BINDINGS = [
        *bindings.DEAL,
        *(hidden(KEY_OF[play], f"play('{play}')") for play in PLAYS),
        *(hidden(str(digit), f"type_digit({digit})") for digit in range(10)),
        hidden("backspace", "backspace"),
        hidden("up,right,plus,equals_sign", "step_bet(1)"),
        hidden("down,left,minus", "step_bet(-1)"),
        hidden("pageup", "step_bet(5)"),
        hidden("pagedown", "step_bet(-5)"),
        hidden("e", "bet_enough"),
        hidden("a", "bet_all"),
        shown("c", "show_values", "What is each play worth?", tooltip="In chips, with your favours"),
        shown("escape", "back", "Leave for now", tooltip="The climb is saved, and will be waiting"),
        shown("question_mark", "explain", "Help", tooltip="How the climb is played"),
        shown("q", "app.quit", "Quit", tooltip="Leave the game"),
    ]

    def __init__(self, session: Session[ClimbTry], then: Callable[[], Screen[None]]) -> None:
        """`then` makes the screen that takes this one's place when the try is over."""
        super().__init__(session.profile, session.mode.heading)
        self.session = session
        self.table = session.mode.table
        self.state = TryState(session.mode)
        self.playback = Playback(self, session, self.state.scene, self.show, self.cards_shown)
        self.count_up = CountUp(self, session.profile.stopwatch, self.show, self.catch_up)
        self.guard = KeyGuard(session.profile.stopwatch, self.set_timer)
        self._then = then
        self._settlement: Sequence[ev.Event] = ()

        self.gauges = Gauges()
        self.felt = ClimbFelt(self.state, self.count_up)
        self.rack = Rack()
        self.note_line = NoteLine()
        self.controls = ClimbControls()

    @property
    def options(self) -> Options:
        return self.session.options

    def compose_body(self) -> ComposeResult:
        room = Horizontal(Vertical(self.gauges, self.felt, id="gauges-and-felt"), self.rack, id="room")
        yield Vertical(room, self.note_line, self.controls, id="table")

    def on_mount(self) -> None:
        self.top_bar.badge = "PRACTICE" if self.session.mode.practice else ""
        self.show()
        self.guard.spend("space", SECOND_PRESS_SECONDS)  # the one that led here may come twice
        self.call_after_refresh(self.consult_odds)

    # Keeping up with the try

    def play_out(self, happened: Sequence[ev.Event]) -> None:
        """Animate events that are already saved: first the cards, and then the count."""
        self.workers.cancel_group(self, "odds")
        self.state.fall_behind()
        cards = list(takewhile(lambda event: not isinstance(event, ev.HandSettled), happened))
        self._settlement = happened[len(cards) :]
        tense = self._settlement and self.state.decides_the_try and not isinstance(cards[0], ev.RoundStarted)
        self.playback.start(cards, slower=_SLOWER_WHEN_IT_DECIDES if tense else 1)

    def cards_shown(self) -> None:
        if not self._settlement:
            self.catch_up()
            return
        assert self.table.round
        self.state.scene.apply(self._settlement)
        self.count_up.start(self.table.round, self.playback.usual_pace)

    def catch_up(self) -> None:
        self.state.catch_up()
        self.show()
        self.felt.call_after_refresh(self.consult_odds)

    def skip(self) -> None:
        """Go to the end of whatever is moving. Skipping the cards still leaves their count to be enjoyed."""
        if self.playback.running:
            self.playback.finish()
            if self.count_up.step and self.count_up.step.pays:
                self.count_up.finish()
        else:
            self.count_up.finish()

    @work(exclusive=True, group="odds")
    async def consult_odds(self) -> None:
        """Bring the meter up to date, on another thread, so that no key waits for it."""
        state = self.state
        table = self.table
        if not state.odds:
            state.odds = await in_background(lambda _: room_odds(table.terms, table.room.goal, table.hands_in_try))
            self.show()
        odds = state.odds
        if state.phase is TryPhase.OVER:
            state.slip_words = await in_background(lambda _: where_chance_went(table, odds))
        elif state.phase is TryPhase.DECIDING and (position := table.position):
            state.values = odds.values(position)
            if not position.split:
                best = next(iter(state.values))
                state.hand_chance = await in_background(lambda _: odds.chance_after(position, best))
        self.show()

    # Showing it

    def show(self) -> None:
        state = self.state
        active = self.table.round.active if self.table.round else None
        self.guard.showing((len(self.table.played), active, state.phase is TryPhase.OVER))
        self.top_bar.about = f"{self.session.mode.about} · {counted(state.spares_left, 'spare')}"
        self.top_bar.figure = f"{dollars(state.score_cents)} banked"
        self.gauges.readings = self._readings()
        self.rack.view = self._rack_view()
        self.felt.redraw()
        self.note_line.notes = notes_for(state)
        self.note_line.prices = self._prices()
        self.controls.show(state)

    def _readings(self) -> GaugeReadings:
        state = self.state
        table = self.table
        held_cents = state.held_cents
        staked_cents = state.staked_cents
        to_win_cents = sum(state.win_cents(hand) for hand in state.scene.hands if not hand.outcome)
        if state.phase is TryPhase.BETTING:
            to_win_cents = staked_cents
        elif self.count_up.step and self.count_up.step.pays:
            paid_cents = (table.bankroll_cents - held_cents) * min(1, 1.5 * self.count_up.progress)
            held_cents += int(paid_cents / CHIP_CENTS) * CHIP_CENTS
            staked_cents = 0
        in_split = len(state.scene.hands) > 1 and state.phase in (TryPhase.DECIDING, TryPhase.MOVING)
        return GaugeReadings(
            held_cents,
            staked_cents,
            to_win_cents,
            table.room.goal,
            table.hands_in_try,
            state.hands_left,
            state.chance,
            chance_is_old=in_split,
        )

    def _rack_view(self) -> RackView:
        favours = self.table.terms.favours
        hand = self.state.hand_on_show
        lit = frozenset(favour.key for favour in self.state.lit_by(hand)) if hand else frozenset()
        may_win = hand and not hand.outcome and self.state.win_cents(hand)
        waiting = frozenset(favour.key for favour in favours if favour.needs_her_total and may_win)
        step = self.count_up.step
        if step and not step.pays:  # they light again one by one, so that the total is not given away
            counted_keys = frozenset(favour.key for favour in step.counted)
            flashing = step.favour.key if step.favour else None
            return RackView(favours, counted_keys, waiting, flashing, 1 - self.count_up.progress)
        return RackView(favours, lit, waiting, None, 0)

    def _prices(self) -> tuple[Price, ...]:
        if not self.state.values_asked:
            return ()
        bet_cents = self.state.bet * CHIP_CENTS
        return tuple(
            Price(self.controls.column_of(play), in_chips(value * bet_cents, signed=True), best=place == 0)
            for place, (play, value) in enumerate(self.state.values.items())
        )

    # Keys and clicks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.state.phase
        if action in _BETTING_ACTIONS:
            return phase is TryPhase.BETTING
        if action == "deal":
            return phase in (TryPhase.BETTING, TryPhase.OVER)
        if action == "play":
            return phase is TryPhase.DECIDING
        return action != "command_palette"

    def on_key(self, event: events.Key) -> None:
        """A key that no binding took skips an animation, and never acts on the cards that it reveals."""
        event.stop()
        if self.state.moving:
            self.skip()
            self.guard.spend(event.key)

    def on_click(self) -> None:
        self.skip()

    @on(TableButton.Pressed)
    def press_button(self, message: TableButton.Pressed) -> None:
        if not self.guard.allows_click(message.doubled):
            return
        if message.button is self.controls.deal_button:
            self.go_on()
        else:
            self.take(Action(message.button.id or ""))

    def action_deal(self, key: str) -> None:
        self.guard.press_to_deal(key, self.go_on)

    def go_on(self) -> None:
        if self.state.phase is TryPhase.BETTING:
            self.play_out(self.session.deal([self.state.bet * CHIP_CENTS]))
        elif self.state.phase is TryPhase.OVER and self.is_active:
            self.app.switch_screen(self._then())

    def action_play(self, play: str) -> None:
        self.guard.press(KEY_OF[Action(play)], partial(self.take, Action(play)))

    def take(self, play: Action) -> None:
        if self.state.phase is not TryPhase.DECIDING:
            return
        if refusal := self.session.why_not_play(play):
            self.state.remark = Note("", refusal, priority=Priority.WARNING)
            self.show()
        else:
            self.play_out(self.session.play(play))

    def action_show_values(self) -> None:
        self.playback.finish()
        self.count_up.finish()
        self.state.values_asked = self.state.phase is TryPhase.DECIDING
        self.state.remark = None if self.state.values_asked else Note("", "Ask during a hand.")
        self.show()

    # The bet

    def action_type_digit(self, digit: int) -> None:
        self.state.type_digit(digit)
        self.show()

    def action_backspace(self) -> None:
        self.state.backspace()
        self.show()

    def action_step_bet(self, chips: int) -> None:
        if self.state.phase is TryPhase.BETTING:
            self.state.set_bet(self.state.bet + chips)
            self.show()

    def on_mouse_scroll_up(self) -> None:
        self.action_step_bet(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step_bet(-1)

    def action_bet_enough(self) -> None:
        enough = just_enough(self.table)
        self.state.set_bet(enough.bet)
        self.state.remark = Note("", enough.words)
        self.show()

    def action_bet_all(self) -> None:
        self.action_step_bet(self.table.whole_chips)
