"""The pages, and the files that they load. Nothing comes from any other site."""

import gzip
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from forty_tui.words.translator import Words

_HERE = Path(__file__).parent
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_BORROWED = {
    "terminal.js": "js/textual.js",
    "terminal.css": "css/xterm.css",
}
"""From the textual-serve package."""


class Pages:
    def __init__(self) -> None:
        borrowed = files("textual_serve") / "static"
        self._files = {name: (borrowed / path).read_bytes() for name, path in _BORROWED.items()}
        self._files |= {path.name: path.read_bytes() for path in (_HERE / "static").iterdir()}
        self._packed = {name: gzip.compress(content) for name, content in self._files.items()}
        self._version = sha256(
            b"".join(map(self._files.__getitem__, sorted(self._files)))
        ).hexdigest()[:12]
        loader = FileSystemLoader(_HERE / "templates")
        self._templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)

    async def file(self, request: web.Request) -> web.Response:
        """If its address has the version in it, a browser may keep it for good."""
        if (name := request.match_info["name"]) not in self._files:
            raise web.HTTPNotFound
        packed = "gzip" in request.headers.get("Accept-Encoding", "")
        keep = "max-age=31536000, immutable" if "version" in request.match_info else "no-cache"
        headers = {"Cache-Control": keep, "Vary": "Accept-Encoding"}
        return web.Response(
            body=(self._packed if packed else self._files)[name],
            content_type=_TYPES[Path(name).suffix],
            headers=headers | ({"Content-Encoding": "gzip"} if packed else {}),
        )

    def manifest(self, club: str, words: Words) -> web.Response:
        icons = [
            {"src": f"/icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
            for side in (192, 512)
        ]
        manifest = {
            "name": club,
            "description": _texts(words)["motto"],
            "start_url": "/",
            "display": "standalone",
            "background_color": "#0c5a2c",
            "icons": icons,
        }
        return web.json_response(manifest, content_type="application/manifest+json")

    def page(
        self, name: str, /, words: Words, status: int = 200, **details: object
    ) -> web.Response:
        text = self._templates.get_template(f"{name}.html").render(
            language=words.language, files=f"/static/{self._version}", text=_texts(words), **details
        )
        return web.Response(text=text, content_type="text/html", status=status)


def _texts(words: Words) -> dict[str, str]:
    say = words.say
    return {
        "motto": say("Card games from Quito and Limerick"),
        "name": say("What shall we call you?"),
        "invitation": say("Your invitation, or your own code"),
        "been_here": say("Been here before?"),
        "own_code": say("The code that you kept, or one from your other device"),
        "with_code": say("Come back in"),
        "no_code": say(
            "No code? Open the club where you first came in, perhaps inside a chat app, and choose "
            "Your games, Devices, Add a device. Or ask a host for a new link."
        ),
        "dead_link": say("This link has been used, or is too old."),
        "dead_host_link": say(
            "This link has been used, or the server has been started again and printed a new one."
        ),
        "newcomer": say("I am new here"),
        "host": say("This link makes you the club's host. Your tools will be under Lobby, Host."),
        "become_host": say("Become the host"),
        "enter": say("Come in"),
        "device": say("This browser joins the member whose link it is, and will see their cards."),
        "add_device": say("Add this device"),
        "to_plain": say("Plain text, for a screen reader"),
        "to_full": say("The full screen"),
        "log": say("What has happened"),
        "line": say("Type here"),
        "send": say("Send"),
        "share": say("Send the link"),
        "copy_link": say("Copy"),
        "copied": say("Copied"),
        "connecting": say("Connecting…"),
        "again": say("Connect again"),
        "no_script": say("This page needs JavaScript."),
    }
