"""A table with several people: who is there, what they say, and bots that stand in."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextvars import Context
from dataclasses import dataclass
from typing import Literal, NamedTuple

from forty_tui.errors import FortyError, later
from forty_tui.storage.claim import Claim
from forty_tui.storage.format import Level
from forty_tui.storage.record import Record
from forty_tui.storage.text import plain
from forty_tui.table.seating import PARTNER_LEVEL
from forty_tui.table.table import Listener, Table, Think
from forty_tui.table.venue import Opener
from forty_tui.table.window_limit import WindowLimit

CHAT_KEPT = 50


@dataclass(frozen=True)
class TableLimits:
    chat_length: int = 160
    chat_lines: int = 5
    """From one seat in any ten seconds."""
    grace: float = 30
    """Seconds after a drop, before the others may let a bot play."""
    silence: float = 120
    """Seconds on one turn, before the same."""


class Access(NamedTuple):
    """How others find a table: in the lobby if it is public, and always by its code."""

    public: bool
    code: str


class Remark(NamedTuple):
    seat: int
    kind: Literal["said", "left", "returned", "replaced", "rematch"]
    text: str = ""


class SharedTable(Table):
    def __init__(
        self,
        record: Record,
        claim: Claim,
        think: Think,
        limits: TableLimits,
        access: Access,
        deal_again: Callable[["SharedTable", list[int], str], Awaitable[Opener]],
    ) -> None:
        super().__init__(record, claim, think)
        self.limits = limits
        self.access = access
        self.chat: deque[Remark] = deque(maxlen=CHAT_KEPT)
        self.people = [n for n, seat in enumerate(record.seats) if seat.person]
        self.stand_ins: set[int] = set()
        self.want_rematch: set[int] = set()
        self.rematch: Opener | None = None
        self._deal_again = deal_again
        self._dealing: asyncio.Task[None] | None = None
        self._turn_began = time.monotonic()
        self._away_since = dict.fromkeys(self.people, self._turn_began)
        self._chat_limit = WindowLimit(limits.chat_lines, seconds=10)
        self._reminder: asyncio.TimerHandle | None = None

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.people if seat not in self._away_since]

    @property
    def watchers(self) -> int:
        return sum(seat is None for seat in self._listeners.values())

    @property
    def overdue(self) -> int | None:
        """The seat that has held up play for long enough that a bot may take it."""
        due = self._overdue_at()
        return self._match.turn if due is not None and due <= time.monotonic() else None

    async def join(self, seat: int | None, listener: Listener) -> None:
        returning = seat in self._joined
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
            raise FortyError(later("Say it in {most} characters."), most=self.limits.chat_length)
        if not self._chat_limit.allows(seat):
            raise FortyError(later("That is a lot of talk. Wait a few seconds."))
        if text := plain(typed):
            self._chat_limit.spend(seat)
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

    async def ask_for_rematch(self, seat: int, title: str) -> None:
        """Wait until all who are still here have asked, and the next game is dealt."""
        if seat not in self.want_rematch:
            self.want_rematch.add(seat)
            self._remark(Remark(seat, "rematch"))
        await self.changed.until(lambda: self.rematch or self._all_want_rematch())
        if not (self.rematch or self._dealing):
            self._dealing = asyncio.create_task(self._deal(self.present, title), context=Context())
        if self._dealing:
            await asyncio.shield(self._dealing)

    def _all_want_rematch(self) -> bool:
        return bool(self.present) and self.want_rematch.issuperset(self.present)

    async def _deal(self, seats: list[int], title: str) -> None:
        try:
            self.rematch = await self._deal_again(self, seats, title)
        except FortyError:
            self.want_rematch.clear()
            raise
        finally:
            self._dealing = None
            self.changed.fire()

    def _bot_at(self, seat: int) -> Level | None:
        return PARTNER_LEVEL if seat in self.stand_ins else super()._bot_at(seat)

    def _moved(self) -> None:
        self._turn_began = time.monotonic()
        self._wake_bots()
        self._announce()

    def _overdue_at(self) -> float | None:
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
        due = self._overdue_at()
        if due is not None and (wait := due - time.monotonic()) > 0:
            self._reminder = asyncio.get_running_loop().call_later(
                wait, self._announce, context=Context()
            )
        self.changed.fire()
