"""Every move tried on the same deals, and the verdict on them."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from forty_tui.bots.forty_five.bits import NO_CARD, Floats, Ints, pack_for
from forty_tui.bots.forty_five.kernel import Outcome, Position, play_out
from forty_tui.bots.forty_five.styles import NO_HURRY, RIVALS, SKILLED, Styles, Turn
from forty_tui.bots.ratings import Ratings
from forty_tui.games.cards import Card, Suit
from forty_tui.games.forty_five.race import TRICK
from forty_tui.games.forty_five.view import FortyFiveView

PLAYOUTS = 3000
"""For a move at an effort of one, shared among the legal moves."""
FEWEST_DEALS = 16
LEVEL = 0.0005
"""Chances this close are level, however many deals agree."""
DOUBT = 0.7
"""A move must lead by this many standard errors to displace a more sensible one."""


def deals_for(moves: int, effort: float) -> int:
    return max(FEWEST_DEALS, round(PLAYOUTS * effort / max(moves, 3)))


def position_of(view: FortyFiveView, trumps: Suit, leader: int) -> Position:
    """The hand as it stands. `leader` leads if the trick is empty."""
    pack = pack_for(trumps)
    leader = view.trick[0].seat if view.trick else leader
    seats = ((leader + n) % view.players for n in range(view.players))
    plays = sum((trick.plays for trick in view.tricks), view.trick)
    return Position(
        styles=Styles(pack, view.players, view.sides),
        seats=tuple(seat for seat in seats if seat not in view.thrown_in),
        needs=(view.target - np.array(view.scores)[:, None]) // TRICK,
        live=pack.mask(view.deck) & ~pack.mask(play.card for play in plays),
        face_up=pack.mask([view.face_up] if view.face_up else []),
        tricks=view.tricks,
        trick=view.trick,
    )


def manners_for(view: FortyFiveView, seat: int, deals: int, random: Generator) -> Ints:
    """The style of each seat in each deal."""
    manners = np.tile(random.choice(len(RIVALS), deals, p=RIVALS), (view.players, 1))
    manners[view.side_of(seat) :: view.sides] = SKILLED
    return manners


def rate_cards(
    view: FortyFiveView,
    position: Position,
    hands: Ints,
    worth: Callable[[Outcome], Floats],
    random: Generator,
) -> Ratings:
    """Play each legal card in each of these deals."""
    assert view.turn is not None
    cards, deals = _sensible_cards(view, position, view.turn), hands.shape[1]
    manners = manners_for(view, view.turn, deals, random)
    first = np.repeat([position.styles.pack.number[card] for card in cards], deals)
    outcome, _ = play_out(position, np.tile(hands, len(cards)), np.tile(manners, len(cards)), first)
    return verdict(list(map(str, cards)), worth(outcome).reshape(-1, deals))


def _sensible_cards(view: FortyFiveView, position: Position, seat: int) -> list[Card]:
    """The legal cards as a careful player likes them: the natural one, then from the cheapest."""
    pack, best = position.styles.pack, view.winning
    cards = sorted(map(Card, view.legal_moves), key=pack.number.__getitem__)
    facts = (
        pack.mask(cards),
        pack.mask(view.unseen),
        pack.number[view.trick[0].card] if view.trick else NO_CARD,
        pack.number[best.card] if best else NO_CARD,
        best is not None and view.side_of(best.seat) == view.side_of(seat),
        (len(view.tricks) + 1) * view.players - len(position.seats) + len(view.trick),
        NO_HURRY,
    )
    turn = Turn._make(np.array([fact]) for fact in facts)
    natural = pack.cards[position.styles.careful(turn)[0]]
    return sorted(cards, key=lambda card: card != natural)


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
