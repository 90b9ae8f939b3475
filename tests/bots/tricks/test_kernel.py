"""The kernel against the reference rules, move for move."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from forty_tui.bots.auction.chances import settle
from forty_tui.bots.forty_five import heuristics
from forty_tui.bots.forty_five.chances import race, table_for
from forty_tui.bots.forty_five.expert import search_at
from forty_tui.bots.tricks.bits import NO_CARD, best_of, pack_for, worst_of
from forty_tui.bots.tricks.kernel import NOBODY, play_out
from forty_tui.bots.tricks.search import Search
from forty_tui.bots.tricks.styles import BEGINNER, REGULAR
from forty_tui.games.cards import Suit, held
from forty_tui.games.match import Match
from forty_tui.games.rules import Family
from forty_tui.games.setup import set_up
from forty_tui.games.tricks.ranks import DECK
from forty_tui.games.tricks.trick import playable
from tests.stacking import forty_five, one_twenty, play

SIDES = {2: 2, 3: 3, 4: 2, 5: 5, 6: 3}


def kernel_plays(match, seat_styles):
    """The kernel plays the hand out, and the rules must accept each of its cards."""
    view = match.view(match.turn)
    search = search_at if view.family is Family.FORTY_FIVE else Search
    position = search(view, view.trumps, match.turn, np.random.default_rng(0)).position
    pack = position.styles.pack
    hands = np.array([[pack.mask(held(hand))] for hand in match.state.hands])
    outcome, cards = play_out(position, hands, np.array(seat_styles)[:, None])
    views = []
    for card in cards:
        if match.finished:
            break
        views.append((match.view(match.turn), pack.cards[card[0]]))
        match.play(pack.cards[card[0]])
    return view, outcome, views


def begun(name, players, seed, scores, options=None):
    """A random point in a first hand, with no rob still to come."""
    random = Random(seed)
    scores = [random.choice(scores) for _ in range(SIDES[players])]
    match = Match(set_up(name, players=players, seed=seed, scores=scores, options=options))
    extra = random.randrange(players)
    while (view := match.view(match.turn)) and (extra := extra - settled(match, view)) >= 0:
        match.play(random.choice(view.legal_moves))
        if match.finished:
            return begun(name, players, seed + 1000, scores, options)
    return match


def settled(match, view):
    if view.family is Family.AUCTION:
        return view.playing
    ace_held = any(f"A{view.trumps}" in hand for hand in match.state.hands)
    to_rob = view.face_up and view.ace_holder is None and ace_held
    return view.playing and not view.robbing and not to_rob


def agree_on_the_race(match, view, outcome):
    needs = (view.target - np.array(view.opening_scores)[:, None]) // 5
    winner, needs = race(outcome, needs, view.bonus > 0)
    assert winner[0] == (match.state.winner if match.finished else NOBODY)
    if not match.finished:
        assert tuple(view.target - 5 * needs[:, 0]) == match.state.scores


@pytest.mark.parametrize("trumps", Suit)
def test_the_same_cards_may_be_played(trumps):
    pack, random = pack_for(trumps), Random(1)
    for _ in range(600):
        led, *hand = random.sample(DECK, random.randint(2, 6))
        legal = pack.playable(np.array([pack.mask(hand)]), np.array([pack.number[led]]))
        assert legal[0] == pack.mask(playable(tuple(hand), led, trumps))


def test_the_best_and_worst_cards_are_exact_across_the_whole_pack():
    hands = np.array([(1 << NO_CARD) - 1, 1 << NO_CARD - 1, 0b10100])
    assert (best_of(hands).tolist(), worst_of(hands).tolist()) == ([52, 52, 4], [0, 52, 2])


@pytest.mark.parametrize("players", SIDES)
@pytest.mark.parametrize(("name", "target"), [("forty-five", 45), ("twenty-five", 25)])
def test_a_hand_ends_as_it_does_by_the_rules(name, target, players):
    for seed in range(12):
        match = begun(name, players, seed, range(target - 25, target, 5))
        view, outcome, _ = kernel_plays(match, Random(seed).choices(range(3), k=players))
        agree_on_the_race(match, view, outcome)


def test_a_jink_wins_from_nothing():
    match = forty_five("5S JS JK AH KS", "2D 3D 4D 6D 7D", turned="9S", scores=(0, 40))
    agree_on_the_race(match, *kernel_plays(match, [BEGINNER] * 2)[:2])
    assert match.state.winner == 0


@pytest.mark.parametrize(("five", "winner"), [("5S", 1), ("4D", 0)])
def test_the_jack_takes_the_bonus_only_if_the_five_never_shows(five, winner):
    match = forty_five("JS 2C 3C 4C 6C", f"{five} KC 2D 3D 6D", turned="9S", scores=(35, 40))
    play(match, "JS, 2D")
    agree_on_the_race(match, *kernel_plays(match, [BEGINNER] * 2)[:2])
    assert match.state.winner == winner


def test_a_seat_that_has_thrown_in_is_skipped():
    hands = ("KD 2C", "2D 3C", "3D 5S", "4D JS")
    match = forty_five(*hands, turned="AS", options={"penalties": True})
    play(match, f"rob {match.view(3).hand[-1]}, KD, 3C")
    assert match.state.thrown_in == (1,)
    view, outcome, views = kernel_plays(match, [0, 1, 2, 1])
    agree_on_the_race(match, view, outcome)
    assert len(views) == 14


def test_the_beginner_style_plays_as_the_beginner_level():
    for seed in range(10):
        match = begun("forty-five", 6, seed, [0])
        for view, card in kernel_plays(match, [BEGINNER] * 6)[2]:
            assert card in heuristics.beginner(view)


@pytest.mark.parametrize("players", SIDES)
def test_the_regular_style_plays_as_the_regular_level(players):
    compared = 0
    for seed in range(10):
        match = begun("forty-five", players, seed, [0])
        # After a rob the two count the unseen cards a little differently.
        for view, card in kernel_plays(match, [REGULAR] * players)[2]:
            assert view.robs or card in heuristics.regular(view)
            compared += not view.robs
    assert compared > 10 * players


@pytest.mark.parametrize("players", SIDES)
def test_a_hand_of_110_is_settled_as_by_the_rules(players):
    for seed in range(20):
        match = begun("110", players, seed, range(85, 110, 5))
        if seed % 2:
            match.state = replace(match.state, contract=replace(match.state.contract, points=15))
        agree_on_the_bid(match)


def agree_on_the_bid(match):
    view, outcome, _ = kernel_plays(match, [2] * match.setup.players)
    winner, scores = settle(view, outcome, view.contract.seat, view.contract.points)
    assert winner[0] == (match.state.winner if match.finished else NOBODY)
    assert tuple(scores[:, 0]) == match.state.scores


@pytest.mark.parametrize("players", SIDES)
@pytest.mark.parametrize("sixty", [False, True])
def test_a_hand_of_120_is_settled_as_by_the_rules(players, sixty):
    for seed in range(20):
        match = begun("120", players, seed, range(95, 120, 5), {"thirty_for_sixty": sixty})
        contract = replace(match.state.contract, points=15 + seed % 4 * 5)
        match.state = replace(match.state, contract=contract)
        agree_on_the_bid(match)


@pytest.mark.parametrize(
    ("hand", "sixty", "score"),
    [
        ("5S JS AH AS KS", False, 100),
        ("5S JS AH AS KS", True, 130),
        ("KH QH JH 10H 9H", False, 40),
        ("KH QH JH 10H 9H", True, 40),
    ],
)
def test_all_five_tricks_on_a_bid_of_30_are_settled_as_by_the_rules(hand, sixty, score):
    """Random hands seldom make 30, and hardly ever hold no trump."""
    setup = {"scores": (70, 0), "options": {"thirty_for_sixty": sixty}}
    match = one_twenty(hand, "2H 3H 4H 6H 7H", stock="2D 3D 4D", **setup)
    agree_on_the_bid(play(match, "bid 30, pass, trump S, discard 2D 3D 4D, discard"))
    assert match.state.scores == (score, 0)


@pytest.mark.parametrize("players", SIDES)
@pytest.mark.parametrize("game", ["twenty-five", "forty-five"])
def test_the_chances_add_up_and_grow_with_the_score(players, game):
    table = table_for(game, players)
    assert np.allclose(table.sum(axis=0), 1, atol=0.003)
    for side, chances in enumerate(table):
        assert np.diff(chances, axis=side).max() <= 0.002
        # Every other side is as far from home as can be.
        against_the_field = np.moveaxis(chances, side, 0).reshape(len(chances), -1)[:, -1]
        assert against_the_field[0] > 0.7 and abs(against_the_field[-1] - 1 / len(table)) < 0.1
