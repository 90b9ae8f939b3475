"""Puzzles."""

from functools import partial

import click

from forty_tui.cli.common import need_terminal, show, with_player
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice, puzzle_game
from forty_tui.player.player import Player


@click.command()
@click.argument("game")
@click.option("--daily", is_flag=True, help="Today's puzzle, which is the same for everyone.")
@with_player
async def puzzle(player: Player, game: str, daily: bool) -> int:
    """Find the best move. GAME is forty or forty-five."""
    run = (DailyRun if daily else Practice)(player, puzzle_game(game))
    need_terminal(player)
    if player.plain:
        from forty_tui.ui.plain.puzzles import solve

        return await show(player, in_lines=partial(solve, run=run))
    from forty_tui.ui.screens.learn.puzzle import next_page

    page = await next_page(run)
    return await show(player, lambda: page)
