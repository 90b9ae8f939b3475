"""Garbage collection for a process where every pause is felt by every player.

A full collection stops them all, for longer the more of them there are. So whatever closes has its
cycles broken, and is freed without one. The little that is left can wait for a quiet time.
"""

import asyncio
import gc
import logging
import sys
from collections.abc import Sized
from time import monotonic

log = logging.getLogger(__name__)

NEVER = 1 << 30
FEW = 10
"""With no more visits than this, a full collection is short."""
QUIET_GROWTH = 1.03
FULL_SHARE = 0.01
"""The most of the time that full collections may take."""
BLOCKS_EACH = 30_000
"""Two or three times the blocks of memory that a visit needs."""
LOGGED_PAUSE_SECONDS = 0.1
YOUNG_EVERY_SECONDS = 0.2
COUNT_EVERY_SECONDS = 3


class GarbageCollector:
    """Keeps young collections short, and itself chooses when to make a full one."""

    def __init__(self, visits: Sized) -> None:
        self._visits = visits
        self._count_at = 0.0
        self._blocks = 0
        """The fewest in use since the last full collection."""

    def start(self) -> None:
        """Call this once everything is imported: what exists now is never looked at again."""
        gc.collect()
        gc.freeze()
        gc.set_threshold(5000, 1, NEVER)
        self._collect_all()
        self._collect_young()

    def _collect_young(self) -> None:
        # Python counts objects made less objects freed. Play replaces as many as it makes, so
        # left alone the young would pile up for one long collection.
        gc.collect(1)
        now = monotonic()
        if now > self._count_at:
            self._count_at, blocks = now + COUNT_EVERY_SECONDS, sys.getallocatedblocks()
            self._blocks = min(self._blocks, blocks)
            if full_is_due(blocks, self._blocks, len(self._visits)):
                self._collect_all()
        asyncio.get_running_loop().call_later(YOUNG_EVERY_SECONDS, self._collect_young)

    def _collect_all(self) -> None:
        start = monotonic()
        gc.collect()
        self._blocks = sys.getallocatedblocks()
        pause = monotonic() - start
        self._count_at = start + max(COUNT_EVERY_SECONDS, pause / FULL_SHARE)
        if pause > LOGGED_PAUSE_SECONDS:
            log.info("Paused for %.2f s to free memory", pause)


def full_is_due(blocks: int, after_last: int, visits: int) -> bool:
    """Among many, only when memory is far beyond what they need."""
    if visits <= FEW:
        return blocks > QUIET_GROWTH * after_last
    return blocks > 2 * after_last + BLOCKS_EACH * visits
