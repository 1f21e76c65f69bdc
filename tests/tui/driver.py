"""Plays the app through Textual's pilot, on a stopwatch that moves only when told to."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.errors import NoWidget

from blackjack_tui.tui.app import BlackjackApp
from blackjack_tui.tui.widgets.key_bar import KeyBar
from tests.helpers import sit

LONGEST_WAIT_SECONDS = 120


def strips_of(screen):
    """What each row of a screen shows, as its widgets draw it, the frontmost last."""
    placed = []
    for widget in screen.walk_children(with_self=False):
        try:
            geometry = screen.find_widget(widget)
        except NoWidget:
            continue
        if geometry.visible_region.area and widget.visible:
            placed.append((geometry.order, geometry, widget))
    rows = [row.adjust_cell_length(screen.size.width) for row in screen.render_lines(screen.size.region)]
    for _, geometry, widget in sorted(placed, key=lambda each: each[0]):
        shown = geometry.visible_region
        for y, strip in enumerate(widget.render_lines(shown.translate(-geometry.region.offset)), shown.y):
            rows[y] = rows[y].crop(0, shown.x) + strip.adjust_cell_length(shown.width) + rows[y].crop(shown.right)
    return rows


class Driver:
    def __init__(self, session, **given):
        self.session, self.time = session, 0.0
        session.profile.stopwatch = lambda: self.time
        self.app = BlackjackApp(session, **given)
        self.pilot = None

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        return [strip.text for strip in strips_of(self.screen)]

    @property
    def text(self):
        return "\n".join(self.lines)

    def find(self, selector):
        return self.screen.query_one(selector)

    def is_showing(self, widget):
        return bool(widget.region.area and self.screen.find_widget(widget).visible_region.area)

    async def until(self, condition):
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                while not condition():
                    await self.pilot.pause()
        except TimeoutError:
            raise AssertionError(f"Waited in vain. The screen shows:\n{self.text}") from None
        await self.pilot.pause()

    async def settle(self):
        await self.pilot.pause()
        await self.until(lambda: all(worker.is_finished for worker in self.app.workers))

    async def press(self, keys, gap=1.0):
        for key in keys.split():
            self.time += gap
            await self.pilot.press(key)
            await self.settle()

    async def click(self, *selectors, button=1):
        """Move the pointer away, then to the middle of each widget, and click."""
        for selector in selectors:
            widget = self.find(selector)
            widget.scroll_visible(animate=False, immediate=True)
            await self.pilot.pause()
            assert self.is_showing(widget), f"{selector} is not showing:\n{self.text}"
            await self.click_at(*map(int, widget.region.center), button=button)

    async def click_key(self, label):
        """In the key bar."""
        await self.click_text(label, KeyBar)

    async def click_text(self, words, selector=None):
        """On the lowest line that shows them, within a widget if one is named."""
        region = self.find(selector).region if selector else self.screen.region
        rows = {y: line[region.x : region.right] for y, line in enumerate(self.lines) if y in region.line_range}
        found = [y for y, row in rows.items() if words in row]
        assert found, f"{words!r} is not on screen:\n{self.text}"
        await self.click_at(region.x + rows[found[-1]].index(words) + len(words) // 2, found[-1])

    async def click_at(self, x, y, *, button=1, moving=True, gap=1.0):
        self.time += gap
        if moving:
            await self.mouse(events.MouseMove, 0, 0)
            await self.mouse(events.MouseMove, x, y)
        await self.mouse(events.MouseDown, x, y, button)
        await self.mouse(events.MouseUp, x, y, button)
        await self.settle()

    async def mouse(self, kind, x, y, button=0):
        """As the terminal sends it. The pilot's own click skips the app, which pairs a press and a release."""
        event = kind(None, x, y, 0, 0, button, False, False, False)
        event.time += self.time  # so that only the stopwatch decides what is a double click
        self.app.post_message(event)
        await self.pilot.pause()

    def shows(self, *words):
        text = self.text
        missing = [word for word in words if word not in text]
        assert not missing, f"{missing} not on screen:\n{text}"

    def hides(self, *words):
        text = self.text
        present = [word for word in words if word in text]
        assert not present, f"{present} on screen:\n{text}"


@asynccontextmanager
async def table(cards=None, *, size=(80, 24), session=None, in_use=None, colourless=False, tooltips=False, **given):
    driver = Driver(session or sit(cards, **{"speed": "off"} | given), in_use=in_use, colourless=colourless)
    async with driver.app.run_test(size=size, tooltips=tooltips) as driver.pilot:
        await driver.settle()
        yield driver
