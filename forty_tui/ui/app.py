"""The app: one player, and the way from screen to screen."""

import traceback
from collections.abc import Callable, Sequence
from math import inf
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter, Monochrome

from forty_tui.errors import FortyError, SaveError
from forty_tui.games.rules import Options
from forty_tui.player.player import Player
from forty_tui.player.replay import Replay
from forty_tui.player.seat import Seat
from forty_tui.shipped import TABLE_STYLES
from forty_tui.ui.colour_depth import has_sixteen_colours
from forty_tui.ui.filters import ASCII, NO_COLOUR, SIXTEEN
from forty_tui.ui.host import Way
from forty_tui.ui.palette import palette_for
from forty_tui.ui.screens.page import Page
from forty_tui.ui.screens.play import PlayScreen

# Whatever a first deal does not need is imported when it is wanted.
if TYPE_CHECKING:
    from forty_tui.player.library import Saved
    from forty_tui.player.lobby import Lobby


class FortyApp(App[None], inherit_bindings=False):
    TITLE = "Forty"
    CSS_PATH = [*TABLE_STYLES]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c", "quit", priority=True)]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (104, "-wide"), (132, "-widest")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (31, "-tall"), (42, "-tallest")]

    def __init__(
        self, player: Player, lobby: "Lobby | None" = None, page: Callable[[], Page] | None = None
    ) -> None:
        """It opens at the player's seat, or else at home, with any `page` on top."""
        super().__init__()
        self.player = player
        self.lobby = lobby
        self.palette = palette_for(player.settings.theme, player.settings.deck)
        self.animation_level = "none"
        self.register_theme(self.palette.theme)
        # Assigning the theme would have every stylesheet parsed twice before the first frame.
        self.set_reactive(App.theme, self.palette.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self._first_page = page
        self._moving = False
        self.entered_at = -inf
        """When Enter was pressed, if that was the latest key."""

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own answer to NO_COLOR is shades of grey, which is still colour.
        filters = [each for each in super().get_line_filters() if not isinstance(each, Monochrome)]
        if self.player.terminal.environment.get("NO_COLOR"):
            filters.append(NO_COLOUR)
        elif has_sixteen_colours(self.player.terminal.environment):
            filters.append(SIXTEEN)
        return [*filters, ASCII] if self.player.settings.deck == "ascii" else filters

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.entered_at = event.time if event.key == "enter" else -inf
        await super().on_event(event)

    async def on_mount(self) -> None:
        self.push_screen(await self._screen_for(self.player.seat))
        if self._first_page:
            self.push_screen(self._first_page())
        if error := self.player.preferences.unreadable:
            self.show_error(error)

    def _fatal_error(self) -> None:
        # Textual's own report prints local variables, and so cards of a game that will be resumed.
        self.panic(Text(traceback.format_exc()))

    def go(self, way: Way) -> None:
        """Show where this leads: a waiting room, a seat or home. If it fails, stay."""
        if not self._moving:
            self._moving = True
            self.call_later(self._go, way)

    def go_home(self) -> None:
        self.go(self.player.leave)

    def open_replay(self, save: "Saved") -> None:
        self.call_later(self._open_replay, save)

    def open_review(self, replay: Replay) -> None:
        from forty_tui.ui.screens.coach.report import ReportScreen

        self.push_screen(ReportScreen(replay))

    def open_rules(self, game: str | None, topic: str | None, options: Options | None) -> None:
        from forty_tui.ui.screens.rulebook import RulebookScreen

        self.push_screen(RulebookScreen(game, topic, options))

    def prefer(self, **changes: object) -> None:
        try:
            self.player.prefer(**changes)
        except SaveError as error:
            self.show_error(error)
        self._apply_palette()

    def show_error(self, error: FortyError) -> None:
        self.clear_notifications()
        self.notify(self.player.report(error), severity="error", timeout=8, markup=False)

    def _apply_palette(self) -> None:
        self.palette = palette_for(self.player.settings.theme, self.player.settings.deck)
        self.register_theme(self.palette.theme)
        self.theme = self.palette.name

    async def _go(self, way: Way) -> None:
        try:
            place = await way()
        except FortyError as error:
            self._moving = False
            self.show_error(error)
            return
        if place and not isinstance(place, Seat):
            from forty_tui.ui.screens.club.waiting_room import WaitingScreen

            self._moving = False
            self.push_screen(WaitingScreen(place))
            return
        screen = await self._screen_for(self.player.seat)
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            self._apply_palette()
            self._moving = False
            await self.push_screen(screen)

    async def _open_replay(self, save: "Saved") -> None:
        from forty_tui.ui.screens.replay import ReplayScreen

        try:
            replay = await self.player.replay(save)
        except FortyError as error:
            self.show_error(error)
        else:
            if not isinstance(self.screen, ReplayScreen):
                self.push_screen(ReplayScreen(replay))

    async def _screen_for(self, seat: Seat | None) -> Page:
        if type(seat) is Seat:
            return PlayScreen(seat)
        if seat is None:
            from forty_tui.ui.screens.home import HomeScreen

            return await HomeScreen().read_saves()
        from forty_tui.player.night_seat import NightSeat
        from forty_tui.player.shared_seat import SharedSeat
        from forty_tui.ui.screens.club.shared import SharedScreen
        from forty_tui.ui.screens.night.play import NightScreen

        if isinstance(seat, SharedSeat):
            return SharedScreen(seat)
        assert isinstance(seat, NightSeat)
        return NightScreen(seat)
