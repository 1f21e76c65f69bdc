"""The flash drill's screen, which adds the keys that set it up."""

from textual import on

from blackjack_tui.training.exercises.exercise import FlashSetUp
from blackjack_tui.training.exercises.flash import FlashExercise
from blackjack_tui.training.flash import DECK_CHOICES, FlashChoice, Grouping
from blackjack_tui.training.trainer import Trainer
from blackjack_tui.tui.drills.felt import DrillFelt
from blackjack_tui.tui.drills.screen import DrillPhase, DrillScreen
from blackjack_tui.tui.forms.field import cycled
from blackjack_tui.tui.page import hidden, shown


class FlashScreen(DrillScreen, inherit_bindings=False):  # so that its own come first in the key bar
    HELP = (
        "Choose how the cards come with c or Left and Right, and the decks with d or a digit. Space starts and "
        "pauses.\n\nKeep the running count: you are asked for it on the way and at the end. Each right count raises "
        "the pace and each wrong one eases it. The next drill starts at that pace."
    )
    BINDINGS = [
        shown("c", "step_grouping(1)", "Cards", tooltip="Singly, in pairs or a table's worth"),
        shown("d", "step_decks(1)", "Decks", tooltip="How many to count through"),
        hidden("right", "step_grouping(1)"),
        hidden("left", "step_grouping(-1)"),
        hidden("up", "step_decks(1)"),
        hidden("down", "step_decks(-1)"),
        *(hidden(str(decks), f"set_decks({decks})") for decks in DECK_CHOICES),
        *DrillScreen.BINDINGS,
    ]

    def __init__(self, trainer: Trainer) -> None:
        self.flash = FlashExercise(trainer)
        super().__init__(self.flash)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("step_grouping", "step_decks", "set_decks"):
            return self.phase is DrillPhase.SETTING_UP
        return super().check_action(action, parameters)

    def go_on(self) -> None:
        super().go_on()
        self.refresh_bindings()

    def action_step_grouping(self, step: int) -> None:
        choice = self.flash.choice
        self.choose(choice._replace(grouping=cycled(Grouping, choice.grouping, step)))

    def action_step_decks(self, step: int) -> None:
        self.action_set_decks(cycled(DECK_CHOICES, self.flash.choice.decks, step))

    def action_set_decks(self, decks: int) -> None:
        self.choose(self.flash.choice._replace(decks=decks))

    @on(DrillFelt.FlashChosen)
    def choice_clicked(self, message: DrillFelt.FlashChosen) -> None:
        self.choose(message.choice)

    def choose(self, choice: FlashChoice) -> None:
        if isinstance(self.prompt, FlashSetUp):
            self.prompt.choose(choice)
            self.move_on()
