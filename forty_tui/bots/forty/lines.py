"""The rest of a deal as it was played out: its result, and what happened on the way."""

from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty import kernel, value
from forty_tui.bots.forty.kernel import Array, Positions
from forty_tui.bots.forty.network import fitted_for
from forty_tui.games.forty.scoring import COUNTING_PILE
from forty_tui.games.forty.view import FortyView


class Lines(NamedTuple):
    """The last axis runs over the playouts."""

    chances: Array
    """For the side whose view it is."""
    ways: Array
    """A row for each throw."""

    def take(self, columns: Array) -> "Lines":
        return Lines(self.chances[columns], self.ways[:, columns])

    def after(self, way: Array) -> "Lines":
        """The same lines, with this throw before them."""
        return Lines(self.chances, np.vstack([way.astype(np.int8), self.ways]))


def seats_to_throw(view: FortyView) -> list[int]:
    """For the rest of the deal, in order."""
    return [((view.seat or 0) + turn) % view.players for turn in range(sum(view.hand_sizes))]


def ended(view: FortyView, end: Positions) -> Lines:
    chances = value.chance(view.options, fitted_for(view.players).value, end, view.dealer)
    dealing = view.side_of(view.seat or 0) == view.side_of(view.dealer)
    return Lines(1 - chances if dealing else chances, np.empty((0, len(chances)), np.int8))


def facts_of(view: FortyView, now: Positions, lines: Lines) -> Array:
    """A row for each figure of FortyFacts, and a column for each line from these positions."""
    seats, piles, none = seats_to_throw(view), now.piles, np.zeros_like(now.table, bool)
    side, scored, reply = view.side_of(seats[0]), np.zeros_like(now.hands, bool), [none] * 4
    by_rank, columns = np.zeros((3, kernel.RANKS, len(none)), np.float32), np.arange(len(none))
    for turn, (seat, way) in enumerate(zip(seats, lines.ways, strict=True)):
        on, after = ~kernel.over(now.scores), kernel.throw(view.options, now, seat, way)
        piles = np.where(on, after.piles, piles)
        took = (after.piles - now.piles).sum(axis=0) * on
        fell, cleared = on & kernel.falls(way, now.last), on & (after.table == 0)
        if turn and seat == seats[0]:
            by_rank[:, kernel.RANK[way], columns] += np.array([fell, cleared, took])
        if turn == 1:
            reply = [fell, cleared, took > 0, took]
        elif turn:
            scored[seat] |= (after.scores != now.scores).any(axis=0)
        now = after
    scores = now.scores
    if view.deal == view.deals:
        scores = kernel.counted(view.options, scores, piles, view.dealer)
    count = scores - now.scores
    facts = (
        *reply,
        scored[seats[0]],
        scored[1 - side :: 2].any(axis=0),
        piles[side],
        piles[1 - side],
        piles[side] >= COUNTING_PILE,
        count[side],
        count[1 - side],
        ~kernel.over(now.scores),
    )
    return np.vstack([np.array(facts, np.float32), *by_rank])
