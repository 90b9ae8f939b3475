"""A table at an event."""

from forty_tui.player.play.seat import Seat
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.player.tournaments.place import TournamentPlace
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.club.shared import SharedScreen
from forty_tui.ui.screens.play.table import PlayScreen
from forty_tui.ui.screens.tournament.club_hall import hall_screen
from forty_tui.ui.toolkit.menu import Item
from forty_tui.ui.toolkit.page import Page


class EventScreen(PlayScreen):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        assert self.player.tournament and self.player.tournament.fixture
        self._place, fixture = self.player.tournament, self.player.tournament.fixture
        announcer = self._place.announcer()
        self._whereabouts = announcer.whereabouts(fixture)
        self._last_round = fixture.round + 1 == announcer.draw.rounds
        self._progressive = announcer.draw.kind == "progressive"

    def titles(self) -> tuple[str, str, str]:
        return self.words.game_briefly(self.game), *super().titles()[1:]

    def notes(self) -> list[str]:
        return self._whereabouts

    def extra_keys(self) -> list[Key]:
        about = self.say("See the hall: the other tables, and the standings")
        hall = Key("w", self.say("hall"), about, self._to_hall, optional=not self._watching)
        return [*super().extra_keys(), hall]

    def menu_items(self) -> list[Item]:
        hall = Item(self.say("The hall"), self._from_menu, self.say("Winners and standings"))
        return [hall, *super().menu_items()]

    def ending_keys(self) -> list[Key]:
        say = self.say
        label = say("winners move on") if self._progressive else say("the bracket")
        about = say("See how the other tables did")
        enter = Key(
            "enter", say("end of the night") if self._last_round else label, about, self._to_hall
        )
        return [enter, *self.replay_keys()]

    @property
    def _watching(self) -> bool:
        return self.seat.number is None

    def _from_menu(self) -> None:
        self.app.pop_screen()
        self._to_hall()

    def _to_hall(self) -> None:
        if self.over or self._watching:
            self._place.wake()
            self.app.go(self.player.go_to_hall)
        else:
            self.open(hall_screen(self._place))


class SharedEventScreen(EventScreen, SharedScreen):
    seat: SharedSeat

    async def on_mount(self) -> None:
        self.set_interval(1, self._count_down)

    def _count_down(self) -> None:
        if self.over:
            self.refresh_bars()

    def notes(self) -> list[str]:
        seat = self.seat
        if self.over and (countdown := self._place.countdown()):
            return [countdown]
        if (self.over and seat.new_rating) or seat.number in seat.stand_ins or seat.awaits_rivals:
            return SharedScreen.notes(self)
        # Only whoever is being waited for matters here. The chat has word of the rest.
        view = self.board.view
        if view and view.turn in seat.away - seat.stand_ins:
            return SharedScreen.notes(self)
        return (
            [self.say("watching"), *self._whereabouts[-1:]] if self._watching else self._whereabouts
        )


def screen_at_event(place: TournamentPlace, seat: Seat | None) -> Page:
    if seat is None:
        return hall_screen(place)
    return SharedEventScreen(seat) if isinstance(seat, SharedSeat) else EventScreen(seat)
