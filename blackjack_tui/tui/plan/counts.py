"""The ramp, edited in place beside each count's frequency and edge."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from textual import events
from textual.message import Message

from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.money import dollars
from blackjack_tui.planning.draft import Draft
from blackjack_tui.planning.plan import Stakes
from blackjack_tui.planning.survey import AtCount
from blackjack_tui.strategy.ramps import MOST_UNITS, BoxedBet, Ramp, whole_bet
from blackjack_tui.tui.art.bars import draw_signed_bars
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.forms.field import cycled, next_number
from blackjack_tui.tui.forms.rows import FieldEdited
from blackjack_tui.tui.forms.stepper import ARROWS, BACK, FORWARD, VALUE
from blackjack_tui.tui.plan.bets import next_leaving_point, with_bets, with_boxes
from blackjack_tui.tui.plan.outlook import Outlook, OutlookView
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import RedrawVar

_RARE = 0.001  # of all rounds. Rarer counts at either end are listed only if the ramp has a step there
_FARTHEST_LEAVING_ROW = 3  # counts below the others. A leaving point beyond that is too rare to list
_UNITS = (0, 1, 1.5, *range(2, 20), *range(20, 100, 5), *range(100, MOST_UNITS, 50))
_BET_WIDTH = 17
_STEPPER_WIDTH = 9
_BOXES_WIDTH = 7
_SHORTEST_BARS = 4


class CountPart(NamedTuple):
    at: int  # the count
    step: int | None  # a part of the bet's stepper, or None for the rest of the row
    of_boxes: bool = False  # the stepper is that of the boxes, not of the units


def stepped(draft: Draft, count: int, step: int, shown: range) -> Draft:
    """The draft with the next bet at a count. More at the leaving point is to stay there, and leave one lower."""
    ramp = draft.stakes.ramp
    if ramp.leaves(count):
        return next_leaving_point(draft, -step)
    return with_bets(draft, {count: BoxedBet(next_number(_UNITS, ramp.units(count), step), ramp.boxes(count))}, shown)


def boxes_stepped(draft: Draft, count: int, step: int, shown: range) -> Draft:
    """The draft with the next number of boxes that there is room for. A second is offered anyway, to be refused."""
    rules, others = draft.venue
    room = max(2, min(rules.most_boxes, rules.seats - others))
    return with_boxes(draft, count, cycled(range(1, room + 1), draft.stakes.ramp.boxes(count), step), shown)


class Counts(OutlookView, ClickablePicture, can_focus=True):
    cursor: RedrawVar[int | None] = RedrawVar(None)  # a count. Until one is picked, that of the first step
    _first: int | None = None  # the lowest count that shows. Until it is scrolled, it follows the picked one

    class Resized(Message):
        """The table has a new size, so its rows may have moved."""

    _listed_for: Outlook | None = None
    _listed = range(0)

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_focus(self) -> None:
        self.call_next(self.redraw)

    on_blur = on_focus

    @property
    def listed(self) -> range:
        """The counts that have a row. Until there is a survey, those that the ramp names, for keys typed ahead."""
        if self.outlook and self.outlook is not self._listed_for:  # drawing asks for every row, so it is kept
            self._listed_for = self.outlook
            self._listed = self._counts_to_list(self.outlook)
        return self._listed

    @staticmethod
    def _counts_to_list(outlook: Outlook) -> range:
        draft = outlook.draft
        if survey := outlook.survey or outlook.earlier:
            seen = [int(at.count) for at in survey.by_count]
            steps = [count - below for count, _ in draft.stakes.ramp.steps for below in (0, 1)]
            counts = [int(at.count) for at in survey.by_count if at.frequency >= _RARE]
            counts += [count for count in steps if count in seen]
        else:
            counts = [0, *(count for count, _ in draft.ramp.changes)]
            counts.append(min(counts) - 1)
        leave_at = draft.stakes.ramp.leave_at
        if leave_at is not None and min(counts) - _FARTHEST_LEAVING_ROW <= leave_at < max(counts):
            return range(leave_at, max(counts) + 1)
        return range(min(counts), max(counts) + 1)

    @property
    def picked(self) -> int:
        listed = self.listed
        steps = self.outlook.draft.ramp.changes if self.outlook else ()
        first_step = next((count for count, _ in steps), 0)
        wanted = first_step if self.cursor is None else self.cursor
        return max(listed.start, min(listed.stop - 1, wanted))

    def pick(self) -> int:
        """Hold the cursor where it is, whatever becomes of the ramp. Returns its row."""
        self.cursor = self.picked
        return 1 + self.picked - self._scrolled_to(max(1, self.size.height - 1))

    def move(self, step: int) -> bool:
        """Move the cursor to the next count up or down. Returns False at either end of the list."""
        count = self.picked + step
        if count not in self.listed:
            return False
        self.cursor = count
        return True

    def step(self, step: int, *, of_boxes: bool = False) -> None:
        if self.listed:
            self.pick()
            change = boxes_stepped if of_boxes else stepped
            self.post_message(FieldEdited(self, partial(change, count=self.picked, step=step, shown=self.listed)))

    # The mouse

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, CountPart)
        self.cursor = part.at
        if part.step:
            self.step(part.step, of_boxes=part.of_boxes)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, FORWARD)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, BACK)

    def _wheel(self, event: events.MouseEvent, step: int) -> None:
        """Over a bet it changes the bet. Anywhere else it moves through the counts."""
        self.focus()
        part = self.canvas.hotspot_at(event.x, event.y)
        if isinstance(part, CountPart) and part.step is not None:
            self.cursor = part.at
            self.step(step, of_boxes=part.of_boxes)
        else:
            self.move(-step)

    # Drawing

    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        listed = self.listed
        look = canvas.look
        if not (outlook.survey or outlook.earlier or (outlook.refusal and outlook.draft.counts)):
            return
        known = {int(at.count): at for at in outlook.survey.by_count} if outlook.survey else {}
        rows = [known.get(count, AtCount(count, 0, 0, 0)) for count in listed]
        room = max(1, canvas.height - 1)
        top = listed.index(self._scrolled_to(room))
        shown = rows[top : top + room]

        boxes_width = _BOXES_WIDTH if outlook.draft.counts else 0
        bars = (canvas.width - 21 - boxes_width - _BET_WIDTH) // (3 if canvas.width >= 70 else 2)
        frequency_bars = bars if bars >= _SHORTEST_BARS else 0  # with room for one set of bars, the edge has it
        edge_bars = 2 * bars - frequency_bars
        edge_x = 12 + frequency_bars
        bet_x = edge_x + 9 + edge_bars + boxes_width
        canvas.write(2, 0, "TC" if outlook.draft.system.balanced else "RC", look.faint)
        for x, heading in ((5, "Rounds"), (edge_x + 3, "Edge"), (bet_x + 2, "Units"), (bet_x + 13, "Bet")):
            canvas.write(x, 0, heading, look.faint)
        if boxes_width:
            canvas.write(bet_x - boxes_width, 0, "Boxes", look.faint)
        commonest = max(at.frequency for at in rows) or 1
        stakes = outlook.draft.stakes
        top_bet_cents = stakes.top_bet_cents
        picked = self.picked
        for y, at in enumerate(shown, 1):
            is_picked = at.count == picked
            self._draw_row(canvas, y, at, picked=is_picked)
            canvas.write(12, y, "■" * round(frequency_bars * at.frequency / commonest), look.info)
            canvas.right(edge_x + 7, y, Run(f"{at.edge:+.1%}" if at.frequency else "", look.gain(at.edge)))
            self._draw_bet(canvas, bet_x, y, int(at.count), stakes, top_bet_cents, picked=is_picked)
            if boxes_width:
                self._draw_boxes(canvas, bet_x - boxes_width, y, int(at.count), stakes.ramp, picked=is_picked)
        if known:
            draw_signed_bars(canvas, edge_x + 8, 1, edge_bars, [at.edge for at in shown])
        if top:
            canvas.write(0, 1, "↑", look.faint)
        if top + room < len(rows):
            canvas.write(0, room, "↓", look.faint)

    def _scrolled_to(self, room: int) -> int:
        """The first count to show, so that the picked one shows too."""
        listed = self.listed
        picked = self.picked
        wanted = picked - room // 3 if self._first is None else self._first
        first = max(listed.start, picked - room + 1, min(wanted, picked, listed.stop - room))
        if self.has_focus:
            self._first = first
        return first

    def _draw_row(self, canvas: Canvas, y: int, at: AtCount, *, picked: bool) -> None:
        look = canvas.look
        if picked and self.has_focus:
            canvas.fill(0, y, canvas.width, 1, look.raised)
            canvas.right(4, y, Run(signed(at.count), look.accent, BOLD | MARK))
        else:
            canvas.right(4, y, Run(signed(at.count), look.text, BOLD))
        canvas.right(11, y, Run(f"{at.frequency:.1%}" if at.frequency else "", look.text))
        canvas.hotspot(0, y, canvas.width, 1, CountPart(int(at.count), None))

    def _draw_bet(
        self, canvas: Canvas, x: int, y: int, count: int, stakes: Stakes, top_bet_cents: int, *, picked: bool
    ) -> None:
        look = canvas.look
        leaves = stakes.ramp.leaves(count)
        units = 0 if leaves else stakes.ramp.units(count)
        boxes = stakes.ramp.boxes(count)
        cents = round(stakes.taken(units) * stakes.unit_cents)
        if not units:
            canvas.centre(y, Run("leave", look.info, BOLD) if leaves else Run("out", look.faint, BOLD), about=x + 4)
        else:
            canvas.centre(y, Run(f"{units:.3g}", look.text, BOLD), about=x + 4)
            allowed = cents == whole_bet(units, stakes.unit_cents)
            bet = dollars(cents) if boxes == 1 else f"{boxes}x{dollars(cents)}"
            if len(bet) > _BET_WIDTH - _STEPPER_WIDTH - 1:
                bet = dollars(cents)
            canvas.right(x + _BET_WIDTH - 1, y, Run(bet, look.accent if allowed else look.bad))
        if (room := canvas.width - x - _BET_WIDTH - 1) > 3:
            share = min(1, boxes * cents / top_bet_cents)
            canvas.write(x + _BET_WIDTH, y, "■" * round(room * share), look.accent)
        canvas.hotspot(x, y, _BET_WIDTH, 1, CountPart(count, VALUE))
        self._draw_arrows(canvas, x, y, _STEPPER_WIDTH, CountPart(count, VALUE), picked=picked)

    def _draw_boxes(self, canvas: Canvas, x: int, y: int, count: int, ramp: Ramp, *, picked: bool) -> None:
        if ramp.leaves(count) or not ramp.units(count):
            return
        boxes = ramp.boxes(count)
        value = CountPart(count, VALUE, of_boxes=True)
        canvas.write(x + 2, y, str(boxes), canvas.look.faint if boxes == 1 else canvas.look.info, BOLD)
        canvas.hotspot(x + 2, y, 1, 1, value)
        self._draw_arrows(canvas, x, y, 5, value, picked=picked)

    def _draw_arrows(self, canvas: Canvas, x: int, y: int, width: int, value: CountPart, *, picked: bool) -> None:
        look = canvas.look
        for step, left, arrow in ((BACK, x, f"{ARROWS[BACK]} "), (FORWARD, x + width - 2, f" {ARROWS[FORWARD]}")):
            part = value._replace(step=step)
            ground = look.hover if self.hovered == part else None
            canvas.write(left, y, arrow, look.accent if picked else look.faint, 0, ground)
            canvas.hotspot(left, y, 2, 1, part)
