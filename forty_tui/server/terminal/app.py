"""The app as one connection runs it."""

import asyncio
from functools import partial
from math import inf
from typing import Any, cast

from textual.events import Resize
from textual.message import Message
from textual.widgets import Input

from forty_tui.errors import FortyError, translatable
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.sheets import Next
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.driver import LinkDriver
from forty_tui.server.terminal.output import Output
from forty_tui.server.terminal.window import Window
from forty_tui.ui.app import FortyApp
from forty_tui.ui.base_app import Destination
from forty_tui.ui.internals.app import SharedProcessApp
from forty_tui.ui.toolkit.page import Page

ANSWER_SECONDS = 0.2
"""What is drawn this soon after a key is taken for its answer."""


class RemoteApp(SharedProcessApp, FortyApp):
    """Input and resizes come from outside its own tasks, so they are only posted as messages."""

    def __init__(
        self, lobby: Lobby, output: Output, window: Window, server: ServerState, first: Next = None
    ) -> None:
        super().__init__(lobby.player, lobby, first)
        self._server = server
        self._typed_at = -inf
        self._turns: set[asyncio.Future[None]] = set()
        self.driver_class = cast(Any, partial(LinkDriver, output))
        self.leave_streams_alone()
        window.resized.listeners.add(lambda: self.post_message(Resize(window.size, window.size)))
        output.needs_repaint.listeners.add(lambda: self.call_later(self.refresh))

    def go(self, destination: Destination) -> None:
        """Were a whole hall to change screen together, every key would wait for them all."""

        async def in_turn() -> Any:
            place = await destination()
            await self._server.screen_changes.turn()
            return place

        super().go(in_turn)

    async def turn_to_draw(self) -> None:
        """The answer to a key goes ahead of the frames that other players are only watching."""
        if self._server.clock.time() > self._typed_at + ANSWER_SECONDS:
            self._turns.add(turn := self._server.frames.turn())
            try:
                await turn
            finally:
                self._turns.discard(turn)

    def typed(self, message: Message) -> None:
        self._typed_at = self._server.clock.time()
        for turn in self._turns:
            if not turn.done():
                turn.set_result(None)
        self.post_message(message.set_sender(self))

    @property
    def page(self) -> Page | None:
        return self.screen if self.screen_stack and isinstance(self.screen, Page) else None

    @property
    def bookmark(self) -> str:
        """That of the topmost page which has one."""
        pages = (page for page in reversed(self.screen_stack) if isinstance(page, Page))
        return next(filter(None, (page.bookmark for page in pages)), "")

    @property
    def field(self) -> Input | None:
        """The one that is being typed in."""
        focused = self.screen_stack and self.screen.focused
        return focused if isinstance(focused, Input) else None

    def fill_in(self, text: str) -> None:
        if field := self.field:
            field.value = text[: field.max_length]
            field.cursor_position = len(field.value)

    def flooded(self) -> None:
        error = FortyError(
            translatable("That was too much input at once, so some of it was ignored.")
        )
        self.call_later(self.show_error, error)

    def save_screenshot(self, *args: Any, **options: Any) -> str:
        """The file would be written on the server."""
        return ""
