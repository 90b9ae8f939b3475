"""Garbage collection for a process where every pause is felt by every player."""

import gc


def tune_collector() -> None:
    """Call this once everything is imported."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 5, 10)
