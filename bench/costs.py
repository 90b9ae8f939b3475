"""What the steps of a visit cost each of several servers, which take turns."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable
from statistics import median

from bench.load import Player, arrive, cpu_seconds
from tests.server.harness import Server

VISITS = 12
QUIET = 0.05


async def visit(server: Server, name: str, costs: dict[str, list[float]]) -> None:
    """The player stays, at their first turn."""

    async def step(what: str, work: Awaitable[Player]) -> Player:
        start, seen = cpu_seconds(server), None
        player = await work
        while seen != player.received:
            seen = player.received
            await asyncio.sleep(QUIET)
        costs[what].append(cpu_seconds(server) - start)
        return player

    async def press(*keys: str, sign: str) -> Player:
        player.received = b""
        player.press(*keys)
        await player.see(sign)
        return player

    player = await step("arrival", arrive(server, name, None))
    await step("deal", press("enter", sign="menu"))
    if b"select" not in player.received:
        await step("wait", press("s", "s", sign="select"))
    for _ in range(5):
        await step("key", press("right", sign="\x1b"))
    await step("popup", press("?", sign="Show these keys"))
    await step("wait", press("?", sign="select"))


async def costs_of(servers: list[Server]) -> list[dict[str, float]]:
    """For each server, the median seconds of processor time for each step."""
    costs = [defaultdict(list) for _ in servers]
    for n in range(VISITS):
        for server, own in zip(servers, costs, strict=True):
            await visit(server, f"p{n}", own)
    return [
        {what: median(own[what]) for what in ("arrival", "deal", "key", "popup")} for own in costs
    ]
