"""The screen for each kind of page. The heavy ones are imported when first wanted."""

from collections.abc import Callable
from typing import assert_never

from forty_tui.player.sheets import Activity, Confirmation, Form, Notice, Question, Sheet
from forty_tui.ui.screens.form import FormScreen
from forty_tui.ui.screens.sheet import SheetScreen, popup_for
from forty_tui.ui.toolkit.page import Page


async def screen_for(
    found: Sheet | Form | Question | Confirmation | Notice | Activity, opener: Page
) -> Page:
    match found:
        case Activity():
            return await _activity(found)
        case Form():
            return FormScreen(found)
        case Notice(link=link) if link:
            from forty_tui.ui.screens.link import LinkScreen

            return LinkScreen(found)
        case Sheet(layout=layout) if layout != "popup":
            return SheetScreen(found)
    return popup_for(found, opener)


async def _activity(activity: Activity) -> Page:
    screen: Callable[..., Page]
    match activity.kind:
        case "lobby":
            from forty_tui.ui.screens.club.lobby import LobbyScreen as screen
        case "hall":
            from forty_tui.ui.screens.tournament.hall import HallScreen as screen
        case "saves":
            from forty_tui.ui.screens.saves.saved_games import SavesScreen as screen
        case "replay":
            from forty_tui.ui.screens.play.replay import ReplayScreen as screen
        case "review":
            from forty_tui.ui.screens.learn.report import ReportScreen as screen
        case "rulebook":
            from forty_tui.ui.screens.rulebook.reader import RulebookScreen as screen
        case "progress":
            from forty_tui.ui.screens.learn.progress import ProgressScreen as screen
        case "lesson":
            from forty_tui.ui.screens.learn.lesson import LessonScreen as screen
        case "drill":
            from forty_tui.ui.screens.learn.drill import DrillScreen as screen
        case "memory drill":
            from forty_tui.ui.screens.learn.memory import MemoryScreen as screen
        case "puzzles":
            from forty_tui.ui.screens.learn.puzzle import next_page

            return await next_page(activity.subject)
        case _:
            assert_never(activity.kind)
    return screen() if activity.subject is None else screen(activity.subject)
