"""A lesson as one player takes it: in their language, with their typed moves checked."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from forty_tui.bots.worker_pool import Queue
from forty_tui.games.reasons import Refused
from forty_tui.games.rules import Frame
from forty_tui.games.setup import set_up_again
from forty_tui.lessons.course import LEARNER, Ask, Course, Lesson, worded
from forty_tui.player.play.seat import HINT_EFFORT, Seat
from forty_tui.player.player import Player
from forty_tui.storage.format import Occupant
from forty_tui.table.seating import seat_bots
from forty_tui.words.advice import Hint, hint
from forty_tui.words.narrators import narrator_for


class Learner(Course):
    def __init__(
        self, lesson: Lesson, player: Player, step: int = 1, moves: Sequence[str] = ()
    ) -> None:
        """It begins at that step, if those moves lead there."""
        super().__init__(lesson)
        setup, me = self._match.setup, Occupant(name=player.name, person=player.id)
        seats = seat_bots(setup, {LEARNER: me}, "beginner")
        self.rules, self.options = setup.rules, setup.options
        self.narrator = narrator_for(player.words, setup.rules, seats, LEARNER)
        self.steps = len(lesson.steps)
        self.parting = worded(player.words, lesson.parting)
        self.name = lesson.name(player.words)
        self._player, self._first_step, self._to_repeat = player, step, deque(moves)
        self._moves: list[str] = []

    @property
    def bookmark(self) -> str:
        return ",".join(("lesson", self._lesson.key, str(self.number), *self._moves))

    def begin(self) -> list[Frame]:
        frames, moves = self.go_on(), self._to_repeat
        with suppress(Refused):
            while not self.finished and (moves or self.number < self._first_step):
                if not isinstance(self.step, Ask):
                    frames = self.go_on()[-1:]
                elif moves and isinstance(outcome := self.play(moves.popleft()), list):
                    frames = outcome[-1:]
                else:
                    break
        return frames

    async def hint(self) -> Hint:
        """The expert's choice, on the learner's turn."""
        view, seed = self._match.view(LEARNER), len(self._match.moves)
        values = await self._player.workers.rate(Queue.HINT, view, seed, HINT_EFFORT)
        return hint(self.narrator, view, values)

    async def deal(self) -> Seat:
        """A real game: as usual after a game's first lesson, and otherwise as it was taught."""
        player, taught = self._player, set_up_again(self._match.setup)
        usual = player.usual_setup(self.rules.name)
        return await player.deal(taught if self._lesson.title else usual)

    def play(self, typed: str) -> list[Frame] | Hint:
        """The frames that follow, or the move that the lesson wants instead. Raises Refused."""
        step, move = self.step, self.rules.read(self._match.state, LEARNER, typed)
        if isinstance(step, Ask) and not step.allows(move):
            wanted = next(filter(step.allows, self._match.view(LEARNER).legal_moves))
            return Hint(wanted, worded(self.narrator.words, step.why))
        self._moves.append(move)
        return self.make(move)
