"""What the commands share."""

import logging
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, get_args

import click

from forty_tui.bots.thinkers import Workers
from forty_tui.errors import SetupError, later, quoted
from forty_tui.storage.settings import SPEEDS, Speed
from forty_tui.storage.store import Store, data_folder
from forty_tui.storage.text import Language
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


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        context.meta[str(option.name)] = value


MANNER = [
    click.Option(
        ["--lang", "language"],
        type=click.Choice(get_args(Language), case_sensitive=False),
        expose_value=False,
        callback=_remember,
        help="English or Spanish; by default as the settings or the locale say.",
    ),
    click.Option(
        ["--plain"],
        is_flag=True,
        expose_value=False,
        callback=_remember,
        help="Lines of text, with cards named in words.",
    ),
]
"""Options that every command takes."""


def local_player(speed: Speed | None = None) -> Player:
    """The player, with whatever the command line asks for in place of their settings."""
    player = Player(Store(data_folder()), thinker=Workers(1))
    asked = click.get_current_context().meta
    for_now = {"speed": speed, "language": asked.get("language"), "plain": asked.get("plain")}
    player.settings = player.settings.model_copy(update={k: v for k, v in for_now.items() if v})
    player.meet(os.environ)
    return player


def has_terminal() -> bool:
    # Textual reads keys from standard input and draws on standard error.
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def need_terminal() -> None:
    if not has_terminal() and not local_player().plain:
        raise SetupError(
            later("This needs a terminal, or --plain. Over SSH, ask for one: ssh -t host forty")
        )


def run_app(
    player: Player, table: Table | None = None, page: "Callable[[], Page] | None" = None
) -> None:
    """Open at a table, or at home with this page on top."""
    # The player is told of every fault, and a log line would only spoil the screen.
    logging.getLogger().addHandler(logging.NullHandler())
    if player.plain:
        from forty_tui.ui.plain.local import run_plain

        run_plain(player, (lambda app: app.sit(lambda: table)) if table else None)
        return
    from forty_tui.ui.local import run_here

    sys.exit(run_here(player, table, page))
