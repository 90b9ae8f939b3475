"""How long each page keeps a player waiting, in every interface, with ten times the usual data."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import club, saves
from bench.report import report
from forty_tui.club.members import roll
from tests.players import club_at
from tests.server.harness import Client, serving, until
from tests.terminal import FORTY, KEYS, Terminal
from tests.web.client import Browser, address_of

USUAL_SAVES, USUAL_SHARE = 90, 200
"""That share of the large club is 25 members, with 1,000 results."""
QUIET = 0.5
"""A wait ends with the last output before so many seconds of none."""
SHOWN = 6

ROUTES = [
    ("Your games", "Progress"),
    ("Your games", "Saved games", "enter", "e"),
    ("Puzzles", "Today's Forty Five", "h", "y", "w"),
    ("Learn", "Rulebook"),
    ("Learn", "Count the cards"),
    ("Learn", "enter"),
    ("Settings",),
    ("More games", "New game"),
    ("More games", "Progressive night"),
    ("Play Forty", "h"),
]
"""Each step is a label to click, or a key."""
CLUB_ROUTES = [("Lobby", page) for page in ("Ladder", "Results", "Members", "Events")]
PLAIN_ROUTES = [
    ("Progress",),
    ("Saved games", "1", "Review"),
    ("Saved games", "1", "Replay"),
    ("Puzzles", "2", "hint", "yes", "show me"),
    ("Rulebook", "1"),
    ("Learn", "1"),
    ("Settings",),
    ("Progressive night",),
    ("Play Forty", "hint"),
]
SIGNS = {
    "Progress": "Falls",
    "Review": "Accuracy",
    "e": "Accuracy",
    "Today's Forty Five": "Find the best",
    "2": "Find the best",
    "h": "Hint|Best|Give up",
    "hint": "Hint|Best|See the answer",
    "w": "guess",
    "show me": "guess",
}
"""These steps may work in silence, and are not over until this has been drawn."""


class Timed(Client):
    heard_at = 0.0

    def data_received(self, data, datatype):
        super().data_received(data, datatype)
        self.heard_at = time.perf_counter()

    async def wait_after(self, typed, sign):
        start, before = time.perf_counter(), len(self.received)
        self.press(typed)
        await until(lambda: re.search(sign.encode(), self.received[before:]), lambda: self.text, 60)
        await until(lambda: time.perf_counter() > self.heard_at + QUIET, seconds=60)
        return self.heard_at - start

    def input_for(self, step):
        if len(step) == 1 or step in KEYS:
            return step
        y, row = next((y, row) for y, row in enumerate(self.text.splitlines()) if step in row)
        at = f"{row.index(step) + 1};{y + 1}"
        return f"\x1b[<0;{at}M\x1b[<0;{at}m"


@asynccontextmanager
async def local(home, *options):
    client, loop = Timed(), asyncio.get_running_loop()
    with Terminal(*FORTY, *options, home=home) as terminal:
        terminal.write, client.channel = terminal.send, terminal
        loop.add_reader(terminal._near, lambda: client.data_received(terminal.read_raw(0), None))
        client.connection = None
        yield client
        loop.remove_reader(terminal._near)


@asynccontextmanager
async def by_ssh(server):
    client = await Timed().open(await server.login("ana"))
    yield client
    client.press("ctrl+c")
    await client.exit_status()


@asynccontextmanager
async def by_socket(browser):
    client = await browser.connect(Timed())
    yield client
    client.press("ctrl+c")
    await client.settle()


async def walk(visit, routes, plain=False):
    waits = {}
    for route in routes:
        async with visit() as client:
            await client.wait_for("Puzzles")
            await client.settle(QUIET)
            for n, step in enumerate(route, 1):
                typed = f"{step}\n" if plain else client.input_for(step)
                wait = await client.wait_after(typed, SIGNS.get(step, "."))
                waits.setdefault(" > ".join(route[:n]), wait)
    return waits


def give_saves(folder, count):
    saves.fill(folder, count, unfinished=False)
    # At an instant speed, no wait is a pause that is there to be read.
    (folder / "settings.json").write_text('{"speed": "instant"}')


async def measure(scratch, times):
    found = {}
    for name, options, routes in ("full screen", (), ROUTES), ("plain", ["--plain"], PLAIN_ROUTES):
        give_saves(home := scratch / name, USUAL_SAVES * times)
        found[name] = await walk(partial(local, home, *options), routes, bool(options))
    members = club_at((home := scratch / "club") / "server")
    members.database.call(club.fill, members.archive, USUAL_SHARE // times)
    await members.close()
    async with serving(home, "--web=0") as server:
        browser = Browser(address_of(server))
        await browser.enter("Ben")
        async with by_ssh(server) as client:
            await client.wait_for("Puzzles")
        for member in await club_at(home / "server").database.run(roll.everyone):
            if member.name in ("ana", "Ben"):
                give_saves(members.archive.store(member.id).root, USUAL_SAVES * times)
        found["SSH"] = await walk(partial(by_ssh, server), CLUB_ROUTES + ROUTES)
        found["browser"] = await walk(partial(by_socket, browser), CLUB_ROUTES + ROUTES)
        await browser.close()
    return found


def main():
    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        usual, tenfold = (asyncio.run(measure(Path(f), n)) for f, n in ((small, 1), (large, 10)))
    for interface, waits in tenfold.items():
        for step in sorted(waits, key=waits.get, reverse=True)[:SHOWN]:
            times = f"{waits[step] * 1000:.0f} ms, {usual[interface][step] * 1000:.0f} ms"
            report(f"{interface}: {step} ({times})", waits[step] / usual[interface][step], "x")
