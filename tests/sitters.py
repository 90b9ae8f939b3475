"""People at a club's tables, with no interface."""

from forty_tui.games.setup import set_up
from tests.players import arrive, table_of, until

NEARLY_OVER = set_up("forty", seed=1, scores=(38, 38))


class Sitter:
    """Someone at a table, with all that they have been told."""

    @classmethod
    async def at(cls, lobby, way):
        sitter = cls()
        sitter.lobby, sitter.player, sitter.seat, sitter.told = lobby, lobby.player, await way, []
        await sitter.seat.listen(sitter.told.append)
        return sitter

    async def move(self):
        await self.seat.play(self.seat.view.legal_moves[0])


async def alone(lobby, setup=None):
    return await Sitter.at(lobby, lobby.player.deal(setup or set_up("forty", seed=1)))


async def waiting_together(lobbies, setup, public=True, clock=0):
    preferences = lobbies[0].player.preferences
    preferences.settings = preferences.settings.changed({"clock": clock})
    first = await lobbies[0].rooms.open_table(setup, "beginner", public)
    return [first, *[await lobby.join(first.code) for lobby in lobbies[1:]]]


async def two_at_a_table(club, setup=None, **terms):
    return await seated(club, ["Ana", "Ben"], setup or set_up("forty", seed=1), **terms)


async def seated(club, names, setup, **terms):
    lobbies = [await arrive(club, f"{name.lower()}'s key", name) for name in names]
    rooms = await waiting_together(lobbies, setup, **terms)
    await rooms[0].start()
    return [
        await Sitter.at(lobby, room.sit_down()) for lobby, room in zip(lobbies, rooms, strict=True)
    ]


async def first_moves(*sitters):
    """Someone who has made no move is not in the game."""
    waiting = set(sitters)
    while waiting:
        await until(lambda: any(each.seat.view.legal_moves for each in sitters))
        await (mover := next(each for each in sitters if each.seat.view.legal_moves)).move()
        waiting.discard(mover)


async def play_to_the_end(*sitters):
    while (turn := sitters[0].seat.view.turn) is not None:
        await sitters[turn].move()


async def table_on_return(club, key):
    lobby = await arrive(club, key)
    return await lobby.come_back() and table_of(lobby.player)
