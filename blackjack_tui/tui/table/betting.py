"""The part of the table screen that turns keys, clicks and the wheel into changes to the bet slip."""

from textual import events, on
from textual.message_pump import MessagePump

from blackjack_tui.tui.art.circles import Circle
from blackjack_tui.tui.table.bet_controls import Chip
from blackjack_tui.tui.table.felt import Felt
from blackjack_tui.tui.table.state import TableState


class Betting(MessagePump):
    """The table screen's actions for editing a bet. It is mixed in before the screen's base class."""

    state: TableState
    felt: Felt

    def bet_changed(self) -> None:
        raise NotImplementedError

    def action_type_digit(self, digit: int) -> None:
        self.state.slip.type_digit(digit)
        self.bet_changed()

    def action_type_point(self) -> None:
        self.state.slip.type_point()
        self.bet_changed()

    def action_backspace(self) -> None:
        self.state.slip.backspace()
        self.bet_changed()

    def action_clear_bet(self) -> None:
        self.state.slip.clear()
        self.bet_changed()

    def action_undo(self) -> None:
        self.state.slip.undo()
        self.bet_changed()

    def action_add_box(self) -> None:
        self.state.slip.add_box()
        self.bet_changed()

    def action_drop_box(self) -> None:
        self.state.slip.drop_box()
        self.bet_changed()

    def action_step_bet(self, direction: int) -> None:
        self.state.slip.step(direction)
        self.bet_changed()

    def action_move_box(self, step: int) -> None:
        self.state.slip.move(step)
        self.bet_changed()

    def action_next_circle(self) -> None:
        self.state.slip.next_circle()
        self.bet_changed()

    @on(Chip.Placed)
    @on(Chip.Taken)
    @on(Felt.CircleChosen)
    @on(Felt.ChipTaken)
    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    @on(events.Paste)
    def change_bet(self, message: object) -> None:
        """Apply a click, a turn of the wheel or a paste to the bet, unless the cards were dealt while it waited."""
        if not self.state.takes_bets:
            return
        wheeled = isinstance(message, events.MouseScrollUp | events.MouseScrollDown)
        if wheeled and isinstance(self.felt.hovered, Circle):
            self.state.slip.select(self.felt.hovered)
        match message:
            case Chip.Placed(cents=cents):
                self.state.slip.add_chip(cents)
            case Chip.Taken(cents=cents):
                self.state.slip.take_chip(cents)
            case Felt.CircleChosen(circle=circle):
                self.state.slip.select(circle)
            case Felt.ChipTaken(circle=circle) if self.state.slip.select(circle):
                self.state.slip.take_chip()
            case events.MouseScrollUp():
                self.state.slip.step(1)
            case events.MouseScrollDown():
                self.state.slip.step(-1)
            case events.Paste(text=text):
                self.state.slip.paste(text)
        self.bet_changed()
