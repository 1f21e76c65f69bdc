"""A heading on the felt, between the arrows that turn its pages."""

from textual.app import ComposeResult
from textual.containers import Center

from blackjack_tui.tui.forms.stepper import BACK, FORWARD, Stepper, StepperStyle

_STYLE = StepperStyle(
    fit=str.center,
    value="bold $felt-print",
    arrow="bold $felt-text on black 25%",
    pointed_arrow="$ink on $gold $marked",
)


class FeltHeading(Center):
    """Posts `Stepped`. It is given the tooltip of each arrow."""

    def __init__(self, back: str, forward: str) -> None:
        super().__init__()
        self.stepper = Stepper(_STYLE, {BACK: back, FORWARD: forward})

    def compose(self) -> ComposeResult:
        yield self.stepper

    def show(self, text: str, *, arrows: bool = True) -> None:
        self.stepper.arrows = arrows
        self.stepper.text = text
