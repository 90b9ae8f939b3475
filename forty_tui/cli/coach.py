"""The arena, the review and the puzzles."""

import os
import sys
from typing import Any

import click

from forty_tui.cli.common import (
    asked_setup,
    has_terminal,
    local_player,
    show,
    table_options,
    with_player,
)
from forty_tui.cli.printing import (
    json_option,
    print_json,
    print_text,
)
from forty_tui.coach.arena import MOST_HANDS, Contest, Standing
from forty_tui.coach.review import Review
from forty_tui.errors import translatable
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice, puzzle_game
from forty_tui.player.player import Player
from forty_tui.player.sheets import Activity
from forty_tui.words.advice import correction, written_report
from forty_tui.words.claims import reason
from forty_tui.words.narrator import Narrator

SPLIT = "par", "cards", "own_play", "partners_play", "rivals_play", "conceding", "result"


@click.command()
@click.argument("game")
@click.argument("bot")
@click.argument("rival")
@table_options
@click.option(
    "--games",
    type=click.IntRange(1, 1_000_000),
    default=120,
    show_default=True,
    help="How many to play.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="That of the first deal.")
@click.option("--jobs", type=click.IntRange(1, 60), help="Processes; by default one for each core.")
@json_option
def arena(
    bot: str, rival: str, games: int, seed: int, jobs: int | None, as_json: bool, **table: Any
) -> None:
    """Play BOT on one side against RIVAL on all the others.

    Each is random, beginner, regular, expert, solver (Forty for two), or module:Class for your own.
    """
    setup = asked_setup(**table)
    name, par = setup.rules.name, 1 / len(setup.scores)
    contest = Contest(name, setup.players, setup.options.model_dump(), (bot, rival), seed)
    outcomes, hidden = contest.run(games, jobs), not sys.stderr.isatty()
    with click.progressbar(outcomes, games, show_pos=True, file=sys.stderr, hidden=hidden) as bar:
        standing = Standing(list(bar))
    low, high = standing.interval
    if as_json:
        result = {
            "game": name,
            "players": setup.players,
            "bots": [bot, rival],
            "seed": seed,
            "games": standing.games,
            "given_up": standing.given_up,
            "wins": standing.won,
            "win_rate": standing.rate,
            "interval": [low, high],
            "par": par,
            "median_move_ms": standing.milliseconds,
        }
        print_json(result)
        return
    say, times = local_player().words.say, zip((bot, rival), standing.milliseconds, strict=True)
    tally = {"bot": bot, "won": standing.won, "games": standing.games, "game": name, "rival": rival}
    rates = {"rate": standing.rate or 0, "low": low, "high": high, "par": par}
    lines = [
        say("{bot} won {won} of {games} games of {game} against {rival}", **tally),
        say("{rate:.1%} (95% interval {low:.1%} to {high:.1%}; par {par:.1%})", **rates),
        say("Median move: {times}", times=", ".join(f"{who} {ms:.2f} ms" for who, ms in times)),
    ]
    if count := standing.given_up:
        given_up = translatable("{count} more were given up after {most} hands a game")
        lines.append(say(given_up, count=count, most=MOST_HANDS))
    print_text(*lines)


@click.command()
@click.argument("save")
@json_option
@with_player
async def review(player: Player, save: str, as_json: bool) -> int:
    """The coach's report on a finished game: on screen, or as text when piped."""
    on_screen = has_terminal() and not as_json and not player.plain
    if not on_screen:
        # With no screen to keep alive, a worker process would only add its own start to the wait.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        player = local_player()
    replay = await player.replay(player.library.find(save))
    if replay.finished and on_screen:
        return await show(player, Activity("review", replay))
    with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        report = await player.review(
            replay,
            None if bar.hidden else lambda so_far: bar.update(round(100 * so_far.done) - bar.pos),
            "split" if as_json else "slips",
        )
    if fault := player.progress.new_fault():
        click.echo(player.report(fault), err=True)
    narrator = replay.narrator(to_viewed_seat=True)
    if as_json:
        print_json(_review_fields(narrator, report))
    else:
        print_text(written_report(narrator, report))
    return 0


@click.command()
@click.argument("game")
@click.option("--daily", is_flag=True, help="Today's puzzle, which is the same for everyone.")
@with_player
async def puzzle(player: Player, game: str, daily: bool) -> int:
    """Find the best move. GAME is forty or forty-five."""
    run = (DailyRun if daily else Practice)(player, puzzle_game(game))
    return await show(player, Activity("puzzles", run))


def _review_fields(narrator: Narrator[Any], report: Review) -> dict[str, object]:
    return {
        "seat": report.seat,
        "won": report.won,
        "accuracy": report.accuracy,
        "split": {part: getattr(report, part) for part in SPLIT},
        "chances": report.chances(),
        "choices": [
            {
                "number": verdict.question.number,
                "move": verdict.question.move,
                "chance": verdict.chance,
                "loss": verdict.loss,
                "grade": verdict.grade,
                "best": verdict.values.choice,
                "reason": reason(narrator, verdict.question.view, verdict.better),
                "moves": [
                    {"move": each.move, "chance": each.chance, "answer": each.answer}
                    for each in correction(narrator, verdict).moves
                ],
            }
            for verdict in report.choices
        ],
    }
