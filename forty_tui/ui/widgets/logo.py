"""The name, dealt as five cards."""

from textual.geometry import Region

from forty_tui.games.cards import Suit
from forty_tui.ui.canvas import Canvas
from forty_tui.ui.deck import LARGE, MEDIUM, draw_letter
from forty_tui.ui.widgets.drawing import Drawing

_LETTERS = "FORTY"
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)
_ARCH = (2, 1, 0, 1, 2)
_ARCH_ROWS = 12
"""With fewer rows than this, the cards lie in a straight line."""


class Logo(Drawing):
    bg = "felt"

    def paint(self, canvas: Canvas) -> None:
        step = LARGE.width + 2
        if canvas.width < step * len(_LETTERS) or canvas.height < LARGE.height:
            self._paint_small(canvas)
            return
        left = (canvas.width - step * len(_LETTERS) + 2) // 2
        top = canvas.height > LARGE.height + 2
        for n, (letter, suit, drop) in enumerate(zip(_LETTERS, _SUITS, _ARCH, strict=True)):
            y = 1 + drop if canvas.height >= _ARCH_ROWS else top
            card = Region(left + n * step, y, *LARGE)
            fg = canvas.palette.on_card(suit.sign)
            canvas.fill(card, "ivory")
            canvas.write(card.x + 1, card.y, suit.sign, fg)
            canvas.write(card.right - 2, card.bottom - 1, suit.sign, fg)
            draw_letter(canvas, card.x + card.width // 2, card.y + card.height // 2, letter, fg)
        if canvas.height > LARGE.height:
            self._write_motto(canvas, max(canvas.height - 2, LARGE.height))

    def _paint_small(self, canvas: Canvas) -> None:
        step = MEDIUM.width + 1
        left = (canvas.width - step * len(_LETTERS) + 1) // 2
        top = max(canvas.height - MEDIUM.height - 1, 0) // 2
        for n, (letter, suit) in enumerate(zip(_LETTERS, _SUITS, strict=True)):
            card, fg = Region(left + n * step, top, *MEDIUM), canvas.palette.on_card(suit.sign)
            canvas.fill(card, "ivory")
            canvas.write(card.x, card.y, suit.sign, fg)
            canvas.write(card.right - 1, card.bottom - 1, suit.sign, fg)
            draw_letter(canvas, card.x + card.width // 2, card.y + card.height // 2, letter, fg)
        if canvas.height > MEDIUM.height:
            self._write_motto(canvas, top + MEDIUM.height)

    def _write_motto(self, canvas: Canvas, y: int) -> None:
        motto = self.app.player.words.say("Card games from Quito and Limerick")
        canvas.centre(y, motto, "felt-soft")
