"""The chat, with notices of who has come and gone."""

from collections.abc import Callable

from textual.widget import Widget

from forty_tui.player.talk import Remark, Talk
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, short, wrapped
from forty_tui.ui.toolkit.drawing import Drawing, DrawingScreen
from forty_tui.ui.toolkit.form import TextField

NARROW, NAME_WIDTH = 40, 10
LEAST_LINES = 2
"""The heading gives way to this many lines of talk."""


class Chat(Drawing):
    def __init__(self, talk: Talk, colour: Callable[[Remark], str] = lambda _: "ink") -> None:
        super().__init__()
        self._talk, self._colour = talk, colour

    def on_mount(self) -> None:
        self._talk.changed.listeners.add(self._heard)

    def on_unmount(self) -> None:
        self._talk.changed.listeners.discard(self._heard)

    def _heard(self) -> None:
        # It is called in another player's task, where only posting a message is safe.
        self.call_later(self.redraw)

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


class ChatBox:
    """A page's chat. `/` opens a line at the foot of the page, and all else goes on in view."""

    def __init__(
        self,
        page: DrawingScreen,
        talk: Talk,
        colour: Callable[[Remark], str] = lambda _: "ink",
        closed: Callable[[], object] = lambda: None,
    ) -> None:
        self._page, self._talk, self._colour, self._closed = page, talk, colour, closed
        self._say, self.typing = page.app.player.words.say, False
        self.panel = self.another_panel()
        hint = "" if page.app.touch else self._say("Enter sends, Esc closes")
        self.line = TextField(self._say("Say"), "", hint, talk.length)
        self.line.id, self.line.input.can_focus = "chat-line", False

    def another_panel(self) -> Chat:
        return Chat(self._talk, self._colour)

    def key(self) -> Key:
        return Key("slash", self._say("chat"), self._say("Say something"), self._open)

    def keys(self) -> list[Key]:
        """While a line is being typed."""
        say = self._say
        send, leave = (say("send"), say("back")) if self._page.app.large_targets else ("", "")
        return [Key("enter", send, "", self._send), Key("escape", leave, "", self._close)]

    def _open(self) -> None:
        self._focused_before = self._page.focused
        self._set_typing(True, self.line.input)

    def _close(self) -> None:
        self._set_typing(False, self._focused_before)
        self._closed()

    def _set_typing(self, typing: bool, focus: Widget | None) -> None:
        self.typing = self.line.input.can_focus = self.line.display = typing
        self._page.set_class(typing, "-typing")
        self._page.set_focus(focus)

    def _send(self) -> None:
        with self._page.app.showing_errors():
            self._talk.say(self.line.text)
            self.line.input.clear()
            self._close()
