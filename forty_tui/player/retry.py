"""Positions from a reviewed game, set up again with their answers hidden."""

from collections.abc import Sequence

from forty_tui.coach.review import Verdict
from forty_tui.games.events import Event, Turn
from forty_tui.games.rules import Frame
from forty_tui.player.replay import Replay
from forty_tui.words import advice


class Retry:
    def __init__(self, replay: Replay, verdicts: Sequence[Verdict]) -> None:
        self.rules, self.options = replay.rules, replay.options
        self.narrator = replay.narrator(to_viewed_seat=True)
        self.solved = False
        self._replay = replay
        self._verdicts = list(verdicts)

    @property
    def number(self) -> int:
        return self._verdicts[0].question.number

    @property
    def frame(self) -> Frame:
        return Frame(Turn(self._replay.seat), self._verdicts[0].question.view)

    def earlier(self) -> list[Event]:
        stops = range(self._replay.stop_of(self.number))
        return [event for at in stops for event in self._replay.events(at)]

    def attempt(self, typed: str) -> str:
        """What the coach says of this move. Raises Refused."""
        verdict, move = self._verdicts[0], self._replay.read_move(self.number, typed)
        if move not in verdict.question.view.legal_moves:
            return self.narrator.about_offending()
        self.solved = verdict.grade_of(move) == "good"
        return advice.judgement(self.narrator, verdict, move)

    def answer(self) -> advice.Hint:
        self.solved = True
        return advice.correction(self.narrator, self._verdicts[0])

    def go_on(self) -> bool:
        """Move to the next position once this one is solved. False after the last."""
        if self.solved and len(self._verdicts) == 1:
            return False
        if self.solved:
            del self._verdicts[0]
        self.solved = False
        return True
