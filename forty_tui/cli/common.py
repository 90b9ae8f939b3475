"""What the commands share."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from forty_tui.bots.thinkers import Workers
from forty_tui.errors import SetupError, later, quoted
from forty_tui.storage.settings import SPEEDS, Speed
from forty_tui.storage.store import Store, data_folder
from forty_tui.table.player import Player
from forty_tui.table.table import Table

if TYPE_CHECKING:
    from forty_tui.ui.screens.page import Page

F = TypeVar("F", bound=Callable[..., Any])

speed_option = click.option(
    "--speed", type=click.Choice(SPEEDS, case_sensitive=False), help="How fast the others play."
)


def table_options(command: F) -> F:
    for option in (
        click.option(
            "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="Set a house rule."
        ),
        click.option(
            "--preset", help="House rules: classic, quito (Forty) or rubber (the others)."
        ),
        click.option("--players", type=int, help="Forty: 2 or 4. The others: 2 to 6."),
    ):
        command = option(command)
    return command


def house_rules(typed: tuple[str, ...]) -> dict[str, str]:
    rules = {}
    for rule in typed:
        name, equals, value = rule.lower().partition("=")
        if not equals:
            message = later("Write a house rule as NAME=VALUE, not {rule}.")
            raise SetupError(message, rule=quoted(rule))
        rules[name.strip().replace("-", "_")] = value
    return rules


def local_player(speed: Speed | None = None) -> Player:
    player = Player(Store(data_folder()), thinker=Workers(1))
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
