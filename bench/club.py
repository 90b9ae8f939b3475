"""A large club against one of a tenth the size: start-up, a login, the ladder, a member's page."""

import asyncio
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bench.report import report
from forty_tui.club.members import roll
from forty_tui.club.members.credentials import Credential
from tests.players import arrive, club_at
from tests.server.harness import Server

MEMBERS, RESULTS = 5000, 200_000
GAME, SEATS, SIDES = "forty-five", 6, 3


def fill(db, archive, share):
    """The rows are written directly, since rating this many games would take minutes."""
    random, people = Random(1), []
    for n in range(MEMBERS // share):
        way = Credential.guest(f"{n}") if n % 2 else Credential.key(f"key {n}")
        people.append(roll.add(db, way, f"Member {n}", 20))
        archive.store(people[-1]).saves.mkdir(parents=True)
        rating = people[-1], GAME, random.gauss(1500, 150), 100, 240, False, 9
        db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", rating)
    for n in range(1, RESULTS // share + 1):
        winner = n % SIDES
        result = n, f"game{n}", GAME, n, "played", winner, "[45, 30, 20]", 1, 1
        db.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0)", result)
        db.executemany(
            "INSERT INTO result_seats VALUES (?, ?, ?, 'A name', ?, NULL, ?, 0, 1500, 0)",
            [
                (n, seat, seat % SIDES, person, "won" if seat % SIDES == winner else "lost")
                for seat, person in enumerate(random.sample(people, SEATS))
            ],
        )
    return people


async def seconds(work):
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


async def start_up(home):
    server = Server(home)
    taken = await seconds(server.start())
    await server.stop()
    return taken


async def measure(home, people, times):
    for _ in range(3):
        times["start-up"].append(await start_up(home))
    club = club_at(home / "server")
    lobby = await arrive(club, "key 0")
    for n in range(2, 42, 2):
        times["a login"].append(await seconds(arrive(club, f"key {n}")))
        times["a newcomer's login"].append(await seconds(arrive(club, None, "Mick")))
        times["the ladder"].append(await seconds(lobby.pages.ladder(GAME)))
        times["a member's page"].append(await seconds(lobby.pages.member(people[n])))
        times["the latest results"].append(await seconds(lobby.pages.results()))
    await club.close()


async def run():
    found = []
    for share in (10, 1):
        with TemporaryDirectory() as folder:
            club, times = club_at(Path(folder, "home", "server")), defaultdict(list)
            people = club.database.call(fill, club.archive, share)
            await club.close()
            await measure(Path(folder, "home"), people, times)
            found.append({what: median(each) * 1000 for what, each in times.items()})
    for what, small in found[0].items():
        large = found[1][what]
        report(f"{what} ({large:.1f} ms, {small:.1f} ms)", large / small, "x", most=2)


def main():
    asyncio.run(run())
