"""The call to one connection, when an event's table or a waiting table is ready for its player."""

from typing import Protocol

from forty_tui.table.table import Table
from forty_tui.table.venue import Opener, RunningTournament, Venue
from forty_tui.words.translator import Words


class Called(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def words(self) -> Words: ...
    def ring(self) -> None: ...
    async def attend(self, live: RunningTournament) -> object: ...
    async def sit(self, opener: Opener) -> object: ...


class Calls:
    """Each table calls once: someone who has left it on purpose is not brought back."""

    def __init__(self, venue: Venue, player: Called) -> None:
        self.changed = venue.called
        self._venue, self._player = venue, player
        self._table: Table | None = None
        self._tournament_id = self._reminded = ""
        self._answered: set[str] = set()

    @property
    def waiting(self) -> bool:
        return bool(self._call()) or self._player.id in self._venue.summons

    @property
    def due(self) -> bool:
        """No event takes anyone away from a live game with other people."""
        return self._player.id in self._venue.summons or (self.waiting and not self._busy)

    def reminder(self) -> str:
        """For someone who is too busy to be taken. It is given once."""
        if not (call := self._call()) or not self._busy or self._reminded == call[1]:
            return ""
        self._reminded = call[1]
        return self._player.words.say(
            "Your event is under way. It goes on without you until you leave this table."
        )

    async def answer(self) -> None:
        if opener := self._venue.summons.pop(self._player.id, None):
            self._player.ring()
            await self._player.sit(opener)
        elif call := self._call():
            self._answered.add(call[1])
            self._player.ring()
            await self._player.attend(call[0])

    def note_place(self, table: Table | None, tournament_id: str) -> None:
        left, self._table, self._tournament_id = self._table, table, tournament_id
        if left and left.record.shared and not left.record.night:
            # A bot may have been playing for them only because they were busy there.
            for live in self._venue.tournaments.values():
                live.wake(self._player.id)
        self._answered.add(tournament_id)
        if table and table.record.night and table.seat_of(self._player.id) is not None:
            self._answered.add(table.id)

    @property
    def _busy(self) -> bool:
        table = self._table
        playing = table and not table.record.over and table.seat_of(self._player.id) is not None
        slow = table and table.record.table and table.record.table.slow
        return bool(table and playing and table.record.shared and not slow)

    def _call(self) -> tuple[RunningTournament, str] | None:
        for tournament_id, live in self._venue.tournaments.items():
            call = live.call_for(self._player.id, attending=tournament_id == self._tournament_id)
            if call and call not in self._answered:
                return live, call
        return None
