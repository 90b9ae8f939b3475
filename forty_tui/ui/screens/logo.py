"""The name, dealt as a card for each letter."""

from itertools import cycle

from textual.geometry import Region, Size

from forty_tui.games.cards import Suit
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.paint.deck import LARGE, MEDIUM, NARROW, SLIM, SMALL, largest
from forty_tui.ui.toolkit.drawing import Drawing

_LETTERS = {
    "A": ("▄▀▀▀▄", "█▀▀▀█", "▀   ▀"),
    "C": ("▄▀▀▀▀", "█    ", " ▀▀▀▀"),
    "E": ("█▀▀▀▀", "█▀▀▀ ", "▀▀▀▀▀"),
    "F": ("█▀▀▀▀", "█▀▀▀ ", "▀    "),
    "N": ("█▄  █", "█ ▀▄█", "▀   ▀"),
    "O": ("▄▀▀▀▄", "█   █", " ▀▀▀ "),
    "R": ("█▀▀▀▄", "█▀▀█ ", "▀   ▀"),
    "T": ("▀▀█▀▀", "  █  ", "  ▀  "),
    "U": ("█   █", "█   █", " ▀▀▀ "),
    "Y": ("▀▄ ▄▀", "  █  ", "  ▀  "),
}
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_ARCH_ROWS = 12
"""With fewer rows than this, the cards lie in a straight line."""


class Logo(Drawing):
    bg = "felt"

    def paint(self, canvas: Canvas) -> None:
        words = self.app.player.words
        name = words.game("forty").upper()
        room = (canvas.width + 1) // len(name)
        size = largest((SLIM, NARROW, SMALL, MEDIUM, LARGE), room - 1, canvas.height)
        tall = size == LARGE
        if tall and room < size.width + 2:
            size = Size(MEDIUM.width, LARGE.height)
        step = size.width + (2 if tall else 1)
        left = (canvas.width - step * (len(name) - 1) - size.width) // 2
        if tall:
            top, motto = int(canvas.height > size.height + 2), max(canvas.height - 2, size.height)
        else:
            top = max(canvas.height - size.height - 1, 0) // 2
            motto = top + size.height
        arched, last = tall and canvas.height >= _ARCH_ROWS, len(name) - 1
        for n, (letter, suit) in enumerate(zip(name, cycle(_SUITS))):
            drop = round(2 * abs(2 * n - last) / last) if arched else 0
            _draw_card(canvas, left + n * step, top + drop, size, letter, suit)
        if motto < canvas.height:
            canvas.centre(motto, words.say("Card games from Quito and Limerick"), "felt-soft")


def _draw_card(canvas: Canvas, x: int, y: int, size: Size, letter: str, suit: Suit) -> None:
    card, fg, inset = Region(x, y, *size), canvas.palette.on_card(suit.sign), int(size == LARGE)
    canvas.fill(card, "ivory")
    canvas.write(x + inset, y, suit.sign, fg)
    canvas.write(card.right - 1 - inset, card.bottom - 1, suit.sign, fg)
    centre = y + size.height // 2
    if size.height < MEDIUM.height:
        canvas.centre_in(x, size.width, centre, letter, fg, bold=True)
        return
    for row, strokes in enumerate(_LETTERS[letter], centre - 1):
        canvas.centre_in(x, size.width, row, strokes, fg)
