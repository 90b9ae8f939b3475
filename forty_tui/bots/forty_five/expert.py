"""The expert: deal the hidden cards many times, and play every move out to the end of the hand."""

from dataclasses import replace
from functools import partial
from math import pow

import numpy as np
from numpy.random import Generator, default_rng

from forty_tui.bots.forty_five.bits import Floats, Ints, without_worst
from forty_tui.bots.forty_five.chances import NOBODY, chance, race, table_for
from forty_tui.bots.forty_five.kernel import Outcome, Position, play_out
from forty_tui.bots.forty_five.samples import NEVER, NUMBERS, deal, place, read_play
from forty_tui.bots.forty_five.search import (
    deals_for,
    manners_for,
    position_of,
    rate_cards,
    verdict,
)
from forty_tui.bots.forty_five.yardsticks import by_custom
from forty_tui.bots.ratings import Ratings
from forty_tui.games.cards import Card, Suit
from forty_tui.games.forty_five.events import MustRob
from forty_tui.games.forty_five.race import TRICK
from forty_tui.games.forty_five.ranks import power
from forty_tui.games.forty_five.view import FortyFiveView

AFTER_DISCARD = ((NUMBERS + 1) / len(NUMBERS)) ** 0.4
"""A robber parts with the worst card, so the others are better than most."""
TEMPER, MODESTY = 0.72, 0.7
"""Among equals the odds are MODESTY * odds ** TEMPER: a fit to games between three expert pairs."""


def rate(view: FortyFiveView, seed: int, effort: float = 1.0) -> Ratings:
    random, seat = default_rng(abs(seed)), view.turn
    assert seat is not None
    if not (view.playing or view.judging):
        return _rate_cuts(view, seat, random)
    ratings = _search(view, seat, random, effort)
    return _among_equals(ratings) if view.players == 6 else ratings


def _among_equals(ratings: Ratings) -> Ratings:
    """The rivals in the playouts are weaker than experts, and slower to stop the high man."""

    def tempered(chance: float) -> float:
        wins = MODESTY * pow(chance, TEMPER)
        return wins / (wins + pow(1 - chance, TEMPER))

    def spread(move: str) -> float:
        chance, noise = ratings.chances[move], ratings.noise[move]
        return (tempered(min(chance + noise, 1)) - tempered(max(chance - noise, 0))) / 2

    chances = {move: tempered(chance) for move, chance in ratings.chances.items()}
    return Ratings(chances, {move: spread(move) for move in chances}, ratings.choice)


def _search(view: FortyFiveView, seat: int, random: Generator, effort: float) -> Ratings:
    if view.judging:
        return _rate_judgements(view, seat, random, effort)
    if view.robbing:
        return _rate_robs(view, seat, random, effort)
    assert view.trumps
    position = position_of(view, view.trumps, seat)
    hands = likely_hands(view, position, deals_for(len(view.legal_moves), effort), random)
    return rate_cards(view, position, hands, partial(_worth, view, seat), random)


def likely_hands(view: FortyFiveView, position: Position, deals: int, random: Generator) -> Ints:
    """Every seat's hands, as they fit with the play and with who robbed and who did not."""
    pack, seat = position.styles.pack, view.seat
    assert seat is not None
    weights = read_play(position, view.side_of(seat))
    hidden = pack.mask(view.unseen)
    shown = [(rob.seat, rob.card) for rob in view.robs]
    for robber, _ in shown:
        weights[robber] *= AFTER_DISCARD
    shown += [(offence.seat, offence.card) for offence in view.offended if offence.card]
    for holder, card in shown:
        if holder != seat and holder in position.seats:
            hidden |= pack.mask([card]) & position.live
            place(weights, pack.number[card], holder)
    may_rob = view.trumps and view.face_up and view.ace_holder is None
    if view.ace_holder is not None:
        place(weights, pack.ace, view.ace_holder)
    elif may_rob:
        silent = view.tricks[0].plays if view.tricks else view.trick
        weights[[play.seat for play in silent], pack.ace] = NEVER
    sizes = {other: view.hand_sizes[other] for other in position.seats if other != seat}
    hands = deal(hidden, sizes, weights, deals, random)
    if may_rob and not view.tricks:
        hands = np.where(hands >> pack.ace & 1, without_worst(hands | position.face_up), hands)
    hands[seat] = pack.mask(view.hand)
    return hands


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
        hands = np.tile(likely_hands(view, position, deals, random), len(moves))
        kept = [{*view.hand, turned} - {lost[move]} for move in moves]
        hands[seat] = np.repeat([position.styles.pack.mask(hand) for hand in kept], deals)
        manners = np.tile(manners_for(view, seat, deals, random), len(moves))
        outcome, _ = play_out(position, hands, manners)
        results.append(_worth(view, seat, outcome).reshape(-1, deals))
    return verdict(moves, np.hstack(results))


def _rate_judgements(view: FortyFiveView, seat: int, random: Generator, effort: float) -> Ratings:
    """The hand without the offender and with them. A bot objects either way."""
    assert view.trumps
    offence, deals = view.offended[-1], deals_for(2, effort)
    allowed = position_of(view, view.trumps, offence.seat)
    thrown_in = replace(allowed, seats=tuple(n for n in allowed.seats if n != offence.seat))
    hands = likely_hands(view, allowed, deals, random)
    manners = manners_for(view, seat, deals, random)
    stands = None
    if offence.card:
        # The card stands, and the chance to rob has gone.
        stands = np.full(deals, allowed.styles.pack.number[offence.card])
    outcomes = play_out(thrown_in, hands, manners)[0], play_out(allowed, hands, manners, stands)[0]
    results = np.array([_worth(view, seat, outcome) for outcome in outcomes])
    return verdict(["object", "allow"], results, open_to=1)


def _rate_cuts(view: FortyFiveView, seat: int, random: Generator) -> Ratings:
    """No cut of an unseen pack is better than another."""
    table, side = table_for(view.players, view.target), view.side_of(seat)
    before = chance(table, np.array([NOBODY]), _needs(view), view.dealer - 1, side).item()
    return Ratings(
        chances=dict.fromkeys(view.legal_moves, before),
        noise=dict.fromkeys(view.legal_moves, 0.0),
        choice=str(random.choice(by_custom(view))),
    )


def _needs(view: FortyFiveView) -> Ints:
    needs: Ints = (view.target - np.array(view.opening_scores)[:, None]) // TRICK
    return needs


def _worth(view: FortyFiveView, seat: int, outcome: Outcome) -> Floats:
    winner, needs = race(outcome, _needs(view), bonus=view.bonus > 0)
    table = table_for(view.players, view.target)
    return chance(table, winner, needs, view.dealer, view.side_of(seat))
