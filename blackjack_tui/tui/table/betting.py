"""The part of the table screen that turns keys, clicks and the wheel into changes to the bet slip."""

from textual import events, on
from textual.message_pump import MessagePump

from blackjack_tui.tui.art.circles import Circle
from blackjack_tui.tui.table.bet_controls import Chip
from blackjack_tui.tui.table.bet_slip import BetSlip
from blackjack_tui.tui.table.felt import Felt


class Betting(MessagePump):
    """Mixed in before the screen's class."""

    slip: BetSlip
    felt: Felt

    @property
    def takes_bets(self) -> bool:
        raise NotImplementedError

    def bet_changed(self) -> None:
        raise NotImplementedError

    def action_type_digit(self, digit: int) -> None:
        self.slip.type_digit(digit)
        self.bet_changed()

    def action_type_point(self) -> None:
        self.slip.type_point()
        self.bet_changed()

    def action_backspace(self) -> None:
        self.slip.backspace()
        self.bet_changed()

    def action_clear_bet(self) -> None:
        self.slip.clear()
        self.bet_changed()

    def action_undo(self) -> None:
        self.slip.undo()
        self.bet_changed()

    def action_add_box(self) -> None:
        self.slip.add_box()
        self.bet_changed()

    def action_drop_box(self) -> None:
        self.slip.drop_box()
        self.bet_changed()

    def action_step_bet(self, direction: int) -> None:
        self.slip.step(direction)
        self.bet_changed()

    def action_move_box(self, step: int) -> None:
        self.slip.move(step)
        self.bet_changed()

    def action_next_circle(self) -> None:
        self.slip.next_circle()
        self.bet_changed()

    @on(Chip.Placed)
    @on(Chip.Taken)
    @on(Felt.CircleChosen)
    @on(Felt.ChipTaken)
    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    @on(events.Paste)
    def change_bet(self, message: object) -> None:
        """These wait in queues, so the table may have moved on since."""
        if not self.takes_bets:
            return
        wheeled = isinstance(message, events.MouseScrollUp | events.MouseScrollDown)
        if wheeled and isinstance(self.felt.hovered, Circle):
            self.slip.select(self.felt.hovered)
        match message:
            case Chip.Placed(cents=cents):
                self.slip.add_chip(cents)
            case Chip.Taken(cents=cents):
                self.slip.take_chip(cents)
            case Felt.CircleChosen(circle=circle):
                self.slip.select(circle)
            case Felt.ChipTaken(circle=circle) if self.slip.select(circle):
                self.slip.take_chip()
            case events.MouseScrollUp():
                self.slip.step(1)
            case events.MouseScrollDown():
                self.slip.step(-1)
            case events.Paste(text=text):
                self.slip.paste(text)
        self.bet_changed()
