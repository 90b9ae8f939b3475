"""What the host's commands share: the club's folder, and ways to print."""

import json
import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import click

from forty_tui.cli.common import in_columns, local_player
from forty_tui.club import start_up
from forty_tui.club.archive import Archive
from forty_tui.club.database import Database
from forty_tui.club.limits import ClubLimits
from forty_tui.club.members import roll
from forty_tui.errors import SetupError, translatable
from forty_tui.storage.store import data_folder
from forty_tui.storage.text import Row, as_csv
from forty_tui.words.translator import Words

csv_option = click.option("--csv", "in_csv", is_flag=True, help="Print them for a spreadsheet.")
_NO_CLUB = translatable(
    "There is no club in {folder} yet. If yours is elsewhere, set FORTY_HOME to it."
)


class Folder(NamedTuple):
    archive: Archive
    database: Database
    words: Words


def open_folder(needs_club: bool = False) -> Folder:
    archive = start_up.open_archive(data_folder() / "server", ClubLimits())
    database = archive.database
    click.get_current_context().call_on_close(database.close)
    words = local_player().words
    if not ((data_folder() / "ssh_host_key").exists() or database.call(roll.everyone)):
        if needs_club:
            raise SetupError(_NO_CLUB, folder=data_folder())
        # A host may be preparing for the first start, or may be in the wrong folder.
        if sys.stderr.isatty():
            click.echo(words.say(_NO_CLUB, folder=data_folder()), err=True)
    return Folder(archive, database, words)


def print_csv(rows: Iterable[Row]) -> None:
    click.echo(as_csv(rows).encode(), nl=False)


def iso_time(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    print_text(in_columns(rows))


def print_text(text: str) -> None:
    click.echo(text.encode())
