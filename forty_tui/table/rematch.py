"""Another game for those who stay at a shared table."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import Context

from forty_tui.errors import FortyError
from forty_tui.signal import Signal
from forty_tui.table.venue import Opener


class Rematch:
    """`deal` takes the seats of those who stay, and whether to draw new partners."""

    def __init__(
        self,
        present: Callable[[], list[int]],
        deal: Callable[[list[int], bool, str], Awaitable[Opener]],
        changed: Signal,
    ) -> None:
        self.wanted: dict[int, bool] = {}
        """The seats that have asked, and whether each asked for new partners."""
        self.dealt: Opener | None = None
        self._present, self._deal, self._changed = present, deal, changed
        self._dealing: asyncio.Task[None] | None = None

    async def wait(self, title: str) -> None:
        """Until all who are still here have asked, and the next game is dealt."""
        await self._changed.until(lambda: self.dealt or self._all_have_asked())
        if not (self.dealt or self._dealing):
            self._dealing = asyncio.create_task(self._deal_once(title), context=Context())
        if self._dealing:
            await asyncio.shield(self._dealing)

    def _all_have_asked(self) -> bool:
        return bool(self._present()) and all(seat in self.wanted for seat in self._present())

    async def _deal_once(self, title: str) -> None:
        try:
            self.dealt = await self._deal(self._present(), any(self.wanted.values()), title)
        except FortyError:
            self.wanted.clear()
            raise
        finally:
            self._dealing = None
            self._changed.fire()
