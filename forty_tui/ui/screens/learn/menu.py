"""The choice of a lesson or the drill."""

from collections.abc import Callable
from functools import partial

from forty_tui.lessons import forty, forty_five
from forty_tui.ui.screens.learn.drill import DrillScreen
from forty_tui.ui.screens.learn.lesson import LessonScreen
from forty_tui.ui.screens.page import Page, Popup
from forty_tui.ui.widgets.menu import Item, Menu
from forty_tui.words.translator import Words


class LearnMenu(Popup):
    def __init__(self, words: Words) -> None:
        say = words.say
        items = [
            Item(
                words.game(lesson.game),
                partial(self._begin, partial(LessonScreen, lesson)),
                say("A five-minute lesson"),
            )
            for lesson in (forty.LESSON, forty_five.LESSON)
        ]
        drill = partial(self._begin, DrillScreen)
        items.append(Item(say("Which card wins?"), drill, say("A drill on Forty Five's ranks")))
        super().__init__(say("Learn"), Menu(items))

    def _begin(self, page: Callable[[], Page]) -> None:
        if self.is_active:
            self.app.switch_screen(page())
