import pytest

from tests.server.harness import SAME_CARDS, serving


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "home", before=SAME_CARDS) as server:
        yield server
    assert " ERROR " not in server.log, server.log
