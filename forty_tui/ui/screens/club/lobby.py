"""The lobby: what is on, who is here, and their talk."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from forty_tui.player.club.lobby import Present
from forty_tui.player.pages.lobby import LobbyPage
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import short
from forty_tui.ui.toolkit.chat import ChatBox
from forty_tui.ui.toolkit.menu import Item, Menu, item_for
from forty_tui.ui.toolkit.page import Page

NAME_WIDTH, OWN_NAME_WIDTH = 10, 28
MOST_NAMED = 40
"""The list is laid out afresh as people come and go. Members has them all."""


class LobbyScreen(Page):
    chat: ChatBox
    uses_tab = True

    def __init__(self, page: LobbyPage) -> None:
        super().__init__()
        self._page, self._lobby = page, page.lobby
        self.changed = [page.lobby.changed, page.lobby.agenda.changed]
        self.chat = ChatBox(self, page.lobby.talk)

    def titles(self) -> tuple[str, str, str]:
        own = short(self.player.name, OWN_NAME_WIDTH), self._lobby.own_rating()
        return self._lobby.title or self.say("Lobby"), "", " · ".join(filter(None, own))

    def body(self) -> ComposeResult:
        self._notice = Static(markup=False, id="notice")
        self._tables, self._people = Menu(self._items(), id="tables"), Menu([], id="people")
        self._tables.border_title = Content(self.say("Tables"))
        with Vertical(classes="room"):
            yield self._notice
            yield Horizontal(self._tables, self._people)
            yield self.chat.panel

    def keys(self) -> list[Key]:
        say = self.say
        label = say("tables") if self.focused is self._people else say("people")
        tab = Key("tab", label, say("Go between the tables and the people"), self._switch)
        return [*self.menu_keys(), tab, self.chat.key(), *super().keys()]

    def on_screen_resume(self) -> None:
        self.reload()

    def on_descendant_focus(self) -> None:
        if isinstance(self.focused, Menu):
            self.set_class(self.focused is self._people, "-people")

    def _switch(self) -> None:
        """Upright, only the one with the focus is in view."""
        self.set_focus(self._tables if self.focused is self._people else self._people)

    def reload(self) -> None:
        if self.is_active:
            people, notice = self._lobby.people(), self._lobby.notice
            self._tables.set_items(self._items())
            self._people.set_items([self._person(each) for each in people[:MOST_NAMED]])
            self._people.border_title = Content(self.say("Here now: {count}", count=len(people)))
            if notice != self._notice.content:
                self._notice.update(notice)
            self._notice.display = bool(notice)
            self.chat.panel.redraw()
            self.refresh_bars()

    def _items(self) -> list[Item]:
        items = [item_for(option, self.follow) for option in self._page.options()]
        # A blank line parts a table, with its several lines, from what follows.
        return [each._replace(below=[*each.below, " "]) if each.below else each for each in items]

    def _person(self, person: Present) -> Item:
        page = partial(self.follow, partial(self._lobby.pages.member, person.id))
        detail = self.say("playing") if person.playing else person.rating
        width = OWN_NAME_WIDTH if self.app.upright else NAME_WIDTH
        return Item(short(person.name, width), page, detail, person.id)
