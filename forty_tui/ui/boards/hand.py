"""The player's own cards."""

from typing import Any

from textual.geometry import Region

from forty_tui.games.cards import Card
from forty_tui.games.rules import HAND_SIZE
from forty_tui.ui.boards.part import BoardPart, Selection, V
from forty_tui.ui.canvas import Canvas
from forty_tui.ui.deck import GRAND, LARGE, MEDIUM, NARROW, SMALL, draw_back, draw_card, largest
from forty_tui.words.narrator import Narrator

GAP = 2


class Hand(BoardPart[V, Narrator[Any]]):
    bg = "felt"

    def mark(self, view: V, card: Card) -> str:
        """A sign to put under the card."""
        return ""

    def depends_on(self, view: V) -> object:
        marks = [self.mark(view, card) for card in view.hand]
        return view.slots, view.legal_moves, self.selection, view.hand_sizes[0], marks

    def draw(self, canvas: Canvas, view: V) -> None:
        places = len(view.slots) or HAND_SIZE
        gap = GAP if places <= HAND_SIZE else 1
        room = canvas.width // places - gap
        size = largest((NARROW, SMALL, MEDIUM, LARGE, GRAND), room, canvas.height - 2)
        step = size.width + gap
        left = (canvas.width - step * places + gap) // 2
        if view.seat is None:
            for slot in range(view.hand_sizes[0]):
                draw_back(canvas, left + slot * step, 1, size)
            canvas.centre(size.height + 1, self.narrator.names[0], "side-0", bold=True)
        selection = self.selection or Selection(None)
        for slot, card in enumerate(view.slots):
            if card is None:
                continue
            x, raised = left + slot * step, selection.card == card
            barred = card in (selection.marked or ()) or view.refusal(card) is not None
            hinted = raised and selection.hint and selection.marked is None
            bg = "dimmed" if barred else "lit" if hinted else "ivory"
            draw_card(canvas, x, 0 if raised else 1, size, card, bg)
            canvas.targets.append((Region(x, 0, size.width, size.height + 2), card))
            number = "" if selection.options else str((slot + 1) % 10)
            label = f"{number} {'✕' if barred else self.mark(view, card)}".strip()
            fg = "gold" if raised else "felt-text" if self.selection and not barred else "felt-soft"
            canvas.centre_in(x, size.width, size.height + 1, label, fg, bold=raised)
