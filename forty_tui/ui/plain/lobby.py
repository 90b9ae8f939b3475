"""A server's lobby and its waiting rooms, in lines."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from forty_tui.errors import later
from forty_tui.player.lobby import Lobby
from forty_tui.player.seat import Seat
from forty_tui.player.waiting_room import WaitingRoom
from forty_tui.ui.plain.console import Action, Console, Item

MOST_NAMED = 30


class PlainLobby:
    def __init__(
        self, console: Console, lobby: Lobby, play: Callable[[Seat], Awaitable[None]]
    ) -> None:
        self._console = console
        self._lobby = lobby
        self._play = play

    async def visit(self) -> None:
        say = self._console.say
        items = [
            Item(say("Open a table…"), partial(self._open, True)),
            Item(say("Open a table by invitation…"), partial(self._open, False)),
            Item(say("Join by code…"), partial(self._by_code, "")),
        ]
        for table in self._lobby.listings():
            items.append(Item(f"{table.label}: {table.detail}", partial(self._join, table.code)))
        names = sorted(name for name, _ in self._lobby.people())
        here = say("Here now: {count}", count=len(names))
        title = f"{here} ({', '.join(names[:MOST_NAMED])})"
        await self._console.menu(title, items, self.command)

    def command(self, typed: str) -> Action | None:
        word, _, code = typed.partition(" ")
        return partial(self._by_code, code) if self._console.means(word, later("join")) else None

    async def _open(self, public: bool) -> None:
        player = self._console.player
        if game := await self._console.pick_game(self._console.say("Game")):
            setup, level = player.usual_setup(game), player.settings.for_game(game).level
            await self._wait_in(await self._lobby.open_table(setup, level, public))

    async def _by_code(self, code: str) -> None:
        if code := code or await self._console.ask(self._console.say("Code") + ": "):
            await self._join(self._lobby.find(code))

    async def _join(self, code: str) -> None:
        place = await self._lobby.join(code)
        await (self._play(place) if isinstance(place, Seat) else self._wait_in(place))

    async def _wait_in(self, room: WaitingRoom) -> None:
        console, changed = self._console, asyncio.Event()
        console.tell(console.say("Friends can join with the code {code}", code=room.code))
        room.changed.listeners.add(changed.set)
        try:
            while room.number is not None and not room.dealt:
                changed.clear()
                self._tell_seats(room)
                typed = await console.ask_unless(changed.wait()) or ""
                if console.means(typed, later("menu")):
                    return
                if console.means(typed, later("start")):
                    with console.showing_errors():
                        await room.start()
                elif typed.isdecimal():
                    room.move_to(int(typed) - 1)
        finally:
            room.changed.listeners.discard(changed.set)
            room.leave()
        if room.dealt:
            await self._play(await room.sit_down())

    def _tell_seats(self, room: WaitingRoom) -> None:
        say = self._console.say
        seats = (f"{n} {name or say('empty')}" for n, name in enumerate(room.names, 1))
        self._console.tell(
            say("Seats: {seats}. Type a number to move, or menu.", seats=", ".join(seats)),
            say("Type start when all are here.") if room.starter == room.number else "",
        )
