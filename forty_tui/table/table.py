"""A live table: the one writer of a game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context
from dataclasses import dataclass, replace

from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.games.chance import random_for
from forty_tui.games.events import Event
from forty_tui.games.match import Match
from forty_tui.games.rules import Frame, View
from forty_tui.signal import Signal
from forty_tui.storage.format import Ending, Level, Occupant
from forty_tui.storage.record import Record, now
from forty_tui.storage.save_lock import SaveLock
from forty_tui.table.seating import is_called_off, winner_by_default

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
        self._writing = asyncio.Lock()
        self._bot_task: asyncio.Task[None] | None = None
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

    def seat_of(self, person: str) -> int | None:
        """The seat that this person plays."""
        return self.record.seat_of(person)

    async def join(self, seat: int | None, listener: Listener, person: str = "") -> None:
        """Sit at a seat, or watch from None. The first to come sets the game going."""
        # Shielded, so that a write that fails is noted even if the caller has gone.
        await asyncio.shield(self._save_first())
        async with self._writing:
            if person and self.seat_of(person) != seat:
                seat = None  # It has changed hands meanwhile.
            # Those who come for the start see the deal, even if a bot or two has played since.
            first_round = self._newly_dealt and len(self._match.moves) < len(self.seats)
            early = first_round and seat not in self._joined
            start = 0 if early else len(self._match.steps) - 1
            self._joined.add(seat)
            self._listeners[listener] = seat
            listener(self._news(seat, start, self._earlier(seat, start)))
            self._wake_bots()

    def leave(self, listener: Listener) -> None:
        self._listeners.pop(listener, None)

    async def play(self, seat: int, move: str, number: int) -> bool:
        """Make, save and tell a move; False if it came too late. An illegal one raises Refused."""
        # Shielded, so that a caller who goes away cannot leave a move saved but untold.
        return await asyncio.shield(self._play(seat, move, number))

    async def undo(self, seat: int, number: int) -> bool:
        """Go back to this seat's last choice, as a practice game; False if it came too late."""
        return await asyncio.shield(self._undo(seat, number))

    async def resign(self, seat: int) -> None:
        """The game ends if that leaves nothing to play for. Otherwise a bot takes the seat."""
        await asyncio.shield(self._give_up([seat], "resigned", by_choice=True))

    async def try_to_save(self) -> bool:
        """Try again at an unsaved game, and tell whether it is saved."""
        async with self._writing:
            if self.unsaved and not self.closed:
                await self._save()
            return not self.unsaved

    async def close(self) -> None:
        """Stop play, make a last try at an unsaved game, and give up the lock."""
        async with self._writing:
            if self.closed:
                return
            self.closed = True
            if self._bot_task:
                self._bot_task.cancel()
            if self.unsaved:
                await self._save()
            self._save_lock.release()
        self.changed.fire()

    async def _save_first(self) -> None:
        async with self._writing:
            if not self._begun and not self.closed:
                self._begun = True
                await self._save()

    async def _play(
        self,
        seat: int,
        move: str,
        number: int,
        by_bot: bool = False,
        fault: FortyError | None = None,
    ) -> bool:
        async with self._writing:
            match = self._match
            late = self.closed or self.record.over or number != self._number
            if late or seat != match.turn or (seat in self.record.gave_up and not by_bot):
                return False
            start = len(match.steps)
            match.play(move)
            if by_bot and self.seats[seat].person:
                self.record.by_bot.append(len(match.moves))
            if not by_bot:
                self._person_acted_at = self._number
            await self._played(seat, by_bot, start)
            await self._save_and_tell(start, fault)
            return True

    async def _undo(self, seat: int, number: int) -> bool:
        async with self._writing:
            match, record = self._match, self.record
            # Bots may have moved since it was asked for, but not the person's other connection.
            late = self.closed or record.over or number < self._person_acted_at
            if late or (kept := match.last_choice(seat)) is None:
                return False
            earlier = await asyncio.to_thread(
                Match.replayed, match.setup, match.decks, match.moves[:kept]
            )
            self._person_acted_at = self._number + 1
            self._numbers_undone = self._person_acted_at - kept
            self._match = record.match = earlier
            self._newly_dealt, record.practice = False, True
            if self._bot_task:
                self._bot_task.cancel()
            await self._save_and_tell(len(earlier.steps) - 1, undone=match.moves[kept])
            return True

    async def _give_up(self, seats: list[int], how: Ending, by_choice: bool) -> None:
        async with self._writing:
            record, start = self.record, len(self._match.steps)
            if self.closed or record.over or set(seats) <= set(record.gave_up):
                return
            for seat in (each for each in seats if not (record.over or each in record.gave_up)):
                if by_choice and is_called_off(record, seat):
                    record.ending = "called off"
                record.gave_up.append(seat)
                if not record.over and (winner := winner_by_default(record)) is not None:
                    record.ending = how
                    self._match.concede_to(winner)
                self._gave_up(seat, how, by_choice)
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

    # A shared table overrides these two. Each is called before the change is saved or told.

    async def _played(self, seat: int, by_bot: bool, start: int) -> None:
        """This seat's move made the steps from `start` on."""

    def _gave_up(self, seat: int, how: Ending, by_choice: bool) -> None:
        pass

    def _earlier(self, seat: int | None, start: int) -> tuple[Event, ...]:
        return tuple(self._match.events(seat, start)[-MOST_EARLIER_EVENTS:])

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
        stopped = self.closed or self.record.over
        if seat is not None and level and number != self._bot_asked_at and not stopped:
            self._bot_asked_at = number
            view = self._match.view(seat)
            # A fresh context, or the table would keep the app of whoever moved last.
            self._bot_task = asyncio.create_task(
                self._bot_turn(seat, level, number, view), context=Context()
            )

    async def _bot_turn(self, seat: int, level: str, number: int, view: View) -> None:
        """Nobody awaits this task, so it must move even if the bot fails."""
        # By the moves made, so that a move which is taken back and made again has the same answer.
        made = number - self._numbers_undone
        seed = random_for(self._match.setup.seed, "bot", made).getrandbits(64)
        fault = None
        for attempt in (level, "regular"):
            try:
                move = await self._think(attempt, seed, view)
                await asyncio.shield(self._play(seat, move, number, True, fault))
                return
            except Exception:
                log.exception("The %s bot failed at move %d", attempt, made + 1)
                fault = FortyError(
                    translatable("A computer player failed, so a weaker move was made for it.")
                )
        await asyncio.shield(self._play(seat, view.legal_moves[0], number, True, fault))
