"""Bidding, naming trumps and discarding in 110. Seat 0 speaks first."""

import numpy as np
import pytest

from forty_tui import make_bot
from forty_tui.bots.auction.expert import _likely_hands
from forty_tui.bots.levels import rate
from forty_tui.bots.tricks.bits import count_of
from forty_tui.bots.tricks.search import Search
from forty_tui.games.cards import cards
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from tests.stacking import forty_five_deck, one_ten, play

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


def test_but_the_expert_does_not_lose_the_game_for_custom():
    match = one_ten("9S 8S KH 7D 6C", "", "", "JK AH 10H AC AD", scores=(100, 85))
    assert "pass" not in choices("expert", play(match, "bid 15, pass, pass"))


def test_a_bidders_discard_of_trumps_is_measured_as_the_loss_that_it_is():
    match = play(dealt("5S JS KS 2S 2D", players=4), "bid 25, pass, pass, pass, trump S")
    values = rate(match.view(0), 0, 4)
    for move in values.chances:
        if {"JS", "KS"} <= set(move.split()):
            loss = values.chances[values.choice] - values.chances[move]
            assert loss > 3 * values.noise[move] > 0, move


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


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
@pytest.mark.parametrize(("bid", "raised"), [(15, "bid 20"), (20, "bid 25"), (25, "bid 30")])
def test_a_regular_raises_on_the_four_top_trumps(players, bid, raised):
    match = play(dealt("", "5S JS JK AH 2D", players=players), f"bid {bid}")
    assert choices("regular", match) == {"hold" if players == 2 else raised}


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_lead_of_forty_counts_for_much_but_is_no_win(players):
    scores = [70] + [30] * (GAMES["110"].sides[players] - 1)
    match = Match(set_up("110", players=players, dealer=players - 1, seed=0, scores=scores))
    values = rate(match.view(0), 0, 0.3)
    assert 0.15 < values.chances[values.choice] - 1 / len(scores) < 0.7


def test_a_seat_that_drew_nothing_is_thought_to_hold_more_trumps():
    match = play(dealt("5S JS KS 2S 2D", players=3), "bid 15, pass, pass, trump S")
    for seat, kept in enumerate((5, 5, 0)):
        match.play(" ".join(("discard", *match.view(seat).hand[kept:])))
    view = match.view(0)
    search = Search(view, view.trumps, 0, np.random.default_rng(0))
    trumps = count_of(_likely_hands(search, view, 0, 500) >> search.pack.lowest_trump).mean(axis=1)
    assert trumps[1] > trumps[2] + 1
