"""Table talk, and word of who has come and gone."""

from collections.abc import Sequence

from textual.containers import Vertical

from forty_tui.errors import FortyError
from forty_tui.table.club.shared import Remark, SharedTable
from forty_tui.ui.canvas import Canvas, short, wrapped
from forty_tui.ui.host import host_of
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Popup
from forty_tui.ui.widgets.drawing import Drawing
from forty_tui.ui.widgets.form import TextField
from forty_tui.words.club import remark


class Chat(Drawing):
    def __init__(self, table: SharedTable, names: Sequence[str]) -> None:
        super().__init__()
        self._table = table
        self._names = names

    def paint(self, canvas: Canvas) -> None:
        player = host_of(self).player
        say, muted = player.words.say, player.settings.mute
        canvas.heading(0, say("Chat, muted") if muted else say("Chat"))
        room = canvas.height - 1
        heard = [each for each in self._table.chat if not (muted and each.kind == "said")]
        rows = [
            (text, f"side-{each.seat % len(self._table.setup.scores)}" if each.text else "soft")
            for each in heard[-room:]
            for text in wrapped(self._spell(each), canvas.width, indent=" ")
        ]
        for y, row in enumerate(rows[-room:], 1):
            canvas.write(0, y, *row)

    def _spell(self, heard: Remark) -> str:
        name = short(self._names[heard.seat], 10)
        return remark(host_of(self).player.words, heard.kind, name, heard.text)


class ChatPrompt(Popup):
    def __init__(self, title: str, label: str, chat: Chat, table: SharedTable, seat: int) -> None:
        self.chat = chat
        self._field = TextField(label, "", limit=table.limits.chat_length)
        super().__init__(title, Vertical(chat, self._field, classes="form"))
        self._table = table
        self._seat = seat

    def keys(self) -> list[Key]:
        return [Key(("enter",), "enter", self.say("send"), self.say("Send")), self.back_key()]

    def on_input_submitted(self) -> None:
        try:
            self._table.say(self._seat, self._field.text)
        except FortyError as error:
            self.host.complain(error)
        else:
            self.close()
