"""The lines above and below every screen."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual.geometry import Region

from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, clipped
from forty_tui.ui.toolkit.buttons import STACKED_HEIGHT, button_width, draw_button, spread, stacked
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.words.translator import Words, sentence

GAP = 2
TITLE_WIDTH = 40
"""The most that a screen gives to a save's title in the bar."""
WAYS_OUT = ("escape", "question_mark")
"""Their buttons are never dropped: the way back, and the way to all the others."""


class TitleBar(Drawing):
    bg = "bar"

    def __init__(
        self, titles: Callable[[], tuple[str, str, str]], aside: Sequence[str] = ()
    ) -> None:
        """`aside` is one more note, worded at several lengths. The first that fits is shown."""
        super().__init__()
        self._aside = aside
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
        (clock, urgent), right = self._clock, canvas.width - cell_len(self._clock[0])
        fg, bg = ("on-alarm", "alarm") if urgent else ("on-gold", "gold")
        canvas.write(right, 0, clock, fg, bg, bold=True)
        if canvas.height > 1:
            room, status = right - 2, clipped(status, canvas.width - 2)
            crowded = cell_len(f"{title} · {subtitle}") > room
            if crowded and cell_len(subtitle + status) + GAP * bool(status) <= canvas.width - 2:
                canvas.write(1, 1, subtitle, "soft")
                canvas.end_at(canvas.width - 1, 1, status, "ink", bold=True)
                subtitle = ""
            else:
                canvas.write(1, 1, status, "ink", bold=True)
        else:
            status = clipped(status, canvas.width // 2)
            room = right - cell_len(status) - GAP - 1
            canvas.end_at(right - 1, 0, status, "ink", bold=True)
        if subtitle and cell_len(f"{title} · {subtitle}") > room:
            # The screen itself shows what the title says, but not what follows it.
            canvas.write(1, 0, clipped(subtitle, room), "soft")
        else:
            x = canvas.write(1, 0, clipped(title, room), "gold", bold=True)
            x = canvas.write(x, 0, subtitle and f" · {subtitle}", "soft")
            notes = (f" · {text}" for text in self._aside)
            canvas.write(x, 0, next((n for n in notes if x + cell_len(n) <= room + 1), ""), "soft")


class KeyBar(Drawing):
    bg = "bar"

    def __init__(
        self, keys: Callable[[], Sequence[Key]], places: Callable[[], Sequence[Key]]
    ) -> None:
        """The buttons are laid out for `places`, if it gives any. Those not on offer leave gaps."""
        super().__init__()
        self._keys, self._places = keys, places

    def paint(self, canvas: Canvas) -> None:
        if self.app.large_targets:
            self._paint_buttons(canvas)
        else:
            self._paint_keys(canvas)

    def _paint_buttons(self, canvas: Canvas) -> None:
        offered = _buttons(self._keys())
        keys = _buttons(self._places()) or list(offered)
        keys.sort(key=lambda key: {"escape": -1, "question_mark": 1}.get(key.keys, 0))
        sideways = self.app.sideways
        while _too_many(keys, canvas, sideways):
            spare = [key for key in keys if key.keys not in WAYS_OUT]
            if not spare:
                break
            last = ([key for key in spare if key.optional] or spare)[-1]
            # One of a pair, such as ← without →, would make no sense.
            keys = [key for key in keys if key is not last and not _paired(key, last)]
        room = Region(0, 0, canvas.width, canvas.height)
        places = stacked(len(keys), room) if sideways else spread([k.label for k in keys], room)
        place_of = {key.keys: place for key, place in zip(keys, places, strict=True)}
        for key in offered:
            if place := place_of.get(key.keys):
                draw_button(canvas, place, sentence(key.label), key, lit=key.keys == "enter")

    def _paint_keys(self, canvas: Canvas) -> None:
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


def _too_many(keys: Sequence[Key], canvas: Canvas, sideways: bool) -> bool:
    if sideways:
        return len(keys) * STACKED_HEIGHT > canvas.height
    return sum(button_width(key.label) for key in keys) > canvas.width + 1


def _buttons(keys: Sequence[Key]) -> list[Key]:
    return [button for key in keys for button in key.buttons() if button.label]


def _width(key: Key, words: Words) -> int:
    return cell_len(f"{key.shown(words)} {key.label}")


def _paired(one: Key, other: Key) -> bool:
    return one.act_on is not None and one.act_on is other.act_on
