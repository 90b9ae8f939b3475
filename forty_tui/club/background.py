import asyncio
from collections.abc import Coroutine
from contextvars import Context
from typing import Any


class Background:
    """Work that nobody waits for, but that must be done before the server stops."""

    def __init__(self) -> None:
        self.closing = False
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, Any]) -> None:
        # A fresh context, or the task would keep the app of whoever caused it.
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def finish(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)
