from contextlib import AsyncExitStack
from functools import partial

import pytest

from tests.server import changes
from tests.server.harness import serving
from tests.web.browser import chromium
from tests.web.client import Browser, address_of
from tests.web.push_service import push_service


@pytest.fixture
async def browser():
    async with chromium() as browser:
        yield browser


@pytest.fixture
async def service():
    async with push_service() as service:
        yield service


@pytest.fixture
async def club(tmp_path, service):
    """Gives a way to start a server with a door for browsers, and `server.browser()` to visit."""
    async with AsyncExitStack() as stack:

        async def start(*options, **limits):
            before = changes.same_cards, partial(changes.pushes_go_to, service.address)
            started = serving(tmp_path / "home", "--web=0", *options, before=before, **limits)
            server = await stack.enter_async_context(started)

            def browser(address=None, **headers):
                stack.push_async_callback(
                    (made := Browser(address or address_of(server), **headers)).close
                )
                return made

            server.browser, server.service = browser, service
            return server

        yield start
    log = tmp_path / "home.log"
    assert not log.exists() or " ERROR " not in log.read_text(), log.read_text()
