"""The hall of a club's event, which has chat and a clock that does not wait."""

from textual.app import ComposeResult

from forty_tui.player.tournaments.place import TournamentPlace
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.club.chat import ChatPage
from forty_tui.ui.screens.tournament.hall import HallScreen


class ClubHallScreen(ChatPage, HallScreen):
    def __init__(self, place: TournamentPlace) -> None:
        super().__init__(place)
        assert place.talk
        self.talk, self._seat = place.talk, self.player.seat

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self.chat

    def titles(self) -> tuple[str, str, str]:
        title, status, progress = super().titles()
        # The clock does not wait for someone who is looking in from their table.
        if self._seat and self._seat.view.legal_moves:
            touch = self.app.touch
            status = self.say("your turn: go back") if touch else self.say("your turn: press Esc")
        return title, status, progress

    async def on_mount(self) -> None:
        if self._seat:
            self._seat.changed.listeners.add(self._post_change)

    def on_unmount(self) -> None:
        if self._seat:
            self._seat.changed.listeners.discard(self._post_change)

    def own_keys(self) -> list[Key]:
        return HallScreen.keys(self)

    def talk_keys(self) -> list[Key]:
        return [self.chat_key()]

    def accepts(self, key: Key, pressed_at: float) -> bool:
        return super().accepts(key, pressed_at) or self.typing


def hall_screen(place: TournamentPlace) -> HallScreen:
    return ClubHallScreen(place) if place.talk else HallScreen(place)
