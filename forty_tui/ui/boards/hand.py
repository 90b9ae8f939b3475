"""The player's own cards."""

from typing import Any

from textual.geometry import Region, Size

from forty_tui.games.cards import Card
from forty_tui.games.rules import HAND_SIZE
from forty_tui.ui.boards.part import BoardPart
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.paint.deck import (
    GRAND,
    LARGE,
    MEDIUM,
    NARROW,
    SMALL,
    draw_back,
    draw_card,
    draw_edge,
    largest,
)
from forty_tui.words.narrator import Narrator, V

GAP = 2
ROWS_ABOVE, ROWS_ABOVE_UPRIGHT = 15, 19
"""What the table and the prompt need, and upright the score too."""


class Hand(BoardPart[V, Narrator[Any]]):
    bg = "felt"

    def get_content_height(self, container: Size, *_: object) -> int:
        """For a thumb, it has the rows that are left, within the stylesheet's limits."""
        return container.height - (ROWS_ABOVE_UPRIGHT if self.app.upright else ROWS_ABOVE)

    def mark(self, view: V, card: Card) -> str:
        """A sign to put under the card."""
        return ""

    def depends_on(self, view: V) -> object:
        marks = [self.mark(view, card) for card in view.hand]
        return view.slots, view.legal_moves, self.selection, view.hand_sizes[0], marks

    def draw(self, canvas: Canvas, view: V) -> None:
        places = len(view.slots) or HAND_SIZE
        if self.app.upright and canvas.width < places * (SMALL.width + 1):
            self._draw_two_rows(canvas, view)
            return
        gap = GAP if places <= HAND_SIZE and canvas.width > 48 else 1
        if canvas.width < HAND_SIZE * (MEDIUM.width + 1):
            gap = 0  # Larger text must not make the cards smaller.
        room = canvas.width // places - gap
        size = largest((NARROW, SMALL, MEDIUM, LARGE, GRAND), room, canvas.height - 2)
        if self.app.upright and size == SMALL and places <= HAND_SIZE:
            gap = _gap_between_small_cards(canvas)
        step = size.width + gap
        left = (canvas.width - step * places + gap) // 2
        if view.seat is None:
            for slot in range(view.hand_sizes[0]):
                draw_back(canvas, left + slot * step, 1, size)
            canvas.centre(size.height + 1, self.narrator.names[0], "side-0", bold=True)
        for slot, card in enumerate(view.slots):
            if card is None:
                continue
            x, raised = left + slot * step, self.selection.card == card
            bg, label, fg = self._look(view, slot, card)
            draw_card(canvas, x, 0 if raised else 1, size, card, bg)
            if not gap:
                draw_edge(canvas, x, 0 if raised else 1, size)
            reach = step if self.app.large_targets else size.width
            canvas.targets.append((Region(x, 0, reach, size.height + 2), card))
            canvas.centre_in(x, size.width, size.height + 1, label, fg, bold=raised)

    def _draw_two_rows(self, canvas: Canvas, view: V) -> None:
        """A hand with the kitty in it. Each card has its label at its side."""
        size = Size(SMALL.width, min((canvas.height - 1) // 2, SMALL.height))
        gap = _gap_between_small_cards(canvas)
        step = size.width + gap
        left = (canvas.width - step * HAND_SIZE + gap) // 2
        for slot, card in enumerate(view.slots):
            if card is None:
                continue
            x, y = left + slot % HAND_SIZE * step, slot // HAND_SIZE * (size.height + 1)
            bg, label, fg = self._look(view, slot, card)
            draw_card(canvas, x, y, size, card, bg)
            canvas.targets.append((Region(x - 1, y, step, size.height + 1), card))
            for row, sign in enumerate(label.split(), y):
                canvas.write(x + size.width, row, sign, fg)
            if self.selection.card == card and not self.app.touch:
                canvas.write(x - 1, y + 1, "▸", "gold")

    def _look(self, view: V, slot: int, card: Card) -> tuple[str, str, str]:
        """A card's colour, its label, and the label's colour."""
        selection = self.selection
        raised = selection.card == card
        barred = card in (selection.marked or ()) or view.refusal(card) is not None
        chosen = (selection.hint or selection.tapped) and selection.marked is None
        lit = raised and (chosen or selection.picked)
        bg = "dimmed" if barred else "lit" if lit else "ivory"
        number = (
            "" if selection.options or selection.picked or self.app.touch else str((slot + 1) % 10)
        )
        label = f"{number} {'✕' if barred else self.mark(view, card)}".strip()
        fg = "gold" if raised else "felt-text" if self.selection and not barred else "felt-soft"
        return bg, label, fg


def _gap_between_small_cards(canvas: Canvas) -> int:
    return min(canvas.width // HAND_SIZE - SMALL.width, 3)
