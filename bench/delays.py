"""What a slow link costs its own player, and what a very long save costs the others."""

import asyncio
import re
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.load import Player, arrive
from bench.replay import long_game
from bench.report import report
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.storage.format import LOCAL, Occupant
from forty_tui.storage.record import Record
from forty_tui.table.seating import seat_bots
from tests.server.harness import Server, serving
from tests.server.slow_link import slow_link
from tests.server.test_slow_link import turn_pages_and_quit

PACKS = 400


def very_long_save() -> str:
    two = long_game(80)
    decks, moves = two.decks[:2] * (PACKS // 2), two.moves[:80] * (PACKS // 2)
    match = Match.replayed(set_up("forty"), decks, moves[:-2])
    return Record(
        match, seat_bots(match.setup, {0: Occupant(person=LOCAL)}, "beginner"), ""
    ).as_json()


async def deal(player: Player) -> float:
    start = time.perf_counter()
    player.press("enter")
    await player.see("deal 1 of 4")
    return time.perf_counter() - start


async def beside_a_long_save(server: Server) -> None:
    (await arrive(server, "slow", None)).drop()
    await server.wait_for_log("left")
    saves = server.home / "server/players" / re.search(r"(\S+) joined", server.log)[1] / "saves"
    saves.mkdir(parents=True)
    (saves / "long.json").write_text(very_long_save())
    others = [await arrive(server, f"p{n}", None) for n in range(60)]
    alone = median([await deal(others.pop()) for _ in range(5)])
    slow = await arrive(server, "slow", None)
    opening, beside = asyncio.create_task(open_it(slow)), []
    while others and not opening.done():
        await asyncio.sleep(0.05)
        beside.append(await deal(others.pop()))
    report(f"opening a save of {PACKS * 40:,} moves", await opening * 1000, "ms")
    report("another's deal on a quiet server, median", alone * 1000, "ms")
    report(f"the same while it opens, worst of {len(beside)}", max(beside) * 1000, "ms")
    report("ratio", max(beside) / alone, "x")


async def open_it(player: Player) -> float:
    start = time.perf_counter()
    player.press("enter")
    await player.see("deal 4 of 4")
    return time.perf_counter() - start


async def run() -> None:
    with TemporaryDirectory() as folder:
        async with serving(Path(folder, "home")) as server:
            await beside_a_long_save(server)
            async with slow_link(server) as link:
                page, received, wait = await asyncio.to_thread(turn_pages_and_quit, server, link)
    report("8 kB/s, 140x45: Ctrl+C after 11 page turns", wait, "s")
    report("bytes sent for them, against one page's", len(received) / page, "x")


def main() -> None:
    asyncio.run(run())
