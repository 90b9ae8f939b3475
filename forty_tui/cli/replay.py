"""Going back through a game."""

import click

from forty_tui.cli.common import run, show, show_lines
from forty_tui.player.player import Player


@click.command()
@click.argument("save")
@click.option("--text", is_flag=True, help="Print the whole game instead.")
def replay(save: str, text: bool) -> None:
    """Step through SAVE: a path, or an id or name from `forty saves`."""

    async def visit(player: Player) -> int | None:
        replay = await player.replay(player.library.find(save))
        if text:
            click.echo(replay.transcript().encode(), nl=False)
            return 0
        if player.plain:
            from forty_tui.ui.plain.replay import step_through

            return await show_lines(player, lambda console: step_through(console, replay))
        from forty_tui.ui.screens.replay import ReplayScreen

        return await show(player, lambda: ReplayScreen(replay))

    run(visit)
