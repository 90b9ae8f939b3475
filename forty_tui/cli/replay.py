"""Going back through a game."""

import click

from forty_tui.cli.common import show, with_player
from forty_tui.player.player import Player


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
    if player.plain:
        from forty_tui.ui.plain.replay import step_through

        return await show(player, in_lines=lambda console: step_through(console, game))
    from forty_tui.ui.screens.play.replay import ReplayScreen

    return await show(player, lambda: ReplayScreen(game))
