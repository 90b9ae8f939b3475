"""The rest of a hand, played out for thousands of deals at once."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty_five.bits import NO_CARD, Flags, Ints, worst_of
from forty_tui.bots.forty_five.styles import FAR, Styles, Turn, hurry
from forty_tui.games.forty_five.tricks import Plays, Trick
from forty_tui.games.rules import HAND_SIZE


@dataclass(frozen=True)
class Position:
    """The public part of a hand in play."""

    styles: Styles
    seats: tuple[int, ...]
    """The seats with cards, in playing order from the leader of this trick."""
    needs: Ints
    """The tricks that each side needs, in one column or in one for each playout."""
    live: int
    """The cards that have not been played."""
    face_up: int = 0
    tricks: tuple[Trick, ...] = ()
    trick: Plays = ()


class Outcome(NamedTuple):
    """How hands went. The last axis runs over the playouts."""

    takers: Ints
    """The side that took each trick."""
    best_trump: Flags
    """Whether each trick held the hand's best trump."""


def play_out(
    position: Position, hands: Ints, manners: Ints, first: Ints | None = None
) -> tuple[Outcome, list[Ints]]:
    """The outcome, and the cards in the order played.

    `hands` has a row for each seat, and `manners` gives the style of each.
    `first` is the next card to be played, if that is not left to the style.
    """
    styles, pack = position.styles, position.styles.pack
    sides, seated, count = len(position.needs), len(position.seats), hands.shape[1]
    # Twice round the table, so that a leader's place and an offset need no remainder.
    ring = np.array(position.seats * 2)
    side_at, columns = ring % sides, np.arange(count)
    live = position.live & ~(position.face_up & ~np.bitwise_or.reduce(hands))
    hands, manners = hands.ravel(), manners.ravel()
    needs = np.broadcast_to(position.needs, (sides, count)).copy()
    leader = np.zeros(count, np.int64)
    takers, winners = np.empty((2, HAND_SIZE, count), np.int64)
    for number, trick in enumerate(position.tricks):
        takers[number], winners[number] = trick.winner.seat % sides, pack.number[trick.winner.card]
    given = [np.full(count, pack.number[play.card]) for play in position.trick]
    given += [] if first is None else [first]
    played: list[Ints] = []

    for number in range(len(position.tricks), HAND_SIZE):
        led = best = np.full(count, NO_CARD)
        holder = leader
        near = np.minimum(np.maximum(needs, 1), FAR)
        least, near = near.min(axis=0), near.ravel()
        for place in range(seated):
            at = leader + place
            cells = (ring * count)[at] + columns
            hand = hands[cells] & live
            if given:
                card = given.pop(0)
            elif number == HAND_SIZE - 1:
                card = worst_of(hand)
            else:
                side, holding = side_at[at], side_at[holder]
                turn = Turn(
                    hand=hand,
                    unseen=live ^ hand,
                    led=led,
                    best=best,
                    ours=(side == holding) & (place > 0),
                    step=np.full(count, (number + 1) * styles.players - seated + place),
                    hurry=hurry(
                        near[side * count + columns], near[holding * count + columns], least
                    ),
                )
                card = styles.choose(turn, manners[cells])
            played.append(card)
            live = live & ~(1 << card)
            takes = pack.beaters[best] >> card & 1
            best, holder = best + takes * (card - best), np.maximum(holder, takes * at)
            led = led if place else card
        leader = holder % seated
        takers[number], winners[number] = side_at[leader], best
        needs[takers[number], columns] -= 1

    best_trump = winners == np.maximum(winners.max(axis=0), pack.lowest_trump)
    return Outcome(takers, best_trump), played[len(position.trick) :]
