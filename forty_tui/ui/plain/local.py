"""Plain mode on this process's own standard streams."""

import asyncio
from collections.abc import Awaitable, Callable

from forty_tui.table.player import Player
from forty_tui.table.table import left_unsaved
from forty_tui.ui.plain.home import PlainApp
from forty_tui.ui.plain.line import StandardStreams


def run_plain(player: Player, first: Callable[[PlainApp], Awaitable[None]] | None = None) -> None:
    async def run() -> None:
        app = PlainApp(player, StandardStreams())
        try:
            await app.run(first)
        finally:
            await player.thinker.close()
        if app.unsaved:
            raise left_unsaved(app.unsaved)

    asyncio.run(run())
