"""Driving the app by keys, and reading its screen."""

import asyncio
import time
from contextlib import asynccontextmanager

from textual import events

from forty_tui.storage.format import LOCAL, Seat
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.table.player import Player
from forty_tui.table.seating import seat_bots
from forty_tui.table.table import Table
from forty_tui.ui.app import FortyApp


def player_at(home, **settings):
    player = Player(Store(home))
    player.settings = player.settings.changed({"speed": "instant", **settings})
    return player


def app_at(home, match=None, level="beginner", **settings):
    """The app at its home screen, or in seat 0 of this match."""
    player = player_at(home, **settings)
    if match is None:
        return FortyApp(player)
    seats = seat_bots(match.setup, {0: Seat(name=player.settings.name, person=LOCAL)}, level)
    record = Record(match, seats, "A game")
    return FortyApp(player, Table(record, player.store.claim(player.store.path_for(record.id))))


class User:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def moves(self):
        return self.app.table.record.match.moves

    async def press(self, *keys):
        """Quicker than the pilot's, which waits for an idle processor after every key."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
            await self.pilot.pause(0)
            await self.pilot.pause(0)

    async def press_at(self, key, seconds):
        """As if it were pressed so many seconds from now."""
        event = events.Key(key, key if len(key) == 1 else None)
        event.time += seconds
        self.app.post_message(event)
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, self.text
            await asyncio.sleep(0.002)

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.text for text in texts))

    def find(self, text):
        """Where the text last stands on the screen."""
        rows = list(enumerate(self.text.splitlines()))
        return next((row.index(text), y) for y, row in reversed(rows) if text in row)

    async def click(self, text):
        await self.sees(text)
        await self.pilot.click(offset=self.find(text))


@asynccontextmanager
async def using(app, size=(80, 24)):
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause(0)
        yield User(pilot)
