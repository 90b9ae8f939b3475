"""A table that is open and not yet dealt."""

from typing import Protocol

from forty_tui.errors import FortyError, later
from forty_tui.games.setup import Setup
from forty_tui.signal import Signal
from forty_tui.storage.format import Level
from forty_tui.table.shared import Access
from forty_tui.table.venue import Opener


class Visitor(Protocol):
    """One connection of a person."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class WaitingTable:
    def __init__(self, setup: Setup, level: Level, access: Access) -> None:
        self.setup = setup
        self.level = level
        self.access = access
        self.changed = Signal()
        self.seats: dict[Visitor, int] = {}
        """In the order of arrival."""
        self.dealt: Opener | None = None

    @property
    def starter(self) -> Visitor | None:
        """Who may start the game: whoever has been here longest."""
        return next(iter(self.seats), None)

    def seat(self, visitor: Visitor, seat: int | None = None) -> None:
        """Take a free seat, or the first one."""
        free = [n for n in range(self.setup.players) if n not in self.seats.values()]
        if seat is None:
            # A new connection takes over from the person's old one, which may still be hanging.
            old = next((other for other in self.seats if other.id == visitor.id), visitor)
            seat = self.seats.get(old, next(iter(free), None))
            self.seats = {visitor if each is old else each: n for each, n in self.seats.items()}
        if seat is None or (seat not in free and self.seats.get(visitor) != seat):
            raise FortyError(later("That seat is taken."))
        self.seats[visitor] = seat
        self.changed.fire()

    def unseat(self, visitor: Visitor) -> None:
        if self.seats.pop(visitor, None) is not None:
            self.changed.fire()
