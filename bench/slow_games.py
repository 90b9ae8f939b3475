"""10,000 slow games that wait, against 100: start-up, idle CPU, memory and a member's home."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bench.load import cpu_seconds, megabytes
from bench.report import report
from forty_tui.club.members import roll
from forty_tui.club.members.credentials import Credential
from forty_tui.club.records import results, slow_games
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.player.pages.home import Home
from forty_tui.storage.format import DAY, Occupant, TableTerms
from forty_tui.storage.record import Record
from tests.players import arrive, club_at
from tests.server.harness import Server

EACH, IDLE_SECONDS = 10, 30
"""Every member has this many games, in either club."""


def fill(club, games):
    def enrol(db):
        keys = (Credential.key(f"key {n}") for n in range(2 * games // EACH))
        return [roll.add(db, key, f"Member {n}", 20) for n, key in enumerate(keys)]

    people = club.database.call(enrol)
    for n in range(games):
        pair = people[n // EACH * 2 :][:2]
        seats = tuple(Occupant(name="A member", person=each) for each in pair)
        terms = TableTerms(code=f"{n:06}", clock=3 * DAY, rated=True)
        record = Record(Match(set_up("forty", seed=1)), seats, "Forty", table=terms)

        def enter(db, record=record, waited_for=pair[n % 2]):
            results.set_live(db, record.id, record.table.code, live=False)
            state = slow_games.SlowState(moves=0, due=3 * DAY)
            slow_games.note_turn(db, record.id, waited_for, state, 0)

        club.archive.share(record, enter)


async def measure(home):
    starts, homes = [], []
    for last in (False, False, True):
        server, start = Server(home), time.perf_counter()
        await server.start()
        starts.append(time.perf_counter() - start)
        if last:
            await asyncio.sleep(10)
            before = cpu_seconds(server)
            await asyncio.sleep(IDLE_SECONDS)
            idle, memory = cpu_seconds(server) - before, megabytes(server)
        await server.stop()
    club = club_at(home / "server")
    for n in range(20):
        start, lobby = time.perf_counter(), await arrive(club, f"key {n}")
        await lobby.come_back()
        sheet = await Home(lobby.player, lobby).read()
        homes.append(time.perf_counter() - start)
        assert sheet.options[0].label == f"Your turn in {EACH // 2} games"
    await club.close()
    return {
        "start-up, ms": median(starts) * 1000,
        f"CPU in {IDLE_SECONDS} idle seconds, ms": idle * 1000,
        "memory, MB": memory,
        "a login and home, ms": median(homes) * 1000,
    }


async def run():
    found = []
    for games in (100, 10_000):
        with TemporaryDirectory() as folder:
            club = club_at(Path(folder, "home", "server"))
            club.database.call(lambda db: db.executescript("PRAGMA synchronous = OFF"))
            with patch("os.fsync"):
                fill(club, games)
            await club.close()
            found.append(await measure(Path(folder, "home")))
    for what, few in found[0].items():
        report(f"{what}: with 100", few)
        report(f"{what}: with 10,000, against that", found[1][what] / few, "x", most=1.5)


def main():
    asyncio.run(run())
