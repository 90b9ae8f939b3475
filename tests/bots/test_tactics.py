import pytest

from forty_tui import make_bot
from tests.stacking import forty_five, play

both_levels = pytest.mark.parametrize("level", ["beginner", "regular"])


def choices(level, match):
    return {make_bot(level, seed).choose(match.view(match.turn)) for seed in range(10)}


def last_to_play(hand, trick):
    """Seat 3 ends the first trick of two pairs, with spades up. Its partner played second."""
    return play(forty_five(*trick.split(), hand, turned="9S"), trick.replace(" ", ","))


@both_levels
def test_partners_trick_is_left_alone(level):
    assert choices(level, last_to_play("5S 2S 2D KH QH", "3D KD 4D")) == {"2D"}


@both_levels
def test_a_trick_is_won_as_cheaply_as_may_be(level):
    assert choices(level, last_to_play("5S 10S 2D KH QH", "KD 3D 4D")) == {"10S"}


@both_levels
def test_a_lost_trick_gets_the_worst_card(level):
    assert choices(level, last_to_play("JS 2S 10C KH QH", "3D 4D 5S")) == {"10C"}


@both_levels
@pytest.mark.parametrize(
    ("hands", "turned"),
    [(("AS 2S 10C KH QH", "5D"), "9S"), (("5D", "5S AH 10C KH QD"), "JK 9S")],
    ids=["with the ace", "the dealer's joker"],
)
def test_the_worst_card_goes_for_a_rob(level, hands, turned):
    assert choices(level, forty_five(*hands, turned=turned)) == {"rob 10C"}


def test_a_beginner_leads_its_best_card():
    assert choices("beginner", forty_five("JS JK 10C KH QH", "", turned="9S")) == {"JS"}


def test_a_regular_keeps_the_five_while_partner_is_last_to_play():
    match = play(forty_five("3D", "4D", "5S 2D 10C 3H 4H", "", "", "", turned="9S"), "3D, 4D")
    assert "5S" not in choices("regular", match)
