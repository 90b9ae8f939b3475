"""How the list of saves and the home screen bear thousands of saves."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.report import report
from bench.screen import seconds_until
from tests.stacking import saved_game
from tests.terminal import FORTY, Terminal

FEW, MANY = 500, 5000


def fill(home: Path, count: int, unfinished: bool) -> str:
    """Whole games of both kinds, and perhaps a last one that can be continued."""
    games = []
    for seed in range(10):
        saved_game(home / "saves/0.json", ("forty", "forty-five")[seed % 2], 10_000, seed=seed)
        games.append((home / "saves/0.json").read_bytes())
    for n in range(count):
        (home / f"saves/{n}.json").write_bytes(games[n % len(games)])
    if unfinished:
        saved_game(home / f"saves/{count - 1}.json")
    return str(home)


def wait(terminal: Terminal, key: str, sign: str) -> float:
    start = time.perf_counter()
    terminal.press(key)
    terminal.wait_for(sign)
    return time.perf_counter() - start


def open_list(home: str, count: int) -> tuple[float, float, float]:
    """Seconds from the key at home to the first rows and to the whole list; then to filter it."""
    with Terminal(*FORTY, home=home) as terminal:
        terminal.wait_for("Saved games")
        terminal.settle()
        lines = [line.strip() for line in terminal.text.splitlines()]
        top = next(n for n, line in enumerate(lines) if line.startswith("Continue"))
        saved = next(n for n, line in enumerate(lines) if line.startswith("Saved games"))
        terminal.press(*["down"] * (saved - top))
        terminal.settle()
        first = wait(terminal, "enter", "Last played")
        whole = first + wait(terminal, "", f"{count} games")
        wait(terminal, "/", "enter done")
        terminal.settle()
        return first, whole, wait(terminal, "v", f" of {count}")


def main() -> None:
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        homes = {count: fill(root / str(count), count, True) for count in (FEW, MANY)}
        runs = [{count: open_list(home, count) for count, home in homes.items()} for _ in range(5)]
        stages = ("first rows", "whole list and record", "a key in the filter")
        for n, (stage, most) in enumerate(zip(stages, (None, MANY / FEW, None), strict=True)):
            few, many = (median(run[count][n] for run in runs) for count in homes)
            report(f"{stage}, {FEW} saves", few * 1000, "ms")
            report(f"{stage}, {MANY} saves", many * 1000, "ms")
            report("ratio", many / few, "x", most=most)

        cases = {
            "no saves": str(root / "none"),
            f"{MANY} saves": homes[MANY],
            f"{MANY} saves, all finished": fill(root / "finished", MANY, False),
        }
        times: dict[str, list[float]] = {case: [] for case in cases}
        for _ in range(7):
            for case, home in cases.items():
                times[case].append(seconds_until("Play Forty", *FORTY, home=home))
        for n, case in enumerate(cases):
            report(f"home screen, {case}", median(times[case]) * 1000, "ms")
            if n:
                report("ratio", median(times[case]) / median(times["no saves"]), "x", most=1.2)
