"""Play every guess out to the end of the deal."""

import numpy as np

from forty_tui.bots.forty import kernel, styles, value
from forty_tui.bots.forty.guesses import Guesses
from forty_tui.bots.forty.kernel import WAYS, Array, Positions
from forty_tui.bots.forty.styles import IN_POINTS, STYLES
from forty_tui.games.forty.view import FortyView

UTILITY_WEIGHT = 0.015
"""What a point of utility counts for in a planned throw, in games won over all the guesses."""


class Search:
    """Each playout has the guess that it began with, and its history: the throws made since.

    The seat's own later throws are planned by history and never by guess, since the history is
    all that it will know by then.
    """

    def __init__(self, view: FortyView, guesses: Guesses, random: np.random.Generator) -> None:
        self._view, self._options, self._guesses = view, view.options, guesses
        self._seat = view.seat or 0
        self._turns = []
        holding, seat = list(view.hand_sizes), self._seat
        while holding[seat]:
            self._turns.append((seat, holding[seat]))
            holding[seat] -= 1
            seat = view.after(seat)
        # Every move is tried with the same Gumbel noise, so that only the moves differ.
        draws = random.random(
            (len(self._turns), len(guesses.weights) * len(WAYS)), dtype=np.float32
        )
        self._noise = -np.log(-np.log(np.maximum(draws, 1e-9)))

    def outcomes(self, ways: Array, plans: int) -> Array:
        """The chance of winning by way and guess, with so many later throws planned."""
        count = len(self._guesses.weights)
        guess, way = np.tile(np.arange(count), len(ways)), np.repeat(ways, count)
        now = kernel.throw(self._options, self._guesses.positions.take(guess), self._seat, way)
        return self._play_on(now, guess, way, 1, plans).reshape(len(ways), count)

    def _play_on(
        self, now: Positions, guess: Array, history: Array, turn: int, plans: int
    ) -> Array:
        view, options = self._view, self._options
        if turn == len(self._turns):
            chance = value.chance(options, now, view.dealer, view.deal == view.deals)
            return 1 - chance if view.side_of(self._seat) == view.side_of(view.dealer) else chance
        seat, holding = self._turns[turn]
        rows, way = kernel.legal(options, now.hands[seat], now.table)
        if seat == self._seat and plans and holding > 1:
            return self._plan(now, guess, history, turn, plans, rows, way)
        if len(rows) > len(guess):
            way = way[styles.best_of_each(rows, self._utility(now, guess, turn, rows, way))]
        now = kernel.throw(options, now, seat, way)
        return self._play_on(now, guess, history * len(WAYS) + way, turn + 1, plans)

    def _utility(self, now: Positions, guess: Array, turn: int, rows: Array, way: Array) -> Array:
        seat, _ = self._turns[turn]
        seen = styles.observe(now, seat)
        if seat == self._seat:
            return styles.utility(self._options, seen, rows, way, IN_POINTS)
        guess = guess[rows]
        style = STYLES.take(self._guesses.styles[seat][guess], axis=1)
        noise = self._noise[turn][guess * len(WAYS) + way]
        noise += np.log(styles.copies(seen.hand[rows], way))
        return np.asarray(styles.utility(self._options, seen, rows, way, style) + noise)

    def _plan(
        self,
        now: Positions,
        guess: Array,
        history: Array,
        turn: int,
        plans: int,
        rows: Array,
        way: Array,
    ) -> Array:
        """Try every throw, and make the one that did best in the other playouts of the history."""
        _, histories = np.unique(history, return_inverse=True)
        history = histories[rows] * len(WAYS) + way
        after = kernel.throw(self._options, now.take(rows), self._seat, way)
        chances = self._play_on(after, guess[rows], history, turn + 1, plans - 1)
        won = chances * self._guesses.weights[guess[rows]]
        # A playout's own result is left out, or the choice would depend on the hidden hands.
        merit = np.bincount(history, won)[history] - won
        merit += UTILITY_WEIGHT * self._utility(now, guess, turn, rows, way)
        return chances[styles.best_of_each(rows, merit)]
