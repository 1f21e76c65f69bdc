"""Plays the app through Textual's pilot, on a clock that moves only when told to."""

import asyncio
from contextlib import asynccontextmanager

from blackjack_tui.tui.app import BlackjackApp
from tests.helpers import sit


class Driver:
    def __init__(self, app):
        self.app, self.sitting, self.time = app, app.sitting, 0.0
        self.pilot = None
        app.now = lambda: self.time

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await self.pilot.pause()
        await self.pilot.pause()

    async def settle(self):
        await self.pilot.pause()
        await self.until(lambda: not any(getattr(screen, "thinking", 0) for screen in self.app.screen_stack))

    async def press(self, keys, gap=1.0):
        for key in keys.split():
            self.time += gap
            await self.pilot.press(key)
            await self.settle()

    async def click(self, *labels):
        """Each on the lowest line that shows it."""
        for label in labels:
            rows = [y for y, line in enumerate(self.lines) if label in line]
            assert rows, f"{label!r} is not on screen:\n{self.text}"
            self.time += 1
            await self.pilot.click(offset=(self.lines[rows[-1]].index(label) + len(label) // 2, rows[-1]))
            await self.settle()

    def shows(self, *words):
        missing = [word for word in words if word not in self.text]
        assert not missing, f"{missing} not on screen:\n{self.text}"

    def hides(self, *words):
        present = [word for word in words if word in self.text]
        assert not present, f"{present} on screen:\n{self.text}"


@asynccontextmanager
async def table(cards=None, *, size=(80, 24), sitting=None, in_use=None, **given):
    driver = Driver(BlackjackApp(sitting or sit(cards, **{"speed": "off"} | given), in_use))
    async with driver.app.run_test(size=size) as driver.pilot:
        await driver.settle()
        yield driver
