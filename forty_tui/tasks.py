"""The one way to start work in the background, to shield it, and to retry a save."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from forty_tui.errors import FortyError, SaveError

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Work = Coroutine[Any, Any, T]

SAVE_AGAIN_SECONDS = 5


class Tasks:
    """Work that nobody awaits. Its owner cancels or finishes it, and its errors are logged."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Work[T]) -> asyncio.Task[T]:
        # A fresh context, or the task would keep the app of whoever caused it.
        task = asyncio.create_task(work, context=Context())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(_log_failure)
        return task

    def after(self, seconds: float, work: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
        async def wait_and_work() -> None:
            await asyncio.sleep(seconds)
            await work()

        return self.start(wait_and_work())

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    async def finish(self) -> None:
        while self._running:
            await asyncio.wait(self._running)


async def carried_through(work: Awaitable[T]) -> T:
    """It goes on to its end even if the caller is cancelled, as by a lost link."""
    task = asyncio.ensure_future(work)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        _abandoned.add(task)
        task.add_done_callback(_abandoned.discard)
        task.add_done_callback(_log_failure)
        raise


class HasLock(Protocol):
    lock: asyncio.Lock


Owner = TypeVar("Owner", bound=HasLock)


def one_at_a_time(
    change: Callable[Concatenate[Owner, P], Work[T]],
) -> Callable[Concatenate[Owner, P], Work[T]]:
    """For a method that waits for its object's lock, and is then carried through."""

    @wraps(change)
    async def in_turn(owner: Owner, /, *args: P.args, **options: P.kwargs) -> T:
        async def locked() -> T:
            async with owner.lock:
                return await change(owner, *args, **options)

        return await carried_through(locked())

    return in_turn


async def retry_saving(save: Callable[[], Work[object]]) -> None:
    """After a save has failed, try it every few seconds until it gives something true."""
    while True:
        await asyncio.sleep(SAVE_AGAIN_SECONDS)
        if await carried_through(save()):
            return


async def first_of(*works: Awaitable[Any]) -> list[asyncio.Future[Any]]:
    """Run them until one is done, and cancel the rest. Gives them all, in order."""
    tasks: list[asyncio.Future[Any]] = list(map(asyncio.ensure_future, works))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    await asyncio.wait(tasks)
    return tasks


_abandoned: set[asyncio.Future[Any]] = set()
"""The event loop itself keeps no task alive."""


def _log_failure(task: asyncio.Future[Any]) -> None:
    """A refusal is no fault, and whoever it was for has gone."""
    error = None if task.cancelled() else task.exception()
    if isinstance(error, SaveError):
        log.warning("%s", error)
    elif error and not isinstance(error, FortyError):
        log.error("A background task failed", exc_info=error)
