"""What the commands share."""

import asyncio
import logging
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import wraps
from typing import Any, NoReturn, TypeVar, get_args

import click

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.errors import LogFormatter, SaveError, SetupError, quoted, translatable
from forty_tui.games.setup import Setup, set_up
from forty_tui.player.person import Person, Preferences, Terminal
from forty_tui.player.player import Player
from forty_tui.player.sheets import Next
from forty_tui.storage.settings import Speed
from forty_tui.storage.store import Store, data_folder
from forty_tui.storage.text import Language
from forty_tui.table.venue import Venue

F = TypeVar("F", bound=Callable[..., Any])


def _rule_options(about_players: str, about_preset: str, command: F) -> F:
    for option in (
        click.option(
            "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="Set a house rule."
        ),
        click.option("--preset", help=about_preset),
        click.option("--players", type=int, help=about_players),
    ):
        command = option(command)
    return command


def table_options(command: F) -> F:
    presets = "House rules: classic, quito (Forty) or rubber (the others)."
    return _rule_options("Forty: 2 or 4. The others: 2 to 6.", presets, command)


def event_options(command: F) -> F:
    players = "In a knockout's matches: 4, in pairs, or 2, singly."
    presets = "House rules: classic, quito (Forty) or rubber (the others)."
    return _rule_options(players, presets, command)


def house_rules(typed: tuple[str, ...]) -> dict[str, str]:
    rules = {}
    for rule in typed:
        name, equals, value = rule.lower().partition("=")
        if not equals:
            message = translatable("Write a house rule as NAME=VALUE, not {rule}.")
            raise SetupError(message, rule=quoted(rule))
        rules[name.strip().replace("-", "_")] = value
    return rules


def asked_setup(game: str, rules: tuple[str, ...], **others: Any) -> Setup:
    """From a command's `table_options`."""
    return set_up(game, options=house_rules(rules), **others)


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        context.meta[str(option.name)] = value


COMMON_OPTIONS = [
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


def local_player(speed: Speed | None = None, venue: Venue | None = None) -> Player:
    """The player, with whatever the command line asks for in place of their settings."""
    store, asked = Store(data_folder()), click.get_current_context().meta
    overrides = {"speed": speed, "language": asked.get("language"), "plain": asked.get("plain")}
    preferences = Preferences(store, {name: value for name, value in overrides.items() if value})
    return Player(Person(), preferences, Terminal(os.environ), store, venue or Venue(WorkerPool(0)))


def has_terminal() -> bool:
    # Textual reads keys from standard input and draws on standard error.
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def need_terminal(player: Player) -> None:
    if not has_terminal() and not player.plain:
        raise SetupError(
            translatable(
                "This needs a terminal, or --plain. Over SSH, ask for one: ssh -t host forty"
            )
        )


def with_player(visit: Callable[..., Awaitable[int]]) -> Callable[..., NoReturn]:
    """Run a coroutine as a command. It gets the player and the options, and gives the status."""

    async def main(speed: Speed | None = None, **options: object) -> int:
        venue = Venue(WorkerPool(1))
        try:
            status = await visit(local_player(speed, venue), **options)
        finally:
            unsaved = await venue.close()
        if unsaved:
            raise SaveError(translatable("Your last moves were not saved. {cause}"), cause=unsaved)
        return status

    @wraps(visit)
    def command(**options: Any) -> NoReturn:
        log = _LogFile(data_folder() / "forty.log", encoding="utf-8", delay=True)
        log.setFormatter(LogFormatter())
        logging.getLogger().addHandler(log)
        sys.exit(asyncio.run(main(**options)))

    return command


async def show(player: Player, first: Next = None) -> int:
    """The app, at the player's seat or at home. `first` goes on top, or in plain mode instead."""
    need_terminal(player)
    if player.plain:
        from forty_tui.ui.plain.app import PlainApp
        from forty_tui.ui.plain.streams import StandardStreams

        await PlainApp(player, StandardStreams()).run(first)
        return 0
    from forty_tui.ui.local import run_here

    return await run_here(player, first)


class _LogFile(logging.FileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        # On a full disk the player is told of the fault itself, which is enough.
        with suppress(OSError):
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        pass
