"""Dealing the hidden cards, and trying every card on the same deals."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.bits import NO_CARD, Flags, Floats, Ints, pack_for
from forty_tui.bots.tricks.heuristics import regular
from forty_tui.bots.tricks.inference import ReplayedHand, infer, terms_of
from forty_tui.bots.tricks.kernel import NOBODY, Outcome, Position, play_out
from forty_tui.bots.tricks.manners import sensible_cards
from forty_tui.bots.tricks.results import compare
from forty_tui.bots.tricks.sampling import deal
from forty_tui.games.cards import Card, Slots, Suit
from forty_tui.games.rules import put
from forty_tui.games.tricks.view import TrickView

PLAYOUTS = 3000
"""For a move at an effort of one, shared among the legal moves."""
FEWEST_DEALS = 16


def deals_for(moves: int, effort: float) -> int:
    return max(FEWEST_DEALS, round(PLAYOUTS * effort / max(moves, 3)))


class Search:
    """One seat's position, and what it infers of the other seats. `leader` leads an empty trick."""

    def __init__(
        self,
        view: TrickView,
        trumps: Suit,
        leader: int,
        random: Generator,
        ace_holder: int | None = None,
        face_up: Card | None = None,
    ) -> None:
        self.view, self.random, self.pack = view, random, pack_for(trumps)
        so_far = ReplayedHand(terms_of(view), view.hand_seen(trumps), view.trick, ace_holder)
        self.inference = infer(view, so_far)
        leader = view.trick[0].seat if view.trick else leader
        self.position = Position(
            so_far.styles,
            so_far.tracker,
            seats=tuple(view.still_in(leader - 1)),
            played=len(view.trick),
            face_up=self.pack.mask([face_up] if face_up else []),
        )

    def deal(self, hidden: int, weights: Floats, deals: int) -> Ints:
        """Every seat's hand in so many deals of the hidden cards."""
        view = self.view
        sizes = {seat: view.hand_sizes[seat] for seat in self.position.seats if seat != view.seat}
        hands = deal(hidden, sizes, weights, deals, self.random)
        hands[view.seat] = self.pack.mask(view.hand)
        return hands

    def as_cards(self, hands: Ints) -> Iterator[tuple[Slots, ...]]:
        """Each deal's hands. The seat's own keeps its slots."""
        for masks in hands.T.tolist():
            cards = (tuple(c for n, c in enumerate(self.pack.cards) if m >> n & 1) for m in masks)
            yield put(tuple(cards), self.view.seat or 0, self.view.slots)

    def seat_styles(self, deals: int) -> Ints:
        """The style of each seat in each deal. One draw serves all, so the rivals play alike."""
        bounds = self.inference.styles.cumsum(axis=1)[:, :-1, None]
        seat_styles: Ints = (bounds <= self.random.random(deals)).sum(axis=1)
        return seat_styles

    def rate_cards(self, hands: Ints, results_of: Callable[[Outcome], Floats]) -> MoveValues:
        """Play each legal card in each of these deals."""
        view, number, deals = self.view, self.pack.number, hands.shape[1]
        natural = regular(view)
        cards = sorted(map(Card, view.legal_moves), key=lambda c: (c not in natural, number[c]))
        first = np.repeat([number[card] for card in cards], deals)
        hands, seat_styles = (
            np.tile(rows, len(cards)) for rows in (hands, self.seat_styles(deals))
        )
        outcome, played = play_out(self.position, hands, seat_styles, first)
        takers = self._taker(played) == np.arange(view.players)[:, None]
        results = np.vstack(
            [results_of(outcome), takers, self._trumpers(played), self._winners(played)]
        )
        return compare(view, list(map(str, cards)), results, {*cards} - {*sensible_cards(view)})

    def _taker(self, played: list[Ints]) -> Ints:
        """The seat that takes the trick in play."""
        taker, best = np.array(NOBODY), np.array(NO_CARD)
        if winning := self.view.winning:
            taker, best = np.array(winning.seat), np.array(self.pack.number[winning.card])
        for seat, card in zip(self.position.seats[self.position.played :], played, strict=False):
            takes = self.pack.beaters[best] >> card & 1
            taker, best = np.where(takes, seat, taker), np.where(takes, card, best)
        return taker

    def _trumpers(self, played: list[Ints]) -> Flags:
        """For each seat, whether it goes on to play a trump to the trick in play."""
        trumpers = np.zeros((self.view.players, len(played[0])), bool)
        for seat, card in zip(self.position.seats[self.position.played :], played, strict=False):
            trumpers[seat] = card >= self.pack.lowest_trump
        return trumpers

    def _winners(self, played: list[Ints]) -> Flags:
        """For each card in the hand, whether it takes a trick."""
        number, count = self.pack.number, len(played[0])
        down = [np.full(count, number[play.card]) for play in self.view.trick]
        tricks = np.reshape(down + played, (-1, len(self.position.seats), count))
        best = tricks[:, 0]
        for cards in tricks.swapaxes(0, 1)[1:]:
            best = np.where(self.pack.beaters[best] >> cards & 1, cards, best)
        return np.array([(best == number[card]).any(axis=0) for card in self.view.hand])
