"""The throws of this pack and the last, each with what the whole table could see before it."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.kernel import NO_RANK, Array
from forty_tui.bots.forty.observation import Observation
from forty_tui.games.forty.throws import Throw
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import HAND_SIZE


class PastThrow(NamedTuple):
    seat: int
    way: int
    shown: int
    """What the seat held that is known by now: this card, and its later ones in the same deal."""
    this_deal: bool
    public: tuple[object, ...]
    """The thrower's observation, without the hand."""


class History:
    def __init__(self, view: FortyView) -> None:
        self._view = view
        self.throws: list[PastThrow] = []
        self.clues = [0] * view.players
        """Those of this deal."""
        # The earlier scores are rough, with no rounds or counts.
        opening = _before(view, list(view.scores), view.throws)
        self._replay(view.last_pack, _before(view, opening, view.last_pack), this_deal=None)
        self._replay(view.throws, opening, view.deal)

    def _replay(self, throws: tuple[Throw, ...], scores: list[int], this_deal: int | None) -> None:
        view, size = self._view, HAND_SIZE * self._view.players
        unthrown, table, piles = kernel.EVERY_CARD, 0, [0, 0]
        for number, start in enumerate(range(0, len(throws) + 1, size), 1):
            deal, last, self.clues = throws[start : start + size], NO_RANK, [0] * view.players
            called = view.rounds if number == this_deal else _rounds_in(deal)
            for turn, throw in enumerate(deal):
                seats = [(throw.seat + n) % view.players for n in range(view.players)]
                side, way = view.side_of(throw.seat), kernel.way_of(throw)
                by_side = [(each[side], each[1 - side]) for each in (scores, piles)]
                by_seat = [seat in called for seat in seats], [self.clues[seat] for seat in seats]
                shown = kernel.card_bits(later.card for later in deal[turn :: view.players])
                public = unthrown, table, last, *by_side, *by_seat
                self.throws.append(PastThrow(throw.seat, way, shown, number == this_deal, public))

                self.clues[throw.seat] |= kernel.clue(table, last, way)
                at = table * len(kernel.WAYS) + way
                table, last = kernel.AFTER[at], kernel.LAID[at]
                unthrown &= ~kernel.card_bits([throw.card])
                scores[side] += throw.points
                piles[side] += len(throw.captured)
                piles[1 - side] += len(throw.missed)


def observed(throws: list[PastThrow], hands: list[Array]) -> Observation:
    """Each throw as it was seen from each of the hands given for it."""
    fields = (np.array(field).T for field in zip(*(throw.public for throw in throws), strict=True))
    sizes = list(map(len, hands))
    return Observation(np.concatenate(hands), *(np.repeat(f, sizes, axis=-1) for f in fields))


def _before(view: FortyView, scores: list[int], throws: tuple[Throw, ...]) -> list[int]:
    points = [sum(t.points for t in throws if view.side_of(t.seat) == side) for side in (0, 1)]
    return [max(score - gain, 0) for score, gain in zip(scores, points, strict=True)]


def _rounds_in(deal: tuple[Throw, ...]) -> tuple[int, ...]:
    counts = Counter((throw.seat, throw.card.rank) for throw in deal)
    return tuple(seat for (seat, _), count in counts.items() if count == 3)
