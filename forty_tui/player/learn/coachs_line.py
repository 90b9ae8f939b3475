"""The coach's move and what follows it, for a review or a puzzle to show."""

from typing import Any, NamedTuple, Self

from forty_tui.bots.continuation import Continuation, Scene, can_continue
from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.coach.review import Verdict
from forty_tui.games.rules import View
from forty_tui.words.narrator import Narrator


class CoachsLine(NamedTuple):
    narrator: Narrator[Any]
    start: View
    continuation: Continuation

    @staticmethod
    def follows(view: View) -> bool:
        """Whether this kind of move has one."""
        return can_continue(view)

    @classmethod
    async def of(cls, verdict: Verdict, narrator: Narrator[Any], workers: WorkerPool) -> Self:
        view = verdict.question.view
        return cls(narrator, view, await workers.continuation(narrator.rules, view, verdict.values))

    @property
    def scenes(self) -> list[Scene]:
        return self.continuation.scenes

    @property
    def title(self) -> str:
        say = self.narrator.say
        return say("Best play") if self.continuation.exact else say("A guess")

    @property
    def about(self) -> str:
        say = self.narrator.say
        if self.continuation.exact:
            return say("Both hands are known, so this is the best play on both sides.")
        return say("This is a guess. The others' cards are made up to fit the play so far.")
