"""Every move tried on the same deals, and the verdict on them."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from forty_tui.bots.forty_five.bits import NO_CARD, Flags, Floats, pack_for
from forty_tui.bots.forty_five.kernel import Position
from forty_tui.bots.forty_five.styles import Turn, careful, odds_for
from forty_tui.bots.ratings import Ratings
from forty_tui.games.cards import Card, Suit
from forty_tui.games.forty_five.ranks import DECK
from forty_tui.games.forty_five.view import FortyFiveView

PLAYOUTS = 4000
"""For a move at an effort of one, shared among the legal moves."""
FEWEST_DEALS = 16
HASTY = 0.5
"""The share of the deals in which the rivals play in the hasty style."""
LEVEL = 0.0005
"""Chances this close are level, however many deals agree."""


def deals_for(moves: int, effort: float) -> int:
    return max(FEWEST_DEALS, round(PLAYOUTS * effort / max(moves, 3)))


def position_of(view: FortyFiveView, trumps: Suit, leader: int) -> Position:
    """The hand as it stands. `leader` leads if the trick is empty."""
    pack = pack_for(trumps)
    leader = view.trick[0].seat if view.trick else leader
    seats = tuple((leader + n) % view.players for n in range(view.players))
    plays = sum((trick.plays for trick in view.tricks), view.trick)
    live = pack.mask(DECK) & ~pack.mask(play.card for play in plays)
    return Position(pack, view.players, view.sides, seats, live, view.tricks, view.trick)


def hasty_rivals(view: FortyFiveView, seat: int, deals: int, random: Generator) -> Flags:
    rivals = np.array([view.side_of(n) != view.side_of(seat) for n in range(view.players)])
    return rivals[:, None] & (random.random(deals) < HASTY)


def sensible_cards(view: FortyFiveView, position: Position, seat: int) -> list[Card]:
    """The legal cards as a careful player likes them: the natural one, then from the cheapest."""
    pack, best = position.pack, view.winning
    cards = sorted(map(Card, view.legal_moves), key=pack.number.__getitem__)
    turn = Turn(
        legal=np.array([pack.mask(cards)]),
        unseen=np.array([pack.mask(view.unseen)]),
        best=np.array([pack.number[best.card] if best else NO_CARD]),
        ours=np.array([best is not None and view.side_of(best.seat) == view.side_of(seat)]),
        step=(len(view.tricks) + 1) * view.players - len(position.seats) + len(view.trick),
    )
    natural = pack.cards[careful(pack, odds_for(view.players, view.sides), turn)[0]]
    return sorted(cards, key=lambda card: card != natural)


def verdict(moves: Sequence[str], results: Floats) -> Ratings:
    """`results` has a row for each move, the most sensible first, and a column for each deal."""

    def errors(row: int) -> Floats:
        spread: Floats = (results - results[row]).std(axis=1, ddof=1)
        return spread / float(np.sqrt(results.shape[1]))

    means = results.mean(axis=1)
    level = means.max() - means <= np.maximum(0.7 * errors(int(means.argmax())), LEVEL)
    choice = int(level.argmax())
    return Ratings(
        chances=dict(zip(moves, means.tolist(), strict=True)),
        noise=dict(zip(moves, errors(choice).tolist(), strict=True)),
        choice=moves[choice],
    )
