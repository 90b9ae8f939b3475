"""Count the cards: some cards on the felt, a question with them face down, and its answer."""

from random import Random

from textual.geometry import Region

from forty_tui.errors import translatable
from forty_tui.games.rules import HAND_SIZE
from forty_tui.lessons.memory import CHOICES, MemoryDrill
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.ui.paint.deck import GRAND, LARGE, MEDIUM, SMALL, draw_hand, largest
from forty_tui.ui.screens.learn.drill import QuizScreen
from forty_tui.ui.toolkit.buttons import HEIGHT, Button, draw_buttons
from forty_tui.ui.toolkit.drawing import Picture

ABOVE, BELOW = 2, 8
"""The rows over the cards, and under them."""


class MemoryScreen(QuizScreen):
    drill: MemoryDrill
    heading, topic = translatable("Count the cards"), ("forty", "tactics")

    def __init__(self, random: Random | None = None) -> None:
        super().__init__()
        self.drill = MemoryDrill(random or Random())

    def keys(self) -> list[Key]:
        say, drill = self.say, self.drill
        if not drill.hidden:
            key = Key("enter", say("ready"), say("Turn the cards down"), drill.hide)
        elif drill.picked is None:
            digits, about = ",".join(map(str, CHOICES)), say("Say how many you have not seen")
            key = Key(digits, say("choose"), about, act_on=self._pick, shown_as="0-4")
        else:
            key = Key("enter", say("go on"), say("Turn up more cards"), drill.turn_up)
        return [key, *super().keys()]

    def on_drawing_clicked(self, message: Picture.Clicked) -> None:
        self._pick(str(message.target))
        self.refresh_bars()

    def _pick(self, digit: str) -> None:
        self.drill.pick(int(digit))

    def paint(self, canvas: Canvas) -> None:
        drill, rows = self.drill, canvas.height - ABOVE - BELOW
        size = largest((SMALL, MEDIUM, LARGE, GRAND), canvas.width // HAND_SIZE - 1, rows)
        top, step = ABOVE + (rows - size.height + 1) // 2, size.width + 1
        left = (canvas.width - step * HAND_SIZE + 1) // 2
        canvas.centre(top - ABOVE, drill.heading(self.words), "felt-text", bold=True)
        draw_hand(canvas, left, top, size, [None] * HAND_SIZE if drill.hidden else drill.cards)
        y = top + size.height + 1
        if not drill.hidden:
            task = self.say("Keep count of each rank, from the start of the pack.")
            canvas.centre_lines(y, wrapped(task, canvas.width - 4), "gold", bold=True)
            return
        canvas.centre(y, drill.question(self.words), "gold", bold=True)
        if drill.picked is None:
            buttons = [Button(str(count), count) for count in CHOICES]
            draw_buttons(canvas, Region(left, y + 2, step * HAND_SIZE - 1, HEIGHT), buttons)
        else:
            self.draw_verdict(canvas, y + 2, drill.verdict(self.words))
            for row, line in enumerate(wrapped(drill.explained(self.words), canvas.width), y + 4):
                canvas.centre_prose(row, line, "felt-text")
