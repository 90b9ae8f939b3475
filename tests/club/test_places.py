"""A lost link is not a goodbye."""

import asyncio
import re
import time
from unittest.mock import patch

import pytest

from forty_tui.club.members import hosting
from forty_tui.errors import FortyError
from forty_tui.games.setup import set_up
from forty_tui.player.pages.table_page import table_page
from forty_tui.storage.format import DAY
from tests.players import arrive, club_at, table_of, until
from tests.sitters import (
    NEARLY_OVER,
    Sitter,
    first_moves,
    play_to_the_end,
    seated,
    two_at_a_table,
    waiting_together,
)
from tests.typist import Typist

AT_HOME, IN_ROOM = "Type a number, or quit", "Type a number to move"


async def opens_a_table(typist):
    await typist.types("Lobby", "Open a table", "Forty", until_told=IN_ROOM)
    return re.findall(r"code (\w+-\w+)", typist.told)[-1]


@pytest.mark.parametrize("how", ["back", "quit", "drop", "restart"])
async def test_a_table_outlasts_its_openers_going(tmp_path, how):
    ana = await Typist.at(club := club_at(tmp_path), "Ana")
    code = await opens_a_table(ana)
    if how == "back":
        await ana.types("menu", until_told=AT_HOME)
    else:
        await ana.goes(dropped=how != "quit")
    if how == "restart":
        await club.close()
        await (club := club_at(tmp_path)).obey_records()
    ben = await Typist.at(club, "Ben")
    assert bool(ben.lobby.listings()) == (how == "back")
    seats = "1 Ana, 2 Ben" if how == "back" else "1 Ana (away), 2 Ben"
    await ben.types(f"join {code}", until_told=seats)
    if how != "back":
        ana = await Typist.at(club, "Ana")
        await ana.hears(AT_HOME if how == "quit" else IN_ROOM)
        await ben.hears("1 Ana, 2 Ben")
    await (ben if how in ("back", "quit") else ana).types("start")
    for each in (ana, ben):
        await each.hears("Forty: Ana against Ben")
        assert "\a" in each.told


async def test_only_leave_gives_a_seat_up_and_the_code_lasts_a_week(tmp_path):
    ana = await Typist.at(club := club_at(tmp_path), "Ana")
    code = await opens_a_table(ana)
    await ana.types("leave", until_told=AT_HOME)
    ben = await Typist.at(club, "Ben")
    await ben.types(f"join {code}", until_told="1 Ben, 2 empty")
    for days, open_ in ((6.9, True), (7.1, False)):
        with patch("time.time", return_value=time.time() + days * DAY):
            await club.waiting.close_the_old()
        assert bool([*club.waiting]) == open_
    await ben.hears("You no longer have a seat")


async def test_start_asks_before_a_bot_takes_an_absent_friends_seat_and_she_is_told(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await Typist.at(club, "Ana"), await Typist.at(club, "Ben")
    await ben.types(f"join {await opens_a_table(ana)}", until_told=IN_ROOM)
    await ben.goes(dropped=True)
    await ana.types("start", until_told="Start without Ben?")
    await ana.types("no", until_told=IN_ROOM)
    await ana.types("start", "yes", until_told="Ana against bot")
    assert not ana.player.seat.rated
    ben = await Typist.at(club, "Ben")
    await ben.hears("You were away, so Ana went on with a bot in your seat")


async def test_play_now_never_deals_against_someone_who_has_gone(tmp_path):
    club = club_at(tmp_path, play_now=0.05)
    ana, ben = await arrive(club, "a", "Ana"), await arrive(club, "b", "Ben")
    await ana.rooms.play_now()
    await ana.depart(dropped=True)
    room = await ben.rooms.play_now()
    await until(lambda: room.dealt)
    assert (await room.sit_down()).narrator.names == ["Ben", "bot Rosa"]
    assert [list(table.seats) for table in club.waiting] == [[ana.player.id]]


@pytest.mark.parametrize("waits", [True, False])
async def test_a_rematch_waits_for_someone_who_reloads_at_the_end(tmp_path, waits):
    ana, ben = await two_at_a_table(club := club_at(tmp_path), NEARLY_OVER, clock=30)
    await play_to_the_end(ana, ben)
    await ana.seat.ask_for_rematch()
    await ben.lobby.depart(dropped=True)
    await asyncio.sleep(0.02)
    page = table_page(ana.player, ana.seat, ana.lobby)
    assert not page.moving_on() and "Away: Ben." in page.prompts()[0]
    if not waits:
        await next(each for each in page.actions(ana.seat.view) if each.word == "bot").act()
    again = await arrive(club, "ben's key")
    if seat := await again.come_back():
        await seat.listen(lambda update: None)
        await seat.ask_for_rematch()
    assert bool(seat) == waits
    names = (await page.moving_on().to()).narrator.names
    assert names == (["Ana", "Ben"] if waits else ["Ana", "bot Rosa"])
    assert waits or "went on with a bot" in again.agenda.lines()[0]


@pytest.mark.parametrize("played_out", [True, False])
async def test_a_rematch_does_not_wait_for_someone_who_is_banned(tmp_path, played_out):
    ana, ben = await two_at_a_table(club := club_at(tmp_path), NEARLY_OVER, clock=30)
    if played_out:
        await play_to_the_end(ana, ben)
        await ana.seat.ask_for_rematch()
    await ben.lobby.depart(dropped=True)
    club.database.call(hosting.set_flag, None, ben.player.id, "banned", True)
    await club.obey_records()
    if not played_out:
        await ana.seat.ask_for_rematch()
    assert not ana.seat.awaited
    await until(lambda: ana.seat.rematch_is_dealt)


async def test_the_end_of_a_game_is_come_back_to_when_nobody_has_stayed(tmp_path):
    ana, ben = await two_at_a_table(club := club_at(tmp_path), NEARLY_OVER)
    await play_to_the_end(ana, ben)
    await ana.lobby.depart(dropped=False)
    await ben.lobby.depart(dropped=True)
    assert (await (await arrive(club, "ben's key")).come_back()).finished
    assert await (await arrive(club, "ana's key")).come_back() is None


@pytest.mark.parametrize("company", [["Ana"], ["Ana", "Cy"]])
async def test_a_link_wins_over_a_game_against_bots_but_not_over_people(tmp_path, company):
    club = club_at(tmp_path)
    ana, *_ = await seated(club, company, set_up("forty", seed=1), clock=30)
    (room,) = await waiting_together([await arrive(club, "b", "Ben")], NEARLY_OVER, clock=30)
    ana.lobby.came_by = f"/t/{room.code}"
    found = await ana.lobby.follow_link()
    if company == ["Ana"]:
        assert (await found.to()).names == ["Ben", "Ana"]
    else:
        assert "in a game with other people" in found.text


async def test_a_member_is_in_one_live_game_with_a_clock_at_a_time(tmp_path):
    ana, _ = await two_at_a_table(club := club_at(tmp_path), clock=30)
    second = await arrive(club, "ana's key")
    with pytest.raises(FortyError, match="in a game with a clock"):
        await second.rooms.play_now()
    await waiting_together([second], NEARLY_OVER, clock=DAY)
    await ana.seat.resign()
    await second.rooms.play_now()


async def test_a_bot_never_replaces_someone_who_has_not_come_to_this_sitting(tmp_path):
    ana, ben = await two_at_a_table(club := club_at(tmp_path, grace=0, silence=0))
    await first_moves(ana, ben)
    await ana.move()
    for each in (ana, ben):
        await each.player.leave()
    ana = await Sitter.at(ana.lobby, ana.lobby.join(ana.seat.code))
    await ana.seat.let_bot_play()
    assert not ana.seat.stand_ins
    await Sitter.at(ben.lobby, ben.lobby.join(ana.seat.code))
    await ben.lobby.depart(dropped=True)
    await ana.seat.let_bot_play()
    await until(lambda: table_of(ana.player).record.by_bot)
    again = await arrive(club, "ben's key")
    page = table_page(again.player, await again.come_back(), again)
    assert await page.greeting() == ["While you were away, a bot made 1 move for you."]


async def test_a_watcher_of_a_rated_game_is_told_why(tmp_path):
    ana, _ = await two_at_a_table(club := club_at(tmp_path), set_up("forty", players=4), clock=30)
    await (await Typist.at(club, "Cy", f"/t/{ana.seat.code}")).hears("This game is rated, so")


async def test_a_reload_leaves_no_line_in_the_chat(tmp_path):
    ana, ben = await two_at_a_table(club := club_at(tmp_path))
    await ben.lobby.depart(dropped=True)
    assert [each.kind for each in ana.seat.talk.heard()] == ["away"]
    again = await arrive(club, "ben's key")
    await Sitter.at(again, again.come_back())
    assert not ana.seat.talk.heard()


@pytest.mark.parametrize("alerts", [True, False])
async def test_the_bell_rings_for_a_turn_only_after_a_wait(tmp_path, alerts):
    ana, ben = await two_at_a_table(club_at(tmp_path))
    rings = []
    ben.player.prefer(alerts=alerts)
    ben.player.rung.listeners.add(lambda: rings.append(ben.seat.view))
    await ana.move()
    ben.seat.turn_shown()
    await ben.move()
    await ana.move()
    assert not rings
    with patch("time.monotonic", return_value=time.monotonic() + 10):
        ben.seat.turn_shown()
        ben.seat.turn_shown()
    assert len(rings) == alerts
