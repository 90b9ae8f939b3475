"""Puzzles."""

import click

from forty_tui.cli.common import show, with_player
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice, puzzle_game
from forty_tui.player.player import Player
from forty_tui.player.sheets import Activity


@click.command()
@click.argument("game")
@click.option("--daily", is_flag=True, help="Today's puzzle, which is the same for everyone.")
@with_player
async def puzzle(player: Player, game: str, daily: bool) -> int:
    """Find the best move. GAME is forty or forty-five."""
    run = (DailyRun if daily else Practice)(player, puzzle_game(game))
    return await show(player, Activity("puzzles", run))
