import pytest

from forty_tui.games.cards import cards
from forty_tui.games.cut import cut_for_deal
from forty_tui.games.setup import set_up


@pytest.mark.parametrize(
    ("cut", "cutters", "dealer"),
    [
        pytest.param("9S 4D KH", [0, 1, 2], 1, id="lowest deals"),
        pytest.param("2S 5D AH", [0, 1, 2], 2, id="the ace is low"),
        pytest.param("JS 10S QS", [0, 1, 2], 1, id="face value"),
        pytest.param("KS KD 3H", [0, 1, 2], 2, id="a higher tie does not matter"),
        pytest.param("4S 9D 4H KS QS", [0, 1, 2, 0, 2], 2, id="the lowest cut again"),
        pytest.param("4S 4D 4H 7S 7D 8C 2S 3S", [0, 1, 2, 0, 1, 2, 0, 1], 0, id="and again"),
        pytest.param("5S JK 9D 6H", [0, 1, 1, 2], 0, id="the joker is cut again"),
    ],
)
def test_the_cut(cut, cutters, dealer):
    made = cut_for_deal(3, iter(cards(cut)))
    assert (made.cuts, made.dealer) == (tuple(zip(cutters, cards(cut), strict=True)), dealer)


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2), (5, 5), (6, 3)])
def test_each_sides_first_seat_can_win_the_deal(players, sides):
    setups = [set_up("forty-five", players=players, seed=seed) for seed in range(40)]
    assert {setup.dealer for setup in setups} == set(range(sides))
    assert len(setups[0].scores) == sides


def test_a_named_dealer_needs_no_cut():
    setup = set_up("forty-five", dealer=4)
    assert (setup.dealer, setup.cut) == (4, None)
