"""The captured cards."""

from forty_tui.games.cards import Cards, Suit
from forty_tui.games.forty.scoring import COUNTING_PILE, count_points
from forty_tui.games.forty.throws import DECK, LADDER
from forty_tui.games.forty.view import FortyView
from forty_tui.ui.boards.part import BoardPart, side_colour
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.words.forty import FortyNarrator


class Piles(BoardPart[FortyView, FortyNarrator]):
    """Each pile seen edge on, growing towards the 20 cards that count."""

    opens = "c"

    def depends_on(self, view: FortyView) -> object:
        return view.piles, view.limit(0), view.limit(1)

    def draw(self, canvas: Canvas, view: FortyView) -> None:
        canvas.heading(0, self.say("Piles"))
        each = (canvas.height - 1) // view.sides
        for side, pile in enumerate(view.piles):
            y, size = 1 + side * each, len(pile)
            count, fg = pile_count(view, side)
            name = self.fit(self.narrator.side_name(side), canvas.width - len(count) - 1)
            canvas.write(0, y, name, side_colour(view, side))
            canvas.end_at(canvas.width, y, count, fg)
            draw_stack(canvas, 0, y + 1, size)


def pile_count(view: FortyView, side: int) -> tuple[str, str]:
    """What a pile has come to, and its colour."""
    size = len(view.piles[side])
    points = 0 if view.limit(side) else count_points(size)
    return (f"{size} → +{points}", "gold") if points else (f"{size}/{COUNTING_PILE}", "ink")


def draw_stack(canvas: Canvas, x: int, y: int, size: int) -> None:
    canvas.write(x, y, "▌" * COUNTING_PILE, "bar")
    x = canvas.write(x, y, "▌" * min(size, COUNTING_PILE), "edge")
    canvas.write(x, y, "▌" * (size - COUNTING_PILE), "gold")


def paint_pile(pile: Cards, canvas: Canvas) -> None:
    """A pile laid out by rank and suit."""
    left = 2
    step = min((canvas.width - left + 1) // len(LADDER), 5)
    for n, rank in enumerate(LADDER):
        canvas.write(left + step * n, 0, rank.center(step - 1), "soft", bold=True)
    for n, suit in enumerate(Suit):
        canvas.write(0, 1 + 2 * n, suit.sign, canvas.palette.on_page(suit.sign))
    for card in DECK:
        x = left + step * LADDER.index(card.rank)
        y = 1 + 2 * list(Suit).index(card.suit or Suit.SPADES)
        if card in pile:
            fg = canvas.palette.on_card(card.face)
            canvas.write(x, y, card.face.center(step - 1), fg, "ivory", bold=True)
        else:
            canvas.write(x, y, "·".center(step - 1), "line")
