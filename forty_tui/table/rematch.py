"""Another game for those who stay at a shared table."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import Context

from forty_tui.errors import FortyError
from forty_tui.signal import Signal
from forty_tui.table.venue import Opener

Present = Callable[[], list[int]]
Deal = Callable[[list[int], bool, str], Awaitable[Opener]]
"""Takes the seats of those who stay, whether to draw new partners, and the title."""


class Rematch:
    """It holds nothing of its table, which a server can then free without a collection."""

    def __init__(self, changed: Signal) -> None:
        self.wanted: dict[int, bool] = {}
        """The seats that have asked, and whether each asked for new partners."""
        self.dealt: Opener | None = None
        self._changed = changed
        self._dealing: asyncio.Task[None] | None = None

    async def wait(self, present: Present, deal: Deal, title: str) -> None:
        """Until all who are still here have asked, and the next game is dealt."""
        await self._changed.until(lambda: self.dealt or self._all_have_asked(present()))
        if not (self.dealt or self._dealing):
            dealing = self._deal_once(present, deal, title)
            self._dealing = asyncio.create_task(dealing, context=Context())
        if self._dealing:
            await asyncio.shield(self._dealing)

    def _all_have_asked(self, seats: list[int]) -> bool:
        return bool(seats) and all(seat in self.wanted for seat in seats)

    async def _deal_once(self, present: Present, deal: Deal, title: str) -> None:
        try:
            self.dealt = await deal(present(), any(self.wanted.values()), title)
        except FortyError:
            self.wanted.clear()
            raise
        finally:
            self._dealing = None
            self._changed.fire()
