"""One person's visit: from the request for a shell to the terminal given back."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass

import asyncssh
from textual.geometry import Size
from textual.message import Message

from forty_tui.errors import FortyError, SaveError, later
from forty_tui.ssh.app import RemoteApp
from forty_tui.ssh.keyboard import Keyboard
from forty_tui.ssh.limits import Limits
from forty_tui.ssh.lines import ChannelLines
from forty_tui.ssh.output import Output
from forty_tui.ssh.window import Window
from forty_tui.storage.files import without_folder
from forty_tui.table.club.club import Club
from forty_tui.table.club.member import Member
from forty_tui.table.table import left_unsaved
from forty_tui.ui.colour_depth import has_true_colour
from forty_tui.ui.plain.home import PlainApp
from forty_tui.words.reasons import report
from forty_tui.words.translator import Words, language_of, words_in

log = logging.getLogger(__name__)

LINGER = 60
"""Seconds for a client to take the last words and close its channel, before it is cut off."""


@dataclass(frozen=True)
class Caller:
    key: str | None
    name: str
    address: str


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
KEPT = later("Your last moves are not saved yet. The server keeps them until it can. {cause}")


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self, caller: Caller, club: Club, limits: Limits, visits: set[asyncio.Task[None]]
    ) -> None:
        self._caller = caller
        self._club = club
        self._limits = limits
        self._visits = visits
        self._window = Window(limits, self._resized)
        self._keyboard = Keyboard(limits, self._deliver, self._flooded)
        self._words = Words()
        self._app: RemoteApp | None = None
        self._lines: ChannelLines | None = None
        self._conversation: asyncio.Task[None] | None = None
        self._member: Member | None = None
        self._ending: Ending | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._linger: asyncio.TimerHandle | None = None
        self._heard_at = 0.0
        self.started = False

    def end(self, ending: Ending) -> None:
        """Close the app, and keep the player's seat."""
        if self._ending:
            return
        self._ending = ending
        if self._member:
            self._member.dropped = True
        if self._app:
            self._app.exit()
        if self._conversation:
            self._conversation.cancel()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._connection = chan.get_connection()
        self._output = Output(chan, self._limits, self._repaint)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._window.claim(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Never run. Accepting the request is the only way to say why."""
        return True

    def session_started(self) -> None:
        self.started = True
        if self._channel.get_terminal_type() is None:
            # A pipe's lines come at once, and must be kept until the player is known.
            self._lines = ChannelLines(self._channel, self._output, self._limits)
        # A fresh context, so that Textual never takes another player's app for this one.
        visit = asyncio.create_task(self._visit(), context=Context())
        self._visits.add(visit)
        visit.add_done_callback(self._visits.discard)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._heard_at = asyncio.get_running_loop().time()
        if self._lines:
            self._lines.feed(data)
        elif self._app:
            self._keyboard.feed(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._window.change(width, height)

    def resume_writing(self) -> None:
        self._output.catch_up()

    def eof_received(self) -> bool:
        if self._lines:
            self._lines.end()
        else:
            self.end(LOST)
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.end(LOST)
        if self._linger:
            self._linger.cancel()
        # Not before now: on a disconnect message, OpenSSH drops what it has yet to show.
        self._connection.close()

    async def _visit(self) -> None:
        status = 1
        try:
            await self._attend()
            status = self._ending.status if self._ending else 0
        except FortyError as error:
            log.info("Told %s: %s", self._caller.address, error)
            self._tell(report(self._words, without_folder(error)))
        except Exception:
            log.exception("A visit from %s failed", self._caller.address)
            self._tell(self._words.say(BROKEN.farewell))
        finally:
            if not self._connection.is_closed():
                self._channel.exit(status)
                loop = asyncio.get_running_loop()
                self._linger = loop.call_later(LINGER, self._connection.abort, context=Context())

    async def _attend(self) -> None:
        self._words = words_in(language_of(self._environment()))
        if self._channel.get_command() is not None:
            raise FortyError(later("This server runs no commands. Connect without one, to play."))
        caller = self._caller
        member = await self._club.admit(caller.key, caller.name, caller.address)
        log.info("%s joined from %s", member.person, caller.address)
        member.meet(self._environment())
        member.plain |= self._lines is not None
        self._member, self._heard_at = member, asyncio.get_running_loop().time()
        self._watch_for_idling()
        unsaved = None
        try:
            if self._ending:
                member.dropped = True
            else:
                unsaved = await (self._converse if member.plain else self._run_app)(member)
        finally:
            self._member = None
            if self._idle:
                self._idle.cancel()
            self._words = member.words
            await self._club.dismiss(member)
            log.info("%s left (%s)", member.person, self._ending.cause if self._ending else "quit")
        if member.guest_code and await self._club.knows(member.person):
            self._tell(
                self._words.say(
                    "Your games are under the guest code {code}", code=member.guest_code
                )
            )
        if unsaved:
            stopping = self._ending is STOPPING
            raise left_unsaved(unsaved) if stopping else SaveError(KEPT, cause=unsaved)
        if self._ending and self._ending.farewell:
            self._tell(self._words.say(self._ending.farewell))

    async def _run_app(self, member: Member) -> SaveError | None:
        self._output.true_colour = has_true_colour(member.environment)
        app = self._app = RemoteApp(member, self._output)
        try:
            await app.run_async(size=self._window.size)
        except Exception as error:
            app.failed(error)
        finally:
            self._app = None
            self._keyboard.close()
            self._output.give_back()
        if app.broken:
            self._ending = BROKEN
        return app.unsaved

    async def _converse(self, member: Member) -> SaveError | None:
        self._lines = self._lines or ChannelLines(self._channel, self._output, self._limits)
        app = PlainApp(member, self._lines)
        self._conversation = asyncio.create_task(app.run())
        with suppress(asyncio.CancelledError):
            await self._conversation
        self._conversation = None
        return app.unsaved

    def _environment(self) -> dict[str, str]:
        sent = self._channel.get_environment_bytes().items()
        told = {name.decode(): value.decode(errors="replace") for name, value in sent}
        return {**told, "TERM": self._channel.get_terminal_type() or ""}

    def _watch_for_idling(self) -> None:
        loop = asyncio.get_running_loop()
        deadline = self._heard_at + self._limits.idle_seconds
        if loop.time() < deadline:
            self._idle = loop.call_at(deadline, self._watch_for_idling)
        else:
            self.end(IDLE)

    def _tell(self, line: str) -> None:
        self._output.send(line + "\r\n")

    def _deliver(self, message: Message) -> None:
        if self._app:
            self._app.post_message(message.set_sender(self._app))

    def _resized(self, size: Size) -> None:
        if self._app:
            self._app.resized(size)

    def _repaint(self) -> None:
        if self._app:
            self._app.repaint()

    def _flooded(self) -> None:
        if self._app:
            self._app.flooded()
