"""Starting a progressive night."""

import click

from forty_tui.cli.common import need_terminal, run, show, speed_option
from forty_tui.events.hall import Hall
from forty_tui.player.player import Player
from forty_tui.storage.format import LEVELS, Level
from forty_tui.storage.settings import Speed


@click.command()
@click.option("--tables", type=int, help="Tables in the hall: 2 to 30, usually 12.")
@click.option("--games", type=int, help="Games in the night: 1 to 50, usually 16.")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), help="Your rivals.")
@click.option("--seed", type=int, help="Deal the same cards every time.")
@speed_option
def progressive(
    tables: int | None,
    games: int | None,
    level: Level | None,
    seed: int | None,
    speed: Speed | None,
) -> None:
    """Play a progressive night of Forty Five, where the winners move on."""
    hall = Hall(
        Hall.tables if tables is None else tables, Hall.games if games is None else games, seed
    )

    async def visit(player: Player) -> int | None:
        need_terminal(player)
        await player.start_night(hall, level)
        return await show(player)

    run(visit, speed)
