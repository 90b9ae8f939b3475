import shutil

import pytest

from forty_tui.tournaments.progressive import Progressive
from forty_tui.ui.app import FortyApp
from tests.fixtures.saves import NIGHT, put
from tests.players import Hasty, play, player_at
from tests.screens import app_at, using
from tests.tournaments.test_night import next_table


async def play_to_the_end(user, offer):
    await play(user.table)
    while offer not in user.text:
        await user.press("enter")
        await user.until(lambda: user.app.screen.pacer.waiting or user.app.screen.over)
    await user.press("enter")


async def test_a_night_goes_from_table_to_table_and_ends_in_a_result(tmp_path):
    player = player_at(tmp_path, Hasty())
    await player.start_tournament(Progressive(2, 2, seed=1))
    async with using(FortyApp(player)) as user:
        await user.sees("game 1 of 2", "table 1")
        await play_to_the_end(user, "winners move on")
        await user.sees("Game 2 of 2", "Table 1", "Table 2", "deal")
        await user.press("enter")
        await user.sees("game 2 of 2")
        await play_to_the_end(user, "end of the night")
        await user.sees("The night is over", "of 2 games")
        await user.press("right")
        await user.sees("Winners of game 2")
        await user.press("up", "v")
        await user.until(lambda: type(user.app.screen).__name__ == "ReplayScreen")


async def test_home_starts_a_night_and_the_hall_opens_its_rules(tmp_path):
    async with using(app_at(tmp_path, workers=Hasty())) as user:
        await user.click("More games", "Progressive night")
        await user.sees("36 pairs")
        await user.press("left", "left", "enter")
        await user.sees("game 1 of 16")
        await user.press("w")
        await user.sees("4 tables", "You start at table 1")
        await user.press("r")
        assert user.app.screen.section.topic == "progressive"


@pytest.mark.parametrize("size", [(80, 24), (45, 34)])
async def test_the_hall_has_only_the_tabs_that_apply_and_a_click_opens_one(tmp_path, size):
    player = player_at(tmp_path, Hasty())
    await player.start_tournament(Progressive(2, 2, seed=1))
    async with using(FortyApp(player), size) as user:
        await user.until(lambda: user.app.screen.board.view)
        await user.press("w")
        await user.sees("You start at table 1", "The tables")
        await user.click("Standings")
        await user.sees("Pair", "Won")
        assert "The result" not in user.text and "The bracket" not in user.text
        await user.press("right")
        await user.sees("You start at table 1")


async def test_the_list_shows_a_large_night_whose_tie_is_shared(tmp_path):
    pairs = [[f"A{n}", f"B{n}"] for n in range(90)]
    put(tmp_path, "big", NIGHT, tables=30, games=1, pairs=pairs, winners=[[1] * 30])
    async with using(app_at(tmp_path)) as user:
        await user.click("Your games", "Resume, replay")
        await user.sees("0 of 1", "place 31")
        await user.press("enter")
        await user.sees("30 pairs share the night", "21 more", "level with 59 other pairs")
        await user.press("right")
        await user.sees("1 A1 & B1", "30 A88 & B88")
        await user.press("right", "end")
        await user.sees("31 A89 & B89", "31 A0 & B0")


async def test_continue_brings_the_night_back(tmp_path):
    shutil.copytree(NIGHT.parent, tmp_path / "saves")
    async with using(app_at(tmp_path)) as user:
        await user.click("Continue")
        await user.sees("game 3 of 4")


async def test_a_night_goes_on_after_a_game_is_resigned(tmp_path):
    player = player_at(tmp_path, Hasty())
    seat = await player.start_tournament(Progressive(2, 2, seed=1))
    await seat.listen(lambda update: None)
    await seat.resign()
    await player.go_to_hall()
    assert (await next_table(player)).record.night.game == 2
    assert player.tournament.announcer().draw.standing_of(0).wins == 0
    await player.leave()
