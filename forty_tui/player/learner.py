"""One person's way through a lesson."""

from forty_tui.games.rules import Frame
from forty_tui.lessons import forty, forty_five
from forty_tui.lessons.course import LEARNER, Ask, Course, Lesson, Tell, worded
from forty_tui.player.player import Player
from forty_tui.player.seat import Hint
from forty_tui.storage.format import Occupant
from forty_tui.table.seating import seat_bots
from forty_tui.words.narrators import narrator_for

LESSONS = forty.LESSON, forty_five.LESSON


class Learner:
    def __init__(self, lesson: Lesson, player: Player) -> None:
        self._course = Course(lesson)
        setup = self._course.match.setup
        seats = seat_bots(
            setup, {LEARNER: Occupant(name=player.name, person=player.id)}, "beginner"
        )
        self.rules, self.options = setup.rules, setup.options
        self.narrator = narrator_for(player.words, setup.rules, seats, LEARNER)
        self.steps = len(lesson.steps)
        self.parting = worded(player.words, lesson.parting)

    @property
    def step(self) -> Tell | Ask:
        return self._course.step

    @property
    def number(self) -> int:
        return self._course.number

    @property
    def finished(self) -> bool:
        return self._course.finished

    def go_on(self) -> list[Frame]:
        """Begin, or leave a text that has been read. Gives the frames up to the next step."""
        return self._course.go_on()

    def play(self, typed: str) -> list[Frame] | Hint:
        """The frames that follow, or the move that the lesson wants instead. Raises Refused."""
        step, match = self.step, self._course.match
        move = self.rules.read(match.state, LEARNER, typed)
        if isinstance(step, Ask) and not step.allows(move):
            wanted = next(filter(step.allows, match.view(LEARNER).legal_moves))
            return Hint(wanted, worded(self.narrator.words, step.why))
        return self._course.play(move)
