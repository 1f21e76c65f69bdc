"""The casino table."""

from collections.abc import Hashable, Sequence
from functools import partial
from random import Random

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event, ShoeShuffled
from blackjack_tui.engine.money import BUY_IN, dollars
from blackjack_tui.engine.spot import Spot
from blackjack_tui.sitting.table import Sitting
from blackjack_tui.training.advice import Advice
from blackjack_tui.training.counting import signed
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.coach import Note, advice_note, draw_count, draw_panel
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.art.felt import draw_boxes
from blackjack_tui.tui.coaching import Coaching
from blackjack_tui.tui.scene import Scene
from blackjack_tui.tui.screens.felt_page import play_buttons
from blackjack_tui.tui.screens.table import TableScreen
from blackjack_tui.tui.widgets.betting import Betting
from blackjack_tui.tui.widgets.number_pad import NumberPad

_COACH_AT_REST = {
    "off": "The coach is off. Turn it on in the options (o).",
    "request": "Press c during a hand for the best play and what each is worth.",
    "mistakes": "I will speak up after a costly mistake. Press c during a hand to ask first.",
    "stop": "I will stop you before a mistake. Press c during a hand to ask first.",
    "always": "The best play shows here as soon as you have a hand.",
}


class CasinoScreen(TableScreen):
    HAS_PANEL = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, Scene("casino", sitting.casino.rules, sitting.casino.bankroll_cents))
        self.coaching = Coaching(self)
        self.betting = Betting(sitting.casino, sitting.affordable_bets())
        self.spot: Spot | None = None  # the decision that is showing
        self.remark: Note | None = None  # until the next key
        self.ramp_note: str | None = None  # until the next decision
        self.count = sitting.count  # of the cards that have landed
        self.count_asked = False
        self.quiz: NumberPad | None = None
        self._quiz_question = ""
        self._quiz_rng = Random(sitting.start.seed)
        self._next_quiz = sitting.round_id + self._quiz_rng.randint(3, 6)
        self._shuffled = False
        if played := sitting.casino.open_round:
            self.scene.bankroll_cents = played.opening_cents
            self.scene.apply(played.events)
            self.remark = Note("Welcome back.", "Here is the hand that you left.")

    # What is showing

    def resumed(self) -> None:
        sitting = self.sitting
        if self.betting.casino is not sitting.casino:  # the player has started again
            self.scene.sweep()
            self.coaching = Coaching(self)
        self.coaching.look_again()
        editing = self.betting if self.betting.touched and self.betting.casino is sitting.casino else None
        self.landed()
        if editing and len(editing.bets) <= sitting.casino.rules.most_boxes:
            self.betting = editing

    def landed(self) -> None:
        sitting, casino, scene = self.sitting, self.sitting.casino, self.scene
        if sitting.set_table():
            self.remark = Note("New shoe.", f"The rules are now {casino.rules}.")
        elif self._shuffled:
            self.remark = Note(
                "Shuffled.", "The shoe ran dry." if casino.legal else "The next round is from a new shoe."
            )
        scene.rules, scene.bankroll_cents, scene.cards_left = (
            casino.rules,
            casino.bankroll_cents,
            len(casino.shoe.cards),
        )
        self.spot = casino.open_round.spot if casino.open_round else None
        self.count = sitting.count
        if not self.spot:
            self.betting = Betting(casino, sitting.affordable_bets())
            self.between_rounds(self._shuffled)
        self._shuffled = False
        self.coaching.landed(self.spot)
        super().landed()

    def between_rounds(self, shuffled: bool) -> None:
        options = self.sitting.options
        if (
            options.count_questions
            and options.count != "shown"
            and self.sitting.round_id >= self._next_quiz
            and not shuffled
        ):
            self.ask_count(self.count.running)

    def question(self) -> Hashable:
        played, offer = self.sitting.casino.open_round, self.spot and self.spot.offer
        return self.sitting.round_id, played and (played.active, len(played.hands)), offer, self.coaching.warned

    def about(self) -> str:
        rules = self.sitting.casino.rules
        return f"{rules.title} · {rules}" if rules.title else str(rules)

    def corner(self) -> list[Run]:
        return [*super().corner(), Run(dollars(self.scene.bankroll_cents), self.host.look.accent, BOLD)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.scene.hands:
            draw_boxes(canvas, self.betting.bets, self.betting.box)
        options = self.sitting.options
        if not self.quiz and (options.count == "shown" or self.count_asked):
            between = options.check_bets and not (self.spot or self.playback.running)
            draw_count(canvas, self.count, self.sitting.ramp_bets()[0] if between else None)

    def paint_panel(self, canvas: Canvas) -> None:
        coaching, lead = self.coaching, ""
        advice = coaching.advice
        if not advice and coaching.mistake:
            advice, action = coaching.mistake
            lead = advice.correction(action)
        idle = "Working it out…" if self.spot and coaching.wanted else _COACH_AT_REST[coaching.mode]
        draw_panel(canvas, advice, lead, idle, coaching.today)

    def priced(self) -> Advice | None:
        return None if self.panel_showing or self.coaching.warned else self.coaching.advice

    def note(self) -> Note | None:
        coaching, advice = self.coaching, self.coaching.advice
        if self.quiz:
            return Note("Count", f"{self._quiz_question}  {self.quiz.shown}")
        if advice and coaching.warned:
            return Note("Wait!", advice.warning(coaching.warned), f"Press {coaching.warned.key} again to do it anyway.")
        if self.remark and not coaching.asked:
            return self.remark
        if self.spot and coaching.wanted and not self.panel_showing:
            return advice_note(advice) if advice else Note("Coach", "Working it out…")
        if coaching.mistake and (advice or not self.panel_showing):
            return Note("Coach", coaching.mistake[0].correction(coaching.mistake[1]), coaching.mistake[0].reason)
        if self.spot and self.spot.offer is Action.INSURANCE:
            return Note("Insurance?", "Half your bet, and it pays 2 to 1 if she has blackjack.")
        if self.spot and self.spot.offer:
            return Note("Even money?", "Win 1 to 1 for certain, rather than 3 to 2 or a push.")
        if self.ramp_note:
            return Note("Bet", self.ramp_note)
        return None if self.spot or self.playback.running else self._betting_note()

    def _betting_note(self) -> Note:
        casino, net = self.sitting.casino, self.scene.net_cents
        if casino.broke:
            return Note("Out of chips.", f"You cannot pay the ${casino.limits.minimum:,} minimum. Buy in again?")
        if self.betting.problem:
            return Note("", self.betting.problem)
        if net is None:
            arrows = "← → pick a box" if len(self.betting.bets) > 1 else "use the arrows"
            return Note("Place your bet", f"from {casino.limits}: click chips, type it, {arrows}.")
        result = f"You {'win' if net > 0 else 'lose'} {dollars(abs(net))}." if net else "You break even."
        return Note(result, "Space deals again, or change your bet.")

    # What can be done

    def buttons(self) -> list[Key]:
        if self.spot or self.playback.running:
            return play_buttons(self.spot, self.take, self.spot.legal if self.spot else ())
        if self.quiz:
            return self.quiz.buttons()
        if self.sitting.casino.broke:
            return [Key("y", f"Buy in for ${BUY_IN:,}", self.buy_in, main=True), Key("n", "Not now", self._not_now)]
        return [*self.betting.buttons(), Key("space", f"Deal ${sum(self.betting.bets):,}", self.deal, main=True)]

    def keys(self) -> list[Key]:
        options = self.sitting.options
        if self.quiz:
            return [Key("escape", "Skip the question", partial(setattr, self, "quiz", None)), self.ways_out()[-1]]
        return [
            Key("c", "Coach", self._ask_coach if options.coach != "off" else None),
            Key("k", "Count", self._toggle_count if options.count == "request" else None),
            Key("b", "Chart", partial(self.open, "chart", "ChartScreen", self.spot)),
            *self.ways_out(),
        ]

    def press(self, key: str) -> None:
        self.remark = None
        super().press(key)
        if self.betting.touched and self.scene.net_cents is not None:
            self.scene.sweep()
            self.coaching.mistake = self.ramp_note = None

    def other_key(self, key: str) -> None:
        played = self.sitting.casino.open_round
        if self.quiz:
            self.quiz.press(key)
        elif played and (play := next((play for play in PLAYS if play.key == key), None)):
            self.remark = Note("", played.refusal(play) or "")
        elif key == "c":
            self.remark = Note("", _COACH_AT_REST["off"])
        elif not played and not self.sitting.casino.broke:
            self.betting.press(key)

    def deal(self) -> None:
        note = self.sitting.off_ramp(self.betting.bets)
        try:
            events = self.sitting.deal(self.betting.bets)
        except BlackjackError as error:
            self.remark = Note("", str(error))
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
        self.spot, self.count_asked, self.ramp_note = None, False, ramp_note
        self._shuffled = any(isinstance(event, ShoeShuffled) for event in events)
        self.animate_events(events)

    def buy_in(self) -> None:
        self.sitting.buy_in()
        self.scene.sweep()
        self.landed()

    def _not_now(self) -> None:
        self.remark = Note("No hurry.", "Train (t), Review (v) and the simple games (g) need no chips.")

    def _ask_coach(self) -> None:
        if self.spot:
            self.coaching.ask()
        else:
            self.remark = Note("Coach", "Deal a hand, then press c for the best play.")

    def _toggle_count(self) -> None:
        self.count_asked = not self.count_asked

    def ask_count(self, running: float, question: str = "What is the running count?") -> None:
        def answered(answer: float) -> None:
            self.quiz = None
            verdict = "✓ Right." if answer == running else f"✗ Not {signed(answer)}."
            self.remark = Note(verdict, f"The running count is {signed(running)}.")
            self.count_answered(answer == running)

        self._next_quiz = self.sitting.round_id + self._quiz_rng.randint(3, 6)
        self._quiz_question = question
        self.quiz = NumberPad(answered, halves=self.sitting.options.counting.halves)

    def count_answered(self, right: bool) -> None:
        """For the counting course, which keeps the score."""
