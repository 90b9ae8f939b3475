"""The lobby: what is on, who is here, and their talk."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from forty_tui.player.club.lobby import Listing, Lobby, Present
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import fitted, short
from forty_tui.ui.screens.club.chat import ChatPage
from forty_tui.ui.screens.club.next_tournament import event_items
from forty_tui.ui.screens.club.open_table import OpenTableScreen
from forty_tui.ui.screens.sheet import follow, item_for, show
from forty_tui.ui.toolkit.dialogs import TextDialog
from forty_tui.ui.toolkit.form import TextField
from forty_tui.ui.toolkit.menu import Item, Menu

NAMES_WIDTH, NAME_WIDTH, OWN_NAME_WIDTH = 90, 10, 28
MOST_NAMED = 40
"""The list is laid out afresh as people come and go. Members has them all."""


class LobbyScreen(ChatPage):
    fits_upright = True

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self._lobby, self.changed, self.talk = lobby, lobby.changed, lobby.talk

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
            yield self.chat

    def own_keys(self) -> list[Key]:
        say = self.say
        label = say("tables") if self.focused is self._people else say("people")
        tab = Key("tab", label, say("Go between the tables and the people"), self._switch)
        usual = self.rules_key(), self.help_key(), self.back_key()
        return [*self.menu_keys(), tab, self.chat_key(), *usual]

    def on_screen_resume(self) -> None:
        self.catch_up()

    def on_descendant_focus(self) -> None:
        if isinstance(self.focused, Menu):
            self.set_class(self.focused is self._people, "-people")

    def _switch(self) -> None:
        """Upright, only the one with the focus is in view."""
        self.set_focus(self._tables if self.focused is self._people else self._people)

    def catch_up(self) -> None:
        if self.is_active:
            people, notice = self._lobby.people(), self._lobby.notice
            self._tables.set_items(self._items())
            self._people.set_items([self._person(each) for each in people[:MOST_NAMED]])
            self._people.border_title = Content(self.say("Here now: {count}", count=len(people)))
            if notice != self._notice.content:
                self._notice.update(notice)
            self._notice.display = bool(notice)
            self.chat.redraw()
            self.refresh_bars()

    def _items(self) -> list[Item]:
        say, lobby, listed = self.say, self._lobby, [*map(self._item, self._lobby.listings())]
        none = "" if listed else say("None is open yet: be the first")
        play_now = partial(self.app.go, lobby.play_now)
        return [
            Item(say("Play now"), play_now, say("A seat at once; bots fill up")),
            *event_items(self, lobby),
            *listed,
            Item(say("Open a table…"), lambda: self.open(OpenTableScreen(lobby)), none),
            Item(say("Join by code…"), self._ask_for_code),
            *(item_for(self, option) for option in lobby.pages.options()),
        ]

    def _item(self, table: Listing) -> Item:
        seats = "".join("●" if taken else "○" for taken in table.seats)
        below = table.terms, fitted(table.people, NAMES_WIDTH, table.names)
        join = partial(self._join, table.code)
        return Item(table.label, join, f"{seats} {table.state}", table.code, below)

    def _person(self, person: Present) -> Item:
        page = partial(follow, self, partial(self._lobby.pages.member, person.id))
        detail = self.say("playing") if person.playing else person.rating
        return Item(short(person.name, NAME_WIDTH), page, detail, person.id)

    def _ask_for_code(self) -> None:
        say, field = self.say, TextField(self.say("Code"), "")

        async def join() -> None:
            if field.text:
                self.call_later(show, self, await self._lobby.find(field.text))

        about = say("Whoever opened the table or the event can tell you its code.")
        self.open(TextDialog(say("Join by code"), field, join, say("Go"), about=about))

    def _join(self, code: str) -> None:
        self.app.go(partial(self._lobby.join, code))
