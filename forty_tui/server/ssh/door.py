"""Listening for SSH clients."""

import asyncio
from collections.abc import Collection
from functools import partial

import asyncssh

from forty_tui.server.listening import listening_on
from forty_tui.server.ssh.connection import Connection
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.environment import ACCEPTED

WATCH_SECONDS = 2


class SshDoor:
    """`authorized` holds the fingerprints that may come in. With None, anyone may."""

    def __init__(
        self, server: ServerState, key: asyncssh.SSHKey, authorized: Collection[str] | None
    ) -> None:
        self._key, self._authorized = key, authorized
        self._connections: set[Connection] = set()
        self._new_connection = partial(Connection, server, authorized, self._connections)

    async def open(self, host: str, port: int) -> int:
        """Give the port that it listens on."""
        with listening_on(host, port):
            self._listener = await asyncssh.listen(
                host,
                port,
                server_factory=self._new_connection,
                server_host_keys=[self._key],
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                gss_host=None,
                x509_trusted_certs=None,
                accept_env=ACCEPTED,
                keepalive_interval=45,
                keepalive_count_max=2,
                # An agent may offer many keys before the right one.
                max_auth_tries=20,
                # Connection keeps these two limits itself, and tells the client why.
                login_timeout=0,
                max_startups=None,
            )
        return self._listener.get_port()

    async def watch_keys(self) -> None:
        """End the visits of those whose keys have been taken off the list. It runs for ever."""
        while self._authorized is not None:
            await asyncio.sleep(WATCH_SECONDS)
            # Even with nobody here, or a key that is long gone would not be missed until its login.
            listed = set(self._authorized)
            for connection in list(self._connections):
                connection.check_key(listed)

    async def close(self) -> None:
        """End every visit, and wait until its goodbye has arrived."""
        self._listener.close()
        await asyncio.gather(*(connection.stop() for connection in self._connections))
