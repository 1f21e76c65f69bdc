"""What the rules cost the player."""

from collections.abc import Callable
from functools import partial

from textual import work
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from blackjack_tui.engine.rules import Rules
from blackjack_tui.progress import Progress
from blackjack_tui.tui.background import in_background

_LEAST_CHANGE = 0.0005  # per cent: anything less would be written as 0.000


class HouseEdge(Static):
    """The edge of `rules`, and how it compares with that of the rules that it began with."""

    rules: var[Rules] = var(Rules, init=False)

    def __init__(self, rules: Rules, calculate: Callable[[Rules, Progress], float]) -> None:
        super().__init__()
        self.set_reactive(HouseEdge.rules, rules)
        self.first_rules = rules
        self.calculate = calculate
        self.edges: dict[Rules, float] = {}

    def on_mount(self) -> None:
        self.show()

    def on_show(self) -> None:
        self.call_after_refresh(self.work_out)

    def watch_rules(self) -> None:
        self.show()
        self.work_out()

    @work(exclusive=True)
    async def work_out(self) -> None:
        for rules in (self.rules, self.first_rules):
            if rules not in self.edges:
                self.edges[rules] = await in_background(partial(self.calculate, rules))
                self.show()

    def show(self) -> None:
        self.update(Content.assemble(("House edge  ", "bold $accent"), self._figures()))

    def _figures(self) -> Content:
        edge = self.edges.get(self.rules)
        before = self.edges.get(self.first_rules)
        if edge is None:
            return Content.styled("working it out…", "$faint")
        return Content.assemble((f"{edge:.2f}%  ", "bold"), _remark(edge, before))


def _remark(edge: float, before: float | None) -> Content:
    """What an edge means in dollars, or how far it has moved from the one before."""
    if before is None or abs(edge - before) < _LEAST_CHANGE:
        outcome = "lose" if edge >= 0 else "win"
        return Content.styled(f"you {outcome} ${abs(edge):.2f} per $100 bet", "$faint")
    change = f"{edge - before:+.3f}%"
    if edge > before:
        return Content.styled(f"{change}: worse for you", "$error")
    return Content.styled(f"{change}: better for you", "$success")
