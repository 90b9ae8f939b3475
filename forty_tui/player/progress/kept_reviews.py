"""The searches of a player's latest reviews, kept so that a second look needs none."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from forty_tui.bots.forty.facts import FortyFacts
from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.facts import TrickFacts
from forty_tui.errors import SaveError
from forty_tui.games.rules import Family
from forty_tui.storage.files import private_folder, remove_old_temp_files, write_atomically
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store, files_in

MOST_KEPT = 10
"""Files, each of one seat in one game."""

Searches = dict[int, MoveValues]
"""By the number of the move."""


class KeptReviews:
    """Only a cache, so no fault of the disk is reported. Every method waits for the disk."""

    def __init__(self, store: Store, remote: bool) -> None:
        self._store, self._remote, self._folder = store, remote, store.root / "reviews"

    def read(self, record: Record, seat: int) -> Searches:
        with suppress(OSError, ValueError):
            text = self._path(record, seat).read_text(encoding="utf-8")
            body = text.partition("\n")[2].removesuffix("}\n")
            if text == _sealed(record, body):
                kind = FortyFacts if record.match.rules.family is Family.FORTY else TrickFacts
                facts = _adapter(dict[str, kind])  # type: ignore[valid-type]
                return {
                    number: replace(values, facts=facts.validate_python(values.facts))
                    for number, values in _adapter(Searches).validate_json(body).items()
                }
        return {}

    def write(self, record: Record, seat: int, searches: Mapping[int, MoveValues]) -> None:
        # A guest who has only watched has no folder, and is not given one for this.
        if self._remote and not self._store.root.is_dir():
            return
        with suppress(OSError, SaveError):
            self._store.make_folder()
            remove_old_temp_files(private_folder(self._folder))
            body = _adapter(Searches).dump_json(searches).decode()
            write_atomically(self._path(record, seat), _sealed(record, body))
            for path, _ in files_in(self._folder)[MOST_KEPT:]:
                path.unlink()

    def forget(self, save_id: str) -> None:
        for path, _ in files_in(self._folder):
            if path.stem.rpartition(".")[0] == save_id:
                with suppress(OSError):
                    path.unlink()

    def _path(self, record: Record, seat: int) -> Path:
        return self._folder / f"{record.id}.{seat}.json"


def _sealed(record: Record, body: str) -> str:
    """The seal fits only this release, this game and these very figures."""
    game = record.as_save().model_dump_json(include={"setup", "decks", "moves"})
    seal = hashlib.sha256(f"{version('forty-tui')}{game}{body}".encode()).hexdigest()
    return f'{{"seal": "{seal}", "searches":\n{body}}}\n'


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
