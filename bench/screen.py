"""How soon cards show, and how much the screen sends."""

import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from bench.report import report
from tests.terminal import FORTY, Terminal

BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("ready")
Bare().run()
"""


def seconds_until(sign: str, *command: str, home: str, **env: str) -> float:
    start, seen = time.perf_counter(), b""
    with Terminal(*command, home=home, **env) as terminal:
        while sign.encode() not in seen:
            seen += terminal.read_raw(1)
            assert time.perf_counter() - start < 30, seen
        return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as home:
        bare, forty = [], []
        for _ in range(11):
            bare.append(seconds_until("ready", sys.executable, "-c", BARE, home=home))
            forty.append(seconds_until("♥", *FORTY, "play", "forty", "--seed", "3", home=home))
        report("bare Textual app, to its first text", median(bare) * 1000, "ms")
        report("forty play forty, to its first cards", median(forty) * 1000, "ms")
        report("ratio", median(forty) / median(bare), "x", most=2)

        for size in ((80, 24), (140, 45)):
            sent, idle = [], 0
            for game in ("forty", "forty-five"):
                play = (*FORTY, "play", game, "--seed", "3", "--speed", "instant")
                with Terminal(*play, home=home, size=size, COLORTERM="truecolor") as terminal:
                    for _ in range(3):
                        terminal.wait_for("←→ select")
                        terminal.settle()
                        for _ in range(5):
                            terminal.press("right")
                            sent.append(len(terminal.settle(0.1)))
                        terminal.press("enter")
                        terminal.settle()
                    idle += len(terminal.read(2))
            where = f"{size[0]}x{size[1]}"
            report(f"moving the selection at {where}, worst", max(sent) / 1000, "kB", most=6)
            report(f"idle for 4 s at {where}", idle, "bytes", most=0)
