"""The club's next event, as a line of a menu."""

from functools import partial

from forty_tui.player.club.lobby import Lobby
from forty_tui.ui.paint.canvas import clipped
from forty_tui.ui.screens.sheet import follow
from forty_tui.ui.toolkit.menu import Item
from forty_tui.ui.toolkit.page import Page

TITLE_WIDTH = 20


def event_items(page: Page, lobby: Lobby) -> list[Item]:
    events = lobby.pages.tournaments
    if not (line := events.next_tournament()):
        return []
    open_it = partial(follow, page, partial(events.open, line.code))
    label = f"★ {clipped(line.title, TITLE_WIDTH - 2)}"
    return [Item(label, open_it, f"{line.when} · {line.own}", line.code)]
