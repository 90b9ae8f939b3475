"""Forty (Cuarenta) and Forty Five, for the terminal and for programs."""

from forty_tui.bots.levels import make_bot
from forty_tui.game import Game, IllegalMove

__all__ = ["Game", "IllegalMove", "make_bot"]
