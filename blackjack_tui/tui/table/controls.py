"""The buttons under the casino table: whichever row suits the phase, and Deal."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.money import BUY_IN_CENTS, dollars
from blackjack_tui.tui.table.action_bar import ActionBar
from blackjack_tui.tui.table.bet_controls import BetChoices, BetControls
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.button_row import ButtonRow
from blackjack_tui.tui.table.number_pad import NumberForm, NumberPad
from blackjack_tui.tui.table.phase import TablePhase
from blackjack_tui.tui.table.row_switcher import RowSwitcher
from blackjack_tui.tui.table.state import TableState


class TableControls(Horizontal):
    def __init__(self) -> None:
        super().__init__(id="controls")
        self.bet_controls = BetControls()
        self.action_bar = ActionBar()
        self.number_pad = NumberPad()
        self.buy_in = ButtonRow(
            TableButton(f"Buy in for {dollars(BUY_IN_CENTS)}", "Y", id="buy-in", main=True, action="answer(True)"),
            TableButton("Another amount", "E", id="another-amount", action="ask_buy_in"),
            TableButton("Not now", "N", id="not-now", action="answer(False)"),
        )
        self.deal_button = TableButton("Deal", "Space", id="deal", main=True, hint="Space or Enter deals too.")
        self.rows = RowSwitcher(self.bet_controls, self.action_bar, self.number_pad, self.buy_in)

    def compose(self) -> ComposeResult:
        yield self.rows
        yield self.deal_button

    def show(self, state: TableState) -> None:
        self._show_row(state)
        self.action_bar.keep_room_for(state.session.casino.rules)
        if state.phase is TablePhase.SETTLED and state.introduction:
            self.deal_button.change("Go on", live=True)
        elif state.phase.takes_bets:
            self.deal_button.change(f"Deal {dollars(state.slip.bets.staked_cents)}", live=True)
        elif state.declined_buy_in:
            self.deal_button.change("Buy in", live=True)
        elif state.phase is TablePhase.FINISHED:
            self.deal_button.change("Done", live=True)
        else:
            self.deal_button.change("Deal", live=False)

    def _show_row(self, state: TableState) -> None:
        if state.takes_bets:
            self.bet_controls.choices = BetChoices.of(state.slip, may_sit_out=state.mode.may_sit_out)
            self.rows.current = self.bet_controls
            return
        self.action_bar.decision = state.decision
        if state.phase is TablePhase.ASKING:
            self.rows.current = self.number_pad
            asks_aces = state.question and state.question.asks_aces
            halves = state.session.options.counting.halves
            self.number_pad.form = NumberForm(signs=False) if asks_aces else NumberForm(halves=halves)
        elif state.phase is TablePhase.BROKE and not state.declined_buy_in:
            self.rows.current = self.buy_in
        else:
            self.rows.current = self.action_bar
