"""Cards as bits. With trumps fixed a hand is one integer, and its lowest bit is its worst card."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from forty_tui.games.cards import Card, Suit
from forty_tui.games.tricks.ranks import DECK, beats, is_trump, power, suit_of
from forty_tui.games.tricks.trick import duty

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]

NO_CARD = len(DECK)
"""Stands for the lead and the best card of an empty trick: any card may follow and beat it."""


class Pack:
    """The cards numbered from worst to best, with the rules of following as tables of masks."""

    def __init__(self, trumps: Suit) -> None:
        self.cards = cards = sorted(DECK, key=lambda card: power(card, trumps))
        self.number = {card: number for number, card in enumerate(cards)}
        self.powers: Ints = np.array([power(card, trumps) for card in cards])
        self.lowest_trump = sum(not is_trump(card, trumps) for card in cards)
        self.ace, self.five = (self.number[Card(rank + trumps)] for rank in "A5")
        beaters, forced, allowed = [], [], []
        for card in cards:
            suits = (trumps, suit_of(card, trumps))
            beaters.append(self.mask(c for c in cards if beats(c, card, trumps)))
            forced.append(self.mask(c for c in cards if duty((c,), card, trumps)))
            allowed.append(self.mask(c for c in cards if suit_of(c, trumps) in suits))
        self.beaters: Ints = np.array([*beaters, self.mask(cards)])
        plain = (1 << self.lowest_trump) - 1
        self.betters_in_suit = self.beaters & np.where(
            np.arange(NO_CARD + 1) < self.lowest_trump, plain, -1
        )
        self._forced: Ints = np.array([*forced, 0])
        self._allowed: Ints = np.array([*allowed, 0])

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.number[card] for card in cards)

    def playable(self, hands: Ints, led: Ints) -> Ints:
        return np.where(hands & self._forced[led], hands & self._allowed[led], hands)


pack_for = cache(Pack)


def best_of(hands: Ints) -> Ints:
    """The number of the highest bit. A double holds 53 bits exactly, so its exponent says."""
    return (hands.astype(np.float64).view(np.int64) >> 52) - 1023


def worst_of(hands: Ints) -> Ints:
    return best_of(hands & -hands)


def without_worst(hands: Ints) -> Ints:
    return hands & (hands - 1)


def cards_of(hands: Ints) -> Ints:
    """A row for each card from the worst up. The shorter hands end in NO_CARD."""
    rows = []
    while hands.any():
        rows.append(worst_of(hands | 1 << NO_CARD))
        hands = without_worst(hands)
    return np.array(rows)


def count_of(hands: Ints) -> Ints:
    return np.bitwise_count(hands).astype(np.int64)
