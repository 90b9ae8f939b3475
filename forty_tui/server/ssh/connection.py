"""One client, from its first packet. It may open one session, and nothing else."""

import logging
from collections.abc import Container

import asyncssh

from forty_tui.errors import translatable
from forty_tui.server.headcount import origin
from forty_tui.server.ssh.identity import Identity
from forty_tui.server.ssh.internals import accept_any_name
from forty_tui.server.ssh.session import Session
from forty_tui.server.ssh.transport import ThrottledTransport
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.visit import STOPPING, UNLISTED

log = logging.getLogger(__name__)

MOST_TURNED_AWAY = 50
"""Telling a client why it is refused takes a key exchange. Beyond this many, none is told."""


class Connection(Identity):
    """Forwarding of every kind is refused by the base class."""

    def __init__(
        self, server: ServerState, authorized: Container[str] | None, others: set["Connection"]
    ) -> None:
        super().__init__(authorized)
        self._server = server
        self._others = others
        self._session: Session | None = None
        self._name = ""

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        server, self._ssh = self._server, conn
        # asyncssh's own timer stops at the login, which would let `ssh -N` stay for ever.
        self._deadline = server.clock.call_later(server.limits.login_seconds, self._check_started)
        ThrottledTransport(conn, server)
        accept_any_name(conn, self._hear_name)
        # A client that has already gone has no address.
        peer = conn.get_extra_info("peername")
        self._address = origin(peer[0]) if peer else ""
        self._refusal = server.headcount.enter(self._address)
        self._others.add(self)
        if self._refusal and sum(bool(each._refusal) for each in self._others) > MOST_TURNED_AWAY:
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._others.discard(self)
        if not self._refusal:
            self._server.headcount.leave(self._address)

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            log.info("Refused %s: %s", self._address, self._refusal)
            self._ssh.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, self._refusal)
        return True

    def session_requested(self) -> Session | bool:
        if self._session or self._refusal:
            return False
        self._session = Session(self._server, self.key, self._name, self._address)
        return self._session

    async def stop(self) -> None:
        if self._session and self._session.started:
            self._session.visit.end(STOPPING)
        else:
            self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, STOPPING.farewell)
        await self._ssh.wait_closed()

    def check_key(self, listed: Container[str]) -> None:
        if self._session and self.key not in listed:
            self._session.visit.end(UNLISTED)

    def _hear_name(self, name: str) -> None:
        self._name = name

    def _check_started(self) -> None:
        if not (self._session and self._session.started):
            why = translatable("It took too long to log in and start the game.")
            self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, why)
