"""Garbage collection for a process where every pause is felt by every player."""

import asyncio
import gc
import logging
import sys
from time import monotonic

log = logging.getLogger(__name__)

NEVER = 1 << 30
FULL_SHARE = 0.002
"""The most of the time that full collections may take, unless memory doubles first."""
LOGGED_PAUSE_SECONDS = 0.1
YOUNG_EVERY_SECONDS = 0.2
COUNT_EVERY_SECONDS = 3


class GarbageCollector:
    """Keeps young collections short, and itself chooses when to make a full one."""

    def __init__(self) -> None:
        self._counted_at = self._full_due_at = 0.0
        self._blocks = 1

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
        if now > self._counted_at + COUNT_EVERY_SECONDS:
            self._counted_at, growth = now, sys.getallocatedblocks() / self._blocks
            if growth > (1.05 if now > self._full_due_at else 2):
                self._collect_all()
        asyncio.get_running_loop().call_later(YOUNG_EVERY_SECONDS, self._collect_young)

    def _collect_all(self) -> None:
        start = monotonic()
        gc.collect()
        pause = monotonic() - start
        self._counted_at = start
        self._full_due_at = start + pause / FULL_SHARE
        self._blocks = sys.getallocatedblocks()
        if pause > LOGGED_PAUSE_SECONDS:
            log.info("Paused for %.2f s to free memory", pause)
