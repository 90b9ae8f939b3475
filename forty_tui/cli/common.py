"""What the commands share."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from forty_tui.errors import SetupError, later
from forty_tui.storage.settings import SPEEDS, Speed
from forty_tui.storage.store import Store, data_folder
from forty_tui.table.player import Player
from forty_tui.table.table import Table

if TYPE_CHECKING:
    from forty_tui.ui.screens.page import Page

speed_option = click.option(
    "--speed", type=click.Choice(SPEEDS, case_sensitive=False), help="How fast the others play."
)


def local_player(speed: Speed | None = None) -> Player:
    player = Player(Store(data_folder()))
    if speed:
        player.settings = player.settings.changed({"speed": speed})
    return player


def has_terminal() -> bool:
    # Textual reads keys from standard input and draws on standard error.
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def need_terminal() -> None:
    if not has_terminal():
        raise SetupError(later("This needs a terminal. Over SSH, ask for one: ssh -t host forty"))


def run_app(
    player: Player, table: Table | None = None, page: "Callable[[], Page] | None" = None
) -> None:
    """Open at a table, or at home with this page on top."""
    from forty_tui.ui.local import run_here

    sys.exit(run_here(player, table, page))
