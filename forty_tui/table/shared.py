"""A table with several people: who is there, their clock, and the bots that stand in."""

import asyncio
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import Protocol

from forty_tui.errors import FortyError, translatable
from forty_tui.games.events import Dealt
from forty_tui.storage.format import Ending, Level, Occupant, TableTerms
from forty_tui.storage.record import Record
from forty_tui.storage.save_lock import SaveLock
from forty_tui.table.chat import Chat, ChatLimits, Kind, Remark
from forty_tui.table.seating import PARTNER_LEVEL, is_called_off, winner_by_default, with_newcomer
from forty_tui.table.table import Leaving, Listener, Table, Think
from forty_tui.table.turn_clock import ClockLimits, TimeLeft, TurnClock
from forty_tui.table.venue import Opener
from forty_tui.tasks import one_at_a_time

LATE_MOVES = 2
"""In a row, after which a bot keeps the seat."""
CLOCK_LEVEL: Level = "regular"


@dataclass(frozen=True)
class TableLimits(ChatLimits, ClockLimits):
    grace: float = 30
    """Seconds after a drop, before the others at a table with no clock may let a bot play."""
    silence: float = 120
    """Seconds on one turn, before the same."""
    absence: float = 120
    """Seconds away, before rivals may claim the win, or have a knockout's match by a walkover."""


class Keeper(Protocol):
    """What a shared table needs of its club."""

    async def deal_again(self, table: "SharedTable", title: str) -> Opener | None: ...
    async def hand_over(self, record: Record, old: str | None, new: str) -> None: ...
    def game_ended(self, table: "SharedTable") -> None: ...
    def check_free(self, person: str, table: Table) -> None: ...


class SharedTable(Table):
    def __init__(
        self,
        record: Record,
        save_lock: SaveLock,
        think: Think,
        limits: TableLimits,
        chat: Chat,
        keeper: Keeper,
        *,
        resumed: bool = False,
    ) -> None:
        super().__init__(record, save_lock, think)
        self.limits = limits
        self.chat = chat
        self.stand_ins: set[int] = set()
        self.latecomers: dict[int, Occupant] = {}
        """Those who will take over a seat at the next deal."""
        self.want_rematch: dict[int, bool] = {}
        """The seats that have asked, and whether each asked for new partners."""
        self.rematch: Opener | None = None
        self._rematch_title, self._resumed = "", resumed
        self._left: set[int] = set()
        """The seats of those who have said that they go."""
        self.new_ratings: dict[str, str] = {}
        """By person, once a rated game has its result."""
        self._keeper = keeper
        self._clock = TurnClock(self.terms.clock, limits)
        self._timed: tuple[int | None, int] | None = None
        """The seat and the number of the move that the clock is on."""
        self._late_moves: Counter[int] = Counter()
        self._out_of_time_at: int | None = None
        self._turn_began = time.monotonic()
        self._away_since = dict.fromkeys(self.people, self._turn_began)
        self._timer: asyncio.Task[None] | None = None

    @property
    def terms(self) -> TableTerms:
        assert self.record.table
        return self.record.table

    @property
    def people(self) -> list[int]:
        playing = self.record.playing
        return [n for n, seat in enumerate(self.seats) if seat.person in playing]

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.people if seat in self._listeners.values()]

    @property
    def awaited(self) -> list[int]:
        """Those who are away from a finished game, and may yet want a rematch."""
        return [seat for seat in self.people if seat not in (*self.present, *self._left)]

    @property
    def is_timed(self) -> bool:
        """Whether it is unfinished, with a clock in seconds."""
        return bool(self.terms.clock) and not (self.terms.slow or self._stopped)

    @property
    def is_live(self) -> bool:
        return self.is_timed and not self.halted

    def holds(self, person: str) -> bool:
        """Whether this person is wanted here now, and so cannot be in another live game."""
        seat = self.seat_of(person)
        sat_down = seat in self._joined or not self._resumed
        playing = seat is not None and seat not in self.stand_ins and len(self.people) > 1
        return self.is_live and playing and sat_down

    @property
    def watchers(self) -> int:
        return sum(seat is None for seat in self._listeners.values())

    @property
    def overdue(self) -> int | None:
        """With no clock, the seat that has held up play for long enough that a bot may take it."""
        due = self._overdue_at()
        return self._match.turn if due is not None and due <= time.monotonic() else None

    @property
    def halted(self) -> bool:
        """With a bot in every person's seat, the game would be over before anyone looked up."""
        return bool(self.stand_ins) and self.stand_ins >= {*self.people} and not self.latecomers

    @property
    def time_left(self) -> TimeLeft | None:
        return self._clock.left(time.monotonic())

    @property
    def vacant(self) -> list[int]:
        """The seats that a latecomer may ask for: a bot's, or one that was abandoned to a bot."""
        if self.terms.rated or not self.terms.latecomers or self.record.over:
            return []
        abandoned = self.stand_ins.difference(self.present, self.record.gave_up)
        return [n for n, seat in enumerate(self.seats) if seat.bot or n in abandoned]

    def seat_of(self, person: str) -> int | None:
        """Someone who has given up their seat can only watch."""
        seat = super().seat_of(person)
        return seat if seat in self.people else None

    async def join(self, seat: int | None, listener: Listener, person: str = "") -> None:
        returning = seat in self._joined
        await super().join(seat, listener, person)
        if (seat := self._listeners.get(listener)) is not None:
            if self._away_since.pop(seat, None) is not None and returning:
                self._remark(seat, "returned")
            self.stand_ins.discard(seat)
            self._left.discard(seat)
            if seat == self._match.turn:
                self._turn_began = time.monotonic()
            if self.want_rematch:
                self._tasks.after(0, self._rematch_if_agreed)
        self._announce()

    def leave(self, listener: Listener, how: Leaving = "left") -> None:
        seat = self._listeners.pop(listener, None)
        if seat in self.people and seat not in self.present and how != "for a moment":
            self._away_since[seat] = time.monotonic()
            if how == "left":
                self._left.add(seat)
                self.want_rematch.pop(seat, None)
            if not self.rematch:
                self._remark(seat, "left" if how == "left" else "away")
            if self.want_rematch:
                self._tasks.after(0, self._rematch_if_agreed)
        self._announce()

    @one_at_a_time
    async def abandon(self) -> None:
        """End the game with no winner, and send everyone away."""
        await self._end_undecided("abandoned")

    def tell_rating(self, person: str, rating: str) -> None:
        self.new_ratings[person] = rating
        name = next(seat.name for seat in self.seats if seat.person == person)
        self.chat.add(Remark("rated", person, name, rating))
        self.changed.fire()

    def turn_shown(self, seat: int, number: int, plain_mode: bool) -> None:
        (self._clock.in_plain_mode.add if plain_mode else self._clock.in_plain_mode.discard)(seat)
        # Plain mode shows a turn as it is told, which is before the clock has been moved on.
        if self.terms.clock and self._run_clock() and (seat, number) == self._timed:
            self._clock.start(seat, time.monotonic())
            self._announce()

    def ends_if_given_up(self, seat: int) -> bool:
        record = replace(self.record, gave_up=[*self.record.gave_up, seat])
        return winner_by_default(record) is not None

    def may_claim(self, seat: int) -> bool:
        """Whether every rival has been away for so long that this seat need not play on."""
        due = self._claim_due(seat)
        return due is not None and due <= time.monotonic()

    @one_at_a_time
    async def resign(self, seat: int) -> None:
        await self._lose([seat], "resigned", "resigned")

    @one_at_a_time
    async def claim_win(self, seat: int) -> None:
        if not self.may_claim(seat):
            raise FortyError(
                translatable("You can claim the win only when every rival has long gone.")
            )
        await self._lose(self._rivals(seat), "forfeited", "gone")

    @one_at_a_time
    async def unseat(self, person: str) -> None:
        self.stop_waiting(person)
        if (seat := self.seat_of(person)) is None:
            return
        self._left.add(seat)
        if self.want_rematch:
            self._tasks.after(0, self._rematch_if_agreed)
        if not self._stopped:
            # Otherwise a host could win a rated game by unseating the other side.
            self.record.table = self.terms.model_copy(update={"rated": False})
            await self._lose([seat], "forfeited", "unseated")

    @one_at_a_time
    async def follow_names(self, names: Mapping[str, str]) -> None:
        """By person. A game that is over keeps the names that it was played under."""
        seats = self.seats
        for seat, each in enumerate(self.seats):
            if (name := names.get(each.person or "", each.name)) != each.name:
                renamed = each.model_copy(update={"name": name})
                seats = with_newcomer(self.setup, seats, seat, renamed)
        if seats != self.seats and not self._stopped:
            self.record.seats = seats
            await self._save()
            self._announce()

    @one_at_a_time
    async def let_bot_play(self, asker: int) -> None:
        if (seat := self.overdue) is not None and seat != asker:
            self.stand_ins.add(seat)
            self._remark(seat, "replaced")
            self._announce()

    @one_at_a_time
    async def reclaim_seat(self, seat: int) -> None:
        if seat in self.stand_ins:
            self._keeper.check_free(self.seats[seat].person or "", self)
            self.stand_ins.remove(seat)
            self._remark(seat, "returned")
            self._announce()

    @one_at_a_time
    async def wait_for_seat(self, seat: int, person: Occupant) -> None:
        if person.person in (*self.record.people, *(p.person for p in self.latecomers.values())):
            raise FortyError(translatable("You have a seat at this table already."))
        if seat not in self.vacant or seat in self.latecomers:
            raise FortyError(translatable("That seat is taken."))
        self.latecomers[seat] = person
        self.chat.add(Remark("waits", person.person or "", person.name))
        self._announce()

    def stop_waiting(self, person: str) -> None:
        self.latecomers = {n: p for n, p in self.latecomers.items() if p.person != person}

    async def ask_for_rematch(self, seat: int, new_partners: bool, title: str) -> None:
        if not self.finished:
            raise FortyError(translatable("The game is not over yet."))
        if seat not in self.want_rematch or new_partners > self.want_rematch[seat]:
            self.want_rematch[seat], self._rematch_title = new_partners, title
            self._remark(seat, "new partners" if new_partners else "rematch")
            self._announce()
        await self._rematch_if_agreed()

    @one_at_a_time
    async def rematch_with_bots(self) -> None:
        """In the seats of those who are away."""
        await self._deal_rematch()

    @one_at_a_time
    async def _rematch_if_agreed(self) -> None:
        if not self.awaited:
            await self._deal_rematch()

    async def _deal_rematch(self) -> None:
        agreed = self.present and self.want_rematch.keys() >= {*self.present}
        if agreed and not (self.rematch or self.closed):
            self.rematch = await self._keeper.deal_again(self, self._rematch_title)
            if not self.rematch:
                self.want_rematch.clear()
            self._announce()

    async def _played(self, seat: int, by_bot: bool, start: int) -> None:
        if not by_bot:
            self._late_moves[seat] = 0
        if any(isinstance(event, Dealt) for event, _ in self._match.steps[start:]):
            while self.latecomers:
                await self._seat_latecomer(*self.latecomers.popitem())

    async def _seat_latecomer(self, seat: int, person: Occupant) -> None:
        """It is done before the new hands are told, so that nobody sees two of them."""
        assert person.person
        if seat not in self.vacant:
            return
        try:
            await self._keeper.hand_over(self.record, self.seats[seat].person, person.person)
        except FortyError:
            self.chat.add(Remark("no room", person.person, person.name))
            return
        record = self.record
        record.seats = with_newcomer(self.setup, self.seats, seat, person)
        earlier = (number for number, mover in enumerate(record.movers(), 1) if mover == seat)
        record.by_bot = sorted({*record.by_bot, *earlier})
        record.seated_after = len(self._match.moves)
        self.stand_ins.discard(seat)
        self._joined.discard(seat)
        self._late_moves[seat], self._away_since[seat] = 0, time.monotonic()
        self._remark(seat, "sat down")

    async def _lose(self, seats: list[int], how: Ending, remark: Kind) -> None:
        record = self.record
        if self._stopped or not (seats := [seat for seat in seats if seat not in record.gave_up]):
            return
        for seat in seats:
            self.stand_ins.discard(seat)
            self._remark(seat, remark)
        others = replace(record, gave_up=[*record.gave_up, *seats[:-1]])
        never_moved = remark != "unseated" and set(seats) <= set(record.no_shows())
        if never_moved and is_called_off(others, seats[-1]):
            record.gave_up += seats
            await self._end_undecided("called off")
            return
        if winner_by_default(replace(record, gave_up=[*record.gave_up, *seats])) is None:
            self._listeners = {
                listener: None if at in seats else at for listener, at in self._listeners.items()
            }
        await self._give_up(seats, how)

    async def _end_undecided(self, ending: Ending) -> None:
        if not self._stopped:
            self.record.ending = ending
            await self._save_and_tell(len(self._match.steps))

    def _bot_at(self, seat: int) -> Level | None:
        late = self._out_of_time_at == len(self._match.moves)
        if late or seat in self.stand_ins or seat in self.record.gave_up:
            return CLOCK_LEVEL if self.terms.clock else PARTNER_LEVEL
        return super()._bot_at(seat)

    def _wake_bots(self) -> None:
        if not self.halted:
            super()._wake_bots()

    def _moved(self) -> None:
        if self.record.over:
            self._keeper.game_ended(self)
        self._turn_began = time.monotonic()
        self._announce()

    def _person_to_act(self) -> int | None:
        seat = self._match.turn
        return None if seat is None or self._bot_at(seat) or self._stopped else seat

    def _overdue_at(self) -> float | None:
        if (seat := self._person_to_act()) is None or self.terms.clock:
            return None
        if self._resumed and seat not in self._joined:
            return None  # They have not dropped out of this sitting, and may know nothing of it.
        if seat in self._away_since:
            return self._away_since[seat] + self.limits.grace
        return self._turn_began + self.limits.silence

    def _rivals(self, seat: int) -> list[int]:
        side_of = self._match.state.side_of
        return [n for n in self.people if side_of(n) != side_of(seat)]

    def _claim_due(self, seat: int) -> float | None:
        rivals = self._rivals(seat)
        if not (self.is_live and rivals and self._away_since.keys() >= set(rivals)):
            return None
        # A side of bots is a rival too, and has not gone.
        after = replace(self.record, gave_up=[*self.record.gave_up, *rivals])
        if seat not in self.people or winner_by_default(after) is None:
            return None
        return max(self._away_since[n] for n in rivals) + self.limits.absence

    def _run_clock(self) -> float | None:
        """Follow the turn, and give the time at which it runs out."""
        seat, now = self._person_to_act(), time.monotonic()
        if (turn := (seat, len(self._match.moves))) != self._timed:
            self._timed = turn
            self._clock.begin(seat, now)
        if seat is not None and seat in self._away_since:
            self._clock.start(seat, now)
        return self._clock.runs_out_at

    @one_at_a_time
    async def _check_the_time(self) -> None:
        """A move may have come first, while this waited for the lock."""
        due = self._due()
        if self.terms.clock and due is not None and due <= time.monotonic():
            await self._time_is_up()
        self._announce()

    async def _time_is_up(self) -> None:
        if (seat := self._person_to_act()) is None:
            return
        if is_called_off(self.record, seat):
            await self._lose([seat], "forfeited", "late")
            return
        self._late_moves[seat] += 1
        if self._late_moves[seat] >= LATE_MOVES:
            self.stand_ins.add(seat)
        # If play now waits, this move is still theirs to come back to.
        self._out_of_time_at = None if self.halted else len(self._match.moves)
        self._remark(seat, "replaced" if seat in self.stand_ins else "late")

    def _remark(self, seat: int, kind: Kind) -> None:
        self.chat.add(Remark(kind, self.seats[seat].person or "", self.seats[seat].name))

    def _due(self) -> float | None:
        return self._run_clock() if self.terms.clock else self._overdue_at()

    def _announce(self) -> None:
        """Set any bot going. Tell everyone now, and again when the time next changes anything."""
        self._wake_bots()
        if self._timer:
            self._timer.cancel()
            self._timer = None  # Its traceback leads back here, and would keep a closed table.
        now, due = time.monotonic(), self._due()
        times = [at for at in (due, *map(self._claim_due, self.present)) if at and now < at < inf]
        if due is not None and due <= now and self.terms.clock:
            times.append(now)
        if times and not self._stopped:
            self._timer = self._tasks.after(min(times) - now, self._check_the_time)
        self.changed.fire()
