"""The daily puzzle's day and an event's time are the player's own."""

import json
import time
from datetime import UTC, date, datetime

import pytest

from forty_tui.club.members import hosting
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.coach.puzzles import daily_puzzle, puzzles_of
from forty_tui.player.forms.new_tournament import NewTournament
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice
from forty_tui.player.pages.puzzles import puzzle_menu, todays_line
from tests.club.evening import opened
from tests.players import arrive, club_at, player_in, store_of
from tests.puzzling import GAME, Quick, make
from tests.typist import Typist

QUITO, DUBLIN, SYDNEY = "America/Guayaquil", "Europe/Dublin", "Australia/Sydney"
EARLIEST, LATEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Sets the day of March 2027, and the hour, on a server that keeps UTC."""

    def set_to(day, hour):
        now = datetime(2027, 3, day, hour, tzinfo=UTC).timestamp()
        monkeypatch.setattr(time, "time", lambda: now)

    monkeypatch.setenv("TZ", "UTC0")
    time.tzset()
    yield set_to
    monkeypatch.undo()
    time.tzset()


@pytest.fixture
async def club(tmp_path):
    yield (club := club_at(tmp_path, Quick()))
    await club.close()


async def ana_in(club, zone):
    return (await arrive(club, "key", "Ana", TZ=zone)).player


def day_of(posed):
    """The day of March on which this is the daily puzzle."""
    for day in range(1, 10):
        match = daily_puzzle(GAME, date(2027, 3, day)).position.match()
        if match.view(match.turn) == posed.frame.view:
            return day
    return None


async def solve(player):
    """Gives the puzzle's day, and the streak afterwards."""
    await make(posed := await DailyRun(player, GAME).next(), "right")
    own, *_ = await DailyRun(player, GAME).standing(await player.progress.read())
    return day_of(posed), int(own.split()[-2])


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        (QUITO, 1),
        (f":/usr/share/zoneinfo/{QUITO}", 1),
        (SYDNEY, 2),
        *((unknown, 2) for unknown in ("", "America", "Mars/Olympus", "../UTC", "A/" * 500, "\0")),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_the_day_is_the_players_own_or_else_the_servers(club, clock, zone, day):
    clock(2, 1)
    assert await solve(await ana_in(club, zone)) == (day, 1)


async def test_alone_the_day_is_the_machines(tmp_path, clock, monkeypatch):
    monkeypatch.setenv("TZ", "ECT5")
    time.tzset()
    clock(2, 1)
    assert await solve(player_in(tmp_path, Quick(), TZ="ECT5")) == (1, 1)


async def test_a_morning_and_the_next_evening_in_quito_are_a_streak(club, clock):
    ana = await ana_in(club, QUITO)
    clock(1, 13)
    await solve(ana)
    clock(3, 2)
    assert "1 day" in await todays_line(ana)
    assert (await puzzle_menu(ana)).options[1].detail.startswith("Not solved yet · streak: 1 day")
    assert await solve(ana) == (2, 2)


async def test_going_east_skips_no_day_and_going_west_loses_none(club, clock):
    found = []
    for zone, day, hour in [(QUITO, 1, 20), (SYDNEY, 2, 20), (SYDNEY, 2, 21), (QUITO, 2, 22)]:
        clock(day, hour)
        found.append(await solve(await ana_in(club, zone)))
    assert found == [(1, 1), (2, 2), (3, 3), (3, 3)]


async def test_a_change_of_zone_brings_no_puzzle_early_and_none_back(club, clock):
    clock(2, 10)
    zones = DUBLIN, EARLIEST, LATEST
    assert [await solve(await ana_in(club, zone)) for zone in zones] == [(2, 1)] * 3
    clock(4, 12)
    assert await solve(await ana_in(club, DUBLIN)) == (4, 1)


async def test_a_streak_that_was_kept_by_the_servers_date_goes_on(club, clock):
    ana, solved = await ana_in(club, SYDNEY), {"tries": 1, "outcome": "solved"}
    store_of(ana).make_folder()
    days = {"2027-03-01": solved, "2030-01-01": solved}
    path = store_of(ana).root / "progress.json"
    path.write_text(json.dumps({"format": 1, "puzzles": {GAME: {"days": days}}}))
    clock(2, 20)
    assert await solve(ana) == (2, 2)
    assert json.loads(path.read_text())["format"] == 2


async def test_practice_leaves_out_the_players_own_daily_puzzle(club, clock):
    clock(2, 1)
    theme = daily_puzzle(GAME, date(2027, 3, 1)).theme
    run, days = Practice(await ana_in(club, QUITO), GAME, theme), []
    while posed := await run.next():
        days.append(day_of(posed))
    assert 1 not in days and len(days) == sum(each.theme == theme for each in puzzles_of(GAME)) - 1


@pytest.mark.parametrize(
    ("typed", "in_quito"),
    [("tuesday 20:30", "Tuesday 20:30"), (f"tuesday 20:30 {DUBLIN}", "Tuesday 15:30")],
)
async def test_a_host_types_a_time_in_their_zone_and_each_reads_it_in_theirs(
    club, clock, typed, in_quito
):
    clock(1, 12)
    host = await ana_in(club, QUITO)
    club.database.call(hosting.set_flag, None, host.id, "host", True)
    form = NewTournament(
        host,
        "knockout",
        lambda plan: club.organiser.change(schedule.open_tournament, host.id, plan),
    )
    await next(field for field in form.fields() if field.label == "When").set(typed)
    code = await form.actions()[0].act()

    async def read_in(zone):
        lobby = await arrive(club, zone, "Ben", TZ=zone)
        return " ".join((await lobby.pages.tournaments.page(code)).lines)

    assert f"{in_quito} UTC-05" in await read_in(QUITO)
    assert ("Tuesday 20:30 GMT" if DUBLIN in typed else "Wednesday 01:30 GMT") in await read_in(
        DUBLIN
    )
    assert "Tuesday 20:30" in await read_in("")


async def test_a_host_changes_an_events_time_in_their_own_zone(club, clock):
    clock(1, 12)
    host, start = await ana_in(club, QUITO), StartTime.typed(f"20:30 {DUBLIN}", time.time())
    club.database.call(hosting.set_flag, None, host.id, "host", True)
    await opened(club, start=start)
    await club.obey_records()
    ana = await Typist.at(club, "key", TZ=QUITO)
    await ana.types("Next event", "Change", until_told="Monday 15:30 UTC-05")
    await ana.types("When", "19:00", "Change it", until_told="Monday 19:00 UTC-05")
    await ana.goes()
