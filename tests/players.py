"""Players without a screen, and the parts behind them that only a test may look at."""

import asyncio
import threading
from contextlib import contextmanager
from functools import cache, partial
from unittest.mock import patch

from forty_tui.bots.worker import play_out
from forty_tui.bots.worker_pool import Queue, WorkerPool
from forty_tui.club.club import Club
from forty_tui.club.limits import ClubLimits
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.person import Person, Preferences, Terminal
from forty_tui.player.player import Player
from forty_tui.player.replay import Replay
from forty_tui.storage.format import Occupant
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.table.seating import seat_bots
from forty_tui.table.table import Table
from forty_tui.table.venue import Opener, Venue


class Brisk(WorkerPool):
    """For tests that are not about how well the expert plays."""

    def __init__(self):
        super().__init__(0)

    async def choose(self, level, seed, view):
        return await super().choose("regular" if level == "expert" else level, seed, view)

    async def rate(self, queue, view, seed, effort=1.0):
        return await super().rate(queue, view, seed, min(effort, 0.2))

    async def play_out(self, setup, level):
        return await self._submit(Queue.TOURNAMENT, partial(_played_out, setup, level))


_played_out = cache(play_out)


class Hasty(Brisk):
    """Plays the first legal card at the player's table. The other tables play as they always do."""

    async def choose(self, level, seed, view):
        return view.legal_moves[0]


def player_in(home, workers=None, **environment):
    """With the settings as they are stored."""
    store, venue = Store(home), Venue(workers or Brisk())
    return Player(Person(), Preferences(store), Terminal(environment), store, venue)


def player_at(home, workers=None, **settings):
    """With these settings, which are not stored, and no pauses."""
    player = player_in(home, workers)
    player.preferences.settings = player.settings.changed({"speed": "instant", **settings})
    return player


def club_at(root, workers=None, invite_only=False, **limits):
    return Club(root, ClubLimits(**limits), workers or Brisk(), invite_only)


async def arrive(club, key, name="Guest", address="here", code="", **environment):
    return await Lobby.arrive(club, key, name, Terminal(environment, address), code)


def store_of(player):
    return player._store


def table_of(player):
    return player._table


def venue_of(player):
    return player._venue


def workers_of(player):
    return venue_of(player).workers


def record_of(player, match, level="beginner"):
    """With the player in seat 0."""
    me = Occupant(name=player.settings.name, person=player.id)
    return Record(match, seat_bots(match.setup, {0: me}, level), "A game")


async def sit_at(player, record, think=None):
    claim = store_of(player).lock_new(record.id)
    return await player.sit(
        Opener(lambda: Table(record, claim, think or workers_of(player).choose))
    )


def replay_of(player, record):
    return Replay(record, player.id, player.words, workers_of(player))


async def play(table, turns=1000):
    """Take this many turns and wait for the next, or play to the end."""
    seat = next(n for n, seat in enumerate(table.seats) if seat.person)
    told = asyncio.Queue()
    await table.join(seat, told.put_nowait)
    async with asyncio.timeout(30):
        while (view := (news := await told.get()).frames[-1].view).winner is None:
            if view.legal_moves:
                if (turns := turns - 1) < 0:
                    break
                await table.play(seat, view.legal_moves[0], news.number)


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.002)


@contextmanager
def held_up(owner, method):
    """Threads that call this method wait until the block ends. Gives a list of their calls."""
    real, calls, let_go = getattr(owner, method), [], threading.Event()

    def wait_and_call(*args):
        calls.append(args)
        let_go.wait(10)
        return real(*args)

    with patch.object(owner, method, wait_and_call):
        try:
            yield calls
        finally:
            let_go.set()
