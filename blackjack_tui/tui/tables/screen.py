"""`m`: my tables. A digit switches to one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import Button, OptionList, Static

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.profile.named_table import MOST_TABLES, NamedTable
from blackjack_tui.profile.tables import MyTables, described, differences
from blackjack_tui.session.session import Session
from blackjack_tui.tui.dialogs.ask import AskName
from blackjack_tui.tui.dialogs.screens import Confirm, Notice
from blackjack_tui.tui.forms.field import cycled
from blackjack_tui.tui.options.house_edge import HouseEdge
from blackjack_tui.tui.options.preview import Preview
from blackjack_tui.tui.page import EXPLAIN, QUIT, OptionsChanged, Page, back, hidden, shown
from blackjack_tui.tui.tables.words import entry, particulars
from blackjack_tui.tui.widgets.form_button import FormButton
from blackjack_tui.tui.widgets.pressable import Pressable

_INVITATION = (
    "[b $accent]Keep the tables that you play[/]\n\n"
    "Set one up under Options, as your casino has it, and save it here under a name.\n\n"
    "From then on, [b $accent]m[/] and its number bring back its rules, limits, company, unit, ramp and indices.\n\n"
    "Plan and Review can each look at one table alone."
)


class TableList(Pressable, OptionList):
    """A click only marks a table, so that the mouse can rename or delete one too."""


class TablesScreen(Page):
    CSS_PATH = ["../forms.tcss", "tables.tcss"]
    AUTO_FOCUS = "TableList"
    HELP = (
        f"Save up to {MOST_TABLES} tables, each with its rules, limits, company, unit, ramp and indices. A table's "
        "number switches to it. In the middle of a round, the round is played out first.\n\n"
        "What you then change under Options leaves the saved table as it was, until you update it. With other rules "
        "or limits, you are no longer at that table."
    )
    BINDINGS = [
        *(hidden(str(number), f"switch({number})") for number in range(1, MOST_TABLES + 1)),
        hidden("enter,space", "play"),
        hidden("s", "save"),
        shown("u", "update", "Update", tooltip="Give the marked table your present settings"),
        shown("r", "rename", "Rename", tooltip="Give the marked table another name"),
        shown("d", "delete", "Delete", tooltip="Forget the marked table"),
        hidden("delete", "delete"),
        hidden("up", "move(-1)"),
        hidden("down", "move(1)"),
        *back("m"),
        EXPLAIN,
        QUIT,
    ]

    def __init__(self, session: Session[FreePlay]) -> None:
        super().__init__(session.profile, "My tables")
        self.session = session
        self.top_bar.badge = "PRACTICE" if session.profile.practice else ""
        self.tables = MyTables(session.profile)
        self.list = TableList()
        self.card = Vertical(id="card")
        self.preview = Preview()
        self.facts = {label: Static(markup=False) for label in particulars(self.present)}
        self.edge = HouseEdge(session.profile.rules, session.profile.calculator.house_edge)
        self.note = Static(id="note", markup=False)

    @property
    def present(self) -> NamedTable:
        return described(0, "Your table now", self.session.options)

    @property
    def marked(self) -> NamedTable | None:
        return None if self.list.highlighted is None else self.tables.all[self.list.highlighted]

    def compose_body(self) -> ComposeResult:
        with Horizontal(id="tables"):
            with Vertical(id="shelf"):
                yield Static(_INVITATION, id="invitation")
                yield FormButton("Save your present table", "S", id="first", main=True)
                yield self.list
                yield FormButton("Save your present table", "S", id="save")
            with self.card:
                with Grid():
                    for label, fact in self.facts.items():
                        yield from (Static(label, classes="faint"), fact)
                yield from (self.edge, self.note, self.preview)
                yield HorizontalGroup(FormButton("Play here", "Enter", id="play", main=True))

    def on_mount(self) -> None:
        self.show(self.tables.last_chosen)

    @on(events.ScreenResume)
    @on(OptionsChanged)
    def look_again(self) -> None:
        self.show(self.marked)

    def show(self, marked: NamedTable | None) -> None:
        tables = self.tables.all
        self.list.set_options(map(self._entry, range(len(tables))))
        if tables:
            ids = [table.id for table in tables]
            self.list.highlighted = ids.index(marked.id) if marked and marked.id in ids else 0
        self.set_class(not tables, "-none")
        self.show_marked()
        self.refresh_bindings()

    def _entry(self, place: int) -> Content:
        table = self.tables.all[place]
        return entry(place + 1, table, self._state(table), marked=place == self.list.highlighted)

    def _state(self, table: NamedTable) -> str:
        if table != self.tables.last_chosen:
            return ""
        return "changed" if differences(table, self.session.options) else "in use"

    @on(OptionList.OptionHighlighted)
    def show_marked(self) -> None:
        for place in range(self.list.option_count):
            self.list.replace_option_prompt_at_index(place, self._entry(place))
        table = self.marked or self.present
        options = self.session.options
        self.card.border_title = Content(table.name)
        for label, words in particulars(table).items():
            self.facts[label].update(words)
        self.edge.rules = table.rules
        self.preview.options = replace(options, **self.tables.changes_for(table))
        changed = ", ".join(differences(table, options))
        self.note.update(f"Changed since it was saved: {changed}. Press u to update it, or Enter to play it as saved.")
        self.note.display = self._state(table) == "changed"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("play", "update", "rename", "delete", "move"):
            return bool(self.tables.all)
        return True

    def action_move(self, step: int) -> None:
        self.list.highlighted = cycled(range(self.list.option_count), self.list.highlighted, step)

    def action_switch(self, number: int) -> None:
        if number <= len(self.tables.all):
            self.list.highlighted = number - 1
            self.action_play()

    @on(Button.Pressed, "#play")
    def action_play(self) -> None:
        if self.is_active and (table := self.marked):
            self.session.profile.choose(**self.tables.changes_for(table))
            if self.session.casino.legal:
                self.notify(f"You move to {table.name} after this round.", timeout=2.5, markup=False)
            self.dismiss()

    @on(Button.Pressed, "#first, #save")
    def action_save(self) -> None:
        def save(name: str | None) -> None:
            if name:
                self._sit_at(self.tables.save(name, self.session.options))

        if not self.is_active:
            return
        try:
            self.tables.check_room()
        except BlackjackError as refusal:
            self.app.push_screen(Notice(str(refusal)))
        else:
            self.app.push_screen(AskName("What is this table called?", "", self.tables.checked_name), save)

    def _sit_at(self, table: NamedTable) -> None:
        """Choose the table, so that rules or company from the command line are still its own on the next run."""
        self.session.profile.choose(**self.tables.changes_for(table))
        self.show(table)

    def action_rename(self) -> None:
        if self.is_active and (table := self.marked):

            def rename(name: str | None) -> None:
                if name:
                    self.tables.rename(table, name)

            checked = partial(self.tables.checked_name, renaming=table)
            self.app.push_screen(AskName(f"What is the new name of {table.name}?", table.name, checked), rename)

    def action_update(self) -> None:
        if not (table := self.marked):
            return
        options = self.session.options
        if changed := ", ".join(differences(table, options)):
            question = f"Update {table.name} with your present settings? That changes its {changed}."
            self._ask(question, "Update", lambda: self._sit_at(self.tables.update(table, options)))
        else:
            self.notify(f"{table.name} already has your present settings.", markup=False)

    def action_delete(self) -> None:
        if table := self.marked:

            def delete() -> None:
                self.tables.delete(table)
                self.show(self.tables.last_chosen)

            self._ask(f"Delete {table.name}? The rounds that you played there stay in your history.", "Delete", delete)

    def _ask(self, question: str, yes: str, then: Callable[[], None]) -> None:
        def answered(agreed: bool | None) -> None:
            if agreed:
                then()

        if self.is_active:
            self.app.push_screen(Confirm(question, yes, "Leave it"), answered)
