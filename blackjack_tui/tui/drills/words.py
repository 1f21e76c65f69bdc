"""What a drill says under the felt, and on the button that goes on."""

from blackjack_tui.engine.counting import signed
from blackjack_tui.session.notes import Note
from blackjack_tui.training.exercises.exercise import (
    CardPrompt,
    FlashPrompt,
    FlashSetUp,
    NumberPrompt,
    PlayPrompt,
    Prompt,
    Verdict,
)


def verdict_note(verdict: Verdict) -> Note:
    return Note("✓ Right." if verdict.right else "✗ Wrong.", verdict.text, verdict.more)


def prompt_note(prompt: Prompt | None, last: Verdict | None) -> Note:
    """The note under a prompt. `last` is a right answer that moved on by itself, and can still be read."""
    match prompt:
        case NumberPrompt(question=question) if last and (question.cards or question.tray):
            return verdict_note(last)
        case FlashPrompt(hands=()) if last:
            return verdict_note(last)
        case PlayPrompt() if last:
            return Note("", _instruction(prompt), f"✓ Last hand: {last.text}")
    return Note("", _instruction(prompt))


def _instruction(prompt: Prompt | None) -> str:
    match prompt:
        case PlayPrompt(true_count=int(true_count)):
            return f"The true count is {signed(true_count)}. What is the play?"
        case PlayPrompt(running_count=running) if running is not None:
            return f"The running count is {signed(running)}. What is the play?"
        case PlayPrompt(decision=decision) if decision.doubled:
            return "You have doubled. Do you keep the hand, or rescue it?"
        case PlayPrompt(decision=decision) if decision.button_cents:
            return "This hand is on a button, after a free split. What is the play?"
        case PlayPrompt():
            return "What is the play?"
        case NumberPrompt(question=question) if question.cards and not any(each % 1 for each in question.choices):
            return "Type it, as in -1, or click it."
        case NumberPrompt():
            return "Type it and press Enter, or use the buttons."
        case CardPrompt(card=None, counts_aces=True):
            return "Count from 0, and count the Aces too. The clock starts with the first card."
        case CardPrompt(card=card):
            return "" if card else "Count from 0. The clock starts with the first card."
        case FlashSetUp(running_count=running, counts_aces=True):
            return f"The cards turn by themselves. Count from {signed(running)}, and count the Aces too."
        case FlashSetUp(running_count=running):
            return f"The cards turn by themselves. Count from {signed(running)}."
        case FlashPrompt(hands=hands):
            return "" if hands else "Get ready…"
        case None:
            return "Dealing…"


def way_on(prompt: Prompt | None, *, paused: bool) -> str:
    match prompt:
        case CardPrompt(card=None) | FlashSetUp():
            return "Start"
        case CardPrompt():
            return "Next card"
        case FlashPrompt():
            return "Go on" if paused else "Pause"
    return "Next"
