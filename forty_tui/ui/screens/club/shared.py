"""A seat, or a watcher's place, at a table with other people."""

from textual import events

from forty_tui.errors import FortyError, later
from forty_tui.games.events import Turn
from forty_tui.games.rules import Frame
from forty_tui.player.shared_seat import SharedSeat
from forty_tui.ui.canvas import fitted
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.club.chat import Chat, ChatPrompt
from forty_tui.ui.screens.club.live_page import LivePage
from forty_tui.ui.screens.play import PlayScreen
from forty_tui.ui.widgets.menu import Item

SUMMARY_SECONDS = 10
"""A summary goes by itself after this long, since others are waiting."""
NOTE_WIDTH = 25
"""Of the note on who is away, which shares the title bar with the watchers."""


class SharedScreen(PlayScreen, LivePage):
    seat: SharedSeat

    def __init__(self, seat: SharedSeat) -> None:
        super().__init__(seat)
        self.changed = seat.changed
        self.pacer.summary_seconds = SUMMARY_SECONDS
        self._chat = Chat(seat)
        self.board.extras.append(self._chat)

    async def on_mount(self) -> None:
        if self.seat.number is None:
            self.attempt(self._rematch)

    def notes(self) -> list[str]:
        say, seat, names = self.say, self.seat, self.narrator.names
        if seat.number in seat.stand_ins:
            return [say("a bot is playing for you: press a key")]
        notes = [say("watching")] if seat.number is None else []
        missing = seat.stand_ins | seat.away
        if len(missing) > 1:
            notes.append(say("{count} are away", count=len(missing)))
        elif missing:
            note = later("a bot plays for {name}") if seat.stand_ins else later("{name} is away")
            notes.append(fitted(say(note, name=names[min(missing)]), NOTE_WIDTH, names))
        if seat.watchers and seat.number is not None:
            notes.append(say("{count} watching", count=seat.watchers))
        return notes

    def extra_keys(self) -> list[Key]:
        say, seat = self.say, self.seat
        if seat.number is None:
            return []
        keys = [Key("slash", say("chat"), say("Say something"), self._open_chat)]
        if seat.overdue is not None:
            label = say("let a bot play")
            about = say("Let a bot play for whoever is holding up the game, until they return")
            keys.insert(0, Key("a", label, about, seat.let_bot_play))
        return keys

    def ending_keys(self) -> list[Key]:
        say, home = self.say, self.app.go_home
        if self.seat.number is None:
            return [Key("enter", say("leave"), say("Go home"), home)]
        label = say("waiting for the others") if self.seat.wants_rematch else say("rematch")
        about = say("Play again, once everyone here has asked")
        return [Key("enter", label, about, self._ask), *self.replay_keys()]

    def menu_items(self) -> list[Item]:
        say, bell = self.say, self.player.settings.bell

        def toggle() -> None:
            self.app.prefer(bell=not bell)
            self.app.pop_screen()

        code = say("Friends can watch with the code {code}", code=self.seat.code)
        return [
            Item(say("Bell off") if bell else say("Bell on"), toggle, say("It rings on your turn")),
            Item(say("Invite"), self.app.pop_screen, code),
        ]

    def on_key(self, event: events.Key) -> None:
        if self.seat.number in self.seat.stand_ins and event.key != "q":
            self.seat.take_back()
            event.prevent_default()

    def show(self, frame: Frame) -> None:
        super().show(frame)
        mine = isinstance(frame.event, Turn) and frame.event.seat == self.seat.number
        if mine and self.player.settings.bell and self.seat.number not in self.seat.stand_ins:
            self.app.bell()

    def catch_up(self) -> None:
        if self.seat.deserted:
            self.app.show_error(FortyError(later("The players have left that table.")))
            self.app.go_home()
        self._chat.redraw()
        if isinstance(prompt := self.app.screen, ChatPrompt):
            prompt.chat.redraw()
        self.refresh_keys()

    def mute(self) -> None:
        super().mute()
        self._chat.redraw()

    def _open_chat(self) -> None:
        self.open(ChatPrompt(self.seat))

    def _ask(self) -> None:
        self.attempt(self._rematch)

    async def _rematch(self) -> None:
        await self.seat.rematch()
        self.app.go(self.seat.go_on)
