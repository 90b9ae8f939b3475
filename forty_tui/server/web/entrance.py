"""The page that a browser gets: the club itself, or a form on its first visit."""

import asyncio
import secrets
from collections.abc import Collection

from aiohttp import web

from forty_tui.club.links import LinkTo
from forty_tui.club.members import browsers
from forty_tui.club.members.admission import NO_SUCH_CODE
from forty_tui.club.members.browsers import Policy
from forty_tui.club.members.credentials import Credential
from forty_tui.errors import FortyError, translatable
from forty_tui.player.person import Preferences
from forty_tui.server.state import ServerState
from forty_tui.server.web.pages import Pages
from forty_tui.server.web.request import (
    TOKEN_BYTES,
    cookie_name,
    credential,
    link_of,
    token_of,
    told,
    wants_plain,
    words_for,
)
from forty_tui.server.web.site import Site
from forty_tui.storage.text import plain
from forty_tui.table.window_limit import WindowLimit

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""
NO_COOKIE = translatable(
    "This browser did not keep the club's cookie. Allow cookies, and try again."
)
USED_UP = translatable("That code is wrong, or has been used already. Ask for a new one.")


class Entrance:
    """`authorized` holds the fingerprints in any key file."""

    def __init__(self, server: ServerState, site: Site, authorized: Collection[str] | None) -> None:
        self.pages = Pages()
        self._club, self._site, self._authorized = server.club, site, authorized
        self._newcomers = WindowLimit(server.limits.per_address, seconds=600)

    def policy(self) -> Policy:
        keys = self._authorized
        listed = None if keys is None else frozenset(Credential.key(each).hash for each in keys)
        return Policy(self._club.attendance.invite_only, listed)

    def credential(self, request: web.Request) -> Credential:
        return credential(request, self._token(request))

    async def member(self, request: web.Request) -> str | None:
        """None for a browser that is not let in. It raises for a member who is banned."""
        return await self._club.database.run(
            browsers.member_of, self.credential(request), self.policy()
        )

    async def show(self, request: web.Request) -> web.Response:
        """It changes nothing, so a link's preview uses up no invitation."""
        link = link_of(request)
        if not (member := await self.member(request)):
            return self._form(request)
        always_plain = (
            await asyncio.to_thread(Preferences, self._club.store(member))
        ).settings.plain
        name = "plain" if always_plain or wants_plain(request) else "terminal"
        return self._page(request, name, 200, link=link, always_plain=always_plain)

    async def enrol(self, request: web.Request) -> web.Response:
        """The form gave the browser its token, so sending it twice makes one member."""
        name, code = await _answers(request)
        onward = request.path_qs
        if link_of(request)[1:2] in (LinkTo.INVITATION, LinkTo.DEVICE):
            code, onward = request.match_info["code"], "/plain" if wants_plain(request) else "/"
        try:
            if not await self.member(request):
                await self._admit(request, name, code)
        except FortyError as error:
            if not await self.member(request):
                cause = FortyError(USED_UP) if error.message == NO_SUCH_CODE else error
                return self._form(request, name, told(request, cause))
        return web.Response(status=303, headers={"Location": onward})

    async def manifest(self, request: web.Request) -> web.Response:
        """What a phone needs to put the club on its home screen."""
        return self.pages.manifest(self._name, words_for(request))

    def notice(self, request: web.Request, error: FortyError, status: int) -> web.Response:
        return self._page(request, "notice", status, problem=told(request, error))

    async def _admit(self, request: web.Request, name: str, code: str) -> None:
        address = self._site.client(request)
        if not self._token(request):
            raise FortyError(NO_COOKIE)
        if not code:
            if not self._newcomers.allows(address):
                raise FortyError(
                    translatable("Too many newcomers from your address. Try again in ten minutes.")
                )
            self._newcomers.spend(address)
        await self._club.attendance.enrol(
            self.credential(request), name, code, address, self.policy()
        )

    @property
    def _name(self) -> str:
        return self._club.attendance.notes.get("name") or "Forty"

    def _token(self, request: web.Request) -> str:
        return token_of(request, self._site.is_secure(request))

    def _form(self, request: web.Request, name: str = "", problem: str = "") -> web.Response:
        kind = link_of(request)[1:2]
        return self._page(
            request,
            "welcome",
            403 if problem else 200,
            name=name,
            longest=self._club.name_length,
            problem=problem,
            invited=kind == LinkTo.INVITATION,
            device=kind == LinkTo.DEVICE,
            needs_code=self.policy().needs_code,
        )

    def _page(
        self, request: web.Request, page: str, status: int, **details: object
    ) -> web.Response:
        secure = self._site.is_secure(request)
        response = self.pages.page(page, words_for(request), status, club=self._name, **details)
        if page != "notice":
            response.set_cookie(
                cookie_name(request, secure),
                self._token(request) or secrets.token_urlsafe(TOKEN_BYTES),
                max_age=COOKIE_SECONDS,
                httponly=True,
                samesite="Lax",  # Or a link in a message would arrive without it.
                secure=secure,
            )
        return response


async def _answers(request: web.Request) -> tuple[str, str]:
    """The name and the code."""
    if request.content_type != "application/x-www-form-urlencoded":
        raise web.HTTPUnsupportedMediaType
    try:
        form = await request.post()
    except (ValueError, LookupError, OSError, web.RequestPayloadError):
        raise web.HTTPBadRequest from None
    return plain(str(form.get("name", ""))[:200]), plain(str(form.get("code", ""))[:200])
