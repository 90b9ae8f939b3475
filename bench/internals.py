"""What each replacement of Textual's insides buys: a server without it, against one with all."""

import asyncio
import re
import signal
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.changes import count_objects_on_signal
from bench.costs import costs_of
from bench.report import report
from forty_tui.ui.internals.app import AdaptedApp
from forty_tui.ui.internals.replacements import REPLACEMENTS
from tests.server.changes import same_cards
from tests.server.harness import Server, serving


def without_direct_drawing() -> None:
    AdaptedApp.place_in_view = lambda app, widget: None


def without(replacement: object) -> None:
    REPLACEMENTS.remove(replacement)


async def objects_in(server: Server) -> int:
    server.process.send_signal(signal.SIGUSR1)
    await server.wait_for_log("Objects:")
    return int(re.search(r"Objects: (\d+)", server.log)[1])


async def run() -> None:
    cases = {"with all": [], "again": [], "without draw_at_once": [without_direct_drawing]}
    cases |= {f"without {each.__name__}": [partial(without, each)] for each in REPLACEMENTS}
    async with AsyncExitStack() as stack:
        folder, servers = stack.enter_context(TemporaryDirectory()), []
        for name, changes in cases.items():
            before = same_cards, count_objects_on_signal, *changes
            started = serving(Path(folder, name), before=before, per_address=500)
            servers.append(await stack.enter_async_context(started))
        costs, objects = await costs_of(servers), [await objects_in(each) for each in servers]
    for what, seconds in costs[0].items():
        report(f"with all: {what}, processor time", seconds * 1000, "ms")
    report("with all: objects in use", objects[0])
    for name, own, count in list(zip(cases, costs, objects, strict=True))[1:]:
        ratios = "  ".join(f"{what} {own[what] / costs[0][what]:.2f}" for what in own)
        print(f"  {name:<34}{ratios}  objects {count / objects[0]:.2f}")


def main() -> None:
    asyncio.run(run())
