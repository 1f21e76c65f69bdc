"""The control for how many index plays to learn."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Label

from blackjack_tui.tui.forms.stepper import BACK, FORWARD, Stepped, Stepper, StepperStyle

_TOOLTIPS = {BACK: "Learn one play fewer", FORWARD: "Learn one play more"}
_STYLE = StepperStyle(
    fit=lambda text, width: f"{text:^{width}}",
    value="$accent",
    arrow="$foreground on $surface $marked",
    pointed_arrow="on $hover underline",
)


class HowMany(Horizontal, can_focus=True):
    """Posts `Stepped`, for a key or for a click on an arrow."""

    BINDINGS = [
        Binding("left", "step(-1)", "Lower", tooltip=_TOOLTIPS[BACK]),
        Binding("right", "step(1)", "Higher", tooltip=_TOOLTIPS[FORWARD]),
        Binding("down,pagedown,end", "app.focus_next", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.stepper = Stepper(_STYLE, _TOOLTIPS)

    def compose(self) -> ComposeResult:
        yield Label("How many to learn", classes="caption")
        yield self.stepper

    def show(self, learned: int, plays: int) -> None:
        self.stepper.text = f"{learned} of {plays}"

    def action_step(self, step: int) -> None:
        self.post_message(Stepped(step))
