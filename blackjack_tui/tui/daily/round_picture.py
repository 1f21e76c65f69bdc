"""A picture on the felt whose hotspots are the numbers of rounds."""

from collections.abc import Hashable
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message

from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import OnFelt


@dataclass
class RoundClicked(Message):
    """The player asks to see a round played out. Rounds are numbered from 1."""

    number: int


class RoundPicture(OnFelt, ClickablePicture):
    def explain(self, part: Hashable) -> Content | None:
        return Content(f"See round {part} played out") if part else None

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, int)
        self.post_message(RoundClicked(part))
