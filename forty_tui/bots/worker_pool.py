"""Runs the bots' searches for callers on an event loop."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum, auto
from functools import partial
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from forty_tui.bots.levels import make_bot, rate
from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.worker import HEADER, PlayedOut, packed, play_out
from forty_tui.errors import FortyError, translatable
from forty_tui.games.rules import Rules, View
from forty_tui.games.setup import Setup
from forty_tui.tasks import Tasks

if TYPE_CHECKING:
    from forty_tui.bots.continuation import Continuation

log = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT_SECONDS = 30
"""Seconds after which a worker counts as dead."""


class Queue(IntEnum):
    """Work waits its turn, in this order. Load never changes an answer."""

    MOVE = auto()
    HINT = auto()
    TOURNAMENT = auto()
    REVIEW = auto()


class WorkerPool:
    """Each process starts when it is first needed. A pool of none works in this process."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._idle: list[Process] = []
        self._waiting: list[tuple[Queue, int, Callable[[], Any], asyncio.Future[Any]]] = []
        self._tickets = count()
        self._tasks, self._runners = Tasks(), 0

    async def choose(self, level: str, seed: int, view: View) -> str:
        if level == "expert" and len(view.legal_moves) > 1:
            return (await self.rate(Queue.MOVE, view, Random(seed).getrandbits(63))).choice
        return make_bot(level, seed).choose(view)

    async def rate(self, queue: Queue, view: View, seed: int, effort: float = 1.0) -> MoveValues:
        return await self._submit(queue, partial(rate, view, seed, effort))

    async def continuation(
        self, rules: Rules[Any], view: View, values: MoveValues
    ) -> "Continuation":
        from forty_tui.bots.continuation import continuation

        return await self._submit(Queue.HINT, partial(continuation, rules, view, values))

    async def play_out(self, setup: Setup, level: str) -> PlayedOut:
        """A whole game among bots, which nobody watches."""
        with suppress(FortyError):
            return await self._submit(Queue.TOURNAMENT, partial(play_out, setup, level))
        return await asyncio.to_thread(play_out, setup, level)

    async def close(self) -> None:
        await self._tasks.finish()
        while self._idle:
            await _end(self._idle.pop())

    def _submit(self, queue: Queue, work: Callable[[], T]) -> asyncio.Future[T]:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        heappush(self._waiting, (queue, next(self._tickets), work, result))
        if self._runners < (self._size or 1):
            # A task of its own, so that a caller who gives up leaves no reply unread in a pipe.
            self._runners += 1
            self._tasks.start(self._run_waiting())
        return result

    async def _run_waiting(self) -> None:
        while self._waiting:
            *_, work, result = heappop(self._waiting)
            # The caller may give up before the work, or during it.
            with suppress(asyncio.InvalidStateError):
                try:
                    result.set_result(None if result.done() else await self._run(work))
                except Exception as error:
                    result.set_exception(error)
        self._runners -= 1

    async def _run(self, work: Callable[[], T]) -> T:
        if not self._size:
            return work()
        for _ in range(2):
            worker = None
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    worker = self._idle.pop() if self._idle else await _start()
                    result, failure = await _ask(worker, work)
            except (OSError, EOFError):
                log.warning("A worker was lost", exc_info=True)
                if worker:
                    await _end(worker)
                continue
            self._idle.append(worker)
            if failure is None:
                return result
            log.error("A worker failed\n%s", failure)
            break
        raise FortyError(translatable("The expert cannot think just now. Try again."))


async def _start() -> Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "forty_tui.bots.worker"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        # Out of reach of the terminal's Ctrl+C, which would pass for a worker's failure.
        process_group=0,
    )


async def _ask(worker: Process, work: Callable[[], T]) -> tuple[T, str | None]:
    assert worker.stdin and worker.stdout
    worker.stdin.write(packed(work))
    size = int.from_bytes(await worker.stdout.readexactly(HEADER))
    reply: tuple[T, str | None] = pickle.loads(await worker.stdout.readexactly(size))
    return reply


async def _end(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
