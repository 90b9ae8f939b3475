"""The rest of a hand, played out for thousands of deals at once."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from forty_tui.bots.tricks.bits import Flags, Ints, worst_of
from forty_tui.bots.tricks.styles import Styles
from forty_tui.bots.tricks.tracker import Tracker
from forty_tui.games.rules import HAND_SIZE

NOBODY = -1
"""The winner of a game that goes on."""


@dataclass(frozen=True)
class Position:
    """The public part of a hand in play."""

    styles: Styles
    tracker: Tracker
    seats: tuple[int, ...]
    """The seats with cards, in playing order from the leader of this trick."""
    played: int = 0
    """How many of them have played to it."""
    face_up: int = 0
    """The bit of a card that is out of play, unless a seat has taken it."""

    def without(self, seat: int) -> "Position":
        """Once this seat has thrown in, at its turn."""
        return replace(self, seats=tuple(other for other in self.seats if other != seat))


class Outcome(NamedTuple):
    """How hands went. The last axis runs over the playouts."""

    takers: Ints
    """The side that took each trick."""
    best_trump: Flags
    """Whether each trick held the hand's best trump."""


def play_out(
    position: Position, hands: Ints, seat_styles: Ints, first: Ints | None = None
) -> tuple[Outcome, list[Ints]]:
    """The outcome, and the cards in the order played.

    `hands` has a row for each seat, and `seat_styles` gives the style of each.
    `first` is the next card to be played, if that is not left to the style.
    """
    styles, seated, count = position.styles, len(position.seats), hands.shape[1]
    tracker = position.tracker.widened(count)
    tracker.live &= ~(position.face_up & ~np.bitwise_or.reduce(hands))
    # Twice round the table, so that a leader's place and an offset need no remainder.
    ring, place_of = np.array(position.seats * 2), np.zeros(styles.players, np.int64)
    place_of[ring[:seated]] = np.arange(seated)
    rivals, columns = np.roll(seat_styles, 1, axis=0), np.arange(count)
    leader, done, played = np.zeros(count, np.int64), position.played, list[Ints]()

    for number in range(len(tracker.takers), HAND_SIZE):
        for offset in range(done, seated):
            seat, place = ring[leader + offset], styles.players - seated + offset
            cells = seat * count + columns
            hand = hands.take(cells) & tracker.live
            if first is not None and not played:
                card = first
            elif number == HAND_SIZE - 1:
                card = worst_of(hand)
            else:
                turn = tracker.turn(seat, hand, place, rivals.take(cells))
                card = styles.choose(turn, seat_styles.take(cells))
            played.append(card)
            tracker.play(seat, hand, place, card)
        tracker.gather()
        leader, done = place_of[tracker.holder], 0

    best_trump = np.maximum(tracker.winners.max(axis=0), styles.pack.lowest_trump)
    return Outcome(tracker.takers, tracker.winners == best_trump), played
