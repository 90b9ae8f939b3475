"""What an app needs from Textual that has no public name."""

import sys
import traceback
from collections.abc import Sequence
from typing import Any, cast

from rich.text import Text
from textual import events
from textual.app import App
from textual.geometry import Offset
from textual.strip import Strip
from textual.widget import Widget

from forty_tui.ui.internals.replacements import adapt_textual


class AdaptedApp(App[None]):
    def __init__(self) -> None:
        adapt_textual()
        super().__init__()

    def _fatal_error(self) -> None:
        # Textual's own report prints local variables, and so cards of a game that will be resumed.
        self.panic(Text(traceback.format_exc()))

    async def on_event(self, event: events.Event) -> None:
        if event.is_forwarded or not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
        elif not (isinstance(event, events.Key) and await self._check_bindings(event.key, True)):
            # Not to the focus, which an earlier key may be about to move. See KeyOrderScreen.
            self.screen._forward_event(event)

    def place_in_view(self, widget: Widget) -> Offset | None:
        """The widget's corner, if all of it is on show and nothing lies over it."""
        screen = widget.screen
        if self._batch_count or screen is not self.screen or screen._repaint_required:
            return None
        in_view = screen._compositor.visible_widgets
        if widget not in in_view:
            return None
        region, clip = in_view[widget]
        front = next(each for each, (other, _) in in_view.items() if region.overlaps(other))
        if front is not widget or not clip.contains_region(region) or not widget.visible:
            return None
        # Textual's copy of its lines is about to fall behind.
        widget._styles_cache.clear()
        return region.offset

    def draw_at_once(self, pieces: Sequence[tuple[Offset, Strip]]) -> None:
        """Textual's way takes three messages for each widget, a timer, and a pass over them all."""
        if self._driver and self._running:
            drawn = (_move_to(at) + piece.render(self.console) for at, piece in pieces)
            self._driver.write("".join(drawn) + _move_to(self.cursor_position))


class SharedProcessApp(App[None]):
    """An app that shares its process with others."""

    failure: Exception | None = None

    def leave_streams_alone(self) -> None:
        """Textual would point the process's streams at this app, and so keep it after its end."""
        self._capture_stdout = cast(Any, sys.stdout)
        self._capture_stderr = cast(Any, sys.stderr)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints local variables, and so hidden cards.
        self.failure = self.failure or error
        self.panic()


def _move_to(place: Offset) -> str:
    return f"\x1b[{place.y + 1};{place.x + 1}H"
