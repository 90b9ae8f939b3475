"""A game's transcript, and the ways to take it away."""

import asyncio
from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from forty_tui.player.saves.entry import Entry
from forty_tui.player.saves.library import LONGEST_PATH, Export
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import clipped
from forty_tui.ui.toolkit.bars import TITLE_WIDTH
from forty_tui.ui.toolkit.dialogs import TextDialog
from forty_tui.ui.toolkit.form import TextField
from forty_tui.ui.toolkit.page import Page


class ExportScreen(Page):
    fits_upright = True

    def __init__(self, entry: Entry, title: str, export: Export) -> None:
        super().__init__()
        self._entry = entry
        self._game = clipped(title, TITLE_WIDTH)
        self._export = export

    def titles(self) -> tuple[str, str, str]:
        return self.say("Export"), self._game, ""

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(self._export.transcript, markup=False))

    def keys(self) -> list[Key]:
        say = self.say
        keys = [
            Key("up,down", say("scroll"), say("Scroll the transcript")),
            Key("c", say("copy"), say("Copy the transcript"), self._copy),
        ]
        if not self.player.remote:
            about = say("Write the transcript to a file")
            keys.append(Key("t", say("text file"), about, self._write_transcript))
            if self._export.finished:
                about = say("Write the game to a file that a friend can replay")
                keys.append(Key("g", say("game file"), about, self._write_save))
        return [*keys, *super().keys()]

    def _copy(self) -> None:
        self.app.copy(self._export.transcript)

    def _write_transcript(self) -> None:
        write = partial(self.player.library.write_transcript, self._export)
        self._ask(self.say("Export the transcript"), ".txt", write)

    def _write_save(self) -> None:
        write = partial(self.player.library.write_save, self._entry)
        self._ask(self.say("Export the game"), ".json", write)

    def _ask(self, title: str, ending: str, write: Callable[[str], str]) -> None:
        say = self.say
        field = TextField(say("File"), self._export.name + ending, limit=LONGEST_PATH)

        async def work() -> None:
            file = await asyncio.to_thread(write, field.text)
            self.notify(say("Written to {file}", file=file), markup=False)

        self.open(TextDialog(title, field, work, say("Write"), say("Cancel")))
