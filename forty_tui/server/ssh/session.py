"""An SSH session channel, as the link of a visit."""

from asyncio import Handle
from collections.abc import Mapping
from contextlib import suppress

import asyncssh

from forty_tui.errors import translatable
from forty_tui.player.person import Terminal
from forty_tui.server.ssh.internals import round_trip
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.output import MOST_IN_FLIGHT
from forty_tui.server.terminal.visit import LOST, Visit
from forty_tui.words.translator import language_of, words_in

LINGER_SECONDS = 60
"""Seconds for a client to take the last output and close its channel, before it is cut off."""
NO_COMMANDS = translatable("This server runs no commands. Connect without one, to play.")


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(self, server: ServerState, key: str | None, name: str, address: str) -> None:
        self.visit = Visit(self, server)
        self.started = False
        self._clock = server.clock
        self._key, self._name, self._address = key, name, address
        self._linger: Handle | None = None

    # What asyncssh calls.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._connection = chan, chan.get_connection()
        chan.set_write_buffer_limits(MOST_IN_FLIGHT)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self.visit.window.set_size(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Never run. Accepting the request is the only way to say why."""
        return True

    def session_started(self) -> None:
        self.started, term = True, self._channel.get_terminal_type()
        sent = self._channel.get_environment_bytes().items()
        environment = {name.decode(): value.decode(errors="replace") for name, value in sent}
        if self._channel.get_command() is None:
            terminal = Terminal({**environment, "TERM": term or ""}, self._address, term is None)
            self.visit.start(self._key, self._name, terminal)
        else:
            self.write(f"{words_in(language_of(environment)).say(NO_COMMANDS)}\r\n".encode())
            self.close(1)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self.visit.feed(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.visit.window.change(width, height)

    def resume_writing(self) -> None:
        self.visit.output.flush()

    def eof_received(self) -> bool:
        self.visit.end_input()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.visit.end(LOST)
        if self._linger:
            self._linger.cancel()
        # Not before now: on a disconnect message, OpenSSH drops what it has yet to show.
        self._connection.close()

    # What the visit calls.

    @property
    def unsent(self) -> int:
        return self._channel.get_write_buffer_size()

    def write(self, data: bytes) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(data)

    async def round_trip(self) -> None:
        await round_trip(self._connection)

    def hold_input(self, held: bool) -> None:
        (self._channel.pause_reading if held else self._channel.resume_reading)()

    def close(self, status: int) -> None:
        if not self._connection.is_closed():
            self._channel.exit(status)
            self._linger = self._clock.call_later(LINGER_SECONDS, self._connection.abort)

    def abort(self) -> None:
        self._channel.abort()
        self._connection.abort()
