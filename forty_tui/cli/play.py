"""Starting a game or an event, and going on with one."""

from typing import Any

import click

from forty_tui.cli.common import (
    asked_setup,
    event_options,
    need_terminal,
    show,
    table_options,
    with_player,
)
from forty_tui.errors import SaveError, translatable
from forty_tui.games.registry import GAME_NAMES
from forty_tui.player.player import Player
from forty_tui.storage.format import LEVELS, Level
from forty_tui.storage.settings import SPEEDS

level_option = click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), help="Your rivals."
)
seed_option = click.option("--seed", type=int, help="Deal the same cards every time.")
speed_option = click.option(
    "--speed", type=click.Choice(SPEEDS, case_sensitive=False), help="How fast the others play."
)


@click.command(help=f"Deal a game at once. GAME is {GAME_NAMES}.")
@click.argument("game")
@table_options
@level_option
@seed_option
@speed_option
@with_player
async def play(player: Player, level: Level | None, **table: Any) -> int:
    setup = asked_setup(**table)
    need_terminal(player)
    await player.deal(setup, level)
    return await show(player)


@click.command()
@click.option("--tables", type=int, help="Tables in the hall: 2 to 30, usually 12.")
@click.option("--games", type=int, help="Games in the night: 1 to 50, usually 16.")
@click.option("--game", default="45", help="45 or 25.")
@click.option("--rule", "rules", multiple=True, metavar="NAME=VALUE", help="Set a house rule.")
@level_option
@seed_option
@speed_option
@with_player
async def progressive(
    player: Player, level: Level | None, game: str, rules: tuple[str, ...], **asked: Any
) -> int:
    """Play a progressive night of Forty Five or Twenty Five, where the winners move on."""
    from forty_tui.tournaments.progressive import Progressive

    setup, given = asked_setup(game, rules), {n: v for n, v in asked.items() if v is not None}
    draw = Progressive(game=setup.rules.name, options=setup.options.model_dump(), **given)
    need_terminal(player)
    await player.start_tournament(draw, level)
    return await show(player)


@click.command()
@click.option("--sides", type=int, default=8, help="Sides in the draw: 4 to 64, usually 8.")
@event_options
@level_option
@seed_option
@speed_option
@with_player
async def knockout(
    player: Player, sides: int, level: Level | None, seed: int | None, **table: Any
) -> int:
    """Play a Forty knockout, where the losers of each match are out."""
    from forty_tui.tournaments.bracket import Bracket

    players = table.pop("players")
    options = asked_setup(Bracket.game, **table).options.model_dump()
    bracket = Bracket(sides, Bracket.players if players is None else players, options, seed=seed)
    need_terminal(player)
    await player.start_tournament(bracket, level)
    return await show(player)


@click.command()
@click.argument("save", required=False)
@speed_option
@with_player
async def resume(player: Player, save: str | None) -> int:
    """Go on with SAVE (a path, an id or a name), or with the latest unfinished game."""
    library = player.library
    found = library.find(save, examples=False) if save else library.latest_unfinished()
    if found is None:
        raise SaveError(
            translatable("There is no unfinished game. Start one with: forty play forty")
        )
    await player.resume(found)
    return await show(player)
