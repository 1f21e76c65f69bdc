"""The table for `duel` and `solo`."""

from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.coaching.reasons import bust_sentence
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.simple import Duel, SimpleGame
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.session.notes import Note
from blackjack_tui.session.session import Session
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.page import OptionsChanged, Page, hidden
from blackjack_tui.tui.table import bindings, notes
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.button_row import ButtonRow
from blackjack_tui.tui.table.felt import Felt, FeltView
from blackjack_tui.tui.table.key_guard import KeyGuard
from blackjack_tui.tui.table.note_line import NoteLine
from blackjack_tui.tui.table.phase import TablePhase
from blackjack_tui.tui.table.playback import Playback

_BUTTONS = {
    Game.DUEL: {Action.HIT: ("Hit", "H"), Action.STAND: ("Stand", "S")},
    Game.SOLO: {Action.HIT: ("Yes, hit", "Y"), Action.STAND: ("No, stand", "N")},
}


class SimpleScreen(Page):
    AUTO_FOCUS = ""
    BINDINGS = [
        *bindings.DEAL,
        hidden("h", "play('hit', 'h')"),
        hidden("s", "play('stand', 's')"),
        hidden("y", "answer(True)"),
        hidden("n", "answer(False)"),
        bindings.COACH,
        *bindings.WAYS_OUT,
    ]

    def __init__(self, session: Session[FreePlay], game: Game) -> None:
        super().__init__(session.profile, "Blackjack")
        self.session = session
        self.scene = Scene(game)
        self.playback = Playback(self, session, self.scene, self.show, self.show)
        self.guard = KeyGuard(session.profile.stopwatch, self.set_timer)
        self.coach_asked = False
        self.hint: Note | None = None

        self.felt = Felt()
        self.note_line = NoteLine()
        self.plays = ButtonRow(*(TableButton(*words, id=action) for action, words in _BUTTONS[game].items()))
        self.other_games = ButtonRow(TableButton("Another game", "N", id="games", action="visit('games')"))
        self.deal_button = TableButton("Deal", "Space", id="deal", main=True)
        self.top_bar.about = f"{game.title()} · a simple game"
        self.top_bar.badge = "PRACTICE" if session.profile.practice else ""

    def compose_body(self) -> ComposeResult:
        controls = Horizontal(self.plays, self.other_games, self.deal_button, id="controls")
        yield Vertical(self.felt, self.note_line, controls, id="table")

    @property
    def game(self) -> SimpleGame:
        return self.session.mode.simple_games[self.scene.game]

    @property
    def solo(self) -> bool:
        return self.scene.game is Game.SOLO

    @property
    def phase(self) -> TablePhase:
        if self.playback.running:
            return TablePhase.DEALING
        if self.game.legal:
            return TablePhase.DECIDING
        return TablePhase.SETTLED if self.game.outcome else TablePhase.BETTING

    @on(events.Mount)
    @on(events.ScreenResume)
    @on(OptionsChanged)
    def look_again(self) -> None:
        self.playback.finish()
        self.scene.sweep()
        self.scene.apply(self.game.events)
        self.show()

    def show(self) -> None:
        phase = self.phase
        score = self.game.score
        self.guard.showing((score, self.game.legal))
        if phase is not TablePhase.DEALING:
            self.top_bar.figure = f"{score.won} safe, {score.lost} bust" if self.solo else str(score)
        self.felt.view = FeltView(self.scene)
        self.note_line.notes = tuple(filter(None, (self.note(), self.hint)))
        self.other_games.display = phase is TablePhase.SETTLED
        self.plays.display = phase is not TablePhase.SETTLED
        for button in self.plays.query(TableButton):
            button.live = phase is TablePhase.DECIDING
        self.deal_button.live = phase.takes_bets

    def note(self) -> Note | None:
        game = self.game
        match self.phase:
            case TablePhase.DECIDING:
                question = "Another card?" if self.solo else "Hit or stand?"
                coached = self.coach_asked or self.session.coach.volunteers
                return Note("Coach", bust_sentence(game), question) if coached else Note("", question)
            case TablePhase.BETTING:
                aim = "Get nearer to 21 than the dealer, without going over."
                return Note("", "Feeling lucky?" if self.solo else aim)
            case TablePhase.SETTLED if isinstance(game, Duel):
                return Note(game.verdict, "Another round?")
            case TablePhase.SETTLED:
                busted = game.outcome is Outcome.BUST
                return Note(
                    "Sorry, you're busted!" if busted else "Congratulations - you didn't bust!", "Another hand?"
                )
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.phase
        live = {
            "deal": phase.takes_bets,
            "play": phase is TablePhase.DECIDING,
            "answer": phase is TablePhase.SETTLED or (self.solo and phase is TablePhase.DECIDING),
            "coach": self.session.coach.available,
        }
        return live.get(action, True)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.playback.running:
            self.playback.finish()
            self.guard.spend(event.key)
        else:
            keys = {action: _BUTTONS[self.scene.game][action][1].lower() for action in self.game.legal}
            self.hint = notes.stray_key(event, keys)
            self.show()

    def on_click(self) -> None:
        self.playback.finish()

    def on_table_button_pressed(self, message: TableButton.Pressed) -> None:
        if self.guard.allows_click(message.doubled):
            if message.button is self.deal_button:
                self.deal()
            else:
                self.take(Action(message.button.id or ""))

    def action_deal(self, key: str) -> None:
        self.guard.press_to_deal(key, self.deal)

    def action_play(self, action: str, key: str) -> None:
        self.guard.press(key, partial(self.take, Action(action)))

    def action_answer(self, yes: bool) -> None:
        if self.game.legal:
            self.action_play(Action.HIT if yes else Action.STAND, "y" if yes else "n")
        elif yes:
            self.guard.press("y", self.deal)
        else:
            self.guard.press("n", partial(self.call_later, self.action_visit, "games"))

    def deal(self) -> None:
        if self.phase.takes_bets:
            self.coach_asked = False
            self.hint = None
            self.playback.start(self.session.mode.simple_games.deal(self.scene.game))

    def take(self, action: Action) -> None:
        if self.phase is TablePhase.DECIDING:
            self.coach_asked = False
            self.hint = None
            self.playback.start(self.session.mode.simple_games.play(self.scene.game, action))

    def action_coach(self) -> None:
        self.playback.finish()
        self.coach_asked = True
        self.show()

    async def action_visit(self, screen: str) -> None:
        self.playback.finish()
        await self.app.run_action(f"open('{screen}')")

    action_study = action_visit
