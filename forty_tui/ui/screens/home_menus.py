"""The small menus that open from the home screen. Each imports its pages when it opens."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical

from forty_tui.ui.keys import Key
from forty_tui.ui.screens.logo import Logo
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Page


def under_the_logo(items: Sequence[Item]) -> Vertical:
    return Vertical(Logo(), Center(Menu(items)), id="home")


class HomeMenu(Page):
    fits_upright = True

    def __init__(self, title: str, items: Callable[[Page], Iterator[Item]]) -> None:
        super().__init__()
        self._title, self._items = title, items

    def titles(self) -> tuple[str, str, str]:
        return self._title, "", ""

    def body(self) -> ComposeResult:
        yield under_the_logo([*self._items(self)])

    def keys(self) -> list[Key]:
        return [*self.menu_keys(), *super().keys()]


def more_games(menu: Page) -> Iterator[Item]:
    from forty_tui.ui.screens.new_game import NewGameScreen
    from forty_tui.ui.screens.tournament.new_event import NewKnockoutScreen, NewNightScreen

    say, item = menu.say, partial(_item, menu)
    yield item(say("New game…"), NewGameScreen, say("Any game, players, level, house rules"))
    yield item(
        say("Progressive night"), NewNightScreen, say("A hall of Forty Five: winners move on")
    )
    yield item(say("Knockout"), NewKnockoutScreen, say("A Forty tournament: lose, and you are out"))


def learn(menu: Page) -> Iterator[Item]:
    from forty_tui.lessons.course import Lesson
    from forty_tui.player.learn.learner import LESSONS, PAIRS_LESSON, Learner
    from forty_tui.ui.screens.learn.drill import DrillScreen
    from forty_tui.ui.screens.learn.lesson import LessonScreen
    from forty_tui.ui.screens.learn.memory import MemoryScreen

    say, item = menu.say, partial(_item, menu)

    def lesson(taught: Lesson, about: str) -> Item:
        name = taught.name(menu.words)
        return item(name, lambda: LessonScreen(Learner(taught, menu.player)), about)

    yield from (lesson(each, say("A five-minute lesson")) for each in LESSONS)
    yield item(say("Which card wins?"), DrillScreen, say("A drill on Forty Five's ranks"))
    yield lesson(PAIRS_LESSON, say("The partner, the limit at 30, and 38"))
    yield item(say("Count the cards"), MemoryScreen, say("A memory drill for Forty"))
    yield Item(say("Rulebook"), menu.open_rules, say("Look up a rule, or settle an argument"))


def your_games(menu: Page) -> Iterator[Item]:
    from forty_tui.ui.screens.learn.progress import ProgressScreen
    from forty_tui.ui.screens.saves.saved_games import SavesScreen

    say, item = menu.say, partial(_item, menu)
    yield item(say("Saved games"), SavesScreen, say("Resume, replay, and examples to watch"))
    yield item(say("Progress"), ProgressScreen, say("Accuracy, results and mistakes"))
    if lobby := menu.app.lobby:
        from forty_tui.ui.screens.club.guest_code import guest_code_dialog
        from forty_tui.ui.screens.sheet import follow

        if code := menu.player.person.guest_code:
            about = say("{code}: keep it, or type an old one", code=code)
            yield item(say("Guest code"), partial(guest_code_dialog, menu, lobby), about)
        else:
            devices = partial(follow, menu, lobby.pages.devices.sheet)
            yield Item(say("Devices"), devices, say("Have your games on another device too"))


def _item(menu: Page, label: str, page: Callable[[], Page], about: str) -> Item:
    return Item(label, lambda: menu.open(page()), about)
