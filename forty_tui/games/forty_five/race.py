"""The race to the target: tricks score as they fall, and the first side home wins."""

from forty_tui.games.forty_five.events import Conceded, Jinked
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.frozen import replace
from forty_tui.games.rules import HAND_SIZE, Steps, add
from forty_tui.games.tricks.events import BonusScored, HandEnded, TrickWon
from forty_tui.games.tricks.playing import gathered
from forty_tui.games.tricks.state import TRICK
from forty_tui.games.turns import turn_to, win


def score_trick(state: FortyFiveState) -> Steps[FortyFiveState]:
    state = _with_last_trick_scored(state)
    yield TrickWon(state.tricks[-1], TRICK), state
    yield from _settle(state)


def concede(state: FortyFiveState, side: int) -> Steps[FortyFiveState]:
    if state.trick:
        state = _with_last_trick_scored(gathered(state))
        yield TrickWon(state.tricks[-1], TRICK), state
    if left := HAND_SIZE - len(state.tricks):
        conceded = Conceded(side, left, TRICK * left)
        state = replace(state, conceded=conceded, scores=add(state.scores, side, conceded.points))
        yield conceded, state
    yield from _settle(state)


def _with_last_trick_scored(state: FortyFiveState) -> FortyFiveState:
    return replace(state, scores=add(state.scores, state.trick_sides[-1], TRICK))


def _settle(state: FortyFiveState) -> Steps[FortyFiveState]:
    best = state.best_trump
    if best and state.bonus_known and not state.bonus_scored:
        scores = add(state.scores, state.side_of(best.seat), state.bonus)
        state = replace(state, scores=scores, bonus_scored=True)
        yield BonusScored(best.seat, best.card, state.bonus), state

    winner = state.jinked_by
    if winner is not None:
        yield Jinked(winner), state
    else:
        winner = _race_winner(state)
    if winner is None and not state.played_out:
        yield turn_to(state, state.tricks[-1].winner.seat)
        return
    gains = tuple(now - then for now, then in zip(state.scores, state.opening_scores, strict=True))
    yield HandEnded(gains, state.scores), state
    if winner is not None:
        yield win(state, winner)


def _race_winner(state: FortyFiveState) -> int | None:
    """The first side home, once no unplayed trump could change who that is."""
    first = state.first_home(bonus_on=state.best_trump)
    return first if state.bonus_known or first == state.first_home(bonus_on=None) else None
