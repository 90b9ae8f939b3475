"""Limits on the socket under SSH, where a client can flood or stall before any login."""

import asyncio
from functools import partial

import asyncssh

from forty_tui.server.ssh.internals import set_transport, transport_of
from forty_tui.server.state import ServerState
from forty_tui.server.token_bucket import TokenBucket

READ_SIZE = 4096
BYTES_PER_KEY = 400
"""Room for a key's packet, and for the decoy packets that OpenSSH sends around it."""


class ThrottledTransport(asyncio.BufferedProtocol):
    """Stands between a transport and its connection, and reads in small, rationed pieces."""

    def __init__(self, connection: asyncssh.SSHServerConnection, server: ServerState) -> None:
        self._clock, limits = server.clock, server.limits
        self._connection = connection
        self._buffer = bytearray(READ_SIZE)
        rate = limits.keys_per_second * BYTES_PER_KEY
        self._bytes = TokenBucket(server.clock, rate, burst=16 * READ_SIZE)
        self._transport = transport_of(connection)
        self._transport.set_write_buffer_limits(limits.unsent_bytes)
        self._transport.set_protocol(self)
        self._paused_by: set[str] = set()
        set_transport(connection, self)

    # What the transport calls.

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if wait := self._bytes.spend(nbytes):
            self.pause_reading("ration")
            self._clock.call_later(wait, partial(self.resume_reading, "ration"))
        self._connection.data_received(bytes(self._buffer[:nbytes]))

    def pause_writing(self) -> None:
        """The client claims room for more but does not read, so its channel will never pause."""
        self._connection.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.connection_lost(exc)

    # What the connection calls.

    def pause_reading(self, by: str = "connection") -> None:
        self._paused_by.add(by)
        self._transport.pause_reading()

    def resume_reading(self, by: str = "connection") -> None:
        """asyncssh pauses for a moment among many small packets, which must not end our pause."""
        self._paused_by.discard(by)
        if not self._paused_by:
            self._transport.resume_reading()

    def __getattr__(self, name: str) -> object:
        return getattr(self._transport, name)
