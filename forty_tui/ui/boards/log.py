"""The play log: its latest lines beside the table, and all of it on request."""

from collections.abc import Sequence
from typing import Any

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from forty_tui.ui.boards.part import Part, V, side_ink
from forty_tui.ui.canvas import Canvas, clipped, wrapped
from forty_tui.words.narrator import Line, Narrator

NAME_WIDTH = 10


class PlayLog(Part[V, Narrator[Any]]):
    def __init__(self, narrator: Narrator[Any], lines: Sequence[Line]) -> None:
        super().__init__(narrator)
        self.lines = lines

    def draw(self, canvas: Canvas, view: V) -> None:
        canvas.heading(0, self.say("Play"))
        room = canvas.height - 1
        rows = []
        for line in self.lines[-room:]:
            name = ""
            if line.seat is not None:
                name = clipped(self.narrator.names[line.seat], NAME_WIDTH) + ":"
            texts = wrapped(f"{name} {line.text}".strip(), canvas.width, indent="  ")
            rows += [(line, name if text.startswith(name) else "", text) for text in texts]
        for y, (line, name, text) in enumerate(rows[-room:], 1):
            x = canvas.write(0, y, name, side_ink(view, line.seat or 0))
            ink = "gold" if line.scores else "soft" if line.seat is None else "ink"
            canvas.prose(x, y, text.removeprefix(name), ink)


class WholeLog(VerticalScroll):
    def __init__(self, narrator: Narrator[Any], lines: Sequence[Line]) -> None:
        rows = (
            Content.styled(narrator.spell(line), "$gold" if line.scores else "") for line in lines
        )
        super().__init__(Static(Content("\n").join(rows)))

    def on_mount(self) -> None:
        self.scroll_end(animate=False)
