"""`o`: the options. Each change is saved at once; new rules reach the table between rounds."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.widgets import Static, TabPane

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.lazy import lazy_function
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.profile.options import OptionChanges, Options
from blackjack_tui.session.session import Session
from blackjack_tui.tui.forms.field import cycled
from blackjack_tui.tui.forms.rows import FieldEdited, FormRow, focused_within, row_for
from blackjack_tui.tui.options.catalogue import option_pages
from blackjack_tui.tui.options.house_edge import HouseEdge
from blackjack_tui.tui.options.kinds import with_room
from blackjack_tui.tui.options.preview import Preview
from blackjack_tui.tui.options.ramp_worth import RampForecast
from blackjack_tui.tui.page import QUIT, OptionsChanged, Page, back, hidden, shown
from blackjack_tui.tui.widgets.pages import Pages, page_keys

OptionRow = FormRow[Options, OptionChanges]
_PAGES_OF_RULES = ("Rules", "House")
_decor_won = lazy_function("blackjack_tui.modes.tour.progress", "decor_won")  # only the prizes need the tour


class OptionsScreen(Page):
    CSS_PATH = ["../forms.tcss", "options.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [
        *(replace(key, priority=True) for key in page_keys(len(option_pages()))),
        shown("left", "step(-1)", "Previous", tooltip="The value before this one"),
        shown("right", "step(1)", "Next", tooltip="The value after this one"),
        shown("enter", "open", "Open", tooltip="Choose from a list, type a value or flip a switch"),
        hidden("space", "open"),
        hidden("up,shift+tab", "move(-1)"),
        hidden("down,tab", "move(1)"),
        hidden("home,pageup", "jump(0)"),
        hidden("end,pagedown", "jump(-1)"),
        *back("o"),
        QUIT,
    ]

    def __init__(self, session: Session[FreePlay], first_row: str = "theme") -> None:
        """`first_row` is the name of the field that it opens on."""
        super().__init__(session.profile, "Options")
        self.session = session
        self.fields_by_page = option_pages(partial(_decor_won, session.profile.database))
        self.first_row = first_row
        self.first_page = next(
            number
            for number, fields in enumerate(self.fields_by_page.values(), 1)
            if any(field.name == first_row for field in fields)
        )
        self.pages = Pages(initial=f"page-{self.first_page}")
        self.explanation = Static(id="explanation", markup=False)
        self.edge = HouseEdge(session.profile.rules, session.profile.calculator.house_edge)
        self.worth = RampForecast(session.profile)
        self.when = Static(id="when")
        self.preview = Preview()

    @property
    def row(self) -> OptionRow | None:
        """The row that has the focus, or has lent it to its entry or menu."""
        return focused_within(self, FormRow)

    @property
    def form(self) -> VerticalScroll:
        return self.pages.get_pane(self.pages.active).query_one(VerticalScroll)

    def compose_body(self) -> ComposeResult:
        with Container(id="options"):
            with self.pages:
                for number, title in enumerate(self.fields_by_page, 1):
                    rows = self._rows(number) if number == self.first_page else []  # the others wait their turn
                    yield TabPane(f"{number} {title}", VerticalScroll(*rows, can_focus=False), id=f"page-{number}")
            yield Vertical(self.explanation, self.worth, self.edge, self.when, self.preview, id="aside")

    def _rows(self, page: int) -> list[OptionRow]:
        fields = list(self.fields_by_page.values())[page - 1]
        return [row_for(field, self.options) for field in fields]

    def on_mount(self) -> None:
        self._show_edge(self.first_page)
        self.set_focus(self.get_widget_by_id(self.first_row))
        self.watch(self, "focused", self._explain)
        self._show_options()

    # Moving about

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        row = self.row
        if row and row.is_open:  # the field has the keys, but for those that leave a line of text
            return action == "move" and row.field.typed is not None
        if action == "step":
            return row is not None and row.field.stepped is not None
        return True

    async def action_page(self, number: int) -> None:
        self.pages.turn_to(number)
        await self._enter_page()

    async def on_tabbed_content_tab_activated(self) -> None:
        await self._enter_page()

    async def _enter_page(self) -> None:
        form = self.form
        number = self.pages.number
        self._show_edge(number)
        if not form.children:
            await form.mount_all(self._rows(number))
        if form is self.form and not form.has_focus_within:
            self.action_jump(0)

    def _show_edge(self, page: int) -> None:
        self.edge.display = list(self.fields_by_page)[page - 1] in _PAGES_OF_RULES

    def action_jump(self, place: int) -> None:
        self.set_focus(self.form.children[place])

    def action_move(self, step: int) -> None:
        self.set_focus(cycled(self.form.children, self.row, step))

    def _explain(self) -> None:
        if row := self.row:
            self.explanation.remove_class("-refusal")
            self.explanation.border_title = row.field.label
            self.explanation.update(row.field.explain(self.options))
            self.worth.options = self.options if row.field.name in ("ramp", "unit") else None

    # Changing an option

    def action_open(self) -> None:
        if row := self.row:
            row.open()

    def action_step(self, step: int) -> None:
        if row := self.row:
            row.step(step)

    def on_field_edited(self, message: FieldEdited[Options, OptionChanges]) -> None:
        try:
            changes = with_room(self.options, message.change(self.options))
        except BlackjackError as refusal:
            self.call_after_refresh(self._refuse, str(refusal))  # by then a closing menu has given the focus back
        else:
            self.session.profile.choose(**changes)
            self.post_message(OptionsChanged())

    def _refuse(self, reason: str) -> None:
        self.explanation.add_class("-refusal").update(f"Not changed. {reason}")

    def on_options_changed(self) -> None:
        self._show_options()

    def on_screen_resume(self) -> None:
        """Plan may have changed the ramp, and My tables much more."""
        if self.preview.options != self.options:
            self._show_options()

    def _show_options(self) -> None:
        options = self.options
        casino = self.session.casino
        for row in self.query(FormRow):
            if row.is_mounted:
                row.show(options)
        self.preview.options = options
        self.edge.rules = options.rules
        when = "after the round that you are playing" if casino.legal else "when you go back"
        if options.rules != casino.rules:
            self.when.update(f"These rules start {when}, with a new shoe.")
        elif options.house_game:
            self.when.update(f"These are the {options.house_game.label} table's rules. Casino keeps your own.")
        self.when.display = options.rules != casino.rules or bool(options.house_game)
        self._explain()
