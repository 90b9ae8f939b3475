"""What the whole table knows of a hand, in many playouts at once, and one seat's turn in it."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from forty_tui.bots.tricks.bits import NO_CARD, Flags, Ints, Pack
from forty_tui.games.tricks.state import TRICK

MAX_NEED = 5
"""Sides that need this many tricks to win, or more, all play alike."""
NOTHING, TRUMPED, TRUMPED_AGAIN, DID_NOT_TRUMP, NO_TRUMPS, HAS_ACE = range(6)
"""Clues: what a seat's play suggests about its trumps. Each takes three bits."""
_AFTER_TRUMP = np.array([TRUMPED, TRUMPED_AGAIN, TRUMPED_AGAIN, TRUMPED, NO_TRUMPS, TRUMPED])


def needs_at(scores: Sequence[int], target: int) -> Ints:
    """The tricks that each side needs, as a column."""
    needs: Ints = (target - np.array(scores)[:, None]) // TRICK
    return needs


class Turn(NamedTuple):
    """What the seat to play can see, in each of many playouts."""

    hand: Ints
    unseen: Ints
    led: Ints
    best: Ints
    ours: Flags
    """Whether the best card so far is partner's."""
    step: Ints
    """How many cards a full table has played in this hand."""
    clues: Ints
    """Every seat's clue, with the next to play in the lowest bits."""
    race: Ints
    """The tricks needed by this side, the next and the one before, as digits below MAX_NEED."""
    threat: Ints
    """The same for the trick's holder and the high man, and last a jink: none, theirs or ours."""
    top: Ints
    """The best card of the earlier tricks."""
    top_gap: Ints
    """How many places after this side comes the one that played it."""
    rivals: Ints
    """The style that the rivals play in."""

    def only(self, which: Ints) -> "Turn":
        return Turn._make(field[which] for field in self)


class Tracker:
    """Each array has a column for each playout. `needs` has the tricks that each side needs.

    With `robbing`, whoever holds the ace of trumps shows it.
    """

    _led: Ints
    _best: Ints

    def __init__(
        self, pack: Pack, players: int, live: int, needs: Ints, *, bonus: bool, robbing: bool
    ) -> None:
        self.pack, self.players, self.needs = pack, players, needs
        self._bonus, self._shown = bonus, robbing << pack.ace
        self._clues: Ints = np.full(needs.shape[1], NOTHING)
        self.live: Ints = np.full_like(self._clues, live)
        """The cards that have not been played."""
        self.takers: Ints = np.empty((0, len(self.live)), np.int64)
        """The side that took each trick."""
        self.winners = self.takers
        """The card that took it."""
        self.holder = self._top = self._top_side = np.zeros_like(self.live)
        self._begin_trick()

    def widened(self, count: int) -> "Tracker":
        """A copy with this many columns."""
        wide = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(wide, name, np.repeat(value, count // len(self.live), axis=-1))
        return wide

    def turn(self, seat: Ints, hand: Ints, place: int, rivals: Ints) -> Turn:
        """`place` is the seat's in this trick, as if the table were full."""
        count, side, leading = len(hand), self._side_of(seat), self._led == NO_CARD
        holding = np.where(leading, side, self._side_of(self.holder))
        own, holders = (rows * count + np.arange(count) for rows in (side, holding))
        gap, width = self._top_side - side, 3 * self.players
        return Turn(
            hand=hand,
            unseen=self.live & ~hand,
            led=self._led,
            best=self._best,
            ours=(side == holding) & ~leading,
            step=np.full(count, len(self.takers) * self.players + place),
            clues=(self._clues | self._clues << width) >> 3 * (seat + 1) & (1 << width) - 1,
            race=self._races.take(own),
            threat=self._threats.take(holders) * 3 + self._jinks.take(own),
            top=self._top,
            top_gap=gap + (gap < 0) * len(self.needs),
            rivals=rivals,
        )

    def play(self, seat: Ints, hand: Ints, place: int, card: Ints) -> None:
        self.live = self.live & ~(1 << card)
        was = self._clues >> 3 * seat & 7
        self._clues = self._clues ^ (was ^ self._clue(was, seat, hand, place, card)) << 3 * seat
        takes = self.pack.beaters[self._best] >> card & 1
        self._best = self._best + takes * (card - self._best)
        self.holder = self.holder + takes * (seat - self.holder)
        self._led = np.where(self._led == NO_CARD, card, self._led)

    def gather(self) -> None:
        side, best = self._side_of(self.holder), self._best
        self.takers, self.winners = np.vstack([self.takers, side]), np.vstack([self.winners, best])
        self._top_side = np.where(best > self._top, side, self._top_side)
        self._top = np.maximum(best, self._top)
        # The five is known at once to be the best trump. Any other's bonus is left to the end.
        worth = 1 + self._bonus * (best == self.pack.five)
        self.needs = self.needs - worth * (np.arange(len(self.needs))[:, None] == side)
        self._begin_trick()

    def _begin_trick(self) -> None:
        self._led = self._best = np.full_like(self.live, NO_CARD)
        near, sides = np.clip(self.needs, 1, MAX_NEED) - 1, np.arange(len(self.needs))
        self._races = (near * MAX_NEED + near[sides - len(sides) + 1]) * MAX_NEED + near[sides - 1]
        self._threats = near * MAX_NEED + near.min(axis=0)
        swept = (self.takers[:, None] == sides[:, None]).all(axis=0) & (len(self.takers) > 0)
        self._jinks = swept.any(axis=0) * (1 + swept)

    def _clue(self, was: Ints, seat: Ints, hand: Ints, place: int, card: Ints) -> Ints:
        clue = was
        if place >= self.players // 2:
            theirs = self._side_of(seat) != self._side_of(self.holder)
            clue = np.where(theirs & (was != NO_TRUMPS), DID_NOT_TRUMP, was)
        trump_led = (self._led >= self.pack.lowest_trump) & (self._led != NO_CARD)
        clue = np.where(trump_led, NO_TRUMPS, clue)
        clue = np.where(card >= self.pack.lowest_trump, _AFTER_TRUMP[was], clue)
        # Whoever has the ace shows it at their first turn, by robbing or by turning the card down.
        return np.where(hand & self.live & self._shown, HAS_ACE, clue)

    def _side_of(self, seat: Ints) -> Ints:
        return seat - (seat >= len(self.needs)) * len(self.needs)
