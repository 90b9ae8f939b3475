"""The lobby: the open tables, and who is here."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from forty_tui.games.setup import Setup
from forty_tui.player.lobby import Listing, Lobby
from forty_tui.storage.format import Level
from forty_tui.ui.canvas import Canvas, clipped, fitted
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.club.live_page import LivePage
from forty_tui.ui.screens.dialogs import TextDialog
from forty_tui.ui.screens.new_game import NewGameScreen
from forty_tui.ui.widgets.drawing import Picture
from forty_tui.ui.widgets.form import Choice, Chooser, TextField
from forty_tui.ui.widgets.menu import Item, Menu

LISTING_WIDTH = 60
"""The most that is said of one table: about three lines."""


class OpenTableScreen(NewGameScreen):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self._lobby = lobby
        say = self.say
        choices = [
            Choice(True, say("public"), say("Anyone here may sit down or watch")),
            Choice(False, say("by invitation"), say("Only those you give the code to")),
        ]
        self._access = Chooser(say("Table"), choices, True)

    def titles(self) -> tuple[str, str, str]:
        return self.say("Open a table"), self.say("bots fill the empty seats"), ""

    def action_words(self) -> tuple[str, str]:
        return self.say("Open"), self.say("Open the table")

    def more_rows(self) -> list[Chooser]:
        return [self._access]

    def begin(self, setup: Setup, level: Level) -> None:
        self.close()
        self.app.go(partial(self._lobby.open_table, setup, level, self._access.value))


class LobbyScreen(LivePage):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self._lobby, self.changed = lobby, lobby.changed

    def titles(self) -> tuple[str, str, str]:
        return self.say("Lobby"), "", self.player.name

    def body(self) -> ComposeResult:
        yield Horizontal(Menu(self._items()), Picture(self._paint_people, id="people"), id="lobby")

    def keys(self) -> list[Key]:
        return [*self.menu_keys(), *super().keys()]

    def on_screen_resume(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        if self.is_active:
            self.query_one(Menu).set_items(self._items())
            self.query_one("#people", Picture).redraw()

    def _items(self) -> list[Item]:
        say, listed = self.say, [*map(self._item, self._lobby.listings())]
        none = "" if listed else say("None is open yet: be the first")
        return [
            Item(say("Open a table…"), lambda: self.open(OpenTableScreen(self._lobby)), none),
            Item(say("Join by code…"), self._ask_for_code),
            *listed,
        ]

    def _item(self, table: Listing) -> Item:
        join = partial(self._join, table.code)
        return Item(table.label, join, fitted(table.detail, LISTING_WIDTH, table.names), table.code)

    def _ask_for_code(self) -> None:
        say, field = self.say, TextField(self.say("Code"), "")

        async def join() -> None:
            if field.text:
                self._join(self._lobby.find(field.text))

        about = say("Whoever opened the table can tell you its code.")
        self.open(TextDialog(say("Join by code"), field, join, say("Go"), about=about))

    def _join(self, code: str) -> None:
        self.app.go(partial(self._lobby.join, code))

    def _paint_people(self, canvas: Canvas) -> None:
        people = self._lobby.people()
        canvas.heading(0, self.say("Here now: {count}", count=len(people)))
        for y, (name, playing) in enumerate(people[: canvas.height - 1], 1):
            doing = self.say("playing") if playing else ""
            canvas.write(0, y, clipped(name, canvas.width - len(doing) - 1), "ink")
            canvas.end_at(canvas.width, y, doing, "soft")
