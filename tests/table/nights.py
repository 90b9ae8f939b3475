"""Playing a night quickly, without a screen."""

import asyncio

from forty_tui.bots.thinkers import Thinker
from forty_tui.storage.store import Store
from forty_tui.table.player import Player


class Hasty(Thinker):
    """Plays the first legal card at the player's table. The other tables play as they always do."""

    async def choose(self, level, seed, view):
        return view.legal_moves[0]


def player_in(home):
    return Player(Store(home), thinker=Hasty())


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


async def move_on(player, table):
    """As the app does it: the next table opens before the last one closes."""
    following = await player.sit(lambda: player.next_table(table.steward))
    await player.leave(table)
    return following
