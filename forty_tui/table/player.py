"""One person, with their own store, settings and language."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from forty_tui.bots.thinkers import Thinker
from forty_tui.errors import SaveError, later
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import Setup, set_up
from forty_tui.storage.claim import Claim
from forty_tui.storage.format import LOCAL, Level, Seat
from forty_tui.storage.record import Record, new_id
from forty_tui.storage.settings import Settings
from forty_tui.storage.store import Store
from forty_tui.table.replay import Replay
from forty_tui.table.seating import alone_at, own_seat, seat_bots
from forty_tui.table.table import Table
from forty_tui.words.translator import Words, language_of, words_in

if TYPE_CHECKING:
    from forty_tui.games.forty_five.hall import Hall
    from forty_tui.table.library import Library
    from forty_tui.table.night import Steward


class Player:
    remote = False
    """On a server, where no path is the player's to see or to write to."""

    def __init__(self, store: Store, person: str = LOCAL, thinker: Thinker | None = None) -> None:
        self.store = store
        self.person = person
        self.thinker = thinker or Thinker()
        self.environment: Mapping[str, str] = {}
        """That of the player's own terminal."""
        self.plain = False
        """Whether this visit is in lines of text."""
        self.read_settings()

    @property
    def words(self) -> Words:
        return words_in(self.settings.language or language_of(self.environment), self.plain)

    @property
    def name(self) -> str:
        return self.settings.name

    @cached_property
    def library(self) -> "Library":
        from forty_tui.table.library import Library

        return Library(self)

    def meet(self, environment: Mapping[str, str]) -> None:
        self.environment = environment
        self.plain = self.settings.plain or environment.get("TERM") == "dumb"

    def read_settings(self) -> None:
        self.settings = Settings()
        self.broken_settings: SaveError | None = None
        try:
            self.settings = self.store.read_settings()
        except SaveError as error:
            self.broken_settings = error

    def prefer(self, **changes: object) -> None:
        """Change settings, or raise SaveError. Valid ones hold for now even if not kept."""
        self.settings = self.settings.changed(changes)
        self.store.change_settings(changes)

    def usual_players(self, game: str) -> int:
        return self.settings.habit(game).players or GAMES[game].usual_players

    def usual_setup(self, game: str) -> Setup:
        """The game as the player last chose to play it."""
        options = self.settings.habit(game).options
        return set_up(game, players=self.usual_players(game), options=options)

    async def sit(self, open_table: Callable[[], Table | None], game: str = "") -> Table | None:
        """Run one of the ways to open a table below. `game` is its id, if others may open it."""
        return await asyncio.to_thread(open_table)

    async def leave(self, table: Table) -> None:
        await table.close()

    def returning_to(self) -> Path | None:
        """The game to go straight back to, after a lost connection."""
        return None

    def new_table(self, setup: Setup, level: Level | None = None) -> Table:
        game = setup.rules.name
        me = Seat(name=self.name, person=self.person)
        seats = seat_bots(setup, {0: me}, level or self.settings.habit(game).level)
        return self._table_for(Record(Match(setup), seats, self.words.game(game)))

    def resume(self, path: Path) -> Table:
        """Go on with a save. One from outside the store is copied, and never written to."""
        from forty_tui.table import night_door

        if night_path := night_door.night_behind(self.store, path):
            return self._resume_night(night_path)
        if not self.store.holds(path):
            return self._table_for(replace(self._mine(Record.read(path)), id=new_id(), night=None))
        claim = self.store.claim(path)
        try:
            return Table(self._mine(Record.read(path)), claim, self.thinker.choose)
        except SaveError:
            claim.release()
            raise

    # The night is imported when it is wanted, so that `forty play` deals without it.

    def start_night(self, hall: "Hall", level: Level | None = None) -> Table:
        from forty_tui.table import night_door

        return night_door.start(self, hall, level)

    def next_table(self, steward: "Steward") -> Table:
        """The player's table for the night's next game."""
        from forty_tui.table import night_door

        return night_door.next_table(self, steward)

    def _resume_night(self, path: Path) -> Table:
        from forty_tui.table import night_door

        return night_door.resume(self, path)

    def claim_new(self, save_id: str) -> Claim:
        """The right to write a save that does not exist yet."""
        return self.store.claim(self.store.path_for(save_id))

    def replay(self, path: Path) -> Replay:
        return Replay(Record.read(path), self.person)

    def play_on(self, record: Record, moves: int, seat: int) -> Table:
        """A practice game from this point of a finished one, with the same decks."""
        original = record.match
        if not original.finished or not original.moves:
            raise SaveError(later("Only a finished game with moves in it can be played on from."))
        kept = original.moves[: min(moves, len(original.moves) - 1)]
        match = Match.replayed(original.setup, original.decks, kept)
        seats = alone_at(record.seats, seat, self.person)
        return self._table_for(Record(match, seats, record.title, practice=True))

    def _table_for(self, record: Record) -> Table:
        return Table(record, self.claim_new(record.id), self.thinker.choose)

    def unfinished(self, record: Record) -> Record:
        if record.match.finished:
            raise SaveError(later("That game is finished. It can be replayed."))
        return record

    def _mine(self, record: Record) -> Record:
        """The record with this player in their seat, and bots for anyone else who played in it."""
        seats = alone_at(record.seats, own_seat(record, self.person), self.person)
        return replace(self.unfinished(record), seats=seats)
