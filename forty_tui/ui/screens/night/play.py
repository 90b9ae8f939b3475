"""The player's table at a progressive night."""

from functools import partial

from forty_tui.player.night_seat import NightSeat
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.night.hall import HallScreen
from forty_tui.ui.screens.play import PlayScreen
from forty_tui.ui.widgets.menu import Item


class NightScreen(PlayScreen):
    seat: NightSeat

    def __init__(self, seat: NightSeat) -> None:
        super().__init__(seat)
        self._announcer = seat.hall()
        self._notes = self._announcer.whereabouts()

    def titles(self) -> tuple[str, str, str]:
        return self.words.game_briefly(self.game), *super().titles()[1:]

    def notes(self) -> list[str]:
        return self._notes

    def extra_keys(self) -> list[Key]:
        about = self.say("See the hall, the winners' card and the standings")
        return [Key("w", self.say("hall"), about, self._to_hall, optional=True)]

    def menu_items(self) -> list[Item]:
        return [Item(self.say("The hall"), self._from_menu, self.say("Winners and standings"))]

    def ending_keys(self) -> list[Key]:
        say, hall = self.say, self._announcer.hall
        label = say("end of the night") if hall.played + 1 == hall.games else say("winners move on")
        about = say("See how the other tables did")
        return [Key("enter", label, about, self._to_hall), *self.replay_keys()]

    def _from_menu(self) -> None:
        self.app.pop_screen()
        self._to_hall()

    def _to_hall(self) -> None:
        # The bots play ahead of the screen, and the hall must not give the end away.
        if self.over:
            self.attempt(self._move_on)
        else:
            self.open(HallScreen(self._announcer.night))

    async def _move_on(self) -> None:
        self._note([self.say("the other tables are finishing")])
        night = (await self.seat.hall_after()).night
        self._note(self._announcer.whereabouts())
        sit = partial(self.app.go, self.seat.go_on)
        self.open(HallScreen(night, self.app.go_home if night.finished else sit))

    def _note(self, notes: list[str]) -> None:
        self._notes = notes
        self.refresh_bars()
