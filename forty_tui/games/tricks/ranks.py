"""Which card beats which: higher in red, lower in black."""

from functools import cache

from forty_tui.games.cards import JOKER, Card, Cards, Suit, pack

DECK = (*pack(), JOKER)
ACE_OF_HEARTS = Card("AH")

_RED = ("K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2", "A")
_BLACK = ("K", "Q", "J", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10")


@cache
def plain_order(suit: Suit) -> Cards:
    """A suit that is not trumps, best first."""
    cards = (Card(rank + suit) for rank in (_RED if suit.red else _BLACK))
    return tuple(card for card in cards if card != ACE_OF_HEARTS)


@cache
def top_trumps(trumps: Suit) -> Cards:
    """The trumps that may be held back, best first."""
    return Card("5" + trumps), Card("J" + trumps), JOKER, ACE_OF_HEARTS


@cache
def trump_order(trumps: Suit) -> Cards:
    """Every trump, best first."""
    return tuple(dict.fromkeys((*top_trumps(trumps), Card("A" + trumps), *plain_order(trumps))))


@cache
def is_trump(card: Card, trumps: Suit | None) -> bool:
    return card in (JOKER, ACE_OF_HEARTS) or card.suit == trumps


def count_trumps(hand: Cards, trumps: Suit) -> int:
    return sum(is_trump(card, trumps) for card in hand)


@cache
def suit_of(card: Card, trumps: Suit) -> Suit:
    """The suit that the card counts as in play."""
    return trumps if is_trump(card, trumps) or not card.suit else card.suit


@cache
def power(card: Card, trumps: Suit) -> int:
    """Higher beats lower within a suit, and every trump is higher than every plain card."""
    if is_trump(card, trumps):
        return 40 - trump_order(trumps).index(card)
    return 13 - plain_order(suit_of(card, trumps)).index(card)


@cache
def beats(card: Card, best: Card, trumps: Suit) -> bool:
    """Whether the card takes the trick from the best one so far."""
    counts = suit_of(card, trumps) in (trumps, suit_of(best, trumps))
    return counts and power(card, trumps) > power(best, trumps)


def arranged(hand: Cards, trumps: Suit | None) -> Cards:
    """A hand as a player holds it: the trumps and then each suit, best first."""
    order = [*(trump_order(trumps) if trumps else (JOKER, ACE_OF_HEARTS))]
    for suit in Suit:
        order += plain_order(suit)
    return tuple(sorted(hand, key=order.index))
