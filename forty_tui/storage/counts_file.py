"""The counts of saves from before summaries had them. The file spares replaying those again."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

from forty_tui.errors import SaveError
from forty_tui.storage.counts import Counts
from forty_tui.storage.files import read_json, validated, write_atomically
from forty_tui.storage.format import Model
from forty_tui.storage.store import Store

FILE = "counts.json"


class _File(Model):
    format: Literal[1] = 1
    saves: dict[str, Counts]


def read_counts(store: Store) -> dict[str, Counts]:
    with suppress(OSError, SaveError):
        return validated(_File, read_json(store.root / FILE)).saves
    return {}


def write_counts(store: Store, counts: Mapping[str, Counts]) -> None:
    with suppress(OSError, SaveError):
        write_atomically(store.root / FILE, _File(saves=dict(counts)).model_dump_json() + "\n")
