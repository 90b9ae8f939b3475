"""Seat 1 bids and names spades, and seat 0 leads."""

import pytest

from forty_tui.games.auction.events import BidSettled
from tests.stacking import happened, one_ten, play

KITTY = "6H 7H 8H 9H 10H"
# Each hand is in the order of play. The name tells the bidder's tricks.
FIVE = ("2D 3D 4D 6D 7D", "5S JS JK AH KS")
FIVE_WITHOUT_TRUMPS = ("2D 3D 4D 6D 7D", "KD QD JD 10D 9D")
LAST_FOUR = ("KD 3D 4D 6D 7D", "2D 5S JS JK AH")
THREE_WITHOUT_THE_BEST = ("5S KD 4D 6D 7D", "2S 2D QD JD 10D")


def hand_of(hands, bid, scores=None, tricks=5):
    """The last seat deals and bids, and nobody draws."""
    match = one_ten(*hands, stock=KITTY, scores=scores)
    rivals = len(hands) - 1
    play(match, f"{'pass, ' * rivals}bid {bid}, trump S, {'discard, ' * rivals}discard {KITTY}")
    to_play = [iter(hand.split()) for hand in hands]
    for _ in range(tricks * len(hands)):
        match.play(next(to_play[match.turn]))
    return match


@pytest.mark.parametrize(
    ("hands", "bid", "scores"),
    [
        (THREE_WITHOUT_THE_BEST, 15, (15, 15)),
        (THREE_WITHOUT_THE_BEST, 20, (15, -20)),
        (LAST_FOUR, 15, (5, 25)),
        (LAST_FOUR, 25, (5, 25)),
        (LAST_FOUR, 30, (5, -30)),
        (FIVE, 25, (0, 30)),
        (FIVE, 30, (0, 60)),
        (FIVE_WITHOUT_TRUMPS, 25, (0, 25)),
        (FIVE_WITHOUT_TRUMPS, 30, (0, 60)),
    ],
)
def test_the_bidder_scores_what_it_took_or_loses_the_bid(hands, bid, scores):
    match = hand_of(hands, bid)
    (settled,) = happened(match, BidSettled)
    assert (settled.made, match.state.scores, match.state.winner) == (scores[1] > 0, scores, None)


def test_scores_wait_for_the_end_of_the_hand():
    match = hand_of(LAST_FOUR, 15, scores=(105, 0), tricks=4)
    assert (match.state.scores, match.view(0).taken, match.finished) == ((105, 0), (5, 20), False)


@pytest.mark.parametrize(
    ("bid", "scores", "winner"),
    [(15, (105, 85), 1), (15, (105, 80), 0), (30, (105, 105), 0), (30, (100, 105), None)],
    ids=["both out", "bidder short", "bid lost", "nobody out"],
)
def test_the_bidder_goes_out_first_though_a_rival_took_the_first_trick(bid, scores, winner):
    assert hand_of(LAST_FOUR, bid, scores).state.winner == winner


@pytest.mark.parametrize(
    ("first", "scores", "winner"),
    [("KD", (105, 105, 0), 0), ("KD", (100, 105, 0), 1), ("5S", (100, 105, 0), 0)],
)
def test_between_other_sides_the_first_there_wins_with_the_bonus_in_its_place(
    first, scores, winner
):
    hands = (f"{first} 2D KH 2H 3H", "3D QD 4H QH KC", "4D 6D 8C 10C 9C")
    match = hand_of(hands, 15, scores)
    assert min(match.state.scores[:2]) >= 110
    assert match.state.winner == winner
