"""The choice of a lesson, the drill, puzzles or progress."""

from functools import partial

from forty_tui.lessons.course import Lesson
from forty_tui.player.learner import LESSONS, PAIRS_LESSON, Learner
from forty_tui.ui.screens.coach.progress import ProgressScreen
from forty_tui.ui.screens.coach.puzzle_menu import PuzzleMenu
from forty_tui.ui.screens.learn.drill import DrillScreen
from forty_tui.ui.screens.learn.lesson import LessonScreen
from forty_tui.ui.screens.learn.memory import MemoryScreen
from forty_tui.ui.screens.page import Popup
from forty_tui.ui.widgets.menu import Item, Menu


class LearnMenu(Popup):
    def __init__(self) -> None:
        say, about = self.say, self.say("A five-minute lesson")
        items = [
            Item(self.words.game(each.game), partial(self._lesson, each), about) for each in LESSONS
        ]
        drill = Item(say("Which card wins?"), self._drill, say("A drill on Forty Five's ranks"))
        puzzles = Item(say("Puzzles"), self._puzzles, say("Find the best move: one a day, or more"))
        progress = Item(say("Progress"), self._progress, say("Accuracy, results and mistakes"))
        quito = say("The partner, the limit at 30, and 38")
        pairs = Item(PAIRS_LESSON.name(self.words), partial(self._lesson, PAIRS_LESSON), quito)
        memory = Item(say("Count the cards"), self._memory, say("A memory drill for Forty"))
        super().__init__(say("Learn"), Menu([*items, drill, pairs, memory, puzzles, progress]))

    def _lesson(self, lesson: Lesson) -> None:
        self.app.switch_screen(LessonScreen(Learner(lesson, self.player)))

    def _memory(self) -> None:
        self.app.switch_screen(MemoryScreen())

    def _drill(self) -> None:
        self.app.switch_screen(DrillScreen())

    def _puzzles(self) -> None:
        self.app.switch_screen(PuzzleMenu())

    def _progress(self) -> None:
        self.app.switch_screen(ProgressScreen())
