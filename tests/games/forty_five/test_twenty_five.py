"""Where Twenty Five parts from Forty Five. Spades are trumps, and seat 0 leads."""

import pytest

from forty_tui import Game
from forty_tui.games.tricks.events import BonusScored, HandEnded
from tests.stacking import forty_five, happened, play


def twenty_five(*hands, **setup):
    return forty_five(*hands, turned="9S", game="twenty-five", **setup)


def test_five_play_singly_with_no_joker():
    view = Game("twenty-five", seed=1).view(0)
    assert (view.players, view.sides, len(view.deck)) == (5, 5, 52)
    assert "JK" not in (*view.deck, *view.unseen, *view.trump_order)


def test_the_best_trump_earns_nothing():
    match = twenty_five("5S 2D 3D 4D 6D", "2C KD QD 3C 4C")
    play(match, "5S, 2C, 2D, KD, QD, 3D, 3C, 4D, 4C, 6D")
    assert happened(match, HandEnded) == [HandEnded((5, 20), (5, 20))]
    assert not happened(match, BonusScored)


def test_twenty_five_wins_the_moment_it_is_reached_with_no_bonus_to_wait_for():
    match = twenty_five("JS 2D 3D 4D 6D", "2C KD 6C 3C 4C", scores=(15, 20))
    play(match, "JS, 2C, 2D, KD")
    assert (match.state.winner, match.state.scores) == (1, (20, 25))


@pytest.mark.parametrize(
    ("led", "trump", "held_back"),
    [
        ("KS", "5S", True),
        ("KS", "JS", True),
        ("KS", "AH", True),
        ("JS", "AH", False),
        ("2S", "KS", False),
    ],
)
def test_the_five_the_jack_and_the_ace_of_hearts_may_be_held_back(led, trump, held_back):
    match = play(twenty_five(f"{led} 2D 3D 4D 6D", f"{trump} 2C 3C 4C 6C"), led)
    assert ("2C" in match.view(1).legal_moves) == held_back
