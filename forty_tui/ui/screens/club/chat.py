"""Table talk, and word of who has come and gone."""

from textual.containers import Vertical

from forty_tui.player.shared_seat import SharedSeat
from forty_tui.ui.canvas import Canvas, short, wrapped
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Popup
from forty_tui.ui.widgets.drawing import Drawing
from forty_tui.ui.widgets.form import TextField

NAME_WIDTH = 10


class Chat(Drawing):
    def __init__(self, seat: SharedSeat) -> None:
        super().__init__()
        self._seat = seat

    def paint(self, canvas: Canvas) -> None:
        narrator, muted = self._seat.narrator, self.app.player.settings.mute
        canvas.heading(0, narrator.say("Chat, muted") if muted else narrator.say("Chat"))
        room, names = canvas.height - 1, [short(name, NAME_WIDTH) for name in narrator.names]
        heard = [each for each in self._seat.chat if not (muted and each.text)]
        rows = [
            (text, f"side-{each.seat % narrator.sides}" if each.text else "soft")
            for each in heard[-room:]
            for text in wrapped(self._seat.spell(each, names[each.seat]), canvas.width, indent=" ")
        ]
        for y, row in enumerate(rows[-room:], 1):
            canvas.write(0, y, *row)


class ChatPrompt(Popup):
    def __init__(self, seat: SharedSeat) -> None:
        say = seat.narrator.say
        self.chat = Chat(seat)
        self._field = TextField(say("Say"), "", limit=seat.chat_length)
        super().__init__(say("Table talk"), Vertical(self.chat, self._field, classes="form"))
        self._seat = seat

    def keys(self) -> list[Key]:
        return [Key("enter", self.say("send"), self.say("Send")), self.back_key()]

    def on_input_submitted(self) -> None:
        with self.app.showing_errors():
            self._seat.say(self._field.text)
            self.close()
