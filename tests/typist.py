"""Someone at a club in plain mode, who types when the test says."""

import asyncio
from contextlib import suppress

import pytest

from forty_tui.ui.plain.app import PlainApp
from tests.players import arrive, until


class Typist:
    @classmethod
    async def at(cls, club, name, link="", **environment):
        self = cls()
        self.lobby = await arrive(club, name, name, TERM="dumb", **environment)
        self.player, self.lobby.came_by = self.lobby.player, link
        self.told, self._lines = "", asyncio.Queue()
        await self.lobby.come_back()
        self.visit = asyncio.create_task(PlainApp(self.player, self, self.lobby).run())
        return self

    def write(self, text):
        self.told += text

    async def read(self):
        return await self._lines.get()

    async def types(self, *lines, until_told=""):
        start = len(self.told)
        for line in lines:
            self._lines.put_nowait(line)
        await self.hears(until_told, start)

    async def hears(self, text, start=0):
        try:
            await until(lambda: text in self.told[start:])
        except TimeoutError:
            pytest.fail(f"no {text!r} in:\n{self.told}")

    async def goes(self, dropped=False):
        self.visit.cancel()
        with suppress(asyncio.CancelledError):
            await self.visit
        await self.lobby.depart(dropped)
