"""A table that is open and not yet dealt."""

from pathlib import Path
from typing import Generic, TypeVar

from forty_tui.errors import later
from forty_tui.games.setup import Setup
from forty_tui.storage.format import Level
from forty_tui.table.club.limits import ClubError
from forty_tui.table.club.shared import Notice
from forty_tui.table.club.signal import Signal
from forty_tui.table.player import Player

P = TypeVar("P", bound=Player)


class Gathering(Generic[P]):
    def __init__(self, setup: Setup, level: Level, notice: Notice) -> None:
        self.setup = setup
        self.level = level
        self.notice = notice
        self.changed = Signal()
        self.seats: dict[P, int] = {}
        """In the order of arrival."""
        self.dealt: Path | None = None

    @property
    def opener(self) -> P | None:
        """Who may start the game: whoever has been here longest."""
        return next(iter(self.seats), None)

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in range(self.setup.players) if seat not in self.seats.values()]

    def sitter(self, seat: int) -> P | None:
        return next((member for member, taken in self.seats.items() if taken == seat), None)

    def seat(self, member: P, seat: int | None = None) -> None:
        """Take a free seat, or the first one."""
        if seat is None:
            # A new connection takes over from the player's old one, which may still be hanging.
            twin = next((other for other in self.seats if other.person == member.person), member)
            seat = self.seats.get(twin, next(iter(self.free_seats), None))
            self.seats = {member if old is twin else old: n for old, n in self.seats.items()}
        if seat is None or (seat not in self.free_seats and self.seats.get(member) != seat):
            raise ClubError(later("That seat is taken."))
        self.seats[member] = seat
        self.changed.fire()

    def unseat(self, member: P) -> None:
        if self.seats.pop(member, None) is not None:
            self.changed.fire()
