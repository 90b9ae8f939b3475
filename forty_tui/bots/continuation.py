"""How the play goes on after the expert's choice, from one seat's view alone."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from forty_tui.bots.levels import expert_for, make_bot
from forty_tui.bots.move_values import MoveValues
from forty_tui.games.events import Dealt, Event, StageEnded, Turn
from forty_tui.games.rules import Rules, State, View
from forty_tui.games.tricks.state import TrickPublic
from forty_tui.games.tricks.view import TrickView

GUESSES = 40


class Scene(NamedTuple):
    """A move or a summary, as the seat sees it."""

    events: list[Event]
    view: View


class Continuation(NamedTuple):
    scenes: list[Scene]
    exact: bool


def can_continue(view: View) -> bool:
    """After a bid, a cut or a draw, too little is known for a guess to teach anything."""
    return not isinstance(view, TrickView) or bool(view.playing and view.trumps)


def continuation(rules: Rules[Any], view: View, values: MoveValues) -> Continuation:
    """The solved ending, or else one of the guessed deals that turns out as most of them do."""
    states = expert_for(view.family).likely_states(view, 1 if values.exact else GUESSES, seed=0)
    if values.exact:
        later = iter(values.lines[values.choice][1:])
        scenes = _play(rules, states[0], values.choice, lambda _: next(later), lambda _: False)
        return Continuation(list(scenes), exact=True)

    def guessed(state: State, own_level: str) -> list[Scene]:
        others, own = make_bot("regular", 0), make_bot(own_level, 0)

        def choose(turn: View) -> str:
            return (own if turn.seat == view.seat else others).choose(turn)

        scenes = _play(rules, state, values.choice, choose, lambda now: _is_enough(view, now))
        # A summary would make a guess look like a result.
        return [scene for scene in scenes if not isinstance(scene.events[0], StageEnded)]

    results = [_result(guessed(state, "regular")[-1].view) for state in states]
    ((usual, _),) = Counter(results).most_common(1)
    return Continuation(guessed(states[results.index(usual)], "expert"), exact=False)


def _play(
    rules: Rules[Any],
    state: State,
    move: str,
    choose: Callable[[View], str],
    is_enough: Callable[[State], bool],
) -> Iterator[Scene]:
    """It never goes on into the next deal."""
    seat = state.turn
    while state.turn is not None:
        steps = rules.play(state, state.turn, move)
        scenes: list[Scene] = []
        for event, state in takewhile(lambda step: not isinstance(step[0], Dealt), steps):
            if not isinstance(event, Turn):
                earlier = (
                    scenes.pop().events if scenes and not isinstance(event, StageEnded) else []
                )
                scenes.append(Scene([*earlier, event.seen_by(seat)], rules.view(state, seat)))
        yield from scenes
        if state.turn is None or is_enough(state):
            return
        move = choose(rules.view(state, state.turn))


def _is_enough(start: View, now: State) -> bool:
    """The seat's next throw; or the end of the trick, and of the next if it played last."""
    if isinstance(start, TrickView) and isinstance(now, TrickPublic):
        return len(now.tricks) > len(start.tricks) + (not start.still_to_play)
    return now.hand_sizes[start.seat or 0] < len(start.hand) - 1


def _result(view: View) -> object:
    return view.scores, *(view.trick_sides if isinstance(view, TrickView) else ())
