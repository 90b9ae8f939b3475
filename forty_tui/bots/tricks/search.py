"""Trying every move on the same deals, and choosing among them."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.bits import Floats, Ints, pack_for
from forty_tui.bots.tricks.heuristics import regular
from forty_tui.bots.tricks.inference import ReplayedHand, infer, terms_of
from forty_tui.bots.tricks.kernel import Outcome, Position, play_out
from forty_tui.bots.tricks.sampling import deal
from forty_tui.games.cards import Card, Suit
from forty_tui.games.tricks.view import TrickView

PLAYOUTS = 3000
"""For a move at an effort of one, shared among the legal moves."""
FEWEST_DEALS = 16
TIE = 0.0005
"""Chances this close count as equal, however many deals agree."""
CLEAR_LEAD = 0.5
"""A move must lead by this many standard errors to be chosen over a more natural one."""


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

    def seat_styles(self, deals: int) -> Ints:
        """The style of each seat in each deal. One draw serves all, so the rivals play alike."""
        bounds = self.inference.styles.cumsum(axis=1)[:, :-1, None]
        seat_styles: Ints = (bounds <= self.random.random(deals)).sum(axis=1)
        return seat_styles

    def rate_cards(self, hands: Ints, worth: Callable[[Outcome], Floats]) -> MoveValues:
        """Play each legal card in each of these deals."""
        number, natural, deals = self.pack.number, regular(self.view), hands.shape[1]
        cards = sorted(map(Card, self.view.legal_moves), key=number.__getitem__)
        overtaking = _taking_from_partner(self.view, cards)
        cards.sort(key=lambda card: (card in overtaking, card not in natural))
        first = np.repeat([number[card] for card in cards], deals)
        hands, seat_styles = (
            np.tile(rows, len(cards)) for rows in (hands, self.seat_styles(deals))
        )
        outcome, _ = play_out(self.position, hands, seat_styles, first)
        results = worth(outcome).reshape(-1, deals)
        return compare(list(map(str, cards)), results, among=len(cards) - len(overtaking) or None)


def _taking_from_partner(view: TrickView, cards: list[Card]) -> list[Card]:
    """The cards that take a trick that partner has won. People resent it, and it seldom gains."""
    ours = view.winning and view.is_ours(view.winning.seat)
    return list(filter(view.would_win, cards)) if ours and not view.still_to_play else []


def compare(moves: Sequence[str], results: Floats, among: int | None = None) -> MoveValues:
    """`results` has a row for each move, the most sensible first, and a column for each deal.

    The choice is among the first `among` moves, or among them all.
    """
    means = results.mean(axis=1)
    best = int(means[:among].argmax())
    level = means[best] - means <= np.maximum(CLEAR_LEAD * errors(results, best), TIE)
    choice = int(level.argmax())
    return MoveValues(
        chances=dict(zip(moves, means.tolist(), strict=True)),
        noise=dict(zip(moves, errors(results, choice).tolist(), strict=True)),
        choice=moves[choice],
    )


def errors(results: Floats, row: int) -> Floats:
    """The standard error of each row's difference from this one."""
    spread: Floats = (results - results[row]).std(axis=1, ddof=1)
    return spread / float(np.sqrt(results.shape[1]))
