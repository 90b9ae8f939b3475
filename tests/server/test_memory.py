"""What closes is freed without a full collection, which would stop every player."""

from types import SimpleNamespace

import pytest

from forty_tui.server import memory
from forty_tui.server.memory import BLOCKS_EACH, FEW, FULL_SHARE, GarbageCollector, full_is_due


@pytest.mark.parametrize(
    ("blocks", "visits", "due"),
    [
        (1_010_000, FEW, False),
        (1_100_000, FEW, True),
        (1_100_000, FEW + 1, False),
        (1_000_000 + 300 * BLOCKS_EACH, 300, False),
        (3_000_000 + 300 * BLOCKS_EACH, 300, True),
    ],
)
def test_a_full_collection_waits_for_a_quiet_time_unless_memory_runs_away(blocks, visits, due):
    assert full_is_due(blocks, 1_000_000, visits) is due


async def test_full_collections_keep_to_their_share_of_the_time(monkeypatch):
    now, full = 1.0, []

    def collect(generation=2):
        nonlocal now
        if generation == 2:
            full.append(now)
            now += 1

    monkeypatch.setattr(memory, "gc", SimpleNamespace(collect=collect))
    monkeypatch.setattr(memory, "monotonic", lambda: now)
    monkeypatch.setattr(memory, "full_is_due", lambda *_: True)
    monkeypatch.setattr(memory, "YOUNG_EVERY_SECONDS", 1000)
    collector = GarbageCollector(visits=())
    while now < 2.5 / FULL_SHARE:
        collector._collect_young()
        now += 10
    assert len(full) == 3
