"""What a browser's request says."""

import re

from aiohttp import web

from forty_tui.club.links import LinkTo
from forty_tui.club.members.credentials import Credential
from forty_tui.errors import FortyError
from forty_tui.storage.files import without_folder
from forty_tui.words.reasons import report
from forty_tui.words.translator import Words, language_of, words_in

LINK = re.compile(f"/[{''.join(LinkTo)}]/[A-Za-z0-9_-]{{1,64}}")
TOKEN_BYTES = 33
_TOKEN = re.compile(f"[A-Za-z0-9_-]{{{TOKEN_BYTES // 3 * 4}}}")
_SYSTEMS = re.compile("iPhone|iPad|Android|Windows|Mac|CrOS|Linux(?!; Android)")


def cookie_name(request: web.Request, secure: bool) -> str:
    """One machine's ports share their cookies. The prefix keeps other sites from setting it."""
    port = re.search(r":(\d+)$", request.host)
    return "__Host-" * secure + (f"forty-{port[1]}" if port else "forty")


def token_of(request: web.Request, secure: bool) -> str:
    """Empty unless it has the form of one."""
    token = request.cookies.get(cookie_name(request, secure), "")
    return token if _TOKEN.fullmatch(token) else ""


def credential(request: web.Request, token: str) -> Credential:
    system = _SYSTEMS.search(request.headers.get("User-Agent", ""))
    return Credential.browser(token, system[0] if system else "")


def link_of(request: web.Request) -> str:
    """The path, if it is that of a link into the club."""
    if request.match_info and not LINK.fullmatch(request.path):
        raise web.HTTPNotFound
    return request.path if request.match_info else ""


def wants_plain(request: web.Request) -> bool:
    return request.path == "/plain" or "plain" in request.query


def window_size(request: web.Request) -> list[int]:
    """0 for a side that is not given."""
    sides = (request.query.get(side, "") for side in ("width", "height"))
    return [int(side[:6]) if side.isdecimal() else 0 for side in sides]


def locale_of(request: web.Request) -> dict[str, str]:
    """Browsers list their languages in order of preference, as LANGUAGE does."""
    return {"LANGUAGE": request.headers.get("Accept-Language", "").replace(",", ":")}


def words_for(request: web.Request) -> Words:
    return words_in(language_of(locale_of(request)))


def told(request: web.Request, error: FortyError) -> str:
    return report(words_for(request), without_folder(error))
