"""The app: one player, and the way from screen to screen."""

import asyncio
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path

from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter, Monochrome
from textual.screen import Screen

from forty_tui.errors import FortyError, SaveError
from forty_tui.games.setup import Setup
from forty_tui.shipped import TABLE_STYLES
from forty_tui.storage.files import without_folder
from forty_tui.storage.format import Level
from forty_tui.table.player import Player
from forty_tui.table.table import Table
from forty_tui.ui.colour_depth import has_sixteen_colours
from forty_tui.ui.filters import ASCII, NO_COLOUR, SIXTEEN
from forty_tui.ui.look import look_for
from forty_tui.ui.screens.page import Page
from forty_tui.ui.screens.play import PlayScreen
from forty_tui.words.reasons import report


class FortyApp(App[None], inherit_bindings=False):
    TITLE = "Forty"
    CSS_PATH = [*TABLE_STYLES]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c", "quit", priority=True)]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (104, "-wide"), (132, "-widest")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (31, "-tall"), (42, "-tallest")]

    def __init__(
        self, player: Player, table: Table | None = None, page: Callable[[], Page] | None = None
    ) -> None:
        super().__init__()
        self.player = player
        self.table = table
        self.unsaved: SaveError | None = None
        """Why the game that was open at the end could not be saved."""
        self.look = look_for(player.settings.theme, player.settings.deck)
        self.animation_level = "none"
        self.register_theme(self.look.theme)
        # Assigning the theme would have every stylesheet parsed twice before the first frame.
        self.set_reactive(App.theme, self.look.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self._first_page = page
        self._moving = False
        self.entered_at = -inf
        """When Enter was pressed, if that was the latest key."""

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own answer to NO_COLOR is shades of grey, which is still colour.
        filters = [each for each in super().get_line_filters() if not isinstance(each, Monochrome)]
        if self.player.environment.get("NO_COLOR"):
            filters.append(NO_COLOUR)
        elif has_sixteen_colours(self.player.environment):
            filters.append(SIXTEEN)
        return [*filters, ASCII] if self.player.settings.deck == "ascii" else filters

    def dress(self) -> None:
        """Take on the look that the settings ask for."""
        settings = self.player.settings
        self.look = look_for(settings.theme, settings.deck)
        self.register_theme(self.look.theme)
        self.theme = self.look.name

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.entered_at = event.time if event.key == "enter" else -inf
        await super().on_event(event)

    async def on_mount(self) -> None:
        self.push_screen(await self._screen_for(self.table))
        if self._first_page:
            self.push_screen(self._first_page())
        if self.player.broken_settings:
            self.complain(self.player.broken_settings)
        if self.player.returning_to():
            self.arrive()

    async def on_unmount(self) -> None:
        if self.table:
            await self.player.leave(self.table)
            self.unsaved = self.table.unsaved

    def _fatal_error(self) -> None:
        # Textual's own report prints local variables, and so cards of a game that will be resumed.
        self.panic(Text(traceback.format_exc()))

    def deal(self, setup: Setup, level: Level | None = None) -> None:
        self.sit(lambda: self.player.new_table(setup, level))

    def resume(self, path: Path) -> None:
        self.sit(lambda: self.player.resume(path), path.stem)

    def replay(self, path: Path) -> None:
        self.call_later(self._open_replay, path)

    def arrive(self) -> None:
        """Go back to the table that a lost connection was at, or else home."""
        path = self.player.returning_to()

        def open_table() -> Table | None:
            with suppress(FortyError):
                return self.player.resume(path) if path else None
            return None

        self.dress()
        self.sit(open_table, path.stem if path else "")

    def go_home(self) -> None:
        self.sit(lambda: None)

    def prefer(self, **changes: object) -> None:
        try:
            self.player.prefer(**changes)
        except SaveError as error:
            self.complain(error)
        self.dress()

    def complain(self, error: FortyError) -> None:
        if self.player.remote:
            error = without_folder(error)
        self.clear_notifications()
        self.notify(report(self.player.words, error), severity="error", timeout=8, markup=False)

    def sit(self, open_table: Callable[[], Table | None], game: str = "") -> None:
        if not self._moving:
            self._moving = True
            self.call_later(self._move_to, open_table, game)

    async def _move_to(self, open_table: Callable[[], Table | None], game: str) -> None:
        """Leave every screen for a table, or for home. If the table will not open, stay."""
        try:
            table = await self.player.sit(open_table, game)
        except FortyError as error:
            self._moving = False
            self.complain(error)
            return
        left, self.table = self.table, table
        screen = await self._screen_for(table)
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            if left:
                await self.player.leave(left)
            self._moving = False
            await self.push_screen(screen)

    async def _open_replay(self, path: Path) -> None:
        from forty_tui.ui.screens.replay import ReplayScreen

        try:
            replay = await asyncio.to_thread(self.player.replay, path)
        except FortyError as error:
            self.complain(error)
        else:
            if not isinstance(self.screen, ReplayScreen):
                self.push_screen(ReplayScreen(replay))

    async def _screen_for(self, table: Table | None) -> Screen[None]:
        # Imported here so that `forty play` deals without loading the menus or the club.
        if type(table) is Table:
            return PlayScreen(table)
        from forty_tui.table.club.shared import SharedTable
        from forty_tui.table.night import NightTable
        from forty_tui.ui.screens.club.shared import SharedScreen
        from forty_tui.ui.screens.home import HomeScreen

        if isinstance(table, NightTable):
            from forty_tui.ui.screens.night.play import NightScreen

            return NightScreen(table)
        if isinstance(table, SharedTable):
            return SharedScreen(table)
        return await HomeScreen().read_saves()
