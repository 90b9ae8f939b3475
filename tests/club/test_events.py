"""An evening must survive its people."""

import asyncio
import errno
import time
from unittest.mock import patch

import pytest

from forty_tui.club.members import hosting, roll
from forty_tui.club.records import history
from forty_tui.club.tournaments import schedule, seasons
from forty_tui.club.tournaments.live import ClubTournament
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import FortyError
from forty_tui.games.setup import set_up
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.tournaments.export import results_rows
from forty_tui.tournaments.tournament import Fixture, Place
from tests.club.evening import (
    NAMES,
    QUICK,
    Entrant,
    finished,
    hall_at,
    opened,
    play_it_out,
    saved_game,
    signed_up,
    start,
    under_way,
)
from tests.players import arrive, held_up, table_of, until
from tests.sitters import Sitter, waiting_together


@pytest.fixture
async def club(tmp_path):
    yield (club := hall_at(tmp_path))
    await club.close()


@pytest.fixture
async def quick(tmp_path):
    yield (club := hall_at(tmp_path, QUICK))
    await club.close()


def record_of(club, code):
    return club.database.call(schedule.get, code)


def people_by_team(tournament):
    teams = (tournament.members(team) for team in range(tournament.draw.teams))
    return [[each.name for each in team if each.person] for team in teams]


async def test_a_night_among_seven_runs_itself_to_a_result_that_agrees_with_its_games(club):
    live, entrants = await under_way(club, 7, games=2, cause="the roof")
    assert [len(team) for team in people_by_team(live.tournament)] == [2, 2, 2, 1, 0, 0]
    assert live.tournament.members(3)[1].bot == "expert"
    tournament = await play_it_out(club, live, entrants)
    results = {each.id: each for each in club.database.call(history.latest)}
    for fixture in (*tournament.fixtures(0), *tournament.fixtures(1)):
        game = saved_game(club, tournament, fixture) or tournament.bots_game(fixture, "")
        assert game.match.state.winner == tournament.draw.winners[fixture.round][fixture.table]
        assert game.by_bot == []
        assert not game.people or results.pop(game.id).winner == game.match.state.winner
    assert not results
    stranger = await arrive(club, "another key")
    view = (await stranger.pages.tournaments.open(tournament.code)).subject
    assert view.about == "€5 each in play money: €35 for the roof"
    assert (await view.open_game(Fixture(0, 0))).subject.finished
    season = {line.name: line for line in club.database.call(seasons.table, 1)}
    for each in entrants:
        place, _, wins = tournament.draw.standing_of(tournament.people[each.id].team)
        assert season[each.name][-3:] == (wins, int(place == 1), 1)
    club.database.call(seasons.begin, None, "Spring")
    assert (await stranger.pages.tournaments.season()).title == "Spring"
    assert club.database.call(seasons.table, 2) == []


@pytest.mark.parametrize(
    ("people", "plan", "sides", "byes"),
    [(1, {}, 4, 0), (5, {"players": 2}, 5, 3), (9, {}, 5, 3), (5, {"players": 2, "size": 8}, 8, 0)],
)
async def test_byes_or_bots_fill_a_knockout(club, people, plan, sides, byes):
    live, entrants = await under_way(club, people, "knockout", **plan)
    draw = live.tournament.draw
    assert (draw.teams, [len(table) for table in draw.seatings[0]].count(1)) == (sides, byes)
    assert sorted(n for team in people_by_team(live.tournament) for n in team) == NAMES[:people]
    tournament = await play_it_out(club, live, entrants)
    assert len(tournament.results) == sides - 1 and len(tournament.draw.placed(1)) == 1


async def test_a_partner_must_agree_and_signing_up_twice_is_once(club):
    code = await opened(club)
    ana, ben, cait, dan = await signed_up(club, code, NAMES[:4])
    await ana.lobby.find(code.lower())

    async def ask(asker, name):
        question = await asker.choose(
            await asker.lobby.pages.tournaments.page(code), "Ask a partner…"
        )
        await question.answer(name)

    await ask(ana, " BEN ")
    await ask(cait, "ben")
    assert ben.lobby.pages.tournaments.next_one()[0].detail.endswith("Ana asks for you")
    assert record_of(club, code).partner_of(ana.id) is None
    await ben.choose(await ben.lobby.pages.tournaments.page(code), "Play with Cait")
    await cait.lobby.find(code)
    assert cait.lobby.pages.tournaments.next_one()[0].detail.endswith("you are with Ben")
    for name, refusal in (
        ("Ben", "playing with Cait"),
        ("Dan", "own partner"),
        ("Zed", "No member"),
    ):
        with pytest.raises(FortyError, match=refusal):
            await ask(dan, name)
    teams = people_by_team((await start(club, code)).tournament)
    assert sorted(map(sorted, filter(None, teams))) == [["Ana", "Dan"], ["Ben", "Cait"]]


async def test_a_full_event_is_refused_at_sign_up_and_needs_no_room_among_the_saves(tmp_path):
    club = hall_at(tmp_path, saves=3)
    await signed_up(club, code := await opened(club, "knockout", players=2, size=4), NAMES[:4])
    with pytest.raises(FortyError, match="full, with 4 people"):
        await signed_up(club, code, ["Eva"])
    (eva,) = await signed_up(club, await opened(club, games=4), ["Eva"])
    assert club.organiser.has_entered(eva.id)
    await club.close()


async def test_a_guest_who_has_only_signed_up_is_not_forgotten(club):
    code, guest = await opened(club), await arrive(club, None, "Gus")
    await guest.find(code)
    await guest.depart(dropped=False)
    again = await arrive(club, None)
    await again.membership.use_code(guest.player.person.guest_code)
    assert again.pages.tournaments.next_one()[0].detail.endswith("you are signed up")


async def test_two_members_who_turn_out_to_be_one_have_one_entry(club):
    code = await opened(club)
    ana, ben = await signed_up(club, code, NAMES[:2])
    await club.organiser.change(schedule.sign_up, code, ana.id, ben.id)
    await ben.lobby.membership.use_code(await ana.lobby.membership.device_code())
    assert list(record_of(club, code).entries.values()) == [(ana.id, "Ana", None, None)]


async def test_a_partner_who_never_comes_holds_nobody_up_and_is_credited_with_nothing(club):
    code = await opened(club, games=3)
    ana, ben = await signed_up(club, code, NAMES[:2])
    await ben.drop()
    tournament = await play_it_out(club, await start(club, code), [ana])
    for round_ in range(3):
        fixture = Fixture(round_, tournament.draw.table_of(0, round_))
        game = saved_game(club, tournament, fixture)
        assert game.absent() == [game.seat_of(ben.id)]
    season = {line.name: line.games_won for line in club.database.call(seasons.table, 1)}
    assert season == {"Ana": tournament.draw.standing_of(0).wins}


async def test_someone_who_comes_late_takes_their_seat_back(club):
    code = await opened(club, games=1)
    ana, ben = await signed_up(club, code, NAMES[:2])
    await ben.drop()
    await start(club, code)
    table = await ana.sit_down()
    assert table.stand_ins == {table.seat_of(ben.id)}
    ben = await Entrant.arriving(club, "Ben")
    await ben.player.seat.listen(lambda update: None)
    assert ben.table is table and not table.stand_ins


async def test_a_game_alone_is_left_for_the_event_but_a_game_with_others_is_not(club):
    code = await opened(club, games=1)
    ana, ben = await signed_up(club, code, NAMES[:2])
    await (await ana.player.deal(set_up("forty", seed=1))).listen(lambda update: None)
    cait, alone = await arrive(club, "cait's key"), ana.table
    rooms = await waiting_together([ben.lobby, cait], set_up("forty", seed=1))
    await rooms[0].start()
    await Sitter.at(ben.lobby, rooms[0].sit_down())
    await start(club, code)
    table = await ana.sit_down()
    assert alone.closed and not alone.finished
    assert not ben.player.calls.due
    assert "under way" in ben.player.calls.reminder() and not ben.player.calls.reminder()
    await ben.player.leave()
    assert await ben.sit_down() is table
    await ben.player.leave()
    assert not ben.player.calls.due


async def test_a_latecomer_replaces_a_bot_from_the_next_round(club):
    live, (ana,) = await under_way(club, 1, games=2)
    first = await ana.sit_down()
    name = live.tournament.teams[1][0]
    late = await Entrant.arriving(club, name)
    await (await late.lobby.find(live.tournament.code)).to()
    places = await late.choose(await late.player.tournament.more(), "Take a bot's place")
    await places.options[0].act()
    assert live.tournament.people[late.id] == Place(0, 1)
    assert [n for team in live.tournament.teams for n in team].count(name) == 1
    with pytest.raises(FortyError, match="in this event already"):
        await places.options[1].act()
    assert not late.player.calls.due and late.id not in first.record.people
    tournament = await play_it_out(club, live, [ana, late])
    second = saved_game(club, tournament, Fixture(1, tournament.draw.table_of(0, 1)))
    assert (second.people, second.by_bot) == ([ana.id, late.id], [])
    assert record_of(club, tournament.code).raised == 10


async def test_a_whole_table_that_drops_is_played_out_by_bots(tmp_path):
    club = hall_at(tmp_path, grace=0.05)
    live, entrants = await under_way(club, 8, games=2)
    tables = [await each.sit_down() for each in entrants]
    crowded = max(tables, key=tables.count)
    dropping = [each for each in entrants if each.table is crowded]
    await asyncio.gather(*(each.drop() for each in dropping))
    await play_it_out(club, live, [each for each in entrants if each not in dropping])
    assert len(dropping) == len(crowded.record.absent()) == 6
    await club.close()


async def test_an_empty_hall_stands_still_and_then_the_bots_finish_it(tmp_path):
    club = hall_at(tmp_path)
    live, (ana,) = await under_way(club, 1, games=2)
    table = await ana.sit_down()
    await until(lambda: ana.player.seat.view.legal_moves)
    assert table.time_left
    await ana.drop()
    assert table.time_left is None
    await club.close()
    club = hall_at(tmp_path, QUICK, empty_hall=600)
    await club.obey_records()
    await asyncio.sleep(0.3)
    assert [each.record.match.moves for each in club.tables] == [table.record.match.moves]
    await club.close()
    club = hall_at(tmp_path, QUICK)
    await club.obey_records()
    await finished(club, live.tournament.code)
    await club.close()


async def test_after_a_restart_the_first_one_back_waits_for_the_others(tmp_path):
    club = hall_at(tmp_path)
    _, entrants = await under_way(club, 2, games=1)
    for each in entrants:
        before = await each.sit_down()
    await club.close()
    club = hall_at(tmp_path, grace=0.001)
    await club.obey_records()
    ana = await Entrant.arriving(club, "Ana", playing=True)
    await until(lambda: ana.table)
    await until(lambda: ana.table.record.match.turn == ana.table.seat_of(entrants[1].id))
    await asyncio.sleep(0.2)
    record = ana.table.record
    assert (record.match.decks[0], record.by_bot) == (before.record.match.decks[0], [])
    await ana.stop()
    await club.close()


async def test_someone_asleep_at_the_keyboard_is_not_waited_for_again(tmp_path):
    club = hall_at(tmp_path, reserve=0.001, showing=0.001)
    live, (ana, ben) = await under_way(club, 2, games=2)
    first = await ben.sit_down()
    first._clock._allowed = lambda seat: 0 if seat == first.seat_of(ben.id) else 600
    ana.play_on()
    await until(lambda: first.finished)
    await ana.stop()
    await ana.player.go_to_hall()
    await until(lambda: ana.player.tournament.may_get_ready or live.dealt == 2)
    ana.player.tournament.get_ready()
    await until(lambda: live.in_play and live.tournament.draw.played and live.table_for(ana.id))
    (second,) = live.tables.values()
    assert second.stand_ins == {second.seat_of(ben.id)} and not ben.player.calls.due
    await ben.player.go_to_hall()
    assert "a bot is playing for you" in ben.player.tournament.status()
    ben.player.tournament.wake()
    assert await ben.sit_down() is second and not second.stand_ins
    await club.close()


async def test_a_ban_in_mid_event_leaves_the_place_to_a_bot(club):
    live, (ana, ben, *others) = await under_way(club, 4, pairs=True, games=2)
    first = await ben.sit_down()
    club.database.call(hosting.set_flag, None, ben.id, "banned", True)
    await club.obey_records()
    assert first.record.gave_up == [first.record.seat_of(ben.id)] and not first.terms.rated
    tournament = await play_it_out(club, live, [ana, *others])
    assert ben.id not in tournament.people
    assert "bot Ben" in ana.player.tournament.announcer().team(tournament.people[ana.id].team)
    assert "Ben" not in [line.name for line in club.database.call(seasons.table, 1)]


async def test_resigning_loses_one_game_and_withdrawing_leaves_the_event(club):
    live, (ana, ben) = await under_way(club, 2, games=3, size=2)
    for each in (ana, ben):
        first = await each.sit_down()
    await ana.player.seat.resign()
    await (await ben.choose(await ben.player.tournament.more(), "Withdraw")).act()
    assert first.record.ending == "resigned"
    tournament = await play_it_out(club, live, [ana])
    assert (list(tournament.people), tournament.draw.results(0)[0]) == ([ana.id], False)
    assert saved_game(club, tournament, Fixture(1, 0)).people == [ana.id]


async def test_a_host_pauses_and_leaves_and_another_lets_it_go_on(tmp_path):
    club = hall_at(tmp_path, between_rounds=0.001)
    live, (ana, ben) = await under_way(club, 2, games=2)
    code = live.tournament.code
    await ana.sit_down()
    with pytest.raises(FortyError, match="Only a host"):
        await club.organiser.change(schedule.set_paused, ana.id, code, True)
    club.database.call(roll.set_flag, ana.id, "host", True)
    await club.obey_records()
    await ana.choose(await ana.player.tournament.more(), "Pause")
    for each in (ana, ben):
        each.play_on()
    await until(
        lambda: ben.player.tournament and ben.player.tournament.status() == "paused by a host"
    )
    await ana.drop()
    await ben.stop()
    await club.close()

    club = hall_at(tmp_path, QUICK)
    await club.obey_records()
    ben = await Entrant.arriving(club, "Ben", playing=True)
    await asyncio.sleep(0.1)
    assert (ben.player.tournament.status(), club.tables) == ("paused by a host", {})
    club.database.call(schedule.set_paused, None, code, False)
    await club.obey_records()
    await finished(club, code)
    await ben.stop()
    await club.close()


async def test_cancelling_ends_the_games_in_play_with_no_winner(club):
    live, (ana,) = await under_way(club, 1)
    table = await ana.sit_down()
    await club.organiser.change(schedule.cancel, None, live.tournament.code, time.time())
    assert ana.player.seat.closed_because and table.record.ending == "abandoned"
    await ana.player.leave()
    assert (club.tournaments, club.tables, club.organiser.current) == ({}, {}, [])
    assert await ana.lobby.come_back() is None and ana.player.tournament is None


@pytest.mark.parametrize(
    ("late", "people", "state"), [(60, 1, "playing"), (60, 0, "cancelled"), (7200, 1, "cancelled")]
)
async def test_a_start_time_that_passes_while_the_server_is_down(tmp_path, late, people, state):
    club, due = hall_at(tmp_path), StartTime.typed("tomorrow 20:30 UTC", time.time())
    code = await opened(club, start=due, weekly=True)
    await signed_up(club, code, NAMES[:people])
    await club.organiser.keep_time()
    assert record_of(club, code).state == "open"
    await club.close()
    club = hall_at(tmp_path)
    with patch("time.time", return_value=due.timestamp + late):
        await club.obey_records()
        await club.organiser.keep_time()
        await club.organiser.keep_time()
    following, first = club.database.call(schedule.latest)
    assert (first.state, list(club.organiser.in_play)) == (state, [code] * (state == "playing"))
    assert (following.state, following.entries) == ("open", {})
    assert following.plan.start.timestamp == due.timestamp + 7 * 24 * 3600
    await club.close()


async def test_a_watcher_from_the_hall_sees_no_hand_and_the_lobby_lists_no_event_table(club):
    live, (ana,) = await under_way(club, 1)
    table, watcher = await ana.sit_down(), await Entrant.arriving(club, "Wat")
    assert watcher.lobby.listings() == []
    await (await watcher.lobby.find(live.tournament.code)).to()
    await (await watcher.player.tournament.open_game(Fixture(0, 0))).to()
    await watcher.player.seat.listen(lambda update: None)
    assert table_of(watcher.player) is table and watcher.player.tournament
    assert (watcher.player.seat.view.hand, watcher.player.seat.vacant) == ((), [])
    with pytest.raises(FortyError, match="not been played yet"):
        await ana.player.tournament.open_game(Fixture(1, 0))


async def test_an_event_goes_on_through_a_full_disk_and_is_written_afterwards(tmp_path):
    club = hall_at(tmp_path)
    live, entrants = await under_way(club, 2, games=3)
    full = OSError(errno.ENOSPC, "No space left on device")
    with patch("os.fsync", side_effect=full):
        for each in entrants:
            each.play_on()
        await until(lambda: live.tournament.draw.played == 2)
    await finished(club, live.tournament.code)
    for each in entrants:
        await each.stop()
    assert await club.close() is None
    games = (Fixture(n, live.tournament.draw.table_of(0, n)) for n in range(3))
    assert all(saved_game(club, live.tournament, fixture).match.finished for fixture in games)


async def test_a_ban_gives_up_an_entry_so_that_the_event_is_never_overfull(club):
    code = await opened(club, "knockout", players=2, size=4)
    ana, *_ = await signed_up(club, code, NAMES[:4])
    club.database.call(hosting.set_flag, None, ana.id, "banned", True)
    await signed_up(club, code, ["Eva"])
    club.database.call(hosting.set_flag, None, ana.id, "banned", False)
    assert [each.name for each in record_of(club, code).entries.values()] == NAMES[1:5]


async def test_a_game_counts_only_once_its_last_move_is_saved(club):
    live, entrants = await under_way(club, 4, "knockout", players=2)
    first, second = {await each.sit_down(): None for each in entrants}
    with held_up(first, "_write") as writes:
        ending = asyncio.create_task(first.resign(0))
        await until(lambda: writes)
        await second.resign(0)
        assert first.finished and len(live.tournament.results) == 1
    await ending
    assert len(live.tournament.results) == 2


async def test_an_event_cancelled_while_the_server_is_down_leaves_no_game(tmp_path):
    live, (ana, _) = await under_way(club := hall_at(tmp_path), 2)
    await ana.sit_down()
    club.database.call(schedule.cancel, None, live.tournament.code, time.time())
    await club.close()
    await (club := hall_at(tmp_path)).obey_records()
    assert (await Entrant.arriving(club, "Ana")).player.seat is None
    assert [each.ended for each in club.database.call(history.latest)] == ["abandoned"]
    await club.close()


async def test_a_damaged_save_is_put_aside_and_its_game_is_dealt_again(tmp_path, caplog):
    live, (ana,) = await under_way(club := hall_at(tmp_path), 1)
    path = club.archive.table_file((await ana.sit_down()).id)
    await club.close()
    path.write_text("{")
    await (club := hall_at(tmp_path)).obey_records()
    assert club.organiser.in_play[live.tournament.code].in_play and "dealt again" in caplog.text
    assert path.with_suffix(".damaged").read_text() == "{"
    await club.close()


async def test_someone_who_was_busy_for_a_whole_game_is_called_when_they_are_free(tmp_path):
    club = hall_at(tmp_path, grace=0.01, between_rounds=0.01)
    ana, ben = await signed_up(club, code := await opened(club), NAMES[:2])
    rooms = await waiting_together([ana.lobby, await arrive(club, "c")], set_up("forty", seed=1))
    await rooms[0].start()
    await Sitter.at(ana.lobby, rooms[0].sit_down())
    live = await start(club, code)
    ben.play_on()
    await until(lambda: ana.id in live.missing)
    await ben.stop()
    await ana.player.leave()
    await until(lambda: ana.player.calls.due)
    await club.close()


async def test_a_place_is_free_only_with_a_round_to_come_and_nobody_changes_theirs(club):
    live, (ana, ben) = await under_way(club, 2, "knockout", players=2, size=8)
    await until(lambda: len(live.tournament.results) == 4 - len(live.tables))
    told = announcer_for(ana.player.words, live.tournament)
    through = {told.winner(fixture) for fixture in live.tournament.to_play}
    playing = {team for fixture in live.tables for team in live.tournament.teams_at(fixture)}
    offered = {place.team for place in live.tournament.places_for("zed", live.dealt)}
    people = {place.team for place in live.tournament.people.values()}
    assert offered == (through | playing) - people - {None}
    assert live.tournament.places_for("zed", dealt=3) == []
    own = live.tournament.people[ana.id]
    assert live.tournament.without(ana.id, 1).places_for(ana.id, 1) == [own]
    assert live.tournament.places_for(ben.id, 1) == []


async def test_past_games_keep_their_names_when_a_place_changes_hands(club):
    live, (ana, ben) = await under_way(club, 2, games=3)
    place = live.tournament.people[ben.id]
    await live.withdraw(ben.id, "resigned")
    zed = await Entrant.arriving(club, "Zed")
    await zed.player.attend(live)
    await live.admit(zed.id, "Zed", place)
    tournament = await play_it_out(club, live, [ana, zed])
    own = [
        (row[2], set(row[5].split(" & "))) for row in results_rows([tournament]) if "Ana" in row[5]
    ]
    assert own == [(1, {"Ana", "Ben"}), (2, {"Ana", "Zed"}), (3, {"Ana", "Zed"})]


async def test_the_hall_does_not_wait_for_someone_who_has_gone(club):
    live, (ana, ben) = await under_way(club, 2, games=2)
    for each in (ana, ben):
        await each.sit_down()
    for each in (ana, ben):
        await each.player.seat.resign()
    await until(lambda: live.next_at)
    ana.player.tournament.get_ready()
    await ben.drop()
    await until(lambda: live.in_play)


async def test_a_host_cannot_void_their_own_rated_game_by_cancelling(club):
    _, (ana, *_) = await under_way(club, 4)
    await ana.sit_down()
    club.database.call(roll.set_flag, ana.id, "host", True)
    await club.obey_records()
    with pytest.raises(FortyError, match="rated game that you are in"):
        await (await ana.choose(await ana.player.tournament.more(), "Cancel the event")).act()


async def test_a_failure_in_an_event_is_logged_and_told(club, caplog):
    with patch.object(club.workers, "play_out", side_effect=KeyError):
        live, (ana,) = await under_way(club, 1)
        await ana.sit_down()
        await until(lambda: live.fault)
    assert "has stopped" in ana.player.tournament.status() and "KeyError" in caplog.text


async def test_a_hall_at_one_address_can_all_type_the_code_at_once(club):
    code, everyone = await opened(club), [await Entrant.arriving(club, name) for name in NAMES]
    await asyncio.gather(*(each.lobby.find(code) for each in everyone))
    assert len(record_of(club, code).entries) == len(NAMES) > club.limits.guesses


async def test_nobody_is_called_to_a_table_that_is_dealt_but_not_yet_begun(tmp_path, monkeypatch):
    """Such a call would be spent, and its player left in the hall."""
    called, call_players = [], ClubTournament._call_players

    async def noting(live):
        called.extend(live.call_for(person, attending=True) for person in live.tournament.people)
        await call_players(live)

    monkeypatch.setattr(ClubTournament, "_call_players", noting)
    _, (ana,) = await under_way(club := hall_at(tmp_path), 1, games=1)
    await ana.sit_down()
    assert called == [""]
    await club.close()
