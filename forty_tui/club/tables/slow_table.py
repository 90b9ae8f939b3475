"""A table with a day or more for each turn. It is in memory only while something happens at it."""

import time
from typing import Any, Protocol

from forty_tui.club.records.slow_games import SlowState
from forty_tui.storage.format import DAY
from forty_tui.table.chat import Remark
from forty_tui.table.shared import LATE_MOVES, SharedTable
from forty_tui.table.table import Leaving, Listener
from forty_tui.table.turn_clock import TimeLeft
from forty_tui.tasks import one_at_a_time

MOST_SHOWN = 60
"""Steps of what a player has missed. The log has the rest."""


class SlowKeeper(Protocol):
    def now(self) -> float: ...
    def note_turn(self, game: str, member: str | None, state: SlowState) -> None: ...
    def tell_turn(self, table: "SlowTable", alert: bool) -> None: ...


class SlowTable(SharedTable):
    def __init__(self, *parts: Any, slow: SlowKeeper, state: SlowState, day: float) -> None:
        super().__init__(*parts)
        self._slow, self._seconds = slow, self.terms.clock / DAY * day
        self._timed_moves, self._runs_out = state.moves, state.due
        self._late_moves.update(state.late)
        self.stand_ins = {seat for seat, late in state.late.items() if late >= LATE_MOVES}
        if not self.chat.remarks:
            self.chat.remarks.extend(state.chat)
        self._alerted_at, self._kept_chat = state.moves, state.chat
        self.chat.changed.listeners.add(self._keep_chat)

    @property
    def halted(self) -> bool:
        return False

    @property
    def time_left(self) -> TimeLeft | None:
        if (seat := self._person_to_act()) is None:
            return None
        return TimeLeft(seat, max(self._deadline() - self._slow.now(), 0), 0)

    @property
    def awaited_person(self) -> str | None:
        seat = self._person_to_act()
        return None if seat is None or self._last_card() else self.seats[seat].person

    @property
    def at_rest(self) -> bool:
        """Whether nothing will happen until a person moves."""
        return self._stopped or self._waits

    @property
    def _waits(self) -> bool:
        left = self.time_left
        return bool(left and left.turn) and not self._last_card()

    async def wake(self) -> None:
        """Let bots and the clock do whatever is due."""
        await self._save_first()
        self._announce()
        await self.changed.until(lambda: self.at_rest)

    async def join(self, seat: int | None, listener: Listener, person: str = "") -> None:
        await super().join(seat, listener, person)
        if seat is not None and self._late_moves[seat] >= LATE_MOVES:
            self._late_moves[seat] = LATE_MOVES - 1
            await self._keep_state()

    def leave(self, listener: Listener, how: Leaving = "left") -> None:
        """Coming and going is no news here."""
        super().leave(listener, "for a moment")

    def turn_shown(self, seat: int, number: int, plain_mode: bool) -> None:
        pass

    def _first_step_for(self, seat: int | None) -> int:
        """From their own last move."""
        if seat is None or seat in self._joined:
            return super()._first_step_for(seat)
        last, steps = max(self.record.own_moves(seat), default=0), len(self._match.steps)
        after = (
            self._match.move_starts[last] - 1 if 0 < last < len(self._match.moves) else steps - 1
        )
        return max(after if last else 0, steps - MOST_SHOWN)

    def _deadline(self) -> float:
        if self._timed_moves != len(self._match.moves):
            self._timed_moves = len(self._match.moves)
            self._runs_out = self._slow.now() + self._seconds
        return self._runs_out

    def _due(self) -> float | None:
        left = self.time_left
        return None if left is None else time.monotonic() + left.turn

    def _write(self) -> None:
        super()._write()
        self._note_state()

    def _note_state(self) -> None:
        said = self._kept_chat = self._said()
        due, late = self._deadline(), dict(self._late_moves)
        state = SlowState(moves=self._timed_moves, due=due, late=late, chat=said)
        self._slow.note_turn(self.id, self.awaited_person, state)

    @one_at_a_time
    async def _keep_state(self) -> None:
        if not self._stopped:
            await self._save()

    def _said(self) -> list[Remark]:
        return [remark for remark in list(self.chat.remarks) if remark.kind == "said"]

    def _keep_chat(self) -> None:
        if self._said() != self._kept_chat:
            self._tasks.start(self._keep_state())

    def _last_card(self) -> tuple[int, str] | None:
        """Only this plays itself. Any other forced move would tell the others about the hand."""
        seat = self._person_to_act()
        if seat is None or seat in self.present:
            return None
        card = self._match.view(seat).forced_last_card
        return (seat, card) if card else None

    def _wake_bots(self) -> None:
        super()._wake_bots()
        if last := self._last_card():
            self._tasks.start(self.play(*last, self._number))

    def _announce(self) -> None:
        super()._announce()
        if self._alerted_at != len(self._match.moves) and self._waits and not self.closed:
            self._alerted_at = len(self._match.moves)
            self._slow.tell_turn(self, alert=self._person_to_act() not in self.present)
