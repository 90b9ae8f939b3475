"""Choosing seats, and so partners, before a shared game."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from forty_tui.player.waiting_room import WaitingRoom
from forty_tui.ui.canvas import short
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.club.live_page import LivePage
from forty_tui.ui.widgets.menu import Item, Menu

NAME_WIDTH = 28


class WaitingScreen(LivePage):
    def __init__(self, room: WaitingRoom) -> None:
        super().__init__()
        self.room, self.changed, self.house_rules = room, room.changed, room.options

    def titles(self) -> tuple[str, str, str]:
        access = self.say("a public table") if self.room.public else self.say("by invitation")
        return self.words.game(self.room.rules.name), access, ""

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self.room.rules.name, None

    def body(self) -> ComposeResult:
        code = self.say("Friends can join with the code {code}", code=self.room.code)
        with Vertical(classes="form"):
            yield Static(code, markup=False, classes="question")
            yield Menu(self._items())

    def keys(self) -> list[Key]:
        return [*self.menu_keys(), *super().keys()]

    def on_unmount(self) -> None:
        self.room.leave()

    def catch_up(self) -> None:
        if self.room.number is None:
            self.app.go_home()
        elif self.room.dealt:
            self.app.go(self.room.sit_down)
        else:
            self.query_one(Menu).set_items(self._items())

    def _items(self) -> list[Item]:
        say, room = self.say, self.room
        if room.starter is None or room.starter == room.number:
            start = partial(self.call_later, self._start)
            first = Item(say("Start"), start, say("Bots take the empty seats"), "start")
        else:
            name = short(room.names[room.starter] or "", NAME_WIDTH)
            about = say("{name} starts the game", name=name)
            first = Item(say("Waiting"), lambda: None, about, "start")
        return [first, *(self._seat(seat, name) for seat, name in enumerate(room.names))]

    def _seat(self, seat: int, name: str | None) -> Item:
        say, players, mine = self.say, len(self.room.names), self.room.number or 0
        sides = self.room.rules.sides[players]
        detail = short(name, NAME_WIDTH) if name else say("empty: Enter to sit here")
        if seat == mine:
            detail += say(" (you)")
        elif seat % sides == mine % sides:
            detail += say(" (your partner)")
        label = say("Seat {number}", number=seat + 1)
        if players > sides:
            label += say(", pair {pair}", pair="ABC"[seat % sides])
        return Item(label, partial(self.room.move_to, seat), detail)

    async def _start(self) -> None:
        # Not in a worker, which Esc would cancel with the game half dealt.
        with self.app.showing_errors():
            await self.room.start()
