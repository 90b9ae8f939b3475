"""A seat, or a watcher's place, at a table with other people."""

from textual import events

from forty_tui.errors import FortyError, later
from forty_tui.games.events import Turn
from forty_tui.games.rules import Frame
from forty_tui.table.club.shared import SharedTable
from forty_tui.table.club.signal import Signal
from forty_tui.ui.canvas import fitted
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.club.chat import Chat, ChatPrompt
from forty_tui.ui.screens.club.follower import Follower
from forty_tui.ui.screens.play import PlayScreen
from forty_tui.ui.widgets.menu import Item

PATIENCE = 10
"""Seconds that a summary stays by itself: others are waiting."""
NOTE_WIDTH = 25
"""Of the note on who is away, which shares the title bar with the watchers."""


class SharedScreen(PlayScreen, Follower):
    table: SharedTable

    def __init__(self, table: SharedTable) -> None:
        super().__init__(table)
        self.pacer.patience = PATIENCE
        self._chat = Chat(table, self.board.narrator.names)
        self.board.extras.append(self._chat)

    def signal(self) -> Signal:
        return self.table.changed

    def notes(self) -> list[str]:
        say, table, names = self.say, self.table, self.board.narrator.names
        notes = [say("watching")] if self.seat is None else []
        if self.seat in table.stand_ins:
            return [say("a bot is playing for you: press a key")]
        missing = table.stand_ins.union(table.away)
        if len(missing) > 1:
            notes.append(say("{count} are away", count=len(missing)))
        elif missing:
            name = names[missing.pop()]
            note = (
                say("a bot plays for {name}", name=name)
                if table.stand_ins
                else say("{name} is away", name=name)
            )
            notes.append(fitted(note, NOTE_WIDTH, names))
        if table.watchers and self.seat is not None:
            notes.append(say("{count} watching", count=table.watchers))
        return notes

    def company_keys(self) -> list[Key]:
        say, seat, overdue = self.say, self.seat, self.table.overdue
        if seat is None:
            return []
        keys = [Key(("slash",), "/", say("chat"), say("Say something"), lambda _: self._talk(seat))]
        if overdue not in (None, seat):
            label = say("let a bot play")
            about = say("Let a bot play for whoever is holding up the game, until they return")
            keys.insert(0, Key(("a",), "a", label, about, lambda _: self.table.let_bot_play(seat)))
        return keys

    def ending_keys(self) -> list[Key]:
        say, seat = self.say, self.seat
        if seat is None:
            return [
                Key(
                    ("enter",), "enter", say("leave"), say("Go home"), lambda _: self.host.go_home()
                )
            ]
        label = say("waiting for the others") if seat in self.table.want_rematch else say("rematch")
        about = say("Play again, once everyone here has asked")
        rematch = Key(("enter",), "enter", label, about, lambda _: self.table.ask_for_rematch(seat))
        return [rematch, *self.afterwards_keys()]

    def menu_items(self) -> list[Item]:
        say, bell = self.say, self.host.player.settings.bell

        def toggle() -> None:
            self.host.prefer(bell=not bell)
            self.app.pop_screen()

        code = say("Friends can watch with the code {code}", code=self.table.notice.code)
        return [
            Item(say("Bell off") if bell else say("Bell on"), toggle, say("It rings on your turn")),
            Item(say("Invite"), self.app.pop_screen, code),
        ]

    def on_key(self, event: events.Key) -> None:
        if self.seat in self.table.stand_ins and self.seat is not None and event.key != "q":
            self.table.take_back(self.seat)
            event.prevent_default()

    def show(self, frame: Frame) -> None:
        super().show(frame)
        mine = self.seat is not None and frame.event == Turn(self.seat)
        if mine and self.host.player.settings.bell and self.seat not in self.table.stand_ins:
            self.app.bell()

    def catch_up(self) -> None:
        table, member = self.table, self.member
        if (path := table.rematch) and self.seat in table.want_rematch:
            self.host.sit(lambda: member.resume(path, table.notice), path.stem)
        elif table.closed and not table.finished:
            self.host.complain(FortyError(later("The players have left that table.")))
            self.host.go_home()
        elif self.seat in table.want_rematch:
            self.call_later(self._rematch)
        self._chat.redraw()
        if isinstance(prompt := self.app.screen, ChatPrompt):
            prompt.chat.redraw()
        self.offer_ways_on()

    async def _rematch(self) -> None:
        try:
            await self.member.club.rematch(self.member, self.table)
        except FortyError as error:
            self.table.want_rematch.discard(self.seat or 0)
            self.host.complain(error)

    def _talk(self, seat: int) -> None:
        chat = Chat(self.table, self.board.narrator.names)
        self.open(ChatPrompt(self.say("Table talk"), self.say("Say"), chat, self.table, seat))

    def mute(self, _: str) -> None:
        super().mute(_)
        self._chat.redraw()
