"""How the list of saves, the home screen and the progress page bear thousands of saves."""

import asyncio
import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.report import report
from bench.screen import seconds_until
from forty_tui.player.learn.progress_report import ProgressReport
from forty_tui.storage.position import Position
from forty_tui.storage.progress import MOST_MISTAKES, MOST_REVIEWS, Mistake, Reviewed
from forty_tui.storage.progress_file import ProgressFile
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from tests.players import player_in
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
    """Seconds from the menu's key to the first rows and to the whole list; then to filter it."""
    with Terminal(*FORTY, home=home) as terminal:
        terminal.wait_for("Your games")
        terminal.settle()
        terminal.press("end", "up", "enter")
        terminal.wait_for("Resume, replay")
        terminal.settle()
        first = wait(terminal, "enter", "Last played")
        whole = first + wait(terminal, "", f"{count} games")
        wait(terminal, "/", "enter done")
        terminal.settle()
        return first, whole, wait(terminal, "v", f" of {count}")


def add_progress(home: Path) -> None:
    """The most that is ever kept of reviews and mistakes."""
    store, record = Store(home), Record.read(home / "saves/0.json")
    reviewed = Reviewed(played=record.updated, accuracy=0.8, costs={"throw": 0.1})
    position = Position.before(len(record.match.moves), record.match)
    mistake = Mistake(theme="throw", move=record.match.moves[-1], position=position)
    reviews = {str(n): reviewed for n in range(MOST_REVIEWS)}
    mistakes = {f"{n}/1": mistake for n in range(MOST_MISTAKES)}
    ProgressFile(store).change([lambda progress: progress.add_reviews(reviews, mistakes)])


async def read_progress(home: Path) -> tuple[float, float]:
    """Seconds of processor time for the whole list, and for all of the progress page."""
    start = time.process_time()
    player_in(home).library.saves()
    listed, player = time.process_time(), player_in(home)
    async for _ in ProgressReport(player, await player.progress.read()).of_saves():
        pass
    return listed - start, time.process_time() - listed


def progress() -> None:
    with TemporaryDirectory() as scratch:
        without, kept, few = (Path(scratch, name) for name in ("without", "kept", "few"))
        homes = fill(without, MANY, True), fill(kept, MANY, True)
        add_progress(kept)
        runs = [
            [(seconds_until("Play Forty", *FORTY, home=h), open_list(h, MANY)[1]) for h in homes]
            for _ in range(5)
        ]
        for n, stage in enumerate(("home screen", "whole list")):
            ratio = median(with_it[n] / bare[n] for bare, with_it in runs)
            report(f"{stage}, {MANY} saves, with progress against none", ratio, "x", most=1.1)
        ratio = median(
            page / listing for listing, page in (asyncio.run(read_progress(kept)) for _ in range(3))
        )
        report(f"progress page against the list, {MANY} saves", ratio, "x", most=2)
        first_opening(few)


def first_opening(home: Path) -> None:
    fill(home, FEW, True)
    listing, page = asyncio.run(read_progress(home))
    report(f"the same at its first opening, {FEW} saves", page / listing, "x", most=2)
    report("for each save", page / FEW * 1000, "ms")
    for path in Store(home).paths():
        save = json.loads(path.read_bytes())
        del save["summary"]["counts"]
        path.write_text(json.dumps(save))
    _, page = asyncio.run(read_progress(home))
    report("for each older save, which it replays", page / FEW * 1000, "ms")


def main() -> None:
    home_and_list()
    progress()


def home_and_list() -> None:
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
