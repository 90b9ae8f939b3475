"""The cookie that holds a browser's token.

A browser sends a machine's cookies to all its ports. So each club names its own, and takes a
token from another name only if it knows that token already. Release 0.2.0 named it for the port.
"""

import re
import secrets

from aiohttp import web

from forty_tui.club.club import Club
from forty_tui.club.database import Db
from forty_tui.club.members.credentials import Credential, owner_of
from forty_tui.server.web.site import Site

SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""
TOKEN_BYTES = 33
_TOKEN = re.compile(f"[A-Za-z0-9_-]{{{TOKEN_BYTES // 3 * 4}}}")


class Cookies:
    def __init__(self, club: Club, site: Site) -> None:
        self._database, self._site, self._id = club.database, site, club.attendance.notes["id"]

    async def token(self, request: web.Request) -> str:
        """Empty if it has none for this club."""
        stem, port = self._stem(request), re.search(r":(\d+)$", request.host)
        tokens = {
            name: token
            for name, token in request.cookies.items()
            if name.startswith(stem) and _TOKEN.fullmatch(token)
        }
        own = tokens.pop(self._name(request), "")
        if not tokens:
            return own
        this_ports = tokens.pop(f"{stem}-{port[1]}" if port else stem, "")
        return await self._database.run(_first_known, [own, this_ports, *tokens.values()]) or own

    async def renew(self, request: web.Request, response: web.Response) -> None:
        response.set_cookie(
            self._name(request),
            await self.token(request) or secrets.token_urlsafe(TOKEN_BYTES),
            max_age=SECONDS,
            httponly=True,
            samesite="Lax",  # Or a link in a message would arrive without it.
            secure=self._site.is_secure(request),
        )

    def _name(self, request: web.Request) -> str:
        return f"{self._stem(request)}-{self._id}"

    def _stem(self, request: web.Request) -> str:
        """The prefix keeps other sites from setting it."""
        return "__Host-forty" if self._site.is_secure(request) else "forty"


def _first_known(db: Db, tokens: list[str]) -> str:
    return next((each for each in tokens if each and owner_of(db, Credential.browser(each))), "")
