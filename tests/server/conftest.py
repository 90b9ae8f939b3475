import pytest

from tests.server import changes
from tests.server.harness import serving


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "home", before=[changes.same_cards]) as server:
        yield server
    assert " ERROR " not in server.log, server.log
