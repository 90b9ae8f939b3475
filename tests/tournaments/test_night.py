import asyncio
import errno
import json
import shutil
import subprocess
import sys
import threading
from unittest.mock import patch

import pytest

from forty_tui.bots.worker import play_out
from forty_tui.bots.worker_pool import Queue, WorkerPool
from forty_tui.errors import FortyError, OpenElsewhere, SaveError
from forty_tui.games.match import Match
from forty_tui.player.saves.rows import rows
from forty_tui.player.tournaments.view import TournamentView
from forty_tui.storage.save_lock import SaveLock
from forty_tui.tournaments.bracket import Bracket
from forty_tui.tournaments.progressive import Progressive
from forty_tui.tournaments.saved import read_tournament
from forty_tui.tournaments.tournament import Fixture
from tests import players
from tests.fixtures.saves import FORMAT_1, NIGHT, WON, put
from tests.players import Hasty, arrive, club_at, play, store_of, table_of, until, venue_of

ID = NIGHT.stem
RESULT = {"game": 1, "table": 1, "winner": 2, "scores": [0, 0, 45]}
WINNERS, MOVES = ((2, 2, 1), (0, 1, 2)), 12


def player_in(home):
    return players.player_in(home, Hasty())


async def table_by(player, way):
    await way
    return table_of(player)


async def finish_game(player):
    """And go to the hall, until the round is over."""
    played = player.tournament.announcer().draw.played
    await play(table_of(player))
    await player.go_to_hall()
    await until(lambda: player.tournament.announcer().draw.played > played)
    return player.tournament.announcer().tournament


async def next_table(player):
    await until(lambda: player.tournament.may_get_ready or player.calls.due)
    player.tournament.get_ready()
    await until(lambda: player.calls.due)
    return await table_by(player, player.calls.answer())


async def finish(player):
    while not player.tournament.over:
        if player.seat:
            await finish_game(player)
        elif player.tournament.may_get_ready:
            await next_table(player)
        await asyncio.sleep(0.002)
    tournament = player.tournament.announcer().tournament
    await player.leave()
    return tournament


@pytest.fixture
def player(tmp_path):
    """With the night of the format 1 files among their saves."""
    shutil.copytree(NIGHT.parent, tmp_path / "saves")
    return player_in(tmp_path)


async def test_a_whole_night_is_played_and_each_game_can_be_replayed(tmp_path):
    player = player_in(tmp_path)
    table = await table_by(player, player.start_tournament(Progressive(3, 2, seed=3), "regular"))
    assert [seat.bot for seat in table.seats] == [
        None,
        *["regular"] * 2,
        "expert",
        *["regular"] * 2,
    ]
    hall, first = (await finish_game(player)).draw, Progressive(3, 2, seed=3)
    others = [play_out(first.setup(0, n, first.seed_for(n)), "regular") for n in (1, 2)]
    assert hall.winners == ((table.record.match.state.winner, *(each[0] for each in others)),)
    table, at = await next_table(player), hall.table_of(0)
    side = hall.seatings[-1][at].index(0)
    assert (table.seat_of("local"), table.setup.dealer) == (side, hall.winners[0][at])
    night = await finish(player)
    path = store_of(player).path_for(night.id)
    assert read_tournament(path).draw.winners == night.draw.winners
    view = await TournamentView.saved(
        next(e for e in player.library.saves() if e.id == night.id), player
    )
    for fixture in (*night.fixtures(0), *night.fixtures(1)):
        replay = (await view.open_game(fixture)).subject
        state = replay._match.state
        assert (state.winner, state.scores) == night.results[fixture][:2]
        assert [s.name for s in replay._record.seats] == [s.name for s in night.seats(fixture)]
    assert player.library.latest_unfinished() is None
    with pytest.raises(SaveError, match="That event is over"):
        await player.resume(path)


@pytest.mark.parametrize(
    "draw", [Progressive(2, 2, seed=1), Bracket(5, 2, seed=1)], ids=["night", "cup"]
)
async def test_an_event_stopped_after_any_write_goes_on_to_the_same_end(
    tmp_path, monkeypatch, draw
):
    write, stops, writing = SaveLock.write, [], threading.Lock()

    def write_and_copy(save_lock, text):
        with writing:
            write(save_lock, text)
            save = json.loads(text)
            if (
                save["kind"] != "match"
                or not save["moves"]
                or save["summary"]["winner"] is not None
            ):
                stops.append(tmp_path / f"stop-{len(stops)}")
                shutil.copytree(save_lock.path.parent, stops[-1] / "saves")

    player = player_in(tmp_path / "home")
    with monkeypatch.context() as patch:
        patch.setattr(SaveLock, "write", write_and_copy)
        await player.start_tournament(draw)
        whole = await finish(player)
    unfinished = [
        (again, latest)
        for again in map(player_in, stops)
        if (latest := again.library.latest_unfinished())
    ]
    assert len(unfinished) >= 7
    for again, path in unfinished:
        await again.resume(path)
        assert (await finish(again)).results == whole.results


async def test_a_knockout_is_played_out_once_the_player_is_beaten(tmp_path):
    player = player_in(tmp_path)
    seat = await player.start_tournament(Bracket(8, 4, {"games_to_win": 2}, seed=1), "regular")
    assert [each.bot for each in table_of(player).seats] == [None, "regular", "expert", "regular"]
    await seat.listen(lambda update: None)
    await seat.resign()
    await player.go_to_hall()
    tournament = await finish(player)
    assert (tournament.draw.standing_of(0).place, len(tournament.results)) == (5, 7)
    assert {max(result.scores) for result in tournament.results.values()} == {2}
    _, row = sorted(rows(player.words, player.library.saves()), key=lambda row: -len(row.entry.id))
    assert (row.cells.game, row.cells.score, row.cells.state) == ("Knockout", "0 of 1", "place 5")


async def test_the_hall_does_not_tell_the_end_of_a_game_before_its_table_has(tmp_path):
    player = player_in(tmp_path)
    await player.start_tournament(Progressive(2, 2, seed=1))
    await play(table_of(player))
    await until(lambda: venue_of(player).tournaments[player.tournament.id].tournament.draw.played)
    told = player.tournament.announcer()
    assert (told.draw.played, told.still_playing()) == (0, [Fixture(0, 0)])
    await player.go_to_hall()
    assert player.tournament.announcer().draw.played == 1
    await player.leave()


async def test_a_night_in_format_1_goes_on_to_its_end_and_keeps_its_card(player):
    await player.resume(ID)
    with pytest.raises(FortyError, match="Only the result of that game was kept"):
        await player.tournament.open_game(Fixture(0, 1))
    assert (await player.tournament.open_game(Fixture(0, 0))).subject.finished
    await finish(player)
    before, after = (
        json.loads(path.read_bytes()) for path in (NIGHT, store_of(player).path_for(ID))
    )
    assert after["winners"][:2] == before.pop("winners") and len(after["winners"]) == 4
    assert all(after[name] == before[name] for name in before.keys() - {"format", "updated"})


@pytest.mark.parametrize("save", [ID, f"{ID}-1", f"{ID}-3"])
async def test_the_night_or_any_game_of_it_brings_it_back_to_one_copy_only(player, save):
    table = await table_by(player, player.resume(save))
    assert (table.id, player.tournament.announcer().draw.winners) == (f"{ID}-3", WINNERS)
    assert len(table.record.match.moves) == MOVES
    with pytest.raises(OpenElsewhere):
        await player_in(store_of(player).root).resume(ID)
    await player.leave()
    await player.resume(ID)


async def test_a_night_from_elsewhere_goes_on_in_a_copy(tmp_path):
    player = player_in(tmp_path)
    table = await table_by(player, player.resume(NIGHT))
    assert player.tournament.id != ID
    assert (table.id, len(table.record.match.moves)) == (f"{player.tournament.id}-3", MOVES)
    await player.leave()


async def test_a_game_whose_night_is_gone_is_an_ordinary_match(player):
    store_of(player).path_for(ID).unlink()
    table = await table_by(player, player.resume(f"{ID}-3"))
    assert table.id == f"{ID}-3" and player.tournament is None
    await player.leave()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"winners": [[0, 1]]}, "Game 1 needs a winning side"),
        ({"winners": [[0, 1, 3]]}, "Game 1 needs a winning side"),
        ({"games": 1}, "more games than the night has"),
        ({"tables": 10**9}, "2 to 30 tables"),
        ({"pairs": [["A", "B"]]}, "At pairs: it needs 9 lists of names, with 2 in each"),
        ({"results": [RESULT | {"winner": 0}]}, "game 1 at table 1 does not fit"),
        ({"results": [RESULT | {"table": 4}]}, "game 1 at table 4 does not fit"),
        ({"results": [RESULT | {"game": 4}]}, "game 4 at table 1 does not fit"),
        ({"level": "os.system"}, "At level"),
        ({"id": "../x"}, "At id"),
    ],
)
async def test_a_damaged_night_is_refused_and_left_alone(player, damage, message):
    path = put(store_of(player).root, ID, NIGHT, **damage)
    before = path.read_bytes()
    for save in (path, store_of(player).path_for(f"{ID}-3")):
        with pytest.raises(SaveError, match=f"Cannot read .*{ID}.json: .*{message}"):
            await player.resume(save)
    with pytest.raises(SaveError, match=message):
        player.library.delete(path)
    assert path.read_bytes() == before


async def test_another_game_in_a_nights_place_is_refused(player):
    put(store_of(player).root, f"{ID}-3")
    with pytest.raises(SaveError, match="It is not game 3 of this event"):
        await player.resume(ID)


def test_a_night_is_renamed_and_is_deleted_with_its_games(player):
    path = store_of(player).path_for(ID)
    put(store_of(player).root, "other")
    player.library.rename(path, "Bruff")
    assert player.library.find("bruff") == path
    player.library.delete(path)
    assert [entry.id for entry in player.library.saves()] == ["other"]


def test_the_purse_counts_finished_rubbers_and_the_list_shows_their_games(tmp_path):
    player, source = player_in(tmp_path), FORMAT_1 / "saves/forty-five-finished.json"
    setup = {**json.loads(source.read_bytes())["setup"], "options": {"games_to_win": 3}}

    def rubber(name, games_won, winner, **fields):
        summary = {"scores": [5, 10, 20], "games_won": games_won, "winner": winner}
        put(tmp_path, name, source, setup=setup, summary=summary, **fields)

    rubber("won", [3, 1, 0], 0)
    rubber("won-again", [3, 2, 2], 0)
    rubber("lost", [0, 3, 0], 1)
    rubber("unfinished", [2, 0, 0], None)
    rubber("practice", [3, 0, 0], 0, practice=True)
    put(tmp_path, "one-game", source)
    chicas = {"game": "forty", "players": 4, "dealer": 3, "options": {"games_to_win": 2}}
    put(tmp_path, "chicas", **WON, setup=chicas)
    saves = player.library.saves()
    assert player.library.purse(saves) == 4 + 4 - 2
    scores = {row.entry.id: row.cells.score for row in rows(player.words, saves)}
    assert (scores["won"], scores["one-game"]) == ("3-1-0 games", "5-45-20")


async def test_on_a_server_two_connections_share_one_night_within_the_limits(tmp_path):
    club = club_at(tmp_path, Hasty(), saves=3, tables=1)
    ana, again = await arrive(club, "key"), await arrive(club, "key")
    with pytest.raises(FortyError, match="needs 4 saves, and you have room for 3"):
        await ana.player.start_tournament(Progressive(2, 3))
    await ana.player.start_tournament(Progressive(2, 2, seed=1))
    night = await finish_game(ana.player)
    await ana.depart(dropped=True)
    second = await table_by(again.player, again.come_back())
    assert second.id == f"{night.id}-2"
    await play(second, 0)
    third = (await arrive(club, "key")).player
    assert await table_by(third, third.resume(night.id)) is second
    await club.close()


async def test_a_connection_that_stays_at_an_earlier_game_keeps_nobody_out(tmp_path):
    club = club_at(tmp_path, Hasty())
    behind, ahead = await arrive(club, "key"), await arrive(club, "key")
    await behind.player.start_tournament(Progressive(2, 3, seed=1))
    await ahead.come_back()
    night = await finish_game(ahead.player)
    await play(await next_table(ahead.player), 0)
    await ahead.depart(dropped=True)
    again = await arrive(club, "key")
    assert await again.come_back() and table_of(again.player).id == f"{night.id}-2"

    await finish_game(again.player)
    await play(third := await next_table(again.player), 0)
    assert await table_by(behind.player, behind.player.calls.answer()) is third
    late = (await arrive(club, "key")).player
    assert not late.calls.due
    assert await table_by(late, late.resume(f"{night.id}-1")) is third
    stranger = (await arrive(club, "another key")).player
    with pytest.raises(FortyError, match="not among yours"):
        await stranger.resume(night.id)
    await club.close()


async def test_a_night_goes_on_through_a_full_disk_and_is_written_afterwards(tmp_path):
    player = player_in(tmp_path)
    await play(await table_by(player, player.start_tournament(Progressive(2, 3, seed=1))), 0)
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        night = await finish_game(player)
        await until(lambda: "No space left" in player.tournament.status())
        await player.leave()
        with pytest.raises(SaveError, match="not saved yet"):
            player.library.delete(night.id)
        await player.resume(night.id)
        await play(second := await next_table(player), 1)
        assert second.id == f"{night.id}-2"
    assert await venue_of(player).close() is None
    again = player_in(tmp_path)
    assert (await table_by(again, again.resume(night.id))).record.match.moves


def test_the_list_does_not_give_away_a_nights_seed(tmp_path):
    put(tmp_path, ID, NIGHT, seed=987)
    (entry,) = player_in(tmp_path).library.saves()
    assert entry.tournament.draw.seed is None


async def test_a_hint_waits_for_one_of_the_other_tables_at_most():
    workers, hall = WorkerPool(1), Progressive(6, 1, seed=2)
    setups = [hall.setup(0, n, hall.seed_for(n)) for n in range(6)]
    games = [asyncio.create_task(workers.play_out(setup, "regular")) for setup in setups]
    await asyncio.sleep(0)
    match = Match(setups[0])
    await workers.rate(Queue.HINT, match.view(match.turn), 1, 0.1)
    assert sum(game.done() for game in games) <= 1
    assert await asyncio.gather(*games) == [play_out(setup, "regular") for setup in setups]
    await workers.close()


def test_an_ordinary_game_loads_nothing_of_the_night():
    code = "import sys, forty_tui.cli, forty_tui.ui.local; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "forty_tui.player.player" in loaded
    assert not [
        name for name in loaded if "forty_tui.tournaments" in name or "screens.tournament" in name
    ]


async def test_resuming_a_night_while_it_closes_opens_it_again(tmp_path):
    club = club_at(tmp_path, Hasty())
    first, second = [(await arrive(club, "key")).player for _ in range(2)]
    await play(await table_by(first, first.start_tournament(Progressive(2, 2, seed=1))), 0)
    night = first.tournament.id
    with patch.object(club, "release", wraps=club.release) as release:
        leaving = asyncio.create_task(first.leave())
        while not release.called:
            await asyncio.sleep(0)
        await second.resume(night)
    await leaving
    assert second.seat and night in club.tournaments
    await club.close()
