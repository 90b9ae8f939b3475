"""The home menu, and going from one table to the next."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from forty_tui.errors import FortyError, translatable
from forty_tui.games.registry import GAMES
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.club.waiting_room import WaitingRoom
from forty_tui.player.play.seat import Seat
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.player.player import Player
from forty_tui.player.replay import Replay
from forty_tui.player.saves.entry import BadFile, Entry, TournamentEntry
from forty_tui.player.saves.rows import Cells, rows
from forty_tui.player.tournaments.view import TournamentView
from forty_tui.tournaments.bracket import Bracket
from forty_tui.tournaments.progressive import Progressive
from forty_tui.ui.plain import sheets
from forty_tui.ui.plain.console import Action, Console, Item, Leave, Lines, Moving, Quit
from forty_tui.ui.plain.hall import PlainHall
from forty_tui.ui.plain.learn import learn
from forty_tui.ui.plain.lobby import PlainLobby
from forty_tui.ui.plain.play import PlainSeat
from forty_tui.ui.plain.puzzles import choose_puzzles, show_progress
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
        self.player.calls.changed.listeners.add(self._remind)
        try:
            with suppress(Quit):
                await (only(self.console) if only else self._visit())
        finally:
            self.player.calls.changed.listeners.discard(self._remind)

    async def play(self) -> None:
        """At the player's table, or in their hall. It is left at the end, unless the visit ends."""
        player, self._finished = self.player, None
        rounds = player.tournament.announcer().draw.played if player.tournament else 0
        with suppress(Leave), self.console.showing_errors():
            while player.seat and await self._board_for(player.seat).play():
                await player.seat.go_on()
            if player.tournament:
                await player.go_to_hall()
                await PlainHall(self.console, player.tournament, rounds).wait()
            elif type(player.seat) is Seat:
                self._finished = player.seat
        await player.leave()

    async def _visit(self) -> None:
        if self._lobby and self._lobby.came_by:
            await self._follow(partial(sheets.follow, self.console, self._lobby.follow_link))
        if self.player.seat or self.player.tournament:
            await self._follow(self.play)
            # A game from the command line is the whole visit.
            if not self._lobby:
                return
        if self._lobby:
            message = translatable("You are {name}. If your games are missing, choose Devices.")
            self.console.tell(self.console.say(message, name=self.player.name))
        while True:
            await self._follow(self._menu)

    async def _menu(self) -> None:
        title = self.console.say("Forty. Type a number, or quit.")
        if self._finished:
            self.console.tell(self.console.say("For that game: rematch, review or replay."))
        await self.console.menu(title, await self._items(), self._command)

    async def _follow(self, act: Action) -> None:
        """Do that, and go on to wherever the player is taken from there."""
        while True:
            try:
                with self.console.showing_errors():
                    await act()
                return
            except Moving as moving:
                act = partial(self._go, moving.to)

    def _remind(self) -> None:
        self.console.tell(self.player.calls.reminder())

    def _board_for(self, seat: Seat) -> PlainSeat:
        if isinstance(seat, SharedSeat):
            return PlainSharedSeat(self.console, seat, self._lobby)
        return PlainSeat(self.console, seat)

    def _command(self, typed: str) -> Action | None:
        console, seat = self.console, self._finished
        if seat and console.means(typed, translatable("rematch")):
            return partial(self._go, seat.go_on)
        if seat and console.means(typed, translatable("review")):
            return partial(review, console, seat.replay())
        if seat and console.means(typed, translatable("replay")):
            return partial(step_through, console, seat.replay())
        return PlainLobby(console, self._lobby).command(typed) if self._lobby else None

    async def _items(self) -> list[Item]:
        console, player, say = self.console, self.player, self.console.say
        latest = await asyncio.to_thread(player.library.latest_unfinished)
        items = [self._continue(latest)] if latest else []
        for game in GAMES:
            deal = partial(player.deal, player.usual_setup(game))
            label = say("Play {game}", game=player.words.game(game))
            items.append(Item(label, partial(self._go, deal)))
        night = partial(player.start_tournament, Progressive())
        items.append(Item(say("Progressive night"), partial(self._go, night)))
        if lobby := self._lobby:
            items.append(Item(say("Lobby"), PlainLobby(console, lobby).visit))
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
            Item(say("Knockout"), partial(self._go, self._knockout)),
            *(PlainLobby(console, lobby).next_tournament() if lobby else ()),
            Item(say("Puzzles"), partial(choose_puzzles, console)),
            Item(say("Progress"), partial(show_progress, console)),
        ]

    def _devices(self) -> list[Item]:
        if not self._lobby:
            return []
        follow = PlainLobby(self.console, self._lobby).follow
        return [Item(self.console.say("Devices"), partial(follow, self._lobby.pages.devices.sheet))]

    async def _knockout(self) -> None:
        options = self.player.usual_setup(Bracket.game).options.model_dump()
        await self.player.start_tournament(Bracket(options=options))

    def _continue(self, entry: Entry | TournamentEntry) -> Item:
        resume = partial(self.player.resume, entry)
        return Item(self.console.say("Continue"), partial(self._go, resume))

    async def _go(self, destination: Action) -> None:
        try:
            place = await destination()
        except FortyError as error:
            # Whoever could not go from a table or a hall stays at it.
            self.console.show_error(error)
        else:
            if isinstance(place, WaitingRoom) and self._lobby:
                await PlainLobby(self.console, self._lobby).wait_in(place)
        if self.player.seat or self.player.tournament:
            await self.play()

    async def _use_code(self, lobby: Lobby) -> None:
        if code := await self.console.ask(self.console.say("Old code") + ": "):
            self._finished = None
            await sheets.follow(self.console, partial(lobby.pages.devices.use_code, code))

    async def _saves(self) -> None:
        library, console, say = self.player.library, self.console, self.console.say
        entries = await asyncio.to_thread(lambda: [*library.saves(LISTED), *library.examples()])
        labelled = [(_label(row.cells), row) for row in rows(self.player.words, entries)]
        row = await console.pick(say("Saved games"), labelled)
        if row is None or isinstance(entry := row.entry, BadFile):
            return
        if isinstance(entry, TournamentEntry):
            hall = partial(
                sheets.follow, console, partial(TournamentView.saved, entry, self.player)
            )
            choices = [self._continue(entry), Item(say("The hall"), hall)]
            await (
                hall() if entry.tournament.finished else console.menu(_label(row.cells), choices)
            )
            return

        async def look_back(how: Callable[[Console, Replay], Awaitable[None]]) -> None:
            await how(console, await self.player.replay(entry))

        items = [self._continue(entry)] if entry.state == "unfinished" else []
        items.append(Item(say("Replay"), partial(look_back, step_through)))
        if entry.winner is not None:
            items.append(Item(say("Review"), partial(look_back, review)))
        await console.menu(_label(row.cells), items)

    async def _rules(self) -> None:
        if game := await self.console.pick_game(self.console.say("Rulebook")):
            await read_rules(self.console, game)


def _label(cells: Cells) -> str:
    return ", ".join(filter(None, (cells.name, cells.score, cells.state, cells.date)))
