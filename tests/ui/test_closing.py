"""The app may be told to close at any moment, as it is by a lost link."""

import asyncio

from forty_tui.games.setup import set_up
from forty_tui.player.pages.table import TablePage
from forty_tui.ui.screens.play.table import TableScreen
from tests.screens import app_at, using


async def test_a_table_that_opens_as_the_app_closes_is_no_failure(tmp_path):
    async with using(app := app_at(tmp_path, speed="normal")) as user:
        await user.sees("Play Forty")
        seat = await app.player.deal(set_up("forty", seed=1))
        app.push_screen(TableScreen(TablePage(app.player, seat)))
        app.exit()
        await asyncio.sleep(0.1)
    assert app.return_code == 0
