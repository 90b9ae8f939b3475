"""What a thrown card takes from the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from forty_tui.games.cards import Card, Cards, pack

LADDER = ("A", "2", "3", "4", "5", "6", "7", "J", "Q", "K")
DECK = pack(LADDER)
HEIGHT = {card: LADDER.index(card.rank) + 1 for card in DECK}
"""A card's place in the order of ranks, from 1. Up to the 7 it is also the card's number value."""
HIGHEST_SUM = 7


@dataclass(frozen=True)
class Throw:
    seat: int
    card: Card
    taken: Cards = ()
    """The matched card, or the cards of the sum, lowest first."""
    run: Cards = ()
    fall: bool = False
    clearing: bool = False
    points: int = 0
    on_round: int = 0
    """How many of the points are for falling on a round. A preview cannot know them."""
    missed: Cards = ()
    """What the thrower left to the rivals, picking up by hand: the top of the run, or all."""

    @property
    def move(self) -> str:
        if self.missed:
            return by_hand(self.card, self.picked_up)
        return f"{self.card}x{'+'.join(self.taken)}" if self.taken else str(self.card)

    @property
    def swept(self) -> Cards:
        """All that goes to either pile, the thrown card too."""
        return (self.card, *self.taken, *self.run) if self.taken else ()

    @property
    def captured(self) -> Cards:
        """All that goes to the thrower's pile, the thrown card too."""
        return self.swept[: -len(self.missed)] if self.missed else self.swept

    @property
    def picked_up(self) -> Cards:
        """The table's cards that go to the thrower's pile."""
        return self.captured[1:]

    def leaves(self, table: Cards) -> Cards:
        """The table after this throw."""
        return in_order(tuple(card for card in (*table, self.card) if card not in self.swept))


def by_hand(card: str, marks: Iterable[str]) -> str:
    """The notation of a throw that picks up these cards and no others."""
    return f"{card}:{'+'.join(marks)}".removesuffix(":")


def in_order(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=HEIGHT.__getitem__))


def captures(card: Card, table: Cards, two_card_sums: bool = False) -> list[Cards]:
    """The match and then each sum that this card could take from a table that is in order."""
    height = HEIGHT[card]
    found: list[Cards] = [(other,) for other in table if HEIGHT[other] == height]
    if height <= HIGHEST_SUM:
        lower = [other for other in table if HEIGHT[other] < height]
        # No rank is on the table twice, and four different ranks make at least 10.
        for size in (2,) if two_card_sums else (2, 3):
            found += [
                group
                for group in combinations(lower, size)
                if sum(HEIGHT[other] for other in group) == height
            ]
    return found


def run_above(card: Card, table: Cards) -> Cards:
    run: list[Card] = []
    for other in table:
        if HEIGHT[other] == HEIGHT[card] + len(run) + 1:
            run.append(other)
    return tuple(run)
