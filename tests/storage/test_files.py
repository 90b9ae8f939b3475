import errno
import os
import sys
import time
from types import SimpleNamespace
from unittest.mock import Mock, patch

import pytest

from forty_tui import Game
from forty_tui.games.forty.throws import DECK
from forty_tui.storage.files import write_atomically
from forty_tui.storage.store import Store
from forty_tui.storage.text import plain


@pytest.mark.parametrize("step", ["tempfile.mkstemp", "os.fsync", "os.replace"])
def test_a_failed_write_leaves_the_old_file_and_no_litter(step, tmp_path):
    path = tmp_path / "game.json"
    path.write_text("old")
    with patch(step, side_effect=OSError(errno.ENOSPC, "Full")), pytest.raises(OSError):
        write_atomically(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_the_file_is_synced_before_it_replaces_the_old_one_and_its_folder_after(tmp_path):
    path, at_sync = tmp_path / "game.json", []
    path.write_text("old")

    def sync(file):
        is_folder = os.path.samestat(os.fstat(file), tmp_path.stat())
        at_sync.append((path.read_text("utf-8"), "folder" if is_folder else os.fstat(file).st_size))

    with patch("os.fsync", sync):
        write_atomically(path, "Inés")
    assert at_sync == [("old", 5), ("Inés", "folder")]


@pytest.fixture
def macos(monkeypatch):
    """Gives its fcntl function."""
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=Mock())
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr("forty_tui.storage.files.sys", SimpleNamespace(platform="darwin"))
    return fcntl.fcntl


def test_macos_empties_the_drives_cache_for_the_file_and_for_its_folder(macos, tmp_path):
    path, asked = tmp_path / "game.json", []
    macos.side_effect = lambda file, what: asked.append(
        (what, os.fstat(file).st_ino, path.exists())
    )
    write_atomically(path, "new")
    assert asked == [(51, path.stat().st_ino, False), (51, tmp_path.stat().st_ino, True)]


@pytest.mark.parametrize("refusal", ["ENOTSUP", "EINVAL", "ENOTTY"])
def test_macos_makes_do_with_fsync_on_a_disk_that_has_nothing_better(macos, tmp_path, refusal):
    macos.side_effect = OSError(getattr(errno, refusal), "Not here")
    with patch("os.fsync") as fsync:
        write_atomically(tmp_path / "game.json", "new")
    assert ((tmp_path / "game.json").read_text(), fsync.call_count) == ("new", 2)


def test_macos_reports_a_drive_that_fails_to_empty_its_cache(macos, tmp_path):
    macos.side_effect = OSError(errno.EIO, "Input/output error")
    with pytest.raises(ValueError, match="Input/output error"):
        Game("forty").save(tmp_path / "game.json")
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_another_program_has_open_is_tried_again(tmp_path):
    refusals, replace = [PermissionError(), PermissionError()], os.replace

    def busy(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    with patch("os.replace", busy):
        write_atomically(tmp_path / "game.json", "new")
    assert (tmp_path / "game.json").read_text() == "new"


def test_a_save_goes_through_a_link_and_replaces_nothing_but_a_file(tmp_path):
    (link := tmp_path / "link.json").symlink_to("real.json")
    Game("forty").save(link)
    assert link.is_symlink() and Game.load(tmp_path / "real.json").moves == []
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(ValueError, match="Not a regular file"):
        Game("forty").save(tmp_path / "pipe")


def test_a_game_too_large_to_load_is_not_saved(tmp_path):
    Game("forty").save(path := tmp_path / "game.json")
    before = path.read_bytes()
    with pytest.raises(ValueError, match=r"Cannot write .* over the limit of 2 MB"):
        Game("forty", decks=[DECK] * 5000).save(path)
    assert path.read_bytes() == before


def test_what_killed_writes_left_is_cleared_away(tmp_path):
    def killed_write(path, age):
        before = set(path.parent.iterdir())
        with patch("os.replace"):
            write_atomically(path, "half")
        (temp,) = set(path.parent.iterdir()) - before
        os.utime(temp, (time.time() - age,) * 2)
        return temp

    store = Store(tmp_path)
    store.saves.mkdir()
    killed_write(store.path_for("mine"), age=1)
    killed_write(store.path_for("forgotten"), age=3600)
    killed_write(store.settings_path, age=1)
    killed_write(tmp_path / "exported.json", age=3600)
    being_written = killed_write(store.path_for("theirs"), age=1)
    store.lock(store.path_for("mine")).write("{}")
    store.change_settings({"speed": "fast"})
    Game("forty").save(tmp_path / "exported.json")
    assert list(tmp_path.rglob("*.tmp")) == [being_written]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Seán \n Óg ", "Seán Óg"),
        ("Ine\u0301s", "Inés"),
        ("a\x1b[2J\x9bb\x00", "a[2Jb"),
        ("a\u202eb\u200d\ufe0f\ud800", "ab"),
    ],
)
def test_text_is_one_line_that_cannot_steer_a_terminal(typed, kept):
    assert plain(typed) == kept
