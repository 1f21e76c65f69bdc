"""One name for each key, whatever the terminal calls it, so that a binding is written once."""

from textual.events import Key

# tmux sends the keypad's Enter as a line feed, and the kitty protocol has its own names for the rest of the keypad.
_TWINS = {
    "ctrl+j": ("enter", "\r"),
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}
# The kitty protocol reports these by themselves, before the key that they modify.
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")


def usual_key(event: Key) -> Key | None:
    """The key under its usual name: a letter in lower case, a keypad key as its twin. None for a bare modifier."""
    if event.key.endswith(_MODIFIERS):
        return None
    if event.key in _TWINS:
        return Key(*_TWINS[event.key])
    letter = event.key.removeprefix("shift+")
    if len(letter) == 1 and letter.isascii() and letter.isalpha() and event.key != letter.lower():
        return Key(letter.lower(), letter.upper())  # the character is what a text field takes
    return event


def is_foreign_letter(event: Key) -> bool:
    return bool(event.character and event.character.isalpha() and not event.character.isascii())
