"""A server's lobby and its waiting rooms, in lines."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from forty_tui.errors import translatable
from forty_tui.player.club.lobby import Listing, Lobby
from forty_tui.player.club.waiting_room import WaitingRoom
from forty_tui.player.sheets import Next, Sheet, giving
from forty_tui.ui.plain import sheets
from forty_tui.ui.plain.console import Action, Console, Item, Moving
from forty_tui.ui.plain.talk import hearing, is_speech, speak
from forty_tui.words.tables import CLOCKS, clock_name

MOST_NAMED = 30


class PlainLobby:
    def __init__(self, console: Console, lobby: Lobby) -> None:
        self._console = console
        self._lobby = lobby

    async def visit(self) -> None:
        console, lobby, say = self._console, self._lobby, self._console.say
        items = [
            Item(say("Open a table…"), partial(self._open, True)),
            Item(say("Open a table by invitation…"), partial(self._open, False)),
            Item(say("Join by code…"), partial(self._by_code, "")),
            *map(self._item, lobby.listings()),
            Item(say("Play now"), self._play_now),
            Item(say("Chat"), self._chat),
            Item(say("Clock and latecomers"), self._change_terms),
            *(Item(each.label, partial(self.follow, each.act)) for each in lobby.pages.options()),
            *self.next_tournament(),
        ]
        names = sorted(person.name for person in lobby.people())
        here = say("Here now: {count}", count=len(names))
        console.tell(lobby.title, lobby.notice)
        with hearing(console, lobby.talk):
            title = f"{here} ({', '.join(names[:MOST_NAMED])})"
            act = await console.pick(title, items, self.command)
        if act:
            await act()

    def command(self, typed: str) -> Action | None:
        word, _, code = typed.partition(" ")
        if is_speech(self._console, typed):
            return partial(self._chat, typed)
        return (
            partial(self._by_code, code)
            if self._console.means(word, translatable("join"))
            else None
        )

    async def follow(self, act: Callable[[], Awaitable[Next]]) -> None:
        await sheets.follow(self._console, act)

    def next_tournament(self) -> list[Item]:
        events = self._lobby.pages.tournaments
        if not (line := events.next_tournament()):
            return []
        label = f"{self._console.say('Next event')}: {line.title}, {line.when}, {line.own}"
        return [Item(label, partial(self.follow, partial(events.open, line.code)))]

    def _item(self, table: Listing) -> Item:
        seated = f"{sum(table.seats)}/{len(table.seats)}  {table.people}"
        told = "; ".join(filter(None, (seated, table.terms, table.state)))
        return Item(f"{table.label}: {told}", partial(self._join, table.code))

    async def _chat(self, typed: str = "") -> None:
        console, talk = self._console, self._lobby.talk
        console.tell(console.say("Type say and your words. Enter alone goes back."))
        with hearing(console, talk):
            typed = typed or await console.ask()
            while is_speech(console, typed):
                with console.showing_errors():
                    await speak(talk, typed)
                typed = await console.ask()

    async def _change_terms(self) -> None:
        say, player = self._console.say, self._console.player
        choices = [(clock_name(player.words, each), {"clock": each}) for each in CLOCKS]
        choices.append((say("Latecomers may take a bot's seat"), {"latecomers": True}))
        choices.append((say("Latecomers only watch"), {"latecomers": False}))
        if changes := await self._console.pick(say("For the tables that you open"), choices):
            player.prefer(**changes)

    async def _play_now(self) -> None:
        raise Moving(self._lobby.play_now)

    async def _open(self, public: bool) -> None:
        player = self._console.player
        if game := await self._console.pick_game(self._console.say("Game")):
            setup, level = player.usual_setup(game), player.settings.for_game(game).level
            raise Moving(partial(self._lobby.open_table, setup, level, public))

    async def _by_code(self, code: str) -> None:
        if code := code or await self._console.ask(self._console.say("Code") + ": "):
            found = await self._lobby.find(code)
            if isinstance(found, Sheet):
                # They have signed up, and are back at their menu until they are called.
                self._console.tell(found.title, *found.lines)
            else:
                await self.follow(giving(found))

    async def _join(self, code: str) -> None:
        raise Moving(partial(self._lobby.join, code))

    async def wait_in(self, room: WaitingRoom) -> None:
        """Until the player has sat down, or has left."""
        console, changed = self._console, asyncio.Event()
        console.tell(*self._lobby.invitation(room.code)[1:])
        room.changed.listeners.add(changed.set)
        try:
            with hearing(console, room.talk):
                stay = await self._until_dealt(room, changed)
        finally:
            room.changed.listeners.discard(changed.set)
            room.leave()
        if stay and room.dealt:
            await room.sit_down()
        elif stay:
            console.tell(console.say("You no longer have a seat at that table."))

    async def _until_dealt(self, room: WaitingRoom, changed: asyncio.Event) -> bool:
        """False if the player leaves."""
        console, typed = self._console, ""
        while room.number is not None and not room.dealt:
            if changed.is_set() or not is_speech(console, typed):
                self._tell_seats(room)
            changed.clear()
            typed = await console.ask_unless(changed.wait()) or ""
            if console.means(typed, translatable("menu")):
                return False
            with console.showing_errors():
                if console.means(typed, translatable("start")):
                    await room.start()
                elif is_speech(console, typed):
                    await speak(room.talk, typed)
                elif typed.isdecimal():
                    room.move_to(int(typed) - 1)
        return True

    def _tell_seats(self, room: WaitingRoom) -> None:
        say, seconds = self._console.say, room.starts_in
        seats = (f"{n} {name or say('empty')}" for n, name in enumerate(room.names, 1))
        self._console.tell(
            f"{self._console.player.words.game(room.rules.name)}: {room.terms}.",
            say("Seats: {seats}. Type a number to move, or menu.", seats=", ".join(seats)),
            say("It starts in {seconds} seconds.", seconds=seconds) if seconds else "",
            say("Type start when all are here.") if room.starter == room.number else "",
        )
