"""Listening for browsers. A browser is known by the token in its cookie."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from aiohttp import web

from forty_tui.club.database import Db
from forty_tui.club.members import browsers
from forty_tui.club.members.browsers import Policy
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.player.person import Terminal
from forty_tui.server.listening import listening_on
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.visit import STOPPING, UNLISTED
from forty_tui.server.web.connection import Connection
from forty_tui.server.web.entrance import Entrance
from forty_tui.server.web.notifier import Notifier
from forty_tui.server.web.push import Courier
from forty_tui.server.web.request import (
    LINK,
    locale_of,
    wants_plain,
    window_size,
    words_for,
)
from forty_tui.server.web.site import Site
from forty_tui.server.web.subscribing import Subscribing
from forty_tui.server.web.tab import Tab

log = logging.getLogger(__name__)
# Its reports of bad requests quote them, and a request holds the cookie.
logging.getLogger("aiohttp").setLevel(logging.CRITICAL)

WATCH_SECONDS = 2
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; "
    "connect-src 'self' {sockets}; worker-src 'self'; manifest-src 'self'; "
    "style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'; form-action 'self'; "
    "frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-store",
}
UNKNOWN_NAME = translatable(
    "This club does not go by that name. Its host can give it with --web-address."
)
OTHER_SITE = translatable("That came from another site's page.")

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class WebDoor:
    """`authorized` holds the fingerprints in any key file."""

    def __init__(self, server: ServerState, site: Site, authorized: Collection[str] | None) -> None:
        self._server, self._site = server, site
        self._entrance = Entrance(server, site, authorized)
        self._tabs: set[Tab] = set()
        self._stopping = False

    async def open(self, host: str, port: int) -> int:
        """Give the port that it listens on."""
        app = web.Application(
            middlewares=[self._guard], client_max_size=self._server.limits.message_bytes
        )
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/static/{version}/{name}", self._entrance.pages.file)
        app.router.add_get("/{name:worker.js|icon-192.png|icon-512.png}", self._entrance.pages.file)
        app.router.add_get("/manifest.json", self._entrance.manifest)
        app.router.add_routes(Subscribing(self._server.club.database, self._entrance).routes())
        for path in ("/", "/plain", "/{kind:[a-z]}/{code}"):
            app.router.add_get(path, self._entrance.show)
            app.router.add_post(path, self._entrance.enrol)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=5)
        await self._runner.setup()
        make_protocol, others = self._runner.server, Counter[str]()
        assert make_protocol
        with listening_on(host, port):
            self._listener = await asyncio.get_running_loop().create_server(
                lambda: Connection(make_protocol(), self._server, self._site, others), host, port
            )
        self._start_notifying()
        return int(self._listener.sockets[0].getsockname()[1])

    async def watch_keys(self) -> None:
        """End the visits that a key was vouching for, once it has gone. It runs for ever."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            with suppress(SaveError):
                run, policy = self._server.club.database.run, self._entrance.policy()
                for tab in await run(_unvouched, list(self._tabs), policy):
                    tab.visit.end(UNLISTED)

    async def close(self) -> None:
        """End every visit, and wait until its goodbye has gone."""
        self._stopping = True
        self._listener.close()
        for tab in self._tabs:
            tab.visit.end(STOPPING)
        await self._notifier.close()
        while self._tabs:
            await asyncio.sleep(0.05)
        await self._runner.cleanup()

    def _start_notifying(self) -> None:
        server, public = self._server, self._site.public
        courier = Courier((public and public.raw_host) or "localhost", server.limits.push_seconds)
        self._notifier = notifier = Notifier(server, courier, self._entrance.policy, self._in_view)
        server.club.alerts.push, server.club.alerts.looked = notifier.push, notifier.looked

    def _in_view(self, member: str) -> bool:
        """A terminal never says whether it is hidden."""
        hidden = sum(tab.is_hidden_tab_of(member) for tab in self._tabs)
        return self._server.club.attendance.connections_of(member) > hidden

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            if not self._site.is_for_us(request):
                raise _refusal(request, web.HTTPMisdirectedRequest, UNKNOWN_NAME)
            if not self._site.is_from_us(request):
                raise _refusal(request, web.HTTPForbidden, OTHER_SITE)
            response = await handler(request)
        except web.HTTPNotFound:
            response = self._entrance.notice(
                request, FortyError(translatable("That link leads nowhere.")), 404
            )
        except (web.HTTPException, ConnectionError):
            raise
        except FortyError as error:
            response = self._entrance.notice(
                request, error, 503 if isinstance(error, SaveError) else 403
            )
        except Exception:
            log.exception("A request from %s failed", self._site.client(request))
            raise
        if not response.prepared:
            # Older Safari does not take 'self' to cover a socket.
            sockets = f"ws://{request.url.raw_authority} wss://{request.url.raw_authority}"
            for name, value in HEADERS.items():
                response.headers.setdefault(name, value.format(sockets=sockets))
            # A hall of phones is one address, and idle connections would use up its share.
            response.force_close()
        return response

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        """Asked for without an upgrade, it tells a page why its socket was refused."""
        server, address = self._server, self._site.client(request)
        if not await self._entrance.member(request):
            raise web.HTTPForbidden
        if refusal := STOPPING.farewell if self._stopping else server.headcount.enter(address):
            log.info("Refused %s: %s", address, refusal)
            raise _refusal(request, web.HTTPServiceUnavailable, refusal)
        try:
            return await self._visit(request, address)
        finally:
            server.headcount.leave(address)

    async def _visit(self, request: web.Request, address: str) -> web.WebSocketResponse:
        most, transport = self._server.limits.message_bytes, request.transport
        socket = web.WebSocketResponse(autoping=False, max_msg_size=most)
        if not (transport and socket.can_prepare(request)):
            raise web.HTTPUpgradeRequired
        credential = await self._entrance.credential(request)
        await socket.prepare(request)
        connection = transport.get_protocol()
        assert isinstance(connection, Connection)
        tab = Tab(self._server, credential, socket, transport)
        tab.visit.window.set_size(*window_size(request))
        environment = {"TERM": "xterm-256color", "COLORTERM": "truecolor", **locale_of(request)}
        environment["TZ"] = request.query.get("zone", "")
        touch = "touch" in request.query
        terminal = Terminal(environment, address, wants_plain(request), touch, tab)
        link = request.query.get("link", "")
        tab.visit.bookmark = request.query.get("bookmark", "")
        tab.visit.start(tab.credential, "", terminal, link if LINK.fullmatch(link) else "")
        self._tabs.add(tab)
        try:
            with connection.as_socket():
                await tab.serve()
        finally:
            self._tabs.remove(tab)
        return socket


def _unvouched(db: Db, tabs: list[Tab], policy: Policy) -> set[Tab]:
    return {tab for tab in tabs if not browsers.is_vouched_for(db, tab.credential, policy)}


def _refusal(request: web.Request, kind: type[web.HTTPError], message: str) -> web.HTTPError:
    return kind(text=words_for(request).say(message))
