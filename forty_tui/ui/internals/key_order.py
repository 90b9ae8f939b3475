"""A screen that deals with each key wholly before it looks at the next.

A slow link delivers keys in bursts. Textual would hand them all to the widget that had the focus
at the first, and run their bindings last, so that Enter could overtake an arrow.
"""

from textual import events
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input


class KeyOrderScreen(Screen[None]):
    """The app sends it every key. A subclass claims one with `prevent_default`."""

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste):
            event.stop()
            if not self.is_active:
                return
            if isinstance(field := self.focused, Input) and _text(event):
                field.replace(_text(event), *field.selection)
                return
        await super().on_event(event)

    def watch_focused(self, focused: Widget | None) -> None:
        # The field itself would do it later, and select the burst's letters too.
        if isinstance(focused, Input):
            focused.select_all()

    async def _on_key(self, event: events.Key) -> None:
        await self.app._check_bindings(event.key)


def _text(event: events.Key | events.Paste) -> str:
    if isinstance(event, events.Paste):
        return event.text
    return event.character or "" if event.is_printable else ""
