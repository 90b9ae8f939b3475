"""A process that runs bots. It ends when its input does, so it never outlives the app."""

import os
import pickle
import sys

from forty_tui.bots.levels import make_bot
from forty_tui.errors import without_messages
from forty_tui.games.chance import random_for
from forty_tui.games.match import Match
from forty_tui.games.setup import Setup

HEADER = 4
"""Bytes that give the length of a message. A reply is (result, None) or (None, traceback)."""

PlayedOut = tuple[int, tuple[int, ...], list[str]]
"""The winning side, the tally and the moves."""


def packed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(HEADER) + data


def play_out(setup: Setup, level: str) -> PlayedOut:
    """A whole match with this bot in every seat."""
    match, bot = Match(setup), make_bot(level, random_for(setup.seed, "bots", 0).getrandbits(64))
    while match.state.winner is None:
        match.play(bot.choose(match.view(match.turn)))
    return match.state.winner, match.tally, match.moves


def main() -> None:
    # Players' key presses come before any bot's thinking.
    if hasattr(os, "nice"):
        os.nice(5)
    while header := sys.stdin.buffer.read(HEADER):
        work = pickle.loads(sys.stdin.buffer.read(int.from_bytes(header)))
        try:
            reply = packed((work(), None))
        except Exception as error:
            reply = packed((None, without_messages(error)))
        sys.stdout.buffer.write(reply)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
