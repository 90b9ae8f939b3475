"""A table of a club's event, where nobody is kept waiting for someone who is away."""

import time
from collections.abc import Callable, Set
from math import inf

from forty_tui.errors import FortyError, translatable
from forty_tui.table.shared import LATE_MOVES, SharedTable
from forty_tui.table.table import Leaving, Listener


class TournamentTable(SharedTable):
    register: Callable[[], None] | None = None
    """Enters the game in the records and in its players' saves, before it is first written."""
    in_knockout = False
    have_played: Set[str] = frozenset()
    """In a knockout, those who came to an earlier match."""
    _waits_until: float | None = None
    _walkover_at: float | None = inf
    """None once bots are to play it out."""

    @property
    def halted(self) -> bool:
        return False

    @property
    def sides_awaited(self) -> set[int]:
        """In a knockout, those of which nobody has come. No bot plays for them meanwhile."""
        if not self.in_knockout or self.record.over or self._walkover_at is None:
            return set()
        side_of = self._match.state.side_of
        return {*map(side_of, self.people)} - {*map(side_of, self._come)}

    @property
    def _come(self) -> set[int]:
        return {n for n in self.people if n in self._joined or self.record.own_moves(n)}

    def may_claim(self, seat: int) -> bool:
        """A progressive's games are played out."""
        return self.in_knockout and super().may_claim(seat)

    def wait_until(self, moment: float | None) -> None:
        """No bot takes an empty seat before then. With None the clock stands still too."""
        self._waits_until = moment
        if self._begun:
            self._announce()

    async def begin(self, missing: set[str]) -> None:
        """Bots stand in from the first card for those who are missing."""
        self._away_since = dict.fromkeys(self._away_since, time.monotonic())
        self.stand_ins |= {n for n in self._away_since if self.seats[n].person in missing}
        self._walkover_at = time.monotonic() + self.limits.absence
        await self._save_first()
        self._moved()

    def leave(self, listener: Listener, how: Leaving = "left") -> None:
        """Going on to the hall is no news."""
        super().leave(listener, "for a moment" if self.finished else how)

    async def ask_for_rematch(self, seat: int, new_partners: bool, title: str) -> None:
        raise FortyError(translatable("The event deals the next game."))

    def _write(self) -> None:
        if self.register:
            self.register()
            self.register = None
        super()._write()

    def _due(self) -> float | None:
        if self._waits_until is None:
            self._timed = None
            self._clock.begin(None, time.monotonic())
            return None
        if self.sides_awaited and self._walkover_at:
            return max(self._walkover_at, self._waits_until)
        due, seat = super()._due(), self._person_to_act()
        if due is None or seat not in self._away_since:
            return due
        return max(min(due, self._away_since[seat] + self.limits.grace), self._waits_until)

    def _wake_bots(self) -> None:
        if not self.sides_awaited:
            super()._wake_bots()

    async def _walk_over(self) -> None:
        """If neither side is here, one that has played before goes on, or bots decide it."""
        side_of, awaited = self._match.state.side_of, self.sides_awaited
        known = {side_of(n) for n in self.people if self.seats[n].person in self.have_played}
        if len(losers := awaited - known if len(awaited) > 1 else awaited) != 1:
            self._walkover_at = None
            self.stand_ins.update(self.people)
            return
        start = len(self._match.steps)
        self.record.gave_up += sorted(set(self.people) - self._come)
        self.record.ending = "walkover"
        self._match.concede_to(1 - losers.pop())
        await self._save_and_tell(start)

    async def _time_is_up(self) -> None:
        if self.sides_awaited:
            return await self._walk_over()
        if (seat := self._person_to_act()) in self._away_since:
            self._late_moves[seat] = LATE_MOVES
        return await super()._time_is_up()
