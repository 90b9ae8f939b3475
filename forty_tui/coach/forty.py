"""Why a throw is good."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from forty_tui.coach.advice import Advice
from forty_tui.errors import later
from forty_tui.games.forty.scoring import COUNTING_PILE, TARGET
from forty_tui.games.forty.state import throws_of
from forty_tui.games.forty.throws import Throw
from forty_tui.games.forty.view import FortyView


class Because(Enum):
    WINS_GAME = later("It takes you to forty.")
    FALL = later("It falls on the card just thrown, for {count}.")
    CLEARING = later("It clears the table, for {count}.")
    REACHES_COUNT = later("It brings your pile to {count}, which scores at the count.")
    TAKES_CARDS = later("It adds {count} to your pile, and leaves nothing to fall on.")
    LAST_OF_DEAL = later("The deal's last throw cannot be fallen on.")
    RANK_GONE = later("Three {ranks} are gone, so this one cannot be fallen on.")
    RANK_IN_SIGHT = later("You have seen all the {ranks}, so it cannot be fallen on.")
    NO_CLEARING = later("It leaves a table that no unseen card can clear.")
    SAFEST_RANK = later("Unseen {ranks}: only {count}. It is your safest from a fall.")
    PAIR = later("You hold more {ranks}, and have not seen {count}: a fall is less likely.")
    FALL_RISK = later("It risks a fall ({ranks} unseen: {count}), but keeps better cards.")


def why(view: FortyView, move: str) -> Advice:
    throw = view.throw_for(move)
    side = view.side_of(throw.seat)
    advice: Callable[..., Advice] = partial(Advice, move, card=throw.card)
    if view.scores[side] + throw.points >= TARGET:
        return advice(Because.WINS_GAME)
    if throw.points:
        return advice(Because.FALL if throw.fall else Because.CLEARING, count=throw.points)
    others = (_can_be_cleared(view, other) for other in view.choices)
    shuts_out_clearing = not _can_be_cleared(view, throw) and any(others)
    if throw.taken:
        pile, cards = len(view.piles[side]), len(throw.captured)
        if pile < COUNTING_PILE <= pile + cards and not view.limit(side):
            return advice(Because.REACHES_COUNT, count=pile + cards)
        most = max(len(other.captured) for other in view.choices)
        if cards == most or not shuts_out_clearing:
            return advice(Because.TAKES_CARDS, count=cards)
        return advice(Because.NO_CLEARING)

    unseen = _unseen_of_rank(view, throw)
    paired = sum(card.rank == throw.card.rank for card in view.hand) > 1
    risks = [_unseen_of_rank(view, other) for other in view.choices if not other.taken]
    if not view.hand_sizes[view.after(throw.seat)]:
        return advice(Because.LAST_OF_DEAL)
    if not unseen:
        return advice(Because.RANK_IN_SIGHT if paired else Because.RANK_GONE)
    if unseen == min(risks) < max(risks):
        return advice(Because.SAFEST_RANK, count=unseen)
    if shuts_out_clearing:
        return advice(Because.NO_CLEARING)
    return advice(Because.PAIR if paired else Because.FALL_RISK, count=unseen)


def _unseen_of_rank(view: FortyView, throw: Throw) -> int:
    return sum(card.rank == throw.card.rank for card in view.unseen)


def _can_be_cleared(view: FortyView, throw: Throw) -> bool:
    """Whether an unseen card could clear the table after this throw."""
    table = throw.leaves(view.table)
    replies = (throws_of(table, None, 0, card, view.options, 0) for card in view.unseen)
    return any(reply.clearing for throws in replies for reply in throws)
