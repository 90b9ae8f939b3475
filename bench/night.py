"""A whole progressive night over SSH, with the server killed twice on the way."""

import asyncio
import gc
import random
import re
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bench.capacity import MOST_TIMES, Sitter
from bench.changes import log_deals, log_moves_told
from bench.load import PATIENCE, Player
from bench.report import report
from forty_tui.club.club import WATCH_SECONDS
from forty_tui.storage.record import Record
from tests.club.test_folder import command
from tests.server.changes import instant_speed, last_card_by_hand
from tests.server.harness import Server, serving

PEOPLE, GAMES = 72, 16
KILLED_IN = (5, 11)
PAUSE = 0.25
"""Mean seconds between keys, two to a card: several times the pace of a real hall."""
SECONDS_ALONE = 30
SET_UP = (instant_speed, last_card_by_hand, log_moves_told, log_deals)
OWN_TURN = re.compile(r" \d")
GO_ON = re.compile("enter (go on|winners move on|end of the night|ready)")


class Entrant(Sitter):
    def __init__(self, seated_at: dict[int, float]) -> None:
        super().__init__()
        self._seated_at, self.game = seated_at, 0

    def data_received(self, data: bytes, datatype: object) -> None:
        super().data_received(data, datatype)
        if (found := re.search(r"game (\d+) of", self._rows[0])) and int(found[1]) != self.game:
            self.game = int(found[1])
            self._seated_at[self.game] = time.perf_counter()

    async def play_on(self, delays: list[float], luck: random.Random) -> None:
        """Until the night is over. Only keys at the table are timed."""
        selected = False
        while "The night is over" not in self._rows[0]:
            await asyncio.sleep(PAUSE * luck.uniform(0.5, 1.5))
            if time.perf_counter() < self._felt_changed_at + PAUSE / 4:
                continue
            if GO_ON.search(self._rows[-1]):
                self.press("enter")
            elif OWN_TURN.match(self._rows[-1]):
                self._painted.clear()
                start = time.perf_counter()
                self.press("enter" if selected else "right")
                with suppress(TimeoutError):
                    await asyncio.wait_for(
                        self._painted.wait(), PATIENCE if selected else PATIENCE * PAUSE
                    )
                    delays.append(self._painted_at - start)
                selected = not selected


class Onlooker(Player):
    async def answer_to(self, key: str) -> float:
        self._painted.clear()
        start = time.perf_counter()
        self.press(key)
        await self._painted.wait()
        return self._painted_at - start


class Night:
    def __init__(self, server: Server) -> None:
        self.server, self.luck = server, random.Random(1)
        self.delays: list[float] = []
        self.probes: list[tuple[float, float]] = []
        """When someone at their settings pressed each key, and how long it took to show."""
        self.seated_at: dict[int, float] = {}
        """For each game, when the last of its players was shown their table."""
        self.clients: list[Entrant] = []
        self.tasks: list[asyncio.Task[None]] = []

    async def connect(self, name: str) -> Entrant:
        client = Entrant(self.seated_at)
        self.clients.append(await client.open(await self.server.login(name, compression_algs=None)))
        return client

    async def open(self, names: list[str]) -> str:
        home = self.server.home
        code = command(home, "event", "progressive", "--games", GAMES, "--json")["code"]
        for name in names:
            client = await self.connect(name)
            await client.choose("★ Progressive")
            await client.choose("Sign up")
            await client.wait_for("You are signed up")
        command(home, "start", code)
        return code

    def play(self) -> None:
        self.tasks = [asyncio.create_task(c.play_on(self.delays, self.luck)) for c in self.clients]

    async def probe(self) -> None:
        onlooker = await Onlooker().open(await self.server.login("onlooker", compression_algs=None))
        try:
            await onlooker.see("Play Forty")
            # Home itself follows the event, and that would pass for the answer to a key.
            onlooker.press("end", "enter")
            await onlooker.see("Speed")
            for key in cycle(("down", "up")):
                await asyncio.sleep(0.1)
                self.probes.append((time.perf_counter(), await onlooker.answer_to(key)))
        finally:
            onlooker.drop()

    def leave(self) -> None:
        for task in self.tasks:
            task.cancel()
        while self.clients:
            self.clients.pop().drop()

    async def until(self, game: int) -> None:
        while not all(client.game >= game for client in self.clients):
            await asyncio.sleep(1)
            assert not any(client.closed for client in self.clients), self.server.log[-2000:]


def check_the_saves(server: Server, code: str) -> None:
    files = (server.home / "server/tables").glob("*.json")
    saves = {path.stem: Record.read(path) for path in files}
    told = re.findall(r"Told (\S+) (\d+) (.+)\n", server.log)
    lost = sum(saves[game].match.moves[int(n) - 1 : int(n)] != [move] for game, n, move in told)
    report(f"moves lost, of {len(told)} told", lost, most=0)
    played = [save for save in saves.values() if save.match.finished and len(save.people) > 1]
    wins = Counter(
        frozenset(seat.name for seat in save.seats[save.match.state.winner :: 3]) for save in played
    )
    (event,) = command(server.home, "events", code, "--json")
    wrong = sum(wins[frozenset(line["names"])] != line["wins"] for line in event["standings"])
    report(f"standings that differ from the {len(played)} saves", wrong, most=0)
    report("moves that a bot made for someone", sum(len(save.by_bot) for save in played))
    assert (event["state"], len(played)) == ("finished", GAMES * PEOPLE // 6)


def report_changes(night: Night) -> None:
    """A game is dealt again after a restart, when its players are still connecting."""
    deals = re.findall(r"Dealing (\d+) (\S+)\n", night.server.log)
    dealt = {int(game): float(at) for game, at in deals if int(game) not in (1, *KILLED_IN)}
    spans = [(at, night.seated_at[game]) for game, at in dealt.items()]
    pauses = [took for at, took in night.probes if any(a < at + took and at < b for a, b in spans)]
    report(
        f"{len(spans)} changes of table: worst of {len(pauses)} keys meanwhile",
        max(pauses),
        "s",
        most=1,
    )
    report("from the deal until the last is seated, median", median(b - a for a, b in spans), "s")
    report("the same, worst", max(b - a for a, b in spans), "s")


async def measure(server: Server) -> None:
    night = Night(server)
    code = await night.open(["alone"])
    night.play()
    await asyncio.sleep(SECONDS_ALONE)
    night.leave()
    command(server.home, "cancel", code)
    await asyncio.sleep(2 * WATCH_SECONDS)
    alone = median(night.delays)
    report(f"one player, key to paint, median of {len(night.delays)}", alone * 1000, "ms")

    night, names, start = Night(server), [f"p{n}" for n in range(PEOPLE)], time.perf_counter()
    code = await night.open(names)
    for game in (*KILLED_IN, None):
        night.play()
        probing = asyncio.create_task(night.probe())
        await night.until(game or GAMES)
        await (asyncio.sleep(night.luck.uniform(5, 15)) if game else asyncio.gather(*night.tasks))
        probing.cancel()
        if game:
            await server.kill()
            night.leave()
            await server.start()
            await asyncio.gather(*map(night.connect, names))
            await night.until(game)
    night.leave()
    report(f"{PEOPLE} people, {GAMES} games", (time.perf_counter() - start) / 60, "min")
    p99 = quantiles(night.delays, n=100)[98]
    report(f"key to paint, median of {len(night.delays)}", median(night.delays) * 1000, "ms")
    report("the same, p99", p99 * 1000, "ms")
    report("p99 against one player's median", p99 / alone, "x", most=MOST_TIMES)
    report_changes(night)
    check_the_saves(server, code)


async def run() -> None:
    with TemporaryDirectory() as folder:
        async with serving(Path(folder, "home"), before=SET_UP, keys_per_second=60) as server:
            await measure(server)
            assert " ERROR " not in server.log, server.log


def main() -> None:
    # This process's own collections would be counted against the server.
    gc.freeze()
    asyncio.run(run())
