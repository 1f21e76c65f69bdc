"""One row of a form for each kind of option.

The row has the focus, and lends it to its field only when that is opened. So passing over a field never traps a key.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import Button, OptionList, Static, Switch

from blackjack_tui.profile.options import OptionChanges, Options
from blackjack_tui.tui.options.fields import Entry, Lever, Menu, RowButton, Stepper
from blackjack_tui.tui.options.settings import Amount, Choice, Command, Setting, Text

S = TypeVar("S", bound=Setting, covariant=True)


class Row(Generic[S], HorizontalGroup, can_focus=True, can_focus_children=False):
    options: var[Options] = var(Options, init=False)

    @dataclass
    class Changed(Message):
        change: Callable[[], OptionChanges]  # it may refuse, with a BlackjackError

    @dataclass
    class Commanded(Message):
        action: str

    def __init__(self, setting: S, options: Options) -> None:
        super().__init__(id=setting.name)
        self.setting = setting
        self.set_reactive(Row.options, options)

    def compose(self) -> ComposeResult:
        yield Static(self.setting.label, classes="label", markup=False)
        yield from self.compose_field()

    def compose_field(self) -> ComposeResult:
        raise NotImplementedError

    @property
    def is_open(self) -> bool:
        """Whether its field has the keyboard."""
        return False

    def open(self) -> None:
        raise NotImplementedError


class MenuRow(Row[Choice]):
    def __init__(self, setting: Choice, options: Options) -> None:
        super().__init__(setting, options)
        self.stepper = Stepper()
        self.watch_options(options)

    def compose_field(self) -> ComposeResult:
        yield self.stepper

    def watch_options(self, options: Options) -> None:
        self.stepper.text = self.setting.choices(options)[self.setting.value(options)]

    @property
    def is_open(self) -> bool:
        return self.screen.focused in self.stepper.children

    def open(self) -> None:
        choices = self.setting.choices(self.options)
        menu = Menu(*map(Content, choices.values()))
        self.stepper.mount(menu)
        menu.highlighted = list(choices).index(self.setting.value(self.options))
        menu.call_after_refresh(menu.scroll_to_highlight)
        self.screen.set_focus(menu, scroll_visible=False)

    def on_stepper_clicked(self, message: Stepper.Clicked) -> None:
        if message.step:
            self.post_message(self.Changed(partial(self.setting.stepped, self.options, message.step)))
        else:
            self.open()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        value = list(self.setting.choices(self.options))[message.option_index]
        if value != self.setting.value(self.options):
            self.post_message(self.Changed(partial(self.setting.chosen, self.options, value)))
        self.screen.set_focus(self)

    def on_menu_closed(self, message: Menu.Closed) -> None:
        if self.screen.focused is message.menu:
            self.screen.set_focus(self)
        message.menu.remove()


class SwitchRow(Row[Choice]):
    def __init__(self, setting: Choice, options: Options) -> None:
        super().__init__(setting, options)
        self.lever = Lever(setting.choices(options), setting.value(options))

    def compose_field(self) -> ComposeResult:
        yield self.lever

    def watch_options(self, options: Options) -> None:
        with self.prevent(Switch.Changed):
            self.lever.value = self.setting.value(options)

    def open(self) -> None:
        self.lever.toggle()

    def on_switch_changed(self, message: Switch.Changed) -> None:
        self.post_message(self.Changed(partial(self.setting.chosen, self.options, message.value)))


class EntryRow(Row[Text | Amount]):
    """Leaving the field saves it. Text that is refused stays there, over the reason."""

    def __init__(self, setting: Text | Amount, options: Options) -> None:
        super().__init__(setting, options)
        self.entry = Entry(setting.text(options), lambda text: setting.typed(self.options, text))
        self.problem = Static(classes="problem", markup=False)

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(*super().compose())
        yield self.problem

    def compose_field(self) -> ComposeResult:
        if isinstance(self.setting, Amount):
            yield RowButton("◂", id="previous", tooltip="Previous")
            yield self.entry
            yield RowButton("▸", id="next", tooltip="Next")
        else:
            yield self.entry.add_class("-alone")

    def watch_options(self, old: Options, new: Options) -> None:
        if self.setting.text(new) != self.setting.text(old):
            self.restore()
        elif self.has_class("-refused"):
            self.save()  # another option may have been what stood in its way

    @property
    def is_open(self) -> bool:
        return self.screen.focused is self.entry

    def open(self) -> None:
        self.screen.set_focus(self.entry)

    def on_paste(self, event: events.Paste) -> None:
        """A paste on the closed field opens it, and takes the place of its text."""
        event.stop()
        self.open()
        self.entry.post_message(events.Paste(event.text))

    def restore(self) -> None:
        self.entry.value = self.setting.text(self.options)
        self.entry.cursor_position = 0
        self.check()

    def check(self) -> bool:
        result = self.entry.validate(self.entry.value)
        reasons = result.failure_descriptions if result else []
        self.problem.update(" ".join(reasons))
        self.set_class(bool(reasons), "-refused")
        return not reasons

    def save(self) -> None:
        if self.check() and self.entry.value != self.setting.text(self.options):
            self.post_message(self.Changed(partial(self.setting.typed, self.options, self.entry.value)))
            self.restore()  # the saved value comes back down, as the game writes it

    def on_button_pressed(self, message: Button.Pressed) -> None:
        assert isinstance(self.setting, Amount)
        step = -1 if message.button.id == "previous" else 1
        self.post_message(self.Changed(partial(self.setting.stepped, self.options, step)))

    def on_input_submitted(self) -> None:
        if self.check():
            self.screen.set_focus(self)

    def on_input_blurred(self) -> None:
        if self.app.app_focus:  # a glance at another window is not the end of the typing
            self.save()

    def on_entry_cancelled(self) -> None:
        self.restore()
        self.screen.set_focus(self)


class CommandRow(Row[Command]):
    def compose_field(self) -> ComposeResult:
        yield RowButton(self.setting.button, id="run")

    def open(self) -> None:
        self.post_message(self.Commanded(self.setting.action))

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self.open()


def row_for(setting: Setting, options: Options) -> Row[Setting]:
    match setting:
        case Choice() if setting.is_switch(options):
            return SwitchRow(setting, options)
        case Choice():
            return MenuRow(setting, options)
        case Text() | Amount():
            return EntryRow(setting, options)
        case Command():
            return CommandRow(setting, options)
    raise TypeError(setting)
