"""Forty's beginner and regular levels: take what is there, or look one reply ahead."""

from collections import Counter

from forty_tui.bots.odds import all_best, chance_of_none
from forty_tui.games.cards import Cards
from forty_tui.games.forty.state import throws_of
from forty_tui.games.forty.throws import Throw
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import HAND_SIZE

CARD_WORTH = 0.3
"""What a captured card is taken to be worth at the count, in points. No other value did better."""


def beginner(view: FortyView) -> list[str]:
    """Most points now, then most cards."""
    best = all_best(view.choices, lambda throw: (throw.points, len(throw.captured)))
    return [throw.move for throw in best]


def regular(view: FortyView) -> list[str]:
    """The gain now, less the best reply to be expected from the cards not yet seen."""
    unseen = view.unseen

    def worth(throw: Throw) -> float:
        return round(_gain(throw) - _reply(view, throw, unseen), 9)

    return [throw.move for throw in all_best(view.choices, worth)]


def _gain(throw: Throw) -> float:
    return throw.points + CARD_WORTH * len(throw.captured)


def _reply(view: FortyView, throw: Throw, unseen: Cards) -> float:
    rival = view.after(throw.seat)
    holding = view.hand_sizes[rival]
    table, last = throw.leaves(view.table), throw.card if holding and not throw.taken else None

    copies = Counter(card.rank for card in unseen)
    score = view.scores[view.side_of(rival)]
    gains = {
        rank: max(map(_gain, throws_of(table, last, rival, card, view.options, score)))
        for rank, card in {card.rank: card for card in unseen}.items()
    }
    expected, better, none_better = 0.0, 0, 1.0
    for rank in sorted(gains, key=gains.__getitem__, reverse=True):
        better += copies[rank]
        none_as_good = chance_of_none(better, len(unseen), holding or HAND_SIZE)
        expected += gains[rank] * (none_better - none_as_good)
        none_better = none_as_good
    return expected
