"""A busy server collects its garbage without looking at everything, which would stop everyone."""

import asyncio
import gc
import sys
import weakref
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from forty_tui.server.memory import BLOCKS_EACH, FEW, MOST_UNFROZEN, GarbageCollector
from tests.server.forked import FORKS

STEP = MOST_UNFROZEN // 10


class Cycle:
    def __init__(self):
        self.itself = self


class Process:
    """One with more than a few visits."""

    def __init__(self):
        self.visits, self.kept = [None] * (FEW + 1), []
        self.collector = GarbageCollector(self.visits)
        self.collector.start()

    def grow(self, objects, keep=True):
        for _ in range(objects // STEP):
            made = [Cycle() for _ in range(STEP)]
            self.collector.collect()
            if keep:
                self.kept.append(made)

    def frozen_garbage(self):
        cycle = Cycle()
        self.grow(2 * MOST_UNFROZEN)
        return weakref.ref(cycle)


async def a_collection_has_little_to_look_at_however_much_is_in_use():
    process, sizes = Process(), []
    gc.callbacks.append(lambda *_: sizes.append(len(gc.get_objects())))
    process.grow(3 * MOST_UNFROZEN)
    assert MOST_UNFROZEN < max(sizes) < 1.5 * MOST_UNFROZEN


async def a_thread_that_is_building_a_tuple_is_not_disturbed():
    """Python cannot finish a tuple to which anything else refers, such as a list of objects."""
    process = Process()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(1) as thread:
        building = thread.submit(lambda: [tuple([] for _ in range(3)) for _ in range(30_000)])
        while not building.done():
            process.collector.collect()
    assert len(building.result()) == 30_000


async def what_lasts_a_short_while_is_freed_among_many():
    process, cycle = Process(), Cycle()
    process.collector.collect()
    garbage, cycle = weakref.ref(cycle), None
    process.grow(2 * MOST_UNFROZEN, keep=False)
    assert not garbage()


async def what_lasted_is_freed_at_a_quiet_time():
    process = Process()
    garbage = process.frozen_garbage()
    process.grow(MOST_UNFROZEN)
    assert garbage()
    process.visits.pop()
    process.collector.collect()
    assert not garbage()


async def what_lasted_is_freed_among_many_if_memory_runs_away():
    process = Process()
    most = 2 * sys.getallocatedblocks() + BLOCKS_EACH * len(process.visits)
    garbage = process.frozen_garbage()
    while sys.getallocatedblocks() < most:
        process.grow(STEP)
    process.grow(2 * MOST_UNFROZEN)
    assert not garbage()


def run(check):
    asyncio.run(check())


@pytest.mark.parametrize(
    "check",
    [
        a_collection_has_little_to_look_at_however_much_is_in_use,
        a_thread_that_is_building_a_tuple_is_not_disturbed,
        what_lasts_a_short_while_is_freed_among_many,
        what_lasted_is_freed_at_a_quiet_time,
        what_lasted_is_freed_among_many_if_memory_runs_away,
    ],
)
def test_in_a_process_of_its_own(check):
    with ProcessPoolExecutor(1, FORKS) as pool:
        pool.submit(run, check).result()
