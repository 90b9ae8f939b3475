"""A progressive night in play: the player's table, with the rest of the hall playing behind it."""

import asyncio
from dataclasses import replace

from forty_tui.bots.thinkers import Thinker
from forty_tui.storage.claim import Claim
from forty_tui.storage.format import Level
from forty_tui.storage.night import OURS, Night
from forty_tui.storage.record import Record, now
from forty_tui.table.table import Listener, Table

HALL_LEVEL: Level = "regular"


class Steward:
    """Holds a night and the right to write it, from one of the player's tables to the next."""

    def __init__(self, night: Night, claim: Claim) -> None:
        self.night = night
        self._claim = claim
        self._written: Night | None = None
        self._games: set[Claim] = set()

    def hold(self, game: Claim) -> None:
        self._games.add(game)

    def write(self) -> None:
        if (night := self.night) is not self._written:
            self._claim.write(night.as_json())
            self._written = night

    def release(self, game: Claim | None = None) -> None:
        """Let a game go, and with the last of them the night."""
        if game:
            game.release()
            self._games.discard(game)
        if not self._games:
            self._claim.release()


class _Keeper:
    """Writes the night before its game, so that no game names a night that is not there."""

    def __init__(self, steward: Steward, game: Claim) -> None:
        self._steward, self._game = steward, game
        steward.hold(game)

    def write(self, text: str) -> None:
        self._steward.write()
        self._game.write(text)

    def release(self) -> None:
        self._steward.release(self._game)


class NightTable(Table):
    """The player's next game of the night."""

    def __init__(self, record: Record, claim: Claim, thinker: Thinker, steward: Steward) -> None:
        super().__init__(record, _Keeper(steward, claim), thinker.choose)
        self.steward = steward
        self.night = steward.night
        """As it stood before this game."""
        self._thinker = thinker
        self._winner: asyncio.Queue[int] = asyncio.Queue()
        self._round: asyncio.Task[Night] | None = None
        self._tell_winner()

    async def join(self, seat: int | None, listener: Listener) -> None:
        await super().join(seat, listener)
        if not self.closed:
            self._round = self._round or asyncio.create_task(self._play_round())

    async def night_after(self) -> Night:
        """Wait until this game is over at every table, and is on the card."""
        assert self._round, "Nobody has joined the table."
        return await asyncio.shield(self._round)

    async def close(self) -> None:
        await super().close()
        if self._round:
            self._round.cancel()

    def _moved(self) -> None:
        super()._moved()
        self._tell_winner()

    def _tell_winner(self) -> None:
        if (side := self._match.state.winner) is not None:
            self._winner.put_nowait(side)

    async def _play_round(self) -> Night:
        """A round goes on the card whole. One that is cut short is played again on resuming."""
        hall = self.night.hall
        ours, _ = hall.seat_of(OURS)
        others = (table for table in range(hall.tables) if table != ours)
        sides = [await self._thinker.play_out(hall.setup(table), HALL_LEVEL) for table in others]
        sides.insert(ours, await self._winner.get())
        night = replace(self.night, hall=hall.after(sides), updated=now())
        async with self._writing:
            if not self.closed:
                self.steward.night = night
                await self._save()
        return night
