"""Positions where a good player has no doubt. Spades are up, and seat 0 leads."""

import pytest

from forty_tui import Game, make_bot
from forty_tui.bots.levels import rate
from tests.stacking import forty_five, play

LEVELS = ["beginner", "regular", "expert"]


def choices(match):
    return {rate(match.view(match.turn), seed).choice for seed in range(5)}


def position(trick, hand, players=6, turned="9S", **setup):
    """The first trick has gone so far, and this hand is next. Nobody before it has the ace."""
    played = trick.split()
    later = ["AS" if "AS" not in hand else "", *[""] * players][: players - len(played) - 1]
    match = forty_five(*played, hand, *later, turned=turned, **setup)
    return play(match, ",".join(played)) if played else match


@pytest.mark.parametrize(
    ("players", "trick"), [(4, "3D KD 4D"), (6, "3D 4D KD 6D 7D"), (6, "3D 4D 10S 6D 7D")]
)
def test_as_last_to_play_partners_trick_is_left_alone(players, trick):
    assert choices(position(trick, "5S 2S 2D KH QH", players)) == {"2D"}


def test_as_last_to_play_no_top_trump_is_wasted():
    assert choices(position("KD 3D 4D 6D 7D", "5S 10S 2D KH QH")) == {"10S"}


def test_a_lost_trick_gets_no_trump():
    assert choices(position("3D 4D 6D 7D 5S", "JS 2S 10C KH QH")) == {"10C"}


def test_the_high_man_on_forty_is_stopped_at_any_price():
    match = position("3D KD 4D 6D 7D", "5S 2D 10C 3H 4H", scores=(20, 40, 20))
    assert choices(match) == {"5S"}


def test_the_trick_that_wins_the_game_is_taken():
    match = position("KD 3D 4D 6D 7D", "JS 2D 10C 3H 4H", scores=(20, 20, 40))
    assert choices(match) == {"JS"}
    assert rate(match.view(5), 1).chances["JS"] == 1


def test_the_cover_goes_under_the_five_and_the_joker_is_kept():
    assert choices(position("5S", "JK 10S 2D 3H 10C")) == {"10S"}


def test_the_cover_is_kept_while_there_is_anything_else_to_throw():
    assert choices(position("3D JS", "JK 10S 2H 3H 10C")) <= {"2H", "3H", "10C"}


def test_the_dealer_is_stuck():
    """Only the dealer's side is to come. It is on forty, and must not get a cheap trick."""
    match = position("3D 4D 6D 7D", "KS 2D 10C 3H 4H", scores=(20, 20, 40))
    assert choices(match) == {"KS"}


def test_the_ace_robs_and_parts_with_rubbish():
    assert choices(position("", "AS 5S 2S KH 10C")) == {"rob 10C"}


def test_the_turned_card_is_turned_down_by_a_hand_of_better_trumps():
    assert choices(position("", "5S JS JK AS KS", turned="10S")) == {"keep"}


def test_the_dealer_parts_with_rubbish_for_the_joker():
    match = forty_five("2D", "5S AH 8C JH 5D", turned="JK 9S")
    assert choices(match) == {"rob 8C"}


def test_the_hidden_cards_change_nothing():
    one, other = (forty_five("KD 2S 3H 4C JS", rival, turned="9S") for rival in ("5S JK", "2D 3D"))
    assert rate(one.view(0), 7) == rate(other.view(0), 7)


def test_more_effort_means_less_noise():
    view = position("", "KD 2S 3H 4C JS").view(0)
    quick, slow = (max(rate(view, 1, effort).noise.values()) for effort in (0.1, 4))
    assert slow < quick / 3


@pytest.mark.parametrize("name", ["forty-five", "twenty-five", "110", "120"])
def test_every_move_is_rated_even_when_it_is_the_only_one(name):
    game, forced = Game(name, players=4, seed=3), 0
    while game.turn is not None and len(game.moves) < 32:
        view = game.view(game.turn)
        values = rate(view, 1, 0.1)
        assert set(values.chances) == set(values.noise) == set(view.legal_moves)
        assert all(0 <= chance <= 1 for chance in values.chances.values())
        assert values.noise[values.choice] == 0
        forced += len(view.legal_moves) == 1
        game.play(values.choice)
    assert forced


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_knocks_or_cuts(level):
    game = Game("forty-five", seed=1, options={"offer_cut": True})
    moves = {make_bot(level, seed).choose(game.view(game.turn)) for seed in range(10)}
    assert moves == {"knock", "cut 26"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize(("hand", "offence"), [("AS KD", "KD"), ("2S KD", "rob KD")])
def test_a_bot_objects_and_plays_on(level, players, hand, offence):
    match = position("", hand, players, options={"penalties": True})
    match.play(offence)
    bot = make_bot(level, 1)
    assert bot.choose(match.view(1)) == "object"
    match.play("object")
    while not match.finished and match.state.hand_number == 1:
        match.play(bot.choose(match.view(match.turn)))
    assert match.state.scores[0] == 0 or players == 6
