"""The expert: every call, suit, discard and card is played out to the end of the hand."""

import numpy as np
from numpy.random import Generator, default_rng

from forty_tui.bots.auction.chances import chance, standing
from forty_tui.bots.auction.deals import limits, play_bid, play_in, shuffle
from forty_tui.bots.auction.fit import fit_for
from forty_tui.bots.auction.heuristics import keeping, natural_discard, points_of
from forty_tui.bots.auction.worth import biddable, worth
from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.bits import Floats, Ints
from forty_tui.bots.tricks.search import Search, compare, deals_for, errors
from forty_tui.games.auction.terms import BIDS
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.cards import Suit
from forty_tui.games.rules import HAND_SIZE

RAISE = BIDS[1] - BIDS[0]
TRUMPS_DRAWN = 0.22
"""The share of trumps among the cards drawn from the stock."""
TRUMPS_OUT = 0.1
"""Their share among the cards that nobody holds, most of which were discarded."""
BIDDERS_FIVE_AND_JACK = (8.0, 4.0)
"""How much likelier the five and the jack are to lie with the bidder."""


def rate(view: AuctionView, seed: int, effort: float = 1.0) -> MoveValues:
    random, seat = default_rng(abs(seed)), view.turn
    assert seat is not None
    if view.contract is None:
        return _rate_calls(view, seat, random, effort)
    bidder, bid = view.contract.seat, view.contract.points or 0
    if view.trumps is None:
        return _rate_suits(view, bidder, bid, random, effort)
    if not view.playing:
        return _rate_discards(view, bidder, bid, random, effort)
    search = Search(view, view.trumps, seat, random)
    hands = _likely_hands(search, view, bidder, deals_for(len(view.legal_moves), effort))
    return search.rate_cards(hands, lambda end: chance(view, end, bidder, bid))


def _rate_calls(view: AuctionView, seat: int, random: Generator, effort: float) -> MoveValues:
    """Each pack is played twice: with this seat as the bidder, and with the likeliest other."""
    deals = deals_for(4, effort)
    packs = shuffle(view, deals, random)
    top = view.top_call
    top_seat, top_bid = (top.seat, top.points or 0) if top else (view.dealer, 0)
    to_speak = view.playing_order[len(view.auction) + 1 :]
    if top and (top.held or seat == view.dealer):
        to_speak = [top_seat]
    other, reach = np.full(deals, top_seat), np.zeros(deals, np.int64)
    for speaker in to_speak:
        limit = limits(view, packs, speaker)
        other = np.where(limit > np.maximum(reach, top_bid), speaker, other)
        reach = np.maximum(reach, limit)
    ours, theirs = play_bid(view, packs, np.full(deals, seat)), play_bid(view, packs, other)
    swing = fit_for(view.game, view.players).swing
    all_pass = standing(np.array(view.scores)[:, None], view.target, swing)[view.side_of(seat)]
    must_raise = (other != view.dealer) | (not view.terms.dealer_may_hold)

    def result(call: str) -> Floats:
        bid = points_of(view, call)
        if bid:
            answer = bid + RAISE * must_raise
            outbid = (reach >= answer) & (other % view.sides != view.side_of(seat))
            # A dealer who raises has the last word.
            outbid &= seat != view.dealer or call == "hold"
            return np.where(
                outbid, chance(view, theirs, other, answer), chance(view, ours, seat, bid)
            )
        final = np.maximum(top_bid + RAISE * ((other != top_seat) & must_raise), BIDS[0])
        someone_bids = (reach + top_bid > 0) | view.terms.dealer_is_bagged
        return np.where(someone_bids, chance(view, theirs, other, final), all_pass)

    calls = sorted(view.legal_moves, key=lambda call: points_of(view, call))
    results = np.array([result(call) for call in calls])
    return compare(calls, results, among=None if biddable(view.hand) else 1)


def _rate_suits(
    view: AuctionView, bidder: int, bid: int, random: Generator, effort: float
) -> MoveValues:
    suits = sorted(Suit, key=lambda suit: -worth(view.hand, suit))
    deals = deals_for(len(suits), effort)
    packs, bidders = shuffle(view, deals, random), np.full(deals, bidder)
    results = [chance(view, play_in(view, packs, bidders, suit), bidder, bid) for suit in suits]
    return compare([f"trump {suit}" for suit in suits], np.array(results))


def _rate_discards(
    view: AuctionView, bidder: int, bid: int, random: Generator, effort: float
) -> MoveValues:
    """The choice is how many of the best cards to keep. Other discards get fewer deals."""
    trumps = view.trumps
    assert trumps
    counts = range(view.terms.least_kept, HAND_SIZE + 1)
    natural = natural_discard(view, trumps)
    likely = list(dict.fromkeys([natural, *(keeping(view, trumps, count) for count in counts)]))
    packs = shuffle(view, deals_for(len(likely), effort), random)

    def results(moves: list[str], packs: Ints) -> Floats:
        keeps = [tuple(card for card in view.hand if card not in move.split()) for move in moves]
        outcome = play_in(view, packs, np.full(packs.shape[1], bidder), trumps, keeps)
        return chance(view, outcome, bidder, bid).reshape(len(moves), -1)

    rated = compare(likely, results(likely, packs))
    others = [rated.choice, *(move for move in view.legal_moves if move not in likely)]
    rough = results(others, packs[:, : deals_for(len(others), effort)])
    chances = (rated.chances[rated.choice] + (rough - rough[0]).mean(axis=1)).clip(0, 1)
    return MoveValues(
        chances={**dict(zip(others, chances.tolist(), strict=True)), **rated.chances},
        noise={**dict(zip(others, errors(rough, 0).tolist(), strict=True)), **rated.noise},
        choice=rated.choice,
    )


def _likely_hands(search: Search, view: AuctionView, bidder: int, deals: int) -> Ints:
    """Every seat's hands, as they fit with the play. Cards kept in the draw are mostly trumps."""
    pack, weights = search.pack, search.inference.holdings.copy()
    for draw in view.draws:
        kept = HAND_SIZE - draw.count
        forced = 0 < kept == view.terms.least_kept and draw.seat != bidder
        trumps = kept * (0.5 if forced else 0.9) + draw.count * TRUMPS_DRAWN
        trumps -= sum(view.is_trump(card) for player, card in view.plays if player == draw.seat)
        share = np.clip(trumps / max(view.hand_sizes[draw.seat], 1), 0.15, 0.9)
        weights[draw.seat, pack.lowest_trump :] *= share / (1 - share) / TRUMPS_OUT
    weights[bidder, [-1, -2]] *= BIDDERS_FIVE_AND_JACK
    return search.deal(pack.mask(view.unseen), weights, deals)
