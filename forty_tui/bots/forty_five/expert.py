"""The expert: deal the hidden cards many times, and play every move out to the end of the hand."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.random import Generator, default_rng

from forty_tui.bots.forty_five.calibration import calibrated
from forty_tui.bots.forty_five.chances import chance, race, table_for
from forty_tui.bots.forty_five.heuristics import before_playing
from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.bits import Floats, Ints, without_worst
from forty_tui.bots.tricks.kernel import NOBODY, Outcome, play_out
from forty_tui.bots.tricks.results import compare, results_of
from forty_tui.bots.tricks.sampling import NEVER, NUMBERS, place
from forty_tui.bots.tricks.search import Search, deals_for
from forty_tui.bots.tricks.tracker import needs_at
from forty_tui.games.cards import Card, Suit
from forty_tui.games.forty_five.events import MustRob
from forty_tui.games.forty_five.state import FortyFivePublic, FortyFiveState
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.tricks.ranks import power

AFTER_DISCARD = ((NUMBERS + 1) / len(NUMBERS)) ** 0.4
"""A robber parts with the worst card, so the others are better than most."""


def rate(view: FortyFiveView, seed: int, effort: float = 1.0) -> MoveValues:
    return calibrated(_rate(view, default_rng(abs(seed)), effort), view.game, view.players)


def _rate(view: FortyFiveView, random: Generator, effort: float) -> MoveValues:
    seat = view.turn
    assert seat is not None
    if not (view.playing or view.judging):
        return _rate_cuts(view, seat, random)
    if view.judging:
        return _rate_judgements(view, random, effort)
    values = (_rate_robs if view.robbing else _rate_cards)(view, seat, random, effort)
    if view.offences:
        return replace(values, thrown_in=_thrown_in(view, seat, random, effort)[0].mean().item())
    return values


def search_at(view: FortyFiveView, trumps: Suit, leader: int, random: Generator) -> Search:
    took_turned_ace = (rob.seat for rob in view.robs if rob.card.rank == "A")
    ace_holder = next(took_turned_ace, view.ace_holder)
    return Search(view, trumps, leader, random, ace_holder, view.face_up)


def likely_states(view: FortyFiveView, count: int, seed: int) -> list[FortyFiveState]:
    """Whole positions that fit what the seat has seen."""
    assert view.trumps
    search = search_at(view, view.trumps, view.seat or 0, default_rng(seed))
    return [
        FortyFiveState(**view.fields_of(FortyFivePublic), hands=hands, robs=view.robs)
        for hands in search.as_cards(_hands_now(view, search, count))
    ]


def likely_hands(view: FortyFiveView, search: Search, deals: int) -> Ints:
    """Every seat's hands, once whoever has yet to rob has done so."""
    hands = _hands_now(view, search, deals)
    if view.trumps and view.face_up and view.ace_holder is None and not view.tricks:
        robbed = without_worst(hands | search.position.face_up)
        hands = np.where(hands >> search.pack.ace & 1, robbed, hands)
        hands[view.seat] = search.pack.mask(view.hand)
    return hands


def _hands_now(view: FortyFiveView, search: Search, deals: int) -> Ints:
    """As they fit with the play, and with who robbed and who did not."""
    position, pack, seat = search.position, search.pack, view.seat
    weights = search.inference.holdings.copy()
    hidden = pack.mask(view.unseen)
    shown = [(rob.seat, rob.card) for rob in view.robs]
    for robber, _ in shown:
        weights[robber] *= AFTER_DISCARD
    shown += [(offence.seat, offence.card) for offence in view.offended if offence.card]
    for holder, card in shown:
        if holder != seat and holder in position.seats:
            hidden |= pack.mask([card]) & position.tracker.live.item()
            place(weights, pack.number[card], holder)
    may_rob = view.trumps and view.face_up and view.ace_holder is None
    if view.ace_holder is not None:
        place(weights, pack.ace, view.ace_holder)
    elif may_rob:
        did_not_rob = view.tricks[0].plays if view.tricks else view.trick
        weights[[play.seat for play in did_not_rob], pack.ace] = NEVER
    return search.deal(hidden, weights, deals)


def _rate_cards(view: FortyFiveView, seat: int, random: Generator, effort: float) -> MoveValues:
    assert view.trumps
    search = search_at(view, view.trumps, seat, random)
    hands = likely_hands(view, search, deals_for(len(view.legal_moves), effort))
    return search.rate_cards(hands, partial(_results, view))


def _rate_robs(view: FortyFiveView, seat: int, random: Generator, effort: float) -> MoveValues:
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
        search = search_at(view, trumps, leader, random)
        hands = np.tile(likely_hands(view, search, deals), len(moves))
        kept = [{*view.hand, turned} - {lost[move]} for move in moves]
        hands[seat] = np.repeat([search.pack.mask(hand) for hand in kept], deals)
        outcome, _ = play_out(
            search.position, hands, np.tile(search.seat_styles(deals), len(moves))
        )
        results.append(np.stack(np.split(_results(view, outcome), len(moves), axis=1), axis=1))
    # Only the worst trump may go, and only if there is no plain card.
    odd = [move for move in moves[1:] if view.is_trump(lost[move])]
    return compare(view, moves, np.concatenate(results, axis=2), odd)


def _rate_judgements(view: FortyFiveView, random: Generator, effort: float) -> MoveValues:
    """The hand without the offender and with them."""
    assert view.trumps
    offence, deals = view.offended[-1], deals_for(2, effort)
    search = search_at(view, view.trumps, offence.seat, random)
    hands, seat_styles = likely_hands(view, search, deals), search.seat_styles(deals)
    stands = None
    if offence.card:
        # The card stands, and the chance to rob has gone.
        stands = np.full(deals, search.pack.number[offence.card])
    outcomes = (
        play_out(search.position.without(offence.seat), hands, seat_styles)[0],
        play_out(search.position, hands, seat_styles, stands)[0],
    )
    results = np.hstack([_results(view, outcome) for outcome in outcomes])
    return compare(view, ["object", "allow"], results, odd=["allow"])


def _thrown_in(view: FortyFiveView, seat: int, random: Generator, effort: float) -> Floats:
    assert view.trumps
    search, deals = search_at(view, view.trumps, seat, random), deals_for(1, effort)
    hands, seat_styles = likely_hands(view, search, deals), search.seat_styles(deals)
    return _results(view, play_out(search.position.without(seat), hands, seat_styles)[0])


def _rate_cuts(view: FortyFiveView, seat: int, random: Generator) -> MoveValues:
    """No cut of an unseen pack is better than another."""
    table, side = table_for(view.game, view.players), view.side_of(seat)
    needs = needs_at(view.opening_scores, view.target)
    before = chance(table, np.array([NOBODY]), needs, view.dealer - 1, side).item()
    return MoveValues(
        chances=dict.fromkeys(view.legal_moves, before),
        noise=dict.fromkeys(view.legal_moves, 0.0),
        choice=str(random.choice(before_playing(view))),
    )


def _results(view: FortyFiveView, outcome: Outcome) -> Floats:
    winner, needs = race(outcome, needs_at(view.opening_scores, view.target), view.bonus > 0)
    table, side = table_for(view.game, view.players), view.side_of(view.seat or 0)
    return results_of(view, outcome, chance(table, winner, needs, view.dealer, side), winner)
