"""The rest of a hand, played out for thousands of deals at once."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty_five.bits import NO_CARD, Flags, Ints, Pack, worst_of
from forty_tui.bots.forty_five.styles import Turn, careful, hasty, odds_for
from forty_tui.games.forty_five.tricks import Plays, Trick
from forty_tui.games.rules import HAND_SIZE


@dataclass(frozen=True)
class Position:
    """The public part of a hand in play."""

    pack: Pack
    players: int
    sides: int
    seats: tuple[int, ...]
    """The seats with cards, in playing order from the leader of this trick."""
    live: int
    """The cards that the table has not seen leave the play."""
    tricks: tuple[Trick, ...] = ()
    trick: Plays = ()


class Outcome(NamedTuple):
    """How hands went. The last axis runs over the playouts."""

    takers: Ints
    """The side that took each trick."""
    best_trump: Flags
    """Whether each trick held the hand's best trump."""


def play_out(
    position: Position, hands: Ints, haste: Flags, first: Ints | None = None
) -> tuple[Outcome, list[Ints]]:
    """The outcome, and the cards in the order played.

    `hands` has a row for each seat, and `haste` says which of them play in the hasty style.
    `first` is the next card to be played, if that is not left to the style.
    """
    pack, sides, count = position.pack, position.sides, hands.shape[1]
    odds = odds_for(position.players, sides)
    absent = position.players - len(position.seats)
    ring = np.array(position.seats * 2)
    columns = np.arange(count)
    hands, haste = hands.ravel(), haste.ravel()
    live = np.full(count, position.live)
    leader = np.zeros(count, np.int64)
    takers, winners = np.empty((2, HAND_SIZE, count), np.int64)
    for number, trick in enumerate(position.tricks):
        takers[number], winners[number] = trick.winner.seat % sides, pack.number[trick.winner.card]
    given = [np.full(count, pack.number[play.card]) for play in position.trick]
    given += [] if first is None else [first]
    played: list[Ints] = []

    for number in range(len(position.tricks), HAND_SIZE):
        led = best = np.full(count, NO_CARD)
        holder = np.zeros(count, np.int64)
        for place in range(len(position.seats)):
            cells = (ring[place:] * count)[leader] + columns
            hand = hands[cells] & live
            if given:
                card = given.pop(0)
            elif number == HAND_SIZE - 1:
                card = worst_of(hand)
            else:
                side = ring % sides
                ours = (side[place:][leader] == side[leader + holder]) & (place > 0)
                step = number * position.players + absent + place
                turn = Turn(pack.playable(hand, led), live ^ hand, best, ours, step)
                card = np.where(haste[cells], hasty(pack, turn), careful(pack, odds, turn))
            played.append(card)
            live = live & ~(1 << card)
            takes = pack.beaters[best] >> card & 1
            best, holder = best + takes * (card - best), np.maximum(holder, takes * place)
            led = led if place else card
        leader = (leader + holder) % len(position.seats)
        takers[number], winners[number] = (ring % sides)[leader], best

    best_trump = winners == np.maximum(winners.max(axis=0), pack.lowest_trump)
    return Outcome(takers, best_trump), played[len(position.trick) :]
