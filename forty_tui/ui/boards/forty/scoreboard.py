"""The score as it lies on a real table: tantos face up, dogs face down."""

from textual.geometry import Region, Size

from forty_tui.games.cards import cards
from forty_tui.games.forty.view import FortyView
from forty_tui.ui.boards.forty.piles import pile_count
from forty_tui.ui.boards.part import BoardPart, draw_side
from forty_tui.ui.boards.strip import ScoreStrip
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.paint.deck import draw_back, largest
from forty_tui.words.forty import FortyNarrator

# The cards that Forty leaves out of the pack are its counters.
COUNTERS = (cards("8H 9S 8D 9C"), cards("9H 8S 9D 8C"))
SIZES = (Size(2, 2), Size(3, 3), Size(4, 3))
USUAL_MOST = 7
"""Three dogs and four tantos: 38."""


class Scoreboard(BoardPart[FortyView, FortyNarrator]):
    def depends_on(self, view: FortyView) -> object:
        return view.scores, view.games_won

    def draw(self, canvas: Canvas, view: FortyView) -> None:
        canvas.heading(0, self.say("Score"))
        each = (canvas.height - 1) // view.sides
        size = largest(SIZES, (canvas.width + 1) // USUAL_MOST - 1, each - 2)
        for side in range(view.sides):
            y = 1 + side * each
            draw_side(canvas, y, self.narrator, view, side)
            dogs, tantos = view.dogs[side], view.tantos[side]
            _draw_counters(canvas, y + 1, size, side, dogs, tantos)
            canvas.write(0, y + 1 + size.height, self.narrator.counters(dogs, tantos), "soft")


class FortyStrip(ScoreStrip[FortyView, FortyNarrator]):
    def depends_on(self, view: FortyView) -> object:
        return view.scores, view.games_won, view.piles

    def draw(self, canvas: Canvas, view: FortyView) -> None:
        for side, column in enumerate(self.draw_sides(canvas, view)):
            count, fg = pile_count(view, side)
            text = f"{self.say('pile')} {count}"
            canvas.centre_in(column.x, column.width, 2, text, "soft" if fg == "ink" else fg)


def _draw_counters(canvas: Canvas, y: int, size: Size, side: int, dogs: int, tantos: int) -> None:
    step = min(size.width + 1, (canvas.width - size.width) // max(dogs + tantos - 1, 1))
    for n in range(dogs):
        draw_back(canvas, n * step, y, size)
    for n in range(tantos):
        x, card = (dogs + n) * step, COUNTERS[side][n % len(COUNTERS[side])]
        canvas.fill(Region(x, y, *size), "ivory")
        fg = canvas.palette.on_card(card.face)
        canvas.write(x, y, card.rank, fg, bold=True)
        canvas.write(x + size.width - 1, y + size.height - 1, card.face[-1], fg)
    # Empty places show how far off the next dog is.
    for n in range(dogs + tantos, min(dogs + 5, USUAL_MOST)):
        canvas.fill(Region(n * step, y, *size), "bar")
