"""The panel beside the table: a mode's progress, the coach, the player's figures, and a card at the foot.

The coach has a part whose height depends only on the room, so the figures stay put as advice comes and goes.
"""

from blackjack_tui.tui.art import panel_coach, panel_figures, panel_guide
from blackjack_tui.tui.art.canvas import BOLD, Canvas, shortened
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.art.panel_view import CallOut, PanelView
from blackjack_tui.tui.art.sections import MARGIN, Section, draw_sections, fitted, paragraph

COACH_ROWS = (14, 20)  # the least and the most
COACH_SHARE = 0.6
RESTING_COACH_ROWS = 5
LEAST_FIGURE_ROWS = 5


def draw_panel(canvas: Canvas, view: PanelView) -> None:
    look = canvas.look
    width = canvas.width - 2 * MARGIN
    y = 0
    if view.progress:
        progress = panel_figures.progress(look, width, view.progress)
        y = progress.height(len(progress.items))
        draw_sections(canvas, 0, [progress])
    floor = _draw_call_out(canvas, width, view.call_out) if view.call_out else canvas.height
    least, most = COACH_ROWS
    room = max(least, min(most, round((canvas.height - y) * COACH_SHARE)))
    if floor - y - room < LEAST_FIGURE_ROWS:
        room = floor - y
    spare = _for_spare_room(look, width, view)
    under_coach = fitted([], room - RESTING_COACH_ROWS, spare)
    placed = {section.title for section in under_coach}
    left_over = [section for section in spare if section.title not in placed]
    upper = _upper(look, width, view, room, under_coach)
    draw_sections(canvas, y, upper)
    y += room if view.rules else sum(section.height(len(section.items)) for section in upper)
    draw_sections(canvas, y, _lower(look, width, view, floor - y, left_over))


def _upper(look: Look, width: int, view: PanelView, room: int, spare: list[Section]) -> list[Section]:
    """The coach's sections, and others in whatever room the coach does not need."""
    if view.advice:
        coach = panel_coach.advice(look, width, view.advice, view.played)
        return fitted([coach], room, [panel_coach.dealer_ends_on(look, width, view.advice), *spare])
    return fitted([panel_coach.at_rest(look, width, view.idle)], room, [] if view.advice_due else spare)


def _for_spare_room(look: Look, width: int, view: PanelView) -> list[Section]:
    if not view.rules:
        return []
    sections = [
        panel_guide.this_table(look, width, view.rules, view.limits),
        panel_figures.records(look, width, view.records) if view.records else None,
        panel_guide.plays(look, view.rules) if view.limits else None,  # no bets, no keys
        panel_guide.card_values(look, width),
    ]
    return [section for section in sections if section]


def _lower(look: Look, width: int, view: PanelView, room: int, spare: list[Section]) -> list[Section]:
    """The player's figures, and the guide in whatever room they do not yet fill."""
    figures = [
        panel_figures.side_bets(look, width, view.side_bet_edges),
        panel_figures.last_rounds(look, width, view.last_rounds),
        panel_figures.today(look, width, view.today) if view.today else None,
    ]
    facts = panel_guide.worth_knowing(look, width, no_tens=bool(view.rules and view.rules.no_tens))
    return fitted(figures, room, [*spare, facts])


def _draw_call_out(canvas: Canvas, width: int, call_out: CallOut) -> int:
    """Draw a card at the foot of the panel, and return its top row."""
    look = canvas.look
    rows = paragraph(call_out.words, width, look.text)
    height = len(rows) + 3
    top = canvas.height - height
    if look.line_art:
        canvas.frame(0, top, canvas.width, height, look.accent)
    else:
        canvas.write(1, top, "▄" * (width + 2), look.raised)
        canvas.fill(1, top + 1, width + 2, height - 2, look.raised)
        canvas.write(1, canvas.height - 1, "▀" * (width + 2), look.raised)
    canvas.write(MARGIN, top + 1, shortened(f"★ {call_out.title}", width), look.accent, BOLD)
    for y, row in enumerate(rows, top + 2):
        canvas.runs(MARGIN, y, *row.left)
    return top
