"""What closes is freed without a full collection, which would stop every player."""

import json
import re
import signal
from types import SimpleNamespace

import pytest

from forty_tui.server import memory
from forty_tui.server.memory import BLOCKS_EACH, FEW, FULL_SHARE, GarbageCollector, full_is_due
from tests.server.harness import serving
from tests.server.test_shared_tables import INSTANT, two_playing

# Nothing is collected, and SIGUSR1 counts by type what only a collection would free.
UNCOLLECTED = """
import collections, gc, json, signal, sys
from textual.dom import DOMNode
from forty_tui.server import memory

memory.LAST_CALLS_SECONDS = 0
memory.GarbageCollector.start = lambda _: (gc.collect(), gc.freeze(), gc.disable())

def kind(thing):
    if isinstance(thing, list) and len(thing) == 4 and isinstance(thing[0], list):
        return "cache link"
    whole = isinstance(thing, DOMNode) and "styles" in vars(thing)
    return "whole node" if whole else type(thing).__name__

def census(*_):
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    print("garbage", json.dumps(collections.Counter(map(kind, gc.garbage))), file=sys.stderr)
signal.signal(signal.SIGUSR1, census)
"""


async def test_screens_apps_and_tables_are_freed_as_they_close(tmp_path):
    async with serving(tmp_path / "home", before=INSTANT + UNCOLLECTED) as server:
        ana, ben = await two_playing(server)
        ana.press("r")
        await ana.settle(0.3)
        ana.drop()
        ben.drop()
        await server.wait_for_log("left", times=2)
        await ben.settle(1)
        server.process.send_signal(signal.SIGUSR1)
        await server.wait_for_log("}\n")
    garbage = json.loads(re.search(r"garbage (.*)", server.log)[1])
    assert not garbage.keys() & {"whole node", "cache link", "SharedTable", "Match"}, garbage
    assert " ERROR " not in server.log, server.log


async def test_a_late_call_to_a_closed_screen_is_dropped_and_other_faults_are_not(tmp_path):
    late = """
from forty_tui.ui.toolkit.page import Page
def on_unmount(page):
    page.app.set_timer(0.3, page.refresh_bindings)
    page.app.set_timer(0.4, lambda app=page.app: app.notify("Still here"))
Page.on_unmount = on_unmount
Page.key_z = lambda page: page.missing
"""
    async with serving(tmp_path / "home", before=UNCOLLECTED + late) as server:
        ana = await server.connect("ana")
        await ana.wait_for("Play Forty")
        ana.press("enter")
        await ana.wait_for("Still here")
        ana.press("z")
        assert await ana.exit_status() == 1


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
