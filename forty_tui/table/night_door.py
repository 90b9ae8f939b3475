"""The ways into a progressive night. Each waits for the disk, and gives the player's table."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from forty_tui.errors import FortyError, SaveError, later
from forty_tui.games.chance import luck
from forty_tui.games.forty_five.hall import GAME, SIDES, Hall
from forty_tui.games.match import Match
from forty_tui.storage.files import reading
from forty_tui.storage.format import Level, Seat
from forty_tui.storage.night import OURS, Night
from forty_tui.storage.record import Record, is_night, new_id, read_heading
from forty_tui.storage.store import Store
from forty_tui.storage.text import TITLE_LENGTH
from forty_tui.table.night import NightTable, Steward
from forty_tui.table.seating import PARTNER_LEVEL
from forty_tui.table.table import Table
from forty_tui.words.crowd import CROWD
from forty_tui.words.translator import Words

if TYPE_CHECKING:
    from forty_tui.table.player import Player


def start(player: "Player", hall: Hall, level: Level | None) -> Table:
    night = _new_night(player.words, hall, level or player.settings.habit(GAME).level, player.name)
    return _first_table(player, Steward(night, player.claim_new(night.id)))


def resume(player: "Player", path: Path) -> Table:
    night = _unfinished(Night.read(path))
    if path.resolve() != player.store.path_for(night.id).resolve():
        return _copy(player, night, path.parent)
    claim = player.store.claim(path)
    try:
        # Read again, now that nobody else can be writing it.
        return player.next_table(Steward(Night.read(path), claim))
    except FortyError:
        claim.release()
        raise


def next_table(player: "Player", steward: Steward) -> Table:
    night = _unfinished(steward.night)
    path = player.store.path_for(night.next_game.save_id)
    if not path.exists():
        record = _new_game(player.words, night, player.person)
        return NightTable(record, player.claim_new(record.id), player.thinker, steward)
    claim = player.store.claim(path)
    try:
        return NightTable(_saved_game(path, night, player.person), claim, player.thinker, steward)
    except SaveError:
        claim.release()
        raise


def night_behind(store: Store, path: Path) -> Path | None:
    """The night that resuming this save brings back: itself, or the one that it is a game of."""
    if is_night(path):
        return path
    try:
        game = read_heading(path)
    except SaveError:
        return None
    if not (game.night and store.holds(path) and store.path_for(game.night.id).exists()):
        return None
    night = store.path_for(game.night.id)
    # After a full disk, the night may have gone on past a game whose end was never written.
    return night if game.finished or game.night == Night.read(night).next_game else None


def _unfinished(night: Night) -> Night:
    if night.finished:
        raise SaveError(later("That night is over. Its games can be replayed."))
    return night


def _first_table(player: "Player", steward: Steward) -> Table:
    try:
        return player.next_table(steward)
    except FortyError:
        steward.release()
        raise


def _copy(player: "Player", night: Night, folder: Path) -> Table:
    """A night from elsewhere goes on under a new id, with the game in play if that is beside it."""
    game, copy = folder / f"{night.next_game.save_id}.json", replace(night, id=new_id())
    record = _saved_game(game, copy, player.person) if game.exists() else None
    steward = Steward(copy, player.claim_new(copy.id))
    if record:
        return NightTable(record, player.claim_new(record.id), player.thinker, steward)
    return _first_table(player, steward)


def _new_night(words: Words, hall: Hall, level: Level, name: str) -> Night:
    crowd = [other for other in CROWD if other.casefold() != name.casefold()]
    names = [name, *luck(hall.seed, "crowd", 0).sample(crowd, 2 * hall.pairs - 1)]
    pairs = tuple(zip(names[::2], names[1::2], strict=True))
    return Night(hall, pairs, level, words.say("Progressive night"))


def _new_game(words: Words, night: Night, person: str) -> Record:
    part, (table, _) = night.next_game, night.hall.seat_of(OURS)
    title = words.say("Game {number}, {night}", night=night.title, number=part.game)
    match = Match(night.hall.setup(table))
    return Record(match, _seats(night, person), title[:TITLE_LENGTH], id=part.save_id, night=part)


def _saved_game(path: Path, night: Night, person: str) -> Record:
    """The night's next game, as far as it has gone."""
    record, seats, part = Record.read(path), _seats(night, person), night.next_game
    setup = night.hall.setup(night.hall.seat_of(OURS)[0])
    found = record.match.setup
    with reading(path):
        if (found.rules, found.players, found.options) != (setup.rules, len(seats), setup.options):
            raise SaveError(later("It is not game {number} of this night."), number=part.game)
    return replace(record, seats=seats, id=part.save_id, night=part)


def _seats(night: Night, person: str) -> tuple[Seat, ...]:
    table, _ = night.hall.seat_of(OURS)
    pairs = night.hall.seatings[-1][table]

    def seat(pair: int, member: int) -> Seat:
        name = night.pairs[pair][member]
        if pair != OURS:
            return Seat(name=name, bot=night.level)
        return Seat(name=name, bot=PARTNER_LEVEL) if member else Seat(name=name, person=person)

    return tuple(seat(pairs[n % SIDES], n // SIDES) for n in range(2 * SIDES))
