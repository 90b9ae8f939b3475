"""Every move tried on the same deals, and the verdict on them."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from forty_tui.bots.forty_five.bits import Floats, Ints, pack_for
from forty_tui.bots.forty_five.kernel import Outcome, Position, play_out
from forty_tui.bots.forty_five.reading import Retraced, read, terms_of
from forty_tui.bots.forty_five.yardsticks import counter
from forty_tui.bots.ratings import Ratings
from forty_tui.games.cards import Card, Suit
from forty_tui.games.forty_five.tricks import HandSeen
from forty_tui.games.forty_five.view import FortyFiveView

PLAYOUTS = 3000
"""For a move at an effort of one, shared among the legal moves."""
FEWEST_DEALS = 16
LEVEL = 0.0005
"""Chances this close are level, however many deals agree."""
DOUBT = 0.5
"""A move must lead by this many standard errors to displace a more sensible one."""


def deals_for(moves: int, effort: float) -> int:
    return max(FEWEST_DEALS, round(PLAYOUTS * effort / max(moves, 3)))


class Search:
    """One seat's position, and what it makes of the other seats. `leader` leads an empty trick."""

    def __init__(self, view: FortyFiveView, trumps: Suit, leader: int, random: Generator) -> None:
        self.view, self.random, self.pack = view, random, pack_for(trumps)
        hand = HandSeen(view.opening_scores, trumps, view.turned, view.tricks)
        turned_ace = (rob.seat for rob in view.robs if rob.card.rank == "A")
        so_far = Retraced(terms_of(view), hand, view.trick, next(turned_ace, view.ace_holder))
        self.reading = read(view, so_far)
        leader = view.trick[0].seat if view.trick else leader
        seats = ((leader + n) % view.players for n in range(view.players))
        self.position = Position(
            so_far.styles,
            so_far.tally,
            seats=tuple(seat for seat in seats if seat not in view.thrown_in),
            played=len(view.trick),
            face_up=self.pack.mask([view.face_up] if view.face_up else []),
        )

    def manners(self, deals: int) -> Ints:
        """The style of each seat in each deal. One draw serves all, so the rivals play alike."""
        bounds = self.reading.styles.cumsum(axis=1)[:, :-1, None]
        manners: Ints = (bounds <= self.random.random(deals)).sum(axis=1)
        return manners

    def rate_cards(self, hands: Ints, worth: Callable[[Outcome], Floats]) -> Ratings:
        """Play each legal card in each of these deals."""
        number, natural, deals = self.pack.number, counter(self.view), hands.shape[1]
        cards = sorted(map(Card, self.view.legal_moves), key=number.__getitem__)
        rude = _taking_from_partner(self.view, cards)
        cards.sort(key=lambda card: (card in rude, card not in natural))
        first = np.repeat([number[card] for card in cards], deals)
        hands, manners = (np.tile(rows, len(cards)) for rows in (hands, self.manners(deals)))
        outcome, _ = play_out(self.position, hands, manners, first)
        results = worth(outcome).reshape(-1, deals)
        return verdict(list(map(str, cards)), results, open_to=len(cards) - len(rude) or None)


def _taking_from_partner(view: FortyFiveView, cards: list[Card]) -> list[Card]:
    """The cards that take a trick that partner has won. The lead is seldom worth the ill will."""
    assert view.turn is not None
    ours = view.winning and view.side_of(view.winning.seat) == view.side_of(view.turn)
    return list(filter(view.would_lead, cards)) if ours and not view.still_to_play else []


def verdict(moves: Sequence[str], results: Floats, open_to: int | None = None) -> Ratings:
    """`results` has a row for each move, the most sensible first, and a column for each deal.

    The choice is among the first `open_to` moves, or among them all.
    """
    means = results.mean(axis=1)
    best = int(means[:open_to].argmax())
    level = means[best] - means <= np.maximum(DOUBT * errors(results, best), LEVEL)
    choice = int(level.argmax())
    return Ratings(
        chances=dict(zip(moves, means.tolist(), strict=True)),
        noise=dict(zip(moves, errors(results, choice).tolist(), strict=True)),
        choice=moves[choice],
    )


def errors(results: Floats, row: int) -> Floats:
    """The standard error of each row's difference from this one."""
    spread: Floats = (results - results[row]).std(axis=1, ddof=1)
    return spread / float(np.sqrt(results.shape[1]))
