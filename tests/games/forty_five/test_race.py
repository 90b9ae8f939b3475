"""X is side 0 and leads, Y is side 1, and spades are trumps."""

import pytest

from forty_tui.games.events import Dealt
from forty_tui.games.forty_five.events import Jinked
from forty_tui.games.tricks.events import BonusScored, HandEnded
from tests.stacking import forty_five, happened, play

X, Y = 0, 1


def race(x, y, scores=(0, 0), turned="9S"):
    return forty_five(x, y, turned=turned, scores=scores)


def result(match):
    return match.state.winner, match.state.scores


def test_with_the_jack_pending_y_wins_once_the_five_appears():
    match = play(race("JS 2D 3D 4D 6D", "2C KD 5S 3C 4C", (35, 40)), "JS, 2C, 2D, KD")
    assert result(match) == (None, (40, 45))
    assert result(play(match, "5S, 3D")) == (Y, (40, 55))


def test_with_the_jack_pending_x_wins_if_the_five_never_appears():
    match = play(race("JS 2D 3D 4D 6D", "2C KD 6C 3C 4C", (35, 40)), "JS, 2C, 2D, KD")
    assert result(play(match, "3C, 3D, 4C, 4D")) == (None, (40, 55))
    assert result(play(match, "6C, 6D")) == (X, (45, 60))


def test_the_five_scores_its_bonus_at_once():
    match = play(race("5S 2D 3D 4D 6D", "2C KD 6C 3C 4C", (35, 40)), "5S, 2C")
    assert result(match) == (X, (45, 40))


def test_an_unplayed_five_does_not_stop_a_side_on_forty():
    match = play(race("5S 2D 3D 4D 6D", "2C KD 6C 3C 4C", (40, 40)), "2D, KD")
    assert result(match) == (Y, (40, 45))


def test_a_jink_wins_whatever_the_score():
    match = race("KD 2D 3D 4D 6D", "2C 7C 6C 3C 4C", (0, 40))
    play(match, "KD, 2C, 2D, 3C, 3D, 4C, 4D, 6C, 6D, 7C")
    assert (result(match), happened(match, Jinked)) == ((X, (25, 40)), [Jinked(X)])


def test_partners_make_a_jink_between_them():
    hands = "2D 3D 4D 6D 7D", "2C 3C 4C 6C 7C", "KD 2H 3H 4H 6H", "8C 9C 10C JC QC"
    match = play(forty_five(*hands, turned="9S"), "2D, 2C, KD, 8C")
    assert match.turn == 2
    play(match, "2H, 9C, 3D, 3C, 3H, 10C, 4D, 4C, 4H, JC, 6D, 6C, 6H, QC, 7D, 7C")
    assert result(match) == (X, (25, 0))


def test_the_jack_is_known_to_be_best_when_the_five_lies_face_up():
    match = play(race("JS 2D 3D 4D 6D", "2C KD 6C 3C 4C", (35, 40), turned="5S"), "JS, 2C")
    assert result(match) == (X, (45, 40))


@pytest.mark.parametrize(
    ("moves", "after"),
    [("JS, keep, AS", (X, (45, 40))), ("JS, rob 2C, AS", (None, (40, 40)))],
)
def test_a_robbed_five_may_yet_be_played(moves, after):
    match = race("JS 2D 3D 4D 6D", "AS 2C 6C 3C 4C", (35, 40), turned="5S")
    assert result(play(match, moves)) == after


def test_a_pending_bonus_alone_does_not_end_the_game():
    match = play(race("JS 2D 3D 4D 6D", "2C KD 6C 3C 4C", (35, 0)), "JS, 2C")
    assert result(match) == (None, (40, 0))
    assert (match.view(1).best_trump, match.view(1).bonus_scored) == ((0, "JS"), False)


def test_a_bonus_still_pending_at_the_end_is_never_added():
    match = play(race("JS 2D 3D 4D 6D", "2C KD 6C 3C 4C", (40, 0)), "JS, 2C")
    assert (result(match), happened(match, BonusScored)) == ((X, (45, 0)), [])


@pytest.mark.parametrize(
    ("x", "y", "gains"),
    [("2D", "KD", (0, 5)), ("10S", "KD", (10, 0)), ("10S", "2S", (0, 10)), ("5S", "JS", (10, 0))],
    ids=["no trump", "any trump can be the best", "overtrumped", "the five scores once"],
)
def test_a_hand_is_worth_five_a_trick_and_five_for_the_best_trump(x, y, gains):
    match = race(f"2H 3C 4H 6C {x}", f"KH 4C 3H 2C {y}", (5, 10))
    play(match, f"2H, KH, 4C, 3C, 4H, 3H, 6C, 2C, {y}, {x}")
    gained = (10 + gains[X], 10 + gains[Y])
    assert happened(match, HandEnded) == [HandEnded(gained, (5 + gained[X], 10 + gained[Y]))]
    assert happened(match, Dealt) == [Dealt(1, 1), Dealt(0, 2)]
    assert match.state.scores == (5 + gained[X], 10 + gained[Y])
