"""`forty review` beside an older commit's, which gave every move the same search.

It needs the repository's history, and takes about ten minutes.
"""

import json
import os
import re
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.report import report

OLD_COMMIT = "7772ffc"
ROOT = Path(__file__).parent.parent
FIRST_SEED = 9_000_000
TABLES = {
    "Forty": (6, "forty", {}),
    "Forty, a Quito mesa": (4, "forty", {"players": 4, "preset": "quito"}),
    "Forty Five": (20, "forty-five", {}),
    "Forty Five, to two games": (4, "forty-five", {"options": {"games_to_win": 2}}),
    "Twenty Five": (20, "twenty-five", {}),
    "120": (6, "120", {}),
    "110": (4, "110", {}),
}
"""How many games of each, and how they are set up."""
PLAY = """
import json, sys
from forty_tui import Game, make_bot

path, name, table, seed = json.loads(sys.argv[1])
game, others = Game(name, seed=seed, **table), make_bot("regular", seed)
reviewed = make_bot("beginner" if seed % 2 else "regular", seed)
while game.turn is not None:
    game.play((others if game.turn else reviewed).choose(game.view(game.turn)))
game.save(path)
"""
"""The older commit plays the games, since it cannot read a newer save."""


class Run(NamedTuple):
    text: str
    processor: float
    elapsed: float

    @property
    def slips(self) -> dict[str, str]:
        """The grades, by move."""
        return dict(re.findall(r"^Move (\d+)\. .*: (\w+), from", self.text, re.MULTILINE))

    def percent(self, after: str) -> int:
        return int(re.findall(rf"{after} ([-+]?\d+)%", self.text)[0])


class Game(NamedTuple):
    old: Run
    new: Run
    as_json: Run


def python(tree: Path, scratch: Path, *arguments: str) -> Run:
    """With compiled modules, as an installed copy has, and with no review kept from before."""
    with TemporaryDirectory() as home:
        settings = {
            "FORTY_HOME": home,
            "LC_ALL": "C.UTF-8",
            "PYTHONPATH": str(tree),
            "PYTHONPYCACHEPREFIX": str(scratch / "compiled"),
            "PYTHONDONTWRITEBYTECODE": "",
        }
        before, start = processor_seconds(), time.perf_counter()
        text = subprocess.check_output(
            [sys.executable, *arguments], cwd=tree, env=os.environ | settings, encoding="utf-8"
        )
        return Run(text, processor_seconds() - before, time.perf_counter() - start)


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def reviewed(scratch: Path, name: str, table: dict, seed: int) -> Game:
    old, save = scratch / "old", str(scratch / "game.json")
    python(old, scratch, "-c", PLAY, json.dumps([save, name, table, seed]))
    command = "-m", "forty_tui", "review", save
    return Game(
        python(old, scratch, *command),
        python(ROOT, scratch, *command),
        python(ROOT, scratch, *command, "--json"),
    )


def report_speed(title: str, games: list[Game]) -> None:
    old, new, as_json = (fmean(run.processor for run in runs) for runs in zip(*games, strict=True))
    elapsed = fmean(game.old.elapsed for game in games) / fmean(game.new.elapsed for game in games)
    report(f"{title}: {old:.2f} s of processor time, now {new:.2f}", old / new, "x", least=3)
    report("  by the clock", elapsed, "x")
    report(f"  with --json, {as_json:.2f} s", old / as_json, "x")


def report_agreement(games: list[Game]) -> None:
    grades = [(old, game.new.slips.get(n)) for game in games for n, old in game.old.slips.items()]
    serious = [new for old, new in grades if old != "inaccuracy"]
    if serious:
        what = f"  of {len(serious)} mistakes and blunders, still slips"
        report(what, 100 * fmean(map(bool, serious)), "%", least=95)
        same = fmean(old == new for old, new in grades)
        report(f"  of {len(grades)} slips, with the same grade", 100 * same, "%")
    added = sum(len(game.new.slips.keys() - game.old.slips.keys()) for game in games)
    report("  slips that are new", added)
    accuracy = [game.new.percent("Accuracy") - game.old.percent("Accuracy") for game in games]
    cards = [
        100 * json.loads(game.as_json.text)["split"]["cards"] - game.old.percent("the cards")
        for game in games
    ]
    for what, changes in (("accuracy", accuracy), ("the split's `cards`", cards)):
        size = fmean(map(abs, changes))
        report(f"  mean change in {what} ({size:.1f} up or down)", fmean(changes), "points")


def main() -> None:
    with TemporaryDirectory() as folder:
        scratch, everything = Path(folder), []
        (scratch / "old").mkdir()
        archive = subprocess.check_output(["git", "archive", OLD_COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=scratch / "old", check=True)
        # These are not timed. They compile the modules.
        for name, near_the_end in (
            ("forty", [30, 30]),
            ("forty-five", [40] * 3),
            ("120", [100] * 2),
        ):
            reviewed(scratch, name, {"scores": near_the_end}, 0)
        for title, (count, name, table) in TABLES.items():
            games = [reviewed(scratch, name, table, FIRST_SEED + n) for n in range(count)]
            report_speed(title, games)
            report_agreement(games)
            everything += games
        print("  All games")
        report_agreement(everything)
