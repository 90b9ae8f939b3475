"""Plays that look like blunders, counted over seeded games."""

from random import Random

import pytest

from forty_tui import make_bot
from forty_tui.bots.levels import rate
from forty_tui.games.cards import Card
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.stacking import forty_five, play

each_level = pytest.mark.parametrize("level", ["beginner", "regular", "expert"])


def choose(level, view, seed):
    # A small search is noisy, and so the likeliest to go astray.
    return (
        rate(view, seed, 0.03).choice if level == "expert" else make_bot(level, seed).choose(view)
    )


def turns(game, players, moves):
    match, random = Match(set_up(game, players=players, seed=1)), Random(1)
    for seed in range(moves):
        if match.finished:
            match = Match(set_up(game, players=players, seed=seed))
        view = match.view(match.turn)
        yield view, seed
        match.play(make_bot("regular", random.getrandbits(8)).choose(view))


@each_level
@pytest.mark.parametrize(("game", "players"), [("forty-five", 6), ("twenty-five", 3), ("120", 4)])
def test_a_losing_trump_is_not_thrown_away_while_a_plain_card_would_do(level, game, players):
    chances = 0
    for view, seed in turns(game, players, 500):
        cards = [Card(move) for move in view.legal_moves if move in view.hand]
        losing = [card for card in cards if view.is_trump(card) and not view.would_win(card)]
        if losing and not all(map(view.is_trump, cards)):
            chances += 1
            assert choose(level, view, seed) not in losing
    assert chances > 5


@each_level
@pytest.mark.parametrize(("game", "players"), [("110", 6), ("120", 4), ("forty-five", 6)])
def test_no_trump_is_discarded_or_turned_down_to_keep_less(level, game, players):
    draws = 0
    for view, seed in turns(game, players, 500):
        hand = [*view.hand, view.face_up] if "keep" in view.legal_moves else view.hand
        if (view.takes_several or "keep" in view.legal_moves) and sum(
            map(view.is_trump, hand)
        ) <= 5:
            draws += 1
            move = choose(level, view, seed)
            assert move != "keep" and not any(view.is_trump(Card(c)) for c in move.split()[1:])
    assert draws > 5


@each_level
def test_trumps_are_not_led_when_only_partner_can_follow(level):
    hands = "5S JS KS 2C 3D", "KH QH 4C 6C 7D", "9S 8S 3H 4H 6D", "JH 10H 7C 8C 8D"
    view = play(forty_five(*hands, turned="7S"), "5S, 7D, 9S, 8D").view(0)
    assert {choose(level, view, seed) for seed in range(10)} <= {"2C", "3D"}


def test_but_the_expert_leads_one_to_go_out():
    hands = "5S JS KS 2C 3D", "KH QH 4C 6C 7D", "9S 8S 3H 4H 6D", "JH 10H 7C 8C 8D"
    match = play(forty_five(*hands, turned="7S", scores=(30, 40)), "5S, 7D, 9S, 8D")
    assert rate(match.view(0), 0).choice in ("JS", "KS")
