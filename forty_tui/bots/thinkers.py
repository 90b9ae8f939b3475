"""Where bots think, for callers on an event loop."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from random import Random
from typing import TypeVar

from forty_tui.bots.levels import make_bot, rate
from forty_tui.bots.move_values import MoveValues as Ratings
from forty_tui.bots.worker import HEADER, packed, play_out
from forty_tui.errors import FortyError, later
from forty_tui.games.rules import View
from forty_tui.games.setup import Setup

log = logging.getLogger(__name__)

T = TypeVar("T")

LEAST_EFFORT = 0.1
PATIENCE = 30
"""Seconds after which a worker counts as dead."""


class Thinker:
    """Thinks in this process, and so blocks it."""

    async def rate(self, view: View, seed: int, effort: float = 1.0) -> Ratings:
        return rate(view, seed, effort)

    async def choose(self, level: str, seed: int, view: View) -> str:
        if level == "expert" and len(view.legal_moves) > 1:
            # If no worker will run, a weaker move is better than a lost game.
            with suppress(FortyError):
                return (await self.rate(view, Random(seed).getrandbits(63))).choice
            level = "regular"
        return make_bot(level, seed).choose(view)

    async def play_out(self, setup: Setup, level: str) -> int:
        """The side that wins a whole game among bots, which nobody watches."""
        return await asyncio.to_thread(play_out, setup, level)

    async def close(self) -> None:
        pass


class Workers(Thinker):
    """Searches in other processes, each started when it is first needed."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._free = asyncio.Semaphore(count)
        self._idle: list[Process] = []
        self._jobs: set[asyncio.Task[Ratings | None]] = set()
        self._games: set[asyncio.Task[int | None]] = set()
        """Kept apart from the jobs, whose number sets how hard the expert thinks."""
        self._one_game = asyncio.Lock()

    async def rate(self, view: View, seed: int, effort: float = 1.0) -> Ratings:
        if ratings := await _seen_through(self._jobs, self._rate(view, seed, effort)):
            return ratings
        raise FortyError(later("The expert cannot think just now. Try again."))

    async def play_out(self, setup: Setup, level: str) -> int:
        # One game at a time joins the queue, so a move or a hint waits for one at most.
        async with self._one_game:
            winner = await _seen_through(self._games, self._play_out(setup, level))
            return await super().play_out(setup, level) if winner is None else winner

    async def close(self) -> None:
        await asyncio.gather(*self._jobs, *self._games)
        while self._idle:
            await _end(self._idle.pop())

    async def _rate(self, view: View, seed: int, effort: float) -> Ratings | None:
        async with self._free:
            # With a queue, each thinks less, so that nobody waits longer.
            # A task that Textual's loop starts eagerly is not among the jobs yet.
            effort *= max(self._count / max(len(self._jobs), self._count), LEAST_EFFORT)
            return await self._run(partial(rate, view, seed, effort))

    async def _play_out(self, setup: Setup, level: str) -> int | None:
        async with self._free:
            return await self._run(partial(play_out, setup, level))

    async def _run(self, work: Callable[[], T]) -> T | None:
        for _ in range(2):
            worker = None
            try:
                async with asyncio.timeout(PATIENCE):
                    worker = self._idle.pop() if self._idle else await _start()
                    answer = await _ask(worker, work)
            except (OSError, EOFError) as error:
                log.warning("A worker failed: %s", type(error).__name__)
                if worker:
                    await _end(worker)
            else:
                self._idle.append(worker)
                return answer
        return None


async def _seen_through(jobs: set[asyncio.Task[T]], work: Coroutine[None, None, T]) -> T:
    job = asyncio.create_task(work)
    jobs.add(job)
    job.add_done_callback(jobs.discard)
    # Shielded, so that a caller who gives up leaves no answer unread in a pipe.
    return await asyncio.shield(job)


async def _start() -> Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "forty_tui.bots.worker"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
    )


async def _ask(worker: Process, work: Callable[[], T]) -> T:
    assert worker.stdin and worker.stdout
    worker.stdin.write(packed(work))
    size = int.from_bytes(await worker.stdout.readexactly(HEADER))
    answer: T = pickle.loads(await worker.stdout.readexactly(size))
    return answer


async def _end(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
