"""The arena and the review."""

import json
import sys
from typing import Any

import click

from forty_tui.cli.common import (
    has_terminal,
    house_rules,
    json_option,
    local_player,
    show,
    table_options,
    with_player,
)
from forty_tui.coach.review import Review
from forty_tui.errors import translatable
from forty_tui.games.setup import set_up
from forty_tui.player.player import Player
from forty_tui.player.sheets import Activity
from forty_tui.words.advice import correction, reason, written_report
from forty_tui.words.narrator import Narrator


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
    game: str,
    bot: str,
    rival: str,
    players: int | None,
    preset: str | None,
    rules: tuple[str, ...],
    games: int,
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play BOT on one side against RIVAL on all the others.

    Each is random, beginner, regular, expert, solver (Forty for two), or module:Class for your own.
    """
    from forty_tui.coach.arena import MOST_HANDS, Contest, Standing

    setup = set_up(game, players=players, preset=preset, options=house_rules(rules))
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
        click.echo(json.dumps(result, indent=2))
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
    click.echo("\n".join(lines).encode())


@click.command()
@click.argument("save")
@json_option
@with_player
async def review(player: Player, save: str, as_json: bool) -> int:
    """The coach's report on a finished game: on screen, or as text when piped."""
    replay = await player.replay(player.library.find(save))
    if replay.finished and has_terminal() and not as_json and not player.plain:
        return await show(player, Activity("review", replay))
    with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        report = await player.review(replay, lambda share: bar.update(round(100 * share) - bar.pos))
    if fault := player.progress.new_fault():
        click.echo(player.report(fault), err=True)
    narrator = replay.narrator(to_viewed_seat=True)
    if as_json:
        click.echo(json.dumps(_review_fields(narrator, report), indent=2))
    else:
        click.echo(written_report(narrator, report).encode())
    return 0


def _review_fields(narrator: Narrator[Any], report: Review) -> dict[str, object]:
    return {
        "seat": report.seat,
        "won": report.won,
        "accuracy": report.accuracy,
        "split": {
            part: getattr(report, part)
            for part in (
                "par",
                "cards",
                "own_play",
                "partners_play",
                "rivals_play",
                "conceding",
                "result",
            )
        },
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
