"""The `forty` command. Each command imports the screens only when it needs them."""

import sys
from typing import Any

import click

from forty_tui.errors import FortyError, SaveError, SetupError, later, quoted
from forty_tui.games.setup import set_up
from forty_tui.storage.format import LEVELS, Level
from forty_tui.storage.settings import SPEEDS, Speed
from forty_tui.storage.store import Store, data_folder
from forty_tui.table.player import Player
from forty_tui.table.table import Table
from forty_tui.words.reasons import report
from forty_tui.words.translator import Words


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FortyError as error:
            raise click.ClickException(report(Words(), error)) from None


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="forty-tui")
@click.pass_context
def main(context: click.Context) -> None:
    """Play Forty (Cuarenta) and Forty Five. With no command, open the home screen."""
    if context.invoked_subcommand is None:
        _need_terminal()
        _run(_player())


speed_option = click.option(
    "--speed", type=click.Choice(SPEEDS, case_sensitive=False), help="How fast the others play."
)


@main.command()
@click.argument("game")
@click.option("--players", type=int, help="Forty: 2 or 4. Forty Five: 2 to 6.")
@click.option("--preset", help="A named set of house rules.")
@click.option("--rule", "rules", multiple=True, metavar="NAME=VALUE", help="Set one house rule.")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), help="Your rivals.")
@click.option("--seed", type=int, help="Deal the same cards every time.")
@speed_option
def play(
    game: str,
    players: int | None,
    preset: str | None,
    rules: tuple[str, ...],
    level: Level | None,
    seed: int | None,
    speed: Speed | None,
) -> None:
    """Deal a game at once. GAME is forty or forty-five."""
    options = dict(map(_house_rule, rules))
    setup = set_up(game, players=players, preset=preset, options=options, seed=seed)
    _need_terminal()
    player = _player(speed)
    _run(player, player.new_table(setup, level))


@main.command()
@click.argument("save", required=False)
@speed_option
def resume(save: str | None, speed: Speed | None) -> None:
    """Go on with SAVE (a path, an id or a name), or with the latest unfinished game."""
    player = _player(speed)
    if save:
        path = player.store.find(save)
    elif latest := player.store.latest_unfinished():
        path = latest[0]
    else:
        raise SaveError(later("There is no unfinished game. Start one with: forty play forty"))
    table = player.resume(path)
    _need_terminal()
    _run(player, table)


def _house_rule(typed: str) -> tuple[str, str]:
    name, equals, value = typed.lower().partition("=")
    if not equals:
        raise SetupError(later("Write a house rule as NAME=VALUE, not {rule}."), rule=quoted(typed))
    return name.strip().replace("-", "_"), value.strip()


def _player(speed: Speed | None = None) -> Player:
    player = Player(Store(data_folder()))
    if speed:
        player.settings = player.settings.model_copy(update={"speed": speed})
    return player


def _need_terminal() -> None:
    # Textual reads keys from standard input and draws on standard error.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise SetupError(later("This needs a terminal. Over SSH, ask for one: ssh -t host forty"))


def _run(player: Player, table: Table | None = None) -> None:
    from forty_tui.ui.local import run_here

    sys.exit(run_here(player, table))
