"""The yardstick: a Textual app with one label, which changes on every key."""

from textual.app import App, ComposeResult
from textual.widgets import Label


class Bare(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Label("Ready")

    def on_key(self) -> None:
        self.presses += 1
        self.query_one(Label).update(f"Key {self.presses}")


if __name__ == "__main__":
    Bare().run()
