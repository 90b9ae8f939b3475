"""A replay's buttons and its slider, for a finger."""

from textual.geometry import Region

from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.toolkit.buttons import HEIGHT, Button, draw_buttons
from forty_tui.ui.toolkit.drawing import Drawing

PAIR = 11
"""The width of two buttons."""


class Transport(Drawing):
    """A tap on the slider picks a stop. Beside the table, the move list and the chart do that."""

    def __init__(self, last: int) -> None:
        super().__init__()
        self._last = last
        self._at = 0

    def follow(self, at: int) -> None:
        self._at = at
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        signs = {"up": "‹‹", "left": "‹", "right": "›", "down": "››"}
        buttons = [Button(sign, Key(key, "", ""), key == "right") for key, sign in signs.items()]
        if not self.app.upright:
            draw_buttons(canvas, Region(0, 0, canvas.width, HEIGHT), buttons)
            return
        draw_buttons(canvas, Region(0, 0, PAIR, HEIGHT), buttons[:2])
        draw_buttons(canvas, Region(canvas.width - PAIR, 0, PAIR, HEIGHT), buttons[2:])
        left, steps = PAIR + 1, canvas.width - 2 * PAIR - 3
        done = round(self._at * steps / max(self._last, 1))
        x = canvas.write(left, 1, "━" * done + "●", "gold")
        canvas.write(x, 1, "─" * (steps - done), "soft")
        for n in range(steps + 1):
            canvas.targets.append((Region(left + n, 0, 1, HEIGHT), round(n * self._last / steps)))
