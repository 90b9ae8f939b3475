"""The club's next event, as a line of a menu."""

from functools import partial

from forty_tui.player.lobby import Lobby
from forty_tui.ui.canvas import clipped
from forty_tui.ui.screens.club.sheet import follow
from forty_tui.ui.screens.page import Page
from forty_tui.ui.widgets.menu import Item

TITLE_WIDTH = 20


def event_items(page: Page, lobby: Lobby) -> list[Item]:
    events = lobby.pages.events
    if not (line := events.next_event()):
        return []
    open_it = partial(follow, page, partial(events.open, line.code))
    label = f"★ {clipped(line.title, TITLE_WIDTH - 2)}"
    return [Item(label, open_it, f"{line.when} · {line.own}", line.code)]
