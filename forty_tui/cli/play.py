"""Starting a game, and going on with one."""

import click

from forty_tui.cli.common import (
    house_rules,
    need_terminal,
    run,
    show,
    speed_option,
    table_options,
)
from forty_tui.errors import SaveError, later
from forty_tui.games.registry import GAME_NAMES
from forty_tui.games.setup import set_up
from forty_tui.player.player import Player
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

    async def visit(player: Player) -> int | None:
        need_terminal(player)
        await player.deal(setup, level)
        return await show(player)

    run(visit, speed)


@click.command()
@click.argument("save", required=False)
@speed_option
def resume(save: str | None, speed: Speed | None) -> None:
    """Go on with SAVE (a path, an id or a name), or with the latest unfinished game."""

    async def visit(player: Player) -> int | None:
        library = player.library
        found = library.find(save, examples=False) if save else library.latest_unfinished()
        if found is None:
            raise SaveError(later("There is no unfinished game. Start one with: forty play forty"))
        await player.resume(found)
        return await show(player)

    run(visit, speed)
