"""Going back through a game."""

import click

from forty_tui.cli.common import local_player, need_terminal, run_app
from forty_tui.words.transcript import transcript


@click.command()
@click.argument("save")
@click.option("--text", is_flag=True, help="Print the whole game instead.")
def replay(save: str, text: bool) -> None:
    """Step through SAVE: a path, or an id or name from `forty saves`."""
    player = local_player()
    replay = player.replay(player.library.find(save))
    if text:
        click.echo(transcript(player.words, replay.record, replay.seat).encode(), nl=False)
        return
    if player.plain:
        from forty_tui.ui.plain.local import run_plain
        from forty_tui.ui.plain.replay import step_through

        run_plain(player, lambda app: step_through(app.talk, replay))
        return
    need_terminal()
    from forty_tui.ui.screens.replay import ReplayScreen

    run_app(player, page=lambda: ReplayScreen(replay))
