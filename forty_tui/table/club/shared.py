"""A table with several people: who is there, what they say, and bots that stand in."""

import asyncio
import time
from collections import deque
from contextvars import Context
from pathlib import Path
from typing import Literal, NamedTuple

from forty_tui.errors import later
from forty_tui.storage.format import Level
from forty_tui.storage.record import Record
from forty_tui.storage.text import plain
from forty_tui.table.club.allowance import Allowance
from forty_tui.table.club.limits import ClubError, ClubLimits
from forty_tui.table.club.signal import Signal
from forty_tui.table.seating import PARTNER_LEVEL
from forty_tui.table.table import Keeper, Listener, Table, Think

CHAT_KEPT = 50


class Notice(NamedTuple):
    """How others find a table: in the lobby if it is public, and always by its code."""

    public: bool
    code: str


class Remark(NamedTuple):
    seat: int
    kind: Literal["said", "left", "returned", "replaced", "rematch"]
    text: str = ""


class SharedTable(Table):
    def __init__(
        self, record: Record, keeper: Keeper, think: Think, limits: ClubLimits, notice: Notice
    ) -> None:
        super().__init__(record, keeper, think)
        self.limits = limits
        self.notice = notice
        self.changed = Signal()
        self.chat: deque[Remark] = deque(maxlen=CHAT_KEPT)
        self.people = [n for n, seat in enumerate(record.seats) if seat.person]
        self.stand_ins: set[int] = set()
        self.want_rematch: set[int] = set()
        self.rematch: Path | None = None
        self._turn_began = time.monotonic()
        self._away_since = dict.fromkeys(self.people, self._turn_began)
        self._lines = Allowance(limits.chat_lines, seconds=10)
        self._reminder: asyncio.TimerHandle | None = None

    @property
    def away(self) -> list[int]:
        return sorted(self._away_since)

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.people if seat not in self._away_since]

    @property
    def watchers(self) -> int:
        return sum(seat is None for seat in self._listeners.values())

    @property
    def overdue(self) -> int | None:
        """The seat that has held up play for long enough that a bot may take it."""
        due = self._due()
        return self._match.turn if due is not None and due <= time.monotonic() else None

    async def join(self, seat: int | None, listener: Listener) -> None:
        returning = seat in self._come
        await super().join(seat, listener)
        if seat is not None:
            if self._away_since.pop(seat, None) is not None and returning:
                self.chat.append(Remark(seat, "returned"))
            self.stand_ins.discard(seat)
            if seat == self._match.turn:
                self._turn_began = time.monotonic()
        self._announce()

    def leave(self, listener: Listener) -> None:
        seat = self._listeners.pop(listener, None)
        if seat is not None and seat not in self._listeners.values():
            self._away_since[seat] = time.monotonic()
            self.want_rematch.discard(seat)
            self.chat.append(Remark(seat, "left"))
        self._announce()

    async def close(self) -> None:
        await super().close()
        self._announce()

    def say(self, seat: int, typed: str) -> None:
        if len(typed) > self.limits.chat_length:
            raise ClubError(later("Say it in {most} characters."), most=self.limits.chat_length)
        if not self._lines.left(seat):
            raise ClubError(later("That is a lot of talk. Wait a few seconds."))
        if text := plain(typed):
            self._lines.spend(seat)
            self._remark(Remark(seat, "said", text))

    def let_bot_play(self, asker: int) -> None:
        seat = self.overdue
        if seat is not None and seat != asker:
            self.stand_ins.add(seat)
            self._wake_bots()
            self._remark(Remark(seat, "replaced"))

    def take_back(self, seat: int) -> None:
        if seat in self.stand_ins:
            self.stand_ins.remove(seat)
            self._remark(Remark(seat, "returned"))

    def ask_for_rematch(self, seat: int) -> None:
        if self._match.finished and seat not in self.want_rematch:
            self.want_rematch.add(seat)
            self._remark(Remark(seat, "rematch"))

    def _bot_at(self, seat: int) -> Level | None:
        return PARTNER_LEVEL if seat in self.stand_ins else super()._bot_at(seat)

    def _moved(self) -> None:
        self._turn_began = time.monotonic()
        super()._moved()
        self._announce()

    def _due(self) -> float | None:
        seat = self._match.turn
        if seat is None or self._bot_at(seat) or self.closed:
            return None
        if seat in self._away_since:
            return self._away_since[seat] + self.limits.grace
        return self._turn_began + self.limits.silence

    def _remark(self, remark: Remark) -> None:
        self.chat.append(remark)
        self._announce()

    def _announce(self) -> None:
        """Tell everyone now, and again when the seat to act becomes overdue."""
        if self._reminder:
            self._reminder.cancel()
        due = self._due()
        if due is not None and (wait := due - time.monotonic()) > 0:
            self._reminder = asyncio.get_running_loop().call_later(
                wait, self._announce, context=Context()
            )
        self.changed.fire()
