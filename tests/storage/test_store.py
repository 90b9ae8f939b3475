import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from forty_tui.errors import SaveError
from forty_tui.games.registry import GAMES
from forty_tui.storage.store import Store, data_folder
from tests.stacking import saved_game


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "home")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_forty_home_names_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FORTY_HOME", str(tmp_path))
    assert data_folder() == tmp_path
    monkeypatch.delenv("FORTY_HOME")
    assert data_folder().name == "forty-tui"


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX")
@pytest.mark.parametrize(("found", "root_mode"), [(None, 0o700), ("", 0o700), ("notes", 0o755)])
def test_saves_are_private_and_a_folder_in_other_use_keeps_its_mode(store, found, root_mode):
    if found is not None:
        (store.root / found).mkdir(parents=True)
        store.root.chmod(0o755)
    path = store.path_for("game")
    store.claim(path).write("{}")
    store.change_settings({"speed": "fast"})
    assert (mode(store.root), mode(store.saves)) == (root_mode, 0o700)
    assert mode(path) == mode(store.settings_path) == 0o600


def test_the_latest_unfinished_game_passes_over_finished_and_broken_ones(store):
    assert store.latest_unfinished() is None
    for time, (name, moves) in enumerate([("old", 1), ("new", 1), ("over", 999), ("broken", 1)]):
        saved_game(store.path_for(name), moves=moves)
        os.utime(store.path_for(name), (time, time))
    store.path_for("broken").write_text("{")
    assert [path.stem for path, _ in store.headings()] == ["over", "new", "old"]
    assert store.latest_unfinished()[0] == store.path_for("new")


def test_a_save_is_found_by_path_id_or_name(store, tmp_path):
    saved_game(tmp_path / "outside.json")
    for name, game in [("a1", "forty"), ("b2", "forty"), ("c3", "45")]:
        saved_game(store.path_for(name), game)
    assert store.find(str(tmp_path / "outside.json")) == tmp_path / "outside.json"
    assert store.find("A1") == store.path_for("a1")
    assert store.find("forty five") == store.path_for("c3")
    with pytest.raises(SaveError, match=r"Give an id: (a1, b2|b2, a1)"):
        store.find("Forty")
    with pytest.raises(SaveError, match="no file or saved game 'd4'"):
        store.find("d4")


def test_two_copies_keep_each_others_settings(store):
    store.change_settings({"name": "Nora"})
    Store(store.root).change_settings({"speed": "fast"})
    assert (store.read_settings().name, store.read_settings().speed) == ("Nora", "fast")


def test_changes_made_in_the_same_instant_are_all_kept(store):
    def choose(game):
        Store(store.root).change_settings({"habits": {game: {"level": "expert"}}})

    with ThreadPoolExecutor(len(GAMES)) as pool:
        list(pool.map(choose, GAMES))
    assert set(store.read_settings().habits) == set(GAMES)
