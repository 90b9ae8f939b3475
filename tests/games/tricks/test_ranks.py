from itertools import combinations

import pytest

from forty_tui.games.cards import Card, Suit, cards
from forty_tui.games.tricks.ranks import beats, plain_order, trump_order
from forty_tui.games.tricks.trick import Play, playable, winning


def order(suit, ranks):
    return tuple(Card(rank if rank in ("JK", "AH") else rank + suit) for rank in ranks.split())


@pytest.mark.parametrize(
    ("trumps", "ranks"),
    [
        ("D", "5 J JK AH A K Q 10 9 8 7 6 4 3 2"),
        ("H", "5 J JK AH K Q 10 9 8 7 6 4 3 2"),
        ("S", "5 J JK AH A K Q 2 3 4 6 7 8 9 10"),
        ("C", "5 J JK AH A K Q 2 3 4 6 7 8 9 10"),
    ],
)
def test_trumps_best_first(trumps, ranks):
    assert trump_order(Suit(trumps)) == order(trumps, ranks)
    for higher, lower in combinations(order(trumps, ranks), 2):
        assert beats(higher, lower, Suit(trumps)) and not beats(lower, higher, Suit(trumps))


@pytest.mark.parametrize(
    ("suit", "trumps", "ranks"),
    [
        ("D", "S", "K Q J 10 9 8 7 6 5 4 3 2 A"),
        ("H", "S", "K Q J 10 9 8 7 6 5 4 3 2"),
        ("S", "D", "K Q J A 2 3 4 5 6 7 8 9 10"),
        ("C", "H", "K Q J A 2 3 4 5 6 7 8 9 10"),
    ],
)
def test_plain_suits_best_first(suit, trumps, ranks):
    assert plain_order(Suit(suit)) == order(suit, ranks)
    for higher, lower in combinations(order(suit, ranks), 2):
        assert beats(higher, lower, Suit(trumps)) and not beats(lower, higher, Suit(trumps))


@pytest.mark.parametrize(
    ("trumps", "trick", "winner"),
    [
        ("S", "AD KC KH", "AD"),
        ("S", "KD 10S QD", "10S"),
        ("S", "KH AH AS", "AH"),
        ("S", "2H JK KH", "JK"),
        ("D", "10C 2C KS", "2C"),
    ],
)
def test_the_best_trump_wins_or_else_the_best_of_the_suit_led(trumps, trick, winner):
    plays = tuple(Play(seat, card) for seat, card in enumerate(cards(trick)))
    assert winning(plays, Suit(trumps)).card == winner


@pytest.mark.parametrize(
    ("trumps", "led", "hand", "may_play"),
    [
        ("S", "8D", "3D 9S KC JK", "3D 9S JK"),
        ("S", "8D", "9S KC", "9S KC"),
        ("C", "4H", "AH 2D", "AH 2D"),
        ("C", "KC", "JK 2D", "JK 2D"),
        ("C", "JC", "JK 2D", "JK"),
        ("C", "JC", "JK 10C 2D", "JK 10C"),
        ("C", "JK", "JC 2D", "JC 2D"),
        ("C", "JK", "AH 5C 2D", "AH 5C"),
        ("D", "AH", "AD KH", "AD"),
        ("C", "4H", "AH 2H 2D", "AH 2H"),
        ("C", "5C", "JC 2D", "JC"),
        ("C", "JC", "5C 2D", "5C 2D"),
        ("C", "2C", "5C JC JK AH 2D", "5C JC JK AH 2D"),
        ("C", "10C", "AC 2D", "AC"),
        ("C", "AH", "KH 2D", "KH 2D"),
        ("H", "KH", "AH 2D", "AH 2D"),
        ("H", "JK", "AH 2D", "AH"),
    ],
)
def test_what_may_be_played(trumps, led, hand, may_play):
    assert playable(cards(hand), Card(led), Suit(trumps)) == cards(may_play)
