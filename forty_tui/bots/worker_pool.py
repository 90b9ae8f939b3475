"""Runs the bots' searches for callers on an event loop."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, TypeVar

from forty_tui.bots.levels import make_bot, rate
from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.worker import HEADER, packed, play_out
from forty_tui.errors import FortyError, later
from forty_tui.games.rules import View
from forty_tui.games.setup import Setup

log = logging.getLogger(__name__)

T = TypeVar("T")

LEAST_EFFORT = 0.1
TIMEOUT_SECONDS = 30
"""Seconds after which a worker counts as dead."""


class WorkerPool:
    """Each process starts when it is first needed. A pool of none works in this process."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._free = asyncio.Semaphore(size or 1)
        self._idle: list[Process] = []
        self._jobs: set[asyncio.Task[Any]] = set()
        self._searches = 0
        self._one_game = asyncio.Lock()

    async def choose(self, level: str, seed: int, view: View) -> str:
        if level == "expert" and len(view.legal_moves) > 1:
            return (await self.rate(view, Random(seed).getrandbits(63))).choice
        return make_bot(level, seed).choose(view)

    async def rate(self, view: View, seed: int, effort: float = 1.0) -> MoveValues:
        def search() -> Callable[[], MoveValues]:
            # With a queue, each search does less, so that nobody waits longer.
            share = min(max((self._size or 1) / max(self._searches, 1), LEAST_EFFORT), 1)
            return partial(rate, view, seed, effort * share)

        self._searches += 1
        try:
            return await self._submit(search)
        finally:
            self._searches -= 1

    async def play_out(self, setup: Setup, level: str) -> int:
        """The side that wins a whole game among bots, which nobody watches."""
        # One game at a time joins the queue, so a move or a hint waits for one at most.
        async with self._one_game:
            with suppress(FortyError):
                return await self._submit(lambda: partial(play_out, setup, level))
            return await asyncio.to_thread(play_out, setup, level)

    async def close(self) -> None:
        await asyncio.gather(*self._jobs, return_exceptions=True)
        while self._idle:
            await _end(self._idle.pop())

    async def _submit(self, prepare: Callable[[], Callable[[], T]]) -> T:
        """`prepare` gives the work, once a worker is free."""
        job = asyncio.create_task(self._run(prepare))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        # Shielded, so that a caller who gives up leaves no reply unread in a pipe.
        return await asyncio.shield(job)

    async def _run(self, prepare: Callable[[], Callable[[], T]]) -> T:
        async with self._free:
            work = prepare()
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
        raise FortyError(later("The expert cannot think just now. Try again."))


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
