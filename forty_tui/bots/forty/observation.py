"""What a seat knows as it throws, and what each throw plainly does."""

from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.kernel import AFTER, CARDS, LAID, NO_RANK, Array
from forty_tui.bots.forty.replies import best_reply
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.rules import HAND_SIZE


class Observation(NamedTuple):
    """The last axis runs over positions. Seats and sides are counted from the thrower's."""

    hand: Array
    unthrown: Array
    table: Array
    last: Array
    scores: Array
    piles: Array
    called: Array
    """By seat, whether it called a round."""
    clues: Array

    def take(self, rows: Array) -> "Observation":
        return Observation(*(field.take(rows, axis=-1) for field in self))


def observe(now: kernel.Positions, seat: int) -> Observation:
    seats = (seat + np.arange(len(now.hands))) % len(now.hands)
    sides = seats[:2] % 2
    public = now.scores[sides], now.piles[sides], now.rounds[seats] != NO_RANK, now.clues[seats]
    return Observation(now.hands[seat], now.unthrown, now.table, now.last, *public)


class Throws:
    """One throw for each column of the observation."""

    def __init__(self, options: FortyOptions, seen: Observation, way: Array) -> None:
        self.options, self.seen, self.way = options, seen, way
        at, players = kernel.entry(seen.table, way), len(seen.clues)
        self.table, self.cards, self.unseen = AFTER[at], CARDS[at], seen.unthrown ^ seen.hand
        fall = kernel.falls(way, seen.last)
        falls_only = kernel.only_falls_score(options, seen.scores[0])
        self.points = kernel.points(options.fall_and_clearing, fall, self.table == 0, falls_only)
        self.to_come = (kernel.size(seen.unthrown) - 1) % (HAND_SIZE * players)
        """The throws after this one in the deal."""
        # After the deal's last throw the reply comes from a fresh hand, and cannot be a fall.
        self.last = np.where(self.to_come, LAID[at], NO_RANK)
        self.rival_holds = (self.to_come - 1) // players % HAND_SIZE + 1
        self.reply = self.reply_from(self.unseen)

    def reply_from(self, cards: Array) -> Array:
        """The next player's best gain, on average, from a hand among these cards."""
        score = self.seen.scores[1]
        return best_reply(self.options, self.table, self.last, cards, self.rival_holds, score)
