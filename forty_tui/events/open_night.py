"""Starting or resuming a night. Both wait for the disk, and give the player's table."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.errors import SaveError, later
from forty_tui.events.hall import SIDES, Hall
from forty_tui.events.names import NAMES
from forty_tui.events.night import OURS, Night, is_night, read_outline
from forty_tui.events.night_table import NightTable, NightWriter
from forty_tui.games.chance import random_for
from forty_tui.games.match import Match
from forty_tui.storage.files import reading
from forty_tui.storage.format import Level, Occupant
from forty_tui.storage.record import Record, new_id
from forty_tui.storage.store import Store
from forty_tui.storage.text import TITLE_LENGTH
from forty_tui.table.seating import PARTNER_LEVEL
from forty_tui.words.translator import Words


@dataclass(frozen=True)
class Entrant:
    """The one person in a night."""

    person: str
    store: Store
    words: Words
    workers: WorkerPool

    def start(self, hall: Hall, level: Level, name: str) -> NightTable:
        self.store.check_room_for_night(hall.games + 1)
        others = [other for other in NAMES if other.casefold() != name.casefold()]
        names = [name, *random_for(hall.seed, "crowd", 0).sample(others, 2 * hall.pairs - 1)]
        pairs = tuple(zip(names[::2], names[1::2], strict=True))
        night = Night(hall, pairs, level, self.words.say("Progressive night"))
        with self.store.claim_new(night.id).released_on_error() as claim:
            return self._table(NightWriter(night, claim))

    def resume(self, path: Path) -> NightTable:
        night = _unfinished(Night.read(path))
        if path.resolve() == self.store.path_for(night.id).resolve():
            with self.store.claim(path).released_on_error() as claim:
                # Read again, now that nobody else can be writing it.
                return self._table(NightWriter(Night.read(path), claim))
        # A night from elsewhere goes on under a new id, with the game in play if that is beside it.
        game, copy = path.with_name(f"{night.next_game.save_id}.json"), replace(night, id=new_id())
        record = _saved_game(game, copy, self.person) if game.exists() else None
        with self.store.claim_new(copy.id).released_on_error() as claim:
            return self._table(NightWriter(copy, claim), record)

    def _table(self, writer: NightWriter, record: Record | None = None) -> NightTable:
        night = _unfinished(writer.night)
        path = self.store.path_for(night.next_game.save_id)
        if path.exists():
            with self.store.claim(path).released_on_error() as claim:
                record = _saved_game(path, night, self.person)
        else:
            record, claim = record or self._new_game(night), self.store.claim_new(path.stem)
        return NightTable(record, claim, self.workers, writer, partial(self._table, writer))

    def _new_game(self, night: Night) -> Record:
        part, (table, _) = night.next_game, night.hall.seat_of(OURS)
        title = self.words.say("Game {number}, {night}", night=night.title, number=part.game)
        match, seats = Match(night.hall.setup(table)), _seats(night, self.person)
        return Record(match, seats, title[:TITLE_LENGTH], id=part.save_id, night=part)


def night_to_resume(store: Store, path: Path) -> Path | None:
    """The night that resuming this save brings back: itself, or the one that it is a game of."""
    try:
        game = read_outline(path)
    except SaveError:
        # A damaged night is reported as one. A match with a damaged summary may still replay.
        return path if is_night(path) else None
    if isinstance(game, Night):
        return path
    if not (game.night and store.holds(path) and store.path_for(game.night.id).exists()):
        return None
    night = store.path_for(game.night.id)
    # After a full disk, the night may have gone on past a game whose end was never written.
    finished = game.summary.winner is not None
    return night if finished or game.night == Night.read(night).next_game else None


def _unfinished(night: Night) -> Night:
    if night.finished:
        raise SaveError(later("That night is over. Its games can be replayed."))
    return night


def _saved_game(path: Path, night: Night, person: str) -> Record:
    """The night's next game, as far as it has gone."""
    record, seats, part = Record.read(path), _seats(night, person), night.next_game
    setup = night.hall.setup(night.hall.seat_of(OURS)[0])
    found = record.match.setup
    with reading(path):
        if (found.rules, found.players, found.options) != (setup.rules, len(seats), setup.options):
            raise SaveError(later("It is not game {number} of this night."), number=part.game)
    return replace(record, seats=seats, id=part.save_id, night=part)


def _seats(night: Night, person: str) -> tuple[Occupant, ...]:
    table, _ = night.hall.seat_of(OURS)
    pairs = night.hall.seatings[-1][table]

    def seat(pair: int, member: int) -> Occupant:
        name = night.pairs[pair][member]
        if pair != OURS:
            return Occupant(name=name, bot=night.level)
        return (
            Occupant(name=name, bot=PARTNER_LEVEL) if member else Occupant(name=name, person=person)
        )

    return tuple(seat(pairs[n % SIDES], n // SIDES) for n in range(2 * SIDES))
