"""A busy server on loopback: how soon a key shows, and what each player costs. Linux only."""

import asyncio
import gc
import random
import re
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bench.changes import EXPERTS
from bench.report import report
from tests.server.harness import Client, Server, serving
from tests.web.client import Browser, address_of

PLAYING, IDLE, SECONDS = 100, 300, 40
VISITS, WARM_UP = 1000, 200
PATIENCE = 3
"""Seconds before a key is taken to have changed nothing, as an arrow does on a last card."""
GAMES = {"Forty": ["enter"], "Forty Five": ["down", "enter"]}
"""With the keys that deal each from home."""


class Player(Client):
    """Notes when bytes come. Drawing them would cost more than the server does."""

    def __init__(self) -> None:
        super().__init__()
        self._painted = asyncio.Event()
        self._painted_at = 0.0
        self._bots_to_play = False

    def data_received(self, data: bytes, datatype: object) -> None:
        self.received = self.received[-20_000:] + data
        if labels := re.findall(rb"skip|select|discard|go on|play again", data):
            self._bots_to_play = labels[-1] == b"skip"
        if not self._painted.is_set():
            self._painted_at = time.perf_counter()
            self._painted.set()

    async def see(self, sign: str) -> None:
        async with asyncio.timeout(60):
            while sign.encode() not in self.received:
                self._painted.clear()
                await self._painted.wait()

    async def deal(self, game: str) -> None:
        self.press(*GAMES[game])
        await self.see("expert rivals")
        await self.see("menu")
        self.press("s", "s")

    async def play(self, seconds: float, pause: float, luck: random.Random) -> list[float]:
        """Move the selection twice for each card played, and give each key's delay."""
        delays, end = [], time.perf_counter() + seconds
        while time.perf_counter() < end:
            await asyncio.sleep(pause * luck.uniform(0.5, 1.5))
            # A bot's move that is painted meanwhile would pass for the answer to the key.
            if self._bots_to_play:
                continue
            self._painted.clear()
            start = time.perf_counter()
            self.press(luck.choice(("left", "right", "enter")))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._painted.wait(), PATIENCE * pause)
                delays.append(self._painted_at - start)
        return delays


async def arrive(
    server: Server, name: str, game: str | None, browser: Browser | None = None
) -> Player:
    if browser:
        await browser.enter(name)
        player = await browser.connect(Player())
    else:
        player = await Player().open(await server.login(name, compression_algs=None))
    await player.see("Play Forty")
    if game:
        await player.deal(game)
    return player


def megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1000


def cpu_seconds(server: Server, waiting: bool = False) -> float:
    """Time on a core, or time spent waiting for one."""
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[waiting]) for thread in threads) / 1e9


def bots_waits(server: Server) -> list[float]:
    """From each turn's start to the expert's answer, in the queue and at work."""
    return [float(each) for each in re.findall(r"A bot's move took (\S+)\n", server.log)]


async def crowd(game: str, server: Server) -> None:
    print(f"  {game}")
    luck = random.Random(1)
    first = await arrive(server, "first", game)
    alone = median(await first.play(15, 0.2, luck))
    report("one player, key to paint, median", alone * 1000, "ms")

    memory, cpu = megabytes(server), cpu_seconds(server)
    games = [game] * PLAYING + [None] * IDLE
    browsers = [Browser(address_of(server)) if n % 2 else None for n in range(len(games))]
    everyone = [await arrive(server, f"p{n}", each, browsers[n]) for n, each in enumerate(games)]
    report("CPU for each arrival", (cpu_seconds(server) - cpu) / len(everyone) * 1000, "ms")
    # This process's own collections would be counted against the server.
    gc.disable()
    earlier = len(bots_waits(server))
    cpu, waited, start = cpu_seconds(server), cpu_seconds(server, True), time.perf_counter()
    played = await asyncio.gather(*(each.play(SECONDS, 1, luck) for each in everyone[:PLAYING]))
    seconds = time.perf_counter() - start
    cpu, waited = cpu_seconds(server) - cpu, cpu_seconds(server, True) - waited
    gc.enable()
    waits = bots_waits(server)[earlier:]
    delays = [delay for each in played for delay in each]
    p99 = quantiles(delays, n=100)[98]
    report(f"{PLAYING} playing, {IDLE} idle: median of {len(delays)}", median(delays) * 1000, "ms")
    report("the same, p99", p99 * 1000, "ms")
    report("the same, worst", max(delays) * 1000, "ms")
    for door, half in (("SSH", played[::2]), ("browsers' sockets", played[1::2])):
        own = quantiles([delay for each in half for delay in each], n=100)[98]
        report(f"p99 of the half who came by {door}", own * 1000, "ms")
    report("p99 against one player's median", p99 / alone, "x", most=15)
    report("keys answered each second", len(delays) / seconds)
    report(f"wait for a bot's move, median of {len(waits)}", median(waits) * 1000, "ms")
    report("the same, p99", quantiles(waits, n=100)[98] * 1000, "ms")
    report("share of one core", cpu / seconds * 100, "%")
    report("share of the time kept waiting for a core", waited / seconds * 100, "%")
    report("memory for each player", (megabytes(server) - memory) / len(everyone), "MB", most=4)

    await asyncio.sleep(2 + 5 * max(waits))
    cpu = cpu_seconds(server)
    await asyncio.sleep(10)
    report("all idle for 10 s, share of one core", (cpu_seconds(server) - cpu) * 10, "%", most=0.5)
    assert not any(player.closed for player in everyone), server.log
    for player in (first, *everyone):
        player.drop()
    for browser in filter(None, browsers):
        await browser.close()


async def comings_and_goings(server: Server) -> None:
    """Memory rises and falls between collections, so peaks are compared."""
    sizes = []
    for n in range(WARM_UP + VISITS):
        player = await arrive(server, f"v{n}", None if n % 4 else "Forty")
        player.drop() if n % 3 else player.press("ctrl+c")
        sizes.append(megabytes(server))
    before, after = max(sizes[:WARM_UP]), max(sizes[-WARM_UP:])
    report(f"peak memory in the first {WARM_UP} connections", before, "MB")
    report(f"growth of that peak over {VISITS} more", after - before, "MB", most=4)


async def run() -> None:
    limits = {"per_address": 500, "keys_per_second": 60}
    for part in (*(partial(crowd, game) for game in GAMES), comings_and_goings):
        with TemporaryDirectory() as folder:
            async with serving(Path(folder, "home"), "--web=0", before=EXPERTS, **limits) as server:
                await part(server)
                assert " ERROR " not in server.log, server.log


def main() -> None:
    asyncio.run(run())
