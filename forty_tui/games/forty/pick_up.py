"""Picking up by hand: the marks that make a throw, and the throws that leave cards behind."""

from collections.abc import Collection, Iterator, Sequence

from forty_tui.games.cards import Card, Cards
from forty_tui.games.forty import events
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.scoring import throw_points
from forty_tui.games.forty.throws import HEIGHT, Throw, in_order
from forty_tui.games.frozen import replace
from forty_tui.games.reasons import Refused


def short_pick_ups(throws: Sequence[Throw], options: FortyOptions, score: int) -> Iterator[Throw]:
    """Each way to leave cards behind, given one card's full throws and its side's score."""
    # Captures come with the match first and then by their lowest card, which settles a tie.
    largest = max(throws, key=lambda throw: len(throw.taken))
    if largest.taken:
        yield replace(largest, missed=largest.swept, fall=False, clearing=False, points=0)
    for throw in throws:
        points = throw_points(options, score, throw.fall, clearing=False)
        for kept in range(len(throw.run)):
            yield replace(throw, missed=throw.run[kept:], clearing=False, points=points)


def marked_throw(
    throws: Sequence[Throw], marks: Collection[Card], table: Cards, options: FortyOptions
) -> Throw:
    """Of one card's throws, full and short, the one that picks up these cards. Raises Refused."""
    card = throws[0].card
    for mark in marks:
        if mark not in table:
            raise Refused(events.NotOnTable(mark))
    wanted = in_order(tuple(marks))
    for throw in throws:
        if throw.picked_up == wanted:
            return throw

    taken = tuple(mark for mark in wanted if HEIGHT[mark] <= HEIGHT[card])
    capture = next((throw for throw in throws if taken and throw.taken == taken), None)
    if capture is None:
        too_many = options.two_card_sums and len(taken) > 2
        raise Refused(events.NotOneCapture(card, taken, too_many))
    above = enumerate(wanted[len(taken) :])
    stray = next(mark for n, mark in above if mark not in capture.run[n : n + 1])
    raise Refused(events.NotInRun(card, stray))
