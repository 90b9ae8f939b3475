"""Choosing seats, and so partners, before a shared game."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from forty_tui.errors import FortyError
from forty_tui.games.rules import Options
from forty_tui.table.club.gathering import Gathering
from forty_tui.table.club.member import Member
from forty_tui.table.club.signal import Signal
from forty_tui.ui.canvas import short
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.club.follower import Follower
from forty_tui.ui.widgets.menu import Item, Menu

NAME_WIDTH = 28


class SeatsScreen(Follower):
    def __init__(self, gathering: Gathering[Member]) -> None:
        super().__init__()
        self.gathering = gathering

    def signal(self) -> Signal:
        return self.gathering.changed

    def titles(self) -> tuple[str, str, str]:
        setup, public = self.gathering.setup, self.gathering.notice.public
        door = self.say("a public table") if public else self.say("by invitation")
        return self.words.game(setup.rules.name), door, ""

    def rules_in_force(self) -> Options:
        return self.gathering.setup.options

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self.gathering.setup.rules.name, None

    def body(self) -> ComposeResult:
        code = self.say("Friends can join with the code {code}", code=self.gathering.notice.code)
        with Vertical(classes="form"):
            yield Static(code, markup=False, classes="question")
            yield Menu(self._items())

    def keys(self) -> list[Key]:
        return [*self.menu_keys(), *super().keys()]

    def on_unmount(self) -> None:
        self.member.club.withdraw(self.member, self.gathering)

    def catch_up(self) -> None:
        gathering, member = self.gathering, self.member
        if member not in gathering.seats:
            self.host.go_home()
        elif path := gathering.dealt:
            self.host.sit(lambda: member.resume(path, gathering.notice), path.stem)
        else:
            self.query_one(Menu).offer(self._items())

    def _items(self) -> list[Item]:
        say, opener = self.say, self.gathering.opener
        if opener is self.member or opener is None:
            start = Item(
                say("Start"),
                partial(self.call_later, self._start),
                say("Bots take the empty seats"),
                "start",
            )
        else:
            start = Item(
                say("Waiting"),
                lambda: None,
                say("{name} starts the game", name=short(opener.name, NAME_WIDTH)),
                "start",
            )
        return [start, *map(self._seat, range(self.gathering.setup.players))]

    def _seat(self, seat: int) -> Item:
        say, setup, sitter = self.say, self.gathering.setup, self.gathering.sitter(seat)
        sides, mine = len(setup.scores), self.gathering.seats.get(self.member, 0)
        detail = short(sitter.name, NAME_WIDTH) if sitter else say("empty: Enter to sit here")
        if sitter is self.member:
            detail += say(" (you)")
        elif seat % sides == mine % sides:
            detail += say(" (your partner)")
        label = say("Seat {number}", number=seat + 1)
        if setup.players > sides:
            label += say(", pair {pair}", pair="ABC"[seat % sides])
        return Item(label, partial(self._take, seat), detail)

    def _take(self, seat: int) -> None:
        if seat in self.gathering.free_seats and self.gathering in self.member.club.gatherings:
            self.gathering.seat(self.member, seat)

    async def _start(self) -> None:
        try:
            await self.member.club.start(self.member, self.gathering)
        except FortyError as error:
            self.host.complain(error)
