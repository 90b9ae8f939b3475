"""The host's commands, on a club's folder."""

import json

from click.testing import CliRunner

from forty_tui.cli import main


def command(home, *words, status=0):
    run = CliRunner().invoke(main, ["club", *map(str, words)], env={"FORTY_HOME": str(home)})
    assert run.exit_code == status, run.output
    return json.loads(run.output) if "--json" in words else run.output
