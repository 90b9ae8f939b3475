"""Going back through a game."""

import click

from forty_tui.cli.common import show, with_player
from forty_tui.player.player import Player
from forty_tui.player.sheets import Activity


@click.command()
@click.argument("save")
@click.option("--text", is_flag=True, help="Print the whole game instead.")
@with_player
async def replay(player: Player, save: str, text: bool) -> int:
    """Step through SAVE: a path, or an id or name from `forty saves`."""
    game = await player.replay(player.library.find(save))
    if text:
        click.echo(game.transcript().encode(), nl=False)
        return 0
    return await show(player, Activity("replay", game))
