"""Count the cards: some cards on the felt, a question with them face down, and its answer."""

from random import Random

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Region

from forty_tui.games.rules import HAND_SIZE
from forty_tui.lessons.memory import CHOICES, MemoryDrill
from forty_tui.ui.boards.buttons import HEIGHT, Button, draw_buttons
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.ui.paint.deck import GRAND, LARGE, MEDIUM, draw_back, draw_card, largest
from forty_tui.ui.toolkit.drawing import Picture
from forty_tui.ui.toolkit.page import Page

ABOVE, BELOW = 2, 8
"""The rows over the cards, and under them."""


class MemoryScreen(Page):
    def __init__(self, random: Random | None = None) -> None:
        super().__init__()
        self.drill = MemoryDrill(random or Random())
        self._felt = Picture(self._paint, "felt", id="drill")

    def titles(self) -> tuple[str, str, str]:
        drill = self.drill
        streak = self.say("Streak {now} · best {best}", now=drill.streak, best=drill.best_streak)
        return self.say("Count the cards"), self.words.game("forty"), streak

    def body(self) -> ComposeResult:
        yield self._felt

    def rule_topic(self) -> tuple[str | None, str | None]:
        return "forty", "tactics"

    def keys(self) -> list[Key]:
        say, drill = self.say, self.drill
        if not drill.hidden:
            key = Key("enter", say("ready"), say("Turn the cards down"), self._go_on)
        elif drill.picked is None:
            digits, about = ",".join(map(str, CHOICES)), say("Say how many you have not seen")
            key = Key(digits, say("choose"), about, act_on=self._pick, shown_as="0-4")
        else:
            key = Key("enter", say("go on"), say("Turn up more cards"), self._go_on)
        return [key, *super().keys()]

    def on_drawing_clicked(self, message: Picture.Clicked) -> None:
        self._pick(str(message.target))
        self.refresh_bars()

    def _pick(self, digit: str) -> None:
        self.drill.pick(int(digit))
        self._felt.redraw()

    def _go_on(self) -> None:
        if self.drill.hidden:
            self.drill.turn_up()
        else:
            self.drill.hide()
        self._felt.redraw()

    def _paint(self, canvas: Canvas) -> None:
        drill, rows = self.drill, canvas.height - ABOVE - BELOW
        size = largest((MEDIUM, LARGE, GRAND), canvas.width // HAND_SIZE - 1, rows)
        top, step = ABOVE + (rows - size.height + 1) // 2, size.width + 1
        left = (canvas.width - step * HAND_SIZE + 1) // 2
        canvas.centre(top - ABOVE, drill.heading(self.words), "felt-text", bold=True)
        for n, card in enumerate(drill.cards):
            if drill.hidden:
                draw_back(canvas, left + n * step, top, size)
            else:
                draw_card(canvas, left + n * step, top, size, card)
        y = top + size.height + 1
        if not drill.hidden:
            task = self.say("Keep count of each rank, from the start of the pack.")
            for row, line in enumerate(wrapped(task, canvas.width - 4), y):
                canvas.centre(row, line, "gold", bold=True)
            return
        canvas.centre(y, drill.question(self.words), "gold", bold=True)
        if drill.picked is None:
            buttons = [Button(str(count), count) for count in CHOICES]
            draw_buttons(canvas, Region(left, y + 2, step * HAND_SIZE - 1, HEIGHT), buttons)
        else:
            self._draw_answer(canvas, y + 2)

    def _draw_answer(self, canvas: Canvas, y: int) -> None:
        fg, bg = ("on-gold", "gold") if self.drill.streak else ("on-alarm", "alarm")
        canvas.centre(y, f" {self.drill.verdict(self.words)} ", fg, bg, bold=True)
        told = self.drill.explained(self.words)
        canvas.prose((canvas.width - cell_len(told)) // 2, y + 2, told, "felt-text", chips=True)
