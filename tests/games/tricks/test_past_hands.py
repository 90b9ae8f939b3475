"""A view recalls the last hands of the game, as the whole table saw them."""

import pytest

from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.games.tricks.events import TrickWon
from tests.stacking import happened, play_at_random


def at_hand(match, number):
    while match.state.hand_number < number:
        play_at_random(match, len(match.moves), moves=1)
    return match


@pytest.mark.parametrize("name", ["forty-five", "twenty-five", "110", "120"])
def test_every_seat_recalls_the_tricks_of_the_hand_before(name):
    match = Match(set_up(name, players=5, seed=2))
    assert match.view(0).past_hands == ()
    (hand,) = at_hand(match, 2).view(0).past_hands
    assert list(hand.tricks) == [won.trick for won in happened(match, TrickWon)]
    assert hand.opening_scores == (0,) * 5
    assert match.view(1).past_hands == match.view(None).past_hands == (hand,)


def test_only_the_last_three_are_kept():
    match = at_hand(Match(set_up("110", seed=2)), 6)
    hands = match.view(0).past_hands
    assert len(hands) == 3
    assert hands[-1].tricks[-1] == happened(match, TrickWon)[-1].trick
