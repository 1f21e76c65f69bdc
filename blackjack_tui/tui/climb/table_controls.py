"""The buttons under the climb's felt: those for the bet or those for the plays, and Deal."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.actions import Action
from blackjack_tui.keys import KEY_OF
from blackjack_tui.tui.climb.try_state import TryPhase, TryState
from blackjack_tui.tui.table.action_bar import ACTION_WORDS
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.button_row import ButtonRow
from blackjack_tui.tui.table.row_switcher import RowSwitcher

_PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT)


class ClimbControls(Horizontal):
    def __init__(self) -> None:
        super().__init__(id="controls")
        self.bet_buttons = [
            *(TableButton(f"{step:+}", id=f"step{step}", action=f"step_bet({step})") for step in (-5, -1, 1, 5)),
            TableButton("Just enough", "E", id="enough", action="bet_enough", hint="The least that can win the room."),
            TableButton("All in", "A", id="all-in", action="bet_all", hint="Every chip that you have."),
        ]
        self.play_buttons = {
            play: TableButton(label, KEY_OF[play].upper(), id=play, hint=hint)
            for play, (label, hint) in ACTION_WORDS.items()
            if play in _PLAYS
        }
        self.bet_row = ButtonRow(*self.bet_buttons)
        self.play_row = ButtonRow(*self.play_buttons.values())
        self.rows = RowSwitcher(self.bet_row, self.play_row)
        self.deal_button = TableButton("Deal", "Space", id="deal", main=True)

    def compose(self) -> ComposeResult:
        yield self.rows
        yield self.deal_button

    def show(self, state: TryState) -> None:
        table = state.table
        if state.phase is TryPhase.BETTING:
            self.rows.current = self.bet_row
            self.deal_button.change(f"Deal {state.bet}", live=True)
            return
        self.rows.current = self.play_row
        legal = table.legal if state.phase is TryPhase.DECIDING else ()
        for play, button in self.play_buttons.items():
            free = play in legal and table.round and table.round.is_free(table.round.hands[table.round.active], play)
            button.change(f"Free {play}" if free else play.title(), live=play in legal)
        if state.phase is not TryPhase.OVER:
            self.deal_button.change("Deal", live=False)
        elif state.climb.saved.ended:
            self.deal_button.change("Done", live=True)
        else:
            self.deal_button.change("Go up" if table.made else "Again", live=True)

    def column_of(self, play: Action) -> int:
        """The screen column of the middle of a play's button."""
        region = self.play_buttons[play].region
        return region.x + (region.width - 1) // 2
