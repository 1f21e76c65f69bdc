"""The keys of the tables.

They have priority, so that Textual runs each before it reads the next key: one typed ahead of a change of screen
goes to the new screen. A key whose action is not live falls through to the screen's `on_key`.
"""

from textual.binding import BindingType

from blackjack_tui.engine.actions import PLAYS
from blackjack_tui.keys import CLIMB_KEY, DAILY_KEY, KEY_OF, LESSON_KEY, TOUR_KEY
from blackjack_tui.profile.options import CountDisplay
from blackjack_tui.tui.page import hidden, shown
from blackjack_tui.tui.table.phase import TablePhase
from blackjack_tui.tui.table.state import TableState
from blackjack_tui.tui.widgets.key_bar import IF_THERE_IS_ROOM

COACH = shown("c", "coach", "Coach", tooltip="The best play, and what each play is worth")
WAYS_OUT = [
    shown("t", "study('train')", "Train", tooltip="Strategy drills and a counting course"),
    shown("v", "study('review')", "Review", tooltip="Was it the table, your play or luck?"),
    shown("o", "visit('options')", "Options", tooltip="Look, speed, limits, rules and coach"),
    shown("g", "visit('games')", "Games", tooltip="The climb, the daily twenty, the tour and more"),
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
    hidden(LESSON_KEY, "visit('first_hand')"),
    hidden(CLIMB_KEY, "switch_game('climb')"),
    hidden(DAILY_KEY, "switch_game('daily')"),
    hidden(TOUR_KEY, "switch_game('tour')"),
    shown("a", "learn", "Add it", tooltip="Add this index to those that you are learning"),
    COACH,
    hidden("c", "coach_unlisted"),
    shown("k", "count", "Count", tooltip="Show the count until your next play"),
    hidden("k", "count_unlisted"),
    shown("l", "leave_shoe", "Leave shoe", tooltip="Go to a fresh shoe, between rounds", id=IF_THERE_IS_ROOM),
    hidden("l", "leave_shoe_unlisted"),
    shown("b", "study('chart')", "Chart", tooltip="Basic strategy for this table"),
    shown("escape", "skip_question", "Skip the question"),
    shown("escape", "leave", "Leave the table"),
    *WAYS_OUT,
    # A new player's key bar leaves these out until the first deal, but they work.
    hidden("b", "visit('chart')"),
    hidden("t", "visit('train')"),
    hidden("v", "visit('review')"),
]


def is_live(action: str, parameters: tuple[object, ...], state: TableState, *, index_on_offer: bool) -> bool:
    """Whether one of the casino table's actions can be used now."""
    phase = state.phase
    free_to_look = state.mode.is_home and phase is not TablePhase.ASKING
    if action in BETTING_ACTIONS:
        return state.takes_bets
    if action == "leave_shoe":  # all through a round, so that the key bar need not change
        return state.session.offers_leaving
    opens_help = parameters == ("help",) and phase is not TablePhase.ASKING
    may_count = free_to_look and state.session.options.count is CountDisplay.REQUEST
    live = {
        "deal": phase.takes_bets or phase in (TablePhase.BROKE, TablePhase.FINISHED),
        "watch": phase.takes_bets and state.mode.may_sit_out,
        "leave_shoe_unlisted": phase.takes_bets and state.mode.may_leave_shoe,
        "ask_buy_in": phase is TablePhase.BROKE,
        "play": phase is TablePhase.DECIDING,
        "answer": phase is TablePhase.BROKE or bool(state.decision and state.decision.offer),
        "coach": free_to_look and state.session.coach.available and not state.is_newcomer,
        "coach_unlisted": state.is_newcomer and state.session.coach.available,
        "study": free_to_look and not state.is_newcomer,
        "switch_game": free_to_look and not state.session.casino.legal and phase is not TablePhase.DEALING,
        "learn": free_to_look and index_on_offer,
        "count": may_count and not index_on_offer,  # the key bar has no room for both
        "count_unlisted": may_count and index_on_offer,
        "visit": state.mode.has_help if opens_help else free_to_look,
        "skip_question": state.mode.is_home and phase is TablePhase.ASKING,
        "leave": not state.mode.is_home,
        "command_palette": state.mode.is_home,  # its chart and its drills would be a crib
    }
    return live.get(action, True)
