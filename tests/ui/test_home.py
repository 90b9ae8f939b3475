import asyncio
import os
from datetime import date, timedelta
from threading import current_thread

import pytest

from forty_tui.storage.progress import Daily
from forty_tui.storage.store import Store
from forty_tui.ui.app import FortyApp
from forty_tui.ui.toolkit.menu import Menu
from tests.players import arrive, club_at
from tests.screens import app_at, using
from tests.stacking import saved_game


async def test_a_newcomer_holds_cards_after_one_key(tmp_path):
    async with using(app_at(tmp_path)) as user:
        await user.sees("Play Forty")
        assert "Continue" not in user.text
        await user.press("enter")
        await user.sees("beginner rivals", "deal 1 of 4")


async def test_continue_comes_first_and_home_keeps_the_game(tmp_path):
    game = saved_game(tmp_path / "saves/a.json")
    async with using(app_at(tmp_path)) as user:
        for _ in range(2):
            await user.sees("Continue")
            await user.press("enter")
            await user.sees("Your throw")
            assert user.app.screen.board.view == game.view(0)
            await user.press("escape")
            await user.click("Home")


async def test_an_old_unfinished_game_is_found_behind_many_finished_ones(tmp_path):
    saved_game(tmp_path / "saves/0.json")
    finished = saved_game(tmp_path / "saves/z.json", moves=1000)
    for n in range(25):
        finished.save(tmp_path / f"saves/z{n}.json")
    async with using(app_at(tmp_path)) as user:
        await user.sees("Continue")


async def test_a_game_that_is_open_elsewhere_is_left_alone(tmp_path):
    saved_game(tmp_path / "saves/a.json")
    claim = Store(tmp_path).lock(tmp_path / "saves/a.json")
    async with using(app_at(tmp_path)) as user:
        await user.click("Continue")
        await user.sees("open elsewhere", "Play Forty")
    claim.release()


async def test_the_form_starts_the_chosen_game_and_remembers_it(tmp_path):
    async with using(app_at(tmp_path)) as user:
        await user.click("More games", "New game")
        await user.sees("Rivals")
        await user.press(
            "right", "down", "left", "left", "down", "right", "down", "down", *"Quique"
        )
        await user.sees("Quique", "against 1 pair")
        await user.press("enter")
        await user.sees("Forty Five · regular rivals", "Quique & Mick")
    settings = Store(tmp_path).read_settings()
    assert (settings.name, settings.game) == ("Quique", "forty-five")
    assert settings.for_game("forty-five").players == 4


async def test_the_saves_are_never_read_on_the_event_loop(tmp_path, monkeypatch):
    saved_game(tmp_path / "saves/a.json")
    readers, scandir = set(), os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: readers.add(current_thread()) or scandir(path))
    async with using(app_at(tmp_path)) as user:
        await user.sees("Continue")
    assert readers and current_thread() not in readers


async def test_home_is_short_and_esc_goes_back_a_menu_at_a_time(tmp_path):
    async with using(app_at(tmp_path)) as user:
        await user.sees("Play Forty")
        assert len(user.app.screen.query_one(Menu).items) == 7
        await user.click("Your games", "Accuracy, results")
        await user.sees("At the table")
        await user.press("escape")
        await user.sees("Accuracy, results")
        await user.press("escape")
        await user.sees("Play Forty")


@pytest.mark.parametrize(
    ("days_ago", "line"),
    [
        ({"forty": [1, 2]}, "Today's is waiting · streak: 2 days"),
        ({"forty": [0, 1, 2]}, "Today's is solved · streak: 3 days"),
        ({"forty": [0, 1, 2], "forty-five": [1]}, "Today's is waiting · streak: 1 day"),
    ],
)
async def test_home_shows_the_streak_that_is_at_stake(tmp_path, days_ago, line):
    def solve(progress):
        for game, days in days_ago.items():
            for day in days:
                solved = Daily(tries=1, outcome="solved")
                progress.solving(game).days[date.today() - timedelta(day)] = solved

    await (app := app_at(tmp_path)).player.progress.change(solve)
    async with using(app) as user:
        await user.sees(line)


async def test_tasks_start_in_the_same_order_on_every_python(tmp_path):
    loop = asyncio.get_running_loop()
    loop.set_task_factory(lambda loop, work, **options: asyncio.Task(work, loop=loop, **options))
    async with using(app_at(tmp_path)):
        assert loop.get_task_factory() is None


async def test_learn_has_the_rulebook_and_a_field_offers_no_letter_keys(tmp_path):
    async with using(app_at(tmp_path)) as user:
        await user.click("Learn", "Rulebook")
        await user.sees("Rulebook · Forty")
        await user.press("escape", "escape")
        await user.click("Settings")
        await user.sees("Theme")
        assert "r rules" not in user.text
        await user.press("down")
        await user.sees("r rules")


@pytest.mark.parametrize("key", [None, "a key"], ids=["guest", "member"])
async def test_home_mentions_replays_in_a_club_too(tmp_path, key):
    lobby = await arrive(club := club_at(tmp_path), key, "Ana")
    async with using(FortyApp(lobby.player, lobby)) as user:
        await user.sees("Your games")
        assert "replays" in user.text.splitlines()[user.find("Your games")[1]].lower()
    await club.close()
