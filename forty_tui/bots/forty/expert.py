"""Forty's expert: guess the hidden hands, and try every move against the same guesses."""

from math import prod

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.guesses import guess
from forty_tui.bots.forty.search import Search
from forty_tui.bots.ratings import Ratings
from forty_tui.games.forty.view import FortyView

PLAYOUTS = 4000
"""For one move at an effort of 1, with two players. A deal for four has twice the throws."""
MOST_GUESSES = 400
FEWEST_GUESSES = 16
PLANS = 2
"""How many of its own later throws the expert plans. It makes the rest by habit."""


def rate(view: FortyView, seed: int, effort: float = 1.0) -> Ratings:
    luck = np.random.default_rng(abs(seed))
    way_of = {throw.move: kernel.way_of(throw) for throw in view.choices}
    ways = sorted(set(way_of.values()))
    plans = PLANS if view.players == 2 else 0
    ranks = len({card.rank for card in view.hand})
    lines = len(ways) * prod(max(1, ranks - later) for later in range(1, plans + 1))
    count = effort * min(MOST_GUESSES, PLAYOUTS * 2 / view.players / lines)
    guesses = guess(view, max(FEWEST_GUESSES, round(count)), luck)
    outcomes = Search(view, guesses, luck).outcomes(ways, plans)
    shares = guesses.weights / guesses.weights.sum()
    chances = outcomes @ shares
    best = int(chances.argmax())
    gaps = outcomes - outcomes[best] - (chances - chances[best])[:, None]
    noise = np.sqrt(gaps**2 @ shares**2)
    index = {move: ways.index(way) for move, way in way_of.items()}
    return Ratings(
        {move: float(np.clip(chances[at], 0, 1)) for move, at in index.items()},
        {move: float(noise[at]) for move, at in index.items()},
        next(move for move, at in index.items() if at == best),
    )
