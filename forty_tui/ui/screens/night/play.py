"""The player's table at a progressive night."""

from functools import partial

from forty_tui.table.night import NightTable
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.night.hall import HallScreen
from forty_tui.ui.screens.play import PlayScreen
from forty_tui.ui.widgets.menu import Item
from forty_tui.words.night import Announcer


class NightScreen(PlayScreen):
    table: NightTable

    def __init__(self, table: NightTable) -> None:
        super().__init__(table)
        self._whereabouts = Announcer(self.words, table.night).whereabouts()
        self._waiting = False

    def titles(self) -> tuple[str, str, str]:
        return self.words.game_briefly(self.table.setup.rules.name), *super().titles()[1:]

    def notes(self) -> list[str]:
        return [self.say("the other tables are finishing")] if self._waiting else self._whereabouts

    def company_keys(self) -> list[Key]:
        about = self.say("See the hall, the winners' card and the standings")
        return [Key(("w",), "w", self.say("hall"), about, self._to_hall, spare=True)]

    def menu_items(self) -> list[Item]:
        return [Item(self.say("The hall"), self._from_menu, self.say("Winners and standings"))]

    def ending_keys(self) -> list[Key]:
        say, hall = self.say, self.table.night.hall
        label = say("end of the night") if hall.played + 1 == hall.games else say("winners move on")
        about = say("See how the other tables did")
        return [Key(("enter",), "enter", label, about, self._to_hall), *self.afterwards_keys()]

    def _from_menu(self) -> None:
        self.app.pop_screen()
        self._to_hall()

    def _to_hall(self, _: str = "") -> None:
        # The bots play ahead of the screen, and the hall must not give the end away.
        if self.over:
            self.run_worker(self._move_on(), group="hall", exclusive=True)
        else:
            self.open(HallScreen(self.table.night))

    async def _move_on(self) -> None:
        self._wait(True)
        night = await self.table.night_after()
        self._wait(False)
        sit = partial(self.host.sit, partial(self.host.player.next_table, self.table.steward))
        self.open(HallScreen(night, self.host.go_home if night.finished else sit))

    def _wait(self, waiting: bool) -> None:
        self._waiting = waiting
        self.refresh_bars()
