"""Positions with their answers hidden, such as those of a reviewed game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.coach.review import Verdict
from forty_tui.games.events import Event, Turn
from forty_tui.games.rules import Frame, Options, Rules
from forty_tui.player.learn.coachs_line import CoachsLine
from forty_tui.player.replay import Replay
from forty_tui.words import advice
from forty_tui.words.narrator import Narrator
from forty_tui.words.unseen import Group, unseen_groups


class Exercise(ABC):
    """The player tries moves until one is good, or asks for the answer."""

    rules: Rules[Any]
    options: Options
    narrator: Narrator[Any]
    solved = False
    _verdict: Verdict

    @property
    def frame(self) -> Frame:
        view = self._verdict.question.view
        return Frame(Turn(view.seat or 0), view)

    async def ready(self) -> None:  # noqa: B027
        """To be awaited before any try or answer. The position can be shown meanwhile."""

    @abstractmethod
    def earlier(self) -> list[Event]:
        """What the seat has seen so far."""

    def unseen(self) -> list[Group]:
        return unseen_groups(self.narrator.words, self.frame.view)

    def attempt(self, typed: str) -> str:
        """What the coach says of this move. Raises Refused."""
        if (move := self._read(typed)) not in self.frame.view.legal_moves:
            return self._refuse()
        self.solved = self._verdict.grade_of(move) == "good"
        return self._judge(move)

    def about_answering(self) -> str:
        """What to ask before the answer is shown. Empty if there is no need."""
        return ""

    def answer(self) -> advice.Hint:
        self.solved = True
        return advice.correction(self.narrator, self._verdict)

    @property
    def has_line(self) -> bool:
        return CoachsLine.follows(self.frame.view)

    async def line(self, workers: WorkerPool) -> CoachsLine:
        """It gives the answer away."""
        return await CoachsLine.of(self._verdict, self.narrator, workers)

    @abstractmethod
    def _read(self, typed: str) -> str: ...

    def _refuse(self) -> str:
        return self.narrator.about_offending()

    def _judge(self, move: str) -> str:
        judgement = advice.judgement(self.narrator, self._verdict, move)
        sequel = "" if self.solved else advice.sequel(self.narrator, self._verdict, move)
        return f"{judgement} {sequel}".strip()


class Retry(Exercise):
    def __init__(self, replay: Replay, verdicts: Sequence[Verdict]) -> None:
        self.rules, self.options = replay.rules, replay.options
        self.narrator = replay.narrator(to_viewed_seat=True)
        self._replay = replay
        self._verdict, *self._rest = verdicts

    @property
    def number(self) -> int:
        return self._verdict.question.number

    def earlier(self) -> list[Event]:
        stops = range(self._replay.stop_of(self.number))
        return [event for at in stops for event in self._replay.events(at)]

    def go_on(self) -> bool:
        """Move to the next position once this one is solved. False after the last."""
        if self.solved and not self._rest:
            return False
        if self.solved:
            self._verdict = self._rest.pop(0)
        self.solved = False
        return True

    def _read(self, typed: str) -> str:
        return self._replay.read_move(self.number, typed)
