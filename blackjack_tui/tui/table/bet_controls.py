"""The rack of chips, and the buttons that change a bet."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.reactive import var

from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.tui.art.buttons import ROUND_CHIP_WIDTH, draw_chip_button
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.table.bet_slip import CHIPS_IN_RACK, BetSlip, rack_for
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.button_row import ButtonRow


class Chip(TableButton):
    spare = True  # any bet can be typed, or made of smaller chips
    cents = DOLLAR_CENTS

    @dataclass
    class Placed(Message):
        """The chip was clicked."""

        cents: int

    @dataclass
    class Taken(Message):
        """The chip was right-clicked."""

        cents: int

    def __init__(self, place: int) -> None:
        super().__init__("", id=f"chip-{place}", hint="A click adds this chip, and a right-click takes it off.")

    def stand_for(self, cents: int) -> None:
        self.cents = cents
        self.label = f"{dollars(cents // 1000)}K" if cents >= 1000 * DOLLAR_CENTS else dollars(cents)
        self.keep_room_for(self.label)

    def least_width(self, height: int) -> int:
        flat = super().least_width(height)
        return flat if height == 1 else max(flat + 1, ROUND_CHIP_WIDTH)

    def draw(self, canvas: Canvas) -> None:
        draw_chip_button(canvas, self.cents, self.label, self.state)

    def clicked(self, part: Hashable, event: events.Click) -> None:
        self.post_message(self.Placed(self.cents))

    def right_clicked(self, part: Hashable) -> None:
        self.post_message(self.Taken(self.cents))


class BetChoices(NamedTuple):
    rack: tuple[int, ...] = ()
    can_undo: bool = False
    can_add_box: bool = False
    can_drop_box: bool = False
    can_sit_out: bool = False
    one_box: bool = False  # the other seats are taken

    @classmethod
    def of(cls, slip: BetSlip, *, may_sit_out: bool) -> "BetChoices":
        casino = slip.casino
        rack = rack_for(casino.limits)
        can_sit_out = may_sit_out and bool(casino.company.others)
        return cls(rack, slip.can_undo, slip.can_add_box, slip.can_drop_box, can_sit_out, casino.most_boxes == 1)

    @property
    def buttons(self) -> Hashable:
        """All that decides which buttons there are."""
        return self.rack, self.can_drop_box, self.can_sit_out, self.one_box


class BetControls(ButtonRow):
    choices = var(BetChoices(), init=False)

    def __init__(self) -> None:
        super().__init__()
        self.chips = [Chip(place) for place in range(1, CHIPS_IN_RACK + 1)]
        self.undo = TableButton("Undo", "U", id="undo", action="undo", hint="Take back the last change.")
        self.add_box = TableButton("+ Hand", id="add-box", action="add_box", hint="Play one more hand at once.")
        self.drop_box = TableButton("- Hand", id="drop-box", action="drop_box", hint="Play one hand fewer.")
        self.sit_out = TableButton("Watch", "W", id="sit-out", action="watch", hint="Sit out while the others play.")

    def compose(self) -> ComposeResult:
        yield from self.chips
        yield self.undo
        yield TableButton("Clear", "X", id="clear", action="clear_bet", hint="Take every chip off this bet.")
        yield self.drop_box  # it comes and goes, and in this order `add_box` stays under the pointer
        yield self.add_box
        yield self.sit_out

    def watch_choices(self, before: BetChoices, choices: BetChoices) -> None:
        if before.rack and before.buttons != choices.buttons:
            self.screen.refresh(layout=True)  # Textual can fail to repaint a button that moves but keeps its size
        for chip, cents in zip_longest(self.chips, choices.rack):
            chip.display = bool(cents)
            chip.stand_for(cents or DOLLAR_CENTS)
        self.sit_out.display = choices.can_sit_out
        self.add_box.display = not choices.one_box
        self.drop_box.display = choices.can_drop_box
        self.undo.live = choices.can_undo
        self.add_box.live = choices.can_add_box
