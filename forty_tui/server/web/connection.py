"""Limits on a connection that is not a player's socket, where a client can stall or pile up."""

import asyncio
from collections import Counter
from typing import Any, cast

from forty_tui.server.headcount import origin
from forty_tui.server.state import ServerState
from forty_tui.server.web.site import Site

LINGER_SECONDS = 5
FILES_AT_ONCE = 6
"""A browser opens so many connections to fetch a page."""


class Connection(asyncio.Protocol):
    """Stands before aiohttp's own protocol. A socket leaves its count, for the server's."""

    def __init__(
        self, inner: asyncio.Protocol, server: ServerState, site: Site, others: Counter[str]
    ) -> None:
        self._inner, self._server, self._site, self._others = inner, server, site, others
        self._counted = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        limits, abort = self._server.limits, cast(asyncio.Transport, transport).abort
        peer = (transport.get_extra_info("peername") or [""])[0]
        self._address, self._counted = peer and origin(peer), True
        self._others[self._address] += 1
        self._abort = abort
        self._deadline = self._server.clock.call_later(limits.login_seconds, abort)
        self._inner.connection_made(transport)
        crowded = self._others[self._address] > FILES_AT_ONCE * limits.per_address
        full = self._others.total() > max(limits.connections, 2 * FILES_AT_ONCE)
        if full or (crowded and not self._site.is_proxy(peer)):
            abort()

    def close_soon(self) -> None:
        """Its socket has ended, and the client may never take the last of it."""
        self._deadline = self._server.clock.call_later(LINGER_SECONDS, self._abort)

    def upgraded(self) -> None:
        self._deadline.cancel()
        self._others -= Counter([self._address] * self._counted)
        self._counted = False

    def connection_lost(self, exc: Exception | None) -> None:
        self.upgraded()
        self._inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)

    def eof_received(self) -> Any:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()
