"""Debian's three browsers, each with the same few controls: go to, evaluate and tap."""

import asyncio
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count
from pathlib import Path

import aiohttp
import pytest

from tests.web.browser import UPRIGHT, Visitor, chromium, needs_chromium

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
FIREFOX_SETTINGS = {
    # Under this, text that is drawn on a canvas comes out as stripes.
    "privacy.resistFingerprinting": True,
    "network.dns.disabled": True,
}


def _click(x, y):
    steps = [
        {"type": "pointerMove", "x": int(x), "y": int(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def _running(folder, *command):
    """It has a process group of its own, so that all its children end with it."""
    home = {"HOME": str(folder), "TMPDIR": str(folder), "PATH": os.environ["PATH"]}
    with (folder / "browser.log").open("w") as log:
        process = subprocess.Popen(command, env=home, stdout=log, stderr=log, process_group=0)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


async def _once_it_listens(process, attempt):
    while True:
        assert process.poll() is None, "The browser did not start. See browser.log."
        with suppress(OSError, ValueError):
            return await attempt()
        await asyncio.sleep(0.1)


class Chromium:
    @classmethod
    @asynccontextmanager
    async def started(cls, _folder):
        async with chromium() as browser:
            self = cls()
            self._page = (await Visitor.opening(browser, "about:blank")).page
            yield self

    async def go_to(self, url):
        await self._page.goto(url)

    async def evaluate(self, expression):
        return await self._page.evaluate(expression)

    async def tap(self, x, y):
        await self._page.touchscreen.tap(x, y)


class Firefox:
    """By WebDriver BiDi."""

    @classmethod
    @asynccontextmanager
    async def started(cls, folder):
        lines = (f'user_pref("{name}", {json.dumps(to)});' for name, to in FIREFOX_SETTINGS.items())
        (folder / "user.js").write_text("\n".join(lines))
        options = "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"
        async with aiohttp.ClientSession() as http:

            async def connect():
                port = json.loads((folder / "WebDriverBiDiServer.json").read_text())["ws_port"]
                return await http.ws_connect(f"ws://127.0.0.1:{port}/session", max_msg_size=0)

            with _running(folder, FIREFOX, *options) as process:
                self = cls()
                self._socket, self._ids = await _once_it_listens(process, connect), count()
                await self._ask("session.new", capabilities={})
                self._tab = (await self._ask("browsingContext.getTree"))["contexts"][0]["context"]
                size = dict(zip(("width", "height"), UPRIGHT, strict=True))
                await self._ask("browsingContext.setViewport", context=self._tab, viewport=size)
                yield self

    async def _ask(self, method, **params):
        await self._socket.send_json({"id": next(self._ids), "method": method, "params": params})
        answer = await self._socket.receive_json()
        assert answer["type"] == "success", answer
        return answer["result"]

    async def go_to(self, url):
        await self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def evaluate(self, expression):
        answer = await self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def tap(self, x, y):
        await self._ask("input.performActions", context=self._tab, actions=_click(x, y))


class WebKit:
    """By WebDriver, on a display that nobody sees."""

    @classmethod
    @asynccontextmanager
    async def started(cls, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        driver = "xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"
        browser = {"webkitgtk:browserOptions": {"binary": str(WEBKIT), "args": ["--automation"]}}
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
            with _running(folder, *driver) as process:
                self = cls()
                self._http, self._path = http, "/session"
                session = await _once_it_listens(
                    process, lambda: self._ask("", capabilities={"alwaysMatch": browser})
                )
                self._path += f"/{session['sessionId']}"
                await self._ask("/window/rect", width=450, height=800)
                yield self

    async def _ask(self, path, **body):
        async with self._http.post(self._path + path, json=body) as answer:
            assert answer.ok, await answer.text()
            return (await answer.json())["value"]

    async def go_to(self, url):
        await self._ask("/url", url=url)

    async def evaluate(self, expression):
        return await self._ask("/execute/sync", script=f"return {expression}", args=[])

    async def tap(self, x, y):
        await self._ask("/actions", actions=_click(x, y))


needs_firefox = pytest.mark.skipif(not FIREFOX, reason="It needs Firefox: apt install firefox-esr.")
needs_webkit = pytest.mark.skipif(
    not (WEBKIT and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")),
    reason="It needs WebKit: apt install webkit2gtk-driver xvfb xauth.",
)
ENGINES = [
    pytest.param(Chromium, marks=needs_chromium),
    pytest.param(Firefox, marks=needs_firefox),
    pytest.param(WebKit, marks=needs_webkit),
]
