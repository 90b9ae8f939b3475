import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from forty_tui.games.registry import GAMES
from forty_tui.storage.store import Store, data_folder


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
    store.lock(path).write("{}")
    store.change_settings({"speed": "fast"})
    assert (mode(store.root), mode(store.saves)) == (root_mode, 0o700)
    assert mode(path) == mode(store.settings_path) == 0o600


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
