"""The `forty` command. Each command imports a heavy layer only when it runs."""

from importlib import import_module
from typing import Any

import click

from forty_tui.cli.common import COMMON_OPTIONS, local_player, show, with_player
from forty_tui.cli.help import ARGUMENTS, TranslatedContext, translate_help
from forty_tui.errors import FortyError

MODULES = {
    "play": "play",
    "progressive": "play",
    "knockout": "play",
    "resume": "play",
    "saves": "saves",
    "replay": "saves",
    "review": "coach",
    "puzzle": "coach",
    "rules": "rules",
    "serve": "serve",
    "club": "club",
    "arena": "coach",
}
"""Each command's module, which is imported when the command is asked for."""


class Commands(click.Group):
    context_class = TranslatedContext

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[ARGUMENTS] = tuple(args)
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in MODULES and cmd_name not in self.commands:
            command = getattr(import_module(f"{__name__}.{MODULES[cmd_name]}"), cmd_name)
            command.params += COMMON_OPTIONS
            translate_help(command)
            self.add_command(command)
        return self.commands.get(cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FortyError as error:
            raise click.ClickException(local_player().report(error)) from None


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="forty-tui")
@click.pass_context
def main(context: click.Context) -> None:
    """Play Forty (Cuarenta) and Forty Five. With no command, open the home screen."""
    if context.invoked_subcommand is None:
        with_player(show)()


main.params += COMMON_OPTIONS
