"""The app: which screen the player sees, and when."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.binding import Binding

from forty_tui.errors import FortyError
from forty_tui.games.rules import Options
from forty_tui.player.play.seat import Seat
from forty_tui.player.player import Player
from forty_tui.player.replay import Replay
from forty_tui.player.tournaments.view import TournamentView
from forty_tui.shipped import TABLE_STYLES
from forty_tui.ui.base_app import BaseApp, Destination
from forty_tui.ui.screens.play.table import PlayScreen
from forty_tui.ui.toolkit.page import Page

# Whatever a first deal does not need is imported when it is wanted.
if TYPE_CHECKING:
    from forty_tui.player.club.lobby import Lobby
    from forty_tui.player.saves.library import Saved


class FortyApp(BaseApp, inherit_bindings=False):
    TITLE = "Forty"
    CSS_PATH = [*TABLE_STYLES]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self, player: Player, lobby: "Lobby | None" = None, page: Callable[[], Page] | None = None
    ) -> None:
        """It opens at the player's seat, or else at home, with any `page` on top."""
        super().__init__(player, lobby)
        self._first_page = page
        self._moving = False

    async def on_mount(self) -> None:
        self.push_screen(main := await self._main_screen())
        if self._first_page:
            self.push_screen(self._first_page())
        if self.lobby and self.lobby.came_by:
            from forty_tui.ui.screens.sheet import follow

            follow(main, self.lobby.follow_link)
        if error := self.player.preferences.unreadable:
            self.show_error(error)
        self.player.calls.changed.listeners.add(self._called)
        self._called()

    def on_unmount(self) -> None:
        self.player.calls.changed.listeners.discard(self._called)

    def go(self, destination: Destination) -> None:
        """If it fails, the player stays where they are."""
        if not self._moving:
            self._moving = True
            self.call_later(self._go, destination)

    def open_replay(self, save: "Saved") -> None:
        self.call_later(self._open_replay, save)

    def open_hall(self, event: "TournamentView") -> None:
        from forty_tui.ui.screens.tournament.hall import HallScreen

        self.push_screen(HallScreen(event))

    def open_review(self, replay: Replay) -> None:
        from forty_tui.ui.screens.learn.report import ReportScreen

        self.push_screen(ReportScreen(replay))

    def open_rules(self, game: str | None, topic: str | None, options: Options | None) -> None:
        from forty_tui.ui.screens.rulebook.reader import RulebookScreen

        self.push_screen(RulebookScreen(game, topic, options))

    def _called(self) -> None:
        # It is called in another task, where only posting a message is safe.
        if self.player.calls.waiting:
            self.call_later(self._answer_call)

    def _answer_call(self) -> None:
        calls = self.player.calls
        if reminder := calls.reminder():
            self.notify(reminder, timeout=20, markup=False)
        elif calls.due and not self._moving:
            if self.lobby and self.player.settings.bell:
                self.bell()
            self.go(self._go_to_event)

    async def _go_to_event(self) -> None:
        """Someone who was doing something else is told why it has gone."""
        before = self.player.tournament
        await self.player.calls.answer()
        if (event := self.player.tournament) and not (before and before.id == event.id):
            title = event.announcer().tournament.title
            self.notify(
                self.player.words.say("Your event is starting: {title}.", title=title), markup=False
            )

    async def _go(self, destination: Destination) -> None:
        await self._move(destination)
        self._called()

    async def _move(self, destination: Destination) -> None:
        try:
            place = await destination()
        except FortyError as error:
            self._moving = False
            self.show_error(error)
            return
        if place and not isinstance(place, Seat):
            from forty_tui.player.club.waiting_room import WaitingRoom
            from forty_tui.ui.screens.club.waiting_room import WaitingScreen

            assert isinstance(place, WaitingRoom)
            self._moving = False
            self.push_screen(WaitingScreen(place))
            return
        screen = await self._main_screen()
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            self.apply_palette()
            self._moving = False
            await self.push_screen(screen)

    async def _open_replay(self, save: "Saved") -> None:
        from forty_tui.ui.screens.play.replay import ReplayScreen

        with self.showing_errors():
            replay = await self.player.replay(save)
            if not isinstance(self.screen, ReplayScreen):
                self.push_screen(ReplayScreen(replay))

    async def _main_screen(self) -> Page:
        seat, event = self.player.seat, self.player.tournament
        if event:
            from forty_tui.ui.screens.tournament.play import screen_at_event

            return screen_at_event(event, seat)
        if seat is None:
            from forty_tui.ui.screens.home import HomeScreen

            return await HomeScreen().read_saves()
        if type(seat) is Seat:
            return PlayScreen(seat)
        from forty_tui.player.play.shared_seat import SharedSeat
        from forty_tui.ui.screens.club.shared import SharedScreen

        assert isinstance(seat, SharedSeat)
        return SharedScreen(seat)
