"""The app: which screen the player sees, and when."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from textual.binding import Binding
from textual.screen import Screen

from forty_tui.errors import FortyError
from forty_tui.games.rules import Options
from forty_tui.player.pages.table_page import table_page
from forty_tui.player.play.seat import Seat
from forty_tui.player.player import Player
from forty_tui.player.sheets import Done, Go, Next, OnBoard
from forty_tui.shipped import TABLE_STYLES
from forty_tui.signal import Signal
from forty_tui.ui.base_app import BaseApp, Destination
from forty_tui.ui.toolkit.page import Page

# Whatever the first screen may not need is imported when it is wanted.
if TYPE_CHECKING:
    from forty_tui.player.club.lobby import Lobby


ALERT_SECONDS = 10


class FortyApp(BaseApp, inherit_bindings=False):
    TITLE = "Forty"
    CSS_PATH = [*TABLE_STYLES]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, player: Player, lobby: "Lobby | None" = None, first: Next = None) -> None:
        """It opens at the player's seat, or else at home, with any `first` page on top."""
        super().__init__(player, lobby)
        self._first = first
        self._moving = False
        self._postponed: Destination | None = None
        """A destination asked for during another move. It is tried if that move fails."""

    async def on_mount(self) -> None:
        self.push_screen(main := await self._main_screen())
        if screen := await self.screen_for(self._first, main):
            self.push_screen(screen)
        if self.lobby and self.lobby.came_by:
            main.follow(self.lobby.follow_link)
        self._tell_fault()
        for signal, listener in self._listeners():
            signal.listeners.add(listener)
        self._called()
        for line in self.lobby.membership.greeting if self.lobby else ():
            self.notify(line, timeout=ALERT_SECONDS, markup=False)
        if self.lobby and not main.is_home and (lines := self.lobby.agenda.lines()):
            self.notify("\n".join(lines), timeout=ALERT_SECONDS, markup=False)

    def on_unmount(self) -> None:
        for signal, listener in self._listeners():
            signal.listeners.discard(listener)

    def go(self, destination: Destination) -> None:
        """If it fails, the player stays where they are."""
        if self._moving:
            self._postponed = destination
        else:
            self._moving, self._postponed = True, None
            self.call_later(self._go, destination)

    async def screen_for(self, found: Next, opener: Screen[None]) -> Page | None:
        if isinstance(found, Go):
            self.go(found.to)
        if found is None or isinstance(found, Done | Go | OnBoard):
            return None
        from forty_tui.ui.routes import screen_for

        assert isinstance(opener, Page)
        return await screen_for(found, opener)

    def open_rules(self, game: str | None, topic: str | None, options: Options | None) -> None:
        from forty_tui.ui.screens.rulebook.reader import RulebookScreen

        self.push_screen(RulebookScreen(game, topic, options))

    def _listeners(self) -> Iterator[tuple[Signal, Callable[[], object]]]:
        yield self.player.calls.changed, self._called
        yield self.player.rung, self.bell
        if self.lobby:
            yield self.lobby.agenda.alerted, self._alerted

    def _alerted(self) -> None:
        assert self.lobby
        alert, at_home = self.lobby.agenda.alert, getattr(self.screen, "is_home", False)
        if not (at_home and alert.kind in ("turn", "challenge")):  # Home lists those.
            self.notify(alert.in_words(self.player.words), timeout=ALERT_SECONDS, markup=False)

    def _called(self) -> None:
        # It is called in another task, where only posting a message is safe.
        if self.player.calls.waiting:
            self.call_later(self._answer_call)

    def _answer_call(self) -> None:
        calls = self.player.calls
        if reminder := calls.reminder():
            self.notify(reminder, timeout=20, markup=False)
        elif calls.due and not self._moving:
            self.go(self._go_to_tournament)

    async def _go_to_tournament(self) -> None:
        """Someone who was doing something else is told why that has closed."""
        before = self.player.tournament
        await self.player.calls.answer()
        if (tournament := self.player.tournament) and not (before and before.id == tournament.id):
            title = tournament.announcer().tournament.title
            self.notify(
                self.player.words.say("Your event is starting: {title}.", title=title), markup=False
            )

    async def _go(self, destination: Destination) -> None:
        try:
            await self._arrive(await destination())
        except FortyError as error:
            self._moving = False
            self.show_error(error)
            if self._postponed is not None and self._postponed != destination:
                self.go(self._postponed)
        self._tell_fault()
        self._called()

    def _tell_fault(self) -> None:
        if error := self.player.preferences.new_fault():
            self.show_error(error)

    async def _arrive(self, place: object) -> None:
        if not place or isinstance(place, Seat):
            if self.player.seat and self._keep_table_screen(self.player.seat):
                self._moving = False
                return None
            return await self._show_main_screen()
        from forty_tui.player.club.waiting_room import WaitingRoom
        from forty_tui.ui.screens.club.waiting_room import WaitingScreen

        assert isinstance(place, WaitingRoom)
        if place.dealt:
            return await self._arrive(await place.sit_down())
        seats = (getattr(each, "seat", None) for each in self.screen_stack)
        if any(seat not in (None, self.player.seat) for seat in seats):
            await self._show_main_screen()
        self._moving = False
        # The form that opened the table is done, and so is any other room.
        while getattr(self.screen, "form", None) or isinstance(self.screen, WaitingScreen):
            await self.pop_screen()
        return await self.push_screen(WaitingScreen(place))

    async def _show_main_screen(self) -> None:
        screen = await self._main_screen()
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            self.apply_palette()
            self._moving = False
            await self.push_screen(screen)

    def _keep_table_screen(self, seat: Seat) -> bool:
        from forty_tui.ui.screens.play.table import TableScreen

        if not isinstance(screen := self.screen, TableScreen):
            return False
        table = table_page(self.player, seat, self.lobby)
        return screen.can_show(table) and screen.call_later(screen.show_instead, table)

    async def _main_screen(self) -> Page:
        player = self.player
        if player.seat:
            from forty_tui.ui.screens.play.table import TableScreen

            return TableScreen(table_page(player, player.seat, self.lobby))
        if player.tournament:
            from forty_tui.ui.screens.tournament.hall import HallScreen

            return HallScreen(player.tournament)
        from forty_tui.player.pages.home import Home
        from forty_tui.ui.screens.home import HomeScreen

        home = Home(player, self.lobby)
        return HomeScreen(home, await home.read(quickly=True))
