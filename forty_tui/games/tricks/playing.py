"""Dealing five cards each, and playing them to tricks."""

from collections.abc import Callable
from typing import TypeVar

from forty_tui.games.cards import Cards
from forty_tui.games.frozen import replace
from forty_tui.games.rules import Steps
from forty_tui.games.tricks.events import Played
from forty_tui.games.tricks.state import TrickState
from forty_tui.games.tricks.trick import Play, Trick, winning
from forty_tui.games.turns import turn_to

S = TypeVar("S", bound=TrickState)


def three_then_two(state: TrickState) -> tuple[list[Cards], Cards]:
    """Each seat's five cards, and what is left of the stock."""
    hands: list[Cards] = [()] * state.players
    stock = state.stock
    for batch in (3, 2):
        for seat in state.playing_order:
            hands[seat] += stock[:batch]
            stock = stock[batch:]
    return hands, stock


def play_card(state: S, play: Play, score: Callable[[S], Steps[S]]) -> Steps[S]:
    """`score` is given the state once a full trick has been gathered."""
    state = replace(state, hands=state.hands_after(*play), trick=(*state.trick, play))
    yield Played(play.seat, play.card, led=len(state.trick) == 1), state
    yield from pass_on(state, play.seat, score)


def pass_on(state: S, seat: int, score: Callable[[S], Steps[S]]) -> Steps[S]:
    """Go on after this seat has had its turn in the trick."""
    seats = state.still_in(seat)
    if len(state.trick) < len(seats):
        yield turn_to(state, seats[0])
    else:
        yield from score(gathered(state))


def gathered(state: S) -> S:
    assert state.trumps
    trick = Trick(state.trick, winning(state.trick, state.trumps))
    return replace(state, trick=(), tricks=(*state.tricks, trick))
