"""The rows of a form. Each shows one field, and posts `FieldEdited` for its screen to apply.

A row has the focus, and lends it to its entry or menu only when that is opened. So passing over it never traps a key.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList, Static, Switch

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.tui.forms.controls import Entry, Lever, Menu
from blackjack_tui.tui.forms.field import Change, Choices, Field, Subject, Value
from blackjack_tui.tui.forms.stepper import BACK, FORWARD, Stepped, Stepper, StepperStyle
from blackjack_tui.tui.widgets.form_button import KeyedButton

Node = TypeVar("Node", bound=Widget)

_AROUND_AN_ENTRY = StepperStyle(
    fit=lambda text, width: "",
    arrow="$faint $marked",
    active_arrow="$accent $marked",
    pointed_arrow="on $hover underline",
)
_POINTED = "$foreground on $hover underline"
_OVER_A_MENU = StepperStyle(
    fit=lambda text, width: f" {text}".ljust(width - 2) + "▼ ",
    pointed_value=_POINTED,
    active_arrow="$faint",
    pointed_arrow=_POINTED,
)


@dataclass
class FieldEdited(Message, Generic[Subject, Change]):
    """A change that the player has asked for in `editor`. It may refuse, with a BlackjackError."""

    editor: Widget
    change: Callable[[Subject], Change]


class FormRow(Generic[Subject, Change], VerticalGroup, can_focus=True, can_focus_children=False):
    """A row that steps, and opens to be typed in, as far as its field allows. Leaving the entry saves it."""

    refused = var(False, init=False, toggle_class="-refused")

    def __init__(self, field: Field[Subject, Change], subject: Subject) -> None:
        super().__init__(id=field.name)
        self.field = field
        self.subject = subject
        self.problem = Static(classes="problem", markup=False)

    @cached_property
    def stepper(self) -> Stepper:
        return Stepper(_AROUND_AN_ENTRY, {BACK: "Previous", FORWARD: "Next"}, arrows=bool(self.field.stepped))

    @cached_property
    def entry(self) -> Entry:
        return Entry(self.text, compact=True)

    @property
    def text(self) -> str:
        return self.field.text(self.subject)

    @property
    def is_open(self) -> bool:
        """Whether the row has lent the keyboard to its entry or its menu."""
        return self.screen.focused in self.stepper.children

    def compose(self) -> ComposeResult:
        with HorizontalGroup(classes="line"):
            yield Static(self.field.label, classes="label", markup=False)
            yield from self.compose_control()
        if self.field.typed:
            yield self.problem

    def compose_control(self) -> ComposeResult:
        self.show_value()
        with self.stepper:
            if self.field.typed:
                yield self.entry

    def show(self, subject: Subject) -> None:
        """Follow a change in what the form edits."""
        if subject == self.subject:
            return
        text_before = self.text
        self.subject = subject
        self.show_value()
        self.update_entry(changed=self.text != text_before)

    def update_entry(self, *, changed: bool) -> None:
        """Show the field's new value in the entry, or else try its refused text again."""
        if self.field.typed and changed:
            self.restore()
        elif self.refused:
            self.save()  # another field may have been what stood in its way

    def show_value(self) -> None:
        describe = self.field.summary or self.field.text
        self.stepper.text = describe(self.subject)

    @on(events.Focus)
    @on(events.Blur)
    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def show_focus(self) -> None:
        self.stepper.active = self.screen.focused is self or self.is_open

    def refuse(self, reason: str) -> None:
        self.problem.update(reason)
        self.refused = True

    def post_edit(self, edit: Callable[[Subject, Value], Change], value: Value) -> None:
        self.post_message(FieldEdited(self, lambda subject: edit(subject, value)))

    def step(self, step: int) -> None:
        if self.field.stepped:
            self.post_edit(self.field.stepped, step)

    def on_stepped(self, message: Stepped) -> None:
        self.step(message.step)

    # Typing

    def on_value_clicked(self) -> None:
        self.open()

    def open(self) -> None:
        """Do what Enter does on this row."""
        if self.field.typed:
            self.screen.set_focus(self.entry)
        else:
            self.step(FORWARD)

    def on_paste(self, event: events.Paste) -> None:
        """A paste on a closed row opens it, and takes the place of its text."""
        event.stop()
        if self.field.typed:
            self.open()
            self.entry.post_message(events.Paste(event.text))

    def check(self, change: Change) -> None:
        """Raise BlackjackError for a typed change that the screen would refuse. A subclass says which those are."""

    def save(self) -> bool:
        """Post what has been typed. If it is refused, show the reason and return False."""
        text = self.entry.value
        if self.field.typed and text != self.text:
            try:
                self.check(self.field.typed(self.subject, text))
            except BlackjackError as refusal:
                self.refuse(str(refusal))
                return False
            self.post_edit(self.field.typed, text)
        self.restore()  # a saved value comes back through `show`, as the game writes it
        return True

    def restore(self) -> None:
        self.entry.value = self.text
        self.entry.cursor_position = 0
        self.refused = False

    def close(self) -> None:
        if self.screen.focused is self.entry:
            self.screen.set_focus(self)

    @on(Input.Submitted)
    def submit(self) -> None:
        if self.save():
            self.close()

    def on_input_blurred(self) -> None:
        if self.app.app_focus and self.screen.focused is not self.entry:  # another window does not end the typing
            self.save()
            self.close()

    def on_entry_cancelled(self) -> None:
        self.restore()
        self.close()


class ChoiceRow(FormRow[Subject, Change]):
    """A row whose field has choices."""

    @property
    def choices(self) -> Choices[Subject, Change]:
        assert self.field.choices
        return self.field.choices


class MenuRow(ChoiceRow[Subject, Change]):
    """A row that drops a list of its choices."""

    @cached_property
    def stepper(self) -> Stepper:
        return Stepper(_OVER_A_MENU, {})

    def open(self) -> None:
        offered = self.choices.offered(self.subject)
        menu = Menu(*map(Content, offered.values()))
        self.stepper.mount(menu)
        menu.highlighted = list(offered).index(self.choices.current(self.subject))
        menu.call_after_refresh(menu.scroll_to_highlight)
        self.screen.set_focus(menu, scroll_visible=False)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        value = list(self.choices.offered(self.subject))[message.option_index]
        if value != self.choices.current(self.subject):
            self.post_edit(self.choices.chosen, value)
        self.screen.set_focus(self)

    def on_menu_closed(self, message: Menu.Closed) -> None:
        if self.screen.focused is message.menu:
            self.screen.set_focus(self)
        message.menu.remove()


class SwitchRow(ChoiceRow[Subject, Change]):
    """A row whose two choices are off and on."""

    @cached_property
    def lever(self) -> Lever:
        return Lever(self.choices.offered(self.subject), self.choices.current(self.subject))

    def compose_control(self) -> ComposeResult:
        yield self.lever

    def show_value(self) -> None:
        with self.prevent(Switch.Changed):
            self.lever.value = self.choices.current(self.subject)

    def open(self) -> None:
        self.lever.toggle()

    def on_switch_changed(self, message: Switch.Changed) -> None:
        self.post_edit(self.choices.chosen, message.value)


class ActionRow(FormRow[Subject, Change]):
    """A row with a button, which runs the action of its field."""

    def compose_control(self) -> ComposeResult:
        yield KeyedButton(self.text, id="run")

    @on(Button.Pressed)
    def open(self) -> None:
        self.screen.call_later(self.screen.run_action, self.field.action)


def focused_within(screen: Screen[Any], kind: type[Node]) -> Node | None:
    """The widget of this kind that has the focus, or has lent it to one of its children."""
    nodes = screen.focused.ancestors_with_self if screen.focused else []
    return next((node for node in nodes if isinstance(node, kind)), None)


def row_for(field: Field[Subject, Change], subject: Subject) -> FormRow[Subject, Change]:
    """The kind of row that suits a field: a button, a switch, a menu, or a line to type in."""
    if field.action:
        return ActionRow(field, subject)
    if not field.choices:
        return FormRow(field, subject)
    is_bool = isinstance(field.choices.current(subject), bool)
    if is_bool and list(field.choices.offered(subject).values()) in (["Off", "On"], ["no", "yes"]):
        return SwitchRow(field, subject)
    return MenuRow(field, subject)
