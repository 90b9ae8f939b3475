import pytest

from forty_tui.errors import SetupError
from forty_tui.games.cards import Card
from forty_tui.games.registry import GAMES


@pytest.mark.parametrize(
    ("typed", "card"),
    [("AS", "AS"), ("10h", "10H"), ("10♥", "10H"), ("q♦\ufe0f", "QD"), (" jk ", "JK")],
)
def test_cards_as_people_type_them(typed, card):
    assert Card(typed) == card


@pytest.mark.parametrize("typed", ["", "A", "1S", "11H", "SA", "ASS", 10, None])
def test_what_is_no_card(typed):
    with pytest.raises(SetupError, match="is not a card"):
        Card(typed)


@pytest.mark.parametrize(
    ("game", "size", "ranks"),
    [("forty", 40, "A 2 3 4 5 6 7 J Q K"), ("forty-five", 53, "A 2 3 4 5 6 7 8 9 10 J Q K JK")],
)
def test_the_decks(game, size, ranks):
    deck = GAMES[game].deck
    assert len(deck) == len(set(deck)) == size
    assert {card.rank for card in deck} == set(ranks.split())
