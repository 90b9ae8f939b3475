"""The app as one connection runs it."""

import logging
from functools import partial
from typing import Any, cast

from textual import events
from textual.geometry import Size

from forty_tui.errors import FortyError, later
from forty_tui.player.lobby import Lobby
from forty_tui.server.terminal.driver import LinkDriver
from forty_tui.server.terminal.internals import SharedProcessApp
from forty_tui.server.terminal.output import Output
from forty_tui.ui.app import FortyApp

log = logging.getLogger(__name__)


class RemoteApp(SharedProcessApp, FortyApp):
    """Its methods here are called from outside its own tasks, so they only post messages."""

    def __init__(self, lobby: Lobby, output: Output) -> None:
        super().__init__(lobby.player, lobby)
        self.broken = False
        self.driver_class = cast(Any, partial(LinkDriver, output))
        self.leave_streams_alone()

    def failed(self, error: BaseException) -> None:
        log.error("The app of %s failed", self.player.id, exc_info=error)
        self.broken = True

    def resized(self, size: Size) -> None:
        self.post_message(events.Resize(size, size))

    def repaint(self) -> None:
        self.call_later(self.refresh)

    def flooded(self) -> None:
        error = FortyError(later("That was too much input at once, so some of it was ignored."))
        self.call_later(self.show_error, error)

    def save_screenshot(self, *args: Any, **options: Any) -> str:
        """The file would be written on the server."""
        return ""
