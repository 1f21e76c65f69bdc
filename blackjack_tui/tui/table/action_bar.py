"""The buttons for a decision: the five plays, or yes and no to an offer."""

from dataclasses import dataclass

from textual.message import Message
from textual.reactive import var

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.payouts import INSURANCE_PAYS, WIN_PAYS, insurance_stake_cents
from blackjack_tui.engine.rules import Rules
from blackjack_tui.keys import KEY_OF
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.button_row import ButtonRow
from blackjack_tui.tui.table.row_switcher import RowSwitcher

ACTION_WORDS = {  # a button's label and its hint
    Action.HIT: ("Hit", "Take another card."),
    Action.STAND: ("Stand", "Keep what you have."),
    Action.DOUBLE: ("Double", "Double your bet, and take exactly one more card."),
    Action.SPLIT: ("Split", "Make a pair into two hands, with a second bet."),
    Action.SURRENDER: ("Surrender", "Give up the hand, and keep half your bet."),
    Action.INSURANCE: ("Insure", f"A side bet that she has blackjack. It pays {INSURANCE_PAYS}."),
    Action.EVEN_MONEY: ("Take even money", f"Win {WIN_PAYS} for certain."),
    Action.DECLINE: ("No thanks", "Play on without it."),
}
_WORDS_IF_FREE = {
    Action.DOUBLE: ("Free double", "The house doubles your bet with a button, and you take exactly one more card."),
    Action.SPLIT: ("Free split", "Make a pair into two hands. The house puts a button on the second."),
}
_WORDS_IF_DOUBLED = {
    Action.STAND: ("Keep", "Keep the doubled hand."),
    Action.SURRENDER: ("Rescue", "Give up the hand, and lose only what was on it before the double."),
}


def _words(action: Action, decision: Decision | None) -> tuple[str, str]:
    """A button's label and its hint."""
    if not decision or action not in decision.legal:
        return ACTION_WORDS[action]
    if action is Action.INSURANCE and decision.bet_cents:
        label, hint = ACTION_WORDS[action]
        return f"{label} for {dollars(insurance_stake_cents(decision.bet_cents))}", hint
    if decision.doubled:
        return _WORDS_IF_DOUBLED[action]
    return _WORDS_IF_FREE[action] if decision.rules.is_free(action, decision.hand) else ACTION_WORDS[action]


@dataclass
class ActionChosen(Message):
    """A play's button was clicked."""

    action: Action
    doubled: bool  # by the second half of a double click


class ActionBar(RowSwitcher):
    """The buttons for a decision. Without a decision, the plays show but cannot be pressed."""

    decision: var[Decision | None] = var(None, init=False)

    def __init__(self) -> None:
        self.buttons = {
            action: TableButton(label, KEY_OF[action].upper(), id=action.replace(" ", "-"), hint=hint)
            for action, (label, hint) in ACTION_WORDS.items()
        }
        self.plays = ButtonRow(*(button for action, button in self.buttons.items() if action in PLAYS))
        self.answers = ButtonRow(*(button for action, button in self.buttons.items() if action not in PLAYS))
        super().__init__(self.plays, self.answers)
        self._offer(Action.INSURANCE)
        self.watch_decision(None)

    def watch_decision(self, decision: Decision | None) -> None:
        for action, button in self.buttons.items():
            label, button.hint = _words(action, decision)
            button.change(label, live=bool(decision and action in decision.legal))
        if decision and decision.offer:
            self._offer(decision.offer)
        self.current = self.answers if decision and decision.offer else self.plays

    def _offer(self, offer: Action) -> None:
        for action in (Action.INSURANCE, Action.EVEN_MONEY):
            self.buttons[action].display = action is offer

    def keep_room_for(self, rules: Rules) -> None:
        """Leave room for the longest words that these rules can put on a button."""
        for action, may_be_free in ((Action.DOUBLE, rules.free_double), (Action.SPLIT, rules.free_split)):
            label, _ = (_WORDS_IF_FREE if may_be_free else ACTION_WORDS)[action]
            self.buttons[action].keep_room_for(label)

    def column_of(self, action: Action) -> int:
        """The screen column of the middle of an action's button."""
        region = self.buttons[action].region
        return region.x + (region.width - 1) // 2

    def on_table_button_pressed(self, message: TableButton.Pressed) -> None:
        message.stop()
        action = next(action for action, button in self.buttons.items() if button is message.button)
        self.post_message(ActionChosen(action, message.doubled))
