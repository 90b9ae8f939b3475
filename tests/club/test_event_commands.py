import csv
import io
import sqlite3
import subprocess
from contextlib import closing

import pytest

from forty_tui.club.database import FILE, MIGRATIONS
from tests.club.evening import Entrant, finished, hall_at, play_it_out, signed_up
from tests.club.test_folder import command
from tests.players import until


def open_one(home, *words):
    return command(home, "event", *words, "--json")["code"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("league", "no event 'league'. Choose from: progressive, knockout"),
        ("progressive --game forty", "The game of a progressive is forty-five / twenty-five, not"),
        ("knockout --game 110", "The game of a knockout is forty, not 110"),
        ("knockout --game poker", "'poker'"),
        ("progressive --games 0", "1 to 50 games, not 0"),
        ("progressive --tables 0", "2 to 30 tables, not 0"),
        ("knockout --sides 65", "4 to 64 sides, not 65"),
        ("knockout --players 0", "cannot be played by 0"),
        ("knockout --games 9", "games_to_win cannot be 9"),
        ("knockout --preset rubber", "no preset 'rubber'"),
        ("knockout --tables 4", "A knockout takes no --tables"),
        ("progressive --rule falla=on", "'falla'"),
        ("progressive --players 4", "A progressive takes no --players"),
        ("progressive --at teatime", "'teatime' is not a time"),
        ("progressive --at 2020-01-01T20:30", "has already passed"),
        ("progressive --weekly", "needs a time"),
        ("progressive --clock 0", "5 to 600 seconds a turn, not 0"),
        ("progressive --fee -1", "0 to 1000 euro, not -1"),
        ("progressive --title " + "x" * 41, "40 characters at most"),
    ],
)
def test_a_wrong_event_is_refused_with_its_cause(tmp_path, words, cause):
    assert cause in command(tmp_path, "event", *words.split(), status=1)
    assert command(tmp_path, "events", "--json") == command(tmp_path, "log", "--json") == []


def test_an_event_starts_once_and_only_with_someone_in_it(tmp_path):
    code = open_one(tmp_path, "Knockout", "--game", "Cuarenta", "--at", "20:30", "--weekly")
    assert "Nobody has signed up" in command(tmp_path, "start", code.lower(), status=1)
    assert "has not started" in command(tmp_path, "pause", code, status=1)
    assert "No event has the code 'ABC'" in command(tmp_path, "start", "ABC", status=1)
    assert "No event has the code" in command(tmp_path, "start", "\udcff", status=1)
    command(tmp_path, "cancel", code, "--this-week")
    assert "was cancelled" in command(tmp_path, "start", code, status=1)
    first, second = command(tmp_path, "events", "--json")
    assert (first["state"], first["standings"], second["state"]) == ("cancelled", [], "open")
    command(tmp_path, "cancel", second["code"])
    assert len(command(tmp_path, "events", "--json")) == 2


async def test_a_night_from_the_command_line_to_a_spreadsheet(tmp_path):
    code = open_one(tmp_path, "progressive", "--game", "45", "--games", 2, "--title", "=1+1\x1b")
    club = hall_at(tmp_path / "server")
    entrants = await signed_up(club, code, ["@Ana", "Ben"])
    command(tmp_path, "start", code)
    assert "already started" in command(tmp_path, "start", code, status=1)
    await club.obey_records()
    tournament = await play_it_out(club, club.organiser.in_play[code], entrants)
    await club.close()

    (listed,) = command(tmp_path, "events", "--json")
    assert (listed["state"], listed["title"], listed["raised"]) == ("finished", "=1+1", 10)
    assert [line["wins"] for line in listed["standings"]] == [
        s.wins for s in tournament.draw.standings
    ]
    assert ["@Ana", "Ben"] in [sorted(line["names"]) for line in listed["standings"]]
    standings, results, season = (
        list(csv.DictReader(io.StringIO(command(tmp_path, *words))))
        for words in (("events", "--csv"), ("events", code, "--results-csv"), ("season", "--csv"))
    )
    assert (len(standings), len(results), len(season)) == (6, 12, 2)
    for line in standings:
        games = (row for row in results if row["players"] == line["players"])
        assert sum(int(row["won"]) for row in games) == int(line["won"])
    cells = [cell for row in (*standings, *results, *season) for cell in row.values()]
    assert "'@Ana" in cells and not [cell for cell in cells if cell.startswith(("=", "@"))]
    command(tmp_path, "season", "--new", "Spring")
    assert command(tmp_path, "season", "--json") == []


async def test_an_event_in_a_backup_goes_on_where_it_is_restored(tmp_path):
    club = hall_at(tmp_path / "old/server")
    code = open_one(tmp_path / "old", "progressive", "--games", 2)
    (ana,) = await signed_up(club, code, ["Ana"])
    command(tmp_path / "old", "start", code)
    await club.obey_records()
    table = await ana.sit_down()
    command(tmp_path / "old", "backup", tmp_path / "club.tar.gz")
    await club.close()
    subprocess.run(["tar", "-C", tmp_path, "-xzf", tmp_path / "club.tar.gz"], check=True)
    club = hall_at(tmp_path / "server")
    await club.obey_records()
    ana = await Entrant.arriving(club, "Ana", playing=True)
    await until(lambda: ana.table)
    assert ana.table.record.match.decks[0] == table.record.match.decks[0]
    await finished(club, code)
    await ana.stop()
    await club.close()


def test_a_club_from_before_there_were_events_keeps_its_members(tmp_path):
    (tmp_path / "server").mkdir()
    with closing(sqlite3.connect(tmp_path / "server" / FILE)) as db:
        db.executescript(f"""{MIGRATIONS[0].read_text()}; PRAGMA user_version = 1;
            INSERT INTO members VALUES ('key-1', 'Nora', 'nora', 1, 1, 0, 0, 0, 1e9);""")
    open_one(tmp_path, "progressive")
    assert [each["name"] for each in command(tmp_path, "members", "--json")] == ["Nora"]
