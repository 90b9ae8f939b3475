"""Checking a club's folder, restoring a backup, and pruning."""

import io
import shutil
import stat
import tarfile
import time
from pathlib import Path

import pytest

from forty_tui.club.members import roll
from forty_tui.club.members.credentials import Credential
from forty_tui.storage.format import DAY
from tests.club.test_folder import command
from tests.players import club_at

RELEASED = Path(__file__).parents[1] / "fixtures" / "release-0.2.0" / "club"


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "home", symlinks=True)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_check_names_each_damaged_file_and_changes_nothing(home):
    assert command(home, "check") == "Nothing is damaged.\n"
    command(home, "members")
    gone, cut, *_ = sorted(home.glob("server/tables/*.json"))
    gone.unlink()
    own = next(path for path in home.glob("server/players/*/saves/*") if not path.is_symlink())
    spoilt = [
        cut,
        own,
        *(next(home.glob(f"server/players/*/{n}.json")) for n in ("settings", "progress")),
    ]
    for path in spoilt:
        path.write_bytes(path.read_bytes()[:40])
    before = contents(home)
    found = command(home, "check", "--json", status=1)["damaged"]
    assert len(found) == 5 and all(str(path) in " ".join(found) for path in (gone, *spoilt))
    assert contents(home) == before


@pytest.mark.parametrize("keep", [0, 100, 20_000])
def test_check_finds_a_damaged_database(home, keep):
    (path := home / "server/club.sqlite3").write_bytes(path.read_bytes()[:keep])
    assert "club.sqlite3" in command(home, "check", status=1)


def test_check_makes_no_club_where_there_is_none(tmp_path):
    assert "There is no club" in command(tmp_path, "check", status=1)
    assert not contents(tmp_path)


@pytest.mark.parametrize("made_by", ["this release", "0.2.0"])
def test_a_backup_is_restored_whole_and_private(home, tmp_path, made_by):
    backup, new = tmp_path / "club backup.tgz", tmp_path / "new" / "home"
    if made_by == "0.2.0":
        with tarfile.open(backup, "w:gz") as tar:
            tar.add(home / "server", "server")
    else:
        command(home, "backup", backup)
    assert "is not empty" in command(home, "restore", backup, status=1)
    assert command(new, "restore", backup, "--json")["damaged"] == []
    assert not any(stat.S_IMODE(path.stat().st_mode) & 0o077 for path in new.rglob("*"))
    for listing in ("members", "results", "events"):
        assert command(new, listing, "--json") == command(home, listing, "--json")
    command(new, "check")


@pytest.mark.parametrize(
    "fault", ["missing", "text", "cut short", "last byte", "../outside", "/outside", "server/x"]
)
def test_a_wrong_backup_restores_nothing(home, tmp_path, fault):
    command(home, "backup", backup := tmp_path / "backup")
    whole = backup.read_bytes()
    backup.unlink()
    if spoilt := {"text": b"hello", "cut short": whole[:-2000], "last byte": whole[:-1]}.get(fault):
        backup.write_bytes(spoilt)
    elif "/" in fault:
        with tarfile.open(backup, "w:gz") as tar:
            tar.addfile(
                tarfile.TarInfo(fault.replace("/outside", f"{tmp_path}/outside", fault[0] == "/")),
                io.BytesIO(),
            )
    before = contents(tmp_path)
    assert "Nothing was restored" in command(tmp_path / "new", "restore", backup, status=1)
    assert contents(tmp_path) == before and not any((tmp_path / "new").iterdir())


async def test_prune_takes_only_browser_members_who_never_played(tmp_path):
    club, old = club_at(tmp_path / "server"), time.time() - 100 * DAY
    ways = {"Idle": "browser", "Player": "browser", "Solver": "browser", "Keyed": "key"}
    ids = {
        name: club.database.call(roll.add, getattr(Credential, kind)(name), name, 20, seen=old)
        for name, kind in ways.items()
    }
    club.database.call(roll.add, Credential.browser("new"), "New", 20)
    for name, file in (("Player", "saves/a.json"), ("Solver", "progress.json")):
        (path := club.archive.store(ids[name]).root / file).parent.mkdir(parents=True)
        path.touch()
    await club.close()
    assert [each["name"] for each in command(tmp_path, "prune", "--days=90", "--json")] == ["Idle"]
    assert len(command(tmp_path, "members", "--json")) == 4
