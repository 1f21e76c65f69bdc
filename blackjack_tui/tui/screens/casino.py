"""The casino table."""

from collections.abc import Hashable, Sequence
from functools import partial

from textual import events as textual_events

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event, ShoeShuffled
from blackjack_tui.engine.money import BUY_IN_CENTS, dollars
from blackjack_tui.engine.spot import Spot
from blackjack_tui.keys import KEY_OF
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.training.advice import Advice
from blackjack_tui.tui import prompts
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.coach import Note, draw_count, draw_panel
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.art.felt import draw_boxes
from blackjack_tui.tui.coaching import Coaching
from blackjack_tui.tui.counting import Counting
from blackjack_tui.tui.scene import Scene
from blackjack_tui.tui.screens.felt_page import play_buttons
from blackjack_tui.tui.screens.table import TableScreen
from blackjack_tui.tui.widgets.betting import Betting


class CasinoScreen(TableScreen):
    HAS_PANEL = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, Scene("casino", sitting.casino.rules, sitting.casino.bankroll_cents))
        self._sit_down()

    def _sit_down(self) -> None:
        sitting = self.sitting
        self.coaching = Coaching(self)
        self.counting = Counting(sitting, self.count_answered)
        self.betting = Betting(sitting.casino, sitting.affordable_bets())
        self.spot: Spot | None = None  # the decision that is showing
        self.remark = prompts.welcome(sitting)  # until the next key
        self._shuffled = False
        self.scene.sweep()
        if played := sitting.casino.open_round:
            self.scene.apply(played.events)
        self._catch_up()

    # What is showing

    def resumed(self) -> None:
        if self.betting.casino is not self.sitting.casino:  # the player has started again
            self._sit_down()
        self.coaching.look_again()
        editing = self.betting
        self.landed()
        if editing.touched and len(editing.bets) <= self.sitting.casino.rules.most_boxes:
            self.betting = editing

    def _catch_up(self) -> None:
        casino, scene = self.sitting.casino, self.scene
        scene.rules, scene.bankroll_cents, scene.seen = casino.rules, casino.bankroll_cents, casino.seen
        scene.cards_left = len(casino.shoe.cards)
        self.spot = casino.open_round.spot if casino.open_round else None

    def landed(self) -> None:
        sitting, shuffled, self._shuffled = self.sitting, self._shuffled, False
        if sitting.set_table():
            self.remark = Note("New shoe.", f"The rules are now {sitting.casino.rules}.")
        elif shuffled:
            why = "The shoe ran dry." if sitting.casino.legal else "The next round is from a new shoe."
            self.remark = Note("Shuffled.", why)
        self._catch_up()
        if not self.spot:
            self.betting = Betting(sitting.casino, sitting.affordable_bets())
            self.between_rounds(shuffled)
        self.coaching.landed(self.spot)
        super().landed()

    def between_rounds(self, shuffled: bool) -> None:
        if self.counting.question_due and not shuffled:
            self.counting.ask(self.sitting.count.running)

    def count_answered(self, right: bool, verdict: Note) -> None:
        self.remark = verdict

    def question(self) -> Hashable:
        played = self.sitting.casino.open_round
        hand = played and (played.active, len(played.hands), Action.DECLINE in played.legal)
        return self.sitting.round_id, hand, self.coaching.warned, self.sitting.casino.broke, bool(self.counting.pad)

    def about(self) -> str:
        rules = self.sitting.casino.rules
        return f"{rules.title} · {rules}" if rules.title else str(rules)

    def corner(self) -> list[Run]:
        return [*super().corner(), Run(dollars(self.scene.bankroll_cents), self.host.look.accent, BOLD)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.scene.hands:
            draw_boxes(canvas, self.betting.bets, self.betting.box)
        if self.counting.showing:
            to_bet = self.sitting.options.check_bets and not (self.spot or self.playback.running)
            draw_count(canvas, self.counting.of(self.scene.seen), self.sitting.ramp_bets()[0] if to_bet else None)

    def paint_panel(self, canvas: Canvas) -> None:
        coaching = self.coaching
        advice, mistake = (coaching.advice, None) if coaching.advice or not coaching.mistake else coaching.mistake
        draw_panel(canvas, advice, mistake, coaching.at_rest, coaching.today)

    def priced(self) -> Advice | None:
        note = self.note()
        return None if self.panel_showing or (note and note.more) else self.coaching.advice

    def note(self) -> Note | None:
        """The two most pressing things to say. With only one, the second row is free for its reason or values."""
        casino, coaching, ramp = self.sitting.casino, self.coaching, self.counting.ramp_note
        if coaching.warning:
            return coaching.warning
        prompt, pressing = None, not coaching.wanted
        if self.spot and casino.open_round:
            prompt = prompts.in_play(casino.open_round)
        elif not (self.playback.running or self.counting.pad):
            prompt = prompts.between_rounds(self.sitting, self.betting, self.scene.net_cents)
            pressing = casino.broke or len(self.scene.hands) > 1
        coach = coaching.notes(beside_panel=self.panel_showing)
        notes = [self.counting.question, *coach, self.remark, Note("Bet", ramp) if ramp else None]
        first, second, *_ = [*filter(None, [*notes, prompt if pressing or not any(notes) else None]), None, None]
        return first._replace(more=str(second)) if first and second else first

    # What can be done

    def buttons(self) -> list[Key]:
        if self.spot or self.playback.running:
            return play_buttons(self.spot, self.take, self.spot.legal if self.spot else ())
        if self.counting.pad:
            return self.counting.pad.buttons()
        if self.sitting.casino.broke:
            return [
                Key("y", f"Buy in for {dollars(BUY_IN_CENTS)}", self.buy_in, main=True),
                Key("n", "Not now", self._not_now),
            ]
        return [*self.betting.buttons(), Key("space", f"Deal ${sum(self.betting.bets):,}", self.deal, main=True)]

    def keys(self) -> list[Key]:
        options = self.sitting.options
        if self.counting.pad:
            return [Key("escape", "Skip the question", self.counting.skip), Key("q", "Quit", self.host.leave)]
        return [
            Key("c", "Coach" * (options.coach != "off"), self._ask_coach),
            Key("k", "Count", self.counting.toggle if options.count == "request" else None),
            Key("b", "Chart", partial(self.open, "chart", "ChartScreen", self.spot)),
            *self.ways_out(),
        ]

    def press(self, key: str) -> None:
        self.remark = None
        super().press(key)

    def other_key(self, key: str) -> None:
        played = self.sitting.casino.open_round
        if self.counting.pad:
            self.counting.pad.press(key)
        elif played and (play := next((play for play in PLAYS if KEY_OF[play] == key), None)):
            self.remark = Note("", played.refusal(play) or "")
        elif not played and not self.sitting.casino.broke:
            self.betting.press(key)

    def on_paste(self, event: textual_events.Paste) -> None:
        if not (self.spot or self.playback.running or self.counting.pad):
            self.attempt(partial(self.betting.paste, event.text))

    def repaint(self) -> None:
        if self.betting.touched and self.scene.net_cents is not None:  # the last round gives way to the new bet
            self.scene.sweep()
            self.coaching.mistake = self.counting.ramp_note = None
        super().repaint()

    def deal(self) -> None:
        note = self.sitting.off_ramp(self.betting.bets_cents)
        try:
            events = self.sitting.deal(self.betting.bets_cents)
        except BlackjackError as error:
            self.betting.problem = str(error)
            self.coaching.mistake = None
            return
        self.betting.touched = False
        self.coaching.moved_on()
        self._show(events, note)

    def take(self, action: Action) -> None:
        spot = self.spot
        assert spot
        if not self.coaching.clear(action, partial(self.take, action)):
            self.guard.showing(self.question(), self.host.now())
            return
        events = self.sitting.play(action)
        self.coaching.played(spot, action)
        self._show(events)

    def _show(self, events: Sequence[Event], ramp_note: str | None = None) -> None:
        self.spot, self.counting.asked, self.counting.ramp_note = None, False, ramp_note
        self._shuffled = any(isinstance(event, ShoeShuffled) for event in events)
        self.animate_events(events)

    def buy_in(self) -> None:
        self.sitting.buy_in()
        self.scene.sweep()
        self.coaching.moved_on()
        self.landed()

    def _not_now(self) -> None:
        self.remark = Note("No hurry.", "Train (t), Review (v) and the simple games (g) need no chips.")

    def _ask_coach(self) -> None:
        if self.spot and self.coaching.mode != "off":
            self.coaching.ask()
            self.counting.ramp_note = None
        else:
            self.remark = Note("", self.coaching.at_rest if self.coaching.mode == "off" else "Deal first, then ask.")
