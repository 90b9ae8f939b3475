"""Talk, and word of who has come and gone."""

from collections.abc import Callable
from functools import cached_property

from textual.app import ComposeResult

from forty_tui.player.play.talk import Remark, Talk
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, short, wrapped
from forty_tui.ui.screens.club.live_page import LivePage
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.ui.toolkit.form import TextField

NARROW, NAME_WIDTH = 40, 10
LEAST_LINES = 2
"""The heading gives way to this many lines of talk."""


class Chat(Drawing):
    def __init__(self, talk: Talk, colour: Callable[[Remark], str] = lambda _: "ink") -> None:
        super().__init__()
        self._talk, self._colour = talk, colour

    def paint(self, canvas: Canvas) -> None:
        player, talk, top = self.app.player, self._talk, int(canvas.height > LEAST_LINES)
        say, room = player.words.say, canvas.height - top
        if top:
            canvas.heading(0, say("Chat, muted") if player.settings.mute else say("Chat"))
        longest = NAME_WIDTH if canvas.width < NARROW else NARROW
        rows = [
            (text, self._colour(each) if each.kind == "said" else "soft")
            for each in talk.heard()[-room:]
            for text in wrapped(talk.spell(each, short(each.name, longest)), canvas.width, " ")
        ]
        for y, row in enumerate(rows[-room:], top):
            canvas.write(0, y, *row)


class ChatPage(LivePage):
    """`/` opens a line at the foot of the page, and all else goes on in view."""

    talk: Talk
    typing = False

    @cached_property
    def chat(self) -> Chat:
        return Chat(self.talk, self.chat_colour)

    def chat_colour(self, remark: Remark) -> str:
        return "ink"

    def compose(self) -> ComposeResult:
        yield from super().compose()
        hint = "" if self.app.touch else self.say("Enter sends, Esc closes")
        self._line = TextField(self.say("Say"), "", hint, self.talk.length)
        self._line.id, self._line.input.can_focus = "chat-line", False
        yield self._line

    def own_keys(self) -> list[Key]:
        """Those of the page, while nothing is being typed."""
        raise NotImplementedError

    def keys(self) -> list[Key]:
        if self.typing:
            send, leave = (
                (self.say("send"), self.say("back")) if self.app.large_targets else ("", "")
            )
            return [Key("enter", send, "", self._send), Key("escape", leave, "", self.stop_typing)]
        return self.own_keys()

    def chat_key(self) -> Key:
        return Key("slash", self.say("chat"), self.say("Say something"), self._start_typing)

    async def on_mount(self) -> None:
        self.talk.changed.listeners.add(self._chat_changed)

    def on_unmount(self) -> None:
        self.talk.changed.listeners.discard(self._chat_changed)

    def stop_typing(self) -> None:
        self._set_typing(False)
        self.set_focus(self._focused_before)

    def _start_typing(self) -> None:
        self._focused_before = self.focused
        self._set_typing(True)
        self.set_focus(self._line.input)

    def _set_typing(self, typing: bool) -> None:
        self.typing = self._line.input.can_focus = typing
        self._line.display = typing
        self.set_class(typing, "-typing")

    def _send(self) -> None:
        with self.app.showing_errors():
            self.talk.say(self._line.text)
            self._line.input.clear()
            self.stop_typing()

    def _chat_changed(self) -> None:
        # It is called in another player's task, where only posting a message is safe.
        self.call_later(self.chat.redraw)
