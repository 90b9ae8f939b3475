"""The home menu, and going from one table to the next."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from forty_tui.errors import later
from forty_tui.events.announcer import Announcer
from forty_tui.events.hall import Hall
from forty_tui.games.registry import GAMES
from forty_tui.player.entry import BadFile, Entry, NightEntry
from forty_tui.player.lobby import Lobby
from forty_tui.player.player import Player
from forty_tui.player.replay import Replay
from forty_tui.player.save_rows import Cells, rows
from forty_tui.player.seat import Seat
from forty_tui.player.shared_seat import SharedSeat
from forty_tui.ui.plain.console import Action, Console, Item, Leave, Lines, Quit
from forty_tui.ui.plain.learn import learn
from forty_tui.ui.plain.lobby import PlainLobby
from forty_tui.ui.plain.play import PlainSeat
from forty_tui.ui.plain.replay import step_through
from forty_tui.ui.plain.review import review
from forty_tui.ui.plain.rules import read_rules
from forty_tui.ui.plain.settings import change_house_rules, change_settings
from forty_tui.ui.plain.shared import PlainSharedSeat

LISTED = 20


class PlainApp:
    def __init__(self, player: Player, lines: Lines, lobby: Lobby | None = None) -> None:
        self.player = player
        self.console = Console(player, lines)
        self._lobby = lobby
        self._finished: Seat | None = None
        """The seat at a game alone that has just ended."""

    async def run(self, only: Callable[[Console], Awaitable[None]] | None = None) -> None:
        """Do `only` that, or else play at any seat and offer the menu until the player quits."""
        if error := self.player.preferences.unreadable:
            self.console.show_error(error)
        with suppress(Quit):
            if only:
                return await only(self.console)
            if self.player.seat:
                await self.play(self.player.seat)
                # A game from the command line is the whole visit.
                if not self._lobby:
                    return None
            if self._lobby:
                message = later("You are {name}. If your games are missing, choose Devices.")
                self.console.tell(self.console.say(message, name=self.player.name))
            while True:
                title = self.console.say("Forty. Type a number, or quit.")
                if self._finished:
                    self.console.tell(self.console.say("For that game: rematch, review or replay."))
                await self.console.menu(title, await self._items(), self._command)
        return None

    async def play(self, seat: Seat) -> None:
        """The seat is left at the end, unless the visit ends there."""
        self._finished = None
        with suppress(Leave), self.console.showing_errors():
            while await self._board_for(seat).play():
                seat = await seat.go_on()
            self._finished = seat if type(seat) is Seat else None
        await self.player.leave()

    def _board_for(self, seat: Seat) -> PlainSeat:
        if isinstance(seat, SharedSeat):
            return PlainSharedSeat(self.console, seat, self._lobby)
        return PlainSeat(self.console, seat)

    def _command(self, typed: str) -> Action | None:
        console, seat = self.console, self._finished
        if seat and console.means(typed, later("rematch")):
            return partial(self._go, seat.go_on)
        if seat and console.means(typed, later("review")):
            return partial(review, console, seat.replay())
        if seat and console.means(typed, later("replay")):
            return partial(step_through, console, seat.replay())
        return PlainLobby(console, self._lobby, self.play).command(typed) if self._lobby else None

    async def _items(self) -> list[Item]:
        console, player, say = self.console, self.player, self.console.say
        latest = await asyncio.to_thread(player.library.latest_unfinished)
        items = [self._continue(latest)] if latest else []
        for game in GAMES:
            deal = partial(player.deal, player.usual_setup(game))
            label = say("Play {game}", game=player.words.game(game))
            items.append(Item(label, partial(self._go, deal)))
        night = partial(player.start_night, Hall())
        items.append(Item(say("Progressive night"), partial(self._go, night)))
        if lobby := self._lobby:
            items.append(Item(say("Lobby"), PlainLobby(console, lobby, self.play).visit))
            if code := player.person.guest_code:
                items.append(Item(f"{say('Guest code')} {code}", partial(self._use_code, lobby)))
        return [
            *items,
            Item(say("Saved games"), self._saves),
            Item(say("Rulebook"), self._rules),
            Item(say("Settings"), partial(change_settings, console)),
            Item(say("House rules"), partial(change_house_rules, console)),
            Item(say("Learn"), partial(learn, console)),
            *self._devices(),
        ]

    def _devices(self) -> list[Item]:
        if not self._lobby:
            return []
        follow = PlainLobby(self.console, self._lobby, self.play).follow
        return [Item(self.console.say("Devices"), partial(follow, self._lobby.pages.devices.sheet))]

    def _continue(self, entry: Entry | NightEntry) -> Item:
        resume = partial(self.player.resume, entry)
        return Item(self.console.say("Continue"), partial(self._go, resume))

    async def _go(self, destination: Callable[[], Awaitable[Seat | None]]) -> None:
        if seat := await destination():
            await self.play(seat)

    async def _use_code(self, lobby: Lobby) -> None:
        if code := await self.console.ask(self.console.say("Old code") + ": "):
            await lobby.membership.use_code(code)
            self._finished = None
            await self._go(lobby.come_back)

    async def _saves(self) -> None:
        library, console, say = self.player.library, self.console, self.console.say
        entries = await asyncio.to_thread(lambda: [*library.saves(LISTED), *library.examples()])
        labelled = [(_label(row.cells), row) for row in rows(self.player.words, entries)]
        row = await console.pick(say("Saved games"), labelled)
        if row is None or isinstance(entry := row.entry, BadFile):
            return
        if isinstance(entry, NightEntry) and entry.night.finished:
            announcer = Announcer(self.player.words, entry.night)
            console.tell(announcer.standing(), announcer.verdict(), announcer.best())
            return

        async def look_back(how: Callable[[Console, Replay], Awaitable[None]]) -> None:
            await how(console, await self.player.replay(entry))

        items = [self._continue(entry)] if entry.state == "unfinished" else []
        # A night is not replayed as a whole: its games are in the list themselves.
        if isinstance(entry, Entry):
            items.append(Item(say("Replay"), partial(look_back, step_through)))
            if entry.winner is not None:
                items.append(Item(say("Review"), partial(look_back, review)))
        await console.menu(_label(row.cells), items)

    async def _rules(self) -> None:
        if game := await self.console.pick_game(self.console.say("Rulebook")):
            await read_rules(self.console, game)


def _label(cells: Cells) -> str:
    return ", ".join(filter(None, (cells.name, cells.score, cells.state, cells.date)))
