"""The rows of Plan's forms, which are narrow: the label, the value and the arrows share one stepper."""

from functools import cached_property

from textual.app import ComposeResult
from textual.widget import Widget

from blackjack_tui.planning.draft import Draft
from blackjack_tui.tui.art.canvas import shortened
from blackjack_tui.tui.forms.controls import Entry
from blackjack_tui.tui.forms.rows import FormRow
from blackjack_tui.tui.forms.stepper import BACK, FORWARD, VALUE, Stepper, StepperStyle
from blackjack_tui.tui.plan.fields import PlanField, bet_field

_STYLE = StepperStyle(fit=shortened, value="bold $foreground", pointed_value="underline")


class PlanRow(FormRow[Draft, Draft]):
    """A row that has an entry only while it is being typed in. The mouse wheel steps it."""

    typing = False

    def __init__(self, field: PlanField, draft: Draft, label_width: int = 12) -> None:
        super().__init__(field, draft)
        self.label_width = label_width

    @cached_property
    def stepper(self) -> Stepper:
        return Stepper(_STYLE, {VALUE: self.field.explain(self.subject)}, arrows=bool(self.field.stepped))

    def compose(self) -> ComposeResult:
        self.show_value()
        yield self.stepper
        yield self.problem

    def show_value(self) -> None:
        self.stepper.label = f" {self.field.label}".ljust(self.label_width)
        super().show_value()

    def update_entry(self, *, changed: bool) -> None:
        self.refused = False

    def step(self, step: int) -> None:
        if not self.typing:
            super().step(step)

    def on_mouse_scroll_up(self) -> None:
        self.step(FORWARD)

    def on_mouse_scroll_down(self) -> None:
        self.step(BACK)

    def open(self) -> None:
        if self.field.typed and not self.typing:
            self.typing = True
            self.entry = Entry(self.text, compact=True)
            self.entry.styles.margin = (0, 0, 0, len(self.stepper.label))
            self.stepper.mount(self.entry)
        super().open()

    def check(self, change: Draft) -> None:
        change.checked()

    def save(self) -> bool:
        return not self.typing or super().save()

    def close(self) -> None:
        if self.typing:
            self.typing = False
            super().close()
            self.entry.remove()


class BetRow(PlanRow):
    """A row that shows only while a count's bet is being typed, over that count's line in `counts`."""

    def __init__(self, counts: Widget, draft: Draft) -> None:
        super().__init__(bet_field(0, range(0)), draft, label_width=0)
        self.counts = counts
        self.display = False

    def open_at(self, count: int, listed: range, y: int) -> None:
        self.field = bet_field(count, listed)
        self.show_value()
        self.lie_over(y)
        self.display = True
        self.open()

    def lie_over(self, y: int) -> None:
        self.styles.offset = (0, y)
        self.styles.width = self.counts.size.width

    def close(self) -> None:
        super().close()
        if self.screen.focused is self:
            self.screen.set_focus(self.counts)
        self.display = False
