"""Two things at the same moment."""

import asyncio

import pytest

from forty_tui.club.archive import Archive
from forty_tui.club.members import hosting, roll
from forty_tui.games.setup import set_up
from forty_tui.player.club import membership
from forty_tui.player.person import Terminal
from forty_tui.server.limits import Limits
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.visit import Visit
from tests.club.evening import QUICK, hall_at, play_it_out, under_way
from tests.players import Hasty, arrive, club_at, held_up, table_of, until
from tests.sitters import Sitter, first_moves, two_at_a_table, waiting_together


class Pondering(Hasty):
    def __init__(self):
        super().__init__()
        self.asked, self.may_answer = asyncio.Event(), asyncio.Event()

    async def choose(self, level, seed, view):
        self.asked.set()
        await self.may_answer.wait()
        return await super().choose(level, seed, view)


class Pipe:
    unsent, status = 0, None

    def __init__(self):
        self.text = ""

    def write(self, data):
        self.text += data.decode()

    def hold_input(self, held):
        pass

    def close(self, status):
        self.status = status


async def ban(club, name):
    member = await club.database.run(roll.called, name)
    await club.database.run(hosting.set_flag, None, member.id, "banned", True)
    await club.obey_records()


async def test_a_listener_that_raises_stops_no_tournament(tmp_path, caplog):
    club = hall_at(tmp_path, QUICK)
    live, entrants = await under_way(club, 1, games=2)
    live.changed.listeners.add(lambda: 1 / 0)
    assert (await play_it_out(club, live, entrants)).finished
    assert "A listener failed" in caplog.text


async def test_a_bot_makes_no_move_for_someone_who_has_taken_their_seat_back(tmp_path):
    club = club_at(tmp_path, bots := Pondering(), silence=0)
    ana, ben = await two_at_a_table(club)
    await ben.seat.let_bot_play()
    await bots.asked.wait()
    await ana.seat.reclaim_seat()
    bots.may_answer.set()
    await asyncio.sleep(0.05)
    assert ana.seat.view.legal_moves and not table_of(ana.player).record.match.moves
    await ben.seat.let_bot_play()
    await until(lambda: ben.seat.view.legal_moves)


async def test_a_ban_that_lands_during_a_login_ends_the_visit(tmp_path):
    club, pipe = club_at(tmp_path), Pipe()
    visit = Visit(pipe, ServerState(club, Limits(), asyncio.get_running_loop()))
    with held_up(membership, "Preferences") as reading:
        visit.start("key", "Ana", Terminal({}, "here", piped=True))
        await until(lambda: reading)
        await ban(club, "Ana")
    await until(lambda: pipe.status is not None)
    assert "banned" in pipe.text and "Type a number" not in pipe.text


@pytest.mark.parametrize("when", ["during the deal", "while it is paused"])
async def test_a_ban_that_finds_no_open_table_still_takes_the_seat(tmp_path, when):
    club = club_at(tmp_path)
    if when == "during the deal":
        ana, ben = [await arrive(club, name, name) for name in ("Ana", "Ben")]
        room, _ = await waiting_together([ana, ben], set_up("forty", seed=1))
        with held_up(Archive, "share") as dealing:
            starting = asyncio.create_task(room.start())
            await until(lambda: dealing)
            await ban(club, "Ben")
        await starting
        ana = await Sitter.at(ana, room.sit_down())
    else:
        ana, ben = await two_at_a_table(club)
        await first_moves(ana, ben)
        game = table_of(ana.player).id
        for each in (ana, ben):
            await each.player.leave()
        await ban(club, "Ben")
        ana = await Sitter.at(ana.lobby, ana.player.resume(game))
    assert ana.seat.view.winner == 0 and table_of(ana.player).record.gave_up == [1]


async def test_a_guest_who_reconnects_while_departing_is_not_forgotten_under_their_feet(tmp_path):
    for head_start in range(12):
        club = club_at(tmp_path / str(head_start))
        old = await arrive(club, None, "Ana")
        leaving = asyncio.create_task(old.depart(dropped=True))
        coming = asyncio.create_task(arrive(club, None, "Ana", code=old.player.person.guest_code))
        await asyncio.sleep(head_start / 5000)
        _, new = await asyncio.gather(leaving, coming, return_exceptions=True)
        if not isinstance(new, Exception):
            assert await club.database.run(roll.get, new.player.id)


async def test_someone_who_joins_another_member_while_watching_leaves_that_table(tmp_path):
    club = club_at(tmp_path)
    ana, _ = await two_at_a_table(club)
    cy, phone = await arrive(club, "cy", "Cy"), await arrive(club, "phone", "Cy")
    await phone.join(ana.seat.code)
    await phone.membership.use_code(await cy.membership.device_code())
    await phone.depart(dropped=True)
    assert [len(people) for people in club.tables.values()] == [2]
