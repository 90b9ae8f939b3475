"""A live table: the one writer of a game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Literal

from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.games.chance import random_for
from forty_tui.games.events import Event
from forty_tui.games.match import Match
from forty_tui.games.rules import Frame, View
from forty_tui.signal import Signal
from forty_tui.storage.format import Ending, Level, Occupant
from forty_tui.storage.record import Record, now
from forty_tui.storage.save_lock import SaveLock
from forty_tui.table.seating import winner_by_default
from forty_tui.tasks import Tasks, one_at_a_time

log = logging.getLogger(__name__)

MOST_EARLIER_EVENTS = 5000
"""Told to someone who sits down. Wording each takes time, and even a long match has fewer."""

Think = Callable[[str, int, View], Awaitable[str]]
"""Runs a bot of this level, with this seed, on this view."""


@dataclass(frozen=True)
class News:
    """What a seat is told after a move."""

    frames: list[Frame]
    number: int
    """It rises with every move and undo. A seat sends it back, so a late move is noticed."""
    unsaved: SaveError | None
    earlier: tuple[Event, ...] = ()
    """What happened before these frames, for someone who has just sat down."""
    fault: FortyError | None = None
    """Set when a bot failed, and the table made this move for it."""
    undone: str = ""
    """The move that was taken back. Then `earlier` and the frames replace all that was told."""


Listener = Callable[[News], object]
Leaving = Literal["left", "away", "for a moment"]
"""A lost link is not a goodbye: its person is only away."""


class Table:
    def __init__(self, record: Record, save_lock: SaveLock, think: Think) -> None:
        self.record = record
        self.id = record.id
        self.setup = record.match.setup
        self.unsaved: SaveError | None = None
        self.changed = Signal()
        self._match = record.match
        self._save_lock = save_lock
        self._think = think
        self._listeners: dict[Listener, int | None] = {}
        self.lock = asyncio.Lock()
        """Held for every change: a move, the clock's running out, an arrival or a ban."""
        self._tasks = Tasks()
        """The bots' turns and the clock, which end when the table closes."""
        self._bot_asked_at: int | None = None
        self._numbers_undone = 0
        """No number is used twice, or a move meant for an undone position could land."""
        self._person_acted_at = 0
        self._newly_dealt = not record.match.moves
        self._joined: set[int | None] = set()
        self._begun = False
        self.closed = False
        self.result_told = record.match.finished
        """A finished game is first saved, and only then does its result count."""
        self.write_first: Callable[[], None] = lambda: None
        """Writes whatever must be on the disk before this game is."""

    @property
    def finished(self) -> bool:
        return self._match.finished

    @property
    def seats(self) -> tuple[Occupant, ...]:
        return self.record.seats

    @property
    def _number(self) -> int:
        return len(self._match.moves) + self._numbers_undone

    @property
    def _stopped(self) -> bool:
        return self.closed or self.record.over

    def seat_of(self, person: str) -> int | None:
        """The seat that this person plays."""
        return self.record.seat_of(person)

    async def join(self, seat: int | None, listener: Listener, person: str = "") -> None:
        """Sit at a seat, or watch from None. The first to come sets the game going."""
        await self._save_first()
        async with self.lock:
            if person and self.seat_of(person) != seat:
                seat = None  # It has changed hands meanwhile.
            start = self._first_step_for(seat)
            self._joined.add(seat)
            self._listeners[listener] = seat
            listener(self._news(seat, start, self._earlier(seat, start)))
            self._wake_bots()

    def leave(self, listener: Listener, how: Leaving = "left") -> None:
        self._listeners.pop(listener, None)

    @one_at_a_time
    async def play(self, seat: int, move: str, number: int) -> bool:
        """Make, save and tell a move; False if it came too late. An illegal one raises Refused."""
        if seat in self.record.gave_up or not self._is_due(seat, number):
            return False
        await self._make(seat, move, by_bot=False)
        return True

    @one_at_a_time
    async def undo(self, seat: int, number: int) -> bool:
        """Go back to this seat's last choice, as a practice game; False if it came too late."""
        match, record = self._match, self.record
        # Bots may have moved since it was asked for, but not the person's other connection.
        late = self._stopped or number < self._person_acted_at
        if late or (kept := match.last_choice(seat)) is None:
            return False
        earlier = await asyncio.to_thread(
            Match.replayed, match.setup, match.decks, match.moves[:kept]
        )
        self._person_acted_at = self._number + 1
        self._numbers_undone = self._person_acted_at - kept
        self._match = record.match = earlier
        self._newly_dealt, record.practice = False, True
        self._tasks.cancel()
        await self._save_and_tell(len(earlier.steps) - 1, undone=match.moves[kept])
        return True

    @one_at_a_time
    async def resign(self, seat: int) -> None:
        await self._give_up([seat], "resigned")

    @one_at_a_time
    async def try_to_save(self) -> bool:
        """Try again at an unsaved game, and tell whether it is saved."""
        if self.unsaved and not self.closed:
            await self._save()
        return not self.unsaved

    @one_at_a_time
    async def close(self) -> None:
        """Stop play, make a last try at an unsaved game, and give up the lock."""
        if self.closed:
            return
        self.closed = True
        self._tasks.cancel()
        if self.unsaved:
            await self._save()
        self._save_lock.release()
        self.changed.fire()

    @one_at_a_time
    async def _save_first(self) -> None:
        if not self._begun and not self.closed:
            self._begun = True
            await self._save()

    @one_at_a_time
    async def _play_for_bot(self, seat: int, move: str, number: int, fault: str) -> None:
        if not self._bot_at(seat):
            self._bot_asked_at = None  # Its person has come back meanwhile.
        elif self._is_due(seat, number):
            await self._make(seat, move, True, FortyError(fault) if fault else None)

    def _is_due(self, seat: int, number: int) -> bool:
        return not self._stopped and number == self._number and seat == self._match.turn

    async def _make(
        self, seat: int, move: str, by_bot: bool, fault: FortyError | None = None
    ) -> None:
        start = len(self._match.steps)
        self._match.play(move)
        if not by_bot:
            self._person_acted_at = self._number
        elif self.seats[seat].person:
            self.record.by_bot.append(len(self._match.moves))
        await self._played(seat, by_bot, start)
        await self._save_and_tell(start, fault)

    async def _give_up(self, seats: list[int], how: Ending) -> None:
        """The game ends if that leaves nothing to play for. Otherwise bots take the seats."""
        record, start = self.record, len(self._match.steps)
        if self._stopped or set(seats) <= set(record.gave_up):
            return
        record.gave_up += seats
        if (winner := winner_by_default(record)) is not None:
            record.ending = how
            self._match.concede_to(winner)
        await self._save_and_tell(start)

    async def _save_and_tell(
        self, start: int, fault: FortyError | None = None, undone: str = ""
    ) -> None:
        self.record.updated = now()
        await self._save()
        self.result_told = self.finished
        listeners = list(self._listeners.items()) if self._match.steps[start:] else []
        for listener, seat in listeners:
            try:
                news = self._news(seat, start, self._earlier(seat, start) if undone else ())
                listener(replace(news, fault=fault, undone=undone))
            except Exception:
                # One broken screen must not stop the game for everyone else.
                log.exception("A listener failed at move %d", len(self._match.moves))
        self._moved()

    async def _played(self, seat: int, by_bot: bool, start: int) -> None:
        """This seat's move made the steps from `start` on. It is not yet saved or told."""

    def _first_step_for(self, seat: int | None) -> int:
        """Those who come for the start see the deal, even if a bot or two has played since."""
        first_round = self._newly_dealt and len(self._match.moves) < len(self.seats)
        return 0 if first_round and seat not in self._joined else len(self._match.steps) - 1

    def _earlier(self, seat: int | None, start: int) -> tuple[Event, ...]:
        """Not from before a seat changed hands, which would be told under its new name."""
        events, moves = self._match.events(seat, start), self.record.seated_after
        since = self._match.move_starts[moves : moves + 1] or [start]
        return tuple(events[since[0] if moves else 0 :][-MOST_EARLIER_EVENTS:])

    def _news(self, seat: int | None, start: int, earlier: tuple[Event, ...] = ()) -> News:
        return News(self._match.frames(seat, start), self._number, self.unsaved, earlier)

    async def _save(self) -> None:
        try:
            await asyncio.to_thread(self._write)
            if self.unsaved:
                log.info("Game %s is saved again", self.id)
            self.unsaved = None
        except SaveError as error:
            if not self.unsaved:
                log.warning("Game %s is not being saved: %s", self.id, error)
            self.unsaved = error

    def _write(self) -> None:
        self.write_first()
        self._save_lock.write(self.record.as_json())

    def _moved(self) -> None:
        self._wake_bots()
        self.changed.fire()

    def _bot_at(self, seat: int) -> Level | None:
        return self.seats[seat].bot

    def _wake_bots(self) -> None:
        seat, number = self._match.turn, self._number
        level = None if seat is None else self._bot_at(seat)
        if seat is not None and level and number != self._bot_asked_at and not self._stopped:
            self._bot_asked_at = number
            self._tasks.start(self._bot_turn(seat, level, number, self._match.view(seat)))

    async def _bot_turn(self, seat: int, level: str, number: int, view: View) -> None:
        """Nobody awaits this task, so it must move even if the bot fails."""
        # By the moves made, so that a move which is taken back and made again has the same answer.
        made = number - self._numbers_undone
        seed = random_for(self._match.setup.seed, "bot", made).getrandbits(64)
        fault = ""
        for attempt in (level, "regular"):
            try:
                move = await self._think(attempt, seed, view)
                return await self._play_for_bot(seat, move, number, fault)
            except Exception:
                log.exception("The %s bot failed at move %d", attempt, made + 1)
                fault = translatable("A computer player failed, so a weaker move was made for it.")
        return await self._play_for_bot(seat, view.legal_moves[0], number, fault)
