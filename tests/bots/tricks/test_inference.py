"""The expert learns how the other seats play, from what the whole table saw."""

from random import Random

import numpy as np
import pytest

from forty_tui import make_bot
from forty_tui.bots.forty_five.expert import likely_hands, search_at
from forty_tui.bots.tricks.bits import pack_for
from forty_tui.bots.tricks.inference import RIVAL_STYLES
from forty_tui.bots.tricks.policy import features
from forty_tui.bots.tricks.styles import BEGINNER, REGULAR, TRAINED
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.games.tricks.ranks import DECK
from tests.stacking import deck_of, forty_five, play_at_random


def at_hand(number, rivals, partner="regular", seed=0, **setup):
    """Seat 0's view at its first turn in this hand, once a rival has led."""
    match = Match(set_up("forty-five", seed=seed, dealer=(5 - number) % 6, **setup))
    bots = [make_bot(partner if seat % 3 == 0 else rivals, seed) for seat in range(6)]
    while not match.finished and (match.state.hand_number < number or match.turn):
        match.play(bots[match.turn].choose(match.view(match.turn)))
    return match.view(0)


def search_from(view):
    return search_at(view, view.trumps, view.seat, np.random.default_rng(0))


def read_styles(view):
    return search_from(view).inference.styles


def test_nothing_is_known_before_a_card_is_played():
    view = forty_five("KD", "", "", turned="9S").view(0)
    assert read_styles(view)[1] == pytest.approx(RIVAL_STYLES)


@pytest.mark.parametrize(
    ("level", "style"), [("beginner", BEGINNER), ("regular", REGULAR), ("random", TRAINED)]
)
def test_two_hands_show_the_rivals_style(level, style):
    chances = [read_styles(at_hand(3, level, seed=seed))[1, style] for seed in range(12)]
    assert np.mean(chances) > 0.8


def test_partner_is_judged_apart_from_the_rivals():
    views = [at_hand(3, "regular", partner="beginner", seed=seed) for seed in range(12)]
    own, rival, _, partner, *_ = np.mean([read_styles(view) for view in views], axis=0)
    assert own[TRAINED] == 1
    assert partner[BEGINNER] > 0.25 > 0.05 > rival[BEGINNER]


def test_a_rival_who_always_leads_their_best_is_dealt_nothing_better():
    better = []
    for seed in range(12):
        view = at_hand(3, "beginner", seed=seed)
        if view.trick and not view.is_trump(view.trick[0].card):
            search = search_from(view)
            better.append(
                (likely_hands(view, search, 200)[5] >> search.pack.lowest_trump > 0).mean()
            )
    assert np.mean(better) < 0.3


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_the_play_reads_the_same_wherever_the_dealer_sits(players):
    readings = []
    for dealer in (0, players - 1):
        deck = deck_of("forty-five", Random(players).sample(DECK, len(DECK)))
        match = Match(set_up("forty-five", players=players, dealer=dealer, seed=0), [deck])
        view = play_at_random(match, moves=2 * players + 1).view(match.turn)
        search, hand = search_from(view), np.array([pack_for(view.trumps).mask(view.hand)])
        turn = search.position.tracker.turn(np.array([view.seat]), hand, 0, np.array([TRAINED]))
        readings.append(features(search.pack, players, turn).tolist())
    assert readings[0] == readings[1]
