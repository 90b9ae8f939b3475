"""Where bots think, for callers on an event loop."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from random import Random

from forty_tui.bots.levels import make_bot, rate
from forty_tui.bots.ratings import Ratings
from forty_tui.bots.worker import HEADER, packed
from forty_tui.errors import FortyError, later
from forty_tui.games.rules import View

log = logging.getLogger(__name__)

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

    async def close(self) -> None:
        pass


class Workers(Thinker):
    """Searches in other processes, each started when it is first needed."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._free = asyncio.Semaphore(count)
        self._idle: list[Process] = []
        self._jobs: set[asyncio.Task[Ratings | None]] = set()

    async def rate(self, view: View, seed: int, effort: float = 1.0) -> Ratings:
        job = asyncio.create_task(self._rate(view, seed, effort))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        # Shielded, so that a caller who gives up leaves no answer unread in a pipe.
        if ratings := await asyncio.shield(job):
            return ratings
        raise FortyError(later("The expert cannot think just now. Try again."))

    async def close(self) -> None:
        await asyncio.gather(*self._jobs)
        while self._idle:
            await _end(self._idle.pop())

    async def _rate(self, view: View, seed: int, effort: float) -> Ratings | None:
        async with self._free:
            # With a queue, each thinks less, so that nobody waits longer.
            effort *= max(min(self._count / len(self._jobs), 1), LEAST_EFFORT)
            for _ in range(2):
                worker = None
                try:
                    async with asyncio.timeout(PATIENCE):
                        worker = self._idle.pop() if self._idle else await _start()
                        ratings = await _ask(worker, (view, seed, effort))
                except (OSError, EOFError) as error:
                    log.warning("A worker failed: %s", type(error).__name__)
                    if worker:
                        await _end(worker)
                else:
                    self._idle.append(worker)
                    return ratings
        return None


async def _start() -> Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "forty_tui.bots.worker"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
    )


async def _ask(worker: Process, question: object) -> Ratings:
    assert worker.stdin and worker.stdout
    worker.stdin.write(packed(question))
    size = int.from_bytes(await worker.stdout.readexactly(HEADER))
    ratings: Ratings = pickle.loads(await worker.stdout.readexactly(size))
    return ratings


async def _end(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
