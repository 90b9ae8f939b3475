"""In plain mode a lost link cancels whatever the player was waiting for."""

import asyncio

import pytest

from forty_tui.club.archive import Archive
from forty_tui.errors import SaveError
from forty_tui.games.setup import set_up
from forty_tui.storage.save_lock import SaveLock
from forty_tui.storage.store import Store
from forty_tui.tournaments.progressive import Progressive
from tests.players import arrive, club_at, held_up, until
from tests.sitters import (
    NEARLY_OVER,
    alone,
    table_on_return,
    two_at_a_table,
    waiting_together,
)


async def lose_link(lobby, waiting):
    """Give the departure, which may have to wait for the disk."""
    waiting.cancel()
    departure = asyncio.create_task(lobby.depart(dropped=True))
    await asyncio.sleep(0.02)
    return departure


@pytest.mark.parametrize("step", ["holds", "lock"], ids=["looked-for", "being-read"])
async def test_a_table_that_was_opening_is_closed_and_is_come_back_to(tmp_path, step):
    lobby = await arrive(club := club_at(tmp_path), "key")
    await (await alone(lobby)).player.leave()
    (entry,) = lobby.player.library.saves()
    with held_up(Store, step) as calls:
        resuming = asyncio.create_task(lobby.player.resume(entry))
        await until(lambda: calls)
        departure = await lose_link(lobby, resuming)
    await departure
    assert not club.tables
    assert (await table_on_return(club, "key")).id == entry.id
    assert list(club.tables.values()) == [[lobby.player.id]] and not lobby.player.seat


async def test_an_event_that_was_starting_is_closed(tmp_path):
    lobby = await arrive(club := club_at(tmp_path), "key")
    with held_up(Store, "lock_new") as calls:
        starting = asyncio.create_task(lobby.player.start_tournament(Progressive(2, 2, seed=1)))
        await until(lambda: calls)
        departure = await lose_link(lobby, starting)
    await departure
    await asyncio.sleep(0.1)
    assert not club.tournaments and not club.tables


async def test_the_table_that_was_being_left_is_closed(tmp_path):
    lobby = await arrive(club := club_at(tmp_path), "key")
    first = await alone(lobby)
    with held_up(SaveLock, "write") as calls:
        moving = asyncio.create_task(first.move())
        await until(lambda: calls)
        dealing = asyncio.create_task(lobby.player.deal(set_up("forty")))
        await until(lambda: len(club.tables) == 2)
        departure = await lose_link(lobby, dealing)
    await asyncio.gather(moving, departure)
    assert not club.tables


async def test_a_first_save_that_fails_after_the_link_is_lost_keeps_the_game(tmp_path, monkeypatch):
    def fail(save_lock, text):
        raise SaveError("No room.")

    monkeypatch.setattr(SaveLock, "write", fail)
    lobby = await arrive(club := club_at(tmp_path), "key")
    seat = await lobby.player.deal(set_up("forty", seed=1))
    with held_up(SaveLock, "write") as calls:
        listening = asyncio.create_task(seat.listen(lambda update: None))
        await until(lambda: calls)
        departure = await lose_link(lobby, listening)
    assert "No room" in str(await departure) and club.tables
    await club.close()


@pytest.mark.parametrize("saved", [True, False])
async def test_a_start_is_carried_through_or_the_table_waits_on(tmp_path, monkeypatch, saved):
    def fail(archive, record, enter):
        raise SaveError("No room.")

    if not saved:
        monkeypatch.setattr(Archive, "share", fail)
    club = club_at(tmp_path)
    lobbies = [await arrive(club, key) for key in "ab"]
    first, second = await waiting_together(lobbies, NEARLY_OVER)
    with held_up(Archive, "share") as calls:
        starting = asyncio.create_task(first.start())
        await until(lambda: calls)
        leaving = await lose_link(lobbies[0], starting)
    await leaving
    await until(lambda: not club.waiting.lock.locked())
    assert second.dealt == saved
    assert [len(table.seats) for table in club.waiting] == ([] if saved else [2])


async def test_a_seat_that_is_left_before_it_has_heard_anything_stays_empty(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path))
    await ben.player.leave()
    seat = await ben.lobby.join(ana.seat.code)
    with held_up(SaveLock, "write") as calls:
        moving = asyncio.create_task(ana.move())
        await until(lambda: calls)
        listening = asyncio.create_task(seat.listen(lambda update: None))
        await ben.player.leave()
    await asyncio.gather(moving, listening)
    assert ana.seat.away == {1}
