"""Whole packs that fit the auction, taken through the draw and played out."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from forty_tui.bots.auction.fit import fit_for
from forty_tui.bots.auction.worth import card_worth
from forty_tui.bots.tricks.bits import Floats, Ints, count_of, pack_for, without_worst
from forty_tui.bots.tricks.kernel import Outcome, Position, play_out
from forty_tui.bots.tricks.styles import REGULAR, Styles
from forty_tui.bots.tricks.tracker import MAX_NEED, Tracker
from forty_tui.games.auction.terms import BIDS
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.cards import Cards, Suit
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.ranks import DECK

SUITS = list(Suit)
WORTHS = np.array([[card_worth(card, suit) for card in DECK] for suit in SUITS])
OVERSAMPLING = 5
"""Packs shuffled for each one that is kept."""
OVERBID_WEIGHT = 0.03
"""The weight of a hand that is not worth what was bid on it."""


def shuffle(view: AuctionView, count: int, random: Generator) -> Ints:
    """A pack in each column: five cards for each seat, the kitty and the stock."""
    assert view.seat is not None
    own = np.r_[_five(view.seat), _kitty(view)][: len(view.hand)]
    unseen = np.array([DECK.index(card) for card in view.unseen])
    packs = np.empty((len(view.deck), count * OVERSAMPLING), np.int64)
    packs[own] = [[DECK.index(card)] for card in view.hand]
    order = random.random((count * OVERSAMPLING, len(unseen))).argsort()
    packs[np.delete(np.arange(len(view.deck)), own)] = unseen[order.T]
    fit = np.ones(count * OVERSAMPLING)
    for call in view.auction:
        if call.points and call.seat != view.seat and not view.bagged:
            named = view.trumps if call == view.contract else None
            fit *= np.where(limits(view, packs, call.seat, named) >= call.points, 1, OVERBID_WEIGHT)
    return packs[:, random.choice(len(fit), count, p=fit / fit.sum())]


def limits(view: AuctionView, packs: Ints, seat: int, trumps: Suit | None = None) -> Ints:
    """How far the seat would bid by rule of thumb."""
    worths = _worths(packs[_five(seat)])
    best = worths[SUITS.index(trumps)] if trumps else worths.max(axis=0)
    thresholds = fit_for(view.game, view.players).thresholds
    bids: Ints = np.array([0, *BIDS])[np.searchsorted(thresholds, best, side="right")]
    return bids


def play_bid(view: AuctionView, packs: Ints, bidders: Ints) -> Outcome:
    """In each pack the bidder takes the kitty and names its strongest suit."""
    rows = np.arange(HAND_SIZE)[:, None] + bidders * HAND_SIZE
    hands = np.take_along_axis(packs, rows, axis=0)
    if not view.terms.trumps_before_kitty:
        hands = np.vstack([hands, packs[_kitty(view)]])
    named = _worths(hands).argmax(axis=0)
    takers = np.empty((HAND_SIZE, len(bidders)), np.int64)
    best_trump = np.empty(takers.shape, bool)
    for index in np.unique(named):
        which = np.flatnonzero(named == index)
        played = play_in(view, packs[:, which], bidders[which], SUITS[index])
        takers[:, which], best_trump[:, which] = played
    return Outcome(takers, best_trump)


def play_in(
    view: AuctionView, packs: Ints, bidders: Ints, trumps: Suit, keeps: Sequence[Cards] = ()
) -> Outcome:
    """Each seat keeps its trumps and draws. `keeps` are this seat's choices, to try in turn."""
    pack, players = pack_for(trumps), view.players
    bits = np.array([pack.mask([card]) for card in DECK])[packs]
    dealt = bits[: players * HAND_SIZE].reshape(players, HAND_SIZE, -1).sum(axis=1)
    seats = np.arange(players)[:, None]
    hands = dealt | bits[_kitty(view)].sum(axis=0) * (seats == bidders)
    least = view.terms.least_kept
    kept = count_of(hands >> pack.lowest_trump).clip(least, HAND_SIZE)
    while (spare := count_of(hands) > kept).any():
        hands = np.where(spare, without_worst(hands), hands)
    if keeps:
        hands, bits, bidders = (np.tile(rows, len(keeps)) for rows in (hands, bits, bidders))
        hands[view.seat] = np.repeat([pack.mask(cards) for cards in keeps], packs.shape[1])
    stock = bits[players * HAND_SIZE + view.terms.kitty :]
    for draw in range(HAND_SIZE - least):
        hands |= stock[draw * players : (draw + 1) * players] * (count_of(hands) < HAND_SIZE)

    # The table is turned so that the bidder is always seat 0.
    hands = np.take_along_axis(hands, (seats + bidders) % players, axis=0)
    needs = np.full((view.sides, 1), MAX_NEED)
    tracker = Tracker(
        pack, players, pack.mask(view.deck), needs, bonus=view.bonus > 0, robbing=False
    )
    order = tuple(range(players)) if view.terms.bidder_leads else (*range(1, players), 0)
    position = Position(Styles(pack, players, view.sides), tracker, order)
    outcome, _ = play_out(position, hands, np.full(hands.shape, REGULAR))
    return Outcome((outcome.takers + bidders) % view.sides, outcome.best_trump)


def _five(seat: int) -> Ints:
    return np.arange(HAND_SIZE) + seat * HAND_SIZE


def _kitty(view: AuctionView) -> Ints:
    return np.arange(view.terms.kitty) + view.players * HAND_SIZE


def _worths(cards: Ints) -> Floats:
    worths: Floats = WORTHS[:, cards].sum(axis=1)
    return worths
