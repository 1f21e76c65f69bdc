import pytest
from textual import events

from blackjack_tui.tui.terminal_input import TerminalInput


def messages(*reads):
    terminal = TerminalInput()
    return [message for received in reads for message in terminal.feed(received)] + list(terminal.pause())


@pytest.mark.parametrize(
    ("reads", "keys"),
    [
        ([b"25\x1b"], "2 5 escape"),
        ([b"25\x1bo2"], "2 5 escape o 2"),
        ([b"\x1b", b"b"], "escape b"),
        ([b"\x1b\x1b\r"], "escape escape enter"),
        ([b"\x1b\x1b[B"], "escape down"),
        ([b"\x1b", b"[", b"A1"], "up 1"),
        ([b"\x1bOP"], "f1"),
    ],
)
def test_escape_keeps_its_place_among_other_keys(reads, keys):
    assert [message.key for message in messages(*reads)] == keys.split()


def test_alt_and_a_letter_is_still_one_key():
    assert [message.key for message in messages(b"\x1bb")] == ["ctrl+left"]  # Textual's name for Alt+B


@pytest.mark.parametrize("cut", range(1, 7))
def test_an_old_style_mouse_report_is_the_mouse_wherever_it_is_cut(cut):
    received = b"\x1b[MC\x84\x345"
    move, key = messages(received[:cut], received[cut:])
    assert (type(move), move.x, move.y, key.key) == (events.MouseMove, 99, 19, "5")


def test_an_old_style_click_is_a_press_and_a_release_of_one_button():
    seen = [(type(message), message.button) for message in messages(b'\x1b[M"\xc3\xa9\x1b[M#\xc3\xa9')]
    assert seen == [(events.MouseDown, 3), (events.MouseUp, 3)]


def test_an_old_style_report_from_beyond_its_range_is_ignored():
    assert messages(b"\x1b[MC\x00\x34") == []


@pytest.mark.parametrize(
    ("size", "place"),
    [(b"36;120;0;0", (19, 9)), (b"36;120;720;0", (19, 9)), (b"0;0;0;0", (19, 9)), (b"36;120;720;1200", (1, 0))],
)
def test_the_mouse_is_in_cells_unless_the_terminal_knows_its_pixels(size, place):
    _, move = messages(b"\x1b[48;%st\x1b[<35;20;10M" % size)
    assert (move.x, move.y) == place
