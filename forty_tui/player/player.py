"""One person at one terminal, and how they come to a seat."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from forty_tui.bots.worker_pool import Queue
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.games.match import Match
from forty_tui.games.setup import Setup, set_up
from forty_tui.player.calls import Calls
from forty_tui.player.person import Person, Preferences, Terminal
from forty_tui.player.play.seat import Seat
from forty_tui.player.replay import Replay
from forty_tui.signal import Signal
from forty_tui.storage.files import without_folder
from forty_tui.storage.format import Level, Occupant
from forty_tui.storage.record import Record, new_id
from forty_tui.storage.settings import Settings
from forty_tui.storage.store import Store
from forty_tui.table.seating import alone_at, own_seat, seat_bots
from forty_tui.table.table import Table
from forty_tui.table.venue import Opener, RunningTournament, Venue, open_already
from forty_tui.tasks import one_at_a_time
from forty_tui.words.reasons import report
from forty_tui.words.translator import Words, language_of, words_in

# These are imported when they are wanted, so that `forty play` deals without them.
if TYPE_CHECKING:
    from forty_tui.bots.move_values import MoveValues
    from forty_tui.coach.review import Review, Scope
    from forty_tui.player.progress.own_progress import OwnProgress
    from forty_tui.player.saves.library import Library, Saved
    from forty_tui.player.tournaments.place import TournamentPlace
    from forty_tui.tournaments.draw import Draw
    from forty_tui.tournaments.own import Entrant


class Player:
    def __init__(
        self,
        person: Person,
        preferences: Preferences,
        terminal: Terminal,
        store: Store,
        venue: Venue,
    ) -> None:
        self.terminal = terminal
        self.remote = terminal.address is not None
        """On a server, where no path is the player's to see or to write to."""
        self.plain = terminal.lines_only or preferences.settings.plain
        """Whether this visit is in lines of text."""
        self.renamed = Signal()
        self.rung = Signal()
        """Fires for a bell, or in a browser a sound."""
        self.seat: Seat | None = None
        self.tournament: TournamentPlace | None = None
        """With no seat, they are in its hall."""
        self.calls = Calls(venue, self)
        self._table: Table | None = None
        self.lock = asyncio.Lock()
        """Held for a change of place. Leaving waits too, so nobody is seated after they go."""
        self._venue = venue
        self.workers = venue.workers
        self.become(person, preferences, store)

    def become(self, person: Person, preferences: Preferences, store: Store) -> None:
        """Change who the player is, as they do by typing a code."""
        self.person, self.preferences, self._store = person, preferences, store
        vars(self).pop("library", None)
        vars(self).pop("progress", None)

    @property
    def id(self) -> str:
        return self.person.id

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def words(self) -> Words:
        language = self.settings.language or language_of(self.terminal.environment)
        return words_in(language, self.plain)

    @property
    def name(self) -> str:
        return (self.settings.name or self.person.name)[: self._venue.name_length]

    @cached_property
    def library(self) -> "Library":
        from forty_tui.player.saves.library import Library

        return Library(self._store, self.id, self.remote, self._venue)

    @cached_property
    def progress(self) -> "OwnProgress":
        from forty_tui.player.progress.own_progress import OwnProgress

        return OwnProgress(self._store, self.id, self._venue)

    def prefer(self, **changes: object) -> None:
        if "name" in changes and self.person.silenced:
            raise FortyError(translatable("A host has silenced you, so your name stays as it is."))
        self.preferences.change(changes)
        if "name" in changes:
            self.renamed.fire()

    async def rename(self, name: str) -> None:
        await self._venue.check_name(self.id, name)
        self.prefer(name=name)

    def prefer_if_possible(self, **changes: object) -> None:
        """For choices that are remembered in passing. They hold for this visit in any case."""
        try:
            self.prefer(**changes)
        except SaveError as error:
            self.preferences.fault = error

    def ring(self) -> None:
        if self.settings.alerts and self.remote:
            self.rung.fire()

    def report(self, error: FortyError) -> str:
        return report(self.words, without_folder(error) if self.remote else error)

    def link_to(self, replay: Replay) -> str:
        """Empty unless it is a public game, of a club that browsers can reach."""
        return self._venue.link_to_game(replay.public_id) if replay.public_id else ""

    def usual_setup(self, game: str) -> Setup:
        """The game as the player last chose to play it."""
        usual = self.settings.for_game(game)
        return set_up(game, players=usual.players, options=usual.options)

    async def deal(self, setup: Setup, level: Level | None = None) -> Seat:
        game, me = setup.rules.name, Occupant(name=self.name, person=self.id)
        seats = seat_bots(setup, {0: me}, level or self.settings.for_game(game).level)
        return await self.sit_at_new(Record(Match(setup), seats, self.words.game(game)))

    @one_at_a_time
    async def resume(self, save: "Saved", finished_too: bool = False) -> Seat | None:
        """None if it is a tournament, and there is no game of theirs in play."""
        return await self._resume(self.library.path_of(save), finished_too)

    @one_at_a_time
    async def start_tournament(self, draw: "Draw", level: Level | None = None) -> Seat | None:
        """As the one entrant, among bots."""
        self._venue.check_tables(self.id, self._table)
        rivals = level or self.settings.for_game(draw.game).level
        return await self._attend(await self._entrant().start(draw, rivals, self.name))

    @one_at_a_time
    async def attend(self, live: RunningTournament, watch: Table | None = None) -> Seat | None:
        """At their own table if it is in play, or else at the one to watch or in the hall."""
        return await self._attend(live, watch)

    @one_at_a_time
    async def go_to_hall(self) -> None:
        await self._change_table(None, self.tournament)

    async def play_on(self, replay: Replay, at: int) -> Seat:
        """A practice game from this stop of a finished one, with the same decks."""
        return await self.sit_at_new(await asyncio.to_thread(replay.practice_from, at))

    async def replay(self, save: "Saved") -> Replay:
        return await asyncio.to_thread(self.library.replay, save, self.words)

    async def review(
        self,
        replay: Replay,
        so_far: Callable[["Review"], object] | None = None,
        scope: "Scope" = "chart",
    ) -> "Review":
        """If it is of their own play in one of their saves, it adds to their progress."""
        from forty_tui.player.progress.kept_reviews import KeptReviews
        from forty_tui.player.progress.reviewed import note_review

        review = await replay.review(so_far, scope, KeptReviews(self._store, self.remote))
        record = replay.own_game()
        if record is not None and await asyncio.to_thread(self._store.path_for(record.id).exists):
            await self.progress.change(partial(note_review, record, review))
        return review

    async def weigh(self, puzzle: Match) -> "MoveValues":
        """The longest search that a review would make of the move to come, from its seat's view."""
        from forty_tui.coach.review import OWN_EFFORT

        view, seed = puzzle.view(puzzle.turn), len(puzzle.moves) + 1
        return await self._venue.workers.rate(Queue.HINT, view, seed, OWN_EFFORT)

    @one_at_a_time
    async def sit(self, opener: Opener) -> Seat:
        """Leave any table for this one. If it will not open, stay."""
        seat = await self._change_table(opener)
        assert seat
        return seat

    @one_at_a_time
    async def leave(self, dropped: bool = False) -> None:
        """`dropped` says that the player did not ask to go, and so should come back here."""
        await self._change_table(None, dropped=dropped)

    async def _attend(self, live: RunningTournament, watch: Table | None = None) -> Seat | None:
        from forty_tui.player.tournaments.place import TournamentPlace

        place = TournamentPlace.at(live, self, self._venue)
        await place.arrive()
        table = live.table_for(self.id) or watch
        try:
            return await self._change_table(open_already(table) if table else None, place)
        except FortyError:
            await place.leave()
            raise

    async def _change_table(
        self,
        opener: Opener | None,
        tournament: "TournamentPlace | None" = None,
        dropped: bool = False,
    ) -> Seat | None:
        venue, left, left_tournament = self._venue, self._table, self.tournament
        self._table = table = await venue.enter(self.id, opener, left) if opener else None
        if table and not tournament and left_tournament and left_tournament.has(table):
            tournament = left_tournament
        if self.seat:
            self.seat.stand_up("away" if dropped else "left")
        self.seat = _seat_class(table)(table, self, venue.workers) if table else None
        self.tournament = tournament
        self.calls.note_place(table, tournament.id if tournament else "")
        if tournament:
            tournament.note_table(table)
        if left:
            await venue.leave(self.id, left)
        if left_tournament and left_tournament is not tournament:
            await left_tournament.leave()
        if left or table or left_tournament:
            own = left.id if left and left.seat_of(self.id) is not None else None
            game = own or (left_tournament.id if left_tournament else None)
            await venue.remember_game(self.id, self._store, game if dropped else None)
        return self.seat

    async def _resume(self, path: Path, finished_too: bool) -> Seat | None:
        from forty_tui.tournaments.own import tournament_to_resume

        in_store = path.parent == self._store.saves or self._store.is_shared(path)
        if in_store and (live := self._venue.tournament_of(self.id, path.stem)):
            return await self._attend(live)

        def find_event() -> Path | None:
            if self.remote and not (self._store.holds(path) and path.exists()):
                raise FortyError(translatable("That game is not among yours."))
            return tournament_to_resume(self._store, path)

        table = self._venue.find(self.id, path.stem)
        in_memory = table and not (table.record.night and table.finished)
        if not in_memory and (tournament := await asyncio.to_thread(find_event)):
            self._venue.check_tables(self.id, self._table)
            return await self._attend(await self._entrant().resume(tournament))
        return await self._change_table(
            Opener(partial(self._open_saved, path, finished_too), path.stem)
        )

    async def sit_at_new(self, record: Record) -> Seat:
        return await self.sit(Opener(lambda: self._new_table(record)))

    def _new_table(self, record: Record) -> Table:
        return Table(record, self._store.lock_new(record.id), self._venue.workers.choose)

    def _open_saved(self, path: Path, finished_too: bool) -> Table:
        """A save from outside the store is copied, and never written to."""
        if shared := self._venue.open_shared(path, self.id, finished_too):
            return shared
        if not self._store.holds(path):
            return self._new_table(replace(self._read_as_own(path), id=new_id(), night=None))
        with self._store.lock(path).released_on_error() as save_lock:
            record = Record.read(path) if finished_too else None
            own = record if record and record.over else self._read_as_own(path)
            return Table(own, save_lock, self._venue.workers.choose)

    def _read_as_own(self, path: Path) -> Record:
        """With this player in their seat, and bots for anyone else who played in it."""
        record = Record.read_unfinished(path)
        seats = alone_at(record.seats, own_seat(record, self.id), self.id)
        return replace(record, seats=seats, table=None, gave_up=[], by_bot=[])

    def _entrant(self) -> "Entrant":
        from forty_tui.tournaments.own import Entrant

        return Entrant(self.id, self._store, self.words, self._venue)


def _seat_class(table: Table) -> type[Seat]:
    if type(table) is Table:
        return Seat
    from forty_tui.player.play.shared_seat import SharedSeat

    return SharedSeat
