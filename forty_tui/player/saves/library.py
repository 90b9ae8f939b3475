"""All that a player can do with saved games. Every method may wait for the disk."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice, starmap
from pathlib import Path
from typing import NamedTuple

from forty_tui import shipped
from forty_tui.errors import FortyError, SaveError, listed, quoted, translatable
from forty_tui.games.registry import GAMES
from forty_tui.player.replay import Replay
from forty_tui.player.saves.entry import BadFile, Entry, Listed, Tally, TournamentEntry
from forty_tui.storage.counting import what_counts
from forty_tui.storage.files import without_folder, write_new, writing
from forty_tui.storage.format import LEVELS, Heading, seat_of
from forty_tui.storage.record import Record
from forty_tui.storage.save_lock import SaveLock
from forty_tui.storage.store import Store, files_in
from forty_tui.storage.text import TITLE_LENGTH, plain
from forty_tui.table.seating import own_seat, rivals_level
from forty_tui.table.venue import SharedResults, Venue
from forty_tui.tournaments.saved import as_json, is_tournament, read_outline, read_tournament
from forty_tui.tournaments.tournament import Fixture, Tournament
from forty_tui.words.narrators import marked
from forty_tui.words.transcript import transcript
from forty_tui.words.translator import Words, words_in

Saved = Listed | str | Path
"""A line of the list, the id of one of the player's saves, or a file from the command line."""

LONGEST_PATH = 1000
LATEST_TIMESTAMP = datetime(3000, 1, 1, tzinfo=UTC).timestamp()


class Export(NamedTuple):
    transcript: str
    finished: bool
    """Found by playing the moves again, whatever the summary claims."""
    name: str
    """A name for its files, without the ending."""


class Library:
    def __init__(self, store: Store, person: str, remote: bool, venue: Venue) -> None:
        self._store = store
        self._person = person
        self._remote = remote
        self._venue = venue
        self._last_listing: dict[tuple[str, int, int, int], Listed] = {}
        """The last listing, so that the next one reads only the files that have changed."""

    def path_of(self, save: Saved) -> Path:
        if isinstance(save, Entry) and save.example:
            return shipped.EXAMPLES / f"{save.id}.json"
        name = save.id if isinstance(save, Listed) else save
        path = name if isinstance(name, Path) else self._store.path_for(name)
        if self._remote and not (path.parent == self._store.saves or self._store.is_shared(path)):
            raise FortyError(translatable("That game is not among yours."))
        return path

    def saves(self, most: int | None = None) -> list[Listed]:
        """Every save, or the few that were written last; the last played comes first."""
        found = {}
        for path, stat in self._store.files()[:most]:
            key = path.name, stat.st_ino, stat.st_ctime_ns, stat.st_size
            found[key] = self._last_listing.get(key) or self._line_for(path, stat)
        if most is None:
            self._last_listing = found
        return sorted(
            self._with_unsaved(found.values()), key=lambda entry: entry.updated, reverse=True
        )

    def examples(self) -> list[Listed]:
        return sorted(self._lines_in(shipped.EXAMPLES), key=lambda entry: entry.id)

    def latest_unfinished(self, among: int | None = None) -> Entry | TournamentEntry | None:
        entries = self._with_unsaved(starmap(self._line_for, self._store.files()[:among]))
        readable = (entry for entry in entries if not isinstance(entry, BadFile))
        # Slow games have their own lines at home.
        quick = (entry for entry in readable if not (isinstance(entry, Entry) and entry.slow))
        return next((entry for entry in quick if entry.state == "unfinished"), None)

    def count(self, up_to: int) -> int:
        own = len([*islice(self._store.saves.glob("*.json"), up_to)])
        return min(len(self._store.files()), up_to) if self._remote else own

    def record(self, saves: Iterable[Listed]) -> list[Tally]:
        """The wins and losses among these, for each game and level that has any."""
        own, shared = self._counted(saves)
        count = Counter((entry.game, entry.level, entry.state) for entry in own)
        for game, won, lost, _ in shared:
            count.update({(game, None, "won"): won, (game, None, "lost"): lost})
        tallies = (
            Tally(game, level, count[game, level, "won"], count[game, level, "lost"])
            for game in GAMES
            for level in (*LEVELS, None)
        )
        return [tally for tally in tallies if tally.won or tally.lost]

    def purse(self, saves: Iterable[Listed]) -> int:
        """Euro of play money, won and lost on the rubbers among these."""
        own, shared = self._counted(saves)
        return sum(results.money for results in shared) + sum(
            GAMES[entry.game].winnings(len(entry.scores), won=entry.state == "won")
            for entry in own
            if entry.games_won
        )

    def find(self, wanted: str, examples: bool = True) -> Path:
        """The save that a path, an id or a name stands for. Only the command line may ask."""
        if os.path.isfile(path := Path(os.path.expanduser(wanted))):
            return path
        name = wanted.strip().casefold()
        for folder in (self._store.saves, shipped.EXAMPLES) if examples else (self._store.saves,):
            if os.path.isfile(path := folder / f"{name}.json"):
                return path
            entries = (entry for entry in self._lines_in(folder) if not isinstance(entry, BadFile))
            found = [e for e in entries if name in (e.id.casefold(), e.title.casefold())]
            if len(found) > 1:
                raise SaveError(
                    translatable("Several saves are called {name}. Give an id: {ids}."),
                    name=quoted(wanted),
                    ids=listed(plain(entry.id) for entry in found[:8]),
                )
            if found:
                return self.path_of(found[0])
        raise SaveError(translatable("There is no file or saved game {name}."), name=quoted(wanted))

    def rename(self, save: Saved, title: str) -> None:
        path, title = self.path_of(save), plain(title)
        if not 0 < len(title) <= TITLE_LENGTH:
            raise SaveError(translatable("A name has 1 to {most} characters."), most=TITLE_LENGTH)
        with self._locked(path) as (save_lock, record), writing(path):
            before = path.stat()
            if isinstance(record, Tournament):
                save_lock.write(as_json(replace(record, title=title)))
            else:
                save_lock.write(replace(record, title=title).as_json())
            # Continue offers the file written last, and a new name is not a move.
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def delete(self, save: Saved) -> None:
        """A tournament's games go before it, so that a deletion cut short can be repeated."""
        with self._locked(path := self.path_of(save)) as (save_lock, saved):
            if isinstance(saved, Tournament) and saved.id == path.stem:
                for game in self._games_of(saved):
                    self.delete(game)
            self._store.delete(path, save_lock)
        self._forget_review(path.stem)

    def replay(self, save: Saved, words: Words) -> Replay:
        return Replay(self._read(save), self._person, words, self._venue.workers)

    def tournament(self, entry: TournamentEntry) -> Tournament:
        """With the bots' games, which a list leaves out."""
        with _without_folders():
            return read_tournament(self.path_of(entry))

    def replay_fixture(
        self, tournament: Tournament, fixture: Fixture, title: str, words: Words
    ) -> Replay:
        """Any finished game of a tournament, whoever played it."""
        game = tournament.part(fixture).save_id
        with _without_folders():
            if not (record := tournament.bots_game(fixture, title)):
                if not (tournament.code or 0 in tournament.teams_at(fixture)):
                    raise FortyError(translatable("Only the result of that game was kept."))
                record = self._venue.read_shared(game) if tournament.code else self._read(game)
        if tournament.code and not record.match.finished:
            raise FortyError(translatable("That game was not played to its end."))
        return Replay(record, self._person, words, self._venue.workers)

    def export(self, save: Saved, words: Words) -> Export:
        with _without_folders():
            record = self._read(save)
        text = transcript(words, record, own_seat(record, self._person))
        return Export(text, record.match.finished, f"{record.match.rules.name}-{record.id}")

    def write_transcript(self, export: Export, to: str) -> str:
        """Write it to a new file, and give that file's full name."""
        return self.write_text(to, export.transcript.rstrip("\n") + "\n")

    def write_save(self, save: Saved, to: str) -> str:
        return self.write_text(to, self.game_file(save))

    def game_file(self, save: Saved) -> str:
        with _without_folders():
            record = self._read(save)
        if not record.match.finished:
            raise SaveError(
                translatable("This game is not finished, and its file shows every hand.")
            )
        return record.as_json()

    def write_text(self, typed: str, text: str) -> str:
        if self._remote:
            raise SaveError(translatable("Files cannot be written from here. Copy the transcript."))
        if not typed.strip() or not typed.isprintable():
            raise SaveError(translatable("Give a name for the file."))
        target = Path(os.path.abspath(os.path.expanduser(typed.strip())))
        write_new(target, text)
        return plain(str(target))

    def _forget_review(self, save_id: str) -> None:
        from forty_tui.player.progress.kept_reviews import KeptReviews
        from forty_tui.storage.progress_file import ProgressFile

        KeptReviews(self._store, self._remote).forget(save_id)
        # The game is gone in any case, and a fault in the progress is told where that is shown.
        with suppress(FortyError):
            if save_id in (progress := ProgressFile(self._store)).read().reviews:
                progress.change([lambda kept: kept.forget_game(save_id)])

    def _counted(self, saves: Iterable[Listed]) -> tuple[list[Entry], list[SharedResults]]:
        """The matches won or lost, practice aside. A club keeps those of shared tables itself."""
        shared = self._venue.shared_results(self._person)
        entries = (each for each in saves if isinstance(each, Entry) and not each.practice)
        own = [
            e for e in entries if e.state in ("won", "lost") and (shared is None or not e.shared)
        ]
        return own, shared or []

    def _read(self, save: Saved) -> Record:
        """A game that is waiting to be saved is ahead of its file, if it has one."""
        path = self.path_of(save)
        record = self._unsaved().get(path) or Record.read(path)
        if self._store.is_shared(path) and self._person not in record.people:
            raise FortyError(translatable("That game is not among yours."))
        return record.as_seen_by(self._person)

    def _unsaved(self) -> dict[Path, Record]:
        """Games that are in memory, waiting for room on the disk."""
        return {self._store.path_for(t.id): t.record for t in self._venue.unsaved_of(self._person)}

    def _with_unsaved(self, on_disk: Iterable[Listed]) -> Iterator[Listed]:
        unsaved = {record.id: record for record in self._unsaved().values()}
        yield from (self._entry(record.as_save(), record.id) for record in unsaved.values())
        yield from (entry for entry in on_disk if entry.id not in unsaved)

    def _lines_in(self, folder: Path) -> Iterator[Listed]:
        return starmap(self._line_for, files_in(folder))

    def _games_of(self, tournament: Tournament) -> list[Path]:
        """Those that can be read. A damaged file is never deleted."""
        paths = []
        for game in (
            tournament.part(Fixture(round_, 0)) for round_ in range(tournament.draw.rounds)
        ):
            path = self._store.path_for(game.save_id)
            with suppress(SaveError):
                if Record.read(path).night == game:
                    paths.append(path)
        return paths

    def _line_for(self, path: Path, stat: os.stat_result) -> Listed:
        save_id = path.stem
        try:
            heading = read_outline(path)
        except SaveError as error:
            written = datetime.fromtimestamp(min(max(stat.st_mtime, 0), LATEST_TIMESTAMP), UTC)
            return BadFile(save_id, written, without_folder(error))
        if isinstance(heading, Tournament):
            return TournamentEntry(save_id, heading.updated, heading.title, heading.public)
        return self._entry(
            heading, save_id, path.parent == shipped.EXAMPLES, self._store.is_shared(path)
        )

    def _entry(
        self, heading: Heading, save_id: str, example: bool = False, shared: bool = False
    ) -> Entry:
        seats, summary = heading.seats, heading.summary
        mine, shared = seat_of(seats, self._person), shared or bool(heading.table)
        outcome = None if mine is None or example else what_counts(heading).outcomes[mine]
        return Entry(
            id=save_id,
            updated=heading.updated,
            title=heading.title,
            game=heading.setup.game,
            names=tuple(marked(words_in("en"), each) if shared else each.name for each in seats),
            seat=None if example else mine,
            level=rivals_level(seats, len(summary.scores), mine or 0),
            scores=tuple(summary.scores),
            games_won=tuple(summary.games_won) if heading.several_games else None,
            winner=summary.winner,
            practice=heading.practice,
            example=example,
            night=heading.night.id if heading.night else None,
            state=outcome or ("finished" if heading.how_ended else "unfinished"),
            shared=shared,
            slow=bool(heading.table and heading.table.slow),
            turn=summary.turn,
            others=tuple(each.name for n, each in enumerate(seats) if each.person and n != mine),
            counts=tuple(summary.counts),
        )

    @contextmanager
    def _locked(self, path: Path) -> Iterator[tuple[SaveLock, Record | Tournament]]:
        """The right to change a save: one that is the player's own, not in play, and sound."""
        if not self._store.holds(path):
            raise SaveError(translatable("Only your own games can be renamed or deleted."))
        unsaved = self._unsaved().values()
        if any(path.stem in (each.id, each.night and each.night.id) for each in unsaved):
            raise SaveError(
                translatable("That game is not saved yet. Try again once the disk has room.")
            )
        with _without_folders():
            save_lock = self._store.lock(path)
            try:
                yield save_lock, read_tournament(path) if is_tournament(path) else Record.read(path)
            finally:
                save_lock.release()


@contextmanager
def _without_folders() -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        raise without_folder(error) from None
