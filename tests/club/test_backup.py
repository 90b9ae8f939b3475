"""A backup is whole and sound, or it is not there."""

import errno
import os
import shutil
import signal
import sqlite3
import stat
import subprocess
import sys
import tarfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from forty_tui.cli import main

CLUB = Path(__file__).parents[1] / "fixtures" / "release-0.2.0" / "club"
DATABASE = "server/club.sqlite3"
KILLED = """
import os, tarfile
from forty_tui.__main__ import main
tarfile.TarFile.addfile = lambda *_: os.kill(os.getpid(), 9)
main()
"""


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(CLUB, tmp_path / "home", symlinks=True)


@pytest.fixture
def target(tmp_path):
    (tmp_path / "disk").mkdir()
    return tmp_path / "disk" / "club.tar.gz"


@pytest.fixture(params=["with links", "without links"])
def any_disk(request, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    if request.param == "without links":
        monkeypatch.setattr(os, "link", refuse)


def back_up(home, target, *options, status=0):
    words = ["club", "backup", str(target), *options]
    run = CliRunner().invoke(main, words, env={"FORTY_HOME": str(home)}, catch_exceptions=False)
    assert run.exit_code == status, run.output
    return run.output


def names_in(backup):
    with tarfile.open(backup) as tar:
        return set(tar.getnames())


def check_nothing_is_left(home, target, *kept):
    assert list(target.parent.iterdir()) == list(kept)
    assert list(home.rglob("club.sqlite3")) == [home / DATABASE]


def test_a_backup_is_synced_whole_before_it_has_its_name(home, target, any_disk):
    synced = {}

    def sync(file):
        synced[os.fstat(file).st_ino] = os.fstat(file).st_size, target.exists()

    with patch("os.fsync", sync):
        back_up(home, target)
    assert synced[target.stat().st_ino] == (target.stat().st_size, False)
    assert synced[target.parent.stat().st_ino][1]
    assert stat.S_IMODE(target.stat().st_mode) == 0o600
    files = (path for path in CLUB.rglob("*") if path.is_file() and path.name != "counts.json")
    files = (path for path in files if not path.is_symlink())
    assert names_in(target) == {str(path.relative_to(CLUB)) for path in files}
    check_nothing_is_left(home, target, target)


def test_a_file_that_takes_the_name_meanwhile_is_not_replaced(home, target, any_disk):
    with patch.object(tarfile.TarFile, "add", lambda *_: target.write_text("theirs")):
        assert "already exists" in back_up(home, target, status=1)
    assert target.read_text() == "theirs"
    check_nothing_is_left(home, target, target)


def test_a_full_disk_leaves_nothing(home, target):
    with patch.object(tarfile.TarFile, "add", side_effect=OSError(errno.ENOSPC, "No space")):
        assert f"Cannot write {target}: No space" in back_up(home, target, status=1)
    check_nothing_is_left(home, target)


def test_the_next_backup_clears_up_after_a_killed_one_wherever_it_went(home, target, tmp_path):
    command = sys.executable, "-c", KILLED, "club", "backup", target.name
    environment = os.environ | {"FORTY_HOME": str(home), "PYTHONPATH": str(CLUB.parents[3])}
    run = subprocess.run(command, env=environment, cwd=target.parent)
    assert run.returncode == -signal.SIGKILL and not target.exists()
    (draft,) = target.parent.iterdir()
    assert stat.S_IMODE(draft.stat().st_mode) == 0o600
    # This is what a killed backup of release 0.2.0 left.
    (home / "server/tmpab_12xyz").mkdir()
    shutil.copy(home / DATABASE, home / "server/tmpab_12xyz")
    back_up(home, tmp_path / "another.tar.gz")
    check_nothing_is_left(home, target)


def test_the_club_can_write_while_the_archive_is_made(home, target):
    add = tarfile.TarFile.add

    def write_and_add(*arguments):
        with closing(sqlite3.connect(home / DATABASE, timeout=0)) as db:
            db.executescript("BEGIN EXCLUSIVE; DELETE FROM host_log; COMMIT")
        add(*arguments)

    with patch.object(tarfile.TarFile, "add", write_and_add):
        back_up(home, target)


@pytest.mark.parametrize("part", ["result_seats", "host_log", "ladders"])
@pytest.mark.parametrize("harm", ["zeroed", "emptied"])
def test_a_database_with_a_damaged_page_is_refused(home, target, part, harm):
    back_up(home, home / "before.tar.gz")
    with closing(sqlite3.connect(home / DATABASE)) as db:
        (size,) = db.execute("PRAGMA page_size").fetchone()
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [part]).fetchone()
    with open(home / DATABASE, "r+b") as file:
        # A page's count of its rows is in its fourth and fifth bytes.
        start, length = (0, size) if harm == "zeroed" else (3, 2)
        file.seek((page - 1) * size + start)
        file.write(bytes(length))
    told = back_up(home, target, status=1)
    assert f"No backup was made. Cannot use {home / DATABASE}: It is damaged (" in told
    check_nothing_is_left(home, target)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("events SET plan = '{' WHERE state = 'open'", "record of event JBW-F8N"),
        ("events SET plan = '{}' WHERE state = 'finished'", "record of event FN9-2EP"),
        (
            "events SET save = substr(save, 1, 99) WHERE state = 'playing'",
            "record of event 81B-2B5",
        ),
        ("events SET save = '[]' WHERE state = 'playing'", "record of event 81B-2B5"),
        ("events SET save = '{}' WHERE state = 'finished'", "record of event FN9-2EP"),
        ("results SET scores = '[4' WHERE number = 1", "result of game 63fc0c4603"),
    ],
)
def test_a_record_that_does_not_parse_is_refused_by_name(home, target, change, cause):
    with closing(sqlite3.connect(home / DATABASE)) as db:
        db.executescript(f"UPDATE {change}")
    assert f"The {cause} is damaged." in back_up(home, target, status=1)
    assert "No se hizo el respaldo" in back_up(home, target, "--lang", "es", status=1)
    check_nothing_is_left(home, target)


def test_a_shared_game_that_the_records_lack_is_left_out(home, target):
    (home / "server/tables/just-dealt.json").write_text("{}")
    back_up(home, target)
    assert not [name for name in names_in(target) if "just-dealt" in name]
