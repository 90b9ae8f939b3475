"""The `forty` command. Each command imports a heavy layer only when it runs."""

from typing import Any

import click

from forty_tui.cli import coach, play, progressive, replay, rules, saves, serve
from forty_tui.cli.common import MANNER, local_player, need_terminal, run_app
from forty_tui.errors import FortyError
from forty_tui.words.reasons import report


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FortyError as error:
            raise click.ClickException(report(local_player().words, error)) from None


@click.group(
    cls=Commands,
    commands=[
        play.play,
        progressive.progressive,
        play.resume,
        saves.saves,
        rules.rules,
        replay.replay,
        coach.review,
        coach.arena,
        serve.serve,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="forty-tui")
@click.pass_context
def main(context: click.Context) -> None:
    """Play Forty (Cuarenta) and Forty Five. With no command, open the home screen."""
    if context.invoked_subcommand is None:
        need_terminal()
        run_app(local_player())


for command in (main, *main.commands.values()):
    command.params += MANNER
