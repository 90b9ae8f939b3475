"""A table that is open and not yet dealt."""

from typing import Protocol

from forty_tui.errors import FortyError, translatable
from forty_tui.games.setup import Setup
from forty_tui.signal import Signal
from forty_tui.storage.format import Level, TableTerms
from forty_tui.table.chat import Chat
from forty_tui.table.venue import Opener


class Visitor(Protocol):
    """One connection of a person."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class WaitingTable:
    def __init__(self, setup: Setup, level: Level, terms: TableTerms, chat: Chat) -> None:
        self.setup = setup
        self.level = level
        self.chat = chat
        self.changed = Signal()
        self.seats: dict[Visitor, int] = {}
        """In the order of arrival."""
        self.away: set[Visitor] = set()
        """Those whose seats are kept for them while their links are lost."""
        self.dealt: Opener | None = None
        self.starts_at: float | None = None
        """If it starts by itself, when."""
        self._terms = terms

    @property
    def terms(self) -> TableTerms:
        return rated_if_fit(self._terms, self.setup, list(self.seats.values()))

    @property
    def free(self) -> list[int]:
        return [seat for seat in range(self.setup.players) if seat not in self.seats.values()]

    def admit(self, visitor: Visitor) -> None:
        """A new connection takes over from the person's old one, which may still be hanging."""
        self.seats = {visitor if old.id == visitor.id else old: n for old, n in self.seats.items()}
        self.away &= self.seats.keys()
        if visitor not in self.seats:
            if not self.free:
                raise FortyError(translatable("That seat is taken."))
            self.seats[visitor] = self.free[0]
        self.changed.fire()


def rated_if_fit(terms: TableTerms, setup: Setup, people: list[int]) -> TableTerms:
    """A rated table has a clock, and people on two sides or more."""
    sides = {seat % len(setup.scores) for seat in people}
    return terms.model_copy(update={"rated": bool(terms.clock) and len(sides) > 1})
