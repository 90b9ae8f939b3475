"""The hidden cards are dealt as the play says that they must lie."""

import numpy as np
import pytest

from forty_tui.bots.forty_five.expert import likely_hands, search_at
from forty_tui.bots.tricks.bits import count_of
from forty_tui.games.cards import cards
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.stacking import forty_five, play, play_at_random


def sampled(match, deals=1000):
    view = match.view(match.turn)
    search = search_at(view, view.trumps, match.turn, np.random.default_rng(1))
    return search.pack, likely_hands(view, search, deals)


def holds(match, seat, any_of):
    pack, hands = sampled(match)
    return (hands[seat] & pack.mask(cards(any_of)) > 0).mean()


@pytest.mark.parametrize("name", ["forty-five", "twenty-five"])
def test_every_deal_is_a_possible_one(name):
    for seed in range(40):
        match = play_at_random(Match(set_up(name, players=6, seed=seed)), seed, moves=seed + 2)
        if match.finished or (view := match.view(match.turn)).robbing:
            continue
        pack, hands = sampled(match, 50)
        dealt = np.bitwise_or.reduce(hands)
        assert set(map(tuple, count_of(hands).T)) == {view.hand_sizes}
        assert (count_of(dealt) == sum(view.hand_sizes)).all()
        known = {*view.unseen, *view.hand, view.turned, *(rob.card for rob in view.robs)}
        assert not (dealt & ~pack.mask(known)).any()


def after(hand, moves):
    """Seat 2 thinks about what seat 1 did, with spades up."""
    return play(forty_five("KD KS 2H 3H 4H", hand, "3D 7H 8H 9H 10H", turned="9S"), moves)


def test_a_seat_that_did_not_follow_has_none_of_the_suit():
    assert holds(after("2C 3C 4C 6C 7C", "KD, 2C"), 1, "AD 2D 4D 5D 6D 7D 8D 9D 10D JD QD") == 0


def test_a_seat_that_trumped_may_still_hold_the_suit():
    assert holds(after("2S 3C 4C 6C 7C", "KD, 2S"), 1, "AD 2D 4D 5D 6D 7D 8D 9D 10D JD QD") > 0.2


def test_a_seat_that_played_no_trump_to_a_trump_may_only_be_reneging():
    match = after("2C 3C 4C 6C 7C", "KS, 2C")
    assert holds(match, 1, "AS QS 2S 3S 4S 6S 7S 8S 10S") == 0
    assert holds(match, 1, "5S JS JK AH") > 0.02


def test_the_robber_has_the_ace_and_the_turned_card():
    match = after("AS 2D 4C 6C 7C", "KD, rob 7C, 2D")
    assert holds(match, 1, "AS") == holds(match, 1, "9S") == 1


def test_a_seat_that_played_without_robbing_has_no_ace():
    match = after("2D 3C 4C 6C 7C", "KD, 2D")
    assert holds(match, 0, "AS") == holds(match, 1, "AS") == 0


def test_a_seat_still_to_play_robs_if_it_has_the_ace():
    match = forty_five("KD KS 2H 3H 4H", "2C", turned="9S")
    assert holds(match, 1, "AS") == holds(match, 1, "9S") > 0.05


def test_a_robber_who_shows_no_trump_has_discarded_the_ace():
    match = forty_five("5S JS KD 3C 4C", "AS 2D 3D 4D 6D", turned="9S")
    play(match, "5S, rob AS, 9S, JS, 3D")
    assert holds(match, 1, "JK AH AS KS QS 2S 3S 4S 6S 7S 8S 10S") == 0


def test_one_odd_trump_does_not_mean_a_hand_of_trumps():
    """No style spends the ten on this trick, so it says little about the cards behind it."""
    match = forty_five("3D", "4D", "10S", "6D", "7D", "5S 2S 2D KH QH", turned="9S")
    pack, hands = sampled(play(match, "3D, 4D, 10S, 6D, 7D"))
    assert count_of(hands[2] >> pack.lowest_trump).mean() < 1.6
