"""The dialogs of the screens that are there from the start. Each is imported when it is first opened."""

from blackjack_tui.lazy import lazy_function

ask_amount = lazy_function("blackjack_tui.tui.dialogs.ask", "AskAmount")
confirm = lazy_function("blackjack_tui.tui.dialogs.screens", "Confirm")
notice = lazy_function("blackjack_tui.tui.dialogs.screens", "Notice")
