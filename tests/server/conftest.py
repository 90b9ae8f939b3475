import pytest

from tests.server.harness import serving


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "home") as server:
        yield server
    assert " ERROR " not in server.log, server.log
