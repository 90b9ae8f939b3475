"""The last deal of a pack for two, in which both hands are known, solved exactly."""

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.kernel import Array, Positions
from forty_tui.bots.forty.lines import Lines, ended, seats_to_throw
from forty_tui.games.forty.known_line import known_line
from forty_tui.games.forty.view import FortyView

MARGIN_WORTH = 1e-10
"""Enough to make both sides play for points and cards, where the chances are equal."""


def is_known(view: FortyView) -> bool:
    return view.players == 2 and view.deal == view.deals


def solve(view: FortyView, known: Positions, ways: Array) -> tuple[Lines, Array]:
    """For each way: the line with best play, and the chance against random throws."""
    seat, *later = seats_to_throw(view)
    now = kernel.throw(view.options, known.take(0 * ways), seat, ways)
    lines, _, hopes = _best_play(view, now, later)
    return lines.after(ways), hopes


def as_moves(view: FortyView, ways: Array) -> dict[str, tuple[str, ...]]:
    """For each legal move, its column of ways in the game's notation."""
    return {
        first.move: tuple(throw.move for throw in known_line(view, first, line[1:], kernel.way_of))
        for first, line in zip(view.choices, ways.T.tolist(), strict=True)
    }


def _best_play(view: FortyView, now: Positions, seats: list[int]) -> tuple[Lines, Array, Array]:
    """The lines, the merit by which they were chosen, and the chances against random throws."""
    if not seats:
        lines, totals = ended(view, now), 100 * now.scores + now.piles
        margin = (totals[0] - totals[1]) * (-1 if view.seat else 1)
        return lines, lines.chances + MARGIN_WORTH * margin, lines.chances
    seat, *later = seats
    rows, way = kernel.legal(view.options, now.hands[seat], now.table)
    after = kernel.throw(view.options, now.take(rows), seat, way)
    lines, merit, hopes = _best_play(view, after, later)
    if seat == view.seat:
        best = kernel.best_of_each(rows, merit)
        hopes = np.maximum.reduceat(hopes, kernel.starts(rows))
    else:
        best = kernel.best_of_each(rows, -merit)
        hopes = np.bincount(rows, hopes) / np.bincount(rows)
    return lines.take(best).after(way[best]), merit[best], hopes
