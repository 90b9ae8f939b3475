"""The results of a search in the rulebook."""

from collections.abc import Sequence

from textual.geometry import Region

from forty_tui.rulebook.search import Hit, found_in
from forty_tui.ui.keys import direction
from forty_tui.ui.paint.canvas import Canvas, clipped, wrapped
from forty_tui.ui.screens.rulebook.section_text import highlight
from forty_tui.ui.toolkit.drawing import Drawing

HIT_HEIGHT = 3
LEAD_IN = 16
"""About how much of a passage is shown before the word that was found."""


class Results(Drawing):
    """The passages found, a screenful at a time."""

    def __init__(self) -> None:
        super().__init__()
        self.sought = ""
        self.hits: Sequence[Hit] = ()
        self.index = 0

    def show(self, sought: str, hits: Sequence[Hit]) -> None:
        self.sought, self.hits, self.index = sought, hits, 0
        self.redraw()

    def step(self, key: str) -> None:
        self.index = max(min(self.index + direction(key), len(self.hits) - 1), 0)
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.step("down")

    def on_mouse_scroll_up(self) -> None:
        self.step("up")

    def paint(self, canvas: Canvas) -> None:
        say = self.app.player.words.say
        if not self.hits:
            hint = say("Type a word, in English or Spanish: jink, caída, ace…")
            nothing = say("Nothing found. Try a shorter word.")
            text = nothing if self.sought.strip() else hint
            for y, line in enumerate(wrapped(text, canvas.width - 1)):
                canvas.write(1, y, line, "soft")
            return
        place = say("{number} of {total} found", number=self.index + 1, total=len(self.hits))
        canvas.write(2, 0, place, "soft")
        room = max((canvas.height - 1) // HIT_HEIGHT, 1)
        first = self.index - self.index % room
        for n, hit in enumerate(self.hits[first : first + room]):
            self._hit(canvas, 2 + n * HIT_HEIGHT, hit, chosen=first + n == self.index)

    def _hit(self, canvas: Canvas, y: int, hit: Hit, chosen: bool) -> None:
        region = Region(0, y, canvas.width, HIT_HEIGHT - 1)
        canvas.targets.append((region.grow((0, 0, 1, 0)), hit))
        if chosen:
            canvas.fill(region, "bar")
            canvas.write(0, y, "›", "gold", bold=True)
        x = canvas.write(2, y, hit.section.title, "gold" if chosen else "ink", bold=True)
        canvas.write(x, y, f" · {self.app.player.words.game(hit.section.game)}", "soft")
        canvas.prose(2, y + 1, self._excerpt(hit.text, canvas.width - 2), "ink")
        highlight(canvas, y + 1, self.sought)

    def _excerpt(self, text: str, width: int) -> str:
        found = found_in(text, self.sought)[0]
        start = text.rfind(" ", 0, max(found.start - LEAD_IN, 0)) + 1
        return clipped("…" + text[start:] if start and found.stop >= width else text, width)
