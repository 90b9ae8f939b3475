"""A line of play in the last deal for two, when the unseen cards are all the rival's."""

from collections.abc import Callable, Iterable, Iterator

from forty_tui.games.forty.scoring import TARGET
from forty_tui.games.forty.state import throws_of
from forty_tui.games.forty.throws import Throw
from forty_tui.games.forty.view import FortyView


def known_line(
    view: FortyView, throw: Throw, later: Iterable[object], name_of: Callable[[Throw], object]
) -> Iterator[Throw]:
    """This throw, and then each that is named, until the game is won."""
    hands = {throw.seat: list(view.hand), 1 - throw.seat: list(view.unseen)}
    table, scores = view.table, list(view.scores)
    yield throw
    for name in later:
        hands[throw.seat].remove(throw.card)
        scores[throw.seat] += throw.points
        if max(scores) >= TARGET:
            return
        seat, table, last = 1 - throw.seat, throw.leaves(table), None if throw.taken else throw.card
        throw = next(
            each
            for card in hands[seat]
            for each in throws_of(table, last, seat, card, view.options, scores[seat])
            if name_of(each) == name
        )
        yield throw
