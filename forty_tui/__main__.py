"""Where the `forty` command starts."""

import gc


def main() -> None:
    # Imports make many objects and almost no garbage; collecting less often starts sooner.
    gc.set_threshold(400_000)
    from forty_tui.cli import main as command

    command(prog_name="forty")


if __name__ == "__main__":
    main()
