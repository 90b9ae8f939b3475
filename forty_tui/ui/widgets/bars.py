"""The lines above and below every screen."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual.geometry import Region

from forty_tui.ui.canvas import Canvas, clipped
from forty_tui.ui.keys import Key
from forty_tui.ui.widgets.drawing import Drawing
from forty_tui.words.translator import Words

GAP = 2
TITLE_WIDTH = 40
"""The most that a screen gives to a save's title in the bar."""


class TitleBar(Drawing):
    bg = "bar"

    def __init__(self, titles: Callable[[], tuple[str, str, str]]) -> None:
        super().__init__()
        self._titles = titles
        self._clock = "", False
        self._worded: tuple[str, str, str] | None = None

    def redraw(self) -> None:
        self._worded = None
        super().redraw()

    def show_clock(self, text: str, urgent: bool) -> None:
        if (text, urgent) != self._clock:
            self._clock = text, urgent
            # It ticks for everyone each second, and the titles cost more to word than to paint.
            super().redraw()

    def paint(self, canvas: Canvas) -> None:
        title, subtitle, status = self._worded = self._worded or self._titles()
        status = clipped(status, canvas.width // 2)
        (clock, urgent), right = self._clock, canvas.width - cell_len(self._clock[0])
        fg, bg = ("on-alarm", "alarm") if urgent else ("on-gold", "gold")
        canvas.write(right, 0, clock, fg, bg, bold=True)
        room = right - cell_len(status) - GAP - 1
        if subtitle and cell_len(f"{title} · {subtitle}") > room:
            # The screen itself shows what the title says, but not what follows it.
            canvas.write(1, 0, clipped(subtitle, room), "soft")
        else:
            x = canvas.write(1, 0, clipped(title, room), "gold", bold=True)
            canvas.write(x, 0, subtitle and f" · {subtitle}", "soft")
        canvas.end_at(right - 1, 0, status, "ink", bold=True)


class KeyBar(Drawing):
    bg = "bar"

    def __init__(self, keys: Callable[[], Sequence[Key]]) -> None:
        super().__init__()
        self._keys = keys

    def paint(self, canvas: Canvas) -> None:
        words = self.app.player.words
        keys = [key for key in self._keys() if key.label]
        # Never cropped: optional keys are dropped first, and then others from the middle.
        while keys and sum(_width(key, words) + GAP for key in keys) > canvas.width:
            optional = [key for key in keys if key.optional]
            keys.remove(optional[-1] if optional else keys[(len(keys) - 1) // 2])
        x = 1
        for key in keys:
            if len(key.names) == 1:
                canvas.targets.append((Region(x, 0, _width(key, words), 1), key))
            x = canvas.write(x, 0, key.shown(words), "gold", bold=True)
            x = canvas.write(x + 1, 0, key.label, "ink") + GAP


def _width(key: Key, words: Words) -> int:
    return cell_len(f"{key.shown(words)} {key.label}")
