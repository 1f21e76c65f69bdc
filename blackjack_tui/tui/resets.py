"""New bankroll and Start again: asking, and then seeing that no screen or worker outlives what is erased."""

from typing import Any

from textual.app import App

from blackjack_tui.modes.free_play.mode import FreePlay, start_again
from blackjack_tui.session.session import Session
from blackjack_tui.tui.background import stop_background_work
from blackjack_tui.tui.dialogs import late as dialogs
from blackjack_tui.tui.page import OptionsChanged

_NEW_BANKROLL = "Take a new bankroll? Your history of rounds goes back to the beginning. Everything else stays."
_START_AGAIN = (
    "Start again with this bankroll? Your history, training and Duel and Solo scores go back to the beginning. "
    "Your options, tables and plans, the tour and the daily twenty stay."
)


def ask_to_reset(app: App[Any], session: Session[FreePlay], *, keep_training: bool) -> None:
    if app.screen.is_modal:  # it has been asked already
        return
    question = _NEW_BANKROLL if keep_training else _START_AGAIN
    if not session.profile.practice:
        question += " A copy of the old file is kept."
    yes = "New bankroll" if keep_training else "Start again"
    ask = dialogs.ask_amount(question, session.options.limits, yes, "Keep playing")

    def answered(bankroll_cents: int | None) -> None:
        if bankroll_cents is not None:
            # On the app's queue, since the screen that asked is about to be closed.
            app.call_later(_reset, app, session, keep_training, bankroll_cents)

    app.push_screen(ask, answered)


async def _reset(app: App[Any], session: Session[FreePlay], keep_training: bool, bankroll_cents: int) -> None:
    """Every screen but the table is closed, since any of them may be showing what is about to go."""
    await app.run_action("play('casino')")
    app.workers.cancel_node(app.screen)
    await stop_background_work()
    news = "You have a new bankroll." if keep_training else "You have started again."
    if copy := start_again(session, bankroll_cents, keep_training=keep_training):
        news += f" Your old game is kept as {copy}"
    app.screen.post_message(OptionsChanged())
    await app.push_screen(dialogs.notice(news))
