"""Play every guess out to the end of the deal."""

import numpy as np

from forty_tui.bots.forty import kernel, styles
from forty_tui.bots.forty.guesses import Guesses
from forty_tui.bots.forty.kernel import WAYS, Array, Positions
from forty_tui.bots.forty.lines import Lines, ended, seats_to_throw
from forty_tui.bots.forty.observation import Throws, observe
from forty_tui.bots.forty.styles import IN_POINTS, STYLES
from forty_tui.games.forty.view import FortyView

UTILITY_WEIGHT = 0.1
"""What a point of utility counts for in a planned throw, in games won over all the guesses."""


class Search:
    """Each playout has the guess that it began with, and its history: the throws made since.

    The seat's own later throws are planned by history and never by guess, since the history is
    all that it will know by then.
    """

    def __init__(self, view: FortyView, guesses: Guesses, random: np.random.Generator) -> None:
        self._view, self._options, self._guesses = view, view.options, guesses
        self._seats = seats_to_throw(view)
        # Every move is tried with the same Gumbel noise, so that only the moves differ.
        draws = random.random((len(self._seats), len(guesses.weights) * len(WAYS)), np.float32)
        self._noise = -np.log(-np.log(np.maximum(draws, 1e-9)))

    def lines(self, ways: Array, plans: int) -> Lines:
        """By way and then by guess, with so many later throws planned."""
        count = len(self._guesses.weights)
        guess, way = np.tile(np.arange(count), len(ways)), np.repeat(ways, count)
        now = kernel.throw(self._options, self._guesses.positions.take(guess), self._seats[0], way)
        return self._play_on(now, guess, way, 1, plans).after(way)

    def _play_on(
        self, now: Positions, guess: Array, history: Array, turn: int, plans: int
    ) -> Lines:
        if turn == len(self._seats):
            return ended(self._view, now)
        seat = self._seats[turn]
        rows, way = kernel.legal(self._options, now.hands[seat], now.table)
        if len(rows) > len(guess):
            utility = self._utility(now, guess, turn, rows, way)
            if seat == self._view.seat and plans:
                return self._plan(now.take(rows), guess, history, turn, plans, rows, way, utility)
            way = way[kernel.best_of_each(rows, utility)]
        now = kernel.throw(self._options, now, seat, way)
        return self._play_on(now, guess, history * len(WAYS) + way, turn + 1, plans).after(way)

    def _utility(self, now: Positions, guess: Array, turn: int, rows: Array, way: Array) -> Array:
        """Only the throws of a seat that has a choice are weighed."""
        seat, utility = self._seats[turn], np.zeros(len(rows), np.float32)
        choices = np.flatnonzero(np.bincount(rows)[rows] > 1)
        rows, way = rows[choices], way[choices]
        throws, guess = Throws(self._options, observe(now, seat).take(rows), way), guess[rows]
        if seat == self._view.seat:
            utility[choices] = styles.utility(throws, IN_POINTS)
        else:
            style = STYLES.take(self._guesses.styles[seat][guess], axis=1)
            noise = self._noise[turn][guess * len(WAYS) + way]
            noise += np.log(styles.copies(throws.seen.hand, way))
            utility[choices] = styles.utility(throws, style) + noise
        return utility

    def _plan(
        self,
        now: Positions,
        guess: Array,
        history: Array,
        turn: int,
        plans: int,
        rows: Array,
        way: Array,
        utility: Array,
    ) -> Lines:
        """Try every throw, and make the one that did best in the other playouts of the history."""
        _, histories = np.unique(history, return_inverse=True)
        history = histories[rows] * len(WAYS) + way
        after = kernel.throw(self._options, now, self._seats[0], way)
        lines = self._play_on(after, guess[rows], history, turn + 1, plans - 1).after(way)
        won = lines.chances * self._guesses.weights[guess[rows]]
        # A playout's own result is left out, or the choice would depend on the hidden hands.
        merit = np.bincount(history, won)[history] - won + UTILITY_WEIGHT * utility
        return lines.take(kernel.best_of_each(rows, merit))
