"""The seats of a trick game in a narrow window: three columns, with the names above and below."""

from rich.cells import cell_len
from textual.geometry import Offset, Size

from forty_tui.games.cards import Card, Cards, Slots, held
from forty_tui.games.rules import HAND_SIZE
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.paint.deck import LARGE, MEDIUM, SMALL, draw_card, largest

Label = list[tuple[str, str]]
"""A seat's name and then its notes, each with a colour."""

LABEL_ROWS = 2


class Ring:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._column_width = max(canvas.width - 2, 0) // 3
        half = (canvas.height - 1) // 2 - LABEL_ROWS
        self.size: Size = largest((SMALL, MEDIUM, LARGE), self._column_width - 6, half)
        spare = canvas.height - 2 * (self.size.height + LABEL_ROWS)
        self.gap = min(spare, max(spare - 2, 3), self.size.height + 2)
        """The rows between the top card and the bottom one."""
        self._top = (spare - self.gap + 1) // 2 + LABEL_ROWS
        self.middle = self._top + self.size.height + (self.gap - 1) // 2

    def place(self, column: int, row: int) -> Offset:
        top, bottom = self._top, self._top + self.size.height + self.gap
        # With rows to spare, the seats at the sides come in to make an oval.
        inset = max(self.gap - 1, 0) // 2 if self.gap > 3 else 0
        rows = {-2: top, -1: top + inset, 0: (top + bottom) // 2, 1: bottom - inset, 2: bottom}
        x = (self.canvas.width - self.size.width) // 2 + column * (self._column_width + 1)
        return Offset(x, rows[row])

    def room(self, column: int) -> int:
        """The width for a seat's label."""
        return self._column_width

    def draw_card(self, at: Offset, row: int, card: Card, bg: str) -> None:
        draw_card(self.canvas, *at, self.size, card, bg)
        if row > 0 and not self.gap:
            # It gives up half a row, or it would be one with the card above.
            self.canvas.write(*at, "▄" * self.size.width, bg, "felt")

    def draw_seat(self, column: int, row: int, label: Label, slots: Slots) -> None:
        """An open hand takes the place of the notes."""
        (title, *notes), at, hand = label, self.place(column, row), held(slots)
        y = at.y - LABEL_ROWS if row < 0 else at.y + self.size.height
        self.canvas.write(self._centred(at, title[0]), y, *title, bold=True)
        if hand:
            self._list_hand(at, y + 1, hand[:HAND_SIZE])
            # Nothing has been played while someone holds the kitty.
            self._list_hand(at, at.y + 1, hand[HAND_SIZE:])
            return
        while cell_len(text := ", ".join(text for text, _ in notes)) > self._column_width:
            drop_a_note(notes)
        x = self._centred(at, text)
        for n, (text, fg) in enumerate(notes):
            x = self.canvas.prose(x, y + 1, f", {text}" if n else text, fg, chips=True)

    def _list_hand(self, at: Offset, y: int, hand: Cards) -> None:
        gap = " " if len(" ".join(card.face for card in hand)) < self._column_width else ""
        text = gap.join(card.face for card in hand)
        list_cards(self.canvas, self._centred(at, text), y, [card.face for card in hand], gap)

    def _centred(self, at: Offset, text: str) -> int:
        x = at.x + (self.size.width - cell_len(text) + 1) // 2
        return min(max(x, 0), self.canvas.width - cell_len(text))


def list_cards(canvas: Canvas, x: int, y: int, faces: list[str], gap: str = " ") -> int:
    """Cards of an open hand, on a dark strip. Gives the column after them."""
    for n, face in enumerate(faces):
        # With no room for gaps, every other card is shaded to part it from the next.
        bg = "line" if n % 2 and not gap else "page"
        x = canvas.write(x, y, gap + face if n else face, canvas.palette.on_page(face), bg, True)
    return x


def drop_a_note(notes: Label) -> None:
    """Drop a soft note first, such as "partner", which the player knows anyway."""
    notes.remove(next((note for note in notes if note[1] == "felt-soft"), notes[-1]))
