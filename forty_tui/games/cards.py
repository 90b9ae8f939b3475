"""Cards and their notation. Which card beats which is each game's business."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from forty_tui.errors import SetupError, quoted, translatable


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def red(self) -> bool:
        return self in "HD"

    @property
    def sign(self) -> str:
        return "♠♥♣♦"["SHCD".index(self)]


RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_PARTS: dict[str, tuple[str, Suit | None]] = {
    **{rank + suit: (rank, suit) for suit in Suit for rank in RANKS},
    "JK": ("JK", None),
}
# Phones add a variation selector to a suit sign, and Windows a byte-order mark to a file.
_TYPED = str.maketrans("♠♥♣♦♤♡♧♢", "SHCDSHCD", "\ufe0e\ufe0f\ufeff")


def tidy(typed: str) -> str:
    """A card or a move as it was typed, in capitals, without spaces or suit signs."""
    return "".join(typed.translate(_TYPED).upper().split())


class Card(str):
    """A card is its own notation, so `Card("10♥") == "10H"`."""

    __slots__ = ()

    def __new__(cls, typed: str) -> Self:
        name = (typed if typed in _PARTS else tidy(typed)) if isinstance(typed, str) else None
        if name not in _PARTS:
            raise SetupError(
                translatable(
                    "{text} is not a card. Write the rank and then the suit: AS, 10H, QD or JK."
                ),
                text=quoted(typed),
            )
        return super().__new__(cls, name)

    @property
    def rank(self) -> str:
        return _PARTS[self][0]

    @property
    def suit(self) -> Suit | None:
        """The printed suit. The joker has none."""
        return _PARTS[self][1]

    @property
    def face(self) -> str:
        """The card as people write it: 10♥."""
        return self.rank + self.suit.sign if self.suit else "Jk"


JOKER = Card("JK")

Cards = tuple[Card, ...]
Slots = tuple[Card | None, ...]
"""A hand as it is held: a played card leaves its place empty."""


def pack(ranks: Iterable[str] = RANKS) -> Cards:
    return tuple(Card(rank + suit) for rank in ranks for suit in Suit)


def cards(typed: str) -> Cards:
    return tuple(map(Card, typed.split()))


def held(slots: Slots) -> Cards:
    return tuple(filter(None, slots))
