"""Why a throw is good."""

from collections.abc import Callable
from functools import partial

from forty_tui.coach.advice import Advice, Because
from forty_tui.games.forty.points import COUNTING_PILE, TARGET
from forty_tui.games.forty.state import throws_of
from forty_tui.games.forty.throws import Throw, in_order
from forty_tui.games.forty.view import FortyView


def why(view: FortyView, move: str) -> Advice:
    throw = view.throw_for(move)
    side = view.side_of(throw.seat)
    advice: Callable[..., Advice] = partial(Advice, move, card=throw.card)
    if view.scores[side] + throw.points >= TARGET:
        return advice(Because.WINS_GAME)
    if throw.points:
        return advice(Because.FALL if throw.fall else Because.CLEARING, count=throw.points)
    shuts_out_clearing = not _clearings(view, throw) and any(
        _clearings(view, other) for other in view.choices
    )
    if throw.taken:
        pile, cards = len(view.piles[side]), len(throw.captured)
        if pile < COUNTING_PILE <= pile + cards and not view.limit(side):
            return advice(Because.REACHES_COUNT, count=pile + cards)
        most = max(len(other.captured) for other in view.choices)
        if cards == most or not shuts_out_clearing:
            return advice(Because.TAKES_CARDS, count=cards)
        return advice(Because.NO_CLEARING)

    unseen = _falls(view, throw)
    paired = sum(card.rank == throw.card.rank for card in view.hand) > 1
    risks = [_falls(view, other) for other in view.choices if not other.taken]
    if not view.hand_sizes[view.after(throw.seat)]:
        return advice(Because.LAST_OF_DEAL)
    if not unseen:
        return advice(Because.RANK_IN_SIGHT if paired else Because.RANK_GONE)
    if unseen == min(risks) < max(risks):
        return advice(Because.SAFEST_RANK, count=unseen)
    if shuts_out_clearing:
        return advice(Because.NO_CLEARING)
    return advice(Because.PAIR if paired else Because.FALL_RISK, count=unseen)


def _falls(view: FortyView, throw: Throw) -> int:
    return sum(card.rank == throw.card.rank for card in view.unseen)


def _clearings(view: FortyView, throw: Throw) -> int:
    """How many of the unseen cards could clear the table after this throw."""
    table = in_order(
        tuple(card for card in (*view.table, throw.card) if card not in throw.captured)
    )
    return sum(
        any(reply.clearing for reply in throws_of(table, None, 0, card, view.options, 0))
        for card in view.unseen
    )
