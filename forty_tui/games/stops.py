"""A match cut into the places where a replay stops: each deal, each move and each summary."""

from dataclasses import dataclass

from forty_tui.games.events import Dealt, Event, StageEnded, Turn
from forty_tui.games.match import Match
from forty_tui.games.rules import View


@dataclass(frozen=True)
class Stop:
    steps: range
    moves: int
    """The moves made up to and including this stop."""

    def events(self, match: Match, seat: int | None) -> list[Event]:
        return [match.steps[step][0].seen_by(seat) for step in self.steps]

    def view(self, match: Match, seat: int | None) -> View:
        return match.rules.view(match.steps[self.steps[-1]][1], seat)


def stops_of(match: Match) -> list[Stop]:
    stops: list[Stop] = []
    move_starts, moves = set(match.move_starts), 0
    for step, (event, _) in enumerate(match.steps):
        if step in move_starts:
            moves += 1
        if not stops or step in move_starts or isinstance(event, Dealt | StageEnded):
            stops.append(Stop(range(step, step + 1), moves))
        elif not isinstance(event, Turn):
            stops[-1] = Stop(range(stops[-1].steps.start, step + 1), moves)
    return stops
