"""The expert: every call, suit, discard and card is played out to the end of the hand."""

from collections.abc import Collection

import numpy as np
from numpy.random import Generator, default_rng

from forty_tui.bots.auction.chances import passed_out, results
from forty_tui.bots.auction.deals import limits, play_bid, play_in, shuffle
from forty_tui.bots.auction.heuristics import keeping, natural_discard, points_of
from forty_tui.bots.auction.worth import biddable, worth
from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.bits import Floats, Ints
from forty_tui.bots.tricks.results import compare
from forty_tui.bots.tricks.search import Search, deals_for
from forty_tui.games.auction.state import AuctionPublic, AuctionState
from forty_tui.games.auction.terms import BIDS
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.cards import Card, Suit
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.ranks import power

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
    return search.rate_cards(hands, lambda end: results(view, end, bidder, bid))


def likely_states(view: AuctionView, count: int, seed: int) -> list[AuctionState]:
    """Whole positions that fit what the seat has seen, once the draw is over."""
    assert view.trumps and view.contract
    search = Search(view, view.trumps, view.seat or 0, default_rng(seed))
    return [
        AuctionState(**view.fields_of(AuctionPublic), hands=hands, draws=view.draws)
        for hands in search.as_cards(_likely_hands(search, view, view.contract.seat, count))
    ]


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
    must_raise = (other != view.dealer) | (not view.terms.dealer_may_hold)

    def result(call: str) -> Floats:
        bid = points_of(view, call)
        if bid:
            answer = bid + RAISE * must_raise
            outbid = (reach >= answer) & (other % view.sides != view.side_of(seat))
            # A dealer who raises has the last word.
            outbid &= seat != view.dealer or call == "hold"
            return np.where(
                outbid, results(view, theirs, other, answer), results(view, ours, seat, bid)
            )
        final = np.maximum(top_bid + RAISE * ((other != top_seat) & must_raise), BIDS[0])
        someone_bids = (reach + top_bid > 0) | view.terms.dealer_is_bagged
        return np.where(someone_bids, results(view, theirs, other, final), passed_out(view))

    calls = sorted(view.legal_moves, key=lambda call: points_of(view, call))
    odd = () if biddable(view.hand) else calls[1:]
    found = np.hstack([result(call) for call in calls])
    return compare(view, calls, found, odd, against_custom=True)


def _rate_suits(
    view: AuctionView, bidder: int, bid: int, random: Generator, effort: float
) -> MoveValues:
    suits = sorted(Suit, key=lambda suit: -worth(view.hand, suit))
    deals = deals_for(len(suits), effort)
    packs, bidders = shuffle(view, deals, random), np.full(deals, bidder)
    found = [results(view, play_in(view, packs, bidders, suit), bidder, bid) for suit in suits]
    return compare(view, [f"trump {suit}" for suit in suits], np.hstack(found))


def _rate_discards(
    view: AuctionView, bidder: int, bid: int, random: Generator, effort: float
) -> MoveValues:
    """The choice is how many plain cards to keep too. Other discards get fewer deals."""
    trumps = view.trumps
    assert trumps
    natural = natural_discard(view, trumps)
    counts = range(len(view.hand) - len(natural.split()[1:]), HAND_SIZE + 1)
    likely = [keeping(view, trumps, count) for count in counts]
    packs = shuffle(view, deals_for(len(likely), effort), random)

    def rated(moves: list[str], packs: Ints, odd: Collection[str] = ()) -> MoveValues:
        keeps = [tuple(card for card in view.hand if card not in move.split()) for move in moves]
        outcome = play_in(view, packs, np.full(packs.shape[1], bidder), trumps, keeps)
        return compare(view, moves, results(view, outcome, bidder, bid), odd)

    best, rated_as = rated(likely, packs), {move: _alike(view, move) for move in view.legal_moves}
    others = [move for move in dict.fromkeys(rated_as.values()) if move not in likely]
    rough = rated([best.choice, *others], packs[:, : deals_for(len(others), effort)], others)
    shift = best.chances[best.choice] - rough.chances[best.choice]
    chances, noise = dict(best.chances), {**rough.noise, **best.noise}
    for move in others:
        # It cannot do better than keeping as many of the best cards.
        kept = len(view.hand) - len(move.split()[1:])
        most = best.chances[likely[max(kept - counts.start, 0)]]
        chances[move] = min(max(rough.chances[move] + shift, 0), most)
    moves = dict.fromkeys([*likely, *rated_as])
    return MoveValues(
        {move: chances[rated_as[move]] for move in moves},
        {move: noise[rated_as[move]] for move in moves},
        best.choice,
        best.facts,
    )


def _alike(view: AuctionView, discard: str) -> str:
    """The discard of the same trumps, and of as many plain cards but the worst ones.

    There are too many discards to play each out well, and the plain cards differ little.
    """
    trumps, gone = view.trumps, set(map(Card, discard.split()[1:]))
    assert trumps
    hand = sorted(view.hand, key=lambda card: -power(card, trumps))
    plain = [card for card in hand if not view.is_trump(card)]
    return view.discarding(gone - set(plain) | set(plain[len(set(plain) - gone) :]))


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
