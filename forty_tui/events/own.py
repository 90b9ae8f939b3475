"""An event of one person among bots, which is kept with their saves and waits for them."""

import asyncio
from contextvars import Context
from dataclasses import dataclass, replace
from pathlib import Path

from forty_tui.errors import SaveError, later
from forty_tui.events.announcers import announcer_for, usual_title
from forty_tui.events.draw import Draw
from forty_tui.events.event import Event, Fixture, Place
from forty_tui.events.live import LiveEvent
from forty_tui.events.saved import as_json, is_event, read_event, read_outline
from forty_tui.storage.claim import Claim
from forty_tui.storage.files import reading
from forty_tui.storage.format import Level, Occupant
from forty_tui.storage.record import Record, new_id
from forty_tui.storage.store import Store
from forty_tui.table.table import Table
from forty_tui.table.venue import SAVE_AGAIN_SECONDS, Venue
from forty_tui.words.translator import Words


@dataclass(frozen=True)
class Entrant:
    person: str
    store: Store
    words: Words
    venue: Venue

    async def start(self, draw: Draw, level: Level, name: str) -> LiveEvent:
        live = await asyncio.to_thread(self._new, draw, level, name)
        await live.start()
        return live

    async def resume(self, path: Path) -> LiveEvent:
        async with self.venue.lock("game", path.stem):
            # Another of their connections may have opened it meanwhile.
            running = self.venue.event_of(self.person, path.stem)
            if isinstance(running, LiveEvent) and self.store.holds(path):
                return running
            live = await asyncio.to_thread(self._saved, path)
            await live.start()
            return live

    def _new(self, draw: Draw, level: Level, name: str) -> "OwnEvent":
        self.store.check_room_for_event(draw.rounds + 1)
        me, title = Occupant(name=name, person=self.person), usual_title(self.words, draw.kind)
        event = Event.among(draw, [[me]], level, title)
        return OwnEvent(event, self, self.store.claim_new(event.id))

    def _saved(self, path: Path) -> "OwnEvent":
        event = self._read(path)
        if path.resolve() == self.store.path_for(event.id).resolve():
            with self.store.claim(path).released_on_error() as claim:
                # Read again, now that nobody else can be writing it.
                return OwnEvent(self._read(path), self, claim)
        # One from elsewhere goes on under a new id, with the game in play if that is beside it.
        copy, game = replace(event, id=new_id()), path.with_name(f"{_game_in_play(event)}.json")
        claim = self.store.claim_new(copy.id)
        return OwnEvent(copy, self, claim, game if game.exists() else None)

    def _read(self, path: Path) -> Event:
        if (event := read_event(path)).finished:
            raise SaveError(later("That event is over. Its games can be replayed."))
        return replace(event, people={self.person: Place(0, 0)})


class OwnEvent(LiveEvent):
    def __init__(
        self, event: Event, entrant: Entrant, claim: Claim, first_game: Path | None = None
    ) -> None:
        super().__init__(event, entrant.venue)
        self._entrant, self._claim, self._first_game = entrant, claim, first_game
        self._connections = 0
        self._closing: asyncio.Task[None] | None = None

    async def start(self, deal: bool = True) -> None:
        with self._claim.released_on_error():
            await super().start(deal)

    async def arrive(self, person: str) -> None:
        self._connections += 1
        if self._closing:
            self._closing.cancel()

    async def leave(self, person: str) -> None:
        await super().leave(person)
        self._connections -= 1
        if not await self._close_if_empty():
            self._closing = asyncio.create_task(self._retry_closing(), context=Context())

    async def close(self) -> SaveError | None:
        if self._closing:
            self._closing.cancel()
        lost = await super().close()
        self._claim.release()
        return lost

    def _store(self, event: Event) -> None:
        self._claim.write(as_json(event))

    def _open_table(self, fixture: Fixture) -> Table | None:
        event, store = self.event, self._entrant.store
        if 0 not in event.teams_at(fixture):
            return None
        title = announcer_for(self._entrant.words, event).game_title(fixture)
        record = event.new_game(fixture, title)
        if (path := store.path_for(record.id)).exists():
            with store.claim(path).released_on_error() as claim:
                record = _saved_game(path, record)
        else:
            record = _saved_game(self._first_game, record) if self._first_game else record
            claim = store.claim_new(record.id)
        self._first_game = None
        return Table(record, claim, self._venue.workers.choose)

    async def _between_rounds(self) -> None:
        await self.changed.until(lambda: self.players_to_come() <= self.ready)

    async def _close_if_empty(self) -> bool:
        """False if it must stay in memory, for being unsaved."""
        async with self._venue.lock("game", self.event.id):
            if self._connections:
                return True
            tables = list(self.tables.values())
            if not await self._save() or any(table.unsaved for table in tables):
                return False
            if not self._connections:
                self._closing = None
                await self.close()
            return True

    async def _retry_closing(self) -> None:
        await asyncio.sleep(SAVE_AGAIN_SECONDS)
        while not await asyncio.shield(self._close_if_empty()):
            await asyncio.sleep(SAVE_AGAIN_SECONDS)


def event_to_resume(store: Store, path: Path) -> Path | None:
    """The event that resuming this save brings back: itself, or the one that it is a game of."""
    try:
        game = read_outline(path)
    except SaveError:
        # A damaged event is reported as one. A match with a damaged summary may still replay.
        return path if is_event(path) else None
    if isinstance(game, Event):
        return path
    if not (game.night and store.holds(path) and store.path_for(game.night.id).exists()):
        return None
    event = store.path_for(game.night.id)
    # After a full disk, the event may have gone on past a game whose end was never written.
    finished = game.summary.winner is not None
    return event if finished or game.night.save_id == _game_in_play(read_event(event)) else None


def _game_in_play(event: Event) -> str:
    return event.part(Fixture(event.draw.played, 0)).save_id


def _saved_game(path: Path, dealt: Record) -> Record:
    """The game as far as it has gone, in place of a fresh deal of it."""
    record, setup = Record.read(path), dealt.match.setup
    found = record.match.setup
    assert dealt.night
    with reading(path):
        if (found.rules, found.players, found.options) != (
            setup.rules,
            setup.players,
            setup.options,
        ):
            raise SaveError(
                later("It is not game {number} of this event."), number=dealt.night.game
            )
    return replace(record, seats=dealt.seats, id=dealt.id, night=dealt.night)
