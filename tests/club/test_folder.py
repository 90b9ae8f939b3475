"""The data folder: its first start as a club, and the host's commands on it."""

import asyncio
import csv
import io
import re
import shutil
import sqlite3
import stat
import subprocess
import tarfile
import time

import pytest

from forty_tui.club.members import roll
from forty_tui.club.records import history, results
from forty_tui.errors import SaveError
from forty_tui.games.setup import set_up
from tests.club.test_members import names, with_a_game
from tests.commands import command
from tests.fixtures.saves import FORMAT_1
from tests.players import arrive, club_at, held_up, until
from tests.sitters import (
    NEARLY_OVER,
    Sitter,
    first_moves,
    play_to_the_end,
    seated,
    table_on_return,
    two_at_a_table,
)
from tests.terminal import FORTY, Terminal


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(FORMAT_1 / "folders" / "server", tmp_path / "home", symlinks=True)


def files(folder):
    found = (p for p in folder.rglob("*") if p.is_file())
    return {p: p.read_bytes() for p in found if "sqlite" not in p.name and p.name != "founded"}


def test_a_released_folder_becomes_a_club_and_no_file_changes(released):
    before = files(released)
    found = command(released, "members", "--json")
    assert sorted(each["role"] for each in found) == ["guest", "member", "member"]
    assert not any(each["name"].startswith("Guest") or each["banned"] for each in found)
    (result,) = command(released, "results", "--json")
    assert (result["game"], result["ended"], result["rated"]) == ("forty", "played", False)
    assert {side[0] for side in result["sides"]} < {each["name"] for each in found}
    assert files(released) == before
    assert stat.S_IMODE((released / "server" / "club.sqlite3").stat().st_mode) == 0o600


def test_the_first_start_can_be_cut_short_at_any_statement(released, monkeypatch):
    connect, database = sqlite3.connect, released / "server" / "club.sqlite3"

    def dump():
        club = club_at(released / "server")
        lines = club.database.call(lambda db: sorted(db.iterdump()))
        club.database.close()
        database.unlink()
        database.with_name("founded").unlink()
        return [re.sub(r"'id','\w+'", "its random id", line) for line in lines]

    whole, cut = dump(), 0
    for allowed in range(1, 10_000, 41):

        def dying(*arguments, allowed=allowed, **options):
            db, steps = connect(*arguments, **options), iter(range(allowed))
            db.set_progress_handler(
                lambda: next(steps, None) is None and not db.set_progress_handler(None, 1), 1
            )
            return db

        with monkeypatch.context() as patched:
            patched.setattr(sqlite3, "connect", dying)
            try:
                club_at(released / "server").database.close()
                break
            except SaveError:
                cut += 1
        assert dump() == whole, allowed
    assert cut > 20


def test_a_database_from_a_newer_release_is_refused_untouched(released):
    path = released / "server" / "club.sqlite3"
    with sqlite3.connect(path) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes(), files(released)
    assert "newer release" in command(released, "members", status=1)
    assert (path.read_bytes(), files(released)) == before


def test_a_damaged_database_is_named_and_left(released):
    (path := released / "server" / "club.sqlite3").write_bytes(b"no database" * 20)
    assert "club.sqlite3: file is not a database" in command(released, "members", status=1)
    assert path.read_bytes() == b"no database" * 20


async def test_names_stay_text_in_the_csv(tmp_path):
    club = club_at(tmp_path / "server")
    sitters = await seated(club, ["=1+1", '@a,"b'], set_up("45", players=3))
    await first_moves(*sitters)
    for sitter in sitters:
        await sitter.seat.resign()
    await club.close()
    rows = list(csv.DictReader(io.StringIO(command(tmp_path, "results", "--csv"))))
    assert [(row["players"], row["won"]) for row in rows] == [
        ("'=1+1", "0"),
        ("'@a,\"b", "0"),
        ("bot Bríd", "1"),
    ]
    assert 'bot Bríd beat @a,"b, =1+1' in command(tmp_path, "results")


async def test_a_member_is_named_as_people_type_it(tmp_path):
    await arrive(club_at(tmp_path / "server"), "key", "Seán Óg")
    assert command(tmp_path, "host", "SEAN", "og") == "Seán Óg is now a host.\n"
    assert "No member is called 'Mick'" in command(tmp_path, "ban", "Mick", status=1)
    assert "The command line made Seán Óg a host" in command(tmp_path, "log")


async def test_prune_says_what_goes_and_takes_only_stale_guests(tmp_path, monkeypatch):
    club = club_at(tmp_path / "server", guest_files=5)
    keyed, old = await with_a_game(club, "key", "Ana"), await with_a_game(club, None, "Old")
    room = await keyed.rooms.open_table(NEARLY_OVER, "beginner", True)
    theirs = await old.join(room.code)
    await room.start()
    ana, guest = await Sitter.at(keyed, room.sit_down()), await Sitter.at(old, theirs.sit_down())
    await first_moves(ana, guest)
    await ana.seat.resign()
    await old.player.leave()
    await keyed.player.leave()
    await club.writes.finish()
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 31 * 24 * 3600)
    await with_a_game(club, None, "New")
    assert "Old" in command(tmp_path, "prune", "--days", 30, "--dry-run") and "Old" in names(club)
    assert command(tmp_path, "prune", "--days", 32, "--json") == []
    assert "Guests removed: 1" in command(tmp_path, "prune", "--days", 30)
    await club.attendance.count_guests()
    assert (names(club), club.archive.guest_files) == (["Ana", "New"], 2)
    assert len(keyed.player.library.saves()) == 2
    assert command(tmp_path, "results", "--json")[0]["sides"] == [["Ana"], ["Old"]]


async def test_a_backup_in_mid_play_is_restored_elsewhere(tmp_path):
    club, backup = club_at(tmp_path / "home" / "server"), tmp_path / "club.tar.gz"
    (tmp_path / "home" / "ssh_host_key").write_text("the key")
    ana, ben = await two_at_a_table(club, NEARLY_OVER, clock=30)
    cy, _ = await seated(club, ["Cy", "Di"], set_up("forty", seed=1))
    await cy.move()
    for sitter in (ana, ben):
        await sitter.player.leave()
    await club.writes.finish()
    # The records are copied, and then one game ends and another is dealt before the files are.
    with held_up(tarfile.TarFile, "add") as begun:
        work = asyncio.create_task(asyncio.to_thread(command, tmp_path / "home", "backup", backup))
        await until(lambda: begun)
        back = [await Sitter.at(each.lobby, each.lobby.join(ana.seat.code)) for each in (ana, ben)]
        await play_to_the_end(*back)
        await seated(club, ["Ana", "Eve"], set_up("forty"))
    await work
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "already exists" in command(tmp_path / "home", "backup", backup, status=1)

    (tmp_path / "new").mkdir()
    subprocess.run(["tar", "-xzf", backup, "-C", tmp_path / "new"], check=True)
    await club.close()
    shutil.rmtree(tmp_path / "home")
    restored = club_at(tmp_path / "new" / "server")
    assert (tmp_path / "new" / "ssh_host_key").read_text() == "the key"
    assert names(restored) == ["Ana", "Ben", "Cy", "Di"]
    assert [each.rated for each in restored.database.call(history.latest)] == [True]
    assert restored.database.call(results.ratings_of, restored.database.call(roll.called, "ana").id)
    assert len((await arrive(restored, "ana's key")).player.library.saves()) == 1
    assert len((await table_on_return(restored, "cy's key")).record.match.moves) == 1


def test_a_folder_with_no_club_is_not_backed_up(tmp_path):
    assert "There is no club in" in command(tmp_path, "backup", tmp_path / "x.tar.gz", status=1)
    assert not (tmp_path / "x.tar.gz").exists()


def test_a_host_in_the_wrong_folder_is_told(tmp_path, released):
    for home, told in ((tmp_path / "other", True), (released, False)):
        with Terminal(*FORTY, "club", "invite", home=home, size=(300, 24)) as terminal:
            terminal.wait_for("works once")
            assert (f"There is no club in {home} yet" in terminal.text) is told
