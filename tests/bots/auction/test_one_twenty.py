"""Bidding, naming trumps and discarding in 120. Seat 0 speaks first."""

import pytest

from forty_tui import make_bot
from forty_tui.bots.levels import rate
from forty_tui.games.cards import cards
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.bots.auction.test_one_ten import choices, every_level
from tests.stacking import one_twenty, play


def dealt(*hands, kitty="10C 9C 2H", **setup):
    return one_twenty(*hands, *[""] * (4 - len(hands)), stock=kitty, **setup)


@every_level
def test_the_five_and_jack_are_bid_and_rags_are_not(level):
    assert "pass" not in choices(level, dealt("5S JS KS 7H 2D"))
    assert choices(level, dealt("2D 8C 7H 9S 3D")) == {"pass"}


@every_level
def test_a_bagged_dealer_bids_on_rags(level):
    match = play(dealt("", "", "", "2D 8C 7H 9S 3D"), "pass, pass, pass")
    assert choices(level, match) == {"bid 15"}


@every_level
def test_trumps_are_named_with_no_sight_of_the_kitty_and_then_kept(level):
    match = play(dealt("5S KS 2S 2D 3H", kitty="5D JD AD"), "bid 15, pass, pass, pass")
    assert choices(level, match) == {"trump S"}
    match.play("trump S")
    for move in choices(level, match):
        assert not set(move.split()) & set(cards("5S KS 2S"))


def test_the_expert_bids_30_on_a_sure_hand_when_it_scores_60():
    def gain(sixty):
        match = dealt("5S JS AH AS KS", options={"thirty_for_sixty": sixty})
        values = rate(match.view(0), 0)
        return values.choice, values.chances["bid 30"] - values.chances["bid 25"]

    assert gain(False)[1] == pytest.approx(0, abs=0.02)
    choice, more = gain(True)
    assert choice == "bid 30" and more > 0.05


@pytest.mark.parametrize("level", ["beginner", "regular"])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_game_is_over_in_an_evening(level, players):
    match, bot = Match(set_up("120", players=players, seed=players)), make_bot(level, 1)
    while not match.finished:
        match.play(bot.choose(match.view(match.turn)))
        assert match.state.hand_number <= 40
