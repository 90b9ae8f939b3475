"""The app as one connection runs it."""

from functools import partial
from typing import Any, cast

from textual.events import Resize
from textual.message import Message

from forty_tui.errors import FortyError, later
from forty_tui.player.lobby import Lobby
from forty_tui.server.terminal.driver import LinkDriver
from forty_tui.server.terminal.internals import SharedProcessApp
from forty_tui.server.terminal.output import Output
from forty_tui.server.terminal.window import Window
from forty_tui.ui.app import FortyApp


class RemoteApp(SharedProcessApp, FortyApp):
    """Input and resizes come from outside its own tasks, so they are only posted as messages."""

    def __init__(self, lobby: Lobby, output: Output, window: Window) -> None:
        super().__init__(lobby.player, lobby)
        self.driver_class = cast(Any, partial(LinkDriver, output))
        self.leave_streams_alone()
        window.resized.listeners.add(lambda: self.post_message(Resize(window.size, window.size)))
        output.needs_repaint.listeners.add(lambda: self.call_later(self.refresh))

    def typed(self, message: Message) -> None:
        self.post_message(message.set_sender(self))

    def flooded(self) -> None:
        error = FortyError(later("That was too much input at once, so some of it was ignored."))
        self.call_later(self.show_error, error)

    def save_screenshot(self, *args: Any, **options: Any) -> str:
        """The file would be written on the server."""
        return ""
