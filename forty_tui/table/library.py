"""All that a player can do with saved games. Every method may wait for the disk."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from forty_tui import shipped
from forty_tui.errors import SaveError, later
from forty_tui.games.registry import GAMES
from forty_tui.storage.claim import Claim
from forty_tui.storage.entry import BadFile, Entry, Listed, NightEntry, Tally
from forty_tui.storage.files import without_folder, write_new, writing
from forty_tui.storage.format import LEVELS, seat_of
from forty_tui.storage.night import Night
from forty_tui.storage.record import Record, is_night, read_outline
from forty_tui.storage.store import files_in
from forty_tui.storage.text import TITLE_LENGTH, plain
from forty_tui.table.seating import own_seat, rivals_level
from forty_tui.words.transcript import transcript

if TYPE_CHECKING:
    from forty_tui.table.player import Player

LAST_TIME = datetime(3000, 1, 1, tzinfo=UTC).timestamp()


class Export(NamedTuple):
    transcript: str
    finished: bool
    """Found by playing the moves again, whatever the summary claims."""
    name: str
    """A name for its files, without the ending."""


class Library:
    def __init__(self, player: "Player") -> None:
        self.player = player
        self._known: dict[tuple[str, int, int, int], Listed] = {}
        """The last listing, so that the next one reads only the files that have changed."""

    def saves(self, most: int | None = None) -> list[Listed]:
        """Every save, or the few that were written last; the last played comes first."""
        folder, found = self.player.store.saves, {}
        for name, stat in files_in(folder)[:most]:
            key = name, stat.st_ino, stat.st_ctime_ns, stat.st_size
            found[key] = self._known.get(key) or self._listed(folder / name, stat)
        if most is None:
            self._known = found
        return sorted(found.values(), key=lambda entry: entry.updated, reverse=True)

    def examples(self) -> list[Listed]:
        return [
            self._listed(shipped.EXAMPLES / name, stat, example=True)
            for name, stat in sorted(files_in(shipped.EXAMPLES))
        ]

    def record(self, saves: Iterable[Listed]) -> list[Tally]:
        """The wins and losses among these, for each game and level that has any."""
        count = Counter((entry.game, entry.level, entry.state) for entry in _counted(saves))
        tallies = (
            Tally(game, level, count[game, level, "won"], count[game, level, "lost"])
            for game in GAMES
            for level in (*LEVELS, None)
        )
        return [tally for tally in tallies if tally.won or tally.lost]

    def purse(self, saves: Iterable[Listed]) -> int:
        """Euro of play money, won and lost on the rubbers among these."""
        return sum(
            GAMES[entry.game].winnings(len(entry.scores), won=entry.state == "won")
            for entry in _counted(saves)
            if entry.games_won
        )

    def find(self, text: str) -> Path:
        """A save, or else an example. It takes any path too, so it is not for remote players."""
        return self.player.store.find(text, shipped.EXAMPLES)

    def rename(self, path: Path, title: str) -> None:
        title = plain(title)
        if not 0 < len(title) <= TITLE_LENGTH:
            raise SaveError(later("A name has 1 to {most} characters."), most=TITLE_LENGTH)
        with self._claimed(path) as (claim, record), writing(path):
            before = path.stat()
            claim.write(replace(record, title=title).as_json())
            # Continue offers the file written last, and a new name is not a move.
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def delete(self, path: Path) -> None:
        """A night goes with its games, and last, so that a deletion cut short can be repeated."""
        with self._claimed(path) as (claim, saved):
            if isinstance(saved, Night) and saved.id == path.stem:
                for game in self._games_of(saved):
                    self.delete(game)
            claim.delete()

    def export(self, path: Path) -> Export:
        with self._discreetly():
            record = Record.read(path)
        name = f"{record.match.rules.name}-{record.id}"
        return Export(self._transcript(record), record.match.finished, name)

    def write_transcript(self, path: Path, to: str) -> str:
        """Write it to a new file, and give that file's full name."""
        target = self._target(to)
        write_new(target, self._transcript(Record.read(path)).rstrip("\n") + "\n")
        return plain(str(target))

    def write_save(self, path: Path, to: str) -> str:
        target, record = self._target(to), Record.read(path)
        if not record.match.finished:
            raise SaveError(later("This game is not finished, and its file shows every hand."))
        write_new(target, record.as_json())
        return plain(str(target))

    def _games_of(self, night: Night) -> list[Path]:
        """Those that can be read. A damaged file is never deleted."""
        paths = []
        for game in map(night.game, range(1, night.hall.games + 1)):
            path = self.player.store.path_for(game.save_id)
            with suppress(SaveError):
                if Record.read(path).night == game:
                    paths.append(path)
        return paths

    def _listed(self, path: Path, stat: os.stat_result, example: bool = False) -> Listed:
        save_id = plain(path.stem)
        try:
            heading = read_outline(path)
        except SaveError as error:
            written = datetime.fromtimestamp(min(max(stat.st_mtime, 0), LAST_TIME), UTC)
            return BadFile(path, save_id, written, without_folder(error))
        if isinstance(heading, Night):
            return NightEntry(path, save_id, heading.updated, heading.title, heading)
        seats, summary = heading.seats, heading.summary
        mine = seat_of(seats, self.player.person)
        return Entry(
            path=path,
            id=save_id,
            updated=heading.updated,
            title=heading.title,
            game=heading.setup.game,
            names=tuple(seat.name for seat in seats),
            seat=None if example else mine,
            level=rivals_level(seats, len(summary.scores), mine or 0),
            scores=tuple(summary.scores),
            games_won=tuple(summary.games_won) if heading.several_games else None,
            winner=summary.winner,
            practice=heading.practice,
            example=example,
            night=heading.night.id if heading.night else None,
        )

    def _transcript(self, record: Record) -> str:
        return transcript(self.player.words, record, own_seat(record, self.player.person))

    def _target(self, typed: str) -> Path:
        if self.player.remote:
            raise SaveError(later("Files cannot be written from here. Copy the transcript."))
        if not typed.strip() or not typed.isprintable():
            raise SaveError(later("Give a name for the file."))
        return Path(os.path.abspath(os.path.expanduser(typed.strip())))

    def _claim(self, path: Path) -> Claim:
        if not self.player.store.holds(path):
            raise SaveError(later("Only your own games can be renamed or deleted."))
        return self.player.store.claim(path)

    @contextmanager
    def _claimed(self, path: Path) -> Iterator[tuple[Claim, Record | Night]]:
        """The right to change a save: one that is the player's own, not in play, and sound."""
        with self._discreetly():
            claim = self._claim(path)
            try:
                yield claim, Night.read(path) if is_night(path) else Record.read(path)
            finally:
                claim.release()

    @contextmanager
    def _discreetly(self) -> Iterator[None]:
        try:
            yield
        except SaveError as error:
            raise without_folder(error) from None


def _counted(saves: Iterable[Listed]) -> Iterator[Entry]:
    """The matches that the player won or lost in earnest. Nobody has a seat in an example."""
    for entry in saves:
        if isinstance(entry, Entry) and not entry.practice and entry.state in ("won", "lost"):
            yield entry
