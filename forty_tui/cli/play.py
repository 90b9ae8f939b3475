"""Starting a game or an event, and going on with one."""

from typing import Any

import click

from forty_tui.cli.common import (
    house_rules,
    knockout_options,
    need_terminal,
    show,
    table_options,
    with_player,
)
from forty_tui.errors import SaveError, translatable
from forty_tui.games.registry import GAME_NAMES
from forty_tui.games.setup import set_up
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
async def play(
    player: Player,
    game: str,
    players: int | None,
    preset: str | None,
    rules: tuple[str, ...],
    level: Level | None,
    seed: int | None,
) -> int:
    setup = set_up(game, players=players, preset=preset, options=house_rules(rules), seed=seed)
    need_terminal(player)
    await player.deal(setup, level)
    return await show(player)


@click.command()
@click.option("--tables", type=int, help="Tables in the hall: 2 to 30, usually 12.")
@click.option("--games", type=int, help="Games in the night: 1 to 50, usually 16.")
@level_option
@seed_option
@speed_option
@with_player
async def progressive(player: Player, level: Level | None, **hall_options: Any) -> int:
    """Play a progressive night of Forty Five, where the winners move on."""
    from forty_tui.tournaments.progressive import Progressive

    hall = Progressive(**{name: value for name, value in hall_options.items() if value is not None})
    need_terminal(player)
    await player.start_tournament(hall, level)
    return await show(player)


@click.command()
@click.option("--sides", type=int, default=8, help="Sides in the draw: 4 to 64, usually 8.")
@knockout_options
@level_option
@seed_option
@speed_option
@with_player
async def knockout(
    player: Player,
    sides: int,
    players: int | None,
    preset: str | None,
    rules: tuple[str, ...],
    level: Level | None,
    seed: int | None,
) -> int:
    """Play a Forty knockout, where the losers of each match are out."""
    from forty_tui.tournaments.bracket import Bracket

    options = set_up(Bracket.game, preset=preset, options=house_rules(rules)).options.model_dump()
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
