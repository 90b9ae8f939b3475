"""What the host's commands share."""

import sys
from datetime import UTC, datetime
from typing import NamedTuple

import click

from forty_tui.cli.common import local_player
from forty_tui.cli.printing import print_json, print_text
from forty_tui.club import links, start_up
from forty_tui.club.archive import Archive
from forty_tui.club.database import Database, read_notes
from forty_tui.club.limits import ClubLimits
from forty_tui.club.links import LinkTo
from forty_tui.club.members import roll
from forty_tui.errors import SetupError, translatable
from forty_tui.storage.store import data_folder
from forty_tui.words.translator import Words

NO_CLUB = translatable(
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
            raise SetupError(NO_CLUB, folder=data_folder())
        # A host may be preparing for the first start, or may be in the wrong folder.
        if sys.stderr.isatty():
            click.echo(words.say(NO_CLUB, folder=data_folder()), err=True)
    return Folder(archive, database, words)


def iso_time(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")


def print_code(database: Database, leads_to: LinkTo, code: str, text: str | None) -> None:
    """With its link, if the club has an address. With no text, as JSON."""
    link = links.link(database.call(read_notes), leads_to, code)
    if text:
        print_text(text, link)
    else:
        print_json({"code": code, **({"link": link} if link else {})})
