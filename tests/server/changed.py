"""The `forty` command, after the changes that are pickled in the file that is named first."""

import pickle
import sys
from pathlib import Path

from forty_tui.__main__ import main
from forty_tui.server.terminal.environment import pin_environment


def run(changes, *arguments):
    # A change that imports Textual must find the environment as the command would leave it.
    pin_environment()
    for change in pickle.loads(Path(changes).read_bytes()):
        change()
    sys.argv[1:] = arguments
    main()


if __name__ == "__main__":
    run(*sys.argv[1:])
