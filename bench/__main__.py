"""Run every benchmark, or those that are named."""

import sys
from importlib import import_module

for name in sys.argv[1:] or [
    "screen",
    "baseline",
    "internals",
    "saves",
    "replay",
    "review",
    "kernel_forty",
    "kernel_forty_five",
    "load",
    "capacity",
    "memory",
    "night",
    "delays",
    "club",
    "slow_games",
    "waits",
    "ratings",
    "reasons",
]:
    print(name)
    import_module(f"bench.{name}").main()
