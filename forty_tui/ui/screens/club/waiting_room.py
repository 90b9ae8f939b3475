"""Choosing seats, and so partners, before a shared game."""

from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.widgets import Static

from forty_tui.errors import FortyError
from forty_tui.player.club.waiting_room import WaitingRoom
from forty_tui.player.sheets import Go
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, short
from forty_tui.ui.toolkit.chat import ChatBox
from forty_tui.ui.toolkit.drawing import Drawing, Picture
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Page

NAME_WIDTH, PLACE_WIDTH = 12, 11
TABLE_WIDTH, TABLE_HEIGHT = 9, 7
PLACES = {
    2: [(0, 4), (0, -4)],
    3: [(0, 4), (-1, -1), (1, -1)],
    4: [(0, 4), (-1, 0), (0, -4), (1, 0)],
    5: [(0, 4), (-1, 2), (-1, -2), (1, -2), (1, 2)],
    6: [(0, 4), (-1, 2), (-1, -2), (0, -4), (1, -2), (1, 2)],
}
"""For each seat: left, middle or right of the table, and the rows below its centre."""


class WaitingScreen(Page):
    chat: ChatBox

    def __init__(self, room: WaitingRoom) -> None:
        super().__init__()
        self.room, self.changed, self.house_rules = room, room.changed, room.options
        self.chat = ChatBox(self, room.talk)

    def titles(self) -> tuple[str, str, str]:
        access = self.say("a public table") if self.room.public else self.say("by invitation")
        return self.words.game(self.room.rules.name), access, ""

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self.room.rules.name, None

    def body(self) -> ComposeResult:
        self._terms = Static(self._about(), markup=False, id="notice")
        self._picture = Picture(self._paint_table, "felt", "seating")
        with Vertical(classes="room"):
            yield self._terms
            yield Horizontal(Menu(self._items()), self._picture)
            yield self.chat.panel

    def keys(self) -> list[Key]:
        return [*self.menu_keys(), self.chat.key(), *super().keys()]

    async def on_mount(self) -> None:
        if self.room.starts_in is not None:
            self.set_interval(1, self.reload)

    def on_unmount(self) -> None:
        self.room.go_out()

    def close(self) -> None:
        self.follow(self._go_back)

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        if isinstance(message.target, int):
            self.follow(partial(self.room.choose_seat, message.target))

    def reload(self) -> None:
        try:
            onward = self.room.moving_on()
        except FortyError as error:
            self.app.show_error(error)
            onward = Go(self.player.leave)
        if onward:
            self.app.go(onward.to)
        elif self.room.number is not None:
            self.query_one(Menu).set_items(self._items())
            if self._about() != self._terms.content:
                self._terms.update(self._about())
            self._picture.redraw()

    async def _go_back(self) -> None:
        await self.room.go_back()
        super().close()

    def _about(self) -> str:
        return "\n".join((self.room.invitation().text, self.room.terms, self.room.promise()))

    def _items(self) -> list[Item]:
        *actions, leave = (
            Item(each.label, partial(self.follow, each.act), each.about, each.word)
            for each in self.room.actions()
            if each.offered
        )
        seats = [self._seat(seat, name) for seat, name in enumerate(self.room.names)]
        return [*actions, *seats, leave]

    def _seat(self, seat: int, name: str | None) -> Item:
        say, room = self.say, self.room
        empty = say("empty: tap to sit here") if self.app.touch else say("empty: Enter to sit here")
        detail = (short(name, NAME_WIDTH) if name else empty) + room.describe(seat)
        choose = partial(self.follow, partial(room.choose_seat, seat))
        return Item(say("Seat {number}", number=seat + 1), choose, detail)

    def _paint_table(self, canvas: Canvas) -> None:
        names, x, y = self.room.names, canvas.width // 2, canvas.height // 2
        sides, left = self.room.rules.sides[len(names)], x - TABLE_WIDTH // 2
        canvas.box(Region(left, y - TABLE_HEIGHT // 2, TABLE_WIDTH, TABLE_HEIGHT), "felt-soft")
        for seat, (name, (across, down)) in enumerate(zip(names, PLACES[len(names)], strict=True)):
            pair = "ABC"[seat % sides] if len(names) > sides else ""
            text = f" {seat + 1}{pair} {short(name, PLACE_WIDTH - 3) if name else 'bot'} "
            starts = x - cell_len(text) // 2, left + TABLE_WIDTH, left - cell_len(text)
            place = Region(starts[across], y + down, cell_len(text), 1)
            canvas.write(place.x, place.y, text, f"side-{seat % sides}", "page", bold=bool(name))
            canvas.targets.append((place.grow((1, 0, 1, 0)), seat))
