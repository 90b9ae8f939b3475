"""Kinds of player, for guessing what a seat holds and what it will throw."""

from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty import kernel, policy
from forty_tui.bots.forty.heuristics import CARD_WORTH
from forty_tui.bots.forty.kernel import Array
from forty_tui.bots.forty.network import fitted_for, output
from forty_tui.bots.forty.observation import Throws

TEMPERATURE = 0.12
"""The loss, in points, that makes a throw e times rarer in self-play."""


class Style(NamedTuple):
    """Weights for a point, a card, a point lost to the reply, and the policy network's opinion.

    The odds of a throw are e to the power of its utility, so large weights leave little to luck.
    """

    point: float = 0
    card: float = 0
    reply: float = 0
    trained: float = 0


BEGINNER = Style(200, 10)
REGULAR = Style(500, 500 * CARD_WORTH, 500)
ERRATIC = Style(3, 3 * CARD_WORTH, 3)
TRAINED = Style(trained=1 / TEMPERATURE)
STYLES = np.array([BEGINNER, REGULAR, ERRATIC, TRAINED], dtype=np.float32).T
AS_SEEN = np.array([BEGINNER, REGULAR, ERRATIC, Style(trained=2.5)], dtype=np.float32).T
"""For reading past throws. One who thinks ahead often departs from the policy, and not by mistake.

That weight is the one that best foretells the expert's own throws.
"""
IN_POINTS = np.array(Style(trained=1), dtype=np.float32)
"""Weights with which a utility is a number of points."""


def utility(throws: Throws, style: Array) -> Array:
    """What each throw is worth to a style, whose weights are the first axis."""
    worth: Array = style[0] * throws.points + style[1] * throws.cards - style[2] * throws.reply
    if style[3].any():
        layers = fitted_for(len(throws.seen.clues)).policy
        worth = worth + style[3] * output(layers, policy.features(throws))
    return worth


def copies(hand: Array, way: Array) -> Array:
    """A player who picks a card at random throws a pair's rank twice as often."""
    return np.asarray(np.bitwise_count(hand & kernel.THROWN_WITH[way]), dtype=np.float32)
