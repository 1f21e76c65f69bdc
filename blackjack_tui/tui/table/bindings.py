"""The keys of the tables.

They have priority, so that Textual runs each before it reads the next key: one typed ahead of a change of screen
goes to the new screen. A key whose action is not live falls through to the screen's `on_key`.
"""

from textual.binding import BindingType

from blackjack_tui.engine.actions import PLAYS
from blackjack_tui.keys import KEY_OF
from blackjack_tui.tui.page import hidden, shown

COACH = shown("c", "coach", "Coach", tooltip="The best play, and what each play is worth")
WAYS_OUT = [
    shown("t", "visit('train')", "Train", tooltip="Strategy drills and a counting course"),
    shown("v", "visit('review')", "Review", tooltip="Was it the table, your play or luck?"),
    shown("o", "visit('options')", "Options", tooltip="Rules, limits, look, coach and counting"),
    shown("g", "visit('games')", "Games", tooltip="The tour, the daily twenty, a first lesson and the simple games"),
    shown("question_mark", "visit('help')", "Help", tooltip="How to play, and the keys"),
    shown("q", "app.quit", "Quit", tooltip="Leave the game"),
]
DEAL = [hidden(key, f"deal('{key}')") for key in ("space", "enter")]
DECISIONS = [
    *(hidden(KEY_OF[play], f"play('{play}')") for play in PLAYS),
    hidden("y", "answer(True)"),
    hidden("n", "answer(False)"),
]
BETTING = [
    *(hidden(str(digit), f"type_digit({digit})") for digit in range(10)),
    hidden("full_stop", "type_point"),
    hidden("backspace", "backspace"),
    hidden("x", "clear_bet"),
    hidden("u", "undo"),
    hidden("plus,equals_sign", "add_box"),
    hidden("minus", "drop_box"),
    hidden("up", "step_bet(1)"),
    hidden("down", "step_bet(-1)"),
    hidden("right", "move_box(1)"),
    hidden("left", "move_box(-1)"),
    hidden("tab,e", "next_circle"),
]
BETTING_ACTIONS = {binding.action.partition("(")[0] for binding in BETTING}
CASINO: list[BindingType] = [
    *DEAL,
    *DECISIONS,
    *BETTING,
    hidden("w", "watch"),
    hidden("e", "ask_buy_in"),
    hidden("m", "visit('tables')"),
    hidden("f", "visit('first_hand')"),
    shown("a", "learn", "Add it", tooltip="Add this index to those that you are learning"),
    COACH,
    shown("k", "count", "Count", tooltip="Show the count until your next play"),
    hidden("k", "count_unlisted"),
    shown("b", "visit('chart')", "Chart", tooltip="Basic strategy for this table"),
    shown("escape", "skip_question", "Skip the question"),
    shown("escape", "leave", "Leave the table"),
    *WAYS_OUT,
]
