"""Garbage collection for a process where every pause is felt by every player.

A collection stops them all, for longer the more objects it looks at. So those that last are frozen,
which hides them from it, and are looked at again only at a quiet time or if memory runs away.
"""

import asyncio
import gc
import logging
import sys
from collections.abc import Sized
from time import monotonic

log = logging.getLogger(__name__)

YOUNG_EVERY_SECONDS = 0.2
MOST_UNFROZEN = 60_000
"""Objects, which take well under a tenth of a second to collect."""
FEW = 3
"""With no more visits than this, it is a quiet time."""
BLOCKS_EACH = 50_000
"""Two or three times the blocks of memory that a visit needs."""
LOGGED_PAUSE_SECONDS = 0.25


class GarbageCollector:
    """Takes the place of Python's own choice of when to collect."""

    def __init__(self, visits: Sized) -> None:
        self._visits = visits
        self._aged = 0
        """Objects that were young since the unfrozen were last counted."""
        self._awaits_quiet = False
        self._blocks = 0
        """In use after everything was last collected."""

    def start(self) -> None:
        gc.disable()
        self._collect_all()
        self._keep_collecting()

    def collect(self) -> None:
        """As little as will do."""
        self._aged += _count_objects(0)
        gc.collect(0)
        if self._awaits_quiet and len(self._visits) <= FEW:
            self._collect_all()
        elif self._aged > MOST_UNFROZEN / 4:
            self._aged = 0
            if _count_objects(0, 1, 2) > MOST_UNFROZEN:
                self._collect_unfrozen()

    def _keep_collecting(self) -> None:
        self.collect()
        asyncio.get_running_loop().call_later(YOUNG_EVERY_SECONDS, self._keep_collecting)

    def _collect_unfrozen(self) -> None:
        gc.collect()
        if _count_objects(0, 1, 2) > MOST_UNFROZEN * 3 / 4:
            gc.freeze()
            self._awaits_quiet = True
            if sys.getallocatedblocks() > 2 * self._blocks + BLOCKS_EACH * len(self._visits):
                self._collect_all()

    def _collect_all(self) -> None:
        start = monotonic()
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._awaits_quiet = len(self._visits) > FEW
        self._blocks = sys.getallocatedblocks()
        if (pause := monotonic() - start) > LOGGED_PAUSE_SECONDS:
            log.info("Paused for %.2f s to free memory", pause)


def _count_objects(*generations: int) -> int:
    """In one call, during which no other thread runs.

    One that was building a tuple would fail with a SystemError, while the list referred to it.
    """
    return sum(map(len, map(gc.get_objects, generations)))
