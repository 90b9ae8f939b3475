from contextlib import AsyncExitStack

import pytest

from tests.server.harness import SAME_CARDS, serving
from tests.web.client import Browser, address_of


@pytest.fixture
async def club(tmp_path):
    """Gives a way to start a server with a door for browsers, and `server.browser()` to visit."""
    async with AsyncExitStack() as stack:

        async def start(*options, **limits):
            started = serving(tmp_path / "home", "--web=0", *options, before=SAME_CARDS, **limits)
            server = await stack.enter_async_context(started)

            def browser(address=None, **headers):
                stack.push_async_callback(
                    (made := Browser(address or address_of(server), **headers)).close
                )
                return made

            server.browser = browser
            return server

        yield start
    log = tmp_path / "home.log"
    assert not log.exists() or " ERROR " not in log.read_text(), log.read_text()
