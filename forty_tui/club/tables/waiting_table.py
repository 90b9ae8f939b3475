"""A table that is open and not yet dealt. It belongs to the club, and outlasts any connection."""

from collections import Counter

from pydantic import BaseModel

from forty_tui.club.database import Db
from forty_tui.games.setup import Setup, set_up
from forty_tui.signal import Signal
from forty_tui.storage.format import Level, SavedSetup, TableTerms
from forty_tui.table.chat import Chat
from forty_tui.table.venue import Opener


class Agreed(BaseModel):
    """All of a waiting table that the records keep."""

    setup: SavedSetup
    level: Level
    terms: TableTerms
    title: str
    opener: str
    opened: float
    seats: dict[str, int] = {}
    """By member, in the order of arrival."""
    kept: dict[str, tuple[int, str]] = {}
    """For each member who is challenged, the seat and who keeps it for them."""
    returning: set[str] = set()
    """Those who were last in its room, and so come back to it."""
    starts_when_full: bool = False
    rematch_of: str = ""


class WaitingTable:
    def __init__(self, agreed: Agreed, chat: Chat) -> None:
        self.agreed, self.chat = agreed, chat
        self.setup = set_up(**agreed.setup.model_dump())
        self.changed = Signal()
        self.in_room: Counter[str] = Counter()
        """Those who are looking at it, once for each connection."""
        self.dealt: Opener | None = None
        self.starts_at: float | None = None
        """For a table from Play now, when bots fill it."""

    @property
    def seats(self) -> dict[str, int]:
        return self.agreed.seats

    @property
    def terms(self) -> TableTerms:
        return rated_if_fit(
            self.agreed.terms, self.setup, [*self.seats.values(), *self._kept_seats]
        )

    @property
    def free(self) -> list[int]:
        taken = {*self.seats.values(), *self._kept_seats}
        return [seat for seat in range(self.setup.players) if seat not in taken]

    @property
    def full(self) -> bool:
        return len(self.seats) == self.setup.players

    @property
    def members(self) -> list[str]:
        return [*self.seats, *self.agreed.kept]

    @property
    def _kept_seats(self) -> list[int]:
        return [seat for seat, _ in self.agreed.kept.values()]

    def remove(self, member: str) -> None:
        """With them go their challenges."""
        agreed = self.agreed
        agreed.seats.pop(member, None)
        agreed.returning.discard(member)
        agreed.kept = {m: at for m, at in agreed.kept.items() if member not in (m, at[1])}


def rated_if_fit(terms: TableTerms, setup: Setup, people: list[int]) -> TableTerms:
    """A rated table has a clock, and people on two sides or more."""
    sides = {seat % len(setup.scores) for seat in people}
    return terms.model_copy(update={"rated": bool(terms.clock) and len(sides) > 1})


def forget_table(db: Db, code: str) -> None:
    db.execute("DELETE FROM waiting_tables WHERE code = ?", (code,))
