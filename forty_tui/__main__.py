"""Where the `forty` command starts."""

import atexit
import gc
import os

from forty_tui.ui.terminal.colour_depth import has_true_colour


def main() -> None:
    # Imports make many objects and almost no garbage; collecting less often starts sooner.
    gc.set_threshold(400_000)
    # Python would go through them all again as it exits, for a tenth of a second.
    atexit.register(gc.freeze)
    # Pydantic has no plugin to look for among the installed packages.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    if "TERM" in os.environ:
        # Textual reads this when it is imported.
        depth = "truecolor" if has_true_colour(os.environ) else "256"
        os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", depth)
    from forty_tui.cli import main as command

    command(prog_name="forty")


if __name__ == "__main__":
    main()
