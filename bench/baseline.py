"""Start-up and a key's cost, against an older tree. `BASELINE` names its commit or its folder."""

import asyncio
import os
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.costs import costs_of
from bench.report import report
from bench.screen import seconds_until
from tests.server.harness import ROOT, serving
from tests.terminal import Terminal

BASELINE = os.environ.get("BASELINE", "7772ffc")
FORTY = (sys.executable, "-P", "-m", "forty_tui")
DEAL = (*FORTY, "play", "forty", "--seed", "3")
STARTS, KEYS = 21, 60
MOST = 1.03
"""No worse, to within what two runs of one tree differ by."""


def older_tree(scratch: Path) -> Path:
    if Path(BASELINE).is_dir():
        return Path(BASELINE).resolve()
    files = subprocess.check_output(["git", "archive", BASELINE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=files, cwd=scratch, check=True)
    return scratch


def compare(what: str, now: float, then: float) -> None:
    report(f"{what} ({now * 1000:.1f} ms, {then * 1000:.1f} ms)", now / then, "x", most=MOST)


def start_up(trees: list[Path]) -> None:
    for what, sign, command in (("home", "Play Forty", FORTY), ("first deal", "♥", DEAL)):
        times = defaultdict(list)
        for _ in range(STARTS):
            for n, tree in enumerate(trees):
                with TemporaryDirectory() as home:
                    times[n].append(seconds_until(sign, *command, home=home, PYTHONPATH=str(tree)))
        compare(f"start-up to {what}", *map(median, times.values()))


def local_key(tree: Path) -> float:
    """Seconds from an arrow until the last of its answer."""
    times = []
    with TemporaryDirectory() as home, Terminal(*DEAL, home=home, PYTHONPATH=str(tree)) as terminal:
        terminal.wait_for("←→ select")
        terminal.settle()
        for _ in range(KEYS):
            start = end = time.perf_counter()
            terminal.press("right")
            while terminal.read_raw(0.05):
                end = time.perf_counter()
            times.append(end - start)
    return median(times)


async def on_a_server(trees: list[Path], scratch: Path) -> None:
    now, then = (
        serving(scratch / str(n), tree=tree, per_address=500) for n, tree in enumerate(trees)
    )
    async with now as newer, then as older:
        costs, old_costs = await costs_of([newer, older])
    for what in costs:
        compare(f"a server's processor time: {what}", costs[what], old_costs[what])


def main() -> None:
    with TemporaryDirectory() as old, TemporaryDirectory() as scratch:
        trees = [ROOT, older_tree(Path(old))]
        start_up(trees)
        compare("a local key, to its paint", *map(local_key, trees))
        asyncio.run(on_a_server(trees, Path(scratch)))
