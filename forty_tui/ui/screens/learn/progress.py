"""How the player is getting on."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from forty_tui.player.learn.progress_report import ProgressReport, Section
from forty_tui.player.sheets import Activity, making
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.learn.puzzle import tell_fault
from forty_tui.ui.toolkit.chart import Chart, Series
from forty_tui.ui.toolkit.page import Page

SECTIONS = 4


class ProgressScreen(Page):
    _report: ProgressReport | None = None

    def titles(self) -> tuple[str, str, str]:
        return self.say("Progress"), "", ""

    def body(self) -> ComposeResult:
        yield VerticalScroll(Grid(*(Static() for _ in range(SECTIONS))), id="progress")

    def keys(self) -> list[Key]:
        say, report = self.say, self._report
        keys = [Key("up,down", "", say("Scroll")), *super().keys()]
        if report and report.costliest:
            about = say("Practise what costs you most")
            practise = making(lambda: Activity("puzzles", report.practise()))
            keys.insert(0, Key("p", say("practise"), about, partial(self.follow, practise)))
        return keys

    def on_mount(self) -> None:
        self.attempt(self._read)

    async def _read(self) -> None:
        report = self._report = ProgressReport(self.player, await self.player.progress.read())
        tell_fault(self)
        if len(report.accuracies) > 1:
            shares = [100 * each for each in report.accuracies]
            chart = Chart([Series(self.say("Accuracy, game by game"), "gold", shares)], 100, "%")
            chart.cursor, chart.floor = len(shares) - 1, 50 * (min(shares) >= 50)
            await self.query_one("#progress").mount(chart, before=0)
        self._show(report.of_reviews)
        self.refresh_bars()
        async for sections in report.of_saves():
            self._show([*report.of_reviews, *sections])

    def _show(self, sections: Sequence[Section]) -> None:
        for text, (title, lines) in zip(
            self.query("Grid Static").results(Static), sections, strict=False
        ):
            text.update(Content.assemble((title, "bold $gold"), "\n", "\n".join(lines)))
