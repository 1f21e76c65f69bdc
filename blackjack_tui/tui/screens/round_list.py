"""Review's list of rounds. It holds only the page that is showing."""

from blackjack_tui.engine.money import dollars, roughly
from blackjack_tui.storage import history
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.history import PastRound, Selection
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run, shortened


class RoundList:
    def __init__(self, database: Database, selection: Selection) -> None:
        self.database, self.selection = database, selection
        self.count = history.count(database, selection)
        self.cursor = self._top = 0
        self._page: list[PastRound] = []

    @property
    def chosen(self) -> PastRound | None:
        return self._page[self.cursor - self._top] if self._page else None

    def move(self, key: str, height: int) -> None:
        """Follow a key, and load the rows that `height` lines then show."""
        steps = {"up": -1, "down": 1, "pageup": -height, "pagedown": height, "home": -self.count, "end": self.count}
        cursor = int(key.split()[1]) if key.startswith("round ") else self.cursor + steps.get(key, 0)
        self.cursor = max(0, min(self.count - 1, cursor))
        self._top = max(0, self.cursor - height + 1, min(self._top, self.cursor, self.count - height))
        self._page = history.page(self.database, self.selection, self._top, height)

    def draw(self, canvas: Canvas, x: int, y: int, width: int) -> None:
        look, cards = canvas.look, width - 62
        yours, hers = cards * 3 // 5 + 6, cards - cards * 3 // 5 + 2
        canvas.write(x, y, f"{'Round':>9}  {'When':<13}{'Bet':>7}  {'You':<{yours}} {'Dealer':<{hers}}", look.faint)
        canvas.right(x + width - 1, y, Run(f"{'Mistakes':>9}{'Result':>10}", look.faint))
        for place, past in enumerate(self._page, self._top):
            row, flags = y + 1 + place - self._top, (BOLD | MARK) * (place == self.cursor)
            if flags:
                canvas.fill(x, row, width, 1, look.raised, MARK)
            held = shortened(" | ".join(past.held), yours)
            dealer = shortened(" ".join(card.rank for card in past.dealer), hers)
            facts = f"{past.id:>8,}  {past.time:%d %b %H:%M} {roughly(sum(past.bets_cents)).removesuffix('.00'):>7}  "
            canvas.runs(
                x,
                row,
                Run("▸" if flags else " ", look.accent, flags),
                Run(facts, look.faint, flags),
                Run(f"{held:<{yours}} {dealer:<{hers}}", look.text, flags),
            )
            cost = sum(made.grade.cost_cents for made in past.mistakes if made.grade)
            wrong = Run(f"✗ {roughly(cost)}" if past.mistakes else "", look.bad, flags)
            canvas.right(
                x + width - 1,
                row,
                wrong,
                Run(f" {dollars(past.net_cents, signed=True):>9}", look.gain(past.net_cents), flags),
            )
            canvas.hotspot(x, row, width, 1, "enter" if flags else f"round {place}")
