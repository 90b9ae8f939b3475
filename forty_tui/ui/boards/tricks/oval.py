"""The seats of a trick game in a wide window: the cards close together, the names outside them."""

from rich.cells import cell_len
from textual.geometry import Offset

from forty_tui.games.cards import Card, Slots, held
from forty_tui.games.rules import HAND_SIZE
from forty_tui.ui.boards.tricks.ring import Label, drop_a_note, list_cards
from forty_tui.ui.paint import deck
from forty_tui.ui.paint.canvas import Canvas, wrapped

MIDDLE_WIDTH = 17
MIDDLE_ROWS = 2
"""The room for the words in the middle of the table."""
STEP = deck.TINY.width + 1


class Oval:
    def __init__(self, canvas: Canvas, players: int) -> None:
        self.canvas = canvas
        # Among four, two cards lie level with the words in the middle, and so further out.
        across = canvas.width // (7 if players == 4 else 6)
        sizes = deck.SMALL, deck.MEDIUM, deck.LARGE
        self.size = size = deck.largest(sizes, across, canvas.height // 3 - 1)
        gap = min(canvas.height - 2 * (size.height + 1), size.height + 5)
        self.gap = gap
        """The rows between the top card and the bottom one."""
        self._top = (canvas.height - gap) // 2 - size.height
        self._bottom = self._top + size.height + gap
        self.middle = self._top + size.height + (gap - MIDDLE_ROWS) // 2
        self._margin = int(gap > size.height + 2)
        """The rows left clear above and below the words in the middle."""
        reach = (size.width + MIDDLE_WIDTH) // 2 if players == 4 else size.width + 3
        self._reach = reach + max(canvas.width - 60, 0) // 8

    def place(self, column: int, row: int) -> Offset:
        rows = {
            -2: self._top,
            -1: self.middle - self._margin - self.size.height,
            0: (self._top + self._bottom) // 2,
            1: self.middle + self._margin + MIDDLE_ROWS,
            2: self._bottom,
        }
        return Offset((self.canvas.width - self.size.width) // 2 + column * self._reach, rows[row])

    def room(self, column: int) -> int:
        """The width for a seat's label."""
        return self.place(-1, 0).x - 1 if column else self.canvas.width - 2

    def draw_card(self, at: Offset, row: int, card: Card, bg: str) -> None:
        deck.draw_card(self.canvas, *at, self.size, card, bg)

    def draw_seat(self, column: int, row: int, label: Label, hand: Slots) -> None:
        """Its hand is drawn as cards if there is room. If not, an open one is listed."""
        (title, *notes), at = label, self.place(column, row)
        faces = " ".join(card.face for card in held(hand))
        if self.size == deck.LARGE and STEP * max(len(hand), HAND_SIZE) <= self.room(1):
            left = at.x + self.size.width + 1 if column > 0 else at.x - STEP * len(hand)
            top = at.y + (self.size.height - deck.TINY.height if column else 0)
            deck.draw_hand(self.canvas, left, top, deck.TINY, hand)
            faces = ""
        if column:
            self._draw_beside(column, row, title, faces, notes)
        else:
            y = self._top - 1 if row < 0 else self._bottom + self.size.height
            self._draw_in_a_line(y, title, faces, notes)

    def _draw_in_a_line(self, y: int, title: tuple[str, str], faces: str, notes: Label) -> None:
        canvas, faces = self.canvas, faces and f" {faces}"

        def width() -> int:
            return cell_len(title[0] + faces) + sum(cell_len(text) + 2 for text, _ in notes)

        while notes and width() > self.room(0):
            drop_a_note(notes)
        # The name keeps to its card, unless the rest of the line needs the room.
        x = min((canvas.width - cell_len(title[0])) // 2, canvas.width - 1 - width())
        x = canvas.write(x, y, *title, bold=True)
        x = list_cards(canvas, x + bool(faces), y, faces.split())
        for n, (text, fg) in enumerate(notes):
            x = canvas.prose(x, y, f", {text}" if n else f"  {text}", fg, chips=True)

    def _draw_beside(
        self, column: int, row: int, title: tuple[str, str], faces: str, notes: Label
    ) -> None:
        at, room = self.place(column, row), self.room(column)
        listed = [(part, "ink") for part in wrapped(faces, room) if part]
        most = max(self.size.height - deck.TINY.height, 4)
        while notes and len(listed) + sum(len(wrapped(text, room)) for text, _ in notes) >= most:
            drop_a_note(notes)
        rows = [title, *listed, *((part, fg) for text, fg in notes for part in wrapped(text, room))]
        # A long label grows away from the middle of the table.
        top = at.y - (max(len(rows) - self.size.height, 0) if row < 0 else 0)
        for y, (text, fg) in enumerate(rows, top):
            x = at.x + self.size.width + 1 if column > 0 else at.x - 1 - cell_len(text)
            if y == top:
                self.canvas.write(x, y, text, fg, bold=True)
            elif y <= top + len(listed):
                list_cards(self.canvas, x, y, text.split())
            else:
                self.canvas.prose(x, y, text, fg, chips=True)
