"""A club survives a lost or damaged database, a careless copy and a wrong clock."""

import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from forty_tui.club.database import Database
from forty_tui.club.members import hosting
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import FortyError, SaveError
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.storage import record
from tests.club.evening import hall_at, opened, signed_up, under_way
from tests.club.test_folder import command
from tests.fixtures.saves import FORMAT_1
from tests.players import arrive, club_at
from tests.sitters import first_moves, two_at_a_table

RELEASED = FORMAT_1.with_name("release-0.2.0")


@pytest.mark.parametrize("accident", ["deleted", "emptied"])
@pytest.mark.parametrize("age", ["new", "released"])
async def test_a_lost_database_is_refused_every_time(tmp_path, accident, age):
    if age == "new":
        await arrive(club := club_at(tmp_path / "server"), "key", "Ana")
        await club.close()
    else:
        shutil.copytree(next(RELEASED.glob("*/server")), tmp_path / "server", symlinks=True)
    path = tmp_path / "server" / "club.sqlite3"
    path.unlink() if accident == "deleted" else path.write_bytes(b"")
    with pytest.raises(SaveError, match="unpack a backup"):
        club_at(tmp_path / "server")
    assert "missing or empty" in command(tmp_path, "members", status=1)


@pytest.mark.parametrize("column", ["plan", "save"])
@pytest.mark.parametrize("byte", [b"\xff", b"!"])
async def test_a_damaged_event_is_named_and_the_club_goes_on(tmp_path, caplog, column, byte):
    club = hall_at(tmp_path / "server")
    code = (await under_way(club, 1))[0].tournament.code
    sound = await opened(club)
    await club.close()
    with closing(sqlite3.connect(tmp_path / "server" / "club.sqlite3")) as db, db:
        spoilt = f"CAST(? || substr({column}, 2) AS TEXT)"
        db.execute(f"UPDATE events SET {column} = {spoilt} WHERE code = ?", (byte, code))
    club = hall_at(tmp_path / "server")
    await club.obey_records()
    assert f"event {code} is damaged" in caplog.text
    assert "damaged" in (await (await arrive(club, "key")).pages.tournaments.open(code)).lines[0]
    states = {each["code"]: each["state"] for each in command(tmp_path, "events", "--json")}
    assert states == {code: "damaged", sound: "open"}
    command(tmp_path, "cancel", code)
    await club.obey_records()
    assert [each.code for each in club.organiser.current] == [sound]


@pytest.mark.parametrize("links", ["followed", "left out"])
async def test_a_copy_of_a_released_folder_still_shares_its_paused_game(tmp_path, links):
    def left_out(folder, names):
        return [name for name in names if links == "left out" and Path(folder, name).is_symlink()]

    shutil.copytree(next(RELEASED.glob("*/server")), tmp_path / "server", ignore=left_out)
    club = club_at(tmp_path / "server")
    paused = map(record.Record.read, club.archive.tables.glob("*.json"))
    game = next(each for each in paused if not (each.over or each.night) and len(each.people) > 1)
    seats = []
    for person in game.people:
        code = club.database.call(hosting.invite_back, None, person)
        player = (await arrive(club, f"new key of {person}", code=code)).player
        assert [each.shared for each in player.library.saves() if each.id == game.id] == [True]
        seats.append(await player.resume(game.id))
    assert all(isinstance(seat, SharedSeat) and not seat.may_hint for seat in seats)
    assert len(club.tables) == 1
    await club.close()


def test_many_first_opens_at_once_all_succeed(tmp_path):
    for n in range(5):
        (folder := tmp_path / str(n)).mkdir()
        with ThreadPoolExecutor(4) as threads:
            for database in list(threads.map(Database, [folder] * 4)):
                database.close()


def test_a_released_database_leaves_the_mode_that_two_writers_can_corrupt(tmp_path):
    shutil.copytree(next(RELEASED.glob("*/server")), tmp_path / "server", symlinks=True)
    with closing(sqlite3.connect(path := tmp_path / "server" / "club.sqlite3")) as db:
        db.execute("PRAGMA journal_mode = WAL")
    database = Database(path.parent)
    for pragma, value in (("journal_mode", "delete"), ("fullfsync", 1), ("synchronous", 3)):
        assert database.call(lambda db, p=pragma: db.execute(f"PRAGMA {p}").fetchone()) == (value,)


async def test_a_move_is_saved_with_the_clock_at_1970(tmp_path, monkeypatch):
    class Reset(datetime):
        @classmethod
        def now(cls, zone=None):
            return datetime.fromtimestamp(60, UTC)

    monkeypatch.setattr(record, "datetime", Reset)
    await first_moves(*await two_at_a_table(club_at(tmp_path)))
    assert len(record.Record.read(next(tmp_path.glob("tables/*.json"))).match.moves) == 2


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_that_jumps_ahead_and_back_loses_no_event(tmp_path, monkeypatch, restart):
    club, now = hall_at(tmp_path), time.time()
    code = await opened(club, start=StartTime.typed("tomorrow 20:30", now), weekly=True)
    (ana,) = await signed_up(club, code, ["Ana"])
    for days in (400, 800):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 24 * 3600)
        await club.organiser.keep_time()
    with pytest.raises(FortyError, match="cancelled"):
        club.database.call(schedule.sign_up, code, ana.id)
    monkeypatch.undo()
    if restart:
        await club.close()
        club = hall_at(tmp_path)
    await club.organiser.keep_time()
    assert [(each.code, [*each.entries]) for each in club.organiser.current] == [(code, [ana.id])]
    logged = [deed.action for deed in club.database.call(hosting.deeds, 9)]
    assert logged == ["event reopened", "event empty", "event missed", "event opened"]
