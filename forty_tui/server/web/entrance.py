"""The page that a browser gets: the club itself, or a form on its first visit."""

import asyncio
from collections.abc import Collection
from typing import Literal, NamedTuple

from aiohttp import web

from forty_tui.club.codes import looks_like_a_code
from forty_tui.club.links import WAYS_IN, LinkTo
from forty_tui.club.members import browsers
from forty_tui.club.members.admission import NO_SUCH_CODE
from forty_tui.club.members.browsers import Policy
from forty_tui.club.members.credentials import Credential
from forty_tui.errors import FortyError, translatable
from forty_tui.player.person import Preferences
from forty_tui.server.state import ServerState
from forty_tui.server.web.cookies import Cookies
from forty_tui.server.web.pages import Pages
from forty_tui.server.web.request import credential, link_of, told, wants_plain, words_for
from forty_tui.server.web.site import Site
from forty_tui.storage.text import plain
from forty_tui.table.window_limit import WindowLimit

NO_COOKIE = translatable(
    "This browser did not keep the club's cookie. Allow cookies, and try again."
)
NOT_HTTPS = translatable("This page is not secure. Open the club at {address}")
USED_UP = translatable("That code is wrong, or has been used already. Ask for a new one.")
MOVED = "moved"
"""Marks a visit that was sent to the https address. A proxy may hide that it has got there."""

Asks = Literal["name", "invitation", "host", "claim", "device", "code"]
"""Which form a page has. A claim is a member's, to be the host. A dead link asks for a code."""


class Answers(NamedTuple):
    name: str = ""
    code: str = ""


class Entrance:
    """`authorized` holds the fingerprints in any key file."""

    def __init__(self, server: ServerState, site: Site, authorized: Collection[str] | None) -> None:
        self.pages = Pages()
        self._club, self._site, self._authorized = server.club, site, authorized
        self._cookies = Cookies(server.club, site)
        self._newcomers = WindowLimit(server.limits.per_address, seconds=600)

    def policy(self) -> Policy:
        keys = self._authorized
        listed = None if keys is None else frozenset(Credential.key(each).hash for each in keys)
        return Policy(self._club.attendance.invite_only, listed)

    async def credential(self, request: web.Request) -> Credential:
        return credential(request, await self._cookies.token(request))

    async def member(self, request: web.Request) -> str | None:
        """None for a browser that is not let in. It raises for a member who is banned."""
        return await self._club.database.run(
            browsers.member_of, await self.credential(request), self.policy()
        )

    async def show(self, request: web.Request) -> web.Response:
        """It changes nothing, so a link's preview uses up no invitation."""
        link, member = link_of(request), await self.member(request)
        if not member and self._site.lacks_https(request) and MOVED not in request.query:
            there = f"{self._public}{request.rel_url.update_query({MOVED: ''})}"
            return web.Response(status=302, headers={"Location": there})
        if not member:
            return await self._form(request, await self._asks(request), Answers())
        if await self._offers_to_host(request):
            return await self._form(request, "claim", Answers())
        always_plain = (
            await asyncio.to_thread(Preferences, self._club.store(member))
        ).settings.plain
        name = "plain" if always_plain or wants_plain(request) else "terminal"
        return await self._page(request, name, 200, link=link, always_plain=always_plain)

    async def enrol(self, request: web.Request) -> web.Response:
        """The form gave the browser its token, so sending it twice makes one member."""
        answers, linked = await _answers(request), _code_in_link(request)
        if member := await self.member(request):
            if await self._offers_to_host(request):
                await self._club.attendance.become_host(member, linked)
        elif refusal := await self._try_to_admit(request, answers):
            return refusal
        # A member who has come back by their own code is now offered what the link was for.
        stays = not linked or await self._offers_to_host(request)
        onward = request.path_qs if stays else _home(request)
        return web.Response(status=303, headers={"Location": onward})

    async def manifest(self, request: web.Request) -> web.Response:
        """What a phone needs to put the club on its home screen."""
        return self.pages.manifest(self._name, words_for(request))

    def notice(self, request: web.Request, error: FortyError, status: int) -> web.Response:
        problem = told(request, error)
        return self.pages.page(
            "notice", words_for(request), status, club=self._name, problem=problem
        )

    async def _asks(self, request: web.Request) -> Asks:
        if not (code := _code_in_link(request)):
            return "invitation" if self.policy().needs_code else "name"
        found = await self._club.attendance.look_up_link(code, self._site.client(request))
        if not found:
            return "code"
        return "device" if found.member else "host" if found.makes_host else "name"

    async def _offers_to_host(self, request: web.Request) -> bool:
        return _is_link_to_host(request) and await self._asks(request) == "host"

    async def _try_to_admit(self, request: web.Request, answers: Answers) -> web.Response | None:
        """Gives the form again, unless the browser is now a member's."""
        asks, problem = await self._asks(request), ""
        try:
            if answers.code or asks != "code":
                await self._admit(request, answers.name, answers.code or _code_in_link(request))
        except FortyError as error:
            problem = told(request, FortyError(USED_UP) if error.message == NO_SUCH_CODE else error)
        if await self.member(request):
            return None
        return await self._form(request, asks, answers, problem)

    async def _admit(self, request: web.Request, name: str, code: str) -> None:
        address = self._site.client(request)
        if not await self._cookies.token(request):
            insecure = self._site.lacks_https(request)
            raise FortyError(NOT_HTTPS, address=self._public) if insecure else FortyError(NO_COOKIE)
        if not code:
            if not self._newcomers.allows(address):
                raise FortyError(
                    translatable("Too many newcomers from your address. Try again in ten minutes.")
                )
            self._newcomers.spend(address)
        await self._club.attendance.enrol(
            await self.credential(request), name, code, address, self.policy()
        )

    @property
    def _name(self) -> str:
        return self._club.attendance.notes.get("name") or "Forty"

    @property
    def _public(self) -> str:
        return str(self._site.public.origin()) if self._site.public else ""

    async def _form(
        self, request: web.Request, asks: Asks, answers: Answers, problem: str = ""
    ) -> web.Response:
        return await self._page(
            request,
            "welcome",
            403 if request.method == "POST" else 200,
            asks=asks,
            name=answers.name,
            code=answers.code,
            longest=self._club.name_length,
            problem=problem,
            link_to_host=_is_link_to_host(request),
            needs_code=self.policy().needs_code,
            home=_home(request),
        )

    async def _page(
        self, request: web.Request, page: str, status: int, **details: object
    ) -> web.Response:
        response = self.pages.page(page, words_for(request), status, club=self._name, **details)
        await self._cookies.renew(request, response)
        return response


def _code_in_link(request: web.Request) -> str:
    return request.match_info["code"] if link_of(request)[1:2] in WAYS_IN else ""


def _is_link_to_host(request: web.Request) -> bool:
    return link_of(request)[1:2] == LinkTo.HOST


def _home(request: web.Request) -> str:
    return "/plain" if wants_plain(request) else "/"


async def _answers(request: web.Request) -> Answers:
    if request.content_type != "application/x-www-form-urlencoded":
        raise web.HTTPUnsupportedMediaType
    try:
        form = await request.post()
    except (ValueError, LookupError, OSError, web.RequestPayloadError):
        raise web.HTTPBadRequest from None
    name, code = (plain(str(form.get(field, ""))[:200]) for field in Answers._fields)
    return Answers("", code or name) if looks_like_a_code(name) else Answers(name, code)
