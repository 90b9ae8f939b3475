import json
from contextlib import asynccontextmanager

import pytest

from forty_tui import Game
from forty_tui.player.pages.saves import SavedGames
from forty_tui.player.sheets import Activity
from forty_tui.ui.app import FortyApp
from forty_tui.ui.screens.saves.saved_games import READ_FIRST
from forty_tui.ui.toolkit.menu import Menu
from tests.fixtures.saves import FORMAT_1, UNFINISHED, WON, put
from tests.players import player_at, store_of
from tests.screens import using
from tests.ui.phone import LEAST, by_finger, swipe_to, tap


@asynccontextmanager
async def browsing(home, size=(80, 24), remote=False):
    player = player_at(home)
    player.remote = remote
    async with using(FortyApp(player, first=Activity("saves", SavedGames(player))), size) as user:
        await user.sees("Examples" if size == LEAST else "Your record")
        yield user


async def test_with_no_saves_it_says_what_to_press_and_offers_the_examples(tmp_path):
    async with browsing(tmp_path) as user:
        await user.sees("Press Esc and play", "Examples", "enter replay")
        assert "delete" not in user.text
        await user.press("d", "n", "enter")
        await user.until(lambda: type(user.app.screen).__name__ == "ReplayScreen")


async def test_a_game_is_found_by_the_filter_and_resumed(tmp_path):
    for n in range(READ_FIRST + 5):
        put(tmp_path, f"old{n}", **WON)
    path = put(tmp_path, "mine", UNFINISHED, title="Pub night", updated="2020-01-01T00:00:00Z")
    async with browsing(tmp_path) as user:
        await user.sees(f"{READ_FIRST + 6} games", f"{READ_FIRST + 5}-0")
        await user.press("slash", *"pubq")
        await user.sees("No saved game has those words")
        await user.press("backspace", "enter")
        await user.sees(f"1 of {READ_FIRST + 6}", "▸ Pub night", "enter resume")
        await user.press("enter")
        await user.until(lambda: user.table)
        assert user.moves[:45] == Game.load(path).moves[:45]


@pytest.mark.parametrize("size", [(80, 24), (124, 24), LEAST])
async def test_a_row_names_the_rivals(tmp_path, size):
    rival = json.loads(put(tmp_path, "mine", title="Pub night").read_text())["seats"][1]["name"]
    async with browsing(tmp_path, size) as user:
        await user.sees("▸ Pub night")
        row = user.text.splitlines()[user.find("▸ Pub night")[1]]
        assert rival in row and "mine" not in row


async def test_rivals_that_do_not_fit_are_counted(tmp_path):
    path = put(tmp_path, "mine", FORMAT_1 / "saves/forty-five-finished.json", title="Pub night")
    names = [seat["name"] for seat in json.loads(path.read_text())["seats"]]
    async with browsing(tmp_path) as user:
        await user.sees(f"{names[1]}, {names[2]} +2")


async def test_the_record_has_only_the_games_and_levels_that_were_played(tmp_path):
    put(tmp_path, "mine", **WON)
    async with browsing(tmp_path) as user:
        await user.sees("1-0")
        record = user.text.split("Your record")[1]
        assert "Twenty Five" not in record and "expert" not in record


async def test_on_a_phone_more_lists_each_choice_once(tmp_path):
    put(tmp_path, "mine")
    async with browsing(tmp_path, LEAST) as user:
        by_finger(user.app)
        await tap(user, "More")
        await user.sees("Filter the list")
        choices = [item.label for item in user.app.screen.query_one(Menu).items]
        assert len(set(choices)) == len(choices)


async def test_the_mouse_scrolls_chooses_and_opens(tmp_path):
    for n in range(30):
        put(tmp_path, f"g{n}", UNFINISHED, title=f"Day {n}.", updated=f"{2050 - n}-06-01T00:00:00Z")
    async with browsing(tmp_path) as user:
        await user.sees("Day 0.")
        assert "Day 13." not in user.text
        await swipe_to(user, "Day 13.")
        await user.press("slash")
        await user.click("Day 13.")
        await user.sees("▸ Day 13.", "enter resume")
        await user.click("▸ Day 13.")
        await user.until(lambda: user.table)
        assert user.table.record.title == "Day 13."


async def test_rename_keeps_a_name_as_text_and_delete_asks_first(tmp_path):
    path = put(tmp_path, "a")
    async with browsing(tmp_path, (140, 45)) as user:
        await user.press("n")
        await user.sees("Cancel")
        await user.press(*"[/b]", "enter")
        await user.sees("▸ [/b]", "Toño & ", "d delete")
        await user.press("d")
        await user.sees("Delete this game?", "[/b], ")
        await user.press("enter")
        await user.sees("d delete")
        assert path.exists()
        claim = store_of(user.app.player).lock(path)
        await user.press("d")
        await user.sees("Delete this game?")
        await user.press("y")
        await user.sees("open elsewhere")
        claim.release()
        await user.press("y")
        await user.sees("No saved games yet")
        assert not path.exists()


async def test_export_copies_and_writes_but_replaces_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put(tmp_path, "a")
    taken = tmp_path / "forty-forty-finished.txt"
    taken.write_text("Mine")
    async with browsing(tmp_path) as user:
        await user.press("e")
        await user.sees("game file")
        await user.press("c", "t")
        await user.click("Write ")
        await user.sees("exists")
        await user.press("end", "2", "enter")
        await user.sees("Written to")
        written = taken.with_suffix(".txt2").read_text(encoding="utf-8")
        assert "Toño" in written
        assert (written.strip(), taken.read_text()) == (user.app.clipboard.strip(), "Mine")


async def test_a_remote_player_sees_no_folder_and_can_only_copy(tmp_path):
    put(tmp_path, "a", updated="2020-01-01T00:00:00Z")
    put(tmp_path, "empty").write_text("")
    async with browsing(tmp_path, remote=True) as user:
        await user.sees("Cannot read empty.json: It is empty.")
        assert "delete" not in user.text
        await user.press("down", "e")
        await user.sees("c copy")
        assert "text file" not in user.text
        await user.press("g")
        await user.sees(".json", '"format"', "c copy")
