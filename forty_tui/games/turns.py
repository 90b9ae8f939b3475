"""The two steps that can end a move in any game."""

from forty_tui.games.events import Event, Turn, Won
from forty_tui.games.frozen import replace
from forty_tui.games.rules import S, add


def turn_to(state: S, seat: int) -> tuple[Event, S]:
    return Turn(seat), replace(state, turn=seat)


def win(state: S, side: int) -> tuple[Event, S]:
    games_won = add(state.games_won, side, 1)
    winner = side if games_won[side] == state.options.games_to_win else None
    return Won(side, state.scores), replace(state, winner=winner, games_won=games_won)
