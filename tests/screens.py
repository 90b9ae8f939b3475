"""Driving the app by keys, and reading its screen."""

import asyncio
import time
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual.pilot import Pilot

from forty_tui.ui.app import FortyApp
from tests.players import player_at, record_of, sit_at, table_of


class SeatedApp(FortyApp):
    record = None

    async def on_load(self):
        if self.record:
            await sit_at(self.player, self.record)


class AppWithPage(FortyApp):
    """With any page over its first."""

    def __init__(self, player, page):
        super().__init__(player, first=page)

    async def screen_for(self, found, opener):
        return found() if callable(found) else await super().screen_for(found, opener)


def app_at(home, match=None, level="beginner", **settings):
    """The app at its home screen, or in seat 0 of this match."""
    app = SeatedApp(player_at(home, **settings))
    app.record = match and record_of(app.player, match, level)
    return app


class User:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self._first_press = None

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def table(self):
        return table_of(self.app.player)

    @property
    def moves(self):
        return self.table.record.match.moves

    async def press(self, *keys):
        """Quicker than the pilot's, which waits for an idle processor after every key."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
            await self.pilot.pause(0)
            await self.pilot.pause(0)

    async def burst(self, *keys):
        """All at once, as a slow link delivers them."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.pilot.pause()

    async def press_at(self, key, seconds):
        """As if so many seconds after the first such press, however slow the machine is."""
        event = events.Key(key, key if len(key) == 1 else None)
        self._first_press = self._first_press or event.time
        event.time = self._first_press + seconds
        self.app.post_message(event)
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def until(self, condition):
        start = time.monotonic()
        while not condition():
            waited = time.monotonic() - start
            assert waited < 20, self.text
            # Reading the screen takes time from whatever is awaited.
            await asyncio.sleep(min(0.002 + waited / 2, 0.05))

    async def sees(self, *texts):
        await self.until(lambda: all(map(self.text.__contains__, texts)))

    def find(self, text):
        """Where the text last stands on the screen."""
        rows = list(enumerate(self.text.splitlines()))
        return next((cell_len(row.split(text)[0]), y) for y, row in reversed(rows) if text in row)

    async def click(self, *texts):
        for text in texts:
            await self.sees(text)
            await self.pilot.click(offset=self.find(text))


def _waits_for_a_message(node):
    event = node._message_queue.ready_event
    return event._waiters and not event.is_set()


class QuickPilot(Pilot):
    async def _wait_for_screen(self, timeout=30):
        """Textual's sends every widget a message, though in a few rounds all are usually idle."""
        for _ in range(30):
            await asyncio.sleep(0)
            if all(map(_waits_for_a_message, (self.app, *self.app._registry))):
                return True
        return await super()._wait_for_screen(timeout)


@asynccontextmanager
async def using(app, size=(80, 24)):
    async with app.run_test(size=size, notifications=True):
        pilot = QuickPilot(app)
        await pilot.pause(0)
        yield User(pilot)
    await app.player.leave()
