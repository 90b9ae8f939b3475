"""The choice of a lesson or the drill."""

from collections.abc import Callable
from functools import partial

from forty_tui.player.learner import LESSONS, Learner
from forty_tui.player.player import Player
from forty_tui.ui.screens.learn.drill import DrillScreen
from forty_tui.ui.screens.learn.lesson import LessonScreen
from forty_tui.ui.screens.page import Page, Popup
from forty_tui.ui.widgets.menu import Item, Menu


class LearnMenu(Popup):
    def __init__(self, player: Player) -> None:
        words, say = player.words, player.words.say
        items = [
            Item(
                words.game(lesson.game),
                partial(self._begin, partial(LessonScreen, Learner(lesson, player))),
                say("A five-minute lesson"),
            )
            for lesson in LESSONS
        ]
        drill = partial(self._begin, DrillScreen)
        items.append(Item(say("Which card wins?"), drill, say("A drill on Forty Five's ranks")))
        super().__init__(say("Learn"), Menu(items))

    def _begin(self, page: Callable[[], Page]) -> None:
        if self.is_active:
            self.app.switch_screen(page())
