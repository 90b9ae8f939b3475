"""An event loop on which waiting takes no time, and threads take a seeded moment."""

import asyncio
import selectors
from random import Random

LONGEST_JOB = 0.04


class _Skipping(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting for something else"
        # A little more, or rounding could leave a timer for ever just ahead.
        self._loop.now += timeout and timeout + 1e-6
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, seed, now=1000.0):
        self.now, self._random, self._free_at = now, Random(seed), {}
        super().__init__(_Skipping(self))

    def time(self):
        return self.now

    def run_in_executor(self, executor, job, *arguments):
        """The job runs on the loop itself. An executor with one thread keeps its order."""
        future = self.create_future()

        def run():
            try:
                outcome = future.set_result, job(*arguments)
            except Exception as error:
                outcome = future.set_exception, error
            self.call_at(ends, lambda: future.done() or outcome[0](outcome[1]))

        starts = max(self.now, self._free_at.get(executor, 0)) + self._random.random() * LONGEST_JOB
        ends = starts + self._random.random() * LONGEST_JOB
        if executor:
            self._free_at[executor] = ends
        self.call_at(starts, run)
        return future
