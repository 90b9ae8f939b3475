"""The expert: deal the hidden cards many times, and play every move out to the end of the hand."""

import numpy as np
from numpy.random import Generator, default_rng

from forty_tui.bots.forty_five.bits import Floats, Ints, without_worst
from forty_tui.bots.forty_five.chances import chance, race, table_for
from forty_tui.bots.forty_five.kernel import Outcome, Position, play_out
from forty_tui.bots.forty_five.samples import NEVER, NUMBERS, deal, read_play
from forty_tui.bots.forty_five.search import (
    deals_for,
    hasty_rivals,
    position_of,
    sensible_cards,
    verdict,
)
from forty_tui.bots.ratings import Ratings
from forty_tui.games.cards import Card, Suit
from forty_tui.games.forty_five.events import MustRob
from forty_tui.games.forty_five.race import TRICK
from forty_tui.games.forty_five.ranks import power
from forty_tui.games.forty_five.view import FortyFiveView


def rate(view: FortyFiveView, seed: int, effort: float = 1.0) -> Ratings:
    random = default_rng(abs(seed))
    seat = view.turn
    assert seat is not None
    if view.robbing:
        return _rate_robs(view, seat, random, effort)
    assert view.trumps
    position = position_of(view, view.trumps, seat)
    cards = sensible_cards(view, position, seat)
    deals = deals_for(len(cards), effort)
    hands = np.tile(_deal(view, position, seat, deals, random), len(cards))
    haste = np.tile(hasty_rivals(view, seat, deals, random), len(cards))
    first = np.repeat([position.pack.number[card] for card in cards], deals)
    outcome, _ = play_out(position, hands, haste, first)
    return verdict(list(map(str, cards)), _worth(view, seat, outcome).reshape(-1, deals))


def _rate_robs(view: FortyFiveView, seat: int, random: Generator, effort: float) -> Ratings:
    # The dealer's discard for the joker comes before trumps are known: any suit may be.
    suits = [view.trumps] if view.trumps else list(Suit)
    turned = view.face_up
    assert turned
    lost = {move: turned if move == "keep" else Card(move[4:]) for move in view.legal_moves}
    moves = sorted(lost, key=lambda move: sum(power(lost[move], suit) for suit in suits))
    deals = deals_for(len(moves), effort / len(suits))
    leader = view.after(seat) if isinstance(view.asked, MustRob) else seat
    results = []
    for trumps in suits:
        position = position_of(view, trumps, leader)
        hands = np.tile(_deal(view, position, seat, deals, random), len(moves))
        kept = [position.pack.mask({*view.hand, turned} - {lost[move]}) for move in moves]
        hands[seat] = np.repeat(kept, deals)
        haste = np.tile(hasty_rivals(view, seat, deals, random), len(moves))
        outcome, _ = play_out(position, hands, haste)
        results.append(_worth(view, seat, outcome).reshape(-1, deals))
    return verdict(moves, np.hstack(results))


def _deal(
    view: FortyFiveView, position: Position, seat: int, deals: int, random: Generator
) -> Ints:
    """Every seat's hands, as they fit with the play and with who robbed and who did not."""
    pack = position.pack
    weights = read_play(position)
    hidden = pack.mask(view.unseen)
    for rob in view.robs:
        if rob.seat != seat:
            # The worst card went, so the robber's others are better than most.
            weights[rob.seat] *= ((NUMBERS + 1) / len(NUMBERS)) ** 0.4
            hidden |= pack.mask([rob.card]) & position.live
            _place(weights, pack.number[rob.card], rob.seat)
    may_rob = view.face_up and view.trumps and view.ace_holder is None
    if view.ace_holder is not None:
        _place(weights, pack.ace, view.ace_holder)
    elif may_rob:
        silent = view.tricks[0].plays if view.tricks else view.trick
        weights[[play.seat for play in silent], pack.ace] = NEVER
    sizes = {other: view.hand_sizes[other] for other in position.seats if other != seat}
    hands = deal(hidden, sizes, weights, deals, random)
    if may_rob and view.face_up and not view.tricks:
        robbed = without_worst(hands | pack.mask([view.face_up]))
        hands = np.where(hands >> pack.ace & 1, robbed, hands)
    hands[seat] = pack.mask(view.hand)
    return hands


def _place(weights: Floats, card: int, seat: int) -> None:
    """The seat had this card, and still has unless its play shows that it discarded it."""
    fit = weights[seat, card]
    weights[:, card] = NEVER
    weights[seat, card] = 1 / NEVER if fit > 10 * NEVER else NEVER


def _worth(view: FortyFiveView, seat: int, outcome: Outcome) -> Floats:
    needs = (45 - np.array(view.opening_scores)[:, None]) // TRICK
    winner, needs = race(outcome, needs, True)
    return chance(table_for(view.players, 45), winner, needs, view.dealer, view.side_of(seat))
