"""The cut for the first deal: each side's first seat cuts, and the lowest card deals."""

from collections.abc import Iterator

from forty_tui.errors import SetupError, translatable
from forty_tui.games.cards import JOKER, RANKS, Card
from forty_tui.games.events import Cut


def cut_for_deal(sides: int, cards: Iterator[Card]) -> Cut:
    cuts: list[tuple[int, Card]] = []

    def cut(seat: int) -> int:
        for card in cards:
            cuts.append((seat, card))
            if card != JOKER:
                return RANKS.index(card.rank)
        raise SetupError(translatable("The cut stops before it has found a dealer."))

    cutters = list(range(sides))
    while len(cutters) > 1:
        heights = {seat: cut(seat) for seat in cutters}
        cutters = [seat for seat in cutters if heights[seat] == min(heights.values())]
    return Cut(tuple(cuts), dealer=cutters[0])
