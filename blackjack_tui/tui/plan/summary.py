"""The plain words that lead every page, and how sharp they are so far."""

import re
from itertools import cycle
from textwrap import wrap
from typing import NamedTuple

from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.words import about, company, headline, is_ruinous, verdict
from blackjack_tui.tui.art.bars import meter
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run, length, shortened
from blackjack_tui.tui.art.glyphs import BOLD_FIGURES, spelled
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.page import WIDE
from blackjack_tui.tui.plan.outlook import Outlook, OutlookView
from blackjack_tui.tui.widgets.picture import RedrawVar

_FIGURES = BOLD_FIGURES | {"-": ".... .... .... #### #### .... .... ...."}
_PICKED_OUT = re.compile(r"([+-]?\$\d[\d,]*(?<!,)(?:\.\d\d)?|\d+.in.\d[\d,]*(?<!,)|[\d.]+%)")
_LONGEST_FIGURE = 7


class SimulationStatus(NamedTuple):
    """What the simulation is doing. Without a share, it is at rest."""

    words: str = ""
    share: float | None = None


class PlanSummary(OutlookView):
    status = RedrawVar(SimulationStatus())

    def ground(self, look: Look) -> str:
        return look.bar

    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        look = canvas.look
        plan = outlook.plan
        roomy = canvas.height >= 7
        draft_is_refused = bool(outlook.draft.unplayable)
        colour = look.faint if not plan or plan.too_close_to_call else look.gain(plan.win)
        if (plan and is_ruinous(plan)) or draft_is_refused:
            colour = look.bad
        x = self._draw_figure(canvas, plan, colour) if plan and roomy and not look.line_art else 2
        for y in range(1, canvas.height):
            canvas.write(0, y, "▎", colour)
        y = 1
        words = headline(plan) if plan else outlook.refusal or "Working out what this plan wins, and what it risks…"
        if roomy and plan:
            canvas.write(x, y, f" {verdict(plan).upper()} ", look.bar, BOLD | MARK, colour)
            y += 1
            words = words.removeprefix(f"{verdict(plan)}: ")
            words = words[0].upper() + words[1:]
        lines = wrap(words, canvas.width - x - 1, break_on_hyphens=False)
        if roomy and len(lines) < 3:
            y += 1
        for row, line in enumerate(lines, min(y, canvas.height - 1 - len(lines))):
            parts = _PICKED_OUT.split(line)  # words and figures, by turns
            colours = cycle((look.text, look.accent))
            canvas.runs(x, row, *(Run(part, next(colours), BOLD) for part in parts))
        self._draw_footnote(canvas, outlook)

    def _draw_figure(self, canvas: Canvas, plan: Plan, colour: str) -> int:
        """Draw the win an hour in large figures. Returns the column for the words."""
        figure = about(plan.win_per_hour_cents, signed=True)
        if len(figure) > _LONGEST_FIGURE or canvas.width < WIDE:
            return 2
        rows = spelled(figure, _FIGURES)
        room = max(len(rows[0]), 31)
        canvas.pixels(3 + (room - len(rows[0])) // 2, 2, rows, {"#": colour})
        canvas.centre(5, Run("an hour", canvas.look.faint), about=3 + room // 2)
        return room + 7

    def _draw_footnote(self, canvas: Canvas, outlook: Outlook) -> None:
        look = canvas.look
        draft = outlook.draft
        y = canvas.height - 1
        words, share = self.status
        right = [Run(words, look.faint)]
        if outlook.plan and (error := 2 * outlook.plan.error_per_hour_cents):
            right.insert(0, Run(f"to within {about(error)} an hour{' · ' if words else ''}", look.faint))
        if share is not None:
            right += [Run(" ", look.faint), *meter(share, canvas.width // 10, look.info, look.dead)]
        canvas.right(canvas.width - 1, y, *right)
        play = draft.system.title if draft.counts else "by the chart"
        if draft.counts and draft.aces and draft.system.ace_weight:
            play += " with Aces"
        if draft.venue.rules.continuous:
            play = "nothing to count"
        table = f"{draft.venue.rules} · {play} · {company(draft.venue.others)}"
        canvas.write(2, y, shortened(table, canvas.width - length(right) - 5), look.faint)
