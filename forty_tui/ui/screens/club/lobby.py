"""The lobby: the open tables, and who is here."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from forty_tui.errors import FortyError
from forty_tui.games.setup import Setup
from forty_tui.storage.format import Level
from forty_tui.table.club.gathering import Gathering
from forty_tui.table.club.member import Member
from forty_tui.table.club.shared import SharedTable
from forty_tui.table.club.signal import Signal
from forty_tui.ui.canvas import Canvas, clipped, fitted
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.club.codes import CodePrompt
from forty_tui.ui.screens.club.follower import Follower
from forty_tui.ui.screens.club.seats import SeatsScreen
from forty_tui.ui.screens.new_game import NewGameScreen
from forty_tui.ui.widgets.drawing import Picture
from forty_tui.ui.widgets.form import Choice, Chooser
from forty_tui.ui.widgets.menu import Item, Menu

LISTING_WIDTH = 60
"""The most that is said of one table: about three lines."""


class OpenTableScreen(NewGameScreen):
    def __init__(self, lobby: "LobbyScreen") -> None:
        super().__init__()
        self._lobby = lobby
        say = self.say
        doors = [
            Choice(True, say("public"), say("Anyone here may sit down or watch")),
            Choice(False, say("by invitation"), say("Only those you give the code to")),
        ]
        self._door = Chooser(say("Table"), doors, True)

    def titles(self) -> tuple[str, str, str]:
        return self.say("Open a table"), self.say("bots fill the empty seats"), ""

    def action_words(self) -> tuple[str, str]:
        return self.say("Open"), self.say("Open the table")

    def more_rows(self) -> list[Chooser]:
        return [self._door]

    def begin(self, setup: Setup, level: Level) -> None:
        self.close()
        self._lobby.call_later(self._lobby.gather, setup, level, self._door.value)


class LobbyScreen(Follower):
    def signal(self) -> Signal:
        return self.member.club.changed

    def titles(self) -> tuple[str, str, str]:
        return self.say("Lobby"), "", self.member.name

    def body(self) -> ComposeResult:
        yield Horizontal(Menu(self._items()), Picture(self._paint_people, id="people"), id="lobby")

    def keys(self) -> list[Key]:
        return [*self.menu_keys(), *super().keys()]

    def on_screen_resume(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        if self.is_active:
            self.query_one(Menu).offer(self._items())
            self.query_one("#people", Picture).redraw()

    async def gather(self, setup: Setup, level: Level, public: bool) -> None:
        try:
            gathering = await self.member.club.gather(self.member, setup, level, public)
        except FortyError as error:
            self.host.complain(error)
        else:
            self.app.push_screen(SeatsScreen(gathering))

    def _items(self) -> list[Item]:
        say, club = self.say, self.member.club
        listed = [*map(self._item, club.public_places())]
        none = "" if listed else say("None is open yet: be the first")
        return [
            Item(say("Open a table…"), lambda: self.open(OpenTableScreen(self)), none),
            Item(say("Join by code…"), self._ask_for_code),
            *listed,
        ]

    def _item(self, place: Gathering[Member] | SharedTable) -> Item:
        label, detail = self.member.club.listing(place, self.member)
        detail = fitted(detail, LISTING_WIDTH, (sitter.name for sitter in place.seats))
        return Item(label, partial(self.call_later, self._go_to, place), detail, place.notice.code)

    def _ask_for_code(self) -> None:
        async def use(code: str) -> None:
            self.call_later(self._go_to, self.member.club.invitation(self.member, code))

        say = self.say
        about = say("Whoever opened the table can tell you its code.")
        self.open(CodePrompt(say("Join by code"), about, say("Code"), use))

    async def _go_to(self, place: Gathering[Member] | SharedTable) -> None:
        if isinstance(place, SharedTable):
            self.host.sit(lambda: place, place.id)
        elif self.member not in place.seats:
            try:
                await self.member.club.enter(self.member, place)
            except FortyError as error:
                self.host.complain(error)
            else:
                self.app.push_screen(SeatsScreen(place))

    def _paint_people(self, canvas: Canvas) -> None:
        people = list({member.person: member for member in self.member.club.members}.values())
        canvas.heading(0, self.say("Here now: {count}", count=len(people)))
        people.sort(key=lambda member: (bool(member.tables), member.name.casefold()))
        for y, member in enumerate(people[: canvas.height - 1], 1):
            doing = self.say("playing") if member.tables else ""
            canvas.write(0, y, clipped(member.name, canvas.width - len(doing) - 1), "ink")
            canvas.end_at(canvas.width, y, doing, "soft")
