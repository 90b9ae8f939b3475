"""One person's visit: from their arrival until their terminal is restored."""

import asyncio
import logging
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass

from forty_tui.errors import SaveError, later
from forty_tui.player.lobby import Lobby
from forty_tui.player.person import Terminal
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.app import RemoteApp
from forty_tui.server.terminal.keyboard import Keyboard
from forty_tui.server.terminal.lines import LinkLines
from forty_tui.server.terminal.link import Link
from forty_tui.server.terminal.output import Output
from forty_tui.server.terminal.window import Window
from forty_tui.ui.colour_depth import has_true_colour
from forty_tui.ui.plain.home import PlainApp
from forty_tui.words.translator import language_of, words_in

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Ending:
    """A visit's end that the player did not choose."""

    cause: str
    farewell: str = ""
    status: int = 0


LOST = Ending("link lost")
IDLE = Ending("idle", later("You were away for a long time. Connect again to go on."))
STOPPING = Ending("server stopping", later("The server is stopping. Your games are saved."))
BROKEN = Ending("error", later("Something went wrong. Connect again to go on."), 1)
NOT_SAVED = later("Your last moves were not saved. {cause}")
NOT_SAVED_YET = later(
    "Your last moves are not saved yet. The server keeps them until it can. {cause}"
)


class Visit:
    """A door makes one for each link, and tells it of input, of the window, and of the end."""

    def __init__(self, link: Link, server: ServerState) -> None:
        self._link = link
        self._server, self._clock = server, server.clock
        self.window = Window(server.clock, server.limits)
        self.output = Output(link, server.limits)
        self._app: RemoteApp | None = None
        self._input: Keyboard | LinkLines | None = None
        self._plain_app: asyncio.Task[None] | None = None
        self._ending: Ending | None = None
        self._idle: asyncio.Handle | None = None
        self._heard_at = server.clock.time()

    def start(self, key: str | None, name: str, terminal: Terminal) -> None:
        """`key` is what the person has proved to be theirs, or None for a guest."""
        if terminal.piped:
            # A pipe's lines come at once, and must be kept until the player is known.
            self._open_lines(piped=True)
        # A fresh context, so that Textual never takes another player's app for this one.
        task = asyncio.create_task(self._run(key, name, terminal), context=Context())
        self._server.visits.add(task)
        task.add_done_callback(self._server.visits.discard)

    def feed(self, data: bytes) -> None:
        self._heard_at = self._clock.time()
        if self._input:
            self._input.feed(data)

    def end_input(self) -> None:
        if isinstance(self._input, LinkLines):
            self._input.end()
        else:
            self.end(LOST)

    def end(self, ending: Ending) -> None:
        """Close the app, and keep the player's seat."""
        self._ending = self._ending or ending
        if self._app:
            self._app.exit()
        if self._plain_app:
            self._plain_app.cancel()

    async def _run(self, key: str | None, name: str, terminal: Terminal) -> None:
        status = BROKEN.status
        try:
            lobby = await Lobby.arrive(self._server.club, key, name, terminal)
            log.info("%s joined from %s", lobby.player.id, terminal.address)
            try:
                await self._show_app(lobby)
            except Exception:
                log.exception("The app of %s failed", lobby.player.id)
                self._ending = BROKEN
            status = await self._say_goodbye(lobby)
        except Exception:
            log.exception("A visit from %s failed", terminal.address)
            self._tell(words_in(language_of(terminal.environment)).say(BROKEN.farewell))
        finally:
            self._link.close(status)

    async def _show_app(self, lobby: Lobby) -> None:
        await lobby.come_back()
        if self._ending:
            return
        self._heard_at = self._clock.time()
        self._watch_for_idling()
        await (self._show_lines if lobby.player.plain else self._show_screen)(lobby)

    async def _show_lines(self, lobby: Lobby) -> None:
        lines = self._input if isinstance(self._input, LinkLines) else self._open_lines(piped=False)
        self._plain_app = asyncio.create_task(PlainApp(lobby.player, lines, lobby).run())
        with suppress(asyncio.CancelledError):
            await self._plain_app

    async def _show_screen(self, lobby: Lobby) -> None:
        self.output.true_colour = has_true_colour(lobby.player.terminal.environment)
        self._app = app = RemoteApp(lobby, self.output, self.window)
        self._input = keys = Keyboard(self._clock, self._server.limits, app.typed, app.flooded)
        try:
            await app.run_async(size=self.window.size)
        finally:
            self._app = self._input = None
            keys.close()
            self.output.give_back()
        if app.failure:
            raise app.failure

    async def _say_goodbye(self, lobby: Lobby) -> int:
        """Take the player out of the club, tell them how things stand, and give the exit status."""
        player, ending = lobby.player, self._ending
        if self._idle:
            self._idle.cancel()
        unsaved = await lobby.depart(dropped=ending is not None)
        log.info("%s left (%s)", player.id, ending.cause if ending else "quit")
        if (code := player.person.guest_code) and await self._server.club.knows(player.id):
            self._tell(player.words.say("Your games are under the guest code {code}", code=code))
        if unsaved:
            error = SaveError(NOT_SAVED if ending is STOPPING else NOT_SAVED_YET, cause=unsaved)
            self._tell(player.report(error))
            return 1
        if ending and ending.farewell:
            self._tell(player.words.say(ending.farewell))
        return ending.status if ending else 0

    def _open_lines(self, piped: bool) -> LinkLines:
        self._input = LinkLines(self._link, self.output, self._clock, self._server.limits, piped)
        return self._input

    def _watch_for_idling(self) -> None:
        left = self._heard_at + self._server.limits.idle_seconds - self._clock.time()
        if left > 0:
            self._idle = self._clock.call_later(left, self._watch_for_idling)
        else:
            self.end(IDLE)

    def _tell(self, line: str) -> None:
        self.output.send(line + "\r\n")
