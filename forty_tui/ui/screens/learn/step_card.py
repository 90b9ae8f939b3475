"""The lesson's text, on a card beside the table."""

from textual.geometry import Region, Size

from forty_tui.lessons.course import Ask, Tell, worded
from forty_tui.ui.boards.part import BoardPart
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, clipped, wrapped
from forty_tui.words.narrator import Narrator, V


class StepCard(BoardPart[V, Narrator[V]]):
    bg = "ivory"
    step: Tell | Ask | None = None
    go_on_key: Key | None = None

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 1 + len(self._lines(width - 2))

    def _lines(self, width: int) -> list[str]:
        text = worded(self.narrator.words, self.step.text, self.app.touch) if self.step else ""
        return wrapped(text, width)

    def draw(self, canvas: Canvas, view: V) -> None:
        if self.step is None:
            return
        width = canvas.width - 2
        canvas.fill(Region(0, 0, canvas.width, 1), "gold")
        canvas.write(1, 0, clipped(self.say(self.step.title), width), "on-gold", bold=True)
        lines = self._lines(width)
        # The blank rows above and below the text are dropped for a long one.
        top = 2 if len(lines) + 4 <= canvas.height else 1
        for y, line in enumerate(lines, top):
            canvas.prose(1, y, line, "black", chips=True)
        if self.go_on_key and self.app.large_targets:
            # The key bar has a button for it.
            canvas.targets.append((self.size.region, self.go_on_key))
        elif key := self.go_on_key:
            y = min(top + len(lines) + 1, canvas.height - 1)
            label = f" {key.shown(self.narrator.words)}  {key.label} "
            end = canvas.write(1, y, label, "on-gold", "gold", bold=True)
            canvas.targets.append((Region(1, y, end - 1, 1), key))
