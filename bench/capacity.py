"""How many people can play at once, at shared tables with experts in the empty seats."""

import asyncio
import gc
import random
import re
import time
from collections.abc import Iterable
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bench.changes import EXPERTS, forty_five_first, log_collections
from bench.load import PATIENCE, Player, bots_waits, cpu_seconds
from bench.report import report
from tests.server.harness import Server, serving

STEPS = range(50, 301, 50)
SECONDS, SECONDS_ALONE = 30, 60
AIM, MOST_TIMES = 300, 15
SEATS = 6
COLUMNS, ROWS, FELT_COLUMNS = 80, 24, 56
READING = 0.25
"""Seconds for which the felt is still before a key, so that no earlier paint is under way."""
SET_UP = (*EXPERTS, forty_five_first, log_collections)
STRETCH = re.compile(r"\x1b\[(\d+);(\d+)H")
CODES = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]|[\r\n]")


class Sitter(Player):
    """Keeps the screen's text, and takes only a change on the felt for a key's answer.

    The clock and the chat are off the felt, and nobody else moves while a key is asked for.
    """

    def __init__(self) -> None:
        super().__init__()
        self._rows = [" " * COLUMNS] * ROWS
        self._felt_changed_at = 0.0

    def data_received(self, data: bytes, datatype: object) -> None:
        now, parts = time.perf_counter(), STRETCH.split(data.decode(errors="replace"))
        for row, column, drawn in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            y, x, text = int(row) - 1, int(column) - 1, CODES.sub("", drawn)
            self._rows[y] = self._rows[y][:x] + text + self._rows[y][x + len(text) :]
            if text and 0 < y < ROWS - 1 and x < FELT_COLUMNS:
                self._felt_changed_at = now
                if not self._painted.is_set():
                    self._painted_at = now
                    self._painted.set()

    @property
    def text(self) -> str:
        return "\n".join(self._rows)

    async def choose(self, label: str) -> None:
        await self.wait_for(label, seconds=60)
        y, row = next((y, row) for y, row in enumerate(self._rows) if label in row)
        at = f"{row.index(label) + 1};{y + 1}"
        self.press(f"\x1b[<0;{at}M\x1b[<0;{at}m")

    def _keys_asked_for(self) -> tuple[str, ...]:
        if time.perf_counter() < self._felt_changed_at + READING:
            return ()
        if re.search("select|discard", self._rows[-1]):
            return "left", "right", "enter"
        return ("enter",) if re.search("go on|rematch", self._rows[-1]) else ()

    async def play_on(self, delays: list[float], luck: random.Random) -> None:
        """For ever. An arrow on a last card paints nothing, so Enter follows it."""
        stuck = False
        while True:
            await asyncio.sleep(luck.uniform(0.5, 1.5))
            if not (keys := self._keys_asked_for()):
                continue
            self._painted.clear()
            start, key = time.perf_counter(), "enter" if stuck else luck.choice(keys)
            self.press(key)
            try:
                await asyncio.wait_for(self._painted.wait(), PATIENCE)
                delays.append(self._painted_at - start)
                stuck = False
            except TimeoutError:
                stuck = key != "enter"


class Crowd:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._sizes = cycle(range(1, SEATS + 1))
        self._luck = random.Random(1)
        self._delays: list[float] = []
        self.playing: dict[Sitter, asyncio.Task[None]] = {}

    async def grow_to(self, people: int) -> None:
        while len(self.playing) < people:
            table = [await self._wait_at_table(n) for n in range(next(self._sizes))]
            if len(table) < SEATS:  # A full table starts by itself.
                await table[0].choose("Start")
            for sitter in table:
                await sitter.wait_for("The count", seconds=60)
                play = sitter.play_on(self._delays, self._luck)
                self.playing[sitter] = asyncio.create_task(play)

    async def _wait_at_table(self, place: int) -> Sitter:
        name = f"p{len(self.playing) + place}"
        sitter: Sitter = await Sitter().open(await self._server.login(name, compression_algs=None))
        await sitter.choose("Lobby")
        await sitter.choose("Play now")
        await sitter.wait_for("Seat 6", "The count", seconds=60)
        return sitter

    async def delays_over(self, seconds: float) -> list[float]:
        self._delays.clear()
        await asyncio.sleep(seconds)
        assert not any(s.closed or task.done() for s, task in self.playing.items())
        return self._delays.copy()

    async def meets_aim(self, alone: float) -> bool:
        server = self._server
        earlier, cpu = len(bots_waits(server)), cpu_seconds(server)
        delays = await self.delays_over(SECONDS)
        cpu, waits = cpu_seconds(server) - cpu, bots_waits(server)[earlier:]
        p99, people = quantiles(delays, n=100)[98], len(self.playing)
        report(f"{people} playing: median of {len(delays)} keys", median(delays) * 1000, "ms")
        report("  p99", p99 * 1000, "ms")
        report("  worst", max(delays) * 1000, "ms")
        report("  p99 against one player's median", p99 / alone, "x", most=MOST_TIMES)
        report(f"  wait for a bot's move, median of {len(waits)}", median(waits) * 1000, "ms")
        report("  the same, p99", quantiles(waits, n=100)[98] * 1000, "ms")
        report("  the server's share of one core", cpu / SECONDS * 100, "%")
        return p99 <= MOST_TIMES * alone

    def leave(self) -> None:
        for sitter, task in self.playing.items():
            task.cancel()
            sitter.drop()


def collections(log: str, generation: str = ".") -> list[float]:
    """The seconds that each garbage collection took."""
    return [float(each) for each in re.findall(rf"generation {generation} took (\S+)\n", log)]


async def measure(server: Server, steps: Iterable[int]) -> None:
    crowd, most, start_up = Crowd(server), 0, len(server.log)
    await crowd.grow_to(1)
    delays = await crowd.delays_over(SECONDS_ALONE)
    alone = median(delays)
    report(f"one player, key to paint, median of {len(delays)}", alone * 1000, "ms")
    for people in steps:
        await crowd.grow_to(people)
        if not await crowd.meets_aim(alone):
            break
        most = len(crowd.playing)
    pauses = collections(server.log[start_up:])
    crowd.leave()
    report("most people that met the aim", most, least=AIM)
    report("longest garbage collection", max(pauses, default=0) * 1000, "ms")


async def run() -> None:
    limits = {"per_address": 500, "keys_per_second": 60}
    with TemporaryDirectory() as folder:
        async with serving(Path(folder, "home"), before=SET_UP, **limits) as server:
            await measure(server, STEPS)
            assert " ERROR " not in server.log, server.log


def main() -> None:
    # This process's own collections would be counted against the server.
    gc.disable()
    try:
        asyncio.run(run())
    finally:
        gc.enable()
