"""Listening for browsers. A browser is known by the token in its cookie."""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from aiohttp import web

from forty_tui.club import browsers
from forty_tui.club.browsers import Policy
from forty_tui.club.links import LinkTo
from forty_tui.club.ways_in import WayIn
from forty_tui.errors import FortyError, SaveError, later
from forty_tui.player.person import Terminal
from forty_tui.server.listening import listening_on
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.visit import STOPPING, UNLISTED
from forty_tui.server.web.connection import Connection
from forty_tui.server.web.pages import Pages
from forty_tui.server.web.request import (
    LINK,
    cookie_name,
    link_of,
    locale_of,
    token_of,
    told,
    wants_plain,
    way_in,
    window_size,
    words_for,
)
from forty_tui.server.web.site import Site
from forty_tui.server.web.tab import Tab
from forty_tui.storage.text import plain

log = logging.getLogger(__name__)
# Its reports of bad requests quote them, and a request holds the cookie.
logging.getLogger("aiohttp").setLevel(logging.CRITICAL)

WATCH_SECONDS = 2
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'; form-action 'self'; "
    "frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-store",
}
UNKNOWN_NAME = later("This club does not go by that name. Its host can give it with --web-address.")
OTHER_SITE = later("That came from another site's page.")

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class WebDoor:
    """`authorized` holds the fingerprints in any key file."""

    def __init__(self, server: ServerState, site: Site, authorized: Collection[str] | None) -> None:
        self._server, self._site, self._authorized = server, site, authorized
        self._club, self._pages = server.club, Pages()
        self._tabs: dict[tuple[str, str, bool], Tab] = {}
        """By way in, by the name that the page has given itself, and by whether it is plain."""
        self._stopping = False

    async def open(self, host: str, port: int) -> int:
        """Give the port that it listens on."""
        app = web.Application(
            middlewares=[self._guard], client_max_size=self._server.limits.message_bytes
        )
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/static/{version}/{name}", self._pages.file)
        for path in ("/", "/plain", "/{kind:[a-z]}/{code}"):
            app.router.add_get(path, self._show)
            app.router.add_post(path, self._enrol)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=5)
        await self._runner.setup()
        make_protocol, others = self._runner.server, Counter[str]()
        assert make_protocol
        with listening_on(host, port):
            self._listener = await asyncio.get_running_loop().create_server(
                lambda: Connection(make_protocol(), self._server, self._site, others), host, port
            )
        return int(self._listener.sockets[0].getsockname()[1])

    async def watch_keys(self) -> None:
        """End the visits that a key was vouching for, once it has gone. It runs for ever."""
        missing: set[Tab] = set()
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            tabs, policy = list(self._tabs.values()), self._policy()
            with suppress(SaveError):
                found = await self._club.database.run(
                    lambda db, tabs, policy: {
                        tab for tab in tabs if not browsers.is_vouched_for(db, tab.way, policy)
                    },
                    tabs,
                    policy,
                )
                # Twice running, since an editor may empty the file to save it.
                for tab in found & missing:
                    tab.visit.end(UNLISTED)
                missing = found

    async def close(self) -> None:
        """End every visit, and wait until its goodbye has gone."""
        self._stopping = True
        self._listener.close()
        for tab in self._tabs.values():
            tab.visit.end(STOPPING)
        while self._tabs:
            await asyncio.sleep(0.05)
        await self._runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            if not self._site.is_for_us(request):
                raise _refusal(request, web.HTTPMisdirectedRequest, UNKNOWN_NAME)
            if not self._site.is_from_us(request):
                raise _refusal(request, web.HTTPForbidden, OTHER_SITE)
            response = await handler(request)
        except web.HTTPNotFound:
            response = self._notice(request, FortyError(later("That link leads nowhere.")), 404)
        except web.HTTPException:
            raise
        except FortyError as error:
            response = self._notice(request, error, 503 if isinstance(error, SaveError) else 403)
        except Exception:
            log.exception("A request from %s failed", self._site.client(request))
            raise
        for name, value in () if response.prepared else HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    async def _show(self, request: web.Request) -> web.Response:
        """It changes nothing, so a link's preview uses up no invitation."""
        link, token = link_of(request), token_of(request)
        if not await self._club.database.run(
            browsers.is_welcome, way_in(request, token), self._policy()
        ):
            return self._form(request)
        name = "plain" if wants_plain(request) else "terminal"
        response = self._pages.page(name, words_for(request), club=self._name, link=link)
        return self._with_cookie(request, response, token)

    async def _enrol(self, request: web.Request) -> web.Response:
        try:
            form = await request.post()
        except (ValueError, LookupError):
            raise web.HTTPBadRequest from None
        name, code = (plain(str(form.get(field, ""))[:200]) for field in ("name", "code"))
        onward, token = request.path_qs, token_of(request)
        if link_of(request)[1:2] in (LinkTo.INVITATION, LinkTo.DEVICE):
            code, onward = request.match_info["code"], "/plain" if wants_plain(request) else "/"
        way, run = way_in(request, token), self._club.database.run
        if not await run(browsers.is_welcome, way, self._policy()):
            # A token that the club did not give out may be known to someone else.
            if not await run(browsers.is_known, way):
                way = way_in(request, token := secrets.token_urlsafe(32))
            try:
                await self._club.attendance.enrol(
                    way, name, code, self._site.client(request), self._policy()
                )
            except FortyError as error:
                return self._form(request, name, told(request, error))
        return self._with_cookie(
            request, web.Response(status=303, headers={"Location": onward}), token
        )

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        """Asked for without an upgrade, it tells a page why its socket was refused."""
        way, address = way_in(request, token_of(request)), self._site.client(request)
        if not await self._club.database.run(browsers.is_welcome, way, self._policy()):
            raise web.HTTPForbidden
        socket = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=self._server.limits.message_bytes
        )
        key = (
            way.hash,
            request.query.get("tab", "")[:40] or secrets.token_hex(),
            wants_plain(request),
        )
        known = key in self._tabs and not self._tabs[key].visit.ending
        headcount = self._server.headcount
        if (
            refusal := STOPPING.farewell
            if self._stopping
            else None
            if known
            else headcount.refusal(address)
        ):
            log.info("Refused %s: %s", address, refusal)
            raise _refusal(request, web.HTTPServiceUnavailable, refusal)
        if not (socket.can_prepare(request) and (transport := request.transport)):
            raise web.HTTPUpgradeRequired
        tab = self._tabs[key] if known else self._new_tab(request, key, way, address)
        connection = transport.get_protocol()
        assert isinstance(connection, Connection)
        connection.upgraded()
        (tab.visit.window.change if known else tab.visit.window.set_size)(*window_size(request))
        await tab.serve(socket, request)
        connection.close_soon()
        return socket

    def _new_tab(
        self, request: web.Request, key: tuple[str, str, bool], way: WayIn, address: str
    ) -> Tab:
        def closed() -> None:
            self._server.headcount.leave(address)
            if self._tabs.get(key) is tab:
                del self._tabs[key]

        self._server.headcount.enter(address)
        self._tabs[key] = tab = Tab(self._server, way, closed)
        environment = {"TERM": "xterm-256color", "COLORTERM": "truecolor", **locale_of(request)}
        terminal = Terminal(environment, address, wants_plain(request), "touch" in request.query)
        link = request.query.get("link", "")
        tab.visit.start(way, "", terminal, link if LINK.fullmatch(link) else "")
        return tab

    @property
    def _name(self) -> str:
        return self._club.attendance.notes.get("name") or "Forty"

    def _policy(self) -> Policy:
        keys = self._authorized
        listed = None if keys is None else frozenset(WayIn.key(each).hash for each in keys)
        return Policy(self._club.attendance.invite_only, listed)

    def _form(self, request: web.Request, name: str = "", problem: str = "") -> web.Response:
        kind = link_of(request)[1:2]
        return self._pages.page(
            "welcome",
            words_for(request),
            403 if problem else 200,
            club=self._name,
            name=name,
            longest=self._club.name_length,
            problem=problem,
            invited=kind == LinkTo.INVITATION,
            device=kind == LinkTo.DEVICE,
            needs_code=self._policy().needs_code,
        )

    def _notice(self, request: web.Request, error: FortyError, status: int) -> web.Response:
        problem = told(request, error)
        return self._pages.page(
            "notice", words_for(request), status, club=self._name, problem=problem
        )

    def _with_cookie(
        self, request: web.Request, response: web.Response, token: str
    ) -> web.Response:
        # Lax, or a link in a message would arrive without it.
        secure = self._site.is_secure(request)
        response.set_cookie(
            cookie_name(request),
            token,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=secure,
        )
        return response


def _refusal(request: web.Request, kind: type[web.HTTPError], message: str) -> web.HTTPError:
    return kind(text=words_for(request).say(message))
