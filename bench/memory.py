"""Ten minutes of play, rematches included: whether memory levels off, and the pauses for it."""

import asyncio
import gc
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.capacity import SET_UP, Crowd, collections
from bench.load import megabytes
from bench.report import report
from tests.server.harness import Server, serving

PEOPLE, MINUTES = 100, 10


async def measure(server: Server) -> None:
    crowd, start_up, peaks = Crowd(server), len(server.log), []
    await crowd.grow_to(PEOPLE)
    for minute in range(1, MINUTES + 1):
        await crowd.delays_over(60)
        peaks.append(megabytes(server))
        report(f"{len(crowd.playing)} playing: memory after minute {minute}", peaks[-1], "MB")
    log = server.log[start_up:]
    crowd.leave()
    games = len(list((server.home / "server/tables").glob("*.json")))
    report("games dealt", games)
    report("growth in the last three minutes", (peaks[-1] / peaks[-4] - 1) * 100, "%", most=2)
    report("full collections", len(collections(log, generation="2")))
    report("longest pause for collection", max(collections(log), default=0), "s", most=0.25)
    await asyncio.sleep(15)
    after = collections(server.log[start_up + len(log) :])
    report("the same, as the last of them leave", max(after, default=0), "s")


async def run() -> None:
    limits = {"per_address": 500, "keys_per_second": 60}
    with TemporaryDirectory() as folder:
        async with serving(Path(folder, "home"), before=SET_UP, **limits) as server:
            await measure(server)
            assert " ERROR " not in server.log, server.log


def main() -> None:
    # This process's own collections would hold up its players.
    gc.freeze()
    asyncio.run(run())
