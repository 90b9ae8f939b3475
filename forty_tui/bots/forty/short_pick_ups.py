"""What a short pick-up is worth: its full capture's playouts, counted again with less taken."""

from collections.abc import Iterator

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.guesses import Guesses
from forty_tui.bots.forty.kernel import Array
from forty_tui.bots.forty.lines import Lines, ended, seats_to_throw
from forty_tui.games.forty.throws import Throw
from forty_tui.games.forty.view import FortyView


def chances(
    view: FortyView, guesses: Guesses, lines: Lines, ways: Array
) -> Iterator[tuple[str, float]]:
    """For each offence. The lines are by way, and then by guess."""
    count = len(guesses.weights)
    for throw in view.short_choices:
        first = count * int(np.searchsorted(ways, kernel.way_of(throw)))
        played = _played_again(view, guesses, lines.take(first + np.arange(count)), throw)
        yield throw.move, float(np.average(played, weights=guesses.weights))


def _played_again(view: FortyView, guesses: Guesses, lines: Lines, short: Throw) -> Array:
    """It leaves the same table as the full capture, so the same throws can follow."""
    (first, *seats), (way, *later) = seats_to_throw(view), lines.ways
    side, before = view.side_of(first), guesses.positions
    now = kernel.throw(view.options, before, first, way)
    scores, piles = now.scores.copy(), now.piles.copy()
    full = next(throw for throw in view.throws_with(short.card) if throw.taken == short.taken)
    # A fall keeps any extra for a round, which only the guesses know.
    kept = scores[side] - (full.points - short.points)
    scores[side] = kept if short.fall else before.scores[side]
    piles[side] -= len(short.missed)
    piles[1 - side] += len(short.missed)
    now = now._replace(scores=scores, piles=piles)
    for seat, way in zip(seats, later, strict=True):
        now = kernel.throw(view.options, now, seat, way)
    return ended(view, now).chances
