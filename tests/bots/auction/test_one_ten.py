"""Bidding, naming trumps and discarding in 110. Seat 0 speaks first."""

import pytest

from forty_tui import make_bot
from forty_tui.games.cards import cards
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.stacking import forty_five_deck, play

every_level = pytest.mark.parametrize("level", ["beginner", "regular", "expert"])


def dealt(*hands, kitty="10C 9C 2H 3H 4D", players=6):
    deck = forty_five_deck(*hands, *[""] * (players - len(hands)), turned=kitty)
    return Match(set_up("110", players=players, dealer=players - 1, seed=0), [deck])


def choices(level, match):
    return {make_bot(level, seed).choose(match.view(match.turn)) for seed in range(3)}


@every_level
@pytest.mark.parametrize("players", [2, 4, 6])
def test_nobody_bids_on_the_joker_alone(level, players):
    assert choices(level, dealt("JK 2D 8C 7H 9S", players=players)) == {"pass"}


@every_level
def test_the_five_and_jack_are_bid(level):
    assert "pass" not in choices(level, dealt("5S JS KS 7H 2D"))


@every_level
def test_a_jink_is_not_held_on_a_bare_jack(level):
    match = play(dealt("5S", *[""] * 4, "JS 2D 8C 7H 9H"), "bid 30" + ", pass" * 4)
    assert choices(level, match) == {"pass"}


@every_level
def test_the_strong_suit_is_named_and_its_trumps_are_kept(level):
    match = play(dealt("5S JS KS 2S 2D"), "bid 15" + ", pass" * 5)
    assert choices(level, match) == {"trump S"}
    match.play("trump S")
    for move in choices(level, match):
        assert not set(move.split()) & set(cards("5S JS KS 2S"))
        assert len(move.split()[1:]) == 6


@pytest.mark.parametrize("level", ["beginner", "regular"])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_game_is_over_in_an_evening(level, players):
    match, bot = Match(set_up("110", players=players, seed=players)), make_bot(level, 1)
    while not match.finished:
        match.play(bot.choose(match.view(match.turn)))
        assert match.state.hand_number <= 40
