"""The race to the target, trick by trick, with the bonus for the best trump."""

from itertools import zip_longest

from forty_tui.games.forty_five.ranks import is_trump, power, top_trumps
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.forty_five.tricks import Play
from forty_tui.games.rules import HAND_SIZE

TRICK = 5
BONUS = 5
TARGET = 45


def best_trump(state: FortyFiveState) -> Play | None:
    """The best trump in the finished tricks. It always won its own."""
    trumps = state.trumps
    if trumps is None:
        return None
    winners = [trick.winner for trick in state.tricks if is_trump(trick.winner.card, trumps)]
    return max(winners, key=lambda play: power(play.card, trumps), default=None)


def bonus_known(state: FortyFiveState) -> bool:
    """Whether the cards that everyone has seen prove which trump is the best."""
    if state.played_out:
        return True
    best = best_trump(state)
    if best is None or state.trumps is None:
        return False
    five, jack, *_ = top_trumps(state.trumps)
    return best.card == five or (best.card == jack and state.face_up == five)


def jink(state: FortyFiveState) -> int | None:
    """The side that took all five tricks."""
    sides = state.trick_sides
    return sides[0] if sides and sides.count(sides[0]) == HAND_SIZE else None


def race_winner(state: FortyFiveState) -> int | None:
    """The first side home, once no unplayed trump could change who that is."""
    first = first_home(state, bonus_on=best_trump(state))
    return first if bonus_known(state) or first == first_home(state, bonus_on=None) else None


def first_home(state: FortyFiveState, bonus_on: Play | None, but: int | None = None) -> int | None:
    scores = list(state.opening_scores)
    for side, trick in zip_longest(state.trick_sides, state.tricks):
        scores[side] += TRICK
        if trick is not None and trick.winner == bonus_on:
            scores[side] += state.bonus
        if scores[side] >= state.target and side != but:
            return side
    return None
