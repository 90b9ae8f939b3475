"""The app as its screens and widgets know it. They cannot import FortyApp, which imports them."""

import asyncio
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import TYPE_CHECKING

from textual import events
from textual.app import App
from textual.filter import LineFilter, Monochrome
from textual.screen import Screen

from forty_tui.errors import FortyError
from forty_tui.games.rules import Options
from forty_tui.player.player import Player
from forty_tui.player.sheets import Next
from forty_tui.ui.internals.app import AdaptedApp
from forty_tui.ui.paint.filters import ASCII, NO_COLOUR, SIXTEEN
from forty_tui.ui.paint.palette import Palette, palette_for
from forty_tui.ui.terminal.colour_depth import has_sixteen_colours
from forty_tui.ui.window import MIN_SIZE, is_sideways

# A first deal does not need it.
if TYPE_CHECKING:
    from forty_tui.player.club.lobby import Lobby

Destination = Callable[[], Awaitable[object]]
"""Takes the player to a seat, a hall or home; or gives a waiting room."""


class BaseApp(AdaptedApp):
    def __init__(self, player: Player, lobby: "Lobby | None") -> None:
        super().__init__()
        self.player = player
        self.lobby = lobby
        self.palette = self._chosen_palette()
        self.animation_level = "none"
        self.register_theme(self.palette.theme)
        # Assigning the theme would have every stylesheet parsed twice before the first frame.
        self.set_reactive(App.theme, self.palette.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.enter_pressed_at = -inf
        """Unless another key has been pressed since."""

    @property
    def upright(self) -> bool:
        """Whether the window is too narrow for the usual layout. Its pages have `-upright`."""
        return self.size.width < MIN_SIZE.width

    @property
    def touch(self) -> bool:
        """Whether there is a finger and no keys. Its pages have `-touch`."""
        return self.player.terminal.touch

    @property
    def large_targets(self) -> bool:
        """Whether targets must be large, as on any phone. Its pages have `-large-targets`."""
        return self.upright or self.touch

    @property
    def sideways(self) -> bool:
        """Whether its buttons stand at the side, as on a phone that is turned. See `-sideways`."""
        return self.touch and is_sideways(self.size)

    @abstractmethod
    def go(self, destination: Destination) -> None: ...
    @abstractmethod
    async def screen_for(self, found: Next, opener: Screen[None]) -> Screen[None] | None:
        """None if there is nothing to show."""

    @abstractmethod
    def open_rules(self, game: str | None, topic: str | None, options: Options | None) -> None: ...

    def go_home(self) -> None:
        self.go(self.player.leave)

    def apply_palette(self) -> None:
        self.palette = self._chosen_palette()
        self.register_theme(self.palette.theme)
        self.theme = self.palette.name

    def _chosen_palette(self) -> Palette:
        settings, terminal = self.player.settings, self.player.terminal
        large_index = terminal.touch or bool(terminal.browser and settings.larger_text)
        return palette_for(settings.theme, settings.deck, large_index)

    def copy(self, text: str) -> None:
        self.copy_to_clipboard(text)
        self.notify(self.player.words.say("Copied, if your terminal allows it."), markup=False)

    def show_error(self, error: FortyError) -> None:
        self.clear_notifications()
        self.notify(self.player.report(error), severity="error", timeout=8, markup=False)

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except FortyError as error:
            self.show_error(error)

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own answer to NO_COLOR is shades of grey, which is still colour.
        filters = [each for each in super().get_line_filters() if not isinstance(each, Monochrome)]
        if self.player.terminal.environment.get("NO_COLOR"):
            filters.append(NO_COLOUR)
        elif has_sixteen_colours(self.player.terminal.environment):
            filters.append(SIXTEEN)
        return [*filters, ASCII] if self.player.settings.deck == "ascii" else filters

    async def turn_to_draw(self) -> None:
        """A server's apps take turns."""

    def on_load(self) -> None:
        # From Python 3.12, Textual makes the whole loop's tasks start eagerly. Screens, tables and
        # the worker pool all rely on a new task waiting until its maker has finished.
        asyncio.get_running_loop().set_task_factory(None)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.enter_pressed_at = event.time if event.key == "enter" else -inf
        await super().on_event(event)
