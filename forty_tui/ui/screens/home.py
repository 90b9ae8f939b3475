"""The first screen."""

from forty_tui.player.pages.home import Home
from forty_tui.player.sheets import Sheet
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.logo import Logo
from forty_tui.ui.screens.sheet import SheetScreen


class HomeScreen(SheetScreen):
    is_home = True

    def __init__(self, home: Home, sheet: Sheet) -> None:
        super().__init__(sheet)
        self._home = home

    def keys(self) -> list[Key]:
        leave = self.quit_key(self.say("quit"), self.say("Quit"))
        return [*self.menu_keys(), self.rules_key(), self.help_key(), leave]

    def read_afresh(self) -> None:
        """The game to continue may be an older one, or have been renamed or deleted meanwhile."""
        self.read(self._home.read)
        self.query_one(Logo).redraw()
