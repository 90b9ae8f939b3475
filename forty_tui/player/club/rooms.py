"""How a player comes to a waiting room: by opening a table, by a challenge, or by sitting down."""

from functools import partial

from forty_tui.club.club import Club
from forty_tui.club.tables.waiting_table import WaitingTable
from forty_tui.errors import translatable
from forty_tui.games.setup import Setup
from forty_tui.player.club.waiting_room import WaitingRoom
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.player.player import Player
from forty_tui.player.sheets import Go, Notice
from forty_tui.storage.format import DAY, Level
from forty_tui.table.seating import PARTNER_LEVEL
from forty_tui.words.tables import SLOW_CLOCKS

PLAY_NOW_CLOCK = 30


class Rooms:
    def __init__(self, player: Player, club: Club) -> None:
        self._player, self._club, self._tables = player, club, club.waiting
        self._last: WaitingRoom | None = None

    @property
    def current(self) -> WaitingRoom | None:
        room, player = self._last, self._player
        return room if room and room.stays and not (player.seat or player.tournament) else None

    async def play_now(self) -> WaitingRoom:
        player, game = self._player, self._player.settings.game
        level, title = player.settings.for_game(game).level, player.words.game(game)
        setup = player.usual_setup(game)
        return await self._enter(
            await self._tables.play_now(player.id, setup, level, title, PLAY_NOW_CLOCK)
        )

    async def open_table(self, setup: Setup, level: Level, public: bool) -> WaitingRoom:
        """The clock, and whether latecomers may sit down, are in the player's settings."""
        settings, title = self._player.settings, self._player.words.game(setup.rules.name)
        terms = {"public": public, "clock": settings.clock, "latecomers": settings.latecomers}
        return await self._enter(
            await self._tables.open(self._player.id, setup, level, title, terms)
        )

    async def challenge(self, rival: str, setup: Setup, level: Level, clock: int) -> Go | Notice:
        player, title = self._player, self._player.words.game(setup.rules.name)
        if clock < DAY and rival not in self._club.attendance.here:
            clock = SLOW_CLOCKS[-1]
        terms = {"public": False, "clock": clock, "latecomers": player.settings.latecomers}
        table = await self._tables.open(player.id, setup, level, title, terms, {rival: 1})
        if player.seat:
            sent = translatable("You have challenged {name}. It is under Games in play, at home.")
            return Notice(
                player.words.say("Challenge"),
                player.words.say(sent, name=self._tables.name_of(rival)),
            )
        return Go(partial(self._enter, table))

    async def rematch(self, seat: SharedSeat) -> WaitingRoom:
        """After a slow game it is a challenge, since the others may not be there."""
        player, (setup, last) = self._player, seat.terms_for_rematch()
        for table in self._tables:
            if table.agreed.rematch_of == seat.game and player.id in table.members:
                return await self.sit(table)
        terms, level = last.model_dump(exclude={"rated"}), seat.rivals or PARTNER_LEVEL
        title, own = player.words.game(setup.rules.name), seat.number or 0
        return await self._enter(
            await self._tables.open(
                player.id, setup, level, title, terms, seat.others, own, seat.game
            )
        )

    async def sit(self, table: WaitingTable) -> WaitingRoom:
        await self._tables.sit(self._player.id, table)
        return await self._enter(table)

    async def depart(self, dropped: bool) -> None:
        """Only the room in which a link was lost is returned to."""
        me, room = self._player.id, self.current
        if self._last:
            self._last.go_out()
        for table in self._tables:
            comes_back = table.in_room[me] or (dropped and room and room.code == table.terms.code)
            if me in table.seats and not comes_back:
                await self._tables.note_returning(me, table, False)
                if table.starts_at:  # It was for a game at once.
                    await self._tables.leave(me, table)

    async def _enter(self, table: WaitingTable) -> WaitingRoom:
        player = self._player
        if player.seat and not player.tournament:
            await player.leave()
        if self._last:
            await self._last.go_back()
        self._last = room = WaitingRoom(table, player, self._club)
        await room.come_in()
        return room
