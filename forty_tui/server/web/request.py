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
_SYSTEMS = re.compile("iPhone|iPad|Android|Windows|Mac|CrOS|Linux(?!; Android)")
_BROWSERS = {
    "Facebook": "FBAN|FB_IAB",
    "Instagram": "Instagram",
    "Samsung": "SamsungBrowser",
    "Edge": "Edg",
    "Opera": "OPR",
    "Firefox": "Firefox|FxiOS",
    "Chrome": "Chrome|CriOS",
    "Safari": "Safari",
}
"""Each also gives the names of those after it, whose pages it can show."""


def credential(request: web.Request, token: str) -> Credential:
    agent = request.headers.get("User-Agent", "")
    system = found[0] if (found := _SYSTEMS.search(agent)) else ""
    browser = next((name for name, signs in _BROWSERS.items() if re.search(signs, agent)), "")
    return Credential.browser(token, f"{system} {browser}".strip())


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
