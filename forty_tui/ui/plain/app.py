"""Home, and going from one table to the next."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from forty_tui.errors import translatable
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.club.waiting_room import WaitingRoom
from forty_tui.player.pages.home import Home
from forty_tui.player.pages.table_page import table_page
from forty_tui.player.player import Player
from forty_tui.player.sheets import Act, Action, Next, Sheet
from forty_tui.signal import Signal
from forty_tui.ui.plain.console import Console, Leave, Lines, Moving, Quit
from forty_tui.ui.plain.hall import PlainHall
from forty_tui.ui.plain.pages import show
from forty_tui.ui.plain.table import PlainTable
from forty_tui.ui.plain.waiting_room import wait_in


class PlainApp:
    def __init__(self, player: Player, lines: Lines, lobby: Lobby | None = None) -> None:
        self.player, self.console, self._lobby = player, Console(player, lines), lobby
        self._afterwards: list[Action] = []
        """What can be done about a game alone that has just ended."""

    async def run(self, only: Next = None) -> None:
        """Show `only` that, or else play at any seat and offer the menu until the player quits."""
        self._tell_fault()
        player, alerted = self.player, self._lobby.agenda.alerted if self._lobby else Signal()
        with (
            player.calls.changed.heard_by(self._remind),
            player.rung.heard_by(self.console.ring),
            alerted.heard_by(self._tell_alert),
            suppress(Quit),
        ):
            try:
                await (show(self.console, only) if only else self._visit())
            except Moving as moving:
                await self._follow(partial(self._go, moving.to))

    async def play(self) -> None:
        """At the player's table, or in their hall. It is left at the end, unless the visit ends."""
        player, self._afterwards = self.player, []
        rounds = player.tournament.announcer().draw.played if player.tournament else 0
        with suppress(Leave), self.console.showing_errors():
            while player.seat:
                table = table_page(player, player.seat, self._lobby)
                if not (onward := await PlainTable(self.console, table).play()):
                    break
                await onward.to()
            if player.tournament:
                await player.go_to_hall()
                await PlainHall(self.console, player.tournament, rounds).wait()
            elif player.seat:
                actions = table.actions(player.seat.view)
                self._afterwards = [each for each in actions if each.group == "ending"]
        await player.leave()

    async def _visit(self) -> None:
        lobby = self._lobby
        if lobby and (lobby.came_by or self.player.seat or self.player.tournament):
            self.console.tell(*lobby.agenda.lines())
        if lobby and lobby.came_by:
            await self._follow(lobby.follow_link)
        if self.player.seat or self.player.tournament:
            await self._follow(self.play)
            # A game from the command line is the whole visit.
            if not lobby:
                return
        if lobby:
            message = translatable("You are {name}. If your games are missing, choose Devices.")
            self.console.tell(self.console.say(message, name=self.player.name))
            self.console.tell(*lobby.membership.greeting)
        while True:
            await self._follow(self._home)

    async def _home(self) -> Sheet:
        sheet = await Home(self.player, self._lobby).read()
        commands = {each.word: lambda rest, act=each.act: act() for each in self._afterwards}
        lines = [self.console.say("For that game: rematch, review or replay.")] if commands else []
        return replace(sheet, lines=[*sheet.lines, *lines], commands={**sheet.commands, **commands})

    async def _follow(self, act: Act) -> None:
        """Do that, and go on to wherever the player is taken from there."""
        while True:
            try:
                with self.console.showing_errors():
                    await show(self.console, await act())
                return
            except Moving as moving:
                act = partial(self._go, moving.to)

    async def _go(self, destination: Callable[[], Awaitable[object]]) -> None:
        # Whoever cannot go from a table or a hall stays at it.
        with self.console.showing_errors():
            place, self._afterwards = await destination(), []
            self._tell_fault()
            if isinstance(place, WaitingRoom):
                await wait_in(self.console, place)
        if self.player.seat or self.player.tournament:
            await self.play()

    def _tell_alert(self) -> None:
        assert self._lobby
        alert, say = self._lobby.agenda.alert, self.console.say
        ways = {"challenge": say("At the menu, type accept or decline."), "event": ""}
        way = ways.get(alert.kind, say("At the menu, type games."))
        self.console.tell(f"{alert.in_words(self.player.words)}.", way)

    def _remind(self) -> None:
        self.console.tell(self.player.calls.reminder())

    def _tell_fault(self) -> None:
        if error := self.player.preferences.new_fault():
            self.console.show_error(error)
