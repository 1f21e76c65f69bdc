"""The buttons that tick a whole set of index plays."""

from dataclasses import dataclass
from enum import StrEnum

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Label

from blackjack_tui.tui.widgets.form_button import KeyedButton


class PlaySet(StrEnum):
    BEST = "best"
    ILLUSTRIOUS = "illustrious"
    PUBLISHED = "published"


KEYS = {PlaySet.BEST: "b", PlaySet.ILLUSTRIOUS: "f", PlaySet.PUBLISHED: "p"}
LABELS = {PlaySet.BEST: "The best", PlaySet.ILLUSTRIOUS: "Illustrious 18, Fab 4", PlaySet.PUBLISHED: "As published"}
TOOLTIPS = {
    PlaySet.BEST: "Tick as many plays as now, but the most valuable",
    PlaySet.ILLUSTRIOUS: "Tick Don Schlesinger's plays, with the indices computed for this table",
    PlaySet.PUBLISHED: "Tick Don Schlesinger's plays, with the indices that he published",
}


class Sets(Horizontal):
    @dataclass
    class Picked(Message):
        plays: PlaySet

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {
            each: KeyedButton(LABELS[each], KEYS[each], id=each, tooltip=TOOLTIPS[each]) for each in PlaySet
        }

    def compose(self) -> ComposeResult:
        yield Label("Tick a set", classes="caption")
        yield from self.buttons.values()

    def show(self, offered: tuple[PlaySet, ...], chosen: PlaySet | None) -> None:
        for each, button in self.buttons.items():
            mark = ("✓", "$success") if each is chosen else (KEYS[each], "$accent")
            button.label = Content.assemble(mark, " ", LABELS[each])
            button.display = each in offered
            button.set_class(each is chosen, "-chosen")

    def on_button_pressed(self, message: Button.Pressed) -> None:
        message.stop()
        self.post_message(self.Picked(PlaySet(str(message.button.id))))
