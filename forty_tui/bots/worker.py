"""A process that thinks for the app. It ends when its input does, so it never outlives the app."""

import os
import pickle
import sys

from forty_tui.bots.levels import rate

HEADER = 4


def packed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(HEADER) + data


def main() -> None:
    # Players' key presses come before any bot's thinking.
    if hasattr(os, "nice"):
        os.nice(5)
    while header := sys.stdin.buffer.read(HEADER):
        view, seed, effort = pickle.loads(sys.stdin.buffer.read(int.from_bytes(header)))
        sys.stdout.buffer.write(packed(rate(view, seed, effort)))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
