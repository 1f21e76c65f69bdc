"""The table for `duel` and `solo`."""

from collections.abc import Hashable
from functools import partial

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.simple import Duel
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.training.reasons import bust_sentence
from blackjack_tui.tui.art.canvas import BOLD, Run
from blackjack_tui.tui.art.coach import Note
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.scene import Scene
from blackjack_tui.tui.screens.table import TableScreen


class SimpleScreen(TableScreen):
    def __init__(self, sitting: Sitting, game: Game) -> None:
        super().__init__(sitting, Scene(game))
        self.game = sitting.simple[game]
        self.solo = game == "solo"
        self.score = self.game.score  # as it was when the cards last landed
        self.coach_asked = False

    def resumed(self) -> None:
        self.game = self.sitting.simple[Game(self.scene.game)]
        self.scene.sweep()
        self.scene.apply(self.game.events)
        self.landed()

    def landed(self) -> None:
        super().landed()
        self.score = self.game.score

    def question(self) -> Hashable:
        return self.game.score, self.game.legal

    def about(self) -> str:
        return f"{self.scene.game.title()} · a simple game"

    def corner(self) -> list[Run]:
        score = f"{self.score.won} safe, {self.score.lost} bust" if self.solo else str(self.score)
        return [*super().corner(), Run(score, self.host.look.accent, BOLD)]

    def take(self, action: Action | None) -> None:
        self.coach_asked = False
        game = Game(self.scene.game)
        self.animate_events(self.sitting.play_simple(game, action) if action else self.sitting.deal_simple(game))

    def buttons(self) -> list[Key]:
        moving = self.playback.running
        if not (moving or self.game.legal):
            deal = Key("space", "Deal", partial(self.take, None), main=True)
            other = Key("n", "Another game", partial(self.open, "games", "GamesScreen", self.scene.game))
            return [deal, other] if self.game.outcome else [deal]
        hit, stand = (None if moving else partial(self.take, action) for action in (Action.HIT, Action.STAND))
        if self.solo:
            return [Key("y", "Yes, hit", hit), Key("n", "No, stand", stand)]
        return [Key("h", "Hit", hit), Key("s", "Stand", stand)]

    def keys(self) -> list[Key]:
        coach = None if self.sitting.options.coach == "off" else partial(setattr, self, "coach_asked", True)
        return [Key("c", "Coach", coach), *self.ways_out()]

    def other_key(self, key: str) -> None:
        if self.game.legal and key in ("h", "s"):
            self.take(Action.HIT if key == "h" else Action.STAND)
        elif self.game.outcome and key == "y":
            self.take(None)

    def note(self) -> Note | None:
        game = self.game
        if self.playback.running:
            return None
        if game.legal:
            question = "Another card?" if self.solo else "Hit or stand?"
            if self.coach_asked or self.sitting.options.coach == "always":
                return Note("Coach", bust_sentence(game), question)
            return Note("", question)
        if not game.outcome:
            return Note("", "Feeling lucky?" if self.solo else "Get nearer to 21 than the dealer, without going over.")
        if isinstance(game, Duel):
            return Note(game.verdict, "Another round?")
        busted = game.outcome is Outcome.BUST
        return Note("Sorry, you're busted!" if busted else "Congratulations - you didn't bust!", "Another hand?")
