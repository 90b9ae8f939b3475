"""Starting a game, and going on with one."""

import click

from forty_tui.cli.common import (
    house_rules,
    local_player,
    need_terminal,
    run_app,
    speed_option,
    table_options,
)
from forty_tui.errors import SaveError, later
from forty_tui.games.registry import GAME_NAMES
from forty_tui.games.setup import set_up
from forty_tui.storage.format import LEVELS, Level
from forty_tui.storage.settings import Speed


@click.command(help=f"Deal a game at once. GAME is {GAME_NAMES}.")
@click.argument("game")
@table_options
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
    options = house_rules(rules)
    setup = set_up(game, players=players, preset=preset, options=options, seed=seed)
    need_terminal()
    player = local_player(speed)
    run_app(player, player.new_table(setup, level))


@click.command()
@click.argument("save", required=False)
@speed_option
def resume(save: str | None, speed: Speed | None) -> None:
    """Go on with SAVE (a path, an id or a name), or with the latest unfinished game."""
    player = local_player(speed)
    if save:
        path = player.store.find(save)
    elif latest := player.store.latest_unfinished():
        path = latest[0]
    else:
        raise SaveError(later("There is no unfinished game. Start one with: forty play forty"))
    table = player.resume(path)
    need_terminal()
    run_app(player, table)
