"""A tournament of one person among bots, which is kept with their saves and waits for them."""

import asyncio
from dataclasses import dataclass, replace
from pathlib import Path

from forty_tui.errors import SaveError, translatable
from forty_tui.storage.files import reading
from forty_tui.storage.format import Level, Occupant
from forty_tui.storage.record import Record, new_id
from forty_tui.storage.save_lock import SaveLock
from forty_tui.storage.store import Store
from forty_tui.table.table import Table
from forty_tui.table.venue import Venue
from forty_tui.tasks import retry_saving
from forty_tui.tournaments.announcers import announcer_for, usual_title
from forty_tui.tournaments.draw import Draw
from forty_tui.tournaments.live import LiveTournament
from forty_tui.tournaments.saved import as_json, is_tournament, read_outline, read_tournament
from forty_tui.tournaments.tournament import Fixture, Place, Tournament
from forty_tui.words.translator import Words


@dataclass(frozen=True)
class Entrant:
    person: str
    store: Store
    words: Words
    venue: Venue

    async def start(self, draw: Draw, level: Level, name: str) -> LiveTournament:
        live = await asyncio.to_thread(self._new, draw, level, name)
        await live.start()
        return live

    async def resume(self, path: Path) -> LiveTournament:
        async with self.venue.lock("game", path.stem):
            # Another of their connections may have opened it meanwhile.
            running = self.venue.tournament_of(self.person, path.stem)
            if isinstance(running, LiveTournament) and self.store.holds(path):
                return running
            live = await asyncio.to_thread(self._saved, path)
            await live.start()
            return live

    def _new(self, draw: Draw, level: Level, name: str) -> "OwnTournament":
        self.store.check_room_for_tournament(draw.rounds + 1)
        me, title = Occupant(name=name, person=self.person), usual_title(self.words, draw.kind)
        tournament = Tournament.among(draw, [[me]], level, title)
        return OwnTournament(tournament, self, self.store.lock_new(tournament.id))

    def _saved(self, path: Path) -> "OwnTournament":
        tournament = self._read(path)
        if path.resolve() == self.store.path_for(tournament.id).resolve():
            with self.store.lock(path).released_on_error() as save_lock:
                # Read again, now that nobody else can be writing it.
                return OwnTournament(self._read(path), self, save_lock)
        # One from elsewhere goes on under a new id, with the game in play if that is beside it.
        copy, game = (
            replace(tournament, id=new_id()),
            path.with_name(f"{_game_in_play(tournament)}.json"),
        )
        save_lock = self.store.lock_new(copy.id)
        return OwnTournament(copy, self, save_lock, game if game.exists() else None)

    def _read(self, path: Path) -> Tournament:
        if (tournament := read_tournament(path)).finished:
            raise SaveError(translatable("That event is over. Its games can be replayed."))
        return replace(tournament, people={self.person: Place(0, 0)})


class OwnTournament(LiveTournament):
    def __init__(
        self,
        tournament: Tournament,
        entrant: Entrant,
        save_lock: SaveLock,
        first_game: Path | None = None,
    ) -> None:
        super().__init__(tournament, entrant.venue)
        self._entrant, self._save_lock, self._first_game = entrant, save_lock, first_game
        self._connections = 0

    async def start(self, deal: bool = True) -> None:
        with self._save_lock.released_on_error():
            await super().start(deal)

    async def arrive(self, person: str) -> None:
        self._connections += 1

    async def leave(self, person: str) -> None:
        await super().leave(person)
        self._connections -= 1
        if not await self._close_if_empty():
            self._tasks.start(retry_saving(self._close_if_empty))

    async def close(self) -> SaveError | None:
        lost = await super().close()
        self._save_lock.release()
        return lost

    def _store(self, tournament: Tournament) -> None:
        self._save_lock.write(as_json(tournament))

    def _open_table(self, fixture: Fixture) -> Table | None:
        tournament, store = self.tournament, self._entrant.store
        if 0 not in tournament.teams_at(fixture):
            return None
        title = announcer_for(self._entrant.words, tournament).game_title(fixture)
        record = tournament.new_game(fixture, title)
        if (path := store.path_for(record.id)).exists():
            with store.lock(path).released_on_error() as save_lock:
                record = _saved_game(path, record)
        else:
            record = _saved_game(self._first_game, record) if self._first_game else record
            save_lock = store.lock_new(record.id)
        self._first_game = None
        return Table(record, save_lock, self._venue.workers.choose)

    async def _between_rounds(self) -> None:
        await self.changed.until(lambda: self.players_to_come() <= self.ready)

    async def _close_if_empty(self) -> bool:
        """False if it must stay in memory, for being unsaved."""
        async with self._venue.lock("game", self.tournament.id):
            if self._connections or self._closed:
                return True
            tables = list(self.tables.values())
            if not await self._save() or any(table.unsaved for table in tables):
                return False
            if not self._connections:
                await self.close()
            return True


def tournament_to_resume(store: Store, path: Path) -> Path | None:
    """The tournament that this save resumes: itself, or the one that it is a game of."""
    try:
        game = read_outline(path)
    except SaveError:
        # A damaged tournament is reported as one. A match with a damaged summary may still replay.
        return path if is_tournament(path) else None
    if isinstance(game, Tournament):
        return path
    if not (game.night and store.holds(path) and store.path_for(game.night.id).exists()):
        return None
    tournament = store.path_for(game.night.id)
    # After a full disk, the tournament may have gone on past a game whose end was never written.
    finished = game.summary.winner is not None
    return (
        tournament
        if finished or game.night.save_id == _game_in_play(read_tournament(tournament))
        else None
    )


def _game_in_play(tournament: Tournament) -> str:
    return tournament.part(Fixture(tournament.draw.played, 0)).save_id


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
                translatable("It is not game {number} of this event."), number=dealt.night.game
            )
    return replace(record, seats=dealt.seats, id=dealt.id, night=dealt.night)
