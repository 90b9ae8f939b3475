"""A widget that paints itself on a canvas, and sends only what changed."""

from collections.abc import Callable
from dataclasses import dataclass

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from forty_tui.ui.base_app import BaseApp
from forty_tui.ui.canvas import Canvas
from forty_tui.ui.keys import Key


class Drawing(Widget):
    app: BaseApp
    bg = "page"

    @dataclass
    class Clicked(Message):
        target: object
        double: bool = False
        """It is the second half of a double click."""

    @dataclass
    class Hovered(Message):
        target: object

    class Outdated(Message, bubble=False):
        pass

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._canvas: Canvas | None = None
        self._outdated = False
        self._content: object = None
        self._under_mouse: object = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """Paint again, once, after whatever else is changing just now."""
        if not self._outdated:
            self._outdated = True
            self.post_message(self.Outdated())

    def redraw_for(self, content: object) -> None:
        if content != self._content:
            self._content = content
            self.redraw()

    def render_line(self, y: int) -> Strip:
        return self._current().strip(y)

    def render_lines(self, crop: Region) -> list[Strip]:
        """With no border, tint or filter of ours to add, Textual's pass over a line is skipped."""
        styles = self.styles
        if any(styles.gutter) or styles.tint.a or len(self.get_line_filters()) > 1:
            return super().render_lines(crop)
        canvas = self._current()
        return [canvas.strip(y).crop(crop.x, crop.right) for y in crop.line_range]

    def on_click(self, event: events.Click) -> None:
        target = self._target(event) if event.button == 1 else None
        if isinstance(target, Key):
            self.app.simulate_key(target.names[0])
        elif target is not None:
            self.post_message(self.Clicked(target, double=event.chain > 1))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        before, self._under_mouse = self._under_mouse, self._target(event)
        if self._under_mouse not in (None, before):
            self.post_message(self.Hovered(self._under_mouse))

    def _target(self, event: events.MouseEvent) -> object:
        offset = event.get_content_offset(self)
        return self._canvas.target_at(*offset) if self._canvas and offset is not None else None

    def _current(self) -> Canvas:
        if self._canvas is None or not self._fits(self._canvas):
            self._canvas = self._painted()
        return self._canvas

    def _fits(self, canvas: Canvas) -> bool:
        return (canvas.width, canvas.height) == self.size and canvas.palette is self.app.palette

    def _painted(self) -> Canvas:
        canvas = Canvas(self.app.palette, *self.size, self.bg)
        self.paint(canvas)
        return canvas

    def on_drawing_outdated(self) -> None:
        self._outdated = False
        old = self._canvas
        if old is None or not self._fits(old):
            self._canvas = None
            self.refresh()
            return
        self._canvas = self._painted()
        if changes := self._canvas.changes_since(old):
            self.refresh(*changes)


class Picture(Drawing):
    """A drawing made by a function."""

    def __init__(
        self, painter: Callable[[Canvas], None], bg: str = "page", id: str | None = None
    ) -> None:
        super().__init__(id)
        self.painter = painter
        self.bg = bg

    def paint(self, canvas: Canvas) -> None:
        self.painter(canvas)
