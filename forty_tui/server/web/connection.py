"""Limits on a connection that is not a player's socket, where a client can stall or pile up."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from forty_tui.server.headcount import origin
from forty_tui.server.state import ServerState
from forty_tui.server.web.site import Site

LINGER_SECONDS = 5
"""For a client to take the last of a socket that has ended."""
FOR_ONE_PAGE = 12
"""Connections that a browser may open at once, which no limit refuses."""


class Connection(asyncio.Protocol):
    """Stands before aiohttp's own protocol. `fetching` counts these by address."""

    def __init__(
        self, inner: asyncio.Protocol, server: ServerState, site: Site, fetching: Counter[str]
    ) -> None:
        self._inner, self._server, self._site, self._fetching = inner, server, site, fetching
        self._counted: list[str] = []

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        limits, self._abort = self._server.limits, cast(asyncio.Transport, transport).abort
        peer = (transport.get_extra_info("peername") or [""])[0]
        self._counted = [address := peer and origin(peer)]
        self._fetching.update(self._counted)
        self._deadline = self._server.clock.call_later(limits.login_seconds, self._abort)
        self._inner.connection_made(transport)
        crowded = self._fetching[address] > max(limits.per_address, FOR_ONE_PAGE)
        full = self._fetching.total() > max(limits.connections, FOR_ONE_PAGE)
        if full or (crowded and not self._site.is_proxy(peer)):
            self._abort()

    @contextmanager
    def as_socket(self) -> Iterator[None]:
        """A player's socket has the server's own limits in place of these."""
        self._stop_counting()
        try:
            yield
        finally:
            self._deadline = self._server.clock.call_later(LINGER_SECONDS, self._abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_counting()
        self._inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)

    def eof_received(self) -> Any:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def _stop_counting(self) -> None:
        self._deadline.cancel()
        self._fetching -= Counter(self._counted)
        self._counted = []
