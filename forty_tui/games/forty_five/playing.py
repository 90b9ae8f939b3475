"""Playing the tricks, and scoring them as they fall."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from forty_tui.games.forty_five.events import (
    BonusScored,
    Conceded,
    HandEnded,
    Jinked,
    Played,
    TrickWon,
)
from forty_tui.games.forty_five.race import TRICK, best_trump, bonus_known, jink, race_winner
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.forty_five.tricks import Play, Trick, winning
from forty_tui.games.rules import HAND_SIZE, Steps, add
from forty_tui.games.turns import turn_to, win

S = TypeVar("S", bound=FortyFiveState)


def play_card(state: S, play: Play, score: Callable[[S], Steps[S]]) -> Steps[S]:
    """`score` is given the state once a full trick has been gathered."""
    state = replace(state, hands=state.hands_after(*play), trick=(*state.trick, play))
    yield Played(play.seat, play.card, led=len(state.trick) == 1), state
    yield from pass_on(state, play.seat, score)


def pass_on(state: S, seat: int, score: Callable[[S], Steps[S]]) -> Steps[S]:
    """Go on after this seat has played or thrown in."""
    seats = state.still_in(seat)
    if len(state.trick) < len(seats):
        yield turn_to(state, seats[0])
    else:
        yield from score(_gathered(state))


def score_trick(state: FortyFiveState) -> Steps[FortyFiveState]:
    state = _with_last_trick_scored(state)
    yield TrickWon(state.tricks[-1], TRICK), state
    yield from _settle(state)


def concede(state: FortyFiveState, side: int) -> Steps[FortyFiveState]:
    if state.trick:
        state = _with_last_trick_scored(_gathered(state))
        yield TrickWon(state.tricks[-1], TRICK), state
    if left := HAND_SIZE - len(state.tricks):
        conceded = Conceded(side, left, TRICK * left)
        state = replace(state, conceded=conceded, scores=add(state.scores, side, conceded.points))
        yield conceded, state
    yield from _settle(state)


def _gathered(state: S) -> S:
    assert state.trumps
    trick = Trick(state.trick, winning(state.trick, state.trumps))
    return replace(state, trick=(), tricks=(*state.tricks, trick))


def _with_last_trick_scored(state: FortyFiveState) -> FortyFiveState:
    return replace(state, scores=add(state.scores, state.trick_sides[-1], TRICK))


def _settle(state: FortyFiveState) -> Steps[FortyFiveState]:
    best = best_trump(state)
    if best and state.bonus and bonus_known(state) and not state.bonus_scored:
        scores = add(state.scores, state.side_of(best.seat), state.bonus)
        state = replace(state, scores=scores, bonus_scored=True)
        yield BonusScored(best.seat, best.card, state.bonus), state

    winner = jink(state)
    if winner is not None:
        yield Jinked(winner), state
    else:
        winner = race_winner(state)
    if winner is None and not state.played_out:
        yield turn_to(state, state.tricks[-1].winner.seat)
        return
    gains = tuple(now - then for now, then in zip(state.scores, state.opening_scores, strict=True))
    yield HandEnded(gains, state.scores), state
    if winner is not None:
        yield win(state, winner)
