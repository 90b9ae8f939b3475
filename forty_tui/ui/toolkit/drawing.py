"""A widget that paints itself on a canvas, and sends only what changed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from textual import events, on
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from forty_tui.ui.base_app import BaseApp
from forty_tui.ui.internals.key_order import KeyOrderScreen
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas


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

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._canvas: Canvas | None = None
        self._content: object = None
        self._under_mouse: object = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """Paint again, once, after whatever else is changing just now."""
        if self.is_attached and self._canvas is not None:
            cast(DrawingScreen, self.screen).repaint_soon(self)

    def redraw_for(self, content: object) -> None:
        if content != self._content:
            self._content = content
            self.redraw()

    def render_line(self, y: int) -> Strip:
        return self._current().strip(y)

    @property
    def bare(self) -> bool:
        """With no border, tint or filter of ours to add, Textual's pass over a line is skipped."""
        styles = self.styles
        return not (any(styles.gutter) or styles.tint.a or len(self.get_line_filters()) > 1)

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self.bare:
            return super().render_lines(crop)
        canvas = self._current()
        return [canvas.strip(y).crop(crop.x, crop.right) for y in crop.line_range]

    def on_click(self, event: events.Click) -> None:
        target = self._target(event) if event.button == 1 else None
        if isinstance(target, Key):
            cast(DrawingScreen, self.screen).press(target)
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

    def repaint(self) -> list[tuple[Offset, Strip]]:
        """Paint now. Give what changed if the app can draw it at once, or else tell Textual."""
        old = self._canvas
        if old is None or not self._fits(old):
            self._canvas = None
            self.refresh()
            return []
        self._canvas = canvas = Canvas(old.palette, old.width, old.height, self.bg)
        self.paint(canvas)
        if not (changes := canvas.changes_since(old)):
            return []
        if not self.bare or (corner := self.app.place_in_view(self)) is None:
            self.refresh(*changes)
            return []
        return [(corner + at.offset, canvas.stretch(at.y, at.x, at.right)) for at in changes]


class DrawingScreen(KeyOrderScreen):
    """A screen that paints all its outdated drawings on one message, and not on one each."""

    app: BaseApp

    class Outdated(Message, bubble=False):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._outdated: dict[Drawing, None] = {}
        self._newly_styled = True

    def press(self, key: Key) -> None:
        """Its button was tapped."""
        raise NotImplementedError

    def repaint_soon(self, drawing: Drawing) -> None:
        if not self._outdated:
            self.post_message(self.Outdated())
        self._outdated[drawing] = None

    @on(events.ScreenResume)
    def _skip_repeated_work(self, event: events.ScreenResume) -> None:
        # Each widget was styled as it was mounted, and Textual would at once do it again.
        event.refresh_styles &= not self._newly_styled
        self._newly_styled = False
        # Textual asks for this only after its first layout, which would draw all a first time.
        self.refresh()

    async def on_drawing_screen_outdated(self) -> None:
        await self.app.turn_to_draw()
        drawings, self._outdated = self._outdated, {}
        if pieces := [piece for drawing in drawings for piece in drawing.repaint()]:
            self.app.draw_at_once(pieces)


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
