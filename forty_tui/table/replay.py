"""Going back through a game, seeing no more than may be seen."""

from bisect import bisect_left
from copy import copy
from typing import Self

from forty_tui.games.cards import Cards
from forty_tui.games.events import Event
from forty_tui.games.rules import View
from forty_tui.games.stops import stops_of
from forty_tui.storage.record import Record
from forty_tui.table.seating import own_seat


class Replay:
    """Until a game is finished, it is seen from the player's own seat alone."""

    def __init__(self, record: Record, person: str) -> None:
        self.record = record
        self._match = record.match
        self.finished = record.match.finished
        self.stops = stops_of(record.match)
        self._seat = own_seat(record, person)
        self._open = self.finished and not any(seat.person for seat in record.seats)

    @property
    def seat(self) -> int:
        return self._seat

    def from_this_seat(self) -> Self:
        """A copy with all other hands closed."""
        twin = copy(self)
        twin._open = False
        return twin

    def stop_of(self, move: int) -> int:
        return bisect_left(self.stops, move, key=lambda stop: stop.moves)

    def next_seat(self) -> None:
        if self.finished:
            self._seat = (self._seat + 1) % len(self.record.seats)

    def turn_hands_over(self) -> None:
        self._open = self.finished and not self._open

    def events(self, at: int) -> list[Event]:
        return self.stops[at].events(self._match, self._seat)

    def view(self, at: int) -> View:
        return self.stops[at].view(self._match, self._seat)

    def open_hands(self, at: int) -> tuple[Cards, ...]:
        seats = range(len(self.record.seats) if self._open else 0)
        return tuple(self.stops[at].view(self._match, seat).hand for seat in seats)

    def scores(self) -> list[tuple[int, ...]]:
        """The score at every stop."""
        return [self._match.steps[stop.steps[-1]][1].scores for stop in self.stops]
